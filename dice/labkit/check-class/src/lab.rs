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

    /// The files that its starter gives finished, apart from `lib.rs`.
    pub fn given_files(self) -> &'static [&'static str] {
        match self {
            Self::Dice => &["fixed.rs", "invalid_sides.rs", "java_random.rs", "seeds.rs"],
            Self::CountingDie => &["die.rs", "six_sided_die.rs"],
            Self::HoppingFrog | Self::GamblingFrog => &[],
            Self::Minigolf => &["chance.rs", "course.rs", "group.rs"],
        }
    }

    /// The flag that gives the number of its rolls or hops.
    pub fn flag_for_the_size(self) -> Option<&'static str> {
        match self {
            Self::Dice | Self::CountingDie => Some("--rolls"),
            Self::HoppingFrog | Self::GamblingFrog => Some("--steps"),
            Self::Minigolf => None,
        }
    }

    /// Whether its main program reads answers from the keyboard.
    pub fn asks_questions(self) -> bool {
        matches!(self, Self::CountingDie | Self::Minigolf)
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
