//! Which of a student's files could be a certain file of a lab.

use super::names::{holds, lab_of};
use super::{Unclear, paths};
use crate::handouts::Handout;
use crate::lab::Lab;
use crate::ours::Ours;
use crate::roster::File;
use crate::source::{has_todo, may_define, public_names};

/// One student may well keep an older copy or two. More may be a whole section's work.
const MOST_CANDIDATES: usize = 3;

/// In a copy of the workspace, these folders have a `frog.rs` and a `main.rs` of their own.
const OUR_PROGRAMS: [&str; 3] = ["cli", "labkit", "frogkit"];

/// Searches a student's Rust.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub files: &'a [&'a File],
    pub ours: &'a Ours,
}

impl<'a> Search<'a> {
    /// The files that could be this `lab`'s file of this `name`. One of just that name is first.
    pub fn candidates(self, lab: Lab, name: &str) -> Result<Vec<&'a File>, Unclear> {
        // A `frog.rs` in `dice-and-frogs` is not for the die, which has no such file.
        let mut rivals = Lab::ALL.to_vec();
        rivals.retain(|rival| self.ours.starter(*rival, name).is_some());

        let mut found = self.named(name);
        found.retain(|file| lab_of(&file.path, &rivals).is_none_or(|named| named == lab));
        found.retain(|file| is_called(file, name) || self.may_stand_for(file, lab, name));
        at_most_a_few(found, name)
    }

    /// The same, for a file that the student must hand in.
    pub fn required(self, lab: Lab, name: &str) -> Result<Vec<&'a File>, Unclear> {
        let found = self.candidates(lab, name)?;
        if !found.is_empty() {
            Ok(found)
        } else if self.named(name).iter().any(|file| is_called(file, name)) {
            Err(Unclear::InAnotherLabsFolder {
                lab,
                name: name.to_owned(),
            })
        } else {
            let found = paths(self.files);
            let name = name.to_owned();
            Err(Unclear::Missing { lab, name, found })
        }
    }

    /// The files that could be the `main.rs` of a solution. Those are the ones in the first of
    /// its `folders` that has any, or else any that use this `lab`.
    pub fn mains(self, lab: Lab, folders: &[String]) -> Result<Vec<&'a File>, Unclear> {
        let mut found = self.named_main(lab);
        let has_one = |folder: &&String| found.iter().any(|file| file.folder() == *folder);
        if let Some(folder) = folders.iter().find(has_one) {
            found.retain(|file| file.folder() == folder);
        } else {
            found.retain(|file| file.code().is_ok_and(|code| uses(&code, lab)));
        }
        at_most_a_few(found, "main.rs")
    }

    /// The main programs for this `lab` that lie in none of these `folders`, which have its
    /// other files. One that uses a later lab too is for that lab.
    pub fn loose_mains(self, lab: Lab, folders: &[&str]) -> Result<Vec<&'a File>, Unclear> {
        let is_for_the_lab = |code: String| {
            let latest = Lab::ALL.into_iter().rfind(|&lab| uses(&code, lab));
            latest == Some(lab) && may_define(&code, "main")
        };
        let mut found = self.named_main(lab);
        found.retain(|file| !folders.contains(&file.folder()));
        found.retain(|file| file.code().is_ok_and(is_for_the_lab));
        at_most_a_few(found, "main.rs")
    }

    fn named_main(self, lab: Lab) -> Vec<&'a File> {
        let mut found = self.named("main.rs");
        found.retain(|file| lab_of(file.name(), &Lab::ALL).is_none_or(|named| named == lab));
        found
    }

    /// Whether a `file` is a copy of our finished one of this `name`, whatever its line endings.
    pub fn is_ours(self, file: &File, name: &str) -> bool {
        let Ok(code) = file.code() else {
            return false;
        };
        let mut namesakes = self.ours.finished.iter().filter(|ours| ours.name == name);
        namesakes.any(|ours| ours.text.lines().eq(code.lines()))
    }

    /// Whether a `file` is where our solution belongs. In the workspace, that is a `src` with a
    /// `starter` beside it. In an archive, it is a `dice/src` beside a lab that uses our die.
    pub fn is_in_our_place(self, file: &File) -> bool {
        let Some(lab_folder) = file.folder().strip_suffix("src/") else {
            return false;
        };
        let mut starters = vec![format!("{lab_folder}starter/")];
        if let Some(top) = lab_folder.strip_suffix("dice/") {
            let archives = Handout::ALL.into_iter().filter(Handout::has_our_die);
            starters.extend(archives.map(|it| format!("{top}{}/starter/", it.labs[0])));
        }
        let is_there = |starter: &String| self.files.iter().any(|it| it.path.starts_with(starter));
        starters.iter().any(is_there)
    }

    /// Whether a `file` has something of the starter's file of this `name`. A `frog_main.rs` or
    /// a `frog_test.rs` has no `struct Frog`.
    fn may_stand_for(self, file: &File, lab: Lab, name: &str) -> bool {
        let (Ok(code), Some(starter)) = (file.code(), self.ours.starter(lab, name)) else {
            return true;
        };
        let wanted = public_names(&starter.text);
        wanted.is_empty() || wanted.iter().any(|name| may_define(&code, name))
    }

    fn named(self, name: &str) -> Vec<&'a File> {
        let word = last_part(name).trim_end_matches(".rs");
        let mut found = self.files.to_vec();
        found.retain(|file| holds(file.name(), word));
        found.retain(|file| {
            !file
                .folder()
                .split('/')
                .any(|part| OUR_PROGRAMS.contains(&part))
        });
        found.sort_by_key(|file| !is_called(file, name));
        found
    }
}

pub fn is_unfinished(file: &File) -> bool {
    file.code().is_ok_and(|code| has_todo(&code))
}

fn uses(code: &str, lab: Lab) -> bool {
    code.contains(&format!("{}::", lab.crate_name()))
}

fn is_called(file: &File, name: &str) -> bool {
    file.name().eq_ignore_ascii_case(last_part(name))
}

/// A task may ask for a file in a folder of `src`, such as `game/par.rs`.
fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or_default()
}

fn at_most_a_few<'a>(found: Vec<&'a File>, name: &str) -> Result<Vec<&'a File>, Unclear> {
    if found.len() <= MOST_CANDIDATES {
        return Ok(found);
    }
    let found = paths(&found);
    let name = name.to_owned();
    Err(Unclear::TooManyCandidates { name, found })
}
