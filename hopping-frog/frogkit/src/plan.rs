//! What the user asked a frog to do.

use labkit::output::numbers::count;
use labkit::output::text::wrap;
use labkit::source::Source;

/// The walks that the user asked for: the same seed with each value of `sides`.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    pub has_die: bool,
    pub source: Source,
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
        let name = if self.has_die { "gambling" } else { "hopping" };
        let mut settings = Vec::new();
        if self.has_die
            && let &[sides] = self.sides
        {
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
