//! What a main program printed, and the lines of it that are in the README's words.

use std::cell::RefCell;
use std::rc::Rc;

use super::line::Line;
use super::reading::Reading;
use super::words::Words;

/// All that one run printed.
pub struct Printed {
    /// What was typed into it.
    pub answers: Vec<i64>,
    /// Which lines count, for now.
    pub(super) reading: Reading,
    pub(super) lines: Vec<(Rc<str>, Words)>,
    /// The README's lines that have been looked for, with the latest first.
    pub(super) sought: RefCell<Vec<String>>,
}

impl Printed {
    pub fn new(answers: &[i64], text: &str) -> Self {
        let lines = text.lines().map(|line| (Rc::from(line), Words::of(line)));
        Self {
            answers: answers.to_vec(),
            reading: Reading::Everything,
            lines: lines.collect(),
            sought: RefCell::default(),
        }
    }

    /// The lines that are like any of these from the README, in order. There may be none.
    /// Where two fit the same words, the earlier one counts.
    pub fn any_like(&self, samples: &[&str]) -> Vec<Line> {
        self.reading
            .without_remarks(self.even_remarks_like(samples))
    }

    /// The same lines, together with those that this reading takes for remarks.
    pub fn even_remarks_like(&self, samples: &[&str]) -> Vec<Line> {
        let mut sought = self.sought.borrow_mut();
        sought.retain(|earlier| !samples.contains(&earlier.as_str()));
        sought.splice(..0, samples.iter().map(|sample| sample.to_string()));

        let samples: Vec<_> = samples.iter().copied().map(Words::to_look_for).collect();
        let mut lines = Vec::new();
        for (index, (text, words)) in self.lines.iter().enumerate() {
            for found in words.find(&samples) {
                lines.push(Line {
                    numbers: found.numbers,
                    place: (index + 1, found.start),
                    further: found.further,
                    text: Rc::clone(text),
                });
            }
        }
        lines
    }

    /// The lines of `any_like`, but the step fails if there is none.
    pub fn lines_like(&self, samples: &[&str]) -> Vec<Line> {
        let lines = self.any_like(samples);
        assert!(
            !lines.is_empty(),
            "Your program printed no line like `{}`. Use the words of README.md.",
            samples[0]
        );
        lines
    }
}
