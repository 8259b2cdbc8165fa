//! A line with further words beside ours may be a roll, a hop or a putt, or only a remark.
//!
//! Leaving it out can clear a student of a fault. It earns a pass only if the line is surely a
//! remark.

use std::collections::BTreeMap;

use super::phrases::{self, Phrase, Wordings};
use super::printed::{has_number, whole};

/// One kind of line that tells of a roll, a hop or a putt.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Its first number counts the lines, as in `Roll 1: 4`.
    Numbered(Wordings),
    /// It has no such count. The run is over at the last line that has the second wordings.
    Until(Wordings, Wordings),
}

/// So many wordings of a kind are tried, since each takes as long as a whole check.
const MOST_WORDINGS: usize = 6;

/// Counts some of a phrase's further words.
type Measure = fn(&Phrase) -> usize;

/// The readings that the starters' steps try, since what passes those is no fault here. Each
/// spares so many lines, as a question may stand before the first, and then keeps the plainest.
const READINGS: [(usize, Measure); 5] = [
    (0, |it| {
        usize::from(it.opening.trim_end().ends_with(char::is_alphabetic))
    }),
    (1, |it| it.before()),
    (0, |it| it.before()),
    (0, |it| it.after()),
    (0, |it| it.further()),
];

/// The phrases of a text, by what they may be.
#[derive(Default)]
pub struct Remarks<'a> {
    /// Those that have words before them, and that the run has no room for.
    pub sure: Vec<Phrase<'a>>,
    /// The rest of each kind.
    others: Vec<Vec<Phrase<'a>>>,
}

impl<'a> Remarks<'a> {
    pub fn find(text: &'a str, kinds: &[Kind]) -> Self {
        let mut remarks = Self::default();
        for &kind in kinds {
            let (Kind::Numbered(wordings) | Kind::Until(wordings, _)) = kind;
            let mut phrases: Vec<Phrase> = phrases::find(text, wordings).collect();
            let fewest = phrases.iter().map(Phrase::before).min();
            let is_plain = |it: &Phrase| Some(it.before()) == fewest;
            if let Kind::Until(_, closing) = kind {
                let end = phrases::find(text, closing)
                    .last()
                    .map_or(text.len(), |it| it.start);
                remarks
                    .sure
                    .extend(phrases.extract_if(.., |it| it.start > end && !is_plain(it)));
            } else {
                remarks.sure.extend(out_of_turn(&mut phrases, is_plain));
            }
            remarks.others.push(phrases);
        }
        remarks
    }

    /// Sets of further phrases that may be remarks: those of each reading, those of each
    /// wording, and all whose wording stands only once. That of the `blamed` line is always tried.
    pub fn possible(&self, blamed: Option<usize>) -> Vec<Vec<&Phrase<'a>>> {
        let mut sets = Vec::new();
        for (spared, measure) in READINGS {
            let mut remarks = Vec::new();
            for phrases in &self.others {
                let fewest = phrases.iter().map(measure).min();
                let others = phrases.iter().skip(spared);
                remarks.extend(others.filter(|it| Some(measure(it)) != fewest));
            }
            sets.push(remarks);
        }
        let mut said_once = Vec::new();
        for phrases in &self.others {
            let mut by_wording: BTreeMap<String, Vec<&Phrase>> = BTreeMap::new();
            for phrase in phrases.iter().filter(|it| it.further() > 0) {
                by_wording
                    .entry(phrase.further_letters())
                    .or_default()
                    .push(phrase);
            }
            said_once.extend(by_wording.values().filter(|it| it.len() == 1).flatten());
            let mut alike: Vec<_> = by_wording.into_values().collect();
            alike.retain(|alike| alike.len() < phrases.len());
            alike.sort_by_cached_key(|alike| alike.iter().all(|it| Some(it.line) != blamed));
            sets.extend(alike.into_iter().take(MOST_WORDINGS));
        }
        sets.push(said_once);
        sets.retain(|remarks| !remarks.is_empty());
        sets
    }
}

/// Takes out the `phrases` that the plain ones leave no room for, as `Roll 5: 4` and `Roll 6: 1`
/// leave none for `Sum after roll 5: 17`.
fn out_of_turn<'a>(
    phrases: &mut Vec<Phrase<'a>>,
    is_plain: impl Fn(&Phrase) -> bool,
) -> Vec<Phrase<'a>> {
    let count = |it: &Phrase| whole(it.first).ok();
    // Whatever stands before roll 1, it is no remark if a plain roll 2 comes next.
    if let [first, second, ..] = &phrases[..]
        && [count(first), count(second)] == [Some(1), Some(2)]
        && is_plain(second)
    {
        phrases.remove(0);
    }
    let mut to_come: Vec<_> = phrases
        .iter()
        .rev()
        .filter(|it| is_plain(it))
        .map(count)
        .collect();
    let mut last = None;
    let is_out_of_turn = |it: &mut Phrase| {
        let next = to_come.last().copied().flatten();
        let follows_the_last = last < count(it);
        let leads_to_the_next = next.is_none() || count(it) < next;
        let starts_over = next.is_some() && next <= last;
        let has_room = if starts_over {
            follows_the_last || leads_to_the_next
        } else {
            follows_the_last && leads_to_the_next
        };
        if is_plain(it) {
            to_come.pop();
        } else if !has_room {
            return true;
        }
        last = count(it);
        false
    };
    phrases.extract_if(.., is_out_of_turn).collect()
}

/// The `text` with spaces in place of the `remarks`. The rest of a line stays only if it has a
/// number, which may be a figure.
pub fn without<'a>(text: &str, remarks: impl IntoIterator<Item = &'a Phrase<'a>>) -> String {
    let mut text = text.to_owned();
    for remark in remarks {
        let mut span = remark.start..remark.start + remark.text.len();
        if !has_number(remark.ending) && !has_number(remark.opening) {
            span = span.start - remark.opening.len()..span.end + remark.ending.trim_end().len();
        }
        text.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    text
}
