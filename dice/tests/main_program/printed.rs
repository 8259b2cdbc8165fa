//! What a main program printed, and the lines of it that are in the README's words.

use std::panic;
use std::rc::Rc;

use super::line::Line;
use super::reading::Reading;
use super::words::Words;

/// One of the README's lines, in each wording that is read. A lab lists all of its own as `LINES`.
pub type Kind = &'static [&'static str];

/// All that one run printed.
pub struct Printed {
    /// What was typed into it.
    pub answers: Vec<i64>,
    /// Which lines count, for now.
    pub(super) reading: Reading,
    pub(super) lines: Vec<(Rc<str>, Words)>,
}

impl Printed {
    pub fn new(answers: &[i64], text: &str) -> Self {
        let lines = text.lines().map(|line| (Rc::from(line), Words::of(line)));
        Self {
            answers: answers.to_vec(),
            reading: Reading::Everything,
            lines: lines.collect(),
        }
    }

    /// The lines of this `kind`, in order, if any. Of two wordings that fit, the earlier counts.
    pub fn any_like(&self, kind: Kind) -> Vec<Line> {
        self.reading.without_remarks(self.even_remarks_like(kind))
    }

    /// The same lines, together with those that this reading takes for remarks.
    pub fn even_remarks_like(&self, kind: Kind) -> Vec<Line> {
        let samples: Vec<_> = kind.iter().copied().map(Words::to_look_for).collect();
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

    /// Whether it has not one of the README's lines.
    pub(super) fn has_none_of_ours(&self) -> bool {
        crate::LINES
            .iter()
            .all(|kind| self.any_like(kind).is_empty())
    }

    /// The lines of `any_like`, but the step fails if there is none.
    pub fn lines_like(&self, kind: Kind) -> Vec<Line> {
        let lines = self.any_like(kind);
        if lines.is_empty() {
            let message = format!("Your program printed no line like `{}`.", kind[0]);
            fail_about(kind, message + " Use the words of README.md.");
        }
        lines
    }
}

/// The rule of every lab's first step.
pub fn has_the_lines(printed: &Printed) {
    for kind in crate::LINES {
        printed.lines_like(kind);
    }
}

/// How a rule is broken.
#[derive(Clone)]
pub struct Fault {
    /// The kind of line that may have been missed. After an `assert!`, it is empty.
    pub about: Kind,
    pub message: String,
}

/// Fails a rule as `assert!` does, where the cause may be a line of this `kind` in other words.
/// Any lines much like it that were not read are shown under the `message`.
pub fn fail_about(kind: Kind, message: String) -> ! {
    panic::panic_any(Fault {
        about: kind,
        message,
    })
}
