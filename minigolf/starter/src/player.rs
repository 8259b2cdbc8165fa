//! A player, who putts until the ball is in the hole.

use dice::{Dice, fresh_seed};

use crate::chance::{Chance, SIDES};

/// A player whose putts are rolls of a 1000-sided die.
#[derive(Clone, Debug)]
pub struct Player {
    die: Dice,
    threshold: u32,
    holed: bool,
    strokes: u64,
    total_strokes: u64,
}

impl Player {
    /// A player with the usual chance, who putts differently in every run.
    ///
    /// `fresh_seed()` gives a seed that nobody can predict.
    pub fn new() -> Self {
        todo!("write Player::new")
    }

    /// A player with the usual chance, who putts the same way for the same seed.
    ///
    /// The usual chance is `Chance::default()`.
    pub fn seeded(seed: i64) -> Self {
        todo!("write Player::seeded, here for seed {seed}")
    }

    /// A seeded player with any chance of sinking a putt.
    ///
    /// `Dice::fixed::<SIDES>(seed)` makes the die, and `chance.threshold()` is the
    /// roll to beat.
    pub fn with_chance(chance: Chance, seed: i64) -> Self {
        todo!("write Player::with_chance, here for {chance:?} and seed {seed}")
    }

    /// Takes one stroke. Once the ball is in, does nothing and returns `None`.
    ///
    /// A stroke is one roll of the die, and a roll above the threshold goes in.
    pub fn putt(&mut self) -> Option<Putt> {
        todo!("write Player::putt")
    }

    /// Moves on to the next hole.
    ///
    /// The ball is out again and has had no strokes. The total stays.
    pub fn new_hole(&mut self) {
        todo!("write Player::new_hole")
    }

    /// Whether the ball is in this hole.
    pub fn has_holed(&self) -> bool {
        todo!("write Player::has_holed")
    }

    /// The strokes on this hole.
    pub fn strokes(&self) -> u64 {
        todo!("write Player::strokes")
    }

    /// The strokes on all holes, this one included.
    pub fn total_strokes(&self) -> u64 {
        todo!("write Player::total_strokes")
    }
}

impl Default for Player {
    fn default() -> Self {
        Self::new()
    }
}

/// What came of one stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Putt {
    roll: u32,
    holed: bool,
}

impl Putt {
    /// The roll of the die, from 1 to 1000.
    pub fn roll(&self) -> u32 {
        self.roll
    }

    /// Whether the ball went in.
    pub fn holed(&self) -> bool {
        self.holed
    }
}
