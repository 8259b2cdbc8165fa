//! `--check`: judges the strokes that a student's players took to hole.
//!
//! Two files read our own words: `holes` reads `holed in 3`, and `events` reads what is said
//! of `Player 2`. Then `bookkeeping` has `replay` fill in each player's `card`, and judges
//! the result, with `turns` for their order. Last come `statistics`, which tests the chance,
//! and `size`, which counts the players and holes.

mod beginning;
mod bookkeeping;
mod card;
mod events;
mod holes;
mod mismatches;
mod replay;
mod size;
mod statistics;
mod totals;
mod turns;

use anyhow::Result;
use labkit::check::printed::without_thousands_marks;
use labkit::check::{Fault, Report, Value, guess};
use labkit::output::numbers::count;
use minigolf::Chance;

pub use events::KINDS;
use holes::Holes;
pub use size::Asked;

pub fn judge(chance: Chance, asked: Asked, report: &mut Report) -> Result<()> {
    report.ask_for(&["Player 1 holed in 3.", "Player 2 holed in 1."]);
    let hit = f64::from(chance.thousandths()) / 1000.0;
    let ungrouped = without_thousands_marks(report.text);
    let holes = read_holes(report.text, &ungrouped, hit)?;
    let read = count(holes.strokes.values.len() as u64, "hole");
    let strokes = report.accept(&holes.strokes, &read)?;

    check_strokes(strokes)?;
    let size = bookkeeping::judge(&ungrouped, &holes, asked, report)?;
    if let Err(fault) = statistics::judge(strokes, hit, report) {
        if let Some(doubt) = holes.doubt_about_aces {
            report.doubt(doubt);
            report.advise("Print each hole in one just once, as `Player 2 holed in 1`.");
        }
        return Err(fault);
    }
    asked.compare(size, report)
}

/// Reads the holes in our own words, or else guesses at them. The guess takes the `text`
/// as it was printed, since a comma there may separate the items of a list.
fn read_holes(text: &str, ungrouped: &str, hit: f64) -> Result<Holes> {
    let in_our_words = Holes::read(ungrouped);
    let found = in_our_words.strokes.values.len();
    if found == 0 {
        return guess::strokes(text).map(Holes::guessed);
    }
    // If only `hole in one` is in our words, the longer holes may be in others.
    let lacks_longer_holes = in_our_words.with_a_number == 0 && hit < 1.0;
    if lacks_longer_holes
        && let Ok(guessed) = guess::strokes(text)
        && guessed.values.len() > found
    {
        return Ok(Holes::guessed(guessed));
    }
    Ok(in_our_words)
}

fn check_strokes(holes: &[Value]) -> Result<()> {
    if let Some(Value { line, number }) = holes.iter().find(|hole| hole.number < 1) {
        let problem = format!("a hole takes at least 1 stroke, not {number}");
        let question = "Is the last putt counted, and is the count printed before it is reset?";
        return Err(Fault::on_line(*line, problem, question));
    }
    Ok(())
}
