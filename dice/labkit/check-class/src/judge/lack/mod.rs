//! Tells a student's mistake from the lack of something that they have at home.
//!
//! It goes by an error's code, by the source at its span, and by the names of our own types.
//! The compiler's wording changes between releases, so none of that is matched.

use super::Doubt;
use super::code::Code;
use super::errors::{CompileError, Part};
use crate::lab::Lab;
use crate::ours::Ours;
use crate::source::{defines, first_name, is_in_a_name, types};
use crate::work::{Rust, Solution};

const MODULE_WITHOUT_A_FILE: &str = "E0583";
const UNKNOWN_CRATE: &str = "E0463";
const NEWER_RUST: &str = "E0658";
const UNKNOWN_IMPORT: &str = "E0432";
const UNKNOWN_MODULE: &str = "E0433";

/// A path such as `rand::random` leads to nothing, or to something private.
const BAD_PATH: [&str; 6] = ["E0405", "E0412", "E0422", "E0425", UNKNOWN_MODULE, "E0603"];

/// A type lacks a method, a field, a trait or an operator, or keeps it private.
const NOT_IN_THE_TYPE: [&str; 8] = [
    "E0277", "E0369", "E0407", "E0599", "E0609", "E0615", "E0616", "E0624",
];

/// A path that starts with one of these means the same here as it does at home.
const SAME_EVERYWHERE: [&str; 4] = ["std", "core", "alloc", "self"];

/// The parts of `std::os` that a student's own computer may have, and ours may not.
const SYSTEMS: [&str; 6] = ["windows", "macos", "darwin", "linux", "unix", "freebsd"];

/// What a student may have at home, that is not here.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    /// A crate or a file, which their own `Cargo.toml` would bring.
    CrateOrFile,
    NewerRust,
    /// Another system's part of `std::os`, which an editor may import unasked.
    OtherSystem,
    /// Their `lib.rs`, without which the module in this place is never compiled.
    DeclarationOf(String),
    /// Their own version of a file of this lab, to which they may have added something.
    File {
        lab: Lab,
        name: String,
    },
}

/// One solution, and what else the student handed in.
pub struct HandedIn<'a> {
    pub rust: &'a Rust,
    pub solution: &'a Solution,
    /// The text of the solution.
    pub code: &'a Code,
    pub ours: &'a Ours,
}

impl HandedIn<'_> {
    /// Work that does not compile has failed only if the `errors` are in this lab, and nothing
    /// that the student may have at home is lacking here.
    pub fn doubt(&self, errors: &[CompileError]) -> Option<Doubt> {
        if errors[0].part == Part::EarlierLab {
            return Some(Doubt::InEarlierLab);
        }
        self.lack(errors).map(Doubt::Lack)
    }

    /// One error that shows a lack is enough, since the rest may follow from it.
    fn lack(&self, errors: &[CompileError]) -> Option<Lack> {
        let shown_by_an_error = errors.iter().find_map(|error| self.lack_behind(error));
        shown_by_an_error.or_else(|| self.undeclared_module())
    }

    fn lack_behind(&self, error: &CompileError) -> Option<Lack> {
        // An error in a file of ours shows that theirs lacks something.
        let source = self.code.files.get(error.place.as_ref()?)?;
        let start = error.span.byte_start as usize;
        let before = source.get(..start)?;
        let up_to_the_end = source.get(..error.span.byte_end as usize)?;

        match error.code.as_deref() {
            Some(UNKNOWN_IMPORT | UNKNOWN_MODULE) if ends_with_a_system(up_to_the_end) => {
                Some(Lack::OtherSystem)
            }
            Some(MODULE_WITHOUT_A_FILE | UNKNOWN_CRATE) => Some(Lack::CrateOrFile),
            None if source[start..].starts_with("include") => Some(Lack::CrateOrFile),
            Some(NEWER_RUST) => Some(Lack::NewerRust),
            Some(UNKNOWN_IMPORT) => {
                let import = &source[before.rfind("use ")? + "use ".len()..];
                self.lack_at_the_root(first_name(import), error)
            }
            Some(code) if BAD_PATH.contains(&code) => {
                let path = &source[before
                    .trim_end_matches(|c| is_in_a_name(c) || c == ':')
                    .len()..];
                let root = first_name(path);
                let has_more = path.trim_start_matches(':')[root.len()..].starts_with("::");
                self.lack_at_the_root(has_more.then_some(root)?, error)
            }
            Some(code) if NOT_IN_THE_TYPE.contains(&code) => {
                quoted_types(&error.message).find_map(|name| self.lack_in_the_type(name))
            }
            _ => None,
        }
    }

    /// For a path that starts with this `root`, and leads to nothing.
    fn lack_at_the_root(&self, root: &str, error: &CompileError) -> Option<Lack> {
        let lab = self.solution.lab;
        let named_lab = match root {
            "crate" | "super" => Some(lab),
            _ => self.labs().find(|lab| lab.crate_name() == root),
        };
        if let Some(lab) = named_lab {
            return self.ask_for(lab, "lib.rs");
        }
        let is_a_type = root.starts_with(char::is_uppercase);
        let is_their_module = self.code.files.contains_key(&format!("{root}.rs"));
        let in_std = format!("std::{root}");
        let mut suggestions = error.suggestions.iter();
        let is_in_std = suggestions.any(|it| it.trim_end_matches([';', '\n']).ends_with(&in_std));
        let is_here = is_a_type || is_their_module || is_in_std || SAME_EVERYWHERE.contains(&root);
        (!is_here).then_some(Lack::CrateOrFile)
    }

    /// They may have added to a type of ours, in a file that they did not hand in.
    fn lack_in_the_type(&self, name: &str) -> Option<Lack> {
        if self.code.files.values().any(|text| defines(text, name)) {
            return None;
        }
        let mut given = self.ours.starters.iter();
        let file =
            given.find(|it| self.labs().any(|lab| lab == it.lab) && defines(&it.text, name))?;
        self.ask_for(file.lab, &file.name)
    }

    /// Without their `lib.rs`, a module of their own is never compiled.
    fn undeclared_module(&self) -> Option<Lack> {
        if self.has(self.solution.lab, "lib.rs") {
            return None;
        }
        let mut files = self.code.files.iter();
        let (place, _) = files.find(|(place, text)| self.may_be_a_module(place, text))?;
        Some(Lack::DeclarationOf(place.clone()))
    }

    /// Whether `lib.rs` could name this file as a further module. It would not name a main
    /// program, nor another version of one of our files, such as `frog_final.rs`.
    fn may_be_a_module(&self, place: &str, text: &str) -> bool {
        let is_at_the_top = !place.trim_end_matches("/mod.rs").contains('/');
        let is_a_version = self.ours.starters.iter().any(|ours| {
            let has_its_type = types(&ours.text).any(|name| defines(text, name));
            let is_in_its_place = self.code.files.get(&ours.name).is_some_and(|it| it == text);
            has_its_type || is_in_its_place || ours.name.eq_ignore_ascii_case(place)
        });
        is_at_the_top && !is_a_version && !text.contains("fn main(")
    }

    /// The lack of a file of this `lab`, unless it is here.
    fn ask_for(&self, lab: Lab, name: &str) -> Option<Lack> {
        let is_here = self.has(lab, name);
        let name = name.to_owned();
        (!is_here).then_some(Lack::File { lab, name })
    }

    fn has(&self, lab: Lab, name: &str) -> bool {
        let earlier = self.rust.foundations.iter().flatten().flatten();
        let mut tried = earlier.chain([self.solution]);
        let is_tried = tried.any(|it| it.lab == lab && it.files.contains_key(name));
        let is_seen = self.rust.earlier_files_seen.iter().any(|it| it == name);
        is_tried || is_seen
    }

    /// The lab, and those that it is built on.
    fn labs(&self) -> impl Iterator<Item = Lab> {
        let lab = self.solution.lab;
        lab.earlier_labs().iter().copied().chain([lab])
    }
}

/// Whether some `code` ends as `use std::os::windows` or `use std::os::{raw, windows` does.
fn ends_with_a_system(code: &str) -> bool {
    let statement = code.rsplit(';').next().unwrap_or_default();
    statement.contains("os::") && SYSTEMS.iter().any(|system| statement.ends_with(system))
}

/// The type in each piece of code that a `message` quotes. That is `Dice` for
/// `&mut dice::Dice<R>`, but `Result` for `Result<Dice, InvalidSides>`.
fn quoted_types(message: &str) -> impl Iterator<Item = &str> {
    let quotes = message.split('`').skip(1).step_by(2);
    quotes.filter_map(|quote| {
        let outer_type = quote.split('<').next()?;
        // A bound, such as `Dice: Default`, is about the type before its colon.
        let bounded_type = outer_type.split(": ").next()?;
        bounded_type.rsplit(|c| !is_in_a_name(c)).next()
    })
}

#[cfg(test)]
mod tests;
