//! Finds the lines that were not read, though they are much like one of ours.
//!
//! `Player 2 just missed.` may be a putt or a remark. So it fails no step, but may explain one.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::printed::{Kind, Printed};
use super::quoting::quote;
use super::refusal::Unread;
use super::words::Words;

/// The likeness of a near line, which has all the words of ours in their order.
pub const NEAR: usize = 100;
const MOST_SHOWN: usize = 3;

const NOT_READ: &str = "What follows was not read. Unless it is only a remark, write it like ours, \
    with any colon. Your own words may stand before or after ours, but not between them.";

/// A line that was not read, with the one of ours that it is most like.
pub struct Alike {
    index: usize,
    ours: &'static str,
    pub likeness: usize,
}

/// One line for each wording: first those much like the `sought` kind, and then any near line.
pub fn lines(printed: &Printed, sought: Kind) -> Vec<Alike> {
    let samples = [sought, &crate::LINES.concat()].concat();
    let marks: Vec<_> = samples.iter().copied().map(Words::to_look_for).collect();
    let mut wordings = HashSet::new();
    let mut lines = Vec::new();
    for (index, (_, words)) in printed.lines.iter().enumerate() {
        let theirs = words.unread(&marks);
        if wordings.insert(theirs.clone()) {
            let scores = samples.iter().map(|&ours| (ours, likeness(&theirs, ours)));
            let high = scores.filter(|(ours, score)| {
                *score == NEAR || (*score > NEAR / 2 && sought.contains(ours))
            });
            if let Some((ours, likeness)) = high.min_by_key(|&(_, score)| Reverse(score)) {
                lines.push(Alike {
                    index,
                    ours,
                    likeness,
                });
            }
        }
    }
    lines.sort_by_key(|line| (!sought.contains(&line.ours), Reverse(line.likeness)));
    lines
}

/// From 0 to 100. A word of ours counts in full if it comes in its turn. It counts half if it
/// stands elsewhere, or has another ending, as `hole` has for `holed`. A number weighs half as
/// much as a word, since most lines have some.
fn likeness(theirs: &[String], sample: &str) -> usize {
    let ours = Words::of(sample).unread(&[]);
    let weight = |word: &String| if word == "#" { 1 } else { 2 };
    let mut rest = theirs;
    let mut score = 0;
    for wanted in &ours {
        let has_its_stem = |word: &String| word.chars().take(4).eq(wanted.chars().take(4));
        if let Some(index) = rest.iter().position(|word| word == wanted) {
            score += weight(wanted) * NEAR;
            rest = &rest[index + 1..];
        } else if theirs.iter().any(has_its_stem) {
            score += weight(wanted) * NEAR / 2;
        }
    }
    score / ours.iter().map(weight).sum::<usize>()
}

/// What a refusal says of these `lines`, if there are any.
pub fn tell_of(printed: &Printed, lines: &[Alike]) -> Option<Unread> {
    let label = |line: &Alike| format!("line {}", line.index + 1);
    let quoted = |line: &Alike| format!("{}: {}", label(line), quote(&printed.lines[line.index].0));
    let mut paragraph = NOT_READ.to_owned();
    for line in lines.iter().take(MOST_SHOWN) {
        let width = label(line).len();
        paragraph += &format!("\n    {}", quoted(line));
        paragraph += &format!("\n    {:>width$}: {}", "ours", line.ours);
    }
    let line = quoted(lines.first()?);
    Some(Unread { line, paragraph })
}
