//! Reads the lines like `1 came up 98 times`, with or without rolls beside them.

use std::collections::HashMap;

use labkit::check::phrases::{self, Phrase, Wordings};
use labkit::check::printed::{is_shortened, whole, without_thousands_marks};
use labkit::check::rolls::COUNTS;
use labkit::check::{Reading, Report, Tally};
use labkit::experiment::faces::Faces;

use crate::our_words::{Uncertain, uncertain};

const COUNT: Wordings = &[
    "#cameup#time",
    "#wasrolled#time",
    "#cameup#",
    "#wasrolled#",
    "#cameup",
    "#wasrolled",
];

const ONE_COUNT: &str = "Give each face just one count, which is for that face alone.";

/// A line or two may only remark on the commonest face, or on the sixes.
const FEWEST_IN_A_TALLY: usize = 3;

/// The tally of a text that has no rolls in our words. A face that is left out never came up.
pub fn tally(faces: Faces, report: &mut Report) -> Result<Tally, Uncertain> {
    let text = without_thousands_marks(report.text);
    let by_face = phrases::counts(&text, COUNT);
    let fewest = by_face.values().flatten().map(Phrase::further).min();
    let mut tally = Tally::default();
    for (&face, counts) in &by_face {
        let count = Phrase::plainest(counts);
        let has_its_unit = count.wording.ends_with("time");
        if !has_its_unit || !whole(count.second).is_ok_and(|it| COUNTS.contains(&it)) {
            return uncertain("Give each count as a whole number, as in `98 times`.");
        }
        // In `1-2 came up 98 times`, the count is not that of the 2 alone.
        let ends_a_range = ["-", " to "].iter().any(|it| count.opening.ends_with(it));
        let as_plain = counts.iter().filter(|it| it.further() == count.further());
        if ends_a_range || as_plain.count() > 1 {
            return uncertain(ONE_COUNT);
        }
        let mut later = counts.iter().filter(|it| it.start > count.start);
        if let Some(other) = later.find(|it| it.second != count.second) {
            report.unclear(other.line);
            return uncertain(ONE_COUNT);
        }
        if Some(count.further()) > fewest && !(1..=faces.sides).contains(&face) {
            report.unclear(count.line);
            continue;
        }
        tally.faces.push(face);
        tally.counts.push(count.line, count.second);
    }

    if tally.faces.len() as i64 >= faces.sides {
        Ok(tally)
    } else if tally.faces.len() < FEWEST_IN_A_TALLY {
        Err(Uncertain { advice: None })
    } else if text.lines().any(is_shortened) {
        uncertain("Print the count of every face.")
    } else {
        Ok(tally)
    }
}

/// Compares any counts with the `rolls`. If they are the tally of other rolls, this gives how many.
pub fn compare(rolls: &Reading, report: &mut Report) -> Option<u64> {
    let text = without_thousands_marks(report.text);
    let mut by_face = phrases::counts(&text, COUNT);
    // `The d20 came up 17` is no count.
    for counts in by_face.values_mut() {
        counts.retain(|it| it.before() == 0 || !it.wording.ends_with('#'));
    }
    let is_final = |count: &Phrase| count.line >= rolls.lines.end;
    let with_a_final = by_face.values().filter(|it| it.iter().any(is_final));
    let ends_with_a_tally = with_a_final.count() >= FEWEST_IN_A_TALLY;
    // Without such a tally, a face's last count stands for a final one.
    by_face.retain(|_, counts| {
        let last = counts.last().map(|it| it.start);
        counts.retain(|it| is_final(it) || (Some(it.start) == last && !ends_with_a_tally));
        !counts.is_empty()
    });

    let mut right = HashMap::new();
    for roll in &rolls.values {
        *right.entry(roll.number).or_insert(0) += 1;
    }
    let mut total = 0_i64;
    let mut are_all_given = true;
    for (face, counts) in &by_face {
        let right = right.remove(face).unwrap_or(0);
        total = total.saturating_add(whole(Phrase::plainest(counts).second).unwrap_or(0));
        are_all_given &= counts.iter().any(|it| it.claim(right).is_right);
        report.weigh(counts.iter().map(|it| it.claim(right)));
    }
    if by_face.len() < FEWEST_IN_A_TALLY {
        return None;
    }
    if are_all_given && right.is_empty() {
        report.say("The tally follows from the rolls.");
        return None;
    }
    report.not_read("the tally, which is not that of these rolls");
    Some(total as u64)
}
