//! The five figures that a frog reports of its walk.

use std::fmt;

use labkit::output::text::table;
use labkit::row;

pub(crate) const START_IS_NO_VISIT: &str = "the start is not a visit";

/// How a walk ended. Display it for the five lines that end a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the figures of the lab's Track")]
pub struct Summary {
    pub steps: u64,
    pub position: i64,
    pub farthest_right: i64,
    pub farthest_left: i64,
    pub home_visits: u64,
}

/// The [`Summary`] of a lab's `Track`, a type that this crate cannot name.
#[macro_export]
macro_rules! summary_of {
    ($track:expr) => {
        $crate::Summary {
            steps: $track.steps(),
            position: $track.position(),
            farthest_right: $track.farthest_right(),
            farthest_left: $track.farthest_left(),
            home_visits: $track.home_visits(),
        }
    };
}

impl Summary {
    /// This walk with one more hop, to `pad`, by the handout's rules.
    pub(crate) fn after_landing_on(self, pad: i64) -> Self {
        Self {
            steps: self.steps + 1,
            position: pad,
            farthest_right: self.farthest_right.max(pad),
            farthest_left: self.farthest_left.min(pad),
            home_visits: self.home_visits + u64::from(pad == 0),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = table(&[
            row!["Steps         ", self.steps],
            row!["Position      ", self.position],
            row!["Farthest right", self.farthest_right],
            row!["Farthest left ", self.farthest_left],
            row!["Home visits   ", self.home_visits],
        ]);
        write!(f, "{}  ({START_IS_NO_VISIT})", lines.join("\n"))
    }
}
