//! The steps of the hopping frog: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;
#[path = "../tests/walk/mod.rs"]
mod walk;

use main_program::run;
use walk::{check_words, walks_in};

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    check_words(&run(&[]));
}

#[test]
fn step_main_2_each_hop_goes_one_pad() {
    for walk in walks_in(&run(&[])) {
        walk.check_hops(1);
    }
}

#[test]
fn step_main_3_the_figures_follow_from_the_hops() {
    let printed = run(&[]);
    for walk in walks_in(&printed) {
        walk.check_figures(&printed);
    }
}
