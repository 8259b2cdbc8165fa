//! What differs from one lab to the next.

use std::fmt;

/// One of the five labs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lab {
    Dice,
    CountingDie,
    HoppingFrog,
    GamblingFrog,
    Minigolf,
}

impl Lab {
    pub const ALL: [Self; 5] = [
        Self::Dice,
        Self::CountingDie,
        Self::HoppingFrog,
        Self::GamblingFrog,
        Self::Minigolf,
    ];

    /// The name of its folder and of its package.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::CountingDie => "counting-die",
            Self::HoppingFrog => "hopping-frog",
            Self::GamblingFrog => "gambling-frog",
            Self::Minigolf => "minigolf",
        }
    }

    /// Its name in a `use` line.
    pub fn crate_name(self) -> String {
        self.name().replace('-', "_")
    }

    /// The files that a student has to write, apart from `main.rs`. They cannot be told by
    /// their `todo!()`, because the starter in this checkout may have been solved.
    pub fn files_to_write(self) -> &'static [&'static str] {
        match self {
            Self::Dice => &["dice.rs"],
            Self::CountingDie => &["six_sided_die_with_counts.rs"],
            Self::HoppingFrog => &["track.rs", "frog.rs"],
            Self::GamblingFrog => &["frog.rs"],
            Self::Minigolf => &["player.rs", "game.rs"],
        }
    }

    /// What is typed into a student's main program, a line each. The starter's README gives
    /// the order of the questions.
    pub fn answers(self) -> &'static [&'static str] {
        match self {
            Self::Dice | Self::HoppingFrog | Self::GamblingFrog => &[],
            Self::CountingDie => &["36", "600"],
            Self::Minigolf => &["4", "9"],
        }
    }

    /// What `--check` is told about that program. The starter's README asks for all of it.
    pub fn flags_for_main(self) -> &'static [&'static str] {
        match self {
            Self::Dice => &["--sides=6"],
            Self::CountingDie => &["--rolls=600"],
            Self::HoppingFrog => &[],
            Self::GamblingFrog => &["--sides=1,2,6"],
            Self::Minigolf => &["--players=4", "--holes=9"],
        }
    }

    /// The labs that it is built on. It uses only the first file of each.
    pub fn earlier_labs(self) -> &'static [Self] {
        match self {
            Self::Dice => &[],
            Self::CountingDie | Self::HoppingFrog | Self::Minigolf => &[Self::Dice],
            Self::GamblingFrog => &[Self::Dice, Self::HoppingFrog],
        }
    }
}

impl fmt::Display for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
