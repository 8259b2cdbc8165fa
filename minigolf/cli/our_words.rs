//! Reads `holed in 3`, `hole in one`, and what is said of `Player 2`. All else is narration.

use labkit::check::{Doubt, Reading};
use labkit::input::printed::{SPACING, letters, numbers_by_line, numbers_in, starts_with, whole};

/// The holes that a text tells of.
pub struct Holes {
    pub reading: Reading,
    /// How many are `holed in` a number.
    pub numbered: usize,
    /// Whether more holes in one are told in words than with `holed in 1`.
    pub has_ones_in_words: bool,
    /// Why holes in one may be unread or read twice, which would mislead the statistics.
    pub doubt: Option<Doubt>,
}

const CHEER: &str = "a hole in one that is told in words may be only a cheer";
const NO_ONES: &str = "no ball is `holed in 1`, so those may be told in other words";

pub fn holes(text: &str) -> Holes {
    let (mut reading, mut in_words) = (Reading::default(), Vec::new());
    for (line, text) in (1..).zip(text.lines()) {
        for printed in numbers_in(text).filter(|it| letters(it.before).ends_with("holedin")) {
            reading.push(line, printed.number);
        }
        let (words, has_number) = (letters(text), reading.lines.end > line);
        let ones = words
            .matches("holeinone")
            .chain(words.matches("holedinone"));
        in_words.extend(ones.map(|_| (line, has_number, words.contains("holedin"))));
    }
    let numbered = reading.values.len();
    let ones = reading.values.iter().filter(|it| it.number == 1).count();
    // Beside `holed in 1`, a cheer of `hole in one` would count the hole twice.
    if ones == 0 {
        in_words.iter().for_each(|it| reading.push(it.0, "1"));
        reading.values.sort_by_key(|hole| hole.line);
    }
    let is_cheer = |&&(_, has_number, holed): &&(_, bool, bool)| !holed || ones > 0 && !has_number;
    let doubt = match in_words.iter().find(is_cheer) {
        Some(&(line, ..)) => Some((line, CHEER.into())),
        None => (ones + in_words.len() == 0).then(|| (reading.lines.start, NO_ONES.into())),
    };
    Holes {
        reading,
        numbered,
        has_ones_in_words: in_words.len() > ones,
        doubt,
    }
}

/// What a player did, or has taken in all.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Missed,
    Holed(i64),
    Total(i64),
}

/// Each event with its line and player, if that is certainly every putt of these `holes`.
pub fn events(text: &str, holes: &Holes) -> Option<Vec<(usize, i64, Event)>> {
    let values = &holes.reading.values;
    let (mut events, mut holed, last) = (Vec::new(), 0, values.last()?.line);
    let mut first_miss = None;
    let players = numbers_by_line(text).filter(|it| letters(it.1.before).ends_with("player"));
    for (line, player, next) in players {
        let (words, number) = next.map_or((player.after, ""), |next| (next.before, next.number));
        // `Player 2 missed 3 times` is no single miss.
        let is_count = next.is_some() && words.trim_matches(SPACING).len() == "missed".len();
        let is_miss = !is_count && (starts_with(words, "missed") || starts_with(words, "misses"));
        let words = letters(words);
        // Nor is a closing `Player 2 missed the most`, which is worded unlike the putts.
        let is_putt =
            is_miss && (*first_miss.get_or_insert(words.clone()) == words || line <= last);
        let event = match &*words {
            "holedin" => Event::Holed(whole(number).ok()?),
            "total" if next.is_some() => Event::Total(whole(number).ok()?),
            _ if is_putt => Event::Missed,
            _ if line > last => continue,
            _ => return None,
        };
        holed += usize::from(matches!(event, Event::Holed(_)));
        events.push((line, whole(player.number).ok()?, event));
    }
    // A last line that opens differently, as `Best: Player 2 holed in 1` does, is no putt.
    let opening = |line: usize| {
        let words = letters(text.lines().nth(line - 1)?);
        Some(words.split_once("player")?.0.to_owned()).filter(|it| !it.is_empty())
    };
    let is_recap = opening(last).is_some() && opening(last) != opening(values[0].line);
    let has_misses = events.iter().any(|&(.., it)| it == Event::Missed);
    (has_misses && holed > 0 && holed == holes.numbered && !is_recap).then_some(events)
}
