//! Only a plain reading may accuse a program. This says why a reading is not one.

use super::data::Data;
use super::{Wanted, line, table};
use crate::check::Doubt;
use crate::input::printed::{has_number, letters, numbers_in};
use crate::output::text::printable;

/// The first thing that is not plain about the lines of `data`.
pub fn check(data: &Data, is_table: bool, wanted: Wanted) -> Result<(), Doubt> {
    let is_frog = wanted.is_positions();
    let names = match wanted {
        Wanted::Rolls => ["value", "roll", "rolled", "face", "result", "count"],
        Wanted::Strokes => ["value", "strokes", "stroke", "putts", "shots", "score"],
        Wanted::Positions { .. } => ["value", "position", "pos", "pad", "lilypad", "location"],
    };
    if last_heading(data, is_table, is_frog).is_some_and(|it| !names.contains(&&*letters(it))) {
        let why = "the table's header does not name its last column as the values";
        return Err((data.first_line, why.into()));
    }
    let is_list = !is_table && is_one_list(data);
    let has_real_header = data.delimiter.is_some_and(|delimiter| delimiter != ' ');
    let first_wording = line::wording(data.first(), is_frog);
    let mut labels = Labels {
        first: line::labels(data.first()),
        // A frog's count that starts over has begun another walk.
        may_start_over: !is_frog,
        ..Labels::default()
    };

    for (number, text) in data.lines() {
        let doubt = |why: &str| Err((number, why.into()));
        if !has_number(text) {
            return doubt("this line among them was left unread");
        } else if is_list {
            continue;
        } else if !is_table && line::values(text).count() > 1 {
            return doubt("the numbers on this line may not all be values");
        }
        let mut next = line::labels(text);
        if has_real_header {
            next.truncate(1);
        } else if line::wording(text, is_frog) != first_wording || next.len() != labels.first.len()
        {
            return doubt("this line is not worded like the first");
        }
        if let Some(misfit) = labels.first_misfit(next) {
            let unread = printable(numbers_in(text).nth(misfit).map_or("", |it| it.number), 24);
            return doubt(&format!("the {unread} on this line was left unread"));
        }
    }
    Ok(())
}

/// The heading of the last column, if `data` stands under a header of three or more.
fn last_heading<'a>(data: &Data<'a>, is_table: bool, is_frog: bool) -> Option<&'a str> {
    let has_text = |text: &str| text.contains(char::is_alphanumeric);
    let mut above = data.before.lines().rev().filter(|it| has_text(it));
    let row = data.first().trim_start();
    if data.delimiter.is_some() && is_table {
        let shape = table::shape(row).filter(|&(_, cells)| cells >= 3)?;
        let header = above.find(|it| !has_number(it) && table::shape(it) == Some(shape));
        return header.map(table::last_cell);
    }
    // Spaces separate these cells, and a heading may have several words.
    let header = above.next().filter(|it| !has_number(it))?;
    let is_row = row.starts_with(|c: char| c.is_ascii_digit())
        && !row.contains(':')
        && row.split_whitespace().all(has_text)
        && (3..=header.split_whitespace().count()).contains(&row.split_whitespace().count())
        && (is_table || is_frog && table::first_column_labels(data.rows().map(|(_, row)| row)));
    header.split_whitespace().last().filter(|_| is_row)
}

/// On one line, or wrapped at five or more to a line.
fn is_one_list(data: &Data) -> bool {
    let lines = data.lines().map(|(_, text)| text);
    let mut wraps = lines.clone().zip(lines.skip(1));
    wraps.all(|(line, next)| {
        line::values(line).count() >= 5
            && line::values(next).count() == numbers_in(next).count()
            && line::words(next).is_empty()
    })
}

/// The numbers that stand before the value, from line to line.
#[derive(Default)]
struct Labels {
    first: Vec<Option<i64>>,
    last: Option<Vec<Option<i64>>>,
    may_start_over: bool,
    has_started_over: bool,
}

impl Labels {
    /// The place of the first of `next` that does not stay, go up by one or start over.
    fn first_misfit(&mut self, next: Vec<Option<i64>>) -> Option<usize> {
        let last = self.last.replace(next.clone())?;
        // In `Rolled 2 on toss 7`, the 2 is the value, yet a coin's 1s and 2s also stay,
        // go up by one or start over. Real labels that start over, such as a player
        // and a hole, are never all the same on two lines running. So a repeat
        // and a new start cannot both occur.
        if next == last {
            self.may_start_over = false;
            return self.has_started_over.then_some(0);
        }
        (0..next.len().min(last.len())).find(|&at| {
            let follows =
                next[at] == last[at] || next[at] == last[at].map(|it| it.saturating_add(1));
            let starts_over =
                !follows && self.may_start_over && self.first.get(at) == Some(&next[at]);
            self.has_started_over |= starts_over;
            next[at].is_none() || !(follows || starts_over)
        })
    }
}
