//! `--check` on a gambling frog's positions.

use labkit::testing::Program;

const FROG: Program = Program(env!("CARGO_BIN_EXE_gambling-frog"));

#[test]
fn a_hop_must_be_a_face_of_the_die() {
    FROG.assert_check(
        "",
        "3\n3\n5\n",
        1,
        &["line 2", "a hop of 0", "Does the die roll from 0?"],
    );
    FROG.assert_check("", "3\n-4\n-3\n", 1, &["a hop of 7"]);
    FROG.assert_check("--sides 7", "3\n-4\n", 0, &["2 hops"]);
}

#[test]
fn positions_at_the_ends_of_64_bits_do_not_overflow() {
    FROG.assert_check(
        "",
        format!("1\n{}\n1\n", i64::MIN),
        1,
        &["a hop of 9223372036854775809"],
    );
    FROG.assert_check(
        "",
        format!("-1\n{}\n1\n", i64::MAX),
        1,
        &["a hop of 9223372036854775808"],
    );
}

#[test]
fn our_own_walks_pass_on_any_die() {
    for sides in ["1", "6", "20", "2147483647"] {
        let csv = FROG.stdout(&format!(
            "--seed 36 --sides {sides} --steps 1000 --format csv"
        ));
        let summary = FROG.stdout(&format!("--seed 36 --sides {sides} --steps 1000 --summary"));
        let summary = summary.split_once("\n\n").unwrap().1.replace('\n', " ");
        FROG.assert_check(
            &format!("--sides {sides}"),
            csv,
            0,
            &[&summary, "pass the test"],
        );
    }
}

#[test]
fn the_example_passes_with_a_walk_for_each_die() {
    let walks = FROG.example("gambling", "");
    FROG.assert_check(
        "--sides 1,2,6",
        &walks,
        0,
        &["Walk 3, with 6 sides", "follow from its hops"],
    );
    FROG.assert_check("--sides 1,6,2", &walks, 1, &["Walk 3", "not 1 to 2 pads"]);
    FROG.assert_check(
        "--sides 1,2,6",
        walks.replacen("visits: 7", "visits: 8", 1),
        1,
        &["Is the start counted"],
    );
    let one_too_many = walks.replacen("hop 1: pad 1", "hop 1: pad 2", 1);
    FROG.assert_check("--sides 1,2,6", one_too_many, 1, &["roll one too many"]);
    FROG.assert_check("--sides 1,2", &walks, 2, &["3 walks", "lists 2 values"]);
    FROG.assert_check("", &walks, 2, &["3 walks", "lists 1 value"]);
}

#[test]
fn walks_of_bare_positions_are_told_apart_by_their_summaries() {
    let walk = "Position: 1\nPosition: 2\nPosition: 1\n";
    for summary in [
        "Steps: 3\n",
        "Steps: 3\nPosition: 1\n\n",
        "Position: 1\nSteps: 3\n",
    ] {
        let walks = format!("{walk}{summary}").repeat(2);
        FROG.assert_check(
            "--sides 1,2",
            walks,
            0,
            &["Walk 2, with 2 sides Read 3 hops"],
        );
    }
}

#[test]
fn a_frog_that_counts_pads_as_steps_is_told_so() {
    FROG.assert_check(
        "",
        "3\n-1\n1\nSteps: 9\nHome visits: 2\n",
        1,
        &["Does every hop add 1"],
    );
}

#[test]
fn a_first_position_beside_its_question_is_not_missed_in_the_steps() {
    FROG.assert_check(
        "",
        "How many? 3\n5\n4\n6\nSteps: 4\n",
        2,
        &["may hold a position"],
    );
}

#[test]
fn our_csv_of_several_walks_passes() {
    let csv = FROG.stdout("--seed 36 --sides 1,6,6,20 --steps 600 --format csv");
    FROG.assert_check(
        "--sides 1,6,6,20",
        csv,
        0,
        &["Walk 4, with 20 sides Read 600 hops"],
    );
}

#[test]
fn our_own_output_is_never_accused() {
    for sides in [
        "--sides 6",
        "--sides 1000",
        "--sides 1,2,3",
        "--sides 6,6,6",
    ] {
        FROG.assert_never_accuses_itself(
            sides,
            &["--steps 0", "--steps 2", "", "--steps 600", "--trials 100"],
        );
    }
}

#[test]
fn the_rest_of_a_hops_line_is_narration() {
    let hop = |(hop, pad)| format!("After hop {hop}: pad {pad} (rolled 2)\n");
    FROG.assert_check(
        "",
        [(1, 1), (2, 30), (3, 90)].map(hop).concat(),
        1,
        &["a hop of 29"],
    );
}

#[test]
fn a_summary_that_does_not_follow_its_own_walk_is_not_compared() {
    for words in ["After hop", "Jump"] {
        let walk = |pad| format!("{words} 1: pad {pad}\n{words} 2: pad 0\n{words} 3: pad {pad}\n");
        let summary = |pad| format!("Steps: 3\nPosition: {pad}\nFarthest right: {pad}\n");
        for parts in [
            [summary(1), walk(1), summary(2), walk(2)],
            [walk(1), walk(2), summary(1), summary(2)],
        ] {
            FROG.assert_check(
                "--sides 1,2",
                parts.concat(),
                0,
                &["Steps, Position, Farthest right (not printed right after"],
            );
        }
    }
}

/// A walk of these moves, with its right figures.
fn walk(moves: &[i64]) -> String {
    let mut pads = vec![0];
    let mut text = String::new();
    for (count, pads_moved) in (1..).zip(moves) {
        pads.push(pads[count - 1] + pads_moved);
        text += &format!("After hop {count}: pad {}\n", pads[count]);
    }
    text + &format!(
        "Steps: {}\nPosition: {}\nFarthest right: {}\nFarthest left: {}\nHome visits: {}\n",
        moves.len(),
        pads[moves.len()],
        pads.iter().max().unwrap(),
        pads.iter().min().unwrap(),
        pads[1..].iter().filter(|&&pad| pad == 0).count()
    )
}

const ONE_PAD_EACH: [i64; 10] = [1, -1, -1, 1, 1, 1, -1, 1, -1, -1];
const UP_TO_SIX: [i64; 10] = [3, -1, -6, 2, 5, 1, -2, 4, -3, -1];

#[test]
fn a_frog_that_ignores_its_die_or_its_coin_gets_no_full_pass() {
    FROG.assert_incomplete("", walk(&ONE_PAD_EACH), &["may not be using its die"]);
    FROG.assert_check(
        "--sides 6",
        walk(&[1; 10]),
        1,
        &["10 hops go right and 0 left"],
    );
    let rightwards = UP_TO_SIX.map(i64::abs).repeat(3);
    FROG.assert_incomplete("", walk(&rightwards), &["may not be using its coin"]);
    FROG.assert_passes("--sides 1", walk(&ONE_PAD_EACH), &[]);
    FROG.assert_passes("", walk(&ONE_PAD_EACH[..4]), &[]);
}

#[test]
fn a_frog_that_stays_put_is_asked_about_its_die_even_with_one_side() {
    for moves in [&[0; 10][..], &[0; 600], &[1, 1, 0, -1]] {
        FROG.assert_check("--sides 1", walk(moves), 1, &["Does the die roll from 0?"]);
    }
}

#[test]
fn every_walk_must_have_the_hops_that_were_asked_for() {
    FROG.assert_passes("--steps 10", walk(&UP_TO_SIX), &[]);
    let walks = walk(&ONE_PAD_EACH[..9]) + &walk(&UP_TO_SIX);
    FROG.assert_check("--sides 1,6 --steps 10", walks, 1, &["9 hops in walk 1"]);
}

#[test]
fn walks_in_another_order_are_told_so_first() {
    for steps in [10, 600] {
        for order in ["6,2,1", "2,1,6", "1,6,2"] {
            let csv = FROG.stdout(&format!(
                "--seed 36 --sides {order} --steps {steps} --format csv"
            ));
            let finding = format!(
                ": the walks would fit the dice in another order, {}. As they stand",
                order.replace(',', ", ")
            );
            FROG.assert_check("--sides 1,2,6", csv, 1, &[&finding]);
        }
    }
    let fits_no_order = walk(&UP_TO_SIX).repeat(2);
    let report = FROG.assert_check("--sides 1,6", fits_no_order, 1, &["a hop of 3"]);
    assert!(!report.contains("another order"), "{report}");
}

#[test]
fn a_word_processors_dash_is_a_minus_sign() {
    let walk = "After hop 1: pad -3\nAfter hop 2: pad 3\nSteps: 2\nPosition: 3\n\
                Farthest right: 3\nFarthest left: -3\nHome visits: 0\n";
    let with_a_hyphen = FROG.assert_passes("", walk, &[]);
    for dash in ["\u{2013}", "\u{2011}", "\u{2212}"] {
        assert_eq!(
            FROG.assert_passes("", walk.replace('-', dash), &[]),
            with_a_hyphen
        );
    }
}

#[test]
fn a_fair_frog_with_another_die_names_the_flag_and_one_that_stays_put_does_not() {
    for sides in [1, 2, 5, 7, 20] {
        let walk = FROG.stdout(&format!(
            "--seed 36 --sides {sides} --steps 600 --format csv"
        ));
        assert_eq!(FROG.checked("", walk).flag.unwrap().name, "--sides");
    }
    assert_eq!(FROG.checked("", "After hop 1: pad 0").flag, None);
}

#[test]
fn the_next_walks_start_does_not_stand_in_for_a_position_in_words() {
    let walk = |pad: i64, position: &str| {
        format!(
            "Position: 0\nAfter hop 1: pad {pad}\nSteps: 1\nPosition: {position}\n\
             Farthest right: {}\nFarthest left: {}\nHome visits: 0\n",
            pad.max(0),
            pad.min(0)
        )
    };
    let signed = walk(-1, "-1 pad") + &walk(2, "2 pads");
    FROG.assert_passes("--sides 1,2", signed, &[]);
    let in_words = walk(-1, "1 pad to the left") + &walk(2, "2 pads to the right");
    FROG.assert_check("--sides 1,2", in_words, 2, &["the distance from home"]);
}
