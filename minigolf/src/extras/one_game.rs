//! One game, as text, CSV or JSON.

use std::io::{self, Write};

use labkit::data::write_records;
use labkit::flags::{CommonFlags, Format};
use labkit::progress::Progress;
use labkit::text::fill;

use super::scorecard::Scorecard;
use super::settings::Settings;
use crate::game::{Turn, play_hole, set_up};

/// Prints the turns of one hole.
type Commentary = fn(&mut dyn Write, u64, &[Turn]) -> io::Result<()>;

pub fn run(
    settings: Settings,
    seed: i64,
    flags: CommonFlags,
    out: &mut dyn Write,
) -> io::Result<()> {
    let commentary: Commentary = match (flags.format, flags.summary) {
        (Format::Text, false) => write_rounds,
        (Format::Csv, false) => write_rows,
        _ => |_, _, _| Ok(()),
    };
    if flags.format == Format::Text {
        writeln!(out, "\n{}", settings.title(None, seed))?;
    } else if flags.wants_rows() {
        writeln!(out, "hole,round,player,roll,holed")?;
    }

    let scorecard = play(settings, seed, commentary, out)?;

    match flags.format {
        Format::Text => scorecard.write_text(out),
        Format::Csv if flags.wants_rows() => Ok(()),
        Format::Csv => write_records(out, Format::Csv, &scorecard.csv()),
        Format::Json => {
            let mut summary = settings.json(seed);
            summary["scores"] = scorecard.json();
            writeln!(out, "{summary}")
        }
    }
}

fn play(
    settings: Settings,
    seed: i64,
    commentary: Commentary,
    out: &mut dyn Write,
) -> io::Result<Scorecard> {
    let mut progress = Progress::beside_rows(settings.putts(1));
    let mut course = set_up(settings.players, settings.chance, seed);
    let mut scorecard = Scorecard::default();
    for hole in 1..=settings.holes {
        let mut turns = Vec::new();
        play_hole(course.group(), |turn| turns.push(turn));
        commentary(out, hole, &turns)?;
        scorecard.add_hole(course.group());
        progress.advance(turns.len() as u64);
    }
    Ok(scorecard)
}

fn write_rounds(out: &mut dyn Write, hole: u64, turns: &[Turn]) -> io::Result<()> {
    writeln!(out, "\nHole {hole}")?;
    for round in turns.chunk_by(|one, other| one.round == other.round) {
        let heading = format!("  Round {}:", round[0].round);
        let indent = " ".repeat(heading.len() + 1);
        let putts = round.iter().map(|Turn { player, putt, .. }| {
            let result = if putt.holed() { "holes!" } else { "misses." };
            format!("P{player} {result}")
        });
        writeln!(out, "{}", fill([heading].into_iter().chain(putts), &indent))?;
    }
    Ok(())
}

fn write_rows(out: &mut dyn Write, hole: u64, turns: &[Turn]) -> io::Result<()> {
    for Turn {
        round,
        player,
        putt,
    } in turns
    {
        writeln!(
            out,
            "{hole},{round},{player},{},{}",
            putt.roll(),
            putt.holed()
        )?;
    }
    Ok(())
}
