//! Finds the stretches of a text that hold its values.

use anyhow::{Result, bail};

use super::kinds::{self, Kind, Line};
use super::stretch::Stretch;
use super::{Wanted, line, our_formats};
use crate::check::printed::{has_number, is_shortened, numbers_in};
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

    /// The part of `text` that this `stretch` covers.
    fn of(text: &'a str, stretch: Stretch) -> Self {
        let first = stretch.first;
        let end = stretch.last.start + stretch.last.text.len();
        let mut data = Self {
            first_line: first.number,
            text: &text[first.start..end],
            before: &text[..first.start],
            delimiter: match first.kind {
                Kind::Row { shape, .. } => Some(shape.delimiter),
                Kind::Words(_) => None,
            },
        };
        let above = data.above();
        if let Some(rest) = data_after_a_question(above, first.kind) {
            let end_of_above = first.start - 1;
            data.first_line -= 1;
            data.text = &text[end_of_above - rest.len()..end];
            data.before = &text[..end_of_above - above.len()];
        }
        data
    }
}

/// The end of a `line`, if only that end is data of this `kind`. A piped answer is not
/// echoed, so the first value may share its line with a question, as in
/// `How many hops? Position: 1`.
fn data_after_a_question(line: &str, kind: Kind) -> Option<&str> {
    let is_data = |text: &str| !line::words(text).is_empty() && Kind::by_words(text) == kind;
    if is_data(line) {
        return None;
    }
    // A program asks only a few questions. The limit keeps a huge line quick to read.
    let question_ends = line.match_indices([':', '?']).take(10);
    question_ends
        .map(|(end, _)| &line[end + 1..])
        .find(|rest| is_data(rest))
}

/// The data of `text`: one stretch, or one for each walk.
pub fn find<'a>(text: &'a str, wanted: Wanted) -> Result<Vec<Data<'a>>> {
    our_formats::check(1, text.lines().next().unwrap_or(""), wanted)?;
    let kind = kind_of_the_data(text, wanted)?;
    let found = stretches(text, kind, wanted)?;

    let mut lines = found.iter().flat_map(Data::lines);
    if let Some((number, line)) = lines.find(|(_, line)| is_shortened(line)) {
        let line = quote(number, line);
        bail!("the list is shortened, so some values are missing:\n{line}");
    }
    Ok(found)
}

/// The lines that could be data. They have a number, and are not in a frog's summary.
fn candidates<'a>(text: &'a str, wanted: Wanted) -> impl Iterator<Item = Line<'a>> {
    kinds::lines(text).filter(move |line| !wanted.is_summary(line.number))
}

/// The kind of line that holds the most values. One or two values must stand nearly alone.
fn kind_of_the_data(text: &str, wanted: Wanted) -> Result<Kind> {
    let lines = || candidates(text, wanted);
    let Some((kind, values)) = kinds::commonest(lines()) else {
        bail!("there are no numbers in it that could be the values.");
    };
    if values <= 2 {
        let numbers: usize = lines().map(|line| numbers_in(line.text).count()).sum();
        let other_lines = lines().filter(|line| line.kind != kind).count();
        if numbers > 2 * values || other_lines >= values {
            let first_two = quotes(lines().take(2));
            bail!("it is unclear which of these numbers are the values:{first_two}");
        }
    }
    Ok(kind)
}

/// Gathers the lines of this `kind`. No other line with a number may come between them,
/// unless it comes between two walks.
fn stretches<'a>(text: &'a str, kind: Kind, wanted: Wanted) -> Result<Vec<Data<'a>>> {
    let skips_captions = is_mostly_bare(text, kind, wanted);
    let mut found = Vec::new();
    let mut finish = |stretch: Option<Stretch>| {
        found.extend(stretch.map(|stretch| Data::of(text, stretch)));
    };
    let mut open: Option<Stretch> = None;
    // The first line of another kind since the latest line of data.
    let mut stray = None;

    for line in kinds::lines(text) {
        if wanted.is_summary(line.number) {
            finish(open.take());
            continue;
        }
        if line.kind != kind {
            stray.get_or_insert(line);
            continue;
        }
        if skips_captions && is_caption(line) {
            continue;
        }
        if wanted.is_positions() {
            finish(open.take_if(|walk| walk.starts_over(line)));
        }
        let stray = stray.take();
        let Some(stretch) = &mut open else {
            open = Some(Stretch::starting_with(line));
            continue;
        };
        if let Some(stray) = stray {
            let both = quotes([stretch.first, stray].into_iter());
            bail!("there are two kinds of line with numbers, so the values are unclear:{both}");
        }
        stretch.last = line;
    }
    finish(open);
    Ok(found)
}

/// Whether most values of this `kind` have no words beside them. A line such as `600 rolls`
/// has no words before its number, and so is of the same kind as a bare `4`. Among bare
/// numbers, such a caption neither starts nor ends the data.
fn is_mostly_bare(text: &str, kind: Kind, wanted: Wanted) -> bool {
    if kind != Kind::by_words("") {
        return false;
    }
    let mut values = 0;
    let mut captions = 0;
    for line in candidates(text, wanted).filter(|line| line.kind == kind) {
        values += line.values;
        captions += usize::from(is_caption(line));
    }
    2 * captions < values
}

fn is_caption(line: Line) -> bool {
    line.values == 1 && line::ending(line.text).contains(char::is_alphabetic)
}

fn quotes<'a>(lines: impl Iterator<Item = Line<'a>>) -> String {
    let on_new_line = |line: Line| format!("\n{}", quote(line.number, line.text));
    lines.map(on_new_line).collect()
}
