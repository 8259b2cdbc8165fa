// What the handout demands of the hopping frog. Make these pass in order, from step 1.

use hopping_frog::{Frog, Track};

fn track_of(moves: &[i64]) -> Track {
    let mut track = Track::new();
    for &pads in moves {
        track.record(pads);
    }
    track
}

/// The situation, for a message: "After hops of +1, -1".
fn after(moves: &[i64]) -> String {
    if moves.is_empty() {
        return "Before any hop".to_owned();
    }
    let moves: Vec<String> = moves.iter().map(|pads| format!("{pads:+}")).collect();
    format!("After hops of {}", moves.join(", "))
}

#[test]
fn step_1_a_track_counts_its_steps() {
    for moves in [&[][..], &[1], &[1, -1], &[3, -1, 5]] {
        let steps = track_of(moves).steps();
        assert!(
            steps == moves.len() as u64,
            "{}, steps() is {steps} but should be {}. Every hop is one step, whichever way \
             and however far. See Track::record.",
            after(moves),
            moves.len()
        );
    }
}

#[test]
fn step_2_a_track_adds_up_its_moves() {
    for (moves, expected) in [(&[][..], 0), (&[1, 1], 2), (&[-1], -1), (&[3, -1, 5], 7)] {
        let position = track_of(moves).position();
        assert!(
            position == expected,
            "{}, position() is {position} but should be {expected}. See Track::record.",
            after(moves)
        );
    }
}

#[test]
fn step_3_a_track_keeps_the_farthest_pad_on_each_side() {
    for (moves, expected) in [
        (&[][..], (0, 0)),
        (&[1, 1], (0, 2)),
        (&[-1, -1], (-2, 0)),
        (&[1, 1, -1], (0, 2)),
        (&[4, -6, 3], (-2, 4)),
    ] {
        let track = track_of(moves);
        let farthest = (track.farthest_left(), track.farthest_right());
        assert!(
            farthest == expected,
            "{}, farthest_left() and farthest_right() are {farthest:?} but should be \
             {expected:?}. Are they compared with the position after the hop? The start counts \
             too. See Track::record.",
            after(moves)
        );
    }
}

#[test]
fn step_4_only_landing_on_home_is_a_visit() {
    for (moves, expected, question) in [
        (&[][..], 0, "Is the start being counted?"),
        (&[1], 0, "Is the start being counted?"),
        (&[1, -1], 1, "Is the position tested after the hop?"),
        (&[1, -1, -1, 1], 2, "Does each landing add one?"),
        (&[1, -2, 2], 0, "Is jumping over home being counted?"),
    ] {
        let visits = track_of(moves).home_visits();
        assert!(
            visits == expected,
            "{}, home_visits() is {visits} but should be {expected}. {question} \
             See Track::record.",
            after(moves)
        );
    }
}

#[test]
fn step_5_a_new_frog_has_not_hopped() {
    let frog = Frog::seeded(36);
    let steps = frog.track().steps();
    let position = frog.track().position();
    assert!(
        (steps, position) == (0, 0),
        "A new frog has taken {steps} steps and is on pad {position}, but both should be 0. \
         See Frog::seeded."
    );
}

#[test]
fn step_6_a_frog_hops_one_pad_and_records_it() {
    let mut frog = Frog::seeded(36);
    let mut moves = Vec::new();
    for _ in 0..40 {
        let pads = frog.hop();
        assert!(
            pads.abs() == 1,
            "hop() returned {pads} but should return the pads hopped, 1 or -1. See Frog::hop."
        );
        moves.push(pads);
        let actual = (frog.track().steps(), frog.track().position());
        let expected = (moves.len() as u64, moves.iter().sum());
        assert!(
            actual == expected,
            "{}, the frog's steps and position are {actual:?} but should be {expected:?}. \
             Is each move recorded, once? See Frog::hop and Track::record.",
            after(&moves)
        );
        assert!(
            *frog.track() == track_of(&moves),
            "{}, the frog's track differs from one that recorded just those moves. See Frog::hop.",
            after(&moves)
        );
    }
}

#[test]
fn step_7_a_frog_tosses_a_fair_coin_for_every_hop() {
    let mut frog = Frog::seeded(36);
    let moves: Vec<i64> = (0..10_000).map(|_| frog.hop()).collect();
    let right = moves.iter().filter(|&&pads| pads > 0).count();
    assert!(
        (4650..=5350).contains(&right),
        "Of 10000 hops, {right} went right, but about 5000 should. \
         The coin rolls 1 or 2, never 0. See Frog::hop. If the die is yours, test that too."
    );
    let turns = moves.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(
        (4650..=5350).contains(&turns),
        "In 10000 hops the frog turned round {turns} times but should turn about 5000 times. \
         Does a new toss decide each hop? See Frog::hop."
    );
}

#[test]
fn step_8_frogs_without_a_seed_differ() {
    let walk = |mut frog: Frog| [(); 60].map(|()| frog.hop());
    assert!(
        walk(Frog::new()) != walk(Frog::new()),
        "Two new frogs made the same 60 hops but should differ. \
         Does each get a fresh seed, and does its coin use it? See Frog::new."
    );
}

#[test]
fn step_9_the_seed_decides_the_walk() {
    let walk = |mut frog: Frog| [(); 60].map(|()| frog.hop());
    assert!(
        walk(Frog::seeded(36)) == walk(Frog::seeded(36)),
        "Two frogs with seed 36 hopped differently but should hop alike. Draw from the seeded \
         generator, by tossing the coin that the frog holds. See Frog::seeded and Frog::hop."
    );
    assert!(
        walk(Frog::seeded(36)) != walk(Frog::seeded(7)),
        "Frogs with seeds 36 and 7 hopped alike but should differ. Draw from the seeded \
         generator: does the coin's seed come from the frog's? See Frog::seeded."
    );
}
