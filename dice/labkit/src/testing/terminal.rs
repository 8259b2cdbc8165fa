//! Types into a program on a pseudo-terminal.

use std::process::Command;

use rexpect::session::spawn_command;

use super::Program;

const PATIENCE_MS: u64 = 60_000;

/// Runs a `shell` command in which `$LAB` is the program. At each question in
/// `dialog`, types its answer. Returns the screen, with the typing shown as a
/// terminal shows it.
pub fn type_into(program: Program, shell: &str, dialog: &[(&str, &str)]) -> String {
    let mut command = Command::new("sh");
    command
        .args(["-c", shell])
        .env("LAB", program.0)
        .env("TERM", "xterm");
    let mut terminal = spawn_command(command, Some(PATIENCE_MS)).expect("a pseudo-terminal");
    let mut screen = String::new();
    for (question, answer) in dialog {
        screen += &terminal.exp_string(question).expect("the question");
        screen += &format!("{question}{answer}\n");
        terminal.send_line(answer).expect("the answer is taken");
    }
    screen += &terminal.exp_eof().expect("the program ends");
    screen.replace("\r\n", "\n")
}
