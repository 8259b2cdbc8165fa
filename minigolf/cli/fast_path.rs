//! Imitates the shipped game, a player at a time. Every player owns a die, so the
//! order of turns changes no score.

use dice::{JavaRandom, child_seeds};

use crate::settings::Settings;
use crate::trial::Outcome;

/// The shipped game's outcome for each seed.
pub fn play(settings: Settings, seeds: &[i64]) -> Vec<Outcome> {
    let threshold = 1000 - settings.chance.thousandths();
    let mut strokes = vec![0; settings.holes as usize];
    let mut rounds = strokes.clone();
    let play = |&seed: &i64| {
        let mut game = Outcome::default();
        game.totals.reserve_exact(settings.players as usize);
        rounds.fill(0);
        for seed in child_seeds(seed).take(settings.players as usize) {
            play_alone(seed, threshold, &mut strokes);
            game.totals.push(strokes.iter().sum());
            for (rounds, &strokes) in rounds.iter_mut().zip(&strokes) {
                *rounds = strokes.max(*rounds);
                game.holes_in_one += u64::from(strokes == 1);
            }
        }
        game.rounds = rounds.iter().sum();
        let best = game.totals.iter().min();
        game.tie_for_first = game
            .totals
            .iter()
            .filter(|&total| Some(total) == best)
            .count()
            > 1;
        game
    };
    seeds.iter().map(play).collect()
}

/// Fills in one player's strokes for each hole.
///
/// The processor cannot guess whether a putt goes in, and a wrong guess costs
/// more than the putt. One flat loop over all holes lets the compiler do
/// without that branch.
fn play_alone(seed: i64, threshold: u32, strokes: &mut [u64]) {
    let mut random = JavaRandom::new(seed);
    let mut hole = 0;
    let mut putts = 0;
    while hole < strokes.len() {
        let holed = random.next_int(1000) + 1 > threshold;
        putts += 1;
        strokes[hole] = putts;
        putts = std::hint::select_unpredictable(holed, 0, putts);
        hole += usize::from(holed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minigolf::Chance;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(labkit::testing::seeded_cases(200))]

        #[test]
        fn the_fast_path_equals_the_lab(
            seeds: [i64; 3],
            players in 1..10_u64,
            holes in 1..20_u64,
            thousandths in prop_oneof![1..=1000_u32, Just(1), Just(1000)],
        ) {
            let settings = Settings { players, holes, chance: Chance::new(thousandths)? };
            let by_the_lab = seeds.map(|seed| crate::trial::play(settings, seed).unwrap());
            prop_assert_eq!(play(settings, &seeds), by_the_lab);
        }
    }
}
