//! Reads `Player 2 missed`, `Player 2 holed in 3` and `Player 2: total 5`.

use labkit::check::Kind::Until;
use labkit::check::phrases::{self, Phrase, Wordings};
use labkit::check::printed::{SPACING, whole};

use super::holes::Holes;

const MISSED: &str = "player#missed";
const MISSES: &str = "player#misses";
const HOLED: &str = "player#holedin#";
const PLACED: &str = "player#total#place#";
const TOTAL: &str = "player#total#";
const NO_TOTAL: &str = "player#total";
const ANYTHING: Wordings = &[MISSED, MISSES, HOLED, PLACED, TOTAL, NO_TOTAL, "player#"];

/// The lines that tell of a putt.
pub const KINDS: &[labkit::check::Kind] = &[
    Until(&[MISSED, MISSES], &[TOTAL]),
    Until(&[HOLED], &[TOTAL]),
];

/// Something that a line says of a player.
#[derive(Clone, Copy)]
pub struct Event {
    pub line: usize,
    pub player: i64,
    pub kind: Kind,
    /// How many further words it has.
    pub further: usize,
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
    } else {
        Ok(events)
    }
}

/// All that the text says of its players. Up to the line of the `last_hole`, anything in
/// other words may be a putt too. The error is the line of the first such thing.
fn all_that_is_said(text: &str, last_hole: usize) -> Result<Vec<Event>, usize> {
    let mut events = Vec::new();
    let mut usual_words = None;
    for said in phrases::find(text, ANYTHING) {
        let line = said.line;
        let is_during_play = line <= last_hole;
        let number = |printed| whole(printed).map_err(|_| line);
        // `Player 2 missed 3 times` is no putt.
        let is_a_count = said
            .ending
            .trim_start_matches(SPACING)
            .starts_with(char::is_numeric);
        let kind = match said.wording {
            HOLED if is_during_play => Kind::HoledIn(number(said.second)?),
            PLACED | TOTAL => Kind::Total(number(said.second)?),
            NO_TOTAL if !said.ending.starts_with(char::is_alphabetic) => return Err(line),
            MISSED | MISSES if !is_a_count => {
                // `Player 2 missed the most` follows the totals, and is worded unlike the putts.
                let is_closing = !is_during_play && events.last().is_some_and(Event::is_total);
                if is_closing && usual_words != Some(said.after()) {
                    continue;
                }
                usual_words.get_or_insert(said.after());
                Kind::Missed
            }
            _ if !is_during_play || (events.is_empty() && is_a_setting(said)) => continue,
            _ => return Err(line),
        };
        events.push(Event {
            line,
            player: number(said.first)?,
            kind,
            further: said.further(),
        });
    }
    Ok(events)
}

/// Whether `player` only ends a label or a question, as in `Holes per player: 9`. The number
/// is then its value, and names no player.
fn is_a_setting(said: Phrase) -> bool {
    let is_set_off = said.text.contains([':', '=', '?']);
    let ends_the_line = !said.ending.contains(char::is_alphabetic);
    said.before() > 0 && (is_set_off || ends_the_line)
}
