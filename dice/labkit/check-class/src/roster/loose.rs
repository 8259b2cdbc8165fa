//! Tells one student's loose files from a class in which each file is a student.

use super::kind::{Kind, letters};
use crate::ours::Ours;

/// Whether files of these `names` belong together, as `frog.rs` and `main.rs` do, or `frog.py`
/// and `output.txt`. They do not if one could be work under a name that we never ask for.
pub fn are_one_students<'a>(names: impl IntoIterator<Item = &'a String>, ours: &Ours) -> bool {
    let mut asked_for = Vec::new();
    let mut has_a_program = false;
    let mut has_a_readme = false;
    let mut has_an_unknown = false;
    for name in names {
        match role(name, ours) {
            Role::AskedFor(name) if !asked_for.contains(&name) => asked_for.push(name),
            Role::AskedFor(_) | Role::OtherWork => return false,
            Role::Program => has_a_program = true,
            Role::Readme => has_a_readme = true,
            Role::Unknown => has_an_unknown = true,
        }
    }
    match asked_for.len() {
        0 => false,
        // A class may have a README too, and the unknown files may be its other students.
        1 => has_a_program || (has_a_readme && !has_an_unknown),
        _ => true,
    }
}

/// What a file's name says of it.
enum Role {
    /// It has these letters of a name that we ask for, as `Frog.rs` and `frog (1).rs` have.
    AskedFor(String),
    /// It may be another student's work, as `alder.txt` and `alder.rs` may.
    OtherWork,
    /// It is in another language or compiled, so it is never judged.
    Program,
    Readme,
    /// Such as `report.pdf`, or a file that a starter gives.
    Unknown,
}

fn role(name: &str, ours: &Ours) -> Role {
    let to_hand_in = ours.tasks.values().flat_map(|task| task.places());
    let mut asked_for = to_hand_in.chain(["main.rs", "lib.rs", "output.txt"]);
    let spelling = letters(name);
    if asked_for.any(|it| letters(it) == spelling) {
        return Role::AskedFor(spelling);
    }
    let is_given = ours.starters.iter().any(|file| file.name == name);
    match Kind::of(name) {
        Kind::Source | Kind::Built => Role::Program,
        Kind::Rust if !is_given => Role::OtherWork,
        _ if spelling.starts_with("readme") => Role::Readme,
        Kind::Rust | Kind::Other => Role::Unknown,
        Kind::Text | Kind::Formatted | Kind::Zip | Kind::Archive => Role::OtherWork,
    }
}
