//! What the user asked a frog to do.

use labkit::output::numbers::count;
use labkit::output::text::wrap;

use crate::Species;

/// The walks that the user asked for: the same seed with each value of `sides`.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    pub species: Species,
    pub sides: &'a [u32],
    pub steps: u64,
    pub seed: i64,
}

impl Plan<'_> {
    /// The hops in one walk for every value of `sides`.
    pub fn hops(self) -> u64 {
        self.sides.len() as u64 * self.steps
    }

    /// The first line of the text.
    pub fn title(self, trials: Option<u64>) -> String {
        let name = if self.species.has_die {
            "gambling"
        } else {
            "hopping"
        };
        let mut settings = Vec::new();
        if let (true, &[sides]) = (self.species.has_die, self.sides) {
            settings.push(count(sides, "side"));
        }
        settings.push(count(self.steps, "step"));
        settings.extend(trials.map(|trials| count(trials, "trial")));
        wrap(&format!(
            "The {name} frog: {}, seed {}",
            settings.join(", "),
            self.seed
        ))
    }
}
