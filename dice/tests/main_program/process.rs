//! Types answers into a program, and stops it if it goes on for ever.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::quoting::last_lines;
use super::refusal::{Cause, Refusal};
use super::words::without_colours;

/// The time for a run. One that is given more is still stopped if it is silent for this long.
pub const USUAL_SECONDS: u64 = 10;
const MOST_BYTES: usize = 8 << 20;

const CRASHED: &str = "stopped with an error.";
const KEPT_PRINTING: &str = "kept printing, so we stopped it. Does every loop end?";

/// A run that is over.
pub struct Outcome {
    /// All that the program printed, with its errors.
    pub text: String,
    /// It has one unless it ended well.
    pub refusal: Option<Refusal>,
}

/// Starts a `program`. Linux can also keep it to 2 GB of memory.
pub fn command(program: &str) -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 2000000 2>&-; exec "$0""#, program]);
    shell
}

/// Runs a `command` with these `answers`, for at most so many `seconds`.
pub fn watch(mut command: Command, answers: &[i64], seconds: u64) -> io::Result<Outcome> {
    let (keyboard, mut keys) = io::pipe()?;
    for answer in answers {
        writeln!(keys, "{answer}")?;
    }
    drop(keys);

    let (mut screen, output) = io::pipe()?;
    let mut program = command
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::from(keyboard))
        .stderr(output.try_clone()?)
        .stdout(output)
        .spawn()?;
    // The command holds the pipe open too, and the screen would never come to its end.
    drop(command);
    let (sender, pieces) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let mut piece = [0; 1 << 13];
        while let Ok(length @ 1..) = screen.read(&mut piece) {
            if sender.send(piece[..length].to_vec()).is_err() {
                break;
            }
        }
    });

    let mut last_look = Instant::now();
    let mut so_far = Duration::ZERO;
    let mut last_heard = so_far;
    let mut bytes = Vec::new();
    let problem = loop {
        let piece = pieces.try_recv();
        if piece == Err(TryRecvError::Disconnected)
            && let Some(status) = program.try_wait()?
        {
            break (!status.success()).then(|| (Cause::EndedBadly, CRASHED.to_owned()));
        }
        if let Ok(piece) = piece {
            bytes.extend(piece);
            last_heard = so_far;
        } else {
            thread::sleep(Duration::from_millis(1));
        }
        if bytes.len() > MOST_BYTES {
            break Some((Cause::EndedBadly, KEPT_PRINTING.to_owned()));
        }
        // A longer gap is a Ctrl+Z, which stops the program too.
        so_far += last_look.elapsed().min(Duration::from_secs(1));
        last_look = Instant::now();
        if so_far.as_secs() >= seconds || (so_far - last_heard).as_secs() >= USUAL_SECONDS {
            let problem = format!(
                "ran out of time, so we stopped it after {} seconds. Does every loop end? \
                 If it pauses, as with sleep, shorten the pauses or take them out.",
                so_far.as_secs()
            );
            break Some((Cause::OutOfTime, problem));
        }
    };
    program.kill()?;
    program.wait()?;
    let text = without_colours(&String::from_utf8_lossy(&bytes));
    let refusal = problem.map(|(cause, problem)| Refusal {
        message: format!("Your program {problem}{}", last_lines(&text)),
        causes: vec![cause],
        unread: None,
    });
    Ok(Outcome { text, refusal })
}
