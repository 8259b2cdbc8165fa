//! What a main program printed, and the lines of it that are in the README's words.

use std::fmt;

use super::quoting::{quote, subject};
use super::words::{Mark, marks, numbers_if_like};

/// All that one run printed.
pub struct Printed {
    answers: Vec<i64>,
    lines: Vec<String>,
    /// The marks of each of those lines.
    marks: Vec<Vec<Mark>>,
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
            lines: text.lines().map(str::to_owned).collect(),
            marks: text.lines().map(marks).collect(),
        }
    }

    /// The lines that are like any of these from the README, in order. There may be none.
    /// Where two fit the same words, the earlier one counts.
    pub fn any_like(&self, samples: &[&str]) -> Vec<Line> {
        let samples: Vec<Vec<Mark>> = samples.iter().map(|sample| marks(sample)).collect();
        let mut found = Vec::new();
        for (index, line) in self.marks.iter().enumerate() {
            for start in 0..line.len() {
                let fit = |sample: &Vec<Mark>| numbers_if_like(sample, &line[start..]);
                if let Some(numbers) = samples.iter().find_map(fit) {
                    found.push(Line {
                        numbers,
                        place: (index + 1, start),
                        follows_a_word: matches!(line[..start], [.., Mark::Letter(_)]),
                        text: self.lines[index].chars().take(200).collect(),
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
        subject(&self.answers)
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
        write!(f, "\n    line {}: {}", self.place.0, quote(&self.text))
    }
}
