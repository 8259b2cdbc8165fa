//! The strokes on each hole of a finished game, with totals, places and winners.

use std::io::{self, Write};
use std::ops::Range;

use labkit::output::numbers::count;
use labkit::output::text::{table, wrap};
use labkit::row;
use minigolf::Game;
use serde_json::{Value, json};

const HOLES_PER_BLOCK: usize = 9;

/// The strokes of the player at `index`. An edited game may leave one out of a hole.
fn strokes(game: &Game, index: usize) -> Vec<u64> {
    let on_hole = |hole: &Vec<u64>| hole.get(index).copied().unwrap_or(0);
    game.scorecard().iter().map(on_hole).collect()
}

/// A record for each player. For CSV, the strokes have a column for each hole.
pub fn records(game: &Game, for_csv: bool) -> Vec<Value> {
    let mut records = Vec::new();
    for (index, player) in game.players().iter().enumerate() {
        let mut record = json!({"player": index + 1});
        if for_csv {
            for (hole, strokes) in (1..).zip(strokes(game, index)) {
                record[format!("strokes_{hole}")] = strokes.into();
            }
        } else {
            record["strokes"] = strokes(game, index).into();
        }
        record["total"] = player.total_strokes().into();
        record["place"] = game.place(player).into();
        records.push(record);
    }
    records
}

pub fn write_text(game: &Game, out: &mut dyn Write) -> io::Result<()> {
    let holes = game.scorecard().len();
    for first in (0..holes).step_by(HOLES_PER_BLOCK) {
        writeln!(out)?;
        for line in block(game, first..holes.min(first + HOLES_PER_BLOCK)) {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    writeln!(out, "\n{}", wrap(&announce_winners(game)))
}

/// The table for some of the holes. The last one has the totals and places.
fn block(game: &Game, holes: Range<usize>) -> Vec<String> {
    let places: Vec<usize> = game.players().iter().map(|it| game.place(it)).collect();
    let mut rows = vec![row!["Hole"]];
    rows[0].extend(holes.clone().map(|hole| format!("{:2}", hole + 1)));
    rows[0].extend(row!["Total", "Place", ""]);
    for (index, player) in game.players().iter().enumerate() {
        let sharing = places.iter().filter(|&&it| it == places[index]).count();
        let tie = if sharing > 1 { "tie" } else { "" };
        let mut row = row![format!("P{}", index + 1)];
        row.extend(
            strokes(game, index)
                .drain(holes.clone())
                .map(|it| it.to_string()),
        );
        row.extend(row![player.total_strokes(), places[index], tie]);
        rows.push(row);
    }
    if holes.end < game.scorecard().len() {
        rows.iter_mut()
            .for_each(|row| row.truncate(1 + holes.len()));
    }
    table(&rows)
}

fn announce_winners(game: &Game) -> String {
    let winners = game.winners();
    let players = (1..).zip(game.players());
    let mut winners: Vec<_> = players.filter(|(it, _)| winners.contains(it)).collect();
    let Some((last, player)) = winners.pop() else {
        return "Nobody wins.".to_owned();
    };
    let strokes = count(player.total_strokes(), "stroke");
    let others: Vec<String> = winners.iter().map(|(it, _)| it.to_string()).collect();
    match &*others.join(", ") {
        "" => format!("Player {last} wins with {strokes}."),
        others => format!("Players {others} and {last} tie for first with {strokes}."),
    }
}
