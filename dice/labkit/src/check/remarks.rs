//! A line with further words beside ours may be a remark.
//!
//! `Steps: 10 hops` is a figure, and `Home visits: 9 would be a record` is not. The words alone
//! cannot tell us which, so output passes if it is whole and right without some such lines.

use std::collections::BTreeSet;

use super::phrases::{self, Kind, Phrase};
use super::{Checked, Outcome};

/// So many wordings may each be blamed for a fault, and left out, before we give up.
const MOST_WORDINGS: usize = 10;

/// For each roll, hop or hole that is kept, so many may be left out. One plain `Roll 1: 4` must
/// not stand for a run that goes on `Roll 2: 7 (higher)`.
const MOST_REMARKS_PER_VALUE: u64 = 3;

/// What `judge` makes of the `text`, or of that text without its remarks.
pub fn allow_for(text: &str, kinds: &[Kind], judge: impl Fn(&str) -> Checked) -> Checked {
    let as_printed = judge(text);
    if as_printed.result == Outcome::Passed {
        return as_printed;
    }
    let kinds = phrases::find(text, kinds);
    let judge_without = |remarks: &[&Phrase]| {
        let mut checked = judge(&without(text, remarks));
        if checked.result == Outcome::Passed {
            checked.not_checked.insert(0, in_words(remarks));
        }
        checked
    };

    let checked = follow_the_fault(as_printed, &kinds, judge_without);
    if checked.result == Outcome::Passed {
        return checked;
    }
    // An extra putt or hop puts the fault on a later line, so there is nothing to follow.
    for remarks in as_the_steps_read(&kinds) {
        let other = judge_without(&remarks);
        let left_out = checked.values.saturating_sub(other.values);
        if other.result == Outcome::Passed && left_out <= MOST_REMARKS_PER_VALUE * other.values {
            return other;
        }
    }
    checked
}

/// Leaves out the figure that is blamed, with all in its wording, for as long as that may be a
/// remark. If no pass comes of it, this gives the fault that rests on the plainest line.
fn follow_the_fault(
    mut plainest: Checked,
    kinds: &[Vec<Phrase>],
    judge_without: impl Fn(&[&Phrase]) -> Checked,
) -> Checked {
    let further_words = |line: Option<usize>| {
        let phrases = kinds.iter().flatten().filter(|it| Some(it.line) == line);
        phrases.map(Phrase::further_words).min().unwrap_or(0)
    };
    let mut kept: Vec<Vec<&Phrase>> = kinds.iter().map(|it| it.iter().collect()).collect();
    let mut remarks = Vec::new();
    let mut blamed = plainest.blamed_line();
    for _ in 0..MOST_WORDINGS {
        let more: Vec<_> = kept.iter_mut().flat_map(|it| take(blamed, it)).collect();
        if more.is_empty() {
            break;
        }
        remarks.extend(more);
        let checked = judge_without(&remarks);
        if checked.values < plainest.values {
            // That was no figure, but a roll, a hop or a hole.
            break;
        }
        if checked.result == Outcome::Passed {
            return checked;
        }
        blamed = checked.blamed_line();
        let is_plainer = further_words(blamed) < further_words(plainest.blamed_line());
        // Any other fault without a line may only be the lack of what we have left out.
        let is_the_students = blamed.is_some() || checked.is_statistical;
        let is_certain = checked.result == Outcome::Fault && !plainest.is_excused;
        if is_certain && is_plainer && is_the_students {
            plainest = checked;
        }
    }
    plainest
}

/// Takes out the `phrases` that are worded as this `line` is, if it has further words. The last
/// wording of a kind always stays.
fn take<'a>(line: Option<usize>, phrases: &mut Vec<&'a Phrase>) -> Vec<&'a Phrase> {
    let is_a_suspect = |it: &&Phrase| Some(it.line) == line && it.further_words() > 0;
    let Some(suspect) = phrases.iter().copied().find(is_a_suspect) else {
        return Vec::new();
    };
    if phrases.iter().all(|it| it.wording == suspect.wording) {
        return Vec::new();
    }
    let alike = phrases.extract_if(.., |it| it.wording == suspect.wording);
    alike.collect()
}

/// The remarks by each reading that the starters' steps try, since what passes those must pass
/// here. A reading counts certain further words. Of each kind, it keeps the lines with the fewest.
fn as_the_steps_read(kinds: &[Vec<Phrase>]) -> Vec<Vec<&Phrase>> {
    let remarks = |count: fn(&Phrase) -> usize, spared: usize| {
        let mut remarks = Vec::new();
        for phrases in kinds {
            let fewest = phrases.iter().map(count).min();
            let others = phrases.iter().skip(spared);
            remarks.extend(others.filter(|it| Some(count(it)) != fewest));
        }
        remarks
    };
    let mut readings = vec![
        remarks(|it| usize::from(it.follows_a_word), 0),
        // A question may stand before the first line.
        remarks(|it| it.before, 1),
        remarks(|it| it.before, 0),
        remarks(Phrase::further_words, 0),
        remarks(|it| it.after, 0),
    ];
    readings.retain(|remarks| !remarks.is_empty());
    readings.dedup_by(|one, other| {
        one.iter()
            .map(|it| &it.span)
            .eq(other.iter().map(|it| &it.span))
    });
    readings
}

/// Names the lines of some `remarks`, so that a pass does not seem to cover them.
fn in_words(remarks: &[&Phrase]) -> String {
    let lines: BTreeSet<usize> = remarks.iter().map(|it| it.line).collect();
    let first = lines.first().expect("something was left out");
    match lines.len() - 1 {
        0 => format!("line {first} (taken for a remark)"),
        more => format!("line {first} and {more} more (taken for remarks)"),
    }
}

/// The `text` with spaces in place of the `remarks`. The rest of each line stays, since it may
/// hold another figure.
fn without(text: &str, remarks: &[&Phrase]) -> String {
    let mut text = text.to_owned();
    for Phrase { span, .. } in remarks {
        text.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    text
}
