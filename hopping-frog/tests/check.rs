//! `--check` on a hopping frog's positions.

use labkit::testing::Program;

const FROG: Program = Program(env!("CARGO_BIN_EXE_hopping-frog"));

#[test]
fn a_walk_is_summed_up_with_or_without_its_start() {
    let summary = "Steps            5 Position        -1 Farthest right   2 \
                   Farthest left   -1 Home visits      1";
    for walk in ["0\n1\n2\n1\n0\n-1\n", "1, 2, 1, 0, -1"] {
        FROG.assert_check("", walk, 0, &["5 hops", summary]);
    }
    FROG.assert_check("", "0", 2, &["0 hops"]);
}

#[test]
fn a_hop_of_two_is_a_fault() {
    FROG.assert_check(
        "",
        "1\n2\n4\n",
        1,
        &["line 3: from pad 2 to pad 4 is a hop of 2"],
    );
}

#[test]
fn moves_printed_for_positions_are_recognized() {
    FROG.assert_check("", "1\n-1\n-1\n".repeat(10), 1, &["Is the move printed"]);
}

#[test]
fn a_slip_in_the_examples_words_is_a_fault_whatever_else_is_wrong() {
    let walk = "After hop 1: pad 2\nAfter hop 2: pad 4\nAfter hop 3: pad 2\nSteps: 6\n";
    FROG.assert_check("", walk, 1, &["a hop of 2"]);
    let rests = "After hop 1: pad 0\nAfter hop 2: pad 1\nAfter hop 3: pad 1\nSteps: 3\n";
    FROG.assert_check("", rests, 1, &["a hop of 0"]);
}

#[test]
fn a_question_before_the_first_position_is_no_position() {
    FROG.assert_check(
        "",
        "Hops (1 or more)? Pad 2\nPad 3\nPad 4\nPad 5\n",
        1,
        &["start on pad 0"],
    );
}

#[test]
fn a_frog_that_starts_elsewhere_is_asked_about_pad_0() {
    FROG.assert_check("", "11\n10\n9\n", 1, &["Does the frog start on pad 0?"]);
}

#[test]
fn a_reading_that_is_not_plain_accuses_nobody() {
    let sprawl: String = (1..=50)
        .map(|step| format!("steps={step} pos={} home={}\n", -(step % 2), step / 2))
        .collect();
    for (output, why) in [
        (&*sprawl, "left unread"),
        ("Pad 1\nPad 2\nPad 1\nHome!\nPad 1\n", "Home!"),
        ("0 -> 1 -> 2 -> 1", "unclear which"),
        ("Step 10: 2\nStep 20: 4\nStep 30: 0\n", "left unread"),
        ("Pad 2\nPad 4\nPad 0\nSteps: 30\n", "more steps than"),
        ("0\n1\n2\n1\nSteps: 4\nPosition: 2\n", "more steps than"),
        (
            "1\n2\n1\nSteps: 99\nPosition: 1\nFarthest right: 8\n",
            "more steps than",
        ),
        ("[1 2 1 ... 8 9 8]", "shortened"),
        ("1 0 -1 -2 -4", "a date or a note"),
        (
            "Step Coin Pos\n1 T -1\n2 T -2\n3 T -3\n4 H -2\n5 H -1\n6 H 0\n7 H 1\n",
            "may hold a position",
        ),
        ("How many hops? 1\n2\n3\n2\n", "may hold a position"),
        ("Step 1\nPad 1\nStep 2\nPad 0\nStep 3\nPad 1\n", "two kinds"),
        (
            "Steps: 1\nPosition: 1\nSteps: 2\nPosition: 0\n",
            "no numbers",
        ),
    ] {
        FROG.assert_check("", output, 2, &[why, "After hop 1: pad"]);
    }
}

/// The walk 1, 0, -1, -2, -1, in several wordings.
const WALKS: [&str; 5] = [
    "After hop 0: pad 0\nAfter hop 1: pad 1 (rolled 3)\ncoin = 1\nAfter hop 2: pad 0\nHome visits: 1\nAFTER HOP 3 = PAD -1\nAfterhop4:pad-2\nAfter hop 5: pad -1\n",
    "After hop 0: pad 1\nAfter hop 1: pad 0\nAfter hop 2: pad -1\nAfter hop 3: pad -2\nAfter hop 4: pad -1\n",
    "Steps: 5\nHop 1: 1\nHop 2: 0\nHop 3: -1\nHop 4: -2\nHop 5: -1\n",
    "Position: 0\nPosition: 1\nPosition: 0\nPosition: -1\nPosition: -2\nPosition: -1\n",
    "1\n0\n-1\n-2\n-1\n\n",
];

const SUMMARY: &str =
    "Steps: 5\nPosition: -1\nFarthest right: 1\nFarthest left: -2\nHome visits: 1\n";

#[test]
fn a_right_summary_passes_however_it_is_laid_out() {
    let summaries = [
        SUMMARY.to_owned(),
        SUMMARY.replace("Farthest", "Furthest"),
        SUMMARY.to_uppercase().replace(": ", "  =  "),
        SUMMARY
            .replace("Position", "Final position")
            .replace("-2", "2"),
        SUMMARY
            .lines()
            .rev()
            .map(|line| format!("{line}\n\n"))
            .collect(),
        format!("Position: -1\n{}", SUMMARY.replace("Position: -1\n", "")),
    ];
    for walk in WALKS {
        for summary in &summaries {
            let report = FROG.answered("--check -", format!("{walk}{summary}").as_bytes());
            assert!(
                report.contains("Read 5 hops") && !report.contains("not printed"),
                "{walk}{summary}{report}"
            );
        }
    }
}

#[test]
fn each_wrong_figure_is_told_its_likely_slip() {
    for walk in WALKS {
        for (right, wrong, words) in [
            ("Steps: 5", "Steps: 6", "The start is not a step"),
            (
                "Position: -1",
                "Position: -2",
                "Position is -2, but by the hops it is -1",
            ),
            (
                "right: 1",
                "right: 0",
                "compared with the position after every hop",
            ),
            ("left: -2", "left: -1", "Farthest left is -1"),
            ("Farthest left: -2", "Furthest left: 7", "left is 7"),
            ("Position: -1", "Position: 1.5", "not a whole number"),
            ("visits: 1", "visits: 2", "Is the start counted"),
            ("visits: 1", "visits: 0", "tested after every hop"),
        ] {
            FROG.assert_check(
                "",
                walk.to_owned() + &SUMMARY.replace(right, wrong),
                1,
                &[words],
            );
        }
    }
}

#[test]
fn figures_in_other_words_are_named_as_not_compared() {
    let output = format!("{}Steps: 5\nFarthest left: 2\nTimes home: 9\n", WALKS[0]);
    FROG.assert_check(
        "",
        output,
        0,
        &[
            "Not checked: Position, Farthest right (not printed in these words)",
            "Home visits (not printed right after",
            "); fairness",
        ],
    );
}

#[test]
fn our_own_output_is_never_accused() {
    FROG.assert_never_accuses_itself(
        "",
        &["--steps 0", "--steps 3", "", "--steps 600", "--trials 100"],
    );
}

#[test]
fn our_own_walks_pass() {
    FROG.assert_check(
        "",
        FROG.stdout("--seed 36 --steps 1000 --format csv"),
        0,
        &["1,000 hops"],
    );
    FROG.assert_check(
        "",
        FROG.example("hopping", ""),
        0,
        &["10 hops", "Home visits      4"],
    );
}

#[test]
fn flags_for_walking_are_refused() {
    for flag in ["--trials 5", "--seed 1", "--summary"] {
        FROG.assert_check(flag, "1", 2, &["cannot be used with"]);
    }
}

#[test]
fn in_our_words_only_hop_0_is_the_start() {
    FROG.assert_check(
        "",
        "After hop 1: pad 0\nAfter hop 2: pad 1\n",
        1,
        &["a hop of 0"],
    );
}

#[test]
fn figures_may_share_a_line_and_other_numbers_are_narration() {
    let output = format!("{}Position 2: 0 times\nMean position: -0.6\n", WALKS[0]);
    let summary = output + &SUMMARY.replace('\n', ", ") + "(20%)";
    FROG.assert_check("", &summary, 0, &["Not checked: fairness"]);
    FROG.assert_check(
        "",
        summary.replace("right: 1", "right: 2"),
        1,
        &["right is 2"],
    );
}

#[test]
fn a_wide_table_accuses_only_if_its_last_column_is_named() {
    let rows = "1 1 1 1 0 0\n2 1 2 2 0 0\n3 2 1 2 0 0\n";
    for gap in ["\t", " ", " | ", ","] {
        let table = |header: &str| format!("{header}\n{rows}").replace(' ', gap);
        FROG.assert_check("", table("Step Coin Pos Max Min Home"), 2, &["header"]);
    }
    let table = "step,move,position\n1,1,1\n2,2,3\n3,1,4\n";
    FROG.assert_check("", table, 1, &["a hop of 2"]);
}

#[test]
fn a_full_pass_needs_all_five_figures() {
    let other_words = "Total steps: 77\nCurrent position: 9999\nFarthest right: 1\n\
                       Farthest left: -2\nNumber of home visits: 500\n";
    for walk in WALKS {
        FROG.assert_passes("", format!("{walk}{SUMMARY}"), &["follow from its hops"]);
        for summary in ["", other_words] {
            let report =
                FROG.assert_incomplete("", format!("{walk}{summary}"), &["Home visits (not"]);
            assert!(!report.contains("follow from"), "{report}");
        }
    }
}

#[test]
fn a_histogram_of_positions_is_no_summary() {
    for row in [
        "Position @: **",
        "Position @:",
        "Position @ | ##",
        "Position: @ **",
    ] {
        let histogram = ["-2", "-1", "0", "1"]
            .map(|pad| row.replace('@', pad) + "\n")
            .concat();
        for walk in [WALKS[0], WALKS[2]] {
            let output = format!("{walk}{histogram}{SUMMARY}");
            FROG.assert_passes("", &output, &["5 hops"]);
            let wrong = output.replace("Position: -1\n", "Position: 3\n");
            FROG.assert_check("", wrong, 1, &["Position is 3"]);
        }
        let like_the_hops = format!("Position: 1\nPosition: 0\nPosition: 1\n{histogram}");
        FROG.assert_check("", like_the_hops, 2, &["a row of a histogram"]);
    }
    let decorated = SUMMARY.replace("Position: -1", "** Position: -1 **");
    FROG.assert_passes("", format!("{}{decorated}", WALKS[0]), &[]);
}

#[test]
fn a_position_may_say_its_side_in_words() {
    let with = |position| WALKS[0].to_owned() + &SUMMARY.replace("Position: -1", position);
    FROG.assert_check(
        "",
        with("Position: 1 pad left of home"),
        2,
        &["the distance from home"],
    );
    FROG.assert_check(
        "",
        with("Position: 3 pads left of home"),
        1,
        &["Position is 3"],
    );
    FROG.assert_check("", with("Position: 1"), 1, &["Position is 1"]);
}

#[test]
fn a_walk_without_its_beginning_accuses_nobody() {
    for pattern in [
        "After hop #: pad @",
        "After hop #: pad @\ncoin = 1",
        "Step #: position @",
    ] {
        let walk = |first: usize, pads: [&str; 3]| -> String {
            let hop = |(count, pad): (usize, &str)| {
                pattern.replace('#', &count.to_string()).replace('@', pad) + "\n"
            };
            (first..).zip(pads).map(hop).collect()
        };
        for pads in [["73", "74", "73"], ["1", "2", "1"]] {
            let cut = walk(301, pads) + "Steps: 303\n";
            FROG.assert_check("", cut, 2, &["the beginning may be missing"]);
        }
        let from_elsewhere = walk(1, ["73", "74", "73"]);
        FROG.assert_check("", from_elsewhere, 1, &["start on pad 0"]);
    }
}

#[test]
fn a_short_walk_of_moves_is_asked_about_both_slips() {
    let moves = "1\n1\n-1\n1\n-1\n".repeat(2);
    FROG.assert_check(
        "",
        moves,
        1,
        &["Is the move printed", "Does every toss move"],
    );
}

#[test]
fn output_in_our_words_is_told_only_what_it_lacks() {
    let hop = |count, pad| format!("After hop {count}: pad {pad}\n");
    for (output, advice) in [
        (hop(1, 1) + "...\nSteps: 9\n", "after every hop"),
        (hop(1, 1) + &hop(3, 1) + &hop(5, 3), "leave none out"),
        (hop(0, 0), "after every hop"),
        (
            format!("{}{SUMMARY}", WALKS[1]).repeat(2),
            "should hold one",
        ),
    ] {
        let report = FROG.assert_check("", output, 2, &[advice]);
        assert!(!report.contains("lines like these"), "{report}");
        assert!(!report.contains("--sides"), "{report}");
    }
}

#[test]
fn the_hops_must_be_as_many_as_were_asked_for() {
    for walk in WALKS {
        let whole = format!("{walk}{SUMMARY}");
        FROG.assert_passes("--steps 5", &whole, &["5 hops, as was asked"]);
        FROG.assert_check("--steps 6", &whole, 1, &["asks for 6", "loop's bounds"]);
        FROG.assert_check("--steps 4", &whole, 1, &["asks for 4"]);
        FROG.assert_check("--steps 6", walk, 2, &["the end or the beginning"]);
    }
}
