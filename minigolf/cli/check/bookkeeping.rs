//! Follows each player's putts. People take turns in several ways, so any order will do.

use std::collections::HashSet;

use anyhow::Result;
use labkit::check::printed::has_number;
use labkit::check::{Excuse, Fault, Report};
use labkit::output::numbers::count;

use super::beginning;
use super::events::{self, Event};
use super::holes::Holes;
use super::mismatches::{self, excuse_as_a_recap};
use super::replay::{Replay, end_of_play};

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
        events.retain(|event| !event.is_total());
    }

    let replay = Replay::of(&events);
    let missing_beginning = beginning::excuse(text, events[0].line, &replay);
    mismatches::check(&replay, missing_beginning, report)?;
    report.say("The strokes follow from the putts.");
    if !replay.cards.values().all(|card| card.has_total) {
        report.not_read(
            "the totals (print every `holed in`, then `Player 2: total 5` for each player)",
        );
    }
    if may_lack_aces || replay.cards.values().any(|card| card.has_started_over) {
        report.not_read("that this is one game, in which every player finishes every hole");
        return Ok(());
    }
    report.stop_if_crashed()?;
    check_that_all_finish(&replay, &events, report)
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

/// Only a total after the game's last putt shows that a player will putt no more.
fn check_that_all_finish(replay: &Replay, events: &[Event], report: &mut Report) -> Result<()> {
    let closing_totals = events.iter().rev().take_while(|event| event.is_total());
    let done: HashSet<i64> = closing_totals.map(|total| total.player).collect();

    let holes = replay.holes();
    let mut unfinished = replay.cards.iter().filter(|(_, card)| card.holes < holes);
    let certain = unfinished.clone().find(|(player, _)| done.contains(player));
    let Some((player, card)) = certain.or(unfinished.next()) else {
        return Ok(());
    };
    if certain.is_none() {
        report.excuse(excuse_for_an_unfinished_game(events));
    }
    let holes = count(holes, "hole");
    let problem = format!("player {player} finished {} of {holes}", card.holes);
    let question = "Does a hole go on until every ball is in, and does everyone get a turn?";
    Err(Fault::on_line(card.line, problem, question))
}

/// The last event may be a remark after the totals, or just where the text was cut.
fn excuse_for_an_unfinished_game(events: &[Event]) -> Excuse {
    let last_line = events[events.len() - 1].line;
    if end_of_play(events) < events.len() {
        excuse_as_a_recap(last_line)
    } else {
        Excuse::missing_end(last_line)
    }
}
