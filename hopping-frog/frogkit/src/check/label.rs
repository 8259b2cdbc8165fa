//! The labels of the five figures that a frog reports.

use labkit::check::phrases::Wordings;

/// One of the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Steps,
    Position,
    FarthestRight,
    FarthestLeft,
    HomeVisits,
}

impl Label {
    /// All five, in the order that we print them.
    pub const ALL: [Self; 5] = [
        Self::Steps,
        Self::Position,
        Self::FarthestRight,
        Self::FarthestLeft,
        Self::HomeVisits,
    ];

    /// Its wordings.
    pub fn wordings(self) -> Wordings {
        match self {
            Self::Steps => &["steps#"],
            Self::Position => &["finalposition#", "position#"],
            Self::FarthestRight => &["farthestright#", "furthestright#"],
            Self::FarthestLeft => &["farthestleft#", "furthestleft#"],
            Self::HomeVisits => &["homevisits#"],
        }
    }

    /// A line that has this label.
    pub fn sample(self) -> &'static str {
        match self {
            Self::Steps => "Steps: 600",
            Self::Position => "Position: 4",
            Self::FarthestRight => "Farthest right: 9",
            Self::FarthestLeft => "Farthest left: -7",
            Self::HomeVisits => "Home visits: 3",
        }
    }

    /// The label as we print it.
    pub fn words(self) -> &'static str {
        self.sample().trim_end_matches(|c: char| !c.is_alphabetic())
    }
}
