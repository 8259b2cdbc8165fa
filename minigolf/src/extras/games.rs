//! The two ways to play a trial's game: turn by turn, and a player at a time.

use labkit::progress::Progress;
use labkit::shortcut::Shortcut;

use super::settings::Settings;
use crate::Player;
use crate::game::{Turn, play_hole, set_up};

/// What is kept of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub totals: Vec<u64>,
    pub holes_in_one: u64,
    pub rounds: u64,
    longest_hole: u64,
}

impl Outcome {
    fn add_hole(&mut self, rounds: u64) {
        self.rounds += rounds;
        self.longest_hole = self.longest_hole.max(rounds);
    }
}

impl Shortcut for Settings {
    type Outcome = Outcome;

    const NOTE: &str = "note: this game differs from the handout's, so trials use the plain loop";

    const EXTREMES: &[fn(&Outcome) -> i64] = &[|game| game.longest_hole as i64];

    fn events(&self) -> u64 {
        self.putts(1)
    }

    fn plain(&self, seed: i64, progress: &mut Progress) -> Outcome {
        let mut course = set_up(self.players, self.chance, seed);
        let mut game = Outcome::default();
        for _ in 0..self.holes {
            let watch =
                |turn: Turn| game.holes_in_one += u64::from(turn.round == 1 && turn.putt.holed());
            let rounds = play_hole(course.group(), watch);
            game.add_hole(rounds);
        }
        game.totals = course
            .group()
            .players()
            .iter()
            .map(Player::total_strokes)
            .collect();
        progress.advance(game.totals.iter().sum());
        game
    }

    /// Every player owns a die, so the order of turns changes no score.
    fn fast(&self, seeds: &[i64], progress: &mut Progress) -> Vec<Outcome> {
        let mut strokes = vec![0; self.holes as usize];
        let mut rounds = strokes.clone();
        let play = |&seed: &i64| {
            let mut game = Outcome::default();
            rounds.fill(0);
            for player in set_up(self.players, self.chance, seed).group().players() {
                game.totals.push(play_alone(player.clone(), &mut strokes));
                for (rounds, &strokes) in rounds.iter_mut().zip(&strokes) {
                    *rounds = strokes.max(*rounds);
                    game.holes_in_one += u64::from(strokes == 1);
                }
            }
            rounds.iter().for_each(|&rounds| game.add_hole(rounds));
            progress.advance(game.totals.iter().sum());
            game
        };
        seeds.iter().map(play).collect()
    }
}

/// Fills in the strokes for each hole, and returns the total.
///
/// The processor cannot guess whether a putt goes in, and a wrong guess costs
/// more than the putt. One flat loop over all holes lets the compiler do
/// without that branch.
fn play_alone(mut player: Player, strokes: &mut [u64]) -> u64 {
    player.new_hole();
    let mut hole = 0;
    while hole < strokes.len() {
        player.putt();
        strokes[hole] = player.strokes();
        let holed = player.has_holed();
        if holed {
            player.new_hole();
        }
        hole += usize::from(holed);
    }
    player.total_strokes()
}
