//! Asks for numbers, so that the output reads like the same dialog whether the
//! answers were typed, piped or given as flags.

use std::collections::VecDeque;
use std::io::{self, StdinLock, Write};

use anyhow::Result;

use super::BadInput;
use super::answers::Answers;
use super::limits::Limit;
use super::transcript::Transcript;
use crate::output::Format;
use crate::output::text::printable;

const MOST_TRIES: usize = 10;
const MOST_CHARS_QUOTED: usize = 24;

/// A conversation with the user.
pub struct Dialog<'a> {
    transcript: Transcript<'a>,
    format: Format,
    /// How many answers are still to be read.
    unanswered: usize,
    answers: Answers<StdinLock<'static>>,
    /// What is left of the last line read.
    words: VecDeque<String>,
}

impl<'a> Dialog<'a> {
    /// A dialog on `out`, or on stderr if `out` is to carry CSV or JSON. For each
    /// question to come, `given` says whether a flag has answered it.
    pub fn new(out: &'a mut dyn Write, format: Format, given: &[bool]) -> Self {
        let unanswered = given.iter().filter(|&&given| !given).count();
        Self {
            transcript: Transcript::new(out, format, unanswered > 0),
            format,
            unanswered,
            answers: Answers::new(io::stdin().lock()),
            words: VecDeque::new(),
        }
    }

    /// Says a line that needs no answer.
    pub fn say(&mut self, line: &str) -> io::Result<()> {
        self.transcript.say(&format!("{line}\n"))
    }

    /// Asks until the answer is within `limit`, unless a flag has `given` it.
    pub fn ask<T>(&mut self, question: &str, limit: Limit<T>, given: Option<T>) -> Result<T>
    where
        T: Copy + Into<i128> + TryFrom<i128>,
    {
        if let Some(value) = given {
            if self.format == Format::Text {
                self.say(&format!("{question} {}", value.into()))?;
            }
            return Ok(value);
        }
        for _ in 0..MOST_TRIES {
            let (answer, was_typed_here) = self.next_answer(question, limit.flag)?;
            match limit.parse(&answer) {
                Ok(value) => {
                    self.accept(value.into(), was_typed_here)?;
                    return Ok(value);
                }
                Err(advice) => self.refuse(&answer, was_typed_here, &advice)?,
            }
        }
        Err(self.give_up("ten bad answers in a row", limit.flag))
    }

    /// The next answer, and whether the terminal has shown it after this question.
    fn next_answer(&mut self, question: &str, flag: &str) -> Result<(String, bool)> {
        let prompt = format!("{question} ");
        self.transcript.say(&prompt)?;
        let was_typed_here = self.words.is_empty() && self.transcript.is_typed();
        loop {
            if let Some(word) = self.words.pop_front() {
                return Ok((word, was_typed_here));
            }
            match self.answers.next_line() {
                Ok(line) if line.is_empty() => self.transcript.show_typist(&prompt),
                Ok(line) => self.words = split(&line, self.unanswered),
                Err(cause) => {
                    self.say("")?;
                    return Err(self.give_up(&cause.to_string(), flag));
                }
            }
        }
    }

    fn accept(&mut self, value: i128, was_typed_here: bool) -> io::Result<()> {
        self.transcript.answer(&value.to_string(), was_typed_here)?;
        self.unanswered -= 1;
        if self.unanswered == 0 {
            self.transcript.finish()?;
        }
        Ok(())
    }

    fn refuse(&mut self, answer: &str, was_typed_here: bool, advice: &str) -> io::Result<()> {
        let shown = printable(answer, MOST_CHARS_QUOTED);
        self.transcript.answer(&shown, was_typed_here)?;
        self.words.clear();
        let problem = if answer.contains('\x1b') {
            "Arrow keys and the like do not work here".to_owned()
        } else {
            format!("'{shown}' will not do")
        };
        self.transcript.advise(&format!("{problem}: {advice}."));
        Ok(())
    }

    fn give_up(&mut self, cause: &str, flag: &str) -> anyhow::Error {
        match self.transcript.finish() {
            Ok(()) => BadInput(format!("{cause}; give the answer with {flag} instead")).into(),
            Err(error) => error.into(),
        }
    }
}

/// The answers on a line, such as `4 18` or `4, 18`. A line with more than are
/// `wanted`, or one like `1 000`, stays whole, so that it is refused and not misread.
fn split(line: &str, wanted: usize) -> VecDeque<String> {
    // As in Java, a no-break space does not split: it groups thousands.
    let spaced = line.replace(", ", " ").replace(",\t", " ");
    let words: VecDeque<String> = spaced.split_ascii_whitespace().map(String::from).collect();
    let is_thousands = |word: &String| word.len() == 3 && word.starts_with('0');
    if words.is_empty() || words.len() > wanted || words.iter().skip(1).any(is_thousands) {
        return [line.to_owned()].into();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn two_answers_may_share_a_line() {
        for line in ["4 18", "4, 18", "4 ,  18", "4\t18"] {
            assert_eq!(split(line, 2), ["4", "18"], "{line}");
        }
    }

    #[test]
    fn what_may_be_one_number_stays_whole() {
        for line in ["4,18", "1 000", "1, 000", "12 050", "1\u{a0}000", "1 2 3"] {
            assert_eq!(split(line, 2), [line]);
        }
    }
}
