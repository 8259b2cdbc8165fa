//! What theory says about a game.

use std::ops::RangeInclusive;

use crate::settings::Settings;

/// A series ends where its terms fall below this.
const NEGLIGIBLE: f64 = 1e-20;

/// Strokes on a hole follow the geometric distribution: one putt in `1 / hit` goes in.
pub fn strokes_per_hole(game: Settings) -> f64 {
    1.0 / game.hit()
}

/// The mean of a count is the sum of its chances to exceed 0, 1, 2 and so on.
pub fn rounds_per_hole(game: Settings) -> f64 {
    chances_to_outlast(game).iter().sum()
}

/// The chance that a hole takes any but its likeliest number of rounds.
pub fn unusual_rounds(game: Settings) -> f64 {
    let mut outlasts = chances_to_outlast(game);
    outlasts.push(0.0);
    1.0 - outlasts
        .windows(2)
        .map(|pair| pair[0] - pair[1])
        .fold(0.0, f64::max)
}

/// A hole outlasts `k` rounds unless every player holes within `k` putts.
fn chances_to_outlast(game: Settings) -> Vec<f64> {
    let one_is_left = (0..).map(|k| game.miss().powi(k));
    let any_is_left = |one: f64| 1.0 - (1.0 - one).powi(game.players as i32);
    one_is_left
        .take_while(|&one| one > NEGLIGIBLE)
        .map(any_is_left)
        .collect()
}

/// The distribution of one player's total.
#[derive(Debug)]
pub struct TotalDistribution {
    game: Settings,
    /// The chance of missing 0, 1, 2 and so on putts in the whole game.
    misses: Vec<f64>,
}

impl TotalDistribution {
    /// The misses before the last ball drops follow the negative binomial
    /// distribution, in which each chance is a simple multiple of the one before.
    /// The first is at least 10^-300, which a float can still hold.
    pub fn of(game: Settings) -> Self {
        let holes = game.holes as f64;
        let mean_misses = holes * game.miss() / game.hit();
        let mut chance = game.hit().powi(game.holes as i32);
        let mut misses = Vec::new();
        while chance > NEGLIGIBLE || (misses.len() as f64) < mean_misses {
            misses.push(chance);
            let k = misses.len() as f64;
            chance *= game.miss() * (holes + k - 1.0) / k;
        }
        // Rounding in `miss` compounds over the series; this takes it out again.
        let sum: f64 = misses.iter().sum();
        misses.iter_mut().for_each(|chance| *chance /= sum);
        Self { game, misses }
    }

    /// The chance of a total in `range`.
    pub fn chance(&self, range: &RangeInclusive<i64>) -> f64 {
        let totals = (self.game.holes as i64..).zip(&self.misses);
        totals
            .filter(|(total, _)| range.contains(total))
            .fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// There is a tie unless one player has some total and all the others have more.
    pub fn tie_for_first(&self) -> f64 {
        let players = self.game.players as i32;
        if players == 1 {
            return 0.0;
        }
        let mut more = 0.0_f64;
        let mut wins_alone = 0.0;
        for chance in self.misses.iter().rev() {
            wins_alone += chance * more.powi(players - 1);
            more += chance;
        }
        1.0 - f64::from(players) * wins_alone
    }
}
