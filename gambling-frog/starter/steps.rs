//! The steps of the gambling frog: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;
#[path = "../../hopping-frog/tests/walk/mod.rs"]
mod walk;

use main_program::{Printed, run};
use walk::{Walk, check_words, walks_in};

fn three_walks(printed: &Printed) -> Vec<Walk> {
    earlier_labs::check();
    let walks = walks_in(printed);
    assert!(
        walks.len() == 3,
        "The number of walks is {} but should be 3: with 1 side, then 2, then 6. Count each \
         walk's hops from 1.",
        walks.len()
    );
    walks
}

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    check_words(&run(&[]));
}

#[test]
fn step_main_2_no_hop_is_longer_than_its_die_allows() {
    println!("Each walk takes a new frog: with 1 side, then 2, then 6.");
    for (walk, sides) in three_walks(&run(&[])).iter().zip([1, 2, 6]) {
        walk.check_hops(sides);
    }
}

#[test]
fn step_main_3_the_last_walk_has_a_bigger_die() {
    let lengths = three_walks(&run(&[]))[2].lengths();
    let has_a_long_hop = lengths.iter().any(|&length| length > 2);
    assert!(
        has_a_long_hop || lengths.len() < 10,
        "None of the last walk's {} hops is longer than 2 pads. Is its frog made with 6 sides? \
         If it is, try another seed.",
        lengths.len()
    );
}

#[test]
fn step_main_4_the_figures_follow_from_the_hops() {
    let printed = run(&[]);
    for walk in three_walks(&printed) {
        walk.check_figures(&printed);
    }
}
