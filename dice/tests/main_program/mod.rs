//! Runs a starter's `main.rs` for its steps, and stops a program that goes on for ever.

mod printed;
mod quoting;
mod words;

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

pub use printed::{Line, Printed};
use quoting::{last_lines, subject};
use words::without_colours;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const MOST_SECONDS: u64 = 10;
const MOST_BYTES: usize = 8 << 20;

/// Once one step has waited in vain, the others do not wait again.
static IS_STUCK: AtomicBool = AtomicBool::new(false);

/// Types each answer on a line of its own. The step fails unless the program ends well.
#[track_caller]
pub fn run(answers: &[i64]) -> Printed {
    assert!(
        !IS_STUCK.load(Ordering::Relaxed),
        "Your program did not end in an earlier step. Mend that first."
    );
    let (bytes, ending) = watch(answers).expect("the main program could not be started");
    let text = without_colours(&String::from_utf8_lossy(&bytes));
    let problem = match ending {
        Ending::Exit(status) if status.success() => return Printed::new(answers, &text),
        Ending::Exit(_) => "stopped with an error.".to_owned(),
        Ending::TooMuchText => "kept printing, so we stopped it. Does every loop end?".to_owned(),
        Ending::TooSlow => {
            IS_STUCK.store(true, Ordering::Relaxed);
            format!("ran for {MOST_SECONDS} seconds, so we stopped it. Does every loop end?")
        }
    };
    panic!("{} {problem}{}", subject(answers), last_lines(&text));
}

enum Ending {
    Exit(ExitStatus),
    TooMuchText,
    TooSlow,
}

/// Gives all that the program printed, with its errors, and how it ended.
fn watch(answers: &[i64]) -> io::Result<(Vec<u8>, Ending)> {
    let (keyboard, mut keys) = io::pipe()?;
    for answer in answers {
        writeln!(keys, "{answer}")?;
    }
    drop(keys);

    let (mut screen, output) = io::pipe()?;
    let mut program = command()
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::from(keyboard))
        .stderr(output.try_clone()?)
        .stdout(output)
        .spawn()?;
    let (sender, pieces) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let mut piece = [0; 1 << 13];
        while let Ok(length @ 1..) = screen.read(&mut piece) {
            if sender.send(piece[..length].to_vec()).is_err() {
                break;
            }
        }
    });

    let started = Instant::now();
    let mut bytes = Vec::new();
    let ending = loop {
        let piece = pieces.try_recv();
        if piece == Err(TryRecvError::Disconnected)
            && let Some(status) = program.try_wait()?
        {
            return Ok((bytes, Ending::Exit(status)));
        }
        match piece {
            Ok(piece) => bytes.extend(piece),
            Err(_) => thread::sleep(Duration::from_millis(1)),
        }
        if bytes.len() > MOST_BYTES {
            break Ending::TooMuchText;
        }
        if started.elapsed().as_secs() >= MOST_SECONDS {
            break Ending::TooSlow;
        }
    };
    program.kill()?;
    program.wait()?;
    Ok((bytes, ending))
}

/// Linux can also keep the program to 2 GB of memory.
fn command() -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(PROGRAM);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 2000000 2>&-; exec "$0""#, PROGRAM]);
    shell
}
