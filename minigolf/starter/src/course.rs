//! The course, which holds the group.

use crate::{Group, Player};

/// A course with one group of players on it.
#[derive(Clone, Debug, Default)]
pub struct Course {
    group: Group,
}

impl Course {
    /// A course with nobody on it yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a player at the end of the turn order.
    pub fn add_player(&mut self, player: Player) {
        self.group.add(player);
    }

    /// The group that is playing.
    pub fn group(&mut self) -> &mut Group {
        &mut self.group
    }

    /// The players in turn order, to look at only.
    pub fn players(&self) -> &[Player] {
        self.group.players()
    }
}
