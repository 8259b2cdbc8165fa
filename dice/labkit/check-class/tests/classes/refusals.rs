//! What holds an answer, or cannot be done, is not handed out.

use crate::class::Class;
use crate::instructor::{Checkout, Said};
use crate::sources::own;

#[test]
#[ignore = "fails once a student has solved a starter"]
fn a_file_that_the_task_does_not_name() {
    let checkout = Checkout::committed();
    let track = own("hopping-frog/src/track.rs");
    checkout.write("hopping-frog/starter/src-solved/track.rs", &track);
    checkout.write("hopping-frog/starter/src/track.rs.bak", &track);
    let names = r#""src-solved/track.rs", "src/track.rs.bak""#;
    checkout
        .fail_to_pack(1)
        .has("hopping-frog/starter/src-solved/track.rs")
        .has(&format!("also-pack = [{names}]"));

    checkout.also_pack("hopping-frog", names);
    checkout.rehearse("hopping-frog", 0);
}

#[test]
#[ignore = "fails once a student has solved a starter"]
fn a_solved_file_whatever_is_ignored() {
    let checkout = Checkout::committed();
    checkout.solve("gambling-frog", "frog.rs");
    let rules = "gambling-frog/tests/rules.rs";
    checkout.edit(rules, "fn step_1_", "#[ignore] fn step_1_");
    checkout
        .fail_to_pack(1)
        .has("git restore --source=COMMIT gambling-frog/starter/src/frog.rs")
        .has("\"src/frog.rs\" = 0");
}

#[test]
#[ignore = "fails once a student has solved a starter"]
fn a_solved_file_whatever_the_readme_says() {
    let checkout = Checkout::committed();
    checkout.solve("minigolf", "game.rs");
    checkout.edit("minigolf/starter/README.md", "hand in", "submit");
    checkout.fail_to_pack(1).has("src/game.rs has 0 todo!()");
}

#[test]
#[ignore = "fails once a student has solved a starter"]
fn a_file_that_is_solved_but_for_one_method() {
    let checkout = Checkout::committed();
    checkout.solve("hopping-frog", "track.rs");
    let track = "hopping-frog/starter/src/track.rs";
    checkout.edit(track, "self.steps\n", "todo!() // Replace this todo!().\n");
    checkout.fail_to_pack(1).has("\"src/track.rs\" = 1");
}

#[test]
#[ignore = "fails once a student has solved a starter"]
fn a_table_that_cannot_be_read_stops_both_commands() {
    let class = Class::new();
    class.put_frog("right", &own("hopping-frog/src/frog.rs"));
    for (old, new, cause) in [
        ("metadata.task.", "metadata.tasks.", "it has none"),
        ("hand-in]", "hand_in]", "hand_in"),
        ("= 6", "= 'six'", "six"),
        ("\"src/frog.rs\"", "src/frog.rs", "line 11"),
        ("src/frog.rs", "src/toad.rs", "src/toad.rs"),
    ] {
        let checkout = Checkout::committed();
        checkout.edit("hopping-frog/starter/Cargo.toml", old, new);
        let packing = checkout.fail_to_pack(2);
        let mut check = checkout.command("hopping-frog");
        let grading = Said::by(check.arg(class.at("class")), 2);
        for said in [packing, grading] {
            said.has("hopping-frog/starter/Cargo.toml")
                .has(cause)
                .lacks("student,result");
        }
    }
}

#[test]
#[ignore = "rehearses a lab"]
fn code_that_never_ends() {
    let checkout = Checkout::committed();
    checkout.edit("dice/src/dice.rs", "let value =", "loop {} let value =");
    checkout
        .fail_to_pack(1)
        .has("runs out of time")
        .has("step_");
}

#[test]
#[ignore = "rehearses a lab"]
fn a_step_that_has_no_stub_or_that_our_solution_fails() {
    let checkout = Checkout::committed();
    let add_the_method = |path, body| {
        let method = format!("impl Frog {{ pub fn is_home(&self) -> bool {{ {body} }} }}");
        checkout.append(path, &method);
    };
    add_the_method("hopping-frog/src/frog.rs", "self.track.position() == 1");
    let step = "#[test] fn step_9b_it_starts_at_home() { assert!(Frog::new().is_home()); }";
    checkout.append("hopping-frog/tests/rules.rs", step);
    checkout.rehearse("hopping-frog", 1).has("needs a stub");

    add_the_method("hopping-frog/starter/src/frog.rs", "todo!()");
    checkout.edit("hopping-frog/starter/Cargo.toml", "= 4", "= 5");
    checkout
        .rehearse("hopping-frog", 1)
        .has("step_9b_it_starts_at_home fails");
}

#[test]
#[ignore = "rehearses a lab"]
fn a_given_file_that_has_not_kept_up_with_ours() {
    let checkout = Checkout::committed();
    checkout.edit("minigolf/src/chance.rs", "465", "500");
    checkout.edit("minigolf/tests/rules.rs", "0.465, 93_000", "0.5, 100_000");
    checkout
        .rehearse("minigolf", 1)
        .has("minigolf/starter/src/chance.rs is given, but is not like ours");
}
