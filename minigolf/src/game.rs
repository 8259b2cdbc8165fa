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
    pub fn play_round(&mut self) -> Vec<Turn> {
        if self.is_over() {
            return Vec::new();
        }
        let turns = self.take_turns();
        if self.all_have_holed() {
            self.finish_hole();
        } else {
            self.round += 1;
        }
        turns
    }

    fn take_turns(&mut self) -> Vec<Turn> {
        let mut turns = Vec::new();
        let mut player = 0;
        let group = self.course.group();
        group.rewind();
        while group.more_players_left() {
            player += 1;
            if let Some(next) = group.next_player()
                && let Some(putt) = next.putt()
            {
                turns.push(Turn { player, putt });
            }
        }
        turns
    }

    fn all_have_holed(&self) -> bool {
        for player in self.players() {
            if !player.has_holed() {
                return false;
            }
        }
        true
    }

    fn finish_hole(&mut self) {
        let mut strokes = Vec::new();
        let group = self.course.group();
        group.rewind();
        while let Some(player) = group.next_player() {
            strokes.push(player.strokes());
            player.new_hole();
        }
        self.scorecard.push(strokes);
        self.hole += 1;
        self.round = 1;
    }

    /// Whether every hole has been played.
    pub fn is_over(&self) -> bool {
        self.hole > self.holes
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
        let mut place = 1;
        for other in self.players() {
            if other.total_strokes() < player.total_strokes() {
                place += 1;
            }
        }
        place
    }

    /// The numbers of the players in first place, in turn order.
    pub fn winners(&self) -> Vec<usize> {
        let mut winners = Vec::new();
        for (index, player) in self.players().iter().enumerate() {
            if self.place(player) == 1 {
                winners.push(index + 1);
            }
        }
        winners
    }
}
