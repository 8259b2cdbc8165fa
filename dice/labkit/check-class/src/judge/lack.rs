//! Tells a student's mistake from the lack of something that they have at home.
//!
//! It goes by an error's code, by the source at its span, and by the names of our own types.
//! The compiler's wording changes between releases, so none of that is matched.

use super::code::Code;
use super::errors::CompileError;
use crate::checkout::Ours;
use crate::lab::Lab;
use crate::work::{Rust, Solution};

const MODULE_WITHOUT_A_FILE: &str = "E0583";
const UNKNOWN_CRATE: &str = "E0463";
const NEWER_RUST: &str = "E0658";
const UNKNOWN_IMPORT: &str = "E0432";

/// A path such as `rand::random` leads to nothing, or to something private.
const BAD_PATH: [&str; 6] = ["E0405", "E0412", "E0422", "E0425", "E0433", "E0603"];

/// A type lacks a method, a field, a trait or an operator, or keeps it private.
const NOT_IN_THE_TYPE: [&str; 8] = [
    "E0277", "E0369", "E0407", "E0599", "E0609", "E0615", "E0616", "E0624",
];

/// A path that starts with one of these means the same here as it does at home.
const SAME_EVERYWHERE: [&str; 4] = ["std", "core", "alloc", "self"];

const NEEDS_A_MANIFEST: &str =
    "it uses a crate or a file that is not here, so build it with its own Cargo.toml";

/// One solution, and what else the student handed in.
pub struct HandedIn<'a> {
    pub rust: &'a Rust,
    pub solution: &'a Solution,
    /// The text of the solution.
    pub code: &'a Code,
    pub ours: &'a Ours,
}

impl HandedIn<'_> {
    /// What may be lacking, and what to do. One such error is enough, since the rest of
    /// the `errors` may follow from it.
    pub fn lack(&self, errors: &[CompileError]) -> Option<String> {
        let shown_by_an_error = errors.iter().find_map(|error| self.lack_behind(error));
        shown_by_an_error.or_else(|| self.undeclared_module())
    }

    fn lack_behind(&self, error: &CompileError) -> Option<String> {
        // An error in a file of ours shows that theirs lacks something.
        let source = self.code.files.get(&error.place()?)?;
        let start = error.span.byte_start as usize;
        let before = source.get(..start)?;

        match error.code.as_deref() {
            Some(MODULE_WITHOUT_A_FILE | UNKNOWN_CRATE) => Some(NEEDS_A_MANIFEST.to_owned()),
            None if source[start..].starts_with("include") => Some(NEEDS_A_MANIFEST.to_owned()),
            Some(NEWER_RUST) => Some("it may need a newer Rust, so update yours".to_owned()),
            Some(UNKNOWN_IMPORT) => {
                let import = &source[before.rfind("use ")? + "use ".len()..];
                self.lack_at_the_root(first_name(import))
            }
            Some(code) if BAD_PATH.contains(&code) => {
                let path = &source[before
                    .trim_end_matches(|c| is_in_a_name(c) || c == ':')
                    .len()..];
                let root = first_name(path);
                let has_more = path.trim_start_matches(':')[root.len()..].starts_with("::");
                self.lack_at_the_root(has_more.then_some(root)?)
            }
            Some(code) if NOT_IN_THE_TYPE.contains(&code) => {
                quoted_types(&error.message).find_map(|name| self.lack_in_the_type(name))
            }
            _ => None,
        }
    }

    /// For a path that starts with this `root`, and leads to nothing.
    fn lack_at_the_root(&self, root: &str) -> Option<String> {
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
        let is_here = is_a_type || is_their_module || SAME_EVERYWHERE.contains(&root);
        (!is_here).then(|| NEEDS_A_MANIFEST.to_owned())
    }

    /// They may have added to a type of ours, in a file that they did not hand in.
    fn lack_in_the_type(&self, name: &str) -> Option<String> {
        if self.code.files.values().any(|text| defines(text, name)) {
            return None;
        }
        let mut given = self.ours.starters.iter();
        let file =
            given.find(|it| self.labs().any(|lab| lab == it.lab) && defines(&it.text, name))?;
        self.ask_for(file.lab, &file.name)
    }

    /// Without their `lib.rs`, a module of their own is never compiled.
    fn undeclared_module(&self) -> Option<String> {
        let is_known = |place: &str| {
            let mut names = self.ours.starters.iter().map(|file| file.name.as_str());
            names.any(|name| place.starts_with(name.trim_end_matches(".rs")))
        };
        let mut places = self.code.files.keys();
        let module = places.find(|place| !place.contains('/') && !is_known(place))?;
        let advice = format!("{module} may be a module of its own, so ask for its lib.rs");
        (!self.has(self.solution.lab, "lib.rs")).then_some(advice)
    }

    /// The advice to ask for a file of this `lab`, unless it is here.
    fn ask_for(&self, lab: Lab, name: &str) -> Option<String> {
        let advice = format!("it may use something that was added to {lab}, so ask for {name}");
        (!self.has(lab, name)).then_some(advice)
    }

    fn has(&self, lab: Lab, name: &str) -> bool {
        let earlier = self.rust.foundations.iter().flatten().flatten();
        let mut tried = earlier.chain([self.solution]);
        let is_tried = tried.any(|it| it.lab == lab && it.files.contains_key(name));
        let is_seen = self.rust.earlier_labs_seen.contains(&lab) && lab.files_to_write()[0] == name;
        is_tried || is_seen
    }

    /// The lab, and those that it is built on.
    fn labs(&self) -> impl Iterator<Item = Lab> {
        let lab = self.solution.lab;
        lab.earlier_labs().iter().copied().chain([lab])
    }
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The `rand` of `rand::Rng` or of `{::rand::Rng`.
fn first_name(text: &str) -> &str {
    let mut names = text.split(|c| !is_in_a_name(c));
    names.find(|name| !name.is_empty()).unwrap_or_default()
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

fn defines(source: &str, name: &str) -> bool {
    source.lines().any(|line| {
        let definition = line
            .strip_prefix("pub struct ")
            .or(line.strip_prefix("pub trait "));
        definition.is_some_and(|rest| first_name(rest) == name)
    })
}
