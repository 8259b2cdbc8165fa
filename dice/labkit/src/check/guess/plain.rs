//! Only a plain reading may accuse a program. This says why a reading is not one.

use super::data::Data;
use super::labels::Labels;
use super::{Wanted, line, table};
use crate::check::Doubt;
use crate::check::printed::{has_number, letters, numbers_in};
use crate::output::text::printable;

const FEWEST_VALUES: usize = 3;
const FEWEST_ON_ONE_LINE: usize = 10;

/// Finds the first thing that is not plain about the lines of `data`.
pub fn check(data: &Data, is_table: bool, wanted: Wanted) -> Result<(), Doubt> {
    check_header(data, is_table, wanted)?;

    let is_frog = wanted.is_positions();
    let is_list = !is_table && is_one_list(data);
    let has_real_header = data.delimiter.is_some_and(|delimiter| delimiter != ' ');
    let first_wording = line::wording(data.first(), is_frog);
    let first_labels = line::labels(data.first());
    let labels_on_a_line = first_labels.len();
    // A frog's count that starts over has begun another walk.
    let may_start_over = !is_frog;
    let mut labels = Labels::new(first_labels, may_start_over);

    for (number, text) in data.lines() {
        let doubt = |why: &str| Err(Doubt::new(number, why));
        if !has_number(text) {
            return doubt("this line among them was left unread");
        }
        if is_list {
            continue;
        }
        if !is_table && line::values(text).count() > 1 {
            return doubt("the numbers on this line may not all be values");
        }

        let mut next = line::labels(text);
        if has_real_header {
            // The header explains the other columns, so only the first must label its row.
            next.truncate(1);
        } else {
            let has_same_words = line::wording(text, is_frog) == first_wording;
            if !has_same_words || next.len() != labels_on_a_line {
                return doubt("this line is not worded like the first");
            }
        }
        if let Some(place) = labels.first_misfit(next) {
            let misfit = numbers_in(text).nth(place);
            let unread = printable(misfit.map_or("", |misfit| misfit.number), 24);
            return doubt(&format!("the {unread} on this line was left unread"));
        }
    }
    Ok(())
}

/// A few numbers may be anything, such as `Due 4 5 2026` or `Problems 3, 1, 2`.
pub fn check_length(data: &Data, values: usize) -> Result<(), Doubt> {
    let is_one_line = data.rows().nth(1).is_none();
    let why = if values < FEWEST_VALUES {
        "there are only one or two of them"
    } else if is_one_line && values < FEWEST_ON_ONE_LINE {
        "a list of fewer than ten numbers may be a date or a note"
    } else {
        return Ok(());
    };
    Err(Doubt::new(data.first_line, why))
}

/// In a table of three or more columns, the last heading must name the values.
fn check_header(data: &Data, is_table: bool, wanted: Wanted) -> Result<(), Doubt> {
    let heading = if is_table && data.delimiter.is_some() {
        last_heading_of_a_known_header(data)
    } else {
        last_heading_of_the_line_above(data, is_table, wanted)
    };
    let Some(heading) = heading else {
        return Ok(());
    };
    let names = match wanted {
        Wanted::Rolls => ["value", "roll", "rolled", "face", "result", "count"],
        Wanted::Strokes => ["value", "strokes", "stroke", "putts", "shots", "score"],
        Wanted::Positions { .. } => ["value", "position", "pos", "pad", "lilypad", "location"],
    };
    if names.contains(&letters(heading).as_str()) {
        return Ok(());
    }
    let why = "the table's header does not name its last column as the values";
    Err(Doubt::new(data.first_line, why))
}

/// For rows that were found under a header of their own shape, such as `step,move,pad`.
fn last_heading_of_a_known_header<'a>(data: &Data<'a>) -> Option<&'a str> {
    let shape = table::shape(data.first().trim_start())?;
    if shape.cells < 3 {
        return None;
    }
    let is_header = |line: &&str| !has_number(line) && table::shape(line) == Some(shape);
    lines_above(data).find(is_header).map(table::last_cell)
}

/// For rows whose cells are separated by spaces. A heading may then have several words,
/// as in `Step Coin Lily pad`, so the header may have more words than a row has cells.
fn last_heading_of_the_line_above<'a>(
    data: &Data<'a>,
    is_table: bool,
    wanted: Wanted,
) -> Option<&'a str> {
    let header = lines_above(data).next().filter(|line| !has_number(line))?;
    let row = data.first().trim_start();

    let starts_with_a_number = row.starts_with(|c: char| c.is_ascii_digit());
    let has_only_cells = !row.contains(':') && row.split_whitespace().all(has_text);
    let cells = row.split_whitespace().count();
    let fits_the_header = (3..=header.split_whitespace().count()).contains(&cells);
    if !(starts_with_a_number && has_only_cells && fits_the_header) {
        return None;
    }

    let rows = data.rows().map(|(_, row)| row);
    let has_columns = is_table || (wanted.is_positions() && table::first_column_labels(rows));
    header.split_whitespace().last().filter(|_| has_columns)
}

/// The lines above `data`, from the nearest, without blank lines and rules such as `-----`.
fn lines_above<'a>(data: &Data<'a>) -> impl Iterator<Item = &'a str> {
    data.before.lines().rev().filter(|line| has_text(line))
}

fn has_text(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Whether `data` is a list on one line, or is wrapped at five or more to a line.
fn is_one_list(data: &Data) -> bool {
    let lines = data.lines().map(|(_, text)| text);
    let mut wraps = lines.clone().zip(lines.skip(1));
    wraps.all(|(line, next)| {
        let is_full = line::values(line).count() >= 5;
        let next_has_only_values = line::values(next).count() == numbers_in(next).count();
        is_full && next_has_only_values && line::words(next).is_empty()
    })
}
