//! Notices a game without turns. People take turns in several ways, so no order is a fault.

use std::collections::HashMap;

use super::events::{Event, Kind};

/// One or two may be a quirk of the order, as when a player taps in a ball that lies close.
const FEWEST_SKIPPED_TURNS: usize = 3;

/// Whether a player who misses always putts again at once, though on several of those misses
/// another of the `players` had yet to hole.
pub fn are_never_taken(events: &[Event], players: usize) -> bool {
    let putts: Vec<&Event> = events.iter().filter(|event| !event.is_total()).collect();
    // For each player, the hole that they are on. For each hole, how many balls are in it.
    let mut hole_of: HashMap<i64, usize> = HashMap::new();
    let mut balls_in: HashMap<usize, usize> = HashMap::new();
    let mut skipped_turns = 0;

    for (putt, next) in putts.iter().zip(&putts[1..]) {
        let hole = hole_of.entry(putt.player).or_default();
        let balls = balls_in.entry(*hole).or_default();
        if putt.kind != Kind::Missed {
            *balls += 1;
            *hole += 1;
        } else if next.player != putt.player {
            return false;
        } else if *balls + 1 < players {
            skipped_turns += 1;
        }
    }
    skipped_turns >= FEWEST_SKIPPED_TURNS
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
                for seed in 0..1001 {
                    let events = putts(players, holes, 1001 * size as i64 + seed);
                    assert!(!are_never_taken(&events, players as usize));
                }
            }
        }
    }
}
