//! The rules of the hopping frog. Every seeded value here was printed by the JDK.

use hopping_frog::{Frog, Track};
use proptest::prelude::*;

fn track_of(moves: &[i64]) -> Track {
    let mut track = Track::new();
    moves.iter().for_each(|&pads| track.record(pads));
    track
}

fn eight_hops(seed: i64) -> [i64; 8] {
    let mut frog = Frog::seeded(seed);
    [(); 8].map(|()| frog.hop())
}

#[test]
fn a_new_frog_is_at_home_and_has_not_visited_it() {
    let frog = Frog::default();
    let track = frog.track();
    assert_eq!(
        (track.steps(), track.position(), track.home_visits()),
        (0, 0, 0)
    );
    assert_eq!((track.farthest_left(), track.farthest_right()), (0, 0));
}

#[test]
fn a_track_counts_steps_and_adds_up_moves() {
    let track = track_of(&[3, -1, 5]);
    assert_eq!((track.steps(), track.position()), (3, 7));
}

#[test]
fn a_track_keeps_the_farthest_pad_on_each_side() {
    let track = track_of(&[4, -6, 3]);
    assert_eq!((track.farthest_left(), track.farthest_right()), (-2, 4));
}

#[test]
fn the_farthest_pads_include_the_start() {
    assert_eq!(track_of(&[2, 1]).farthest_left(), 0);
    assert_eq!(track_of(&[-2, -1]).farthest_right(), 0);
}

#[test]
fn landing_on_home_is_a_visit_and_jumping_over_it_is_not() {
    assert_eq!(track_of(&[1, -1, -1, 1]).home_visits(), 2);
    assert_eq!(track_of(&[1, -2, 2]).home_visits(), 0);
}

#[test]
fn a_seeded_frog_hops_as_in_java() {
    assert_eq!(eight_hops(36), [1, 1, 1, -1, 1, 1, -1, 1]);
    assert_eq!(eight_hops(-1), [-1, -1, 1, -1, -1, -1, 1, -1]);
    assert_eq!(eight_hops(i64::MIN), [1, 1, -1, 1, 1, -1, 1, -1]);
}

proptest! {
    #![proptest_config(labkit::seeded_cases!(100))]

    #[test]
    fn the_track_describes_the_hops_that_were_made(seed: i64, steps in 0..200_u64) {
        let mut frog = Frog::seeded(seed);
        let mut path = vec![0];
        for _ in 0..steps {
            let pads = frog.hop();
            prop_assert_eq!(pads.abs(), 1);
            path.push(path.last().unwrap() + pads);
        }
        let track = frog.track();
        prop_assert_eq!(track.steps(), steps);
        prop_assert_eq!(Some(&track.position()), path.last());
        prop_assert_eq!(Some(&track.farthest_right()), path.iter().max());
        prop_assert_eq!(Some(&track.farthest_left()), path.iter().min());
        prop_assert_eq!(track.home_visits() as usize, path[1..].iter().filter(|&&pad| pad == 0).count());
    }
}
