//! A task that is changed by the manual can be handed out, and is what is graded.

use crate::class::Class;
use crate::instructor::Checkout;
use crate::sources::{Edit, ours, own};

#[test]
#[ignore = "compiles students' code"]
fn a_file_that_is_given_is_not_asked_for() {
    let checkout = Checkout::committed();
    checkout.solve("minigolf", "player.rs");
    checkout.set_task("minigolf", "'src/game.rs' = 4\n'src/main.rs' = 1");
    checkout.rehearse("minigolf", 0);
    checkout.commit();

    let game = own("minigolf/src/game.rs");
    let class = Class::new();
    class.put("right/game.rs", &game);
    class.put("wrong/game.rs", &game.with("hole > self", "hole == self"));
    let run = class.check_in(&checkout, "minigolf class --skip-main", &[]);
    run.assert_row("right", "passed", "");
    run.assert_row("wrong", "failed", "step_");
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

#[test]
#[ignore = "compiles students' code"]
fn a_file_that_is_added_is_found_like_any_other() {
    let par = |answer: &str| format!("pub fn par(holes: u64) -> u64 {{ {answer} }}\n");
    let checkout = Checkout::committed();
    checkout.write("minigolf/src/par.rs", &par("2 * holes"));
    checkout.write("minigolf/starter/src/par.rs", &par("todo!()"));
    checkout.append("minigolf/src/lib.rs", "pub mod par;");
    checkout.append("minigolf/starter/src/lib.rs", "pub mod par;");
    let step = "#[test] fn step_9b_par() { assert_eq!(minigolf::par::par(9), 18); }";
    checkout.append("minigolf/tests/rules.rs", step);
    checkout
        .rehearse("minigolf", 1)
        .has("step_9b_par fails")
        .has("\"src/par.rs\" = 1");
    let manifest = "minigolf/starter/Cargo.toml";
    checkout.edit(manifest, "hand-in]", "hand-in]\n'src/par.rs' = 1");
    checkout.rehearse("minigolf", 0).has("step_9b_par ... ok");
    checkout.commit();

    let class = Class::new();
    for (student, name, answer) in [
        ("capital", "Par.rs", "holes + holes"),
        ("again", "par-1.rs", "holes + holes"),
        ("wrong", "par.rs", "holes"),
        ("forgot", "notes.txt", ""),
    ] {
        class.put(&format!("{student}/{name}"), &par(answer));
        for other in ["player.rs", "game.rs"] {
            let code = own(&format!("minigolf/src/{other}"));
            class.put(&format!("{student}/{other}"), &code);
        }
    }
    let run = class.check_in(&checkout, "minigolf class --skip-main", &[]);
    run.assert_row("capital", "passed", "");
    run.assert_row("again", "passed", "");
    run.assert_row("wrong", "failed", "step_9b");
    run.assert_row("forgot", "unsure", "par.rs");
}

#[test]
#[ignore = "compiles students' code"]
fn the_main_program_may_be_the_whole_task() {
    let checkout = Checkout::committed();
    checkout.solve("gambling-frog", "frog.rs");
    checkout.set_task("gambling-frog", "'src/main.rs' = 1");
    checkout.rehearse("gambling-frog", 0);
    checkout.commit();

    let main = own("gambling-frog/examples/gambling.rs");
    let class = Class::new();
    class.put("right/main.rs", &main);
    class.put("wrong/main.rs", &main.with("[1, 2, 6]", "[6]"));
    let run = class.check_in(&checkout, "gambling-frog class", &[]);
    run.assert_row("right", "passed", "");
    run.assert_row("wrong", "failed", "step_main_2");
}

#[test]
#[ignore = "rehearses a lab"]
fn the_manuals_example_works() {
    let manual = ours("dice/labkit/docs/changing-the-task.md");
    let blocks = manual.split("```rust\n").skip(1);
    let blocks: Vec<_> = blocks.filter_map(|it| it.split("```").next()).collect();
    let checkout = Checkout::committed();

    let steps = "gambling-frog/starter/steps.rs";
    let old = checkout.read(steps);
    let lines = old.lines().find(|it| it.starts_with("const LINES"));
    checkout.edit(steps, lines.unwrap(), blocks[0]);
    checkout.append(steps, blocks[1]);
    checkout
        .rehearse("gambling-frog", 1)
        .has("no line like `Longest hop: 6`");

    let example = "gambling-frog/examples/gambling.rs";
    let old = checkout.read(example);
    let from_the_loop = &old[old.find("    for step in").unwrap()..];
    let its_loop = from_the_loop.split_inclusive("    }\n").next().unwrap();
    checkout.edit(example, its_loop, blocks[2]);
    checkout.rehearse("gambling-frog", 0).has("step_main_5_");
    checkout.edit(example, ".abs()", "");
    checkout
        .rehearse("gambling-frog", 1)
        .has("The longest hop is");
}
