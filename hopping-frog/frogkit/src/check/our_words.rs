//! Reads `After hop 1: pad -1` and the five figures, or our own CSV. Every other line
//! is narration.

use labkit::check::printed::{
    Pair, Printed, has_number, letters, numbers_in, pairs_in, starts_with, whole,
    without_thousands_commas,
};
use labkit::check::{Kind, Numbering, Reading, Value};

use super::figures::Figure;
use super::label::Label;

/// The lines that are read.
pub const KINDS: [Kind; 6] = [
    &["afterhop#pad#"],
    Label::Steps.kind(),
    Label::Position.kind(),
    Label::FarthestRight.kind(),
    Label::FarthestLeft.kind(),
    Label::HomeVisits.kind(),
];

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
    cut_into_walks(pairs_in(&text).filter_map(hop_in_words))
}

/// Whether any line is like `After hop 7: pad -1`.
pub fn has_a_hop(text: &str) -> bool {
    pairs_in(text).any(|pair| hop_in_words(pair).is_some())
}

/// The line of the first hop, if its count is above 1, as in `After hop 301: pad 73`.
pub fn late_first_hop(text: &str) -> Option<usize> {
    let text = without_thousands_commas(text);
    let first = pairs_in(&text).find_map(hop_in_words)?;
    (whole(first.count).ok()? > 1).then_some(first.line)
}

fn hop_in_csv(line: usize, row: &str) -> Option<PrintedHop<'_>> {
    let count = row.split(',').nth(1)?;
    let pad = row.split(',').nth(4)?;
    Some(PrintedHop { line, count, pad })
}

fn hop_in_words(pair: Pair) -> Option<PrintedHop> {
    let count = pair.first;
    let pad = pair.second?;
    let is_hop = letters(pad.before) == "pad" && letters(count.before).ends_with("afterhop");
    is_hop.then_some(PrintedHop {
        line: pair.line,
        count: count.number,
        pad: pad.number,
    })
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

/// The figures that start the lines of `text`. Several may share a line.
pub fn figures(text: &str) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        for (index, printed) in numbers_in(text).enumerate() {
            let Some(label) = Label::with_letters(&letters(printed.before)) else {
                break;
            };
            if is_about_something_else(printed) {
                break;
            }
            let number = printed.number;
            figures.push(Figure {
                label,
                value: Value { line, number },
                is_alone: index == 0 && !has_number(printed.after),
                has_words_after: starts_with_a_word(printed.after),
                has_a_bar: has_a_bar(printed),
            });
        }
    }
    figures
}

/// Whether a number that follows a label is not that label's figure.
fn is_about_something_else(printed: Printed) -> bool {
    // In `Position 2: 5 visits`, the 2 only says which pad the line is about.
    let is_key = has_number(printed.after) && !printed.before.contains([':', '=']);
    // In `Steps: 4 left, 6 right`, the 4 is only some of the steps.
    let has_direction = starts_with(printed.after, "left") || starts_with(printed.after, "right");
    is_key || has_direction
}

/// Whether `text` is like ` pads left of home` or ` (to the left)`.
fn starts_with_a_word(text: &str) -> bool {
    text.trim_start_matches([' ', '('])
        .starts_with(char::is_alphabetic)
}

/// Whether a bar follows the number, as in `Position -3: ******` or `Position -3 | ###`.
/// Stars on both sides, as in `** Position: -3 **`, are only decoration.
fn has_a_bar(printed: Printed) -> bool {
    const BAR: [char; 3] = ['*', '#', '█'];
    // After a colon, the bar may be made of anything, or be empty.
    if printed.after.trim_start().starts_with(':') {
        return true;
    }
    let has_only_marks = !printed.after.contains(char::is_alphanumeric);
    has_only_marks && printed.after.contains(BAR) && !printed.before.contains(BAR)
}
