//! Reads `Player 2 missed`, `Player 2 holed in 3` and `Player 2: total 5`.

use labkit::check::printed::{Pair, Printed, SPACING, letters, pairs_in, starts_with, whole};

use super::holes::Holes;

/// The lines that are read.
pub const KINDS: &[labkit::check::Kind] = &[
    &["player#missed", "player#misses"],
    &["player#holedin#"],
    &["player#total#place#", "player#total#"],
];

/// Something that a line says of a player.
#[derive(Clone, Copy)]
pub struct Event {
    pub line: usize,
    pub player: i64,
    pub kind: Kind,
}

impl Event {
    pub fn is_total(&self) -> bool {
        matches!(self.kind, Kind::Total(_))
    }
}

/// What a player did, or has taken in all.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Missed,
    HoledIn(i64),
    Total(i64),
}

/// The events of a game, if they are certainly every putt of its `holes`. The error says
/// what keeps them from that.
pub fn read(text: &str, holes: &Holes) -> Result<Vec<Event>, String> {
    let name_the_player = "print each hole with its player, as `Player 2 holed in 3`";
    if holes.with_a_number == 0 {
        return Err(name_the_player.to_owned());
    }
    let events = all_that_is_said(text, holes.last_line()).map_err(|line| {
        format!(
            "line {line} says something else of a player than `missed`, `holed in 3` or `total 5`"
        )
    })?;

    let holed = events
        .iter()
        .filter(|event| matches!(event.kind, Kind::HoledIn(_)));
    let has_misses = events.iter().any(|event| event.kind == Kind::Missed);
    let has_only_aces = holes.strokes.values.iter().all(|hole| hole.number == 1);
    if holed.count() != holes.with_a_number {
        Err(name_the_player.to_owned())
    } else if !has_misses && has_only_aces {
        Err("that takes a game in which some putt misses".to_owned())
    } else if !has_misses {
        Err("print `Player 2 missed` for every miss".to_owned())
    } else if ends_with_a_recap(text, holes) {
        let line = holes.last_line();
        Err(format!("line {line} may only repeat an earlier hole"))
    } else {
        Ok(events)
    }
}

/// All that the text says of its players. Up to the line of the `last_hole`, anything in
/// other words may be a putt too. The error is the line of the first such thing.
fn all_that_is_said(text: &str, last_hole: usize) -> Result<Vec<Event>, usize> {
    let mut events = Vec::new();
    let mut words_of_the_first_miss = None;
    for pair in pairs_in(text) {
        if !letters(pair.first.before).ends_with("player") {
            continue;
        }
        let line = pair.line;
        let is_during_play = line <= last_hole;
        let words = letters(after_the_player(pair));
        let number = |printed: Printed| whole(printed.number).map_err(|_| line);

        let kind = if words == "holedin" && is_during_play {
            Kind::HoledIn(number(pair.second.ok_or(line)?)?)
        } else if words == "total"
            && let Some(total) = pair.second
        {
            Kind::Total(number(total)?)
        } else if says_missed_once(pair) {
            // A closing `Player 2 missed the most` is worded unlike the putts. If no putt
            // has missed yet, it can only be told by the totals that come before it.
            let is_a_remark = match &words_of_the_first_miss {
                Some(usual_words) => words != *usual_words,
                None => events.last().is_some_and(Event::is_total),
            };
            if !is_during_play && is_a_remark {
                continue;
            }
            words_of_the_first_miss.get_or_insert(words);
            Kind::Missed
        } else if !is_during_play || (events.is_empty() && is_a_setting(pair)) {
            continue;
        } else {
            return Err(line);
        };
        let player = number(pair.first)?;
        events.push(Event { line, player, kind });
    }
    Ok(events)
}

/// Whether `player` only ends a label or a question, as in `Holes per player: 9`. The number
/// is then its value, and names no player.
fn is_a_setting(pair: Pair) -> bool {
    let label = pair.first.before;
    let has_other_words = letters(label) != "player";
    let is_set_off = label.trim_end().ends_with([':', '=', '?']);
    let ends_the_line = letters(pair.first.after).is_empty();
    has_other_words && (is_set_off || ends_the_line)
}

/// The text from a player's number up to the next number, or to the end of the line.
fn after_the_player(pair: Pair<'_>) -> &str {
    match pair.second {
        Some(next) => next.before,
        None => pair.first.after,
    }
}

fn says_missed_once(pair: Pair) -> bool {
    let text = after_the_player(pair);
    let says_missed = starts_with(text, "missed") || starts_with(text, "misses");
    // In `Player 2 missed 3 times`, a number follows that one word.
    let is_one_word = text.trim_matches(SPACING).len() == "missed".len();
    let is_a_count = is_one_word && pair.second.is_some();
    says_missed && !is_a_count
}

/// Whether the last hole opens with other words than the first, as
/// `Best: Player 2 holed in 1` does. Such a line is no putt.
fn ends_with_a_recap(text: &str, holes: &Holes) -> bool {
    let first = opening_words(text, holes.first_line());
    let last = opening_words(text, holes.last_line());
    !last.is_empty() && last != first
}

/// The letters before `Player` on this line of the text.
fn opening_words(text: &str, line: usize) -> String {
    let words = letters(text.lines().nth(line - 1).unwrap_or(""));
    match words.split_once("player") {
        Some((opening, _)) => opening.to_owned(),
        None => String::new(),
    }
}
