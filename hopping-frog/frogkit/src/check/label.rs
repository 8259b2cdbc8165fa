//! The labels of the five figures that a frog reports.

use labkit::check::Kind;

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

    /// The label that has these `letters`, in lower case. It must stand by itself, since
    /// `Mean position` or `Total steps` may be something else.
    pub fn with_letters(letters: &str) -> Option<Self> {
        let fits = |wording: &&str| wording.strip_suffix('#') == Some(letters);
        Self::ALL.into_iter().find(|it| it.kind().iter().any(fits))
    }

    /// Its wordings.
    pub const fn kind(self) -> Kind {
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
        match self {
            Self::Steps => "Steps",
            Self::Position => "Position",
            Self::FarthestRight => "Farthest right",
            Self::FarthestLeft => "Farthest left",
            Self::HomeVisits => "Home visits",
        }
    }
}
