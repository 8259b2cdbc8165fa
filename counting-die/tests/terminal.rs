//! Answers typed at a terminal.
#![cfg(unix)]

use labkit::testing::Program;
use labkit::testing::terminal::type_into;

const TESTER: Program = Program(env!("CARGO_BIN_EXE_counting-die"));
const DIALOG: &str = include_str!("handout_dialog.txt");
const ANSWERS: [(&str, &str); 2] = [("seed: ", "36"), ("each die: ", "10")];

#[test]
fn typed_answers_give_the_handouts_dialog() {
    assert_eq!(type_into(TESTER, r#""$LAB""#, &ANSWERS), DIALOG);
}

#[test]
fn a_pipe_gets_the_whole_dialog_once_the_questions_are_answered() {
    let (live, _) = DIALOG.split_once("After").unwrap();
    assert_eq!(
        type_into(TESTER, r#""$LAB" | cat"#, &ANSWERS),
        live.to_owned() + DIALOG
    );
}
