//! Types answers into a program, and stops it if it goes on for ever.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::quoting::last_lines;
use super::words::without_colours;

/// The time for a run. One that is given more is still stopped if it is silent for this long.
pub const USUAL_SECONDS: u64 = 10;
const MOST_BYTES: usize = 8 << 20;

/// A run that is over.
pub struct Ended {
    /// All that the program printed, with its errors.
    pub text: String,
    pub ending: Ending,
}

/// Why a run is over.
pub enum Ending {
    Exit(ExitStatus),
    TooMuchText,
    TooSlow { seconds: u64 },
}

impl Ended {
    /// What went wrong, unless the program ended well.
    pub fn complaint(&self) -> Option<String> {
        let problem = match self.ending {
            Ending::Exit(status) if status.success() => return None,
            Ending::Exit(_) => "stopped with an error.",
            Ending::TooMuchText => "kept printing, so we stopped it. Does every loop end?",
            Ending::TooSlow { seconds } => &format!(
                "ran out of time, so we stopped it after {seconds} seconds. Does every loop end? \
                 If it pauses, as with sleep, shorten the pauses or take them out."
            ),
        };
        Some(format!("Your program {problem}{}", last_lines(&self.text)))
    }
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
pub fn watch(mut command: Command, answers: &[i64], seconds: u64) -> io::Result<Ended> {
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

    let started = Instant::now();
    let mut last_heard = started;
    let mut bytes = Vec::new();
    let ending = loop {
        let piece = pieces.try_recv();
        if piece == Err(TryRecvError::Disconnected)
            && let Some(status) = program.try_wait()?
        {
            break Ending::Exit(status);
        }
        if let Ok(piece) = piece {
            bytes.extend(piece);
            last_heard = Instant::now();
        } else {
            thread::sleep(Duration::from_millis(1));
        }
        if bytes.len() > MOST_BYTES {
            break Ending::TooMuchText;
        }
        let so_far = started.elapsed().as_secs();
        if so_far >= seconds || last_heard.elapsed().as_secs() >= USUAL_SECONDS {
            break Ending::TooSlow { seconds: so_far };
        }
    };
    program.kill()?;
    program.wait()?;
    let text = without_colours(&String::from_utf8_lossy(&bytes));
    Ok(Ended { text, ending })
}
