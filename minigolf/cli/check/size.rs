//! Compares a game with the players and holes that the class was asked for.

use anyhow::Result;
use labkit::check::{Excuse, Report, Size};

/// The flags that say what the class was asked to play.
#[derive(Clone, Copy)]
pub struct Asked {
    pub players: Option<u64>,
    pub holes: Option<u64>,
}

/// The size of a game in which every player has finished every hole.
#[derive(Clone, Copy)]
pub struct Played {
    pub players: u64,
    pub holes: u64,
    /// How the output may have lost a part of the game.
    pub cut: Option<Excuse>,
    /// How it may hold several games.
    pub rerun: Option<Excuse>,
}

impl Asked {
    /// Fails if the game that was `played` has another size. That is `None` if the putts
    /// do not show it.
    pub fn compare(self, played: Option<Played>, report: &mut Report) -> Result<()> {
        let Some(played) = played else {
            if self.players.is_some() || self.holes.is_some() {
                report.not_checked("the number of players and holes");
            }
            return Ok(());
        };
        let players = Size {
            cut: played.cut,
            ..Size::certain(played.players, "player")
        };
        let holes = Size {
            place: " for each player",
            cut: played.cut,
            rerun: played.rerun,
            ..Size::certain(played.holes, "hole")
        };
        players.compare(self.players, report)?;
        holes.compare(self.holes, report)
    }
}
