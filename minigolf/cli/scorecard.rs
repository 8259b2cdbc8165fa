//! The strokes on each hole, with totals, places and winners.

use std::io::{self, Write};
use std::ops::Range;

use labkit::output::numbers::count;
use labkit::output::text::{table, wrap};
use labkit::row;
use minigolf::Game;
use serde_json::{Value, json};

const HOLES_PER_BLOCK: usize = 9;

/// A score for each player, in turn order.
#[derive(Debug)]
pub struct Scorecard {
    holes: usize,
    scores: Vec<Score>,
    winners: Vec<usize>,
}

#[derive(Debug)]
struct Score {
    player: usize,
    strokes: Vec<u64>,
    total: u64,
    place: usize,
}

impl Scorecard {
    /// The scores of a finished game.
    pub fn of(game: &Game) -> Self {
        let mut scores = Vec::new();
        for (index, player) in game.players().iter().enumerate() {
            // An edited game may leave a player out of a hole.
            let strokes = |hole: &Vec<u64>| hole.get(index).copied().unwrap_or(0);
            scores.push(Score {
                player: index + 1,
                strokes: game.scorecard().iter().map(strokes).collect(),
                total: player.total_strokes(),
                place: game.place(player),
            });
        }
        Self {
            holes: game.scorecard().len(),
            scores,
            winners: game.winners(),
        }
    }

    pub fn json(&self) -> Value {
        let record = |score: &Score| {
            let Score {
                player,
                strokes,
                total,
                place,
            } = score;
            json!({"player": player, "strokes": strokes, "total": total, "place": place})
        };
        self.scores.iter().map(record).collect()
    }

    /// Like the JSON, with the list of strokes spread over a column for each hole.
    pub fn csv(&self) -> Vec<Value> {
        let record = |score: &Score| {
            let mut record = json!({"player": score.player});
            for (hole, &strokes) in (1..).zip(&score.strokes) {
                record[format!("strokes_{hole}")] = strokes.into();
            }
            record["total"] = score.total.into();
            record["place"] = score.place.into();
            record
        };
        self.scores.iter().map(record).collect()
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        for first in (0..self.holes).step_by(HOLES_PER_BLOCK) {
            writeln!(out)?;
            for line in self.block(first..self.holes.min(first + HOLES_PER_BLOCK)) {
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        writeln!(out, "\n{}", wrap(&self.announce_winners()))
    }

    /// The table for some of the holes. The last one has the totals and places.
    fn block(&self, holes: Range<usize>) -> Vec<String> {
        let is_last = holes.end == self.holes;
        let mut header = row!["Hole"];
        header.extend(holes.clone().map(|hole| format!("{:2}", hole + 1)));
        if is_last {
            header.extend(row!["Total", "Place", ""]);
        }
        let mut rows = vec![header];
        for score in &self.scores {
            let mut row = row![format!("P{}", score.player)];
            row.extend(score.strokes[holes.clone()].iter().map(u64::to_string));
            if is_last {
                let tie = if self.is_shared(score.place) {
                    "tie"
                } else {
                    ""
                };
                row.extend(row![score.total, score.place, tie]);
            }
            rows.push(row);
        }
        table(&rows)
    }

    fn is_shared(&self, place: usize) -> bool {
        self.scores
            .iter()
            .filter(|score| score.place == place)
            .count()
            > 1
    }

    fn announce_winners(&self) -> String {
        let won = |score: &&Score| self.winners.contains(&score.player);
        let winners: Vec<&Score> = self.scores.iter().filter(won).collect();
        let Some((last, others)) = winners.split_last() else {
            return "Nobody wins.".to_owned();
        };
        let strokes = count(last.total, "stroke");
        if others.is_empty() {
            return format!("Player {} wins with {strokes}.", last.player);
        }
        let others: Vec<String> = others
            .iter()
            .map(|score| score.player.to_string())
            .collect();
        format!(
            "Players {} and {} tie for first with {strokes}.",
            others.join(", "),
            last.player
        )
    }
}
