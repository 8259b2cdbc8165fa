//! The game that the user asked for.

use labkit::output::numbers::count;
use labkit::output::text::wrap;
use minigolf::{Chance, Game};
use serde_json::{Value, json};

/// Everything about a game but its seed.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub players: u64,
    pub holes: u64,
    pub chance: Chance,
}

impl Settings {
    pub fn game(self, seed: i64) -> Game {
        Game::seeded(self.players, self.holes, self.chance, seed)
    }

    /// The chance of sinking a putt.
    pub fn hit(self) -> f64 {
        f64::from(self.chance.thousandths()) / 1000.0
    }

    /// The chance of missing one. `1 - hit` would lose digits.
    pub fn miss(self) -> f64 {
        f64::from(1000_u32.saturating_sub(self.chance.thousandths())) / 1000.0
    }

    /// The putts to expect in so many games, rounded up.
    pub fn putts(self, games: u64) -> u64 {
        (games * self.players * self.holes * 1000).div_ceil(self.chance.thousandths().into())
    }

    pub fn title(self, trials: Option<u64>, seed: i64) -> String {
        let mut settings = vec![count(self.players, "player"), count(self.holes, "hole")];
        settings.push(format!("chance {}", self.hit()));
        settings.extend(trials.map(|trials| count(trials, "trial")));
        wrap(&format!(
            "Miniature golf: {}, seed {seed}",
            settings.join(", ")
        ))
    }

    pub fn json(self, seed: i64) -> Value {
        json!({"seed": seed, "players": self.players, "holes": self.holes, "chance": self.hit()})
    }
}
