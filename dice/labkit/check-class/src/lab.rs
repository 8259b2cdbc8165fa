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

    /// The labs that it is built on.
    pub fn earlier_labs(self) -> &'static [Self] {
        match self {
            Self::Dice => &[],
            Self::CountingDie | Self::HoppingFrog | Self::Minigolf => &[Self::Dice],
            Self::GamblingFrog => &[Self::Dice, Self::HoppingFrog],
        }
    }

    /// Its starter's `manifest`, pointed at the starters of a student's `own` earlier labs, and
    /// at our solutions for the rest.
    pub fn with_dependencies(self, manifest: &str, own: &[Self]) -> String {
        let mut text = String::new();
        for line in manifest.lines() {
            let key = line.split('=').next().unwrap_or_default().trim();
            text += &match self.earlier_labs().iter().find(|lab| lab.name() == key) {
                Some(lab) if own.contains(lab) => {
                    format!(
                        r#"{lab} = {{ path = "../../{lab}/starter", package = "{lab}-starter" }}"#
                    )
                }
                Some(lab) => {
                    format!(r#"{lab} = {{ path = "../../{lab}", default-features = false }}"#)
                }
                None => line.to_owned(),
            };
            text += "\n";
        }
        text
    }
}

impl fmt::Display for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
