//! One hop, as the reports show it.

use crate::frog::Frog;

/// A move, and the pad that it led to.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub pads: i64,
    pub position: i64,
}

impl Hop {
    /// Has `frog` make one.
    pub fn by(frog: &mut impl Frog) -> Self {
        let pads = frog.hop();
        let position = frog.position();
        Self { pads, position }
    }

    /// A frog does not tell its toss, so it is read from the move.
    pub fn coin(self) -> &'static str {
        match self.pads {
            1.. => "heads",
            0 => "",
            ..0 => "tails",
        }
    }
}
