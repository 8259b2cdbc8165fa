//! Only a plain reading may accuse a program. This says why a reading is not one.

use super::data::Data;
use super::line::{self, has_number};
use crate::input::printed::numbers_in;
use crate::output::text::printable;

/// A reason why the numbers that were read may not be the values.
#[derive(Clone, Debug)]
pub struct Doubt {
    /// The line that shows it.
    pub line: usize,
    /// The reason, as the end of a sentence.
    pub why: String,
}

impl Doubt {
    /// A doubt that this `line` shows.
    pub fn new(line: usize, why: &str) -> Self {
        let why = why.to_owned();
        Self { line, why }
    }
}

/// The first thing that is not plain about the lines of `data`. Within a walk, no
/// label `may_start_over`.
pub fn check(data: &Data, is_table: bool, may_start_over: bool) -> Result<(), Doubt> {
    let is_list = !is_table && is_one_list(data);
    let has_real_header = data.delimiter.is_some_and(|delimiter| delimiter != ' ');
    let first_text = data.text.lines().next().unwrap_or("");
    let first_wording = line::wording(first_text);
    let mut labels = Labels {
        first: line::labels(first_text),
        may_start_over,
        ..Labels::default()
    };

    for (number, text) in data.lines() {
        let doubt = |why: &str| Err(Doubt::new(number, why));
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
        } else if line::wording(text) != first_wording || next.len() != labels.first.len() {
            return doubt("this line is not worded like the first");
        }
        if let Some(misfit) = labels.first_misfit(next) {
            let unread = printable(numbers_in(text).nth(misfit).map_or("", |it| it.number), 24);
            return doubt(&format!("the {unread} on this line was left unread"));
        }
    }
    Ok(())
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
        // A coin's 1s and 2s would pass for labels. Real ones that start over also
        // tell each line from the one before.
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
