//! A task that is changed by the manual can be handed out, and is what is graded.

use crate::class::Class;
use crate::instructor::{Checkout, Said};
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
#[ignore = "rehearses a lab"]
fn our_die_can_be_given() {
    let checkout = Checkout::committed();
    checkout.solve("dice", "dice.rs");
    checkout.set_task("dice", "'src/main.rs' = 1");
    checkout.rehearse("dice", 0);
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
    let frog = ours("gambling-frog/src/frog.rs");
    let class = Class::new();
    class.put("right/main.rs", &main);
    class.put("wrong/main.rs", &main.with("[1, 2, 6]", "[6]"));
    class.put("untouched/main.rs", "fn main() { todo!() }");
    class.put("broke-ours/main.rs", &main);
    class.put(
        "broke-ours/frog.rs",
        &frog.with("direction * distance", "distance"),
    );
    let run = class.check_in(&checkout, "gambling-frog class --scores", &[]);
    run.assert_row("right", "passed", "main.rs passed its steps,,,compiles");
    run.assert_row("wrong", "failed", "step_main_2");
    run.assert_row("untouched", "failed", "main.rs is not written,,,unwritten");
    run.assert_row("broke-ours", "failed", "a given file fails step_");
    assert!(run.letters.values().all(|it| !it.contains("of 8")));

    let mut without_main = checkout.command("gambling-frog --skip-main");
    Said::by(without_main.arg(class.at("class")), 2).has("Leave out --skip-main");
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
