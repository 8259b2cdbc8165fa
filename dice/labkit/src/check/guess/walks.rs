//! Tells a frog's walks from their summaries, and from each other.

use std::fmt;

use anyhow::{Error, Result, anyhow};

use super::data::{self, Data};
use super::{Wanted, line, read};
use crate::check::printed::{has_number, letters, numbers_in, whole, without_thousands_marks};
use crate::check::{Doubt, Excuse, Flag, Numbering, Reading};
use crate::output::numbers::count;

/// Reads the positions of a walk for each value of `sides`. The `labelled` lines, in
/// ascending order, are those that hold just one of the five labels and a number.
pub fn walks(text: &str, labelled: &[usize], sides: &[u32]) -> Result<Vec<Reading>> {
    let summary_lines = &summary_lines(text, labelled);
    let wanted = Wanted::Positions { summary_lines };
    let found = data::find(text, wanted)?;
    if found.len() != sides.len() {
        return Err(wrong_number_of_walks(found.len(), sides));
    }

    let mut walks = Vec::new();
    for (data, &sides) in found.iter().zip(sides) {
        let mut walk = read(data, wanted)?;
        if may_follow_a_hop(data, walk.values[0].number, sides) {
            let why = "this line may hold a position too";
            walk.doubt
                .get_or_insert(Doubt::new(data.first_line - 1, why));
        } else if walk.numbering == Numbering::Late {
            walk.excuse = Some(Excuse::missing_beginning(data.first_line));
        }
        walk.skip_start();
        walks.push(walk);
    }
    Ok(walks)
}

/// The error for a text that holds so many `walks`.
pub fn wrong_number_of_walks(walks: usize, sides: &[u32]) -> Error {
    let walks = count(walks as u64, "walk");
    let rule = "A walk ends at its summary, or where its count of hops starts over.";
    // The hopping frog counts as having one side, and takes no --sides.
    if sides == [1] {
        return anyhow!("it holds {walks}, and should hold one. {rule}");
    }
    let listed = count(sides.len() as u64, "value");
    Error::msg(WrongSides(format!(
        "it holds {walks}, but --sides lists {listed}. {rule}"
    )))
}

/// The cause of a text that would be read, if `--sides` listed a die for each of its walks.
#[derive(Debug)]
pub(in crate::check) struct WrongSides(String);

impl WrongSides {
    pub fn flag() -> Flag {
        Flag {
            name: "--sides".to_owned(),
            advice: "Give --sides a value for each, as in 1,2,6.".to_owned(),
        }
    }
}

impl fmt::Display for WrongSides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Whether the line just above the `data` may be a hop in other words. Either its count
/// comes just before the first line's, or its pad leads from home to the `first` position.
fn may_follow_a_hop(data: &Data, first: i64, sides: u32) -> bool {
    let Some(last_above) = numbers_in(data.above()).last() else {
        return false;
    };
    let Ok(pad) = whole(last_above.number) else {
        return false;
    };

    let counts_on = match count_of_hops(data.above()) {
        Some(above) => above > 0 && above.checked_add(1) == count_of_hops(data.first()),
        None => false,
    };

    let can_hop = |from: i64, to: i64| (1..=sides.into()).contains(&from.abs_diff(to));
    let follows_a_question = last_above.before.trim_end().ends_with('?');
    let first_is_out_of_reach = first != 0 && !can_hop(0, first);
    let leads_to_the_first = can_hop(0, pad) && can_hop(pad, first);

    counts_on || (leads_to_the_first && (follows_a_question || first_is_out_of_reach))
}

/// The first number on a line, if another follows it, like the 7 of `Step 7: pad -1`.
fn count_of_hops(line: &str) -> Option<i64> {
    *line::labels(line).first()?
}

/// What a line of the form `Position: 3` says. It need not be a whole number.
type Position = Result<i64, &'static str>;

/// A line that has a number.
struct NumberedLine {
    line: usize,
    is_labelled: bool,
    position: Option<Position>,
}

/// Those of the `labelled` lines that sum up a walk.
///
/// Each hop may be printed as `Position: 3` too. Such lines come one after another.
/// The summary's own `Position` then repeats the last of them.
fn summary_lines(text: &str, labelled: &[usize]) -> Vec<usize> {
    let mut summary = Vec::new();
    let mut last_hop = None;
    let mut follows_a_position = false;

    let mut lines = numbered_lines(text, labelled).peekable();
    while let Some(this) = lines.next() {
        let repeats_the_last_hop = this.position == last_hop;
        let is_among_hops = match lines.peek().filter(|next| next.position.is_some()) {
            // A summary may end in `Position`, with a gap before the next walk's hops.
            Some(next) => {
                let follows_the_summary = summary.last() == Some(&(this.line - 1));
                let has_gap_below = next.line > this.line + 1;
                !(repeats_the_last_hop && follows_the_summary && has_gap_below)
            }
            None => follows_a_position && !repeats_the_last_hop,
        };
        if this.position.is_some() && is_among_hops {
            last_hop = this.position;
        } else if this.is_labelled {
            summary.push(this.line);
        }
        follows_a_position = this.position.is_some();
    }
    summary
}

fn numbered_lines(text: &str, labelled: &[usize]) -> impl Iterator<Item = NumberedLine> {
    let lines = (1..).zip(text.lines()).filter(|(_, text)| has_number(text));
    lines.map(|(line, text)| {
        let is_labelled = labelled.binary_search(&line).is_ok();
        NumberedLine {
            line,
            is_labelled,
            position: if is_labelled { position(text) } else { None },
        }
    })
}

fn position(line: &str) -> Option<Position> {
    let line = without_thousands_marks(line);
    let printed = numbers_in(&line).next()?;
    (letters(printed.before) == "position").then(|| whole(printed.number))
}
