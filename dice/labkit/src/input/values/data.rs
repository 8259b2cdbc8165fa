//! Finds the lines that are the data: the commonest kind.

use std::collections::HashMap;

use super::line::{self, has_number};
use super::table::{self, Shape};
use crate::input::BadInput;
use crate::output::text::quote;

/// Lines of one kind are alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// The rows under a table's header. One that starts with a word where the
    /// others do not, such as `Total`, is another kind.
    Row { shape: Shape, is_labelled: bool },
    /// Lines with these words before their last number.
    Words(String),
}

/// A line that has a number in it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    pub text: &'a str,
    /// The index of its kind.
    kind: usize,
}

/// The lines that hold the values.
#[derive(Debug)]
pub struct Data<'a> {
    pub lines: Vec<Line<'a>>,
    pub has_header: bool,
    /// The skipped line just above them, if it has a number.
    pub above: Option<Line<'a>>,
}

pub fn find(text: &str) -> Result<Data<'_>, BadInput> {
    let (mut lines, kinds) = sort_into_kinds(text);
    let Some((kind, (index, values))) = kinds
        .into_iter()
        .max_by_key(|&(_, (index, values))| (values, index))
    else {
        let advice = "there are no numbers in it; have your program print one value on each line";
        return Err(BadInput(advice.to_owned()));
    };
    let is_data = |line: &Line| line.kind == index;
    if kind == Kind::Words(String::new()) {
        set_captions_apart(&mut lines, index);
    }
    let mut first = lines.iter().position(is_data).unwrap_or(0);
    let last = lines.iter().rposition(is_data).unwrap_or(0);

    // One or two values among as many other lines are likelier a summary than the data.
    let outnumbered = values <= 2 && lines.len() - (last + 1 - first) >= values;
    let among = if outnumbered {
        &lines[..]
    } else {
        &lines[first..=last]
    };
    if let Some(other) = among.iter().find(|line| !is_data(line)) {
        return Err(two_kinds(lines[first], *other));
    }

    let line_above =
        |at: usize| Some(lines[at.checked_sub(1)?]).filter(|it| it.number + 1 == lines[at].number);
    if line_above(first).is_some_and(|above| follows_a_question(above.text, &kind)) {
        first -= 1;
    }
    let above = line_above(first);
    lines.truncate(last + 1);
    lines.drain(..first);
    Ok(Data {
        lines,
        has_header: matches!(kind, Kind::Row { .. }),
        above,
    })
}

/// The lines that have numbers, and each kind's index and count of values.
fn sort_into_kinds(text: &str) -> (Vec<Line<'_>>, HashMap<Kind, (usize, usize)>) {
    let (mut lines, mut kinds) = (Vec::new(), HashMap::new());
    // For each shape, whether the first row to have it stood under a header.
    let mut is_table: HashMap<Shape, bool> = HashMap::new();
    let (mut header, mut open_list) = (None, None);
    for (number, text) in (1..).zip(text.lines()) {
        let shape = table::shape(text);
        if !has_number(text) {
            if text.contains(char::is_alphabetic) {
                (header, open_list) = (shape, None);
            }
            continue;
        }
        let cell = table::last_cell(text);
        let under_header =
            header.take() == shape && !(has_number(cell) && cell.contains(char::is_alphabetic));
        let (kind, values) = match shape {
            Some(shape) if *is_table.entry(shape).or_insert(under_header) => {
                let start = text.chars().find(|c| c.is_alphanumeric());
                let is_labelled = start.is_some_and(char::is_alphabetic);
                (Kind::Row { shape, is_labelled }, 1)
            }
            _ => {
                // A list with a label may be wrapped onto lines without one.
                let (words, values) = (line::words(text), line::values(text).len());
                let words = open_list
                    .take()
                    .filter(|_| words.is_empty())
                    .unwrap_or(words);
                open_list = (values > 1).then(|| words.clone());
                (Kind::Words(words), values)
            }
        };
        let next_index = kinds.len();
        let (index, count) = kinds.entry(kind).or_insert((next_index, 0));
        *count += values;
        lines.push(Line {
            number,
            text,
            kind: *index,
        });
    }
    (lines, kinds)
}

/// `600 rolls` has no words before its number, and so is like a bare `4`. Above or
/// below mostly bare numbers of this `kind`, it is taken for another kind.
fn set_captions_apart(lines: &mut [Line], kind: usize) {
    let mut alike: Vec<&mut Line> = lines.iter_mut().filter(|line| line.kind == kind).collect();
    let is_bare = |line: &&mut Line| {
        let after_last = line.text.rsplit(|c: char| c.is_ascii_digit()).next();
        let is_captioned = after_last.is_some_and(|text| text.contains(char::is_alphabetic));
        !is_captioned || line::values(line.text).len() > 1
    };
    if 2 * alike.iter().filter(|line| is_bare(line)).count() <= alike.len() {
        return;
    }
    let first = alike.iter().position(is_bare).unwrap_or(0);
    let last = alike.iter().rposition(is_bare).unwrap_or(0);
    alike.drain(first..=last);
    alike.into_iter().for_each(|line| line.kind = usize::MAX);
}

/// A piped answer is not echoed, so the first value may share its line with the
/// question: `How many hops? Position: 1`.
fn follows_a_question(line: &str, kind: &Kind) -> bool {
    let ends = line.match_indices([':', '?']).take(10);
    let mut rests = ends.map(|(end, _)| line::words(&line[end + 1..]));
    rests.any(|words| !words.is_empty() && Kind::Words(words) == *kind)
}

fn two_kinds(data: Line, other: Line) -> BadInput {
    let mut lines = [data, other];
    lines.sort_by_key(|line| line.number);
    let [one, two] = lines.map(|line| quote(line.number, line.text));
    BadInput(format!(
        "there are two kinds of line with numbers, so the values are unclear:\n{one}\n{two}\n\
         Print only the values, or put all else above or below them."
    ))
}
