//! Plays one game and reports it, as text, CSV or JSON.

use std::io::{self, Write};

use anyhow::Result;
use labkit::input::flags::CommonFlags;
use labkit::output::Format;
use labkit::output::progress::Progress;
use labkit::output::records::write_records;
use labkit::output::text::wrap_items;
use minigolf::{Game, Turn};

use crate::referee::Referee;
use crate::scorecard;
use crate::settings::Settings;

pub fn run(settings: Settings, seed: i64, flags: CommonFlags, out: &mut dyn Write) -> Result<()> {
    if flags.format == Format::Text {
        writeln!(out, "\n{}", settings.title(None, seed))?;
    } else if flags.wants_rows() {
        writeln!(out, "hole,round,player,roll,holed")?;
    }

    let game = play(settings, seed, flags, out)?;

    match flags.format {
        Format::Text => scorecard::write_text(&game, out)?,
        Format::Csv if flags.wants_rows() => {}
        Format::Csv => write_records(out, Format::Csv, &scorecard::records(&game, true))?,
        Format::Json => {
            let mut summary = settings.json(seed);
            summary["scores"] = scorecard::records(&game, false).into();
            writeln!(out, "{summary}")?;
        }
    }
    Ok(())
}

fn play(settings: Settings, seed: i64, flags: CommonFlags, out: &mut dyn Write) -> Result<Game> {
    let in_words = flags.format == Format::Text && !flags.summary;
    // No hole of the shipped game is this long, and an endless one would flood the screen.
    let most_listed = (50.0 / settings.hit()) as u64;
    let progress = Progress::for_rows(settings.putts(1));
    let mut counter = progress.counter();

    let mut game = settings.game(seed);
    let mut referee = Referee::default();
    while !game.is_over() {
        let rounds = referee.allow_round(&game)?;
        let hole = game.hole();
        let round = game.round();
        if in_words && rounds == 1 {
            writeln!(out, "\nHole {hole}")?;
        }
        let turns = game.play_round();
        counter.add(turns.len() as u64);
        if flags.wants_rows() {
            write_rows(hole, round, &turns, out)?;
        } else if in_words && rounds <= most_listed {
            write_round(round, &turns, out)?;
        } else if in_words && rounds == most_listed + 1 {
            writeln!(out, "  The later rounds of this hole are not listed.")?;
        }
    }
    Ok(game)
}

fn write_round(round: u64, turns: &[Turn], out: &mut dyn Write) -> io::Result<()> {
    let mut putts = Vec::new();
    for Turn { player, putt, .. } in turns {
        let result = if putt.holed() { "holes!" } else { "misses." };
        putts.push(format!("P{player} {result}"));
    }
    writeln!(out, "{}", wrap_items(&format!("  Round {round}: "), &putts))
}

fn write_rows(hole: u64, round: u64, turns: &[Turn], out: &mut dyn Write) -> io::Result<()> {
    for Turn { player, putt, .. } in turns {
        let roll = putt.roll();
        let holed = putt.holed();
        writeln!(out, "{hole},{round},{player},{roll},{holed}")?;
    }
    Ok(())
}
