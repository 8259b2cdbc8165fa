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
    pub fn new() -> Self {
        Self::seeded(fresh_seed())
    }

    /// A player with the usual chance, who putts the same way for the same seed.
    pub fn seeded(seed: i64) -> Self {
        Self::with_chance(Chance::default(), seed)
    }

    /// A seeded player with any chance of sinking a putt.
    pub fn with_chance(chance: Chance, seed: i64) -> Self {
        Self {
            die: Dice::fixed::<SIDES>(seed),
            threshold: chance.threshold(),
            holed: false,
            strokes: 0,
            total_strokes: 0,
        }
    }

    /// Takes one stroke. Once the ball is in, does nothing and returns `None`.
    pub fn putt(&mut self) -> Option<Putt> {
        if self.holed {
            return None;
        }
        let roll = self.die.roll();
        let holed = roll > self.threshold;
        self.holed = holed;
        self.strokes += 1;
        self.total_strokes += 1;
        Some(Putt { roll, holed })
    }

    /// Moves on to the next hole.
    pub fn new_hole(&mut self) {
        self.holed = false;
        self.strokes = 0;
    }

    /// Whether the ball is in this hole.
    pub fn has_holed(&self) -> bool {
        self.holed
    }

    /// The strokes on this hole.
    pub fn strokes(&self) -> u64 {
        self.strokes
    }

    /// The strokes on all holes, this one included.
    pub fn total_strokes(&self) -> u64 {
        self.total_strokes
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
