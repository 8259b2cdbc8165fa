//! Follows each player's putts. People take turns in several ways, so any order will do.

use std::collections::BTreeMap;

use anyhow::Result;
use labkit::check::{Fault, Report};
use labkit::input::printed::has_number;
use labkit::output::numbers::count;

use crate::our_words::{self, Event, Holes};

const STROKES: &str = "Is it this player's strokes, read before the game moves on? \
    Does a hole go on until every ball is in?";
const TOTAL: &str = "Is every stroke added once, and is the total never reset?";
const FINISH: &str = "Does a hole go on until every ball is in, and does everyone get a turn?";
const UNFOLLOWED: &str = "each player's putts and total (print `Player 2 missed` for every \
    miss, and nothing else about a player until the last ball is in)";

/// What is known of one player so far.
#[derive(Default)]
struct Card {
    /// The line of the latest event.
    line: usize,
    /// On this hole.
    misses: i64,
    holes: u64,
    strokes: i64,
    /// The strokes since the last total, which are the total if a new game has begun.
    recent: i64,
    /// Whether a right total has followed the latest putt.
    has_total: bool,
}

pub fn judge(text: &str, holes: &Holes, report: &mut Report) -> Result<()> {
    let Some(events) = our_words::events(text, holes) else {
        report.not_read(UNFOLLOWED);
        return Ok(());
    };
    // Without any `holed in 1`, a line among the putts may be a nameless `Aced it!`.
    let mut among = text
        .lines()
        .take(holes.reading.lines.end - 1)
        .skip(events[0].0);
    let may_lack_holes = holes.has_ones_in_words
        || (holes.reading.values.iter().all(|hole| hole.number > 1)
            && among.any(|line| !has_number(line) && line.contains(char::is_alphabetic)));

    let (mut cards, mut is_one_game) = (BTreeMap::new(), true);
    for (line, player, event) in events {
        let card: &mut Card = cards.entry(player).or_default();
        let (putts, sum) = (card.misses + 1, card.strokes + card.misses);
        card.line = line;
        card.has_total = matches!(event, Event::Total(_)) && !may_lack_holes;
        match event {
            Event::Missed => card.misses += 1,
            Event::Holed(strokes) if strokes == putts => {
                (card.misses, card.holes) = (0, card.holes + 1);
                (card.strokes, card.recent) = (card.strokes + putts, card.recent + putts);
            }
            Event::Holed(strokes) => {
                let putts = count(putts as u64, "putt");
                let problem = format!("player {player} took {putts} to hole, not {strokes}");
                return Err(Fault::on_line(line, problem, STROKES));
            }
            Event::Total(_) if may_lack_holes => {}
            Event::Total(total) if total == sum || total == card.strokes => card.recent = 0,
            Event::Total(total) if total == card.recent && total > 0 => {
                (card.strokes, card.recent, is_one_game) = (total, 0, false);
            }
            Event::Total(total) => {
                let problem = format!("player {player} took {sum} strokes, not {total}");
                return Err(Fault::on_line(line, problem, TOTAL));
            }
        }
    }
    report.say("The strokes follow from the putts.");
    if !cards.values().all(|card| card.has_total) {
        report.not_read(
            "the totals (print every `holed in`, then `Player 2: total 5` for each player)",
        );
    }
    if may_lack_holes || !is_one_game {
        report.not_read("that this is one game, in which every player finishes every hole");
        return Ok(());
    }
    report.needs_the_end()?;
    let begun = |card: &Card| card.holes + u64::from(card.misses > 0);
    let most = cards.values().map(begun).max().unwrap_or(0);
    if let Some((player, card)) = cards.iter().find(|(_, card)| card.holes < most) {
        let (finished, holes) = (card.holes, count(most, "hole"));
        let problem = format!("player {player} finished {finished} of {holes}");
        return Err(Fault::on_line(card.line, problem, FINISH));
    }
    Ok(())
}
