//! One trial: a game played by the lab's own code, and what is kept of it.

use anyhow::Result;
use minigolf::Player;

use crate::referee::Referee;
use crate::settings::Settings;

/// What is kept of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub totals: Vec<u64>,
    pub holes_in_one: u64,
    pub rounds: u64,
    pub tie_for_first: bool,
}

pub fn play(settings: Settings, seed: i64) -> Result<Outcome> {
    let mut game = settings.game(seed);
    let mut referee = Referee::default();
    let mut outcome = Outcome::default();
    while !game.is_over() {
        referee.allow_round(&game)?;
        game.play_round();
        outcome.rounds += 1;
    }
    let strokes = game.scorecard().iter().flatten();
    outcome.holes_in_one = strokes.filter(|&&strokes| strokes == 1).count() as u64;
    outcome.totals = game.players().iter().map(Player::total_strokes).collect();
    outcome.tie_for_first = game.winners().len() > 1;
    Ok(outcome)
}
