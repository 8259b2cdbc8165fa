//! A line of the output that is in the README's words.

use std::fmt;
use std::rc::Rc;

use super::quoting::quote;
use super::words::Further;

/// So many of the lines that were counted are always shown.
const FIRST_FEW: usize = 3;

/// In a message, it stands on a line of its own.
#[derive(Clone)]
pub struct Line {
    /// The numbers that stand where the README's line has numbers.
    pub numbers: Vec<i64>,
    /// The line of the output, from 1, and then how far into that line the words start.
    pub place: (usize, usize),
    pub further: Further,
    /// The whole line of the output.
    pub(super) text: Rc<str>,
}

impl Line {
    /// Whether it has no further words, and so is no remark.
    pub fn is_plain(&self) -> bool {
        self.further.before + self.further.after == 0
    }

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

/// Some `lines` that were counted, for a message: the first few, the odd one out and the last.
pub fn excerpt(lines: &[Line]) -> String {
    let is_odd = |line: &Line| line.further != lines[0].further;
    let odd_one = lines.iter().position(is_odd);
    let mut text = String::new();
    let mut is_in_a_gap = false;
    for (index, line) in lines.iter().enumerate() {
        let is_shown = index < FIRST_FEW || Some(index) == odd_one || index == lines.len() - 1;
        if is_shown {
            text += &line.to_string();
        } else if !is_in_a_gap {
            text += "\n    ...";
        }
        is_in_a_gap = !is_shown;
    }
    text
}
