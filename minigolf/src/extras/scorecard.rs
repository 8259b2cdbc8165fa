//! The strokes on each hole, with totals, places and winners.

use std::io::{self, Write};
use std::ops::Range;

use labkit::row;
use labkit::text::{count, table, wrap};
use serde_json::{Value, json};

use crate::Group;
use crate::game::place;

const HOLES_PER_BLOCK: usize = 9;

/// A score for each player, in turn order.
#[derive(Debug, Default)]
pub struct Scorecard {
    holes: usize,
    scores: Vec<Score>,
}

#[derive(Debug, Default)]
struct Score {
    player: usize,
    strokes: Vec<u64>,
    total: u64,
    place: usize,
}

impl Scorecard {
    /// Writes down the hole that `group` has just finished.
    pub fn add_hole(&mut self, group: &Group) {
        self.holes += 1;
        self.scores
            .resize_with(group.players().len(), Score::default);
        for (index, (score, player)) in self.scores.iter_mut().zip(group.players()).enumerate() {
            score.player = index + 1;
            score.strokes.push(player.strokes());
            score.total = player.total_strokes();
            score.place = place(score.total, group);
        }
    }

    pub fn json(&self) -> Value {
        let record = |Score {
                          player,
                          strokes,
                          total,
                          place,
                      }: &Score| {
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
        writeln!(out, "\n{}", wrap(&self.winners()))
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
                let tie = if self.in_place(score.place).len() > 1 {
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

    fn in_place(&self, place: usize) -> Vec<&Score> {
        self.scores
            .iter()
            .filter(|score| score.place == place)
            .collect()
    }

    fn winners(&self) -> String {
        let winners = self.in_place(1);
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
