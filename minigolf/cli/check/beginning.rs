//! Tells a game that has lost its beginning from one that counts too many strokes.
//! In both, a player's first hole or total is higher than the putts that can be seen.

use labkit::check::printed::{letters, numbers_in, whole};
use labkit::check::{Excuse, phrases};

use super::card::Explanation;
use super::replay::Replay;

/// So many right holes after the first show that a program can count strokes.
const ENOUGH_HOLES: usize = 3;

/// The excuse that the game may have begun before the text does, if anything suggests it.
/// `first_putt` is the number of a line.
pub fn excuse(text: &str, first_putt: usize, replay: &Replay) -> Option<Excuse> {
    if is_shown(text, first_putt) {
        return None;
    }
    let starts_on_a_later_hole = first_hole_named(text).is_some_and(|hole| hole > 1);
    let has_long_first_hole = replay.explained_by(Explanation::UnseenMisses).count() > 0;
    let starts_within_a_hole = has_long_first_hole && replay.right_later_holes >= ENOUGH_HOLES;
    let may_be_cut =
        starts_on_a_later_hole || starts_within_a_hole || totals_count_unseen_holes(replay);
    may_be_cut.then(|| Excuse::missing_beginning(first_putt))
}

/// Whether the program's two questions come before the first putt, or a line such as
/// `Hole 1, round 1` does.
fn is_shown(text: &str, first_putt: usize) -> bool {
    let mut opening = text.lines().take(first_putt - 1);
    let words: String = opening.clone().map(letters).collect();
    let has_questions = words.contains("players") && words.contains("holes");
    has_questions || opening.any(starts_the_first_hole)
}

fn starts_the_first_hole(line: &str) -> bool {
    let has_only_ones = numbers_in(line).all(|printed| printed.number == "1");
    has_only_ones && first_hole_named(line).is_some()
}

/// The 7 of the first `Hole 7` in a text.
fn first_hole_named(text: &str) -> Option<i64> {
    whole(phrases::find(text, &["hole#"]).next()?.first).ok()
}

/// Whether the totals are too high in just the way that a cut would make them.
fn totals_count_unseen_holes(replay: &Replay) -> bool {
    let cards = || replay.cards.values();
    // A cut after the first hole takes strokes from everyone. But one stroke too many
    // for everyone is far more likely to be a total that starts at 1.
    let all_lost_holes =
        cards().all(|card| card.unseen_strokes > 0) && cards().any(|card| card.unseen_strokes > 1);

    // A cut within the first hole takes that hole from just those who had finished it.
    let holes = replay.holes();
    let some_lost_one_hole = cards().any(|card| card.unseen_strokes > 0)
        && cards().all(|card| (card.unseen_strokes > 0) == (card.holes < holes));

    all_lost_holes || some_lost_one_hole
}
