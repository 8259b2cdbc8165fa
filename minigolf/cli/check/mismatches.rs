//! Decides whether the numbers that do not follow from the putts are faults.

use anyhow::Result;
use labkit::check::{Excuse, Fault, Report};
use labkit::output::numbers::count;

use super::card::{Explanation, Mismatch};
use super::events::{Event, Kind};
use super::replay::Replay;

/// Fails at the first mismatch that has no excuse. If they all have one, it fails at the
/// first, and the report then says that the program may be right. A player who is seen
/// to finish all the `holes_asked` has lost none to a missing beginning.
pub fn check(
    replay: &Replay,
    missing_beginning: Option<Excuse>,
    holes_asked: Option<u64>,
    report: &mut Report,
) -> Result<()> {
    let first_repeat = replay.explained_by(Explanation::Repeat).next();
    let excuse_for = |event: Event, mismatch: Mismatch| {
        // A repeated `holed in 1` looks like a new hole, so a recap spoils every total.
        if event.is_total()
            && let Some((repeat, _)) = first_repeat
        {
            return Some(excuse_as_a_recap(repeat.line));
        }
        let holes_seen = replay.cards[&event.player].holes;
        let may_lack_holes = holes_asked.is_none_or(|asked| holes_seen < asked);
        match mismatch.explanation? {
            Explanation::Repeat | Explanation::ClosingRemark => Some(excuse_as_a_recap(event.line)),
            Explanation::UnseenMisses => missing_beginning,
            Explanation::UnseenHoles => missing_beginning.filter(|_| may_lack_holes),
        }
    };

    for &(event, mismatch) in &replay.mismatches {
        if excuse_for(event, mismatch).is_some() {
            continue;
        }
        // A total that does not bear out a long first hole shows that hole to be the slip.
        let mut long_first_holes = replay.explained_by(Explanation::UnseenMisses);
        if event.is_total()
            && let Some((hole, mismatch)) =
                long_first_holes.find(|(hole, _)| hole.player == event.player)
        {
            return Err(fault(hole, mismatch.right));
        }
        return Err(fault(event, mismatch.right));
    }
    if let Some(&(event, mismatch)) = replay.mismatches.first()
        && let Some(excuse) = excuse_for(event, mismatch)
    {
        report.excuse(excuse);
        return Err(fault(event, mismatch.right));
    }
    Ok(())
}

/// The excuse that this `line` is not a new putt.
pub fn excuse_as_a_recap(line: usize) -> Excuse {
    Excuse {
        line,
        why: "this line may only repeat an earlier hole",
        advice: "Print `holed in` once for each ball, and use other words in a recap.",
    }
}

/// The fault of an `event` that should have had the `right` number.
fn fault(event: Event, right: i64) -> anyhow::Error {
    let Event { line, player, .. } = event;
    match event.kind {
        Kind::HoledIn(strokes) => {
            let putts = count(right as u64, "putt");
            let problem = format!("player {player} took {putts} to hole, not {strokes}");
            let question = "Do the strokes start again from 0 on every hole? \
                            Is it this player's strokes, read before the game moves on? \
                            Does a hole go on until every ball is in?";
            Fault::on_line(line, problem, question)
        }
        Kind::Total(total) => {
            let strokes = count(right as u64, "stroke");
            let problem = format!("player {player} took {strokes}, not {total}");
            let question = "Is every stroke added once, and is the total never reset?";
            Fault::on_line(line, problem, question)
        }
        Kind::Missed => unreachable!("a miss has no number to be wrong"),
    }
}
