//! Why some of a student's files cannot be read.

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
