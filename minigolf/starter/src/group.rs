//! Any number of players, handed out one at a time.

use crate::Player;

/// The players in turn order, and whose turn is next.
#[derive(Clone, Debug, Default)]
pub struct Group {
    players: Vec<Player>,
    next: usize,
}

impl Group {
    pub(crate) fn add(&mut self, player: Player) {
        self.players.push(player);
    }

    /// Whether [`next_player`](Self::next_player) has another to give.
    pub fn more_players_left(&self) -> bool {
        self.next < self.players.len()
    }

    /// The player whose turn it is, or `None` after the last.
    pub fn next_player(&mut self) -> Option<&mut Player> {
        let player = self.players.get_mut(self.next)?;
        self.next += 1;
        Some(player)
    }

    /// Goes back to the first player.
    pub fn rewind(&mut self) {
        self.next = 0;
    }

    /// All the players, in turn order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }
}
