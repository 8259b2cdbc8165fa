//! Reads `After hop 1: pad -1` and the five figures, or our own CSV. Every other line
//! is narration.

use labkit::check::phrases::{self, Phrase, Wordings};
use labkit::check::printed::{has_number, letters, starts_with, whole, without_thousands_commas};
use labkit::check::{Kind, Numbering, Reading};

use super::figures::Figure;
use super::label::Label;

const HOP: Wordings = &["afterhop#pad#"];

/// The lines that tell of a hop.
pub const KINDS: &[Kind] = &[Kind::Numbered(HOP)];

const CSV_HEADER: &str = "sides,step,coin,move,position\n";

/// A hop as it was printed. In `After hop 7: pad -1`, the count is 7 and the pad is -1.
struct PrintedHop<'a> {
    line: usize,
    count: &'a str,
    pad: &'a str,
}

/// Each walk's positions. It is `None` unless the hops count up from 0 or 1 without a gap.
pub fn walks(text: &str) -> Option<Vec<Reading>> {
    if let Some(rows) = text.strip_prefix(CSV_HEADER) {
        let rows = (2..).zip(rows.lines());
        return cut_into_walks(rows.filter_map(|(line, row)| hop_in_csv(line, row)));
    }
    let text = without_thousands_commas(text);
    cut_into_walks(phrases::find(&text, HOP).map(|hop| PrintedHop {
        line: hop.line,
        count: hop.first,
        pad: hop.second,
    }))
}

/// Whether any line is like `After hop 7: pad -1`.
pub fn has_a_hop(text: &str) -> bool {
    phrases::find(text, HOP).next().is_some()
}

/// The line of the first hop, if its count is above 1, as in `After hop 301: pad 73`.
pub fn late_first_hop(text: &str) -> Option<usize> {
    let text = without_thousands_commas(text);
    let hop = phrases::find(&text, HOP).next()?;
    (whole(hop.first).ok()? > 1).then_some(hop.line)
}

fn hop_in_csv(line: usize, row: &str) -> Option<PrintedHop<'_>> {
    let count = row.split(',').nth(1)?;
    let pad = row.split(',').nth(4)?;
    Some(PrintedHop { line, count, pad })
}

/// Begins a new walk wherever the count starts over.
fn cut_into_walks<'a>(hops: impl Iterator<Item = PrintedHop<'a>>) -> Option<Vec<Reading>> {
    let mut walks = Vec::new();
    let mut next_count = None;
    for hop in hops {
        let count = whole(hop.count).ok()?;
        if next_count != Some(count) {
            if count != 0 && count != 1 {
                return None;
            }
            walks.push(Reading::default());
        }
        let walk = walks.last_mut()?;
        walk.numbering = Numbering::Whole;
        walk.push(hop.line, hop.pad);
        // Hop 0 at home is the start. On another pad, it is the first hop of a loop from 0.
        if count == 0 {
            walk.skip_start();
        }
        next_count = Some(count + 1);
    }
    (!walks.is_empty()).then_some(walks)
}

/// The figures of a `text`, in order. Several may share a line.
pub fn figures(text: &str) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    for label in Label::ALL {
        let found = phrases::find(text, label.wordings()).filter(|it| !is_about_something_else(it));
        figures.extend(found.map(|phrase| Figure {
            label,
            phrase,
            is_read: phrase.before() == 0,
        }));
    }
    figures.sort_by_key(|figure| figure.phrase.start);
    for next in 1..figures.len() {
        let Figure {
            phrase, is_read, ..
        } = figures[next - 1];
        let gap = &text[phrase.start + phrase.text.len()..figures[next].phrase.start];
        figures[next].is_read |= is_read && !gap.contains(char::is_alphanumeric);
    }
    // `It reached position 9` is only a sentence.
    figures.retain(|figure| figure.is_read || has_a_colon(&figure.phrase));
    figures
}

/// The last line of a `text` that is like `Position: NaN`.
pub fn last_without_a_number(text: &str) -> Option<usize> {
    let lacks_its_number = |(label, value): (&str, &str)| {
        let wording = letters(label) + "#";
        let mut ours = Label::ALL.iter().flat_map(|label| label.wordings());
        let is_a_label = label.trim_end().ends_with(char::is_alphabetic)
            && ours.any(|ours| wording.ends_with(ours));
        let first = value.chars().find(|c| c.is_alphanumeric());
        is_a_label && !value.trim().is_empty() && !first.is_some_and(|c| c.is_ascii_digit())
    };
    let lines = (1..).zip(text.lines()).filter(|(_, text)| {
        let parts = text.split([':', '=']);
        parts.clone().zip(parts.skip(1)).any(lacks_its_number)
    });
    Some(lines.last()?.0)
}

pub fn has_a_colon(phrase: &Phrase) -> bool {
    phrase.text.contains([':', '='])
}

/// Whether a number that follows a label is not that label's figure.
fn is_about_something_else(phrase: &Phrase) -> bool {
    // In `Position 2: 5 visits`, the 2 only says which pad the line is about.
    let is_key = has_number(phrase.ending) && !has_a_colon(phrase);
    // In `Steps: 4 left, 6 right`, the 4 is only some of the steps.
    let has_direction = starts_with(phrase.ending, "left") || starts_with(phrase.ending, "right");
    is_key || has_direction
}

/// Whether it is a row of a histogram, as `Position -3: ******` and `Position -3 | ###` are.
/// Stars on both sides, as in `** Position: -3 **`, are only decoration.
pub fn has_a_bar(phrase: &Phrase) -> bool {
    const BAR: [char; 3] = ['*', '#', '█'];
    // After a colon, the bar may be made of anything, or be empty.
    if phrase.ending.trim_start().starts_with(':') {
        return true;
    }
    let has_only_marks = !phrase.ending.contains(char::is_alphanumeric);
    has_only_marks && phrase.ending.contains(BAR) && !phrase.opening.contains(BAR)
}
