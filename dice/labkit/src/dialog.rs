//! Asks for numbers, so that the output reads like the same dialog whether the
//! answers were typed, piped or given as flags.

use std::collections::{HashMap, VecDeque};
use std::fs::OpenOptions;
use std::io::{self, IsTerminal, StdinLock, Write};

use anyhow::Result;

use crate::answers::Answers;
use crate::flags::Format;
use crate::limits::Limit;
use crate::program::{BadInput, note};

const MOST_TRIES: usize = 10;

/// Where the next answer comes from, which decides who shows it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// The terminal that shows the dialog, and so shows the answer as well.
    Typed,
    /// A terminal, while the dialog is redirected. The person gets a prompt of
    /// their own, and the dialog gets the whole line afterwards.
    TypedAside,
    /// A pipe, or the rest of an earlier line. The answer is echoed.
    Unseen,
}

/// A conversation with the user. Write to it to say something.
pub struct Dialog<'a> {
    out: &'a mut dyn Write,
    format: Format,
    /// The questions still to come, by flag, and the flag's value if given.
    upcoming: HashMap<&'static str, Option<i128>>,
    input: Answers<StdinLock<'static>>,
    /// What is left of the last line read.
    words: VecDeque<String>,
}

impl<'a> Dialog<'a> {
    /// A dialog on `out`, or on stderr if `out` is to carry CSV or JSON.
    pub fn new(out: &'a mut dyn Write, format: Format) -> Self {
        Self {
            out,
            format,
            upcoming: HashMap::new(),
            input: Answers::new(io::stdin().lock()),
            words: VecDeque::new(),
        }
    }

    /// Announces a question, with its answer if a flag gave one.
    pub fn will_ask<T: Into<i128>>(mut self, limit: Limit<T>, flag: Option<T>) -> Self {
        self.upcoming.insert(limit.flag, flag.map(T::into));
        self
    }

    /// Asks until the answer is within `limit`.
    pub fn ask<T>(&mut self, question: &str, limit: Limit<T>) -> Result<T>
    where
        T: Copy + Into<i128> + TryFrom<i128>,
    {
        let given = self.upcoming.remove(limit.flag).flatten();
        if let Some(value) = given.and_then(|value| T::try_from(value).ok()) {
            if self.format == Format::Text {
                writeln!(self, "{question} {}", value.into())?;
            }
            return Ok(value);
        }
        for _ in 0..MOST_TRIES {
            if let Some(value) = self.ask_once(question, limit)? {
                return Ok(value);
            }
        }
        Err(give_up("ten bad answers in a row", limit.flag))
    }

    fn ask_once<T>(&mut self, question: &str, limit: Limit<T>) -> Result<Option<T>>
    where
        T: Copy + Into<i128> + TryFrom<i128>,
    {
        let prompt = format!("{question} ");
        let source = self.source();
        if source == Source::TypedAside {
            self.flush()?;
            show_on_terminal(&prompt);
        } else {
            write!(self, "{prompt}")?;
            self.flush()?;
        }

        let answer = match self.next_answer() {
            Ok(answer) => answer,
            Err(cause) => {
                match source {
                    Source::TypedAside => show_on_terminal("\n"),
                    Source::Typed | Source::Unseen => writeln!(self)?,
                }
                return Err(give_up(&cause.to_string(), limit.flag));
            }
        };
        let parsed = limit.parse(&answer);
        let shown = match parsed {
            Ok(value) => value.into().to_string(),
            Err(_) => printable(&answer),
        };
        match source {
            Source::Typed => {}
            Source::TypedAside => writeln!(self, "{prompt}{shown}")?,
            Source::Unseen => writeln!(self, "{shown}")?,
        }
        self.flush()?;
        if let Err(advice) = &parsed {
            self.words.clear();
            note(&format!(
                "'{shown}' is no good for {}: {advice}",
                limit.flag
            ));
        }
        Ok(parsed.ok())
    }

    /// The next word. A line with more words than there are questions left is
    /// returned whole, so that `1 000` is refused and not read as 1.
    fn next_answer(&mut self) -> io::Result<String> {
        if self.words.is_empty() {
            let words = self.input.next_words()?;
            let later = self.upcoming.values().filter(|flag| flag.is_none()).count();
            if words.len() > 1 + later {
                return Ok(words.join(" "));
            }
            self.words = words.into();
        }
        Ok(self.words.pop_front().unwrap_or_default())
    }

    fn source(&self) -> Source {
        let on_screen = match self.format {
            Format::Text => io::stdout().is_terminal(),
            Format::Csv | Format::Json => io::stderr().is_terminal(),
        };
        if !self.words.is_empty() || !io::stdin().is_terminal() {
            Source::Unseen
        } else if on_screen {
            Source::Typed
        } else {
            Source::TypedAside
        }
    }
}

impl Write for Dialog<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.format == Format::Text {
            return self.out.write(bytes);
        }
        // Trouble with stderr must not cost the user the data on stdout.
        let _ = io::stderr().write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn give_up(cause: &str, flag: &str) -> anyhow::Error {
    BadInput(format!("{cause}; give the answer with {flag} instead")).into()
}

/// Shows `text` to the person at the keyboard, even if stderr is redirected too.
fn show_on_terminal(text: &str) {
    let device = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
    let mut screen: Box<dyn Write> = match OpenOptions::new().write(true).open(device) {
        Ok(terminal) if !io::stderr().is_terminal() => Box::new(terminal),
        _ => Box::new(io::stderr()),
    };
    let _ = screen.write_all(text.as_bytes());
}

/// A bad answer may be long, or hold characters that are invisible or that
/// steer a terminal.
fn printable(answer: &str) -> String {
    const MOST_CHARS: usize = 24;
    let escaped = answer.escape_debug().to_string();
    match escaped.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}...", &escaped[..end]),
        None => escaped,
    }
}
