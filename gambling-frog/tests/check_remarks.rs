//! `--check` on several walks that have further words beside ours.

#[path = "../../hopping-frog/tests/right_walk/mod.rs"]
mod right_walk;

use dice::JavaRandom;
use labkit::testing::Program;
use right_walk::right_walk;

const FROG: Program = Program(env!("CARGO_BIN_EXE_gambling-frog"));

#[test]
fn a_slip_never_passes_and_a_right_run_is_never_a_fault() {
    FROG.assert_fair_to_remarks("--sides 1,2,6", |seed| {
        let mut random = JavaRandom::new(seed);
        [1, 2, 6]
            .map(|sides| right_walk(&mut random, sides))
            .concat()
    });
}

#[test]
fn a_figure_may_stand_above_each_walk_too() {
    let mut random = JavaRandom::new(36);
    let mut output = String::new();
    for sides in [1, 2, 6] {
        output += "Starting position: 0\nSteps: 0\n";
        output.extend(
            right_walk(&mut random, sides)
                .into_iter()
                .map(|(_, line)| line + "\n"),
        );
    }
    FROG.assert_passes("--sides 1,2,6", output, &[]);
}
