//! Which of the compiler's errors are held against a student.
//!
//! `messages.jsonl` has Cargo's first message for each of some `frog.rs` of one line, without
//! the fields that are not read. They are from `cargo build --message-format=json`, in Rust 1.95.

use cargo_metadata::Message;

use super::*;
use crate::ours::OurFile;
use crate::roster::File;
use Lab::{Dice, GamblingFrog, HoppingFrog};

const OWN_METHOD: &str = "pub struct Frog; fn f() { Frog.toss() }";
const SYNTAX_ERROR: &str = "fn f( {}";

fn error_in(frog: &str) -> CompileError {
    let samples = Message::parse_stream(&include_bytes!("messages.jsonl")[..]);
    let errors = CompileError::all_in(samples.map(Result::unwrap), GamblingFrog);
    let mut errors = errors.into_iter();
    errors.find(|it| it.span.text[0].text == frog).unwrap()
}

fn ours() -> Ours {
    let files = [
        (Dice, "dice.rs", "pub struct Dice<R = JavaRandom> {"),
        (HoppingFrog, "track.rs", "pub struct Track {"),
        (GamblingFrog, "frog.rs", "pub struct Frog {"),
        (GamblingFrog, "main.rs", "fn main() {}"),
    ];
    let starters = files.map(|(lab, name, text)| OurFile {
        lab,
        name: name.to_owned(),
        text: text.to_owned(),
    });
    Ours {
        starters: starters.to_vec(),
        ..Ours::default()
    }
}

/// The doubt about an `error`, for a student who has handed in these `files`, and whose own
/// versions of some earlier labs' files were `seen`.
fn doubt(error: CompileError, files: &[(&str, &str)], seen: &[String]) -> Option<Doubt> {
    let mut solution = Solution::new(GamblingFrog, "");
    let mut code = Code::read(&solution).unwrap();
    for &(place, text) in files {
        let file = File {
            path: place.to_owned(),
            location: None,
        };
        solution = solution.with(place, &file);
        code.files.insert(place.to_owned(), text.to_owned());
    }
    let rust = Rust {
        solutions: Vec::new(),
        copies_of_ours: Vec::new(),
        untried_mains: None,
        foundations: Ok(Vec::new()),
        earlier_files_seen: seen.to_vec(),
    };
    let work = HandedIn {
        rust: &rust,
        solution: &solution,
        code: &code,
        ours: &ours(),
    };
    work.doubt(&[error])
}

/// What is lacking, for a student who has handed in this `frog` and these `others`.
fn lack(frog: &str, others: &[(&str, &str)]) -> Option<Lack> {
    let files = [&[("frog.rs", frog)], others].concat();
    match doubt(error_in(frog), &files, &[])? {
        Doubt::Lack(lack) => Some(lack),
        other => panic!("{other:?}"),
    }
}

fn file(lab: Lab, name: &str) -> Option<Lack> {
    let name = name.to_owned();
    Some(Lack::File { lab, name })
}

#[test]
fn a_mistake_of_the_students_own_is_no_lack() {
    for frog in [
        SYNTAX_ERROR,
        OWN_METHOD,
        "fn f() -> u8 { true }",
        "fn f() { toss() }",
        "fn f() { Dice::coin() }",
        "fn f() { dice::Dice::new(6).roll() }",
        "use std::colections::HashMap;",
    ] {
        assert_eq!(lack(frog, &[]), None, "{frog}");
    }
}

#[test]
fn another_crate_or_file_or_a_newer_rust_is_a_lack() {
    for frog in [
        "use rand::Rng;",
        "fn f() { rand::random() }",
        "extern crate rand;",
        "mod helper;",
        r#"const S: &str = include_str!("a.txt");"#,
    ] {
        assert_eq!(lack(frog, &[]), Some(Lack::CrateOrFile), "{frog}");
    }
    assert_eq!(lack("fn f(_: f16) {}", &[]), Some(Lack::NewerRust));
}

#[test]
fn what_may_have_been_added_to_a_file_of_ours_is_a_lack() {
    for (frog, lab, name) in [
        ("use dice::toss;", Dice, "lib.rs"),
        ("fn f() { crate::helper::toss() }", GamblingFrog, "lib.rs"),
        ("fn f(d: &mut dice::Dice) { d.toss() }", Dice, "dice.rs"),
        (
            "fn f(t: crate::Track) { t.land() }",
            HoppingFrog,
            "track.rs",
        ),
        ("fn f(t: crate::Track) { t + 1; }", HoppingFrog, "track.rs"),
    ] {
        assert_eq!(lack(frog, &[]), file(lab, name), "{frog}");
    }
}

#[test]
fn a_file_that_was_handed_in_is_not_lacking() {
    let frog = "fn f() { crate::helper::toss() }";
    assert_eq!(lack(frog, &[("lib.rs", "")]), None);

    let frog = "fn f(d: &mut dice::Dice) { d.toss() }";
    assert_eq!(
        doubt(
            error_in(frog),
            &[("frog.rs", frog)],
            &["dice.rs".to_owned()]
        ),
        None
    );
}

#[test]
fn a_module_of_any_name_needs_the_students_lib() {
    for place in ["coin.rs", "frog_helpers.rs", "dice_tools.rs", "coin/mod.rs"] {
        let module = (place, "pub struct FrogHelper; impl crate::Frog {}");
        let lacking = Some(Lack::DeclarationOf(place.to_owned()));
        assert_eq!(lack(OWN_METHOD, &[module]), lacking);
        assert_eq!(lack(OWN_METHOD, &[module, ("lib.rs", "")]), None);
    }
}

#[test]
fn another_version_of_our_file_is_no_module() {
    for other in [
        ("Frog.rs", ""),
        ("frog_final.rs", SYNTAX_ERROR),
        ("MAIN.rs", ""),
        ("MyFrog2.rs", "pub struct Frog {"),
        ("old_track.rs", "pub struct Track {"),
        ("try_it.rs", "fn main() {}"),
        ("old/coin.rs", ""),
    ] {
        assert_eq!(lack(SYNTAX_ERROR, &[other]), None, "{other:?}");
    }
}

#[test]
fn an_error_in_an_earlier_lab_does_not_count_again() {
    let mut error = error_in(SYNTAX_ERROR);
    assert_eq!(error.part, Part::Library);
    error.part = Part::EarlierLab;
    assert_eq!(doubt(error, &[], &[]), Some(Doubt::InEarlierLab));
}
