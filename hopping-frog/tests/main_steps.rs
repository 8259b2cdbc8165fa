//! The rules for a walk, which both frogs' starters share.

#[allow(unused, reason = "no one lab uses all of it")]
#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;
mod walk;

use main_program::rules::{self, Rule};
use main_program::{Kind, Printed, has_the_lines};
use walk::{HOP, LEFT, POSITION, RIGHT, STEPS, VISITS, figures_follow, walks_in};

const LINES: &[Kind] = &[HOP, STEPS, POSITION, RIGHT, LEFT, VISITS];

const HOPS: &str = "After hop 1: pad 1\nAfter hop 2: pad 0\nAfter hop 3: pad -1\n";
const FIGURES: &str =
    "Steps: 3\nPosition: -1\nFarthest right: 1\nFarthest left: -1\nHome visits: 1\n";

fn hops_go_one_pad(printed: &Printed) {
    for walk in walks_in(printed) {
        walk.check_hops(1, "The lab's own hint.");
    }
}

fn check(text: &str) -> Result<(), String> {
    let all: [Rule; 3] = [has_the_lines, hops_go_one_pad, figures_follow];
    rules::check(&mut Printed::new(&[], text), &all).map_err(|refusal| refusal.in_full())
}

#[track_caller]
fn assert_told(text: &str, words: &str) {
    let message = check(text).unwrap_err();
    assert!(message.contains(words), "{message}");
    assert!(message.contains("\n    line "), "{message}");
}

/// A walk over these `pads`, with the usual figures.
fn over(pads: &[i64]) -> String {
    let line = |(hop, pad)| format!("After hop {hop}: pad {pad}\n");
    (1..).zip(pads).map(line).collect::<String>() + FIGURES
}

#[test]
fn a_right_walk_passes_in_any_ordinary_form() {
    let right = format!("{HOPS}{FIGURES}");
    let one_hop = "After hop 1: pad 1\nSteps: 1\nPosition: 1\nFarthest right: 1\n\
                   Farthest left: 0\nHome visits: 0\n";
    for text in [
        format!("After hop 0: pad 0\n{right}"),
        right.replace("Farthest", "Furthest"),
        right.replace("left: -1", "left: 1"),
        right.replace("After hop 2", "[debug] after hop 2: pad 0\nAfter hop 2"),
        right.replace("pad 0", "pad 0 (home)"),
        one_hop.repeat(3),
        right.repeat(10_000),
    ] {
        assert_eq!(check(&text), Ok(()));
    }
}

#[test]
fn a_remark_may_come_before_a_figure_that_has_further_words_too() {
    for (ours, theirs) in [
        ("Position", "Starting position: 0\nFinal position"),
        ("Position", "Starting position: 0\nLast position"),
        ("Home", "Expected home visits: 2\nActual home"),
    ] {
        assert_eq!(
            check(&format!("{HOPS}{}", FIGURES.replace(ours, theirs))),
            Ok(())
        );
    }
}

#[test]
fn a_later_remark_that_is_right_by_luck_hides_no_slip() {
    let back_home = "After hop 1: pad 1\nAfter hop 2: pad 0\nSteps: 2\nLast position: 2\n\
                     Starting position: 0\nFarthest right: 1\nFarthest left: 0\nHome visits: 1\n";
    assert_told(back_home, "position()");
    let figures = FIGURES.replace("Position", "Final position: 3\nLowest position");
    assert_told(&format!("{HOPS}{figures}"), "position()");
}

#[test]
fn a_line_that_a_reading_left_out_is_not_said_to_be_missing() {
    let figures = FIGURES
        .replace("Position: -1", "Last position: -1 (a pad)")
        .replace("right: 1", "right: -1");
    let message = check(&format!("Starting position: 0\n{HOPS}{figures}")).unwrap_err();
    assert!(message.contains("farthest_right()"), "{message}");
    assert!(!message.contains("only your own remarks"), "{message}");
}

#[test]
fn each_slip_in_the_hops_gets_its_own_hint() {
    let never_hops = "After hop 0: pad 0\n".repeat(10) + FIGURES;
    assert_told(&never_hops, "only the start");
    assert_told(&over(&[0, 0, 0]), "Is frog.hop() called inside");
    assert_told(&over(&[1, 1, 1]), "Is the frog made once");
    assert_told(&over(&[0, 1, 2]), "Is frog.hop() called first");
    assert_told(&over(&[1, -1, -1]), "is the move, not the pad");
    assert_told(&over(&[0, 2, 4]), "The lab's own hint.");

    let right = over(&[1, 0, -1]);
    let one_number = right.replace("hop 2", "hop 1").replace("hop 3", "hop 1");
    assert_told(&one_number, "have the same number");
    assert_told(&right.replace("hop 3", "hop 4"), "did not find hop 3");
}

#[test]
fn a_frog_that_walks_on_is_told_to_be_a_new_one() {
    assert_told(&(over(&[1, 0, -1]) + &over(&[-2, -3])), "a new frog");

    let back_home = "After hop 1: pad 1\nAfter hop 2: pad 0\nSteps: 2\nPosition: 0\n\
                     Farthest right: 1\nFarthest left: 0\nHome visits: 1\n";
    let walks_on = over(&[1, 0, -1]).replace("Steps: 3", "Steps: 5");
    assert_told(&format!("{back_home}{walks_on}"), "a new frog");
}

#[test]
fn each_figure_must_follow_from_the_hops() {
    for (right, wrong, method) in [
        ("Steps: 3", "Steps: 2", "steps()"),
        ("Position: -1", "Position: 1", "position()"),
        ("right: 1", "right: -1", "farthest_right()"),
        ("left: -1", "left: 2", "farthest_left()"),
        ("visits: 1", "visits: 2", "home_visits()"),
    ] {
        assert_told(&format!("{HOPS}{}", FIGURES.replace(right, wrong)), method);
    }
    assert_told(
        &format!("{FIGURES}{HOPS}"),
        "no line like `Steps: 10` after this walk",
    );
}

#[test]
fn words_between_ours_are_shown_and_not_a_remark_before_them() {
    for (ours, theirs) in [
        ("Steps: 3", "Steps taken: 3"),
        ("Farthest right: 1", "Farthest right: pad 1"),
        ("Farthest right: 1", "Farthest right position: 1"),
        ("After hop 1: pad 1", "After hop 1 (+1): pad 1"),
        ("After hop 2: pad 0", "After hop 2: back home on pad 0"),
    ] {
        let text = format!("Position at first: 0\n{HOPS}{FIGURES}").replace(ours, theirs);
        assert_told(&text, &format!(": {theirs}\n      ours: "));
    }
}

#[test]
fn a_hop_in_other_words_is_shown_even_if_it_is_the_last() {
    let unread = ": After hop 2: home!\n      ours: After hop 1: pad 1";
    for pads in [[1, 0, -1].as_slice(), &[1, 0]] {
        assert_told(&over(pads).replace("pad 0", "home!"), unread);
    }
}

#[test]
fn short_hops_fail_only_where_chance_gives_them_on_fewer_than_1_run_in_50_000() {
    fn has_2_sides(printed: &Printed) {
        walks_in(printed)[0].check_reach(2);
    }
    fn has_6_sides(printed: &Printed) {
        walks_in(printed)[0].check_reach(6);
    }
    // 2^16, 3^10 and 1.2^60 are the first such powers above 50,000.
    let cases: [(Rule, i64, i64); 4] = [
        (has_2_sides, 1, 16),
        (has_6_sides, 2, 10),
        (has_6_sides, 3, 16),
        (has_6_sides, 5, 60),
    ];
    for (rule, length, too_many) in cases {
        let passes = |hops| {
            let pads: Vec<i64> = (1..=hops).map(|hop| hop * length).collect();
            rules::check(&mut Printed::new(&[], &over(&pads)), &[rule]).is_ok()
        };
        assert!(passes(too_many - 1), "{length}");
        assert!(!passes(too_many), "{length}");
    }
}
