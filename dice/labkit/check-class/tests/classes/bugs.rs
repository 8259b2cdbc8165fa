//! A bug to fix is proved to matter, and its mend passes.

use crate::class::Class;
use crate::instructor::{Checkout, Said};
use crate::sources::{Edit, LABS, ours};

const TRACK: &str = "hopping-frog/starter/src/track.rs";

/// Every file to hand in: its lab, our version, some code in that, and a bug in its place.
#[rustfmt::skip]
const BUGS: [[&str; 4]; 12] = [
    ["dice", "src/dice.rs", "(self.sides) + 1", "(self.sides)"],
    ["dice", "examples/every_method.rs", "seeded(6,", "seeded(20,"],
    ["counting-die", "src/six_sided_die_with_counts.rs", "+= 1", "+= 2"],
    ["counting-die", "examples/die_tester.rs", "face in 1..=6", "face in 1..6"],
    ["hopping-frog", "src/track.rs", ".min(", ".max("],
    ["hopping-frog", "src/frog.rs", "u32 = 1", "u32 = 0"],
    ["hopping-frog", "examples/hopping.rs", "farthest_left()", "farthest_right()"],
    ["gambling-frog", "src/frog.rs", "direction * distance", "distance"],
    ["gambling-frog", "examples/gambling.rs", "[1, 2, 6]", "[1, 2, 3]"],
    ["minigolf", "src/player.rs", "total_strokes += 1", "total_strokes += 2"],
    ["minigolf", "src/game.rs", "hole > self", "hole == self"],
    ["minigolf", "examples/miniature_golf.rs", "game.place(player)", "index + 1"],
];

#[test]
#[ignore = "rehearses every lab"]
fn every_file_to_hand_in_can_have_one() {
    let checkout = Checkout::committed();
    for lab in LABS {
        let mut table = Vec::new();
        for [_, our_file, right, wrong] in BUGS.into_iter().filter(|bug| bug[0] == lab) {
            let place = our_file.strip_prefix("src/").unwrap_or("main.rs");
            let with_the_bug = ours(&format!("{lab}/{our_file}")).with(right, wrong);
            checkout.write(&format!("{lab}/starter/src/{place}"), &with_the_bug);
            table.push(format!("'src/{place}' = 0"));
        }
        checkout.set_task(lab, &table.join("\n"));
    }
    checkout.commit();
    Said::by(&mut checkout.command("handouts.sh"), 0);
}

#[test]
#[ignore = "rehearses a lab"]
fn a_todo_in_another_file_does_not_stand_in_for_it() {
    let checkout = Checkout::committed();
    checkout.edit("hopping-frog/starter/Cargo.toml", "= 6", "= 0");
    checkout.solve("hopping-frog", "track.rs");
    checkout
        .fail_to_pack(1)
        .has(&format!("{TRACK} passes every step"));

    let one_that_no_step_sees = "self.steps = (self.steps + 1) % (1 << 40);";
    checkout.edit(TRACK, "self.steps += 1;", one_that_no_step_sees);
    checkout
        .rehearse("hopping-frog", 1)
        .has(&format!("{TRACK} passes every step"));

    checkout.edit(TRACK, "position == HOME", "position - pads == HOME");
    checkout
        .rehearse("hopping-frog", 0)
        .has("The bug in src/track.rs fails: step_4");
}

#[test]
#[ignore = "rehearses a lab"]
fn another_bug_does_not_stand_in_for_it() {
    let checkout = Checkout::committed();
    checkout.set_task(
        "hopping-frog",
        "'src/track.rs' = 0\n'src/frog.rs' = 0\n'src/main.rs' = 1",
    );
    checkout.solve("hopping-frog", "track.rs");
    checkout.solve("hopping-frog", "frog.rs");
    checkout.edit(TRACK, ".min(", ".max(");
    checkout
        .rehearse("hopping-frog", 1)
        .has("starter/src/frog.rs passes every step");
}

#[test]
#[ignore = "compiles students' code"]
fn the_very_mend_of_the_die_passes_but_the_die_of_another_archive_does_not() {
    let die = ours("dice/src/dice.rs");
    let with_the_bug = die.with("(self.sides) + 1", "(self.sides)");
    let checkout = Checkout::committed();
    checkout.write("dice/starter/src/dice.rs", &with_the_bug);
    checkout.edit("dice/starter/Cargo.toml", "= 5", "= 0");
    checkout.commit();

    let class = Class::new();
    class.put("mended/dice.rs", &die);
    class.put("mended/dice_before.rs", &with_the_bug);
    class.put("renamed/dice/src/dice.rs", &die);
    class.put("untouched/dice.rs", &with_the_bug);
    class.put(
        "both/dice-and-frogs/dice/starter/src/dice.rs",
        &with_the_bug,
    );
    for student in ["both", "only-golf"] {
        class.put_tree(&format!("{student}/golf/dice/src"), "dice/src");
        class.put_tree(
            &format!("{student}/golf/minigolf/starter"),
            "minigolf/starter",
        );
    }
    let run = class.check_in(&checkout, "dice class --skip-main", &[]);
    run.assert_row("mended", "passed", "9 of 9");
    run.assert_row("renamed", "passed", "9 of 9");
    run.assert_row("untouched", "failed", "step_");
    run.assert_row("both", "failed", "left out our own solution");
    run.assert_row("only-golf", "unsure", "a file that we hand out");
}

#[test]
#[ignore = "compiles students' code"]
fn every_step_counts_for_a_bug_whose_file_is_the_whole_task() {
    let track = ours("hopping-frog/src/track.rs");
    let with_the_bug = track.with("position == HOME", "position - pads == HOME");
    let checkout = Checkout::committed();
    checkout.solve("hopping-frog", "frog.rs");
    let main = ours("hopping-frog/examples/hopping.rs");
    checkout.write("hopping-frog/starter/src/main.rs", &main);
    checkout.set_task("hopping-frog", "'src/track.rs' = 0");
    checkout.solve("hopping-frog", "track.rs");
    checkout
        .rehearse("hopping-frog", 1)
        .has("nothing is left to do");
    checkout.write("hopping-frog/starter/src/track.rs", &with_the_bug);
    checkout.rehearse("hopping-frog", 0);
    checkout.commit();

    let class = Class::new();
    class.put("mended/track.rs", &track);
    class.put("untouched/track.rs", &with_the_bug);
    class.put("broke-more/track.rs", &track.with(".min(", ".max("));
    let run = class.check_in(&checkout, "hopping-frog class --run-main", &[]);
    run.assert_row("mended", "passed", "9 of 9");
    run.assert_row("untouched", "failed", "step_4");
    run.assert_row("broke-more", "failed", "step_");
}
