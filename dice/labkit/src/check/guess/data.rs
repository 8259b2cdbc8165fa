//! Finds the stretches of a text that hold its values.

use std::cell::LazyCell;

use anyhow::{Result, bail};

use super::Wanted;
use super::kinds::{self, Kind, Line};
use super::{line, our_formats};
use crate::input::printed::{has_number, is_shortened, numbers_in};
use crate::output::text::quote;

/// A stretch of text in which every line that has a number is data.
#[derive(Clone, Copy, Debug)]
pub struct Data<'a> {
    /// The number of its first line.
    pub first_line: usize,
    pub text: &'a str,
    /// The lines before it.
    pub before: &'a str,
    /// What separates its cells, if it stands under a header.
    pub delimiter: Option<char>,
}

impl<'a> Data<'a> {
    /// Its first line.
    pub fn first(&self) -> &'a str {
        self.text.lines().next().unwrap_or("")
    }

    /// The line just above it.
    pub fn above(&self) -> &'a str {
        self.before.lines().next_back().unwrap_or("")
    }

    /// Its lines, with their numbers. A spreadsheet's empty row is blank, and left out.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone + use<'a> {
        let is_filled = |c: char| !c.is_whitespace() && !",;".contains(c);
        let lines = (self.first_line..).zip(self.text.lines());
        lines.filter(move |(_, line)| line.contains(is_filled))
    }

    /// Those of its lines that have numbers.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone + use<'a> {
        self.lines().filter(|(_, text)| has_number(text))
    }

    /// From the `first` line of `text` to the `last`.
    fn between(text: &'a str, first: Line, last: Line) -> Self {
        let (mut first_line, mut start) = (first.number, first.start);
        let mut before = &text[..start];
        let above = before.lines().next_back().unwrap_or("");
        // A piped answer is not echoed, so the first value may share its line with
        // the question: `How many hops? Position: 1`.
        let ends = above.match_indices([':', '?']).take(10);
        let is_data =
            |text: &&str| !line::words(text).is_empty() && Kind::by_words(text) == first.kind;
        let rest = ends.map(|(end, _)| &above[end + 1..]).find(is_data);
        if let Some(rest) = rest.filter(|_| !is_data(&above)) {
            before = &text[..start - above.len() - 1];
            (first_line, start) = (first_line - 1, start - rest.len() - 1);
        }
        Self {
            first_line,
            text: &text[start..last.start + last.text.len()],
            before,
            delimiter: match first.kind {
                Kind::Row { shape, .. } => Some(shape.0),
                Kind::Words(_) => None,
            },
        }
    }
}

/// The data of `text`: one stretch, or one for each walk.
pub fn find<'a>(text: &'a str, wanted: Wanted) -> Result<Vec<Data<'a>>> {
    our_formats::check(1, text.lines().next().unwrap_or(""), wanted)?;
    let lines = || kinds::lines(text).filter(|line| !wanted.is_summary(line.number));
    let Some((kind, values)) = kinds::commonest(lines()) else {
        bail!("there are no numbers in it that could be the values.");
    };
    if values <= 2 {
        let numbers: usize = lines().map(|line| numbers_in(line.text).count()).sum();
        if numbers > 2 * values || lines().filter(|line| line.kind != kind).count() >= values {
            bail!(
                "it is unclear which of these numbers are the values:{}",
                quotes(lines().take(2))
            );
        }
    }

    // `600 rolls` has no words before its number, and so is like a bare `4`. Among
    // mostly bare numbers, such a caption neither starts nor ends the data.
    let is_caption =
        |line: &Line| line.values == 1 && line::ending(line.text).contains(char::is_alphabetic);
    let captions = || lines().filter(|line| line.kind == kind && is_caption(line));
    let skips_captions =
        LazyCell::new(|| kind == Kind::by_words("") && 2 * captions().count() < values);

    let (mut found, mut open, mut stray) = (Vec::new(), None::<Stretch>, None);
    for line in kinds::lines(text) {
        if wanted.is_summary(line.number) {
            found.extend(open.take().map(|it| Data::between(text, it.first, it.last)));
        } else if line.kind != kind {
            stray = stray.or(Some(line));
        } else if !(is_caption(&line) && *skips_captions) {
            let ended = open.take_if(|open| wanted.is_positions() && open.starts_over(line));
            found.extend(ended.map(|it| Data::between(text, it.first, it.last)));
            match (&mut open, stray.take()) {
                (None, _) => open = Some(Stretch::starting_with(line)),
                (Some(open), None) => open.last = line,
                (Some(open), Some(stray)) => bail!(
                    "there are two kinds of line with numbers, so the values are unclear:{}",
                    quotes([open.first, stray].into_iter())
                ),
            }
        }
    }
    found.extend(open.map(|it| Data::between(text, it.first, it.last)));
    let mut lines = found.iter().flat_map(Data::lines);
    if let Some((number, line)) = lines.find(|(_, line)| is_shortened(line)) {
        bail!(
            "the list is shortened, so some values are missing:\n{}",
            quote(number, line)
        );
    }
    Ok(found)
}

/// The lines of data so far.
struct Stretch<'a> {
    first: Line<'a>,
    last: Line<'a>,
    length: i64,
    /// Where each label started, if it has counted the lines from 0 or 1.
    counters: Vec<Option<i64>>,
}

impl<'a> Stretch<'a> {
    fn starting_with(line: Line<'a>) -> Self {
        let labels = line::labels(line.text).into_iter().take(3);
        Self {
            first: line,
            last: line,
            length: 1,
            counters: labels
                .map(|label| label.filter(|start| (0..=1).contains(start)))
                .collect(),
        }
    }

    /// Whether the count of hops goes back to its start on the `next` line.
    fn starts_over(&mut self, next: Line) -> bool {
        let mut starts_over = false;
        for (start, label) in self.counters.iter_mut().zip(line::labels(next.text)) {
            starts_over |= self.length >= 3 && start.is_some() && label == *start;
            *start = start.filter(|start| label == Some(start + self.length));
        }
        self.length += 1;
        starts_over
    }
}

fn quotes<'a>(lines: impl Iterator<Item = Line<'a>>) -> String {
    let on_new_line = |line: Line| format!("\n{}", quote(line.number, line.text));
    lines.map(on_new_line).collect()
}
