//! Notices a game that skips turns. People take turns in several ways, so that is no fault.

use std::collections::{BTreeSet, HashMap};

use super::events::{Event, Kind};

/// One or two may be a quirk of the order, as when a player taps in a ball that lies close.
const FEWEST_SKIPS: usize = 3;

/// A putt out of turn.
pub struct Skip {
    pub putt: Event,
    /// A player who had yet to hole, and had taken fewer putts on that hole.
    pub waiting: i64,
}

/// How far a player has come. The least is that of whoever is farthest behind.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    holes: u64,
    putts_on_this_hole: u64,
}

/// The first putt out of turn, if there are several. Within a round, any order will do.
pub fn first_of_several_skips(events: &[Event]) -> Option<Skip> {
    let putts = events.iter().filter(|event| !event.is_total());
    let mut progress_of = HashMap::new();
    let mut queue = BTreeSet::new();
    for putt in putts.clone() {
        progress_of.insert(putt.player, Progress::default());
        queue.insert((Progress::default(), putt.player));
    }

    let mut skips = Vec::new();
    for &putt in putts {
        let before = progress_of[&putt.player];
        let &(least, waiting) = queue.first()?;
        if before.putts_on_this_hole > 0 && least < before {
            skips.push(Skip { putt, waiting });
        }
        if skips.len() == FEWEST_SKIPS {
            return skips.into_iter().next();
        }
        let after = before.after(putt.kind);
        progress_of.insert(putt.player, after);
        queue.remove(&(before, putt.player));
        queue.insert((after, putt.player));
    }
    None
}

impl Progress {
    fn after(mut self, putt: Kind) -> Self {
        if putt == Kind::Missed {
            self.putts_on_this_hole += 1;
        } else {
            self.holes += 1;
            self.putts_on_this_hole = 0;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minigolf::{Chance, Game};

    /// The putts of a right game.
    fn putts(players: u64, holes: u64, seed: i64) -> Vec<Event> {
        let mut game = Game::seeded(players, holes, Chance::default(), seed);
        let mut events = Vec::new();
        while !game.is_over() {
            let holed = Kind::HoledIn(game.round() as i64);
            for turn in game.play_round() {
                events.push(Event {
                    line: events.len() + 1,
                    player: turn.player as i64,
                    further: 0,
                    kind: if turn.putt.holed() {
                        holed
                    } else {
                        Kind::Missed
                    },
                });
            }
        }
        events
    }

    #[test]
    fn no_right_game_of_any_size_loses_its_full_pass() {
        for size in 1..=100 {
            for (players, holes) in [(size, 1), (2, size)] {
                for seed in 0..10 {
                    let events = putts(players, holes, 10 * size as i64 + seed);
                    assert!(first_of_several_skips(&events).is_none());
                }
            }
        }
    }
}
