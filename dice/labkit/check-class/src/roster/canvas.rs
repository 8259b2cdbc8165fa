//! Tells Canvas's names from people's own, such as `lab_1_2026_ann.txt`, by the whole download.

use std::collections::{BTreeSet, HashMap};

use super::entry::{Account, Entry, Holds};

/// What the names of a download's files show, taken together.
#[derive(Default)]
pub struct Canvas {
    /// Students whom Canvas cannot have named. Each of their files is a student of its own.
    pub impostors: BTreeSet<String>,
    /// Whether all such names start with the same word, as they do if that is `lab`.
    pub has_one_name: bool,
}

impl Canvas {
    /// In a real download no two uploads share an id, and no two names share a user's.
    pub fn of(file_names: &BTreeSet<String>) -> Self {
        let mut uploads: HashMap<&str, Vec<String>> = HashMap::new();
        let mut users: HashMap<String, BTreeSet<String>> = HashMap::new();
        let mut names = BTreeSet::new();
        for entry in file_names.iter().map(|name| Entry::parse(name, false)) {
            let Some(Account::Canvas { user_id }) = entry.account else {
                continue;
            };
            if let Holds::Upload { id, .. } = entry.holds {
                uploads.entry(id).or_default().push(entry.student.clone());
            }
            names.insert(entry.student.trim_end_matches(&user_id).to_owned());
            users.entry(user_id).or_default().insert(entry.student);
        }
        let share_an_upload = uploads.into_values().filter(|all| all.len() > 1).flatten();
        let share_a_user = users.into_values().filter(|all| all.len() > 1).flatten();
        Self {
            impostors: share_an_upload.chain(share_a_user).collect(),
            has_one_name: names.len() == 1,
        }
    }
}
