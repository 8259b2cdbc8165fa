//! What the name of an entry in a download says: whose it is, and what it holds.
//!
//! | Site | Its entries |
//! |---|---|
//! | Canvas | `NAME_USERID_FILEID_ORIGINAL`, and `NAME_USERID_text.html` or `_link.html` |
//! | Canvas, late | `NAME_LATE_USERID_…` |
//! | Canvas, anonymous | `anon_ID_…` or `LATE_anon_ID_…`, where the id has letters too |
//! | Moodle | folders `Full Name_ID_assignsubmission_file` and `…_onlinetext` |
//! | Moodle, without folders | `Full Name_ID_assignsubmission_file_ORIGINAL` |

use super::kind::{is_hidden, is_litter};

/// A file or folder at the top of a download.
#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    /// The name of the student's row. From a site it has the id, since two may share a name.
    pub student: String,
    pub account: Option<Account>,
    pub is_late: bool,
    pub holds: Holds<'a>,
}

/// How a course's site knows a student.
#[derive(Clone, Debug, PartialEq)]
pub enum Account {
    Canvas {
        user_id: String,
    },
    /// Canvas's id for anonymous work is in no gradebook.
    AnonymousCanvas,
    Moodle {
        participant: String,
    },
}

/// A file that a student uploaded to Canvas.
#[derive(Debug, PartialEq)]
pub struct Upload {
    /// Canvas's FILEID.
    pub id: String,
    /// What the student called it.
    pub name: String,
}

impl Upload {
    /// Whether its id may as well be a date, such as 20261001 or 202610011530.
    pub fn is_dated(&self) -> bool {
        let part = |at: usize| self.id.get(at..at + 2).unwrap_or_default();
        part(0) == "20" && ("01"..="12").contains(&part(4)) && ("01"..="31").contains(&part(6))
    }
}

/// What is in an entry.
#[derive(Debug, PartialEq)]
pub enum Holds<'a> {
    Files {
        /// What the student called it. It is empty for a folder that is simply theirs.
        path: &'a str,
    },
    /// One file from Canvas.
    Upload {
        id: &'a str,
        path: &'a str,
    },
    TypedText,
}

impl<'a> Entry<'a> {
    pub fn parse(name: &'a str, is_folder: bool) -> Self {
        Self::named_by_a_site(name, is_folder).unwrap_or_else(|| Self::unnamed(name, is_folder))
    }

    /// An entry that no site has named is a student under its own name.
    pub fn unnamed(name: &'a str, is_folder: bool) -> Self {
        let path = if is_folder { "" } else { name };
        Self {
            student: name.to_owned(),
            account: None,
            is_late: false,
            holds: Holds::Files { path },
        }
    }

    pub fn named_by_a_site(name: &'a str, is_folder: bool) -> Option<Self> {
        match moodle(name) {
            Some(entry) => Some(entry),
            // Canvas makes no folders, so a folder such as `group_1_2_frog` keeps its name.
            None if is_folder => None,
            None => anonymous_canvas(name).or_else(|| canvas(name)),
        }
    }
}

fn moodle(name: &str) -> Option<Entry<'_>> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (_, id) = student.rsplit_once('_').unwrap_or_default();
    let (kind, path) = rest.split_once('_').unwrap_or((rest, ""));
    Some(Entry {
        student: student.to_owned(),
        // Those who are in no group share a folder, `Default group`, which has no number.
        account: is_number(id).then(|| Account::Moodle {
            participant: id.to_owned(),
        }),
        is_late: false,
        holds: match kind {
            "file" => Holds::Files { path },
            _ => Holds::TypedText,
        },
    })
}

fn anonymous_canvas(name: &str) -> Option<Entry<'_>> {
    let (is_late, name) = without_late(name);
    let (id, rest) = name.strip_prefix("anon_")?.split_once('_')?;
    Some(Entry {
        student: format!("anon_{id}"),
        account: Some(Account::AnonymousCanvas),
        is_late,
        holds: canvas_upload(rest)?,
    })
}

/// NAME and ORIGINAL may have underscores too, so this takes the shortest NAME that fits.
fn canvas(name: &str) -> Option<Entry<'_>> {
    name.match_indices('_').find_map(|(end, _)| {
        let person = &name[..end];
        let (is_late, rest) = without_late(&name[end + 1..]);
        let (id, rest) = rest.split_once('_')?;
        let holds = canvas_upload(rest)?;
        (is_canvas_name(person) && is_number(id)).then(|| Entry {
            student: format!("{person}_{id}"),
            account: Some(Account::Canvas {
                user_id: id.to_owned(),
            }),
            is_late,
            holds,
        })
    })
}

/// Reads what follows the student's id.
fn canvas_upload(rest: &str) -> Option<Holds<'_>> {
    if rest == "text.html" || rest == "link.html" {
        return Some(Holds::TypedText);
    }
    let (id, path) = rest.split_once('_')?;
    (is_number(id) && !path.is_empty()).then_some(Holds::Upload { id, path })
}

/// Whether the `text` starts with Canvas's mark of late work, and the text without it.
fn without_late(text: &str) -> (bool, &str) {
    match text.strip_prefix("LATE_") {
        Some(rest) => (true, rest),
        None => (false, text),
    }
}

/// Canvas keeps the letters, accents and digits of any script, in lower case.
fn is_canvas_name(name: &str) -> bool {
    let is_kept = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || c == '_';
    name.chars().all(|c| is_kept(c) && !c.is_uppercase())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether an entry of this `name` is no student's, as `.git` and `__MACOSX` are not.
pub fn is_nobody(name: &str) -> bool {
    is_litter(name) || (is_hidden(name) && moodle(name).is_none())
}

/// The student whom a site has named in this `path` inside an entry, if there is one.
pub fn owner(path: &str) -> Option<String> {
    let mut entries = path
        .split('/')
        .filter_map(|part| Entry::named_by_a_site(part, false));
    let entry = entries.find(|entry| !is_dated(entry))?;
    Some(entry.student)
}

/// Whether Canvas's two ids may as well be the start of a date, as in `notes_2026_10_02.txt`.
fn is_dated(entry: &Entry) -> bool {
    let Holds::Upload { id, path } = entry.holds else {
        return false;
    };
    let is_a_day_or_month = id.len() <= 2;
    is_a_day_or_month && path.starts_with(|c: char| c.is_ascii_digit())
}
