//! Follows each player's putts, in whatever order they come.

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
use super::size::{Asked, Played};
use super::totals;
use super::turns::{self, Skip};

const TURNS_AND_WINNER: &str = "the order of turns and the winner";

/// Checks that strokes follow from putts, that totals follow from strokes, and that
/// every player finishes every hole. Gives the size of the game, if its putts show that.
pub fn judge(
    text: &str,
    holes: &Holes,
    asked: Asked,
    report: &mut Report,
) -> Result<Option<Played>> {
    let mut events = match events::read(text, holes) {
        Ok(events) => totals::without_remarks(events, report),
        Err(lack) => {
            report.not_read(&format!("each player's putts and total ({lack})"));
            report.lacks("Player 1 missed.");
            report.lacks("Player 1 holed in 3.");
            report.not_checked(TURNS_AND_WINNER);
            return Ok(None);
        }
    };
    let unread_aces = unread_aces(text, holes, &events);
    if unread_aces.is_some() {
        events.retain(|event| !event.is_total());
    }

    let replay = Replay::of(&events);
    let missing_beginning = beginning::excuse(text, events[0].line, &replay);
    mismatches::check(&replay, missing_beginning, asked.holes, report)?;
    report.say("The strokes follow from the putts.");

    if let Some(cause) = unread_aces {
        report.not_read(&format!(
            "the totals, and that every player finishes every hole ({cause})"
        ));
        report.not_checked(TURNS_AND_WINNER);
        return Ok(None);
    }
    let has_totals = note_any_missing_totals(&replay, report);
    note_the_turns(&events, report);
    if replay.cards.values().any(|card| card.has_started_over) {
        report.not_read(
            "that this is one game, in which every player finishes every hole \
             (a total starts again from 0)",
        );
        return Ok(None);
    }
    report.stop_if_crashed()?;
    check_that_all_finish(&replay, &events, report)?;

    // Totals that follow from the putts show that those are one whole game.
    let last_line = events[events.len() - 1].line;
    let missing_end = (!has_totals).then(|| Excuse::missing_end(last_line));
    Ok(Some(Played {
        players: replay.cards.len() as u64,
        holes: replay.holes(),
        cut: missing_beginning.or(missing_end),
        rerun: (!has_totals).then(|| Excuse::several_runs(events[0].line)),
    }))
}

/// Why some holes in one may be told without their player's number. The totals and
/// the number of holes then cannot be checked.
fn unread_aces(text: &str, holes: &Holes, events: &[Event]) -> Option<String> {
    if holes.has_aces_in_words {
        return Some("print a hole in one as `Player 2 holed in 1`".to_owned());
    }
    if holes.strokes.values.iter().any(|hole| hole.number == 1) {
        return None;
    }
    // Without any `holed in 1`, a line among the putts may be a nameless `Aced it!`.
    let lines = (1..).zip(text.lines());
    let mut among_the_putts = lines.take(holes.last_line()).skip(events[0].line);
    let is_only_words = |line: &str| !has_number(line) && line.contains(char::is_alphabetic);
    let (line, _) = among_the_putts.find(|(_, text)| is_only_words(text))?;
    Some(format!(
        "no ball is `holed in 1`, so line {line} may tell of one in other words"
    ))
}

/// Says whether every player has a total after their last putt.
fn note_any_missing_totals(replay: &Replay, report: &mut Report) -> bool {
    let Some((player, _)) = replay.cards.iter().find(|(_, card)| !card.has_total) else {
        return true;
    };
    report.not_read(&format!(
        "the totals (no line like `Player {player}: total 5` follows that player's last putt)"
    ));
    report.lacks("Player 1: total 5");
    false
}

fn note_the_turns(events: &[Event], report: &mut Report) {
    let Some(Skip { putt, waiting }) = turns::first_of_several_skips(events) else {
        return report.not_checked(TURNS_AND_WINNER);
    };
    report.not_read(&format!(
        "why turns are skipped (the players must take turns, one putt each, but on line {} \
         player {} putts again while player {waiting} is still waiting)",
        putt.line, putt.player
    ));
    report.not_checked("the winner");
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
