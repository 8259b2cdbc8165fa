//! The steps of the hopping frog: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;
#[path = "../tests/walk/mod.rs"]
mod walk;

use main_program::{Kind, Printed, has_the_lines, run};
use walk::{HOP, LEFT, POSITION, RIGHT, STEPS, VISITS, figures_follow, walks_in};

const LINES: &[Kind] = &[HOP, STEPS, POSITION, RIGHT, LEFT, VISITS];

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    run(&[]).check(&[has_the_lines]);
}

#[test]
fn step_main_2_each_hop_goes_one_pad() {
    run(&[]).check(&[hops_go_one_pad]);
}

#[test]
fn step_main_3_the_figures_follow_from_the_hops() {
    run(&[])
        .several_times()
        .check(&[hops_go_one_pad, figures_follow]);
}

fn hops_go_one_pad(printed: &Printed) {
    for walk in walks_in(printed) {
        walk.check_hops(1, "Is hop() called once for each line?");
    }
}
