//! Why some of a student's files cannot be read.

use std::fmt;

/// What keeps us from reading all that a student handed in.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    UnreadableFolder,
    /// With the zip file at this `path`, or with the class's own if there is none.
    Zip {
        path: Option<String>,
        flaw: ZipFlaw,
    },
    File {
        path: String,
        flaw: FileFlaw,
    },
}

/// Why a zip file is not unpacked.
#[derive(Clone, Debug, PartialEq)]
pub enum ZipFlaw {
    /// This is what its reader said.
    Damaged(String),
    Locked,
    LeadsOutside,
    TooDeep {
        most_zips: usize,
    },
    TooManyEntries {
        most_entries: u64,
    },
    TooLarge {
        most_mib: u64,
    },
}

/// Why any other file is not read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileFlaw {
    OnlyALink,
    Unreadable,
    TooLarge { most_mib: u64 },
    NotUtf8,
}

/// Each flaw is worded to follow the file's name.
impl fmt::Display for ZipFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "may be damaged ({cause})"),
            Self::Locked => write!(f, "is locked with a password"),
            Self::LeadsOutside => write!(f, "names a path outside itself"),
            Self::TooDeep { most_zips } => write!(f, "lies inside {most_zips} other zip files"),
            Self::TooManyEntries { most_entries } => {
                write!(f, "is past the limit of {most_entries} entries")
            }
            Self::TooLarge { most_mib } => write!(f, "is past the limit of {most_mib} MiB"),
        }
    }
}

impl fmt::Display for FileFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnlyALink => write!(f, "is only a link"),
            Self::Unreadable => write!(f, "cannot be read"),
            Self::TooLarge { most_mib } => write!(f, "is larger than {most_mib} MiB"),
            Self::NotUtf8 => write!(f, "is not text in UTF-8"),
        }
    }
}
