//! The game: on every hole, the players take turns until all have holed.

use dice::child_seeds;

use crate::{Chance, Course, Player, Putt};

/// One putt, and who took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The player's number in the turn order, from 1.
    pub player: usize,
    /// What came of the stroke.
    pub putt: Putt,
}

/// A whole game, which is played a round at a time.
#[derive(Clone, Debug)]
pub struct Game {
    course: Course,
    holes: u64,
    hole: u64,
    round: u64,
    scorecard: Vec<Vec<u64>>,
}

impl Game {
    /// A game of so many `holes`, for the players on `course`.
    pub fn new(course: Course, holes: u64) -> Self {
        Self {
            course,
            holes,
            hole: 1,
            round: 1,
            scorecard: Vec::new(),
        }
    }

    /// A game for new players, each on a child seed of their own.
    pub fn seeded(players: u64, holes: u64, chance: Chance, seed: i64) -> Self {
        let mut course = Course::new();
        let mut seeds = child_seeds(seed);
        for _ in 0..players {
            course.add_player(Player::with_chance(chance, seeds.next_seed()));
        }
        Self::new(course, holes)
    }

    /// Gives one putt, in turn, to each player who has not holed, and returns those
    /// putts. If all have then holed, the game moves on to the next hole. Once the
    /// game is over, nobody putts.
    ///
    /// To move on is to add a row to the scorecard, and to start every player on the
    /// new hole, at round 1. `self.course.group()` hands out the players: `rewind()`
    /// it, then call `next_player()` while there are `more_players_left()`. Helper
    /// methods are welcome.
    pub fn play_round(&mut self) -> Vec<Turn> {
        todo!("write Game::play_round")
    }

    /// Whether every hole has been played.
    pub fn is_over(&self) -> bool {
        todo!("write Game::is_over")
    }

    /// The hole that the next round is played on, from 1.
    pub fn hole(&self) -> u64 {
        self.hole
    }

    /// The number of the next round, from 1 on each hole.
    pub fn round(&self) -> u64 {
        self.round
    }

    /// The players, in turn order.
    pub fn players(&self) -> &[Player] {
        self.course.players()
    }

    /// A row for each finished hole, with each player's strokes in turn order.
    pub fn scorecard(&self) -> &[Vec<u64>] {
        &self.scorecard
    }

    /// The place that a player's total earns. Equal totals share one, so
    /// 5, 5 and 7 strokes take places 1, 1 and 3.
    pub fn place(&self, player: &Player) -> usize {
        todo!("write Game::place, here for {player:?}")
    }

    /// The numbers of the players in first place, in turn order.
    pub fn winners(&self) -> Vec<usize> {
        todo!("write Game::winners")
    }
}
