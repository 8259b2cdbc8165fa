//! What a main program printed, and the lines of it that are in the README's words.

use std::fmt;

use super::words::{Mark, marks, numbers_if_like, without_colours};

/// All that one run printed.
pub struct Printed {
    answers: Vec<i64>,
    lines: Vec<String>,
}

/// A line in the README's words. In a message, it stands on a line of its own.
#[derive(Clone)]
pub struct Line {
    /// The numbers that stand where the README's line has numbers.
    pub numbers: Vec<i64>,
    /// The line of the output, from 1, and then how far into that line the words start.
    place: (usize, usize),
    follows_a_word: bool,
    text: String,
}

impl Printed {
    pub(super) fn new(answers: &[i64], text: &str) -> Self {
        Self {
            answers: answers.to_vec(),
            lines: without_colours(text).lines().map(str::to_owned).collect(),
        }
    }

    /// The lines that are like any of these from the README, in order. There may be none.
    /// Where two samples fit the same words, the earlier sample counts.
    pub fn any_like(&self, samples: &[&str]) -> Vec<Line> {
        let samples: Vec<Vec<Mark>> = samples.iter().map(|sample| marks(sample)).collect();
        let mut found = Vec::new();
        for (index, text) in self.lines.iter().enumerate() {
            let line = marks(text);
            for start in 0..line.len() {
                let fit = |sample: &Vec<Mark>| numbers_if_like(sample, &line[start..]);
                if let Some(numbers) = samples.iter().find_map(fit) {
                    found.push(Line {
                        numbers,
                        place: (index + 1, start),
                        follows_a_word: matches!(line[..start], [.., Mark::Letter(_)]),
                        text: quote(text),
                    });
                }
            }
        }
        // With no prompt to explain it, `Total after roll 2: 9` is the student's own line.
        if self.answers.is_empty() && found.iter().any(|line| !line.follows_a_word) {
            found.retain(|line| !line.follows_a_word);
        }
        found
    }

    /// The same lines, but the step fails if there is none.
    #[track_caller]
    pub fn lines_like(&self, samples: &[&str]) -> Vec<Line> {
        let lines = self.any_like(samples);
        assert!(
            !lines.is_empty(),
            "{} printed no line like `{}`. Use the words of README.md.",
            self.subject(),
            samples[0]
        );
        lines
    }

    /// The start of a sentence about this run.
    pub fn subject(&self) -> String {
        if self.answers.is_empty() {
            return "Your program".to_owned();
        }
        let answers: Vec<String> = self.answers.iter().map(i64::to_string).collect();
        format!("We typed {}. Your program", answers.join(", then "))
    }

    /// The end of a message about a run that ended badly.
    pub(super) fn last_lines(&self) -> String {
        let mut last = Vec::new();
        for line in self.lines.iter().rev() {
            let is_noise = line.trim().is_empty() || line.contains("RUST_BACKTRACE");
            if !is_noise && last.len() < 2 {
                last.insert(0, quote(&without_thread(line)));
            }
        }
        if last.is_empty() {
            return String::new();
        }
        format!(" It ended with:\n    {}", last.join("\n    "))
    }
}

impl Line {
    /// Whether this line was printed later than the other.
    pub fn is_after(&self, other: &Self) -> bool {
        self.place > other.place
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n    line {}: {}", self.place.0, self.text)
    }
}

/// Rust starts a crash with `thread 'main' (5558)`, whose number differs in every run.
fn without_thread(line: &str) -> String {
    if !line.starts_with("thread 'main'") {
        return line.to_owned();
    }
    let rest = line.trim_start_matches("thread 'main'");
    let rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
    format!("main {rest}")
}

/// The start of a line, with nothing in it that could steer a terminal.
fn quote(text: &str) -> String {
    let start: String = text.trim().chars().take(120).collect();
    start.replace(char::is_control, " ")
}
