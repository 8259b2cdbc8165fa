//! Sorts the lines that have numbers into kinds. The commonest kind is the data.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::line;
use super::table::{self, Shape};
use crate::input::printed::has_number;

/// Lines of one kind are alike. Words are kept as a hash, since a file may have
/// millions of kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The rows under a table's header. One that starts with a word where the
    /// others do not, such as `Total`, is another kind.
    Row { shape: Shape, is_labelled: bool },
    /// Lines with the same words before their last number.
    Words(u64),
}

impl Kind {
    /// The kind of a line that is no table's row.
    pub fn by_words(line: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        line::words(line).hash(&mut hasher);
        Self::Words(hasher.finish())
    }
}

/// A line that has a number in it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The byte of the file that it starts at.
    pub start: usize,
    pub text: &'a str,
    pub kind: Kind,
    /// How many values it holds, if it is data.
    pub values: usize,
}

/// The lines that have numbers, each with its kind.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // For each shape, whether the first row to have it stood under a header.
    let mut is_table: HashMap<Shape, bool> = HashMap::new();
    let (wordless, mut header, mut open_list, mut end) = (Kind::by_words(""), None, None, 0);
    (1..)
        .zip(text.split('\n'))
        .filter_map(move |(number, text)| {
            let (start, shape) = (end, table::shape(text));
            end += text.len() + 1;
            if !has_number(text) {
                if text.contains(char::is_alphabetic) {
                    (header, open_list) = (shape, None);
                }
                return None;
            }
            let is_prose = |cell: &str| has_number(cell) && cell.contains(char::is_alphabetic);
            let header = header.take();
            let under_header = || header == shape && !is_prose(table::last_cell(text));
            let (kind, values) = match shape {
                Some(shape) if *is_table.entry(shape).or_insert_with(under_header) => {
                    let first = text.chars().find(|c| c.is_alphanumeric());
                    let is_labelled = first.is_some_and(char::is_alphabetic);
                    (Kind::Row { shape, is_labelled }, 1)
                }
                _ => {
                    // A list with a label may be wrapped onto lines without one.
                    let (kind, values) = (Kind::by_words(text), line::values(text).count());
                    let kind = open_list.filter(|_| kind == wordless).unwrap_or(kind);
                    open_list = (values > 1).then_some(kind);
                    (kind, values)
                }
            };
            Some(Line {
                number,
                start,
                text,
                kind,
                values,
            })
        })
}

/// The kind that holds the most values, and how many. Of two such, the later wins.
pub fn commonest<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<(Kind, usize)> {
    let (mut counts, mut best) = (HashMap::<Kind, u32>::new(), None);
    for Line { kind, values, .. } in lines {
        let count = counts.entry(kind).or_default();
        *count += values as u32;
        if best.is_none_or(|(_, most)| *count as usize >= most) {
            best = Some((kind, *count as usize));
        }
    }
    best
}
