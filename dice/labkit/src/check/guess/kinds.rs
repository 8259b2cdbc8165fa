//! Sorts the lines that have numbers into kinds. The commonest kind is the data.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::line;
use super::table::{self, Shape};
use crate::check::printed::has_number;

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
    let mut sorter = Sorter::new();
    let mut next_start = 0;
    (1..)
        .zip(text.split('\n'))
        .filter_map(move |(number, text)| {
            let start = next_start;
            next_start += text.len() + 1;
            if !has_number(text) {
                sorter.pass_over(text);
                return None;
            }
            let (kind, values) = sorter.sort(text);
            Some(Line {
                number,
                start,
                text,
                kind,
                values,
            })
        })
}

/// What the kind of a line depends on, among the lines before it.
struct Sorter {
    /// For each shape, whether the first row to have it stood under a header.
    is_table: HashMap<Shape, bool>,
    /// The shape of the latest line of words, until a line with a number follows it.
    header: Option<Shape>,
    /// The kind of the latest line, if it ends in a list that may go on.
    open_list: Option<Kind>,
    /// The kind of a line that has no words before its last number.
    wordless: Kind,
}

impl Sorter {
    fn new() -> Self {
        Self {
            is_table: HashMap::new(),
            header: None,
            open_list: None,
            wordless: Kind::by_words(""),
        }
    }

    /// Takes a line that has no number. If it has words, it may be a header.
    fn pass_over(&mut self, text: &str) {
        if text.contains(char::is_alphabetic) {
            self.header = table::shape(text);
            self.open_list = None;
        }
    }

    /// Gives the kind of a line that has a number, and how many values it holds.
    fn sort(&mut self, text: &str) -> (Kind, usize) {
        if let Some(shape) = self.shape_in_a_table(text) {
            let first = text.chars().find(|c| c.is_alphanumeric());
            let is_labelled = first.is_some_and(char::is_alphabetic);
            return (Kind::Row { shape, is_labelled }, 1);
        }

        let mut kind = Kind::by_words(text);
        // A list with a label may be wrapped onto lines without one.
        if let Some(list) = self.open_list
            && kind == self.wordless
        {
            kind = list;
        }
        let values = line::values(text).count();
        self.open_list = (values > 1).then_some(kind);
        (kind, values)
    }

    /// The shape of a line, if lines of that shape are the rows of a table.
    fn shape_in_a_table(&mut self, text: &str) -> Option<Shape> {
        let header = self.header.take();
        let shape = table::shape(text)?;
        let is_table = *self.is_table.entry(shape).or_insert_with(|| {
            let last = table::last_cell(text);
            let ends_in_prose = has_number(last) && last.contains(char::is_alphabetic);
            header == Some(shape) && !ends_in_prose
        });
        is_table.then_some(shape)
    }
}

/// The kind that holds the most values, and how many. Of two such, the later wins.
pub fn commonest<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<(Kind, usize)> {
    let mut counts: HashMap<Kind, u32> = HashMap::new();
    let mut best = None;
    for Line { kind, values, .. } in lines {
        let count = counts.entry(kind).or_default();
        *count += values as u32;
        let count = *count as usize;
        if best.is_none_or(|(_, most)| count >= most) {
            best = Some((kind, count));
        }
    }
    best
}
