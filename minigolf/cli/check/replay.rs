//! Fills in every player's card from the events of a game.

use std::collections::BTreeMap;

use super::card::{Card, Explanation, Mismatch};
use super::events::{Event, Kind};

/// A game, as far as it follows from its putts.
#[derive(Default)]
pub struct Replay {
    /// Each player's card, by the player's number.
    pub cards: BTreeMap<i64, Card>,
    /// The events that do not follow from the putts, in order.
    pub mismatches: Vec<(Event, Mismatch)>,
    /// How many holes do follow from them, without each player's first.
    pub right_later_holes: usize,
}

impl Replay {
    pub fn of(events: &[Event]) -> Self {
        let mut replay = Self::default();
        let end_of_play = end_of_play(events);
        for (index, &event) in events.iter().enumerate() {
            if let Err(mut mismatch) = replay.record(event) {
                if index >= end_of_play {
                    mismatch.explanation = Some(Explanation::ClosingRemark);
                }
                replay.mismatches.push((event, mismatch));
            }
        }
        replay
    }

    fn record(&mut self, event: Event) -> Result<(), Mismatch> {
        let card = self.cards.entry(event.player).or_default();
        card.line = event.line;
        match event.kind {
            Kind::Missed => card.miss(),
            Kind::HoledIn(strokes) => {
                card.hole(strokes)?;
                if card.holes > 1 {
                    self.right_later_holes += 1;
                }
            }
            Kind::Total(total) => card.total(total)?,
        }
        Ok(())
    }

    /// The mismatches that could have this `explanation`.
    pub fn explained_by(
        &self,
        explanation: Explanation,
    ) -> impl Iterator<Item = (Event, Mismatch)> {
        let mismatches = self.mismatches.iter().copied();
        mismatches.filter(move |(_, mismatch)| mismatch.explanation == Some(explanation))
    }

    /// The most holes that any player has begun.
    pub fn holes(&self) -> u64 {
        self.cards
            .values()
            .map(Card::holes_begun)
            .max()
            .unwrap_or(0)
    }
}

/// The index of the first event after the game. A game that has a total after its last
/// miss ends with its last total.
pub fn end_of_play(events: &[Event]) -> usize {
    let last_miss = events.iter().rposition(|event| event.kind == Kind::Missed);
    match events.iter().rposition(Event::is_total) {
        Some(last_total) if Some(last_total) > last_miss => last_total + 1,
        _ => events.len(),
    }
}
