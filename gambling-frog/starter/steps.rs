//! The steps of the gambling frog: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;
#[path = "../../hopping-frog/tests/walk/mod.rs"]
mod walk;

use main_program::{Kind, Printed, excerpt, has_the_lines, run};
use walk::{HOP, LEFT, POSITION, RIGHT, STEPS, VISITS, figures_follow, walks_in};

const LINES: &[Kind] = &[HOP, STEPS, POSITION, RIGHT, LEFT, VISITS];

/// The sides of each walk's die, in order.
const SIDES: &[u64] = &[1, 2, 6];

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    run(&[]).check(&[has_the_lines]);
}

#[test]
fn step_main_2_no_hop_is_longer_than_its_die_allows() {
    earlier_labs::check();
    run(&[]).check(&[has_a_walk_for_each_die, no_hop_is_too_long]);
}

#[test]
fn step_main_3_no_walk_is_all_short_hops() {
    earlier_labs::check();
    run(&[]).check(&[has_a_walk_for_each_die, no_hop_is_too_long, hops_reach]);
}

#[test]
fn step_main_4_the_figures_follow_from_the_hops() {
    earlier_labs::check();
    run(&[])
        .several_times()
        .check(&[has_a_walk_for_each_die, no_hop_is_too_long, figures_follow]);
}

fn has_a_walk_for_each_die(printed: &Printed) {
    let walks = walks_in(printed);
    let first_hops: Vec<_> = walks.iter().map(|walk| walk.hops[0].clone()).collect();
    assert!(
        walks.len() == SIDES.len(),
        "The number of walks is {} but should be {}, whose dice have {SIDES:?} sides. Does each \
         walk have a new frog, and count its hops from 1? We saw a walk begin here:{}",
        walks.len(),
        SIDES.len(),
        excerpt(&first_hops)
    );
}

fn no_hop_is_too_long(printed: &Printed) {
    let hint = format!("Do the dice have {SIDES:?} sides, in that order? Is each line one hop()?");
    for (walk, &sides) in walks_in(printed).iter().zip(SIDES) {
        walk.check_hops(sides, &hint);
    }
}

fn hops_reach(printed: &Printed) {
    for (walk, &sides) in walks_in(printed).iter().zip(SIDES) {
        walk.check_reach(sides);
    }
}
