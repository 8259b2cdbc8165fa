//! Stops an edited game that would never end.

use anyhow::{Result, ensure};
use labkit::output::numbers::commas;
use minigolf::Game;

/// Even at a chance of 0.001, a player misses this often once in 10^43 holes.
const MOST_ROUNDS: u64 = 100_000;

/// This leaves room for an edit that adds a play-off.
const MOST_HOLES: u64 = 1000;

/// Counts rounds and holes for itself, since the game's own counts may be what is broken.
#[derive(Debug, Default)]
pub struct Referee {
    hole: u64,
    holes_begun: u64,
    rounds_on_hole: u64,
}

impl Referee {
    /// Lets `game` play its next round. Returns how many that makes on its hole.
    pub fn allow_round(&mut self, game: &Game) -> Result<u64> {
        if game.hole() != self.hole {
            self.hole = game.hole();
            self.rounds_on_hole = 0;
            self.holes_begun += 1;
        }
        self.rounds_on_hole += 1;
        ensure!(
            self.rounds_on_hole <= MOST_ROUNDS,
            "hole {} never ended, in {} rounds. Can a putt go in, and does play_round() move on once all have holed?",
            self.hole,
            commas(MOST_ROUNDS)
        );
        ensure!(
            self.holes_begun <= MOST_HOLES,
            "the game never ended, in {} holes. Check is_over().",
            commas(MOST_HOLES)
        );
        Ok(self.rounds_on_hole)
    }
}
