//! Follows each player's putts. People take turns in several ways, so any order will do.

use std::collections::BTreeMap;

use anyhow::Result;
use labkit::check::printed::has_number;
use labkit::check::{Fault, Report};
use labkit::output::numbers::count;

use super::card::Card;
use super::events::{self, Event, Kind};
use super::holes::Holes;

/// Each player's card, by the player's number.
type Cards = BTreeMap<i64, Card>;

/// Checks that strokes follow from putts, that totals follow from strokes, and that
/// every player finishes every hole.
pub fn judge(text: &str, holes: &Holes, report: &mut Report) -> Result<()> {
    let Some(mut events) = events::read(text, holes) else {
        report.not_read(
            "each player's putts and total (print `Player 2 missed` for every miss, and \
             nothing else about a player until the last ball is in)",
        );
        return Ok(());
    };
    let may_lack_aces = may_lack_aces(text, holes, &events);
    if may_lack_aces {
        events.retain(|event| !matches!(event.kind, Kind::Total(_)));
    }

    let cards = follow(&events)?;
    report.say("The strokes follow from the putts.");
    if !cards.values().all(|card| card.has_total) {
        report.not_read(
            "the totals (print every `holed in`, then `Player 2: total 5` for each player)",
        );
    }
    if may_lack_aces || cards.values().any(|card| card.has_started_over) {
        report.not_read("that this is one game, in which every player finishes every hole");
        return Ok(());
    }
    report.stop_if_crashed()?;
    check_that_all_finish(&cards)
}

/// Whether some holes in one may be told without their player's number. The totals and
/// the number of holes then cannot be checked.
fn may_lack_aces(text: &str, holes: &Holes, events: &[Event]) -> bool {
    if holes.has_aces_in_words {
        return true;
    }
    // Without any `holed in 1`, a line among the putts may be a nameless `Aced it!`.
    let has_no_ace = holes.strokes.values.iter().all(|hole| hole.number > 1);
    let mut among_the_putts = text.lines().take(holes.last_line()).skip(events[0].line);
    let is_only_words = |line: &str| !has_number(line) && line.contains(char::is_alphabetic);
    has_no_ace && among_the_putts.any(is_only_words)
}

/// Fills in the cards, up to the first event that does not fit.
fn follow(events: &[Event]) -> Result<Cards> {
    let mut cards = Cards::new();
    for &event in events {
        let card = cards.entry(event.player).or_default();
        card.line = event.line;
        match event.kind {
            Kind::Missed => card.miss(),
            Kind::HoledIn(strokes) => {
                if let Err(putts) = card.hole(strokes) {
                    return Err(wrong_hole(event, strokes, putts));
                }
            }
            Kind::Total(total) => {
                if let Err(strokes) = card.total(total) {
                    return Err(wrong_total(event, total, strokes));
                }
            }
        }
    }
    Ok(cards)
}

fn wrong_hole(Event { line, player, .. }: Event, strokes: i64, putts: i64) -> anyhow::Error {
    let putts = count(putts as u64, "putt");
    let problem = format!("player {player} took {putts} to hole, not {strokes}");
    let question = "Is it this player's strokes, read before the game moves on? \
                    Does a hole go on until every ball is in?";
    Fault::on_line(line, problem, question)
}

fn wrong_total(Event { line, player, .. }: Event, total: i64, strokes: i64) -> anyhow::Error {
    let problem = format!("player {player} took {strokes} strokes, not {total}");
    let question = "Is every stroke added once, and is the total never reset?";
    Fault::on_line(line, problem, question)
}

fn check_that_all_finish(cards: &Cards) -> Result<()> {
    let holes = cards.values().map(Card::holes_begun).max().unwrap_or(0);
    let Some((player, card)) = cards.iter().find(|(_, card)| card.holes < holes) else {
        return Ok(());
    };
    let holes = count(holes, "hole");
    let problem = format!("player {player} finished {} of {holes}", card.holes);
    let question = "Does a hole go on until every ball is in, and does everyone get a turn?";
    Err(Fault::on_line(card.line, problem, question))
}
