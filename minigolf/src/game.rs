//! The game: the players take turns until all have holed.

use dice::child_seeds;

use crate::{Chance, Course, Group, Player, Putt};

/// One putt, and who took it when. Rounds and players are numbered from 1.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub round: u64,
    pub player: u64,
    pub putt: Putt,
}

/// A course with its players, each on a seed of their own.
pub fn set_up(players: u64, chance: Chance, seed: i64) -> Course {
    let mut course = Course::new();
    let mut seeds = child_seeds(seed);
    for _ in 0..players {
        course.add_player(Player::with_chance(chance, seeds.next_seed()));
    }
    course
}

/// Plays one hole, and shows each turn to `watch`. Returns the rounds it took.
pub fn play_hole(group: &mut Group, mut watch: impl FnMut(Turn)) -> u64 {
    group.rewind();
    while let Some(player) = group.next_player() {
        player.new_hole();
    }

    let mut round = 0;
    while !group.players().iter().all(Player::has_holed) {
        round += 1;
        let mut player = 0;
        group.rewind();
        while group.more_players_left() {
            player += 1;
            if let Some(putt) = group.next_player().and_then(Player::putt) {
                watch(Turn {
                    round,
                    player,
                    putt,
                });
            }
        }
    }
    round
}

/// The place that a total earns. Equal totals share one: 5, 5, 7 rank 1, 1, 3.
pub fn place(total: u64, group: &Group) -> usize {
    let is_ahead = |player: &&Player| player.total_strokes() < total;
    1 + group.players().iter().filter(is_ahead).count()
}
