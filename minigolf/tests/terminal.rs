//! Answers typed at a terminal.
#![cfg(unix)]

use labkit::testing::Program;
use labkit::testing::terminal::type_into;

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));
const GAME: &str = r#""$LAB" --seed 36"#;
const PLAYERS: &str = "Enter # of players (1 to 100): ";
const HOLES: &str = "Enter # of holes (1 to 100): ";

fn transcript() -> String {
    GOLF.stdout("--seed 36 --players 3 --holes 2")
}

#[test]
fn typed_answers_read_as_flags_do() {
    assert_eq!(
        type_into(GOLF, GAME, &[(PLAYERS, "3"), (HOLES, "2")]),
        transcript()
    );
    let on_one_line = type_into(GOLF, GAME, &[(PLAYERS, "3, 2")]);
    assert_eq!(on_one_line, transcript().replacen("3\n", "3, 2\n", 1));
}

#[test]
fn enter_alone_brings_the_question_again() {
    let screen = type_into(GOLF, GAME, &[(PLAYERS, ""), (PLAYERS, "3"), (HOLES, "2")]);
    assert_eq!(screen, format!("{PLAYERS}\n{}", transcript()));
}

#[test]
fn a_bad_answer_gets_plain_words_and_how_to_leave() {
    for (answer, words) in [("q", "'q' will not do"), ("\x1b[A", "Arrow keys")] {
        let screen = type_into(GOLF, GAME, &[(PLAYERS, answer), (PLAYERS, "3 2")]);
        assert!(
            screen.contains(words) && screen.contains("Ctrl+C"),
            "{screen}"
        );
        assert!(
            !screen.contains("--players") && !screen.contains("\\u"),
            "{screen}"
        );
    }
}

#[test]
fn through_a_pipe_the_live_question_is_the_last_thing_on_the_screen() {
    for pipe in ["| cat", "2>&1 | cat"] {
        let screen = type_into(
            GOLF,
            &format!("{GAME} {pipe}"),
            &[(PLAYERS, "3"), (HOLES, "2")],
        );
        assert_eq!(screen, format!("{PLAYERS}3\n{HOLES}2\n{}", transcript()));
    }
}

#[test]
fn beside_csv_the_questions_stay_out_of_the_data() {
    let command = format!("{GAME} --format csv | sed 's/^/data: /'");
    let screen = type_into(GOLF, &command, &[(PLAYERS, "3"), (HOLES, "2")]);
    assert!(
        screen.starts_with(&format!("{PLAYERS}3\n{HOLES}2\ndata: hole,round,")),
        "{screen}"
    );
}
