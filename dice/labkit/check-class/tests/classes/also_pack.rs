//! A further file that is handed out is there for every student, and is the work of none.

use crate::class::Class;
use crate::instructor::Checkout;
use crate::sources::{Edit, ours, own};

const WALK: &str = "After hop 1: pad 1\nAfter hop 2: pad 0\nSteps: 2\nPosition: 0\n\
                    Farthest right: 1\nFarthest left: 0\nHome visits: 1\n";

#[test]
#[ignore = "builds a lab's program"]
fn a_sample_that_comes_back_is_no_output() {
    let checkout = Checkout::committed();
    checkout.write("hopping-frog/starter/sample_output.txt", WALK);
    checkout.also_pack("hopping-frog", "'sample_output.txt'");
    checkout.commit();

    let right = WALK
        .with("pad 1", "pad -1")
        .with("right: 1", "right: 0")
        .with("left: 0", "left: -1");
    let class = Class::new();
    for student in ["alone", "right", "wrong"] {
        class.put(&format!("{student}/sample_output.txt"), WALK);
    }
    class.put("right/walk.txt", &right);
    class.put("wrong/walk.txt", &WALK.with("visits: 1", "visits: 2"));
    class.put("overwrote/sample_output.txt", &right);
    let from_notepad = format!("\u{feff}{}", WALK.with("\n", "\r\n").trim_end());
    class.put("renamed/output.txt", &from_notepad);
    class.put("renamed/notes.txt", "After hop 1: pad 5");
    class.put(
        "manual/output.txt",
        &ours("dice/labkit/docs/what-to-print.md"),
    );

    let run = class.check_in(&checkout, "hopping-frog class --steps 2", &[]);
    run.assert_row("right", "passed", "walk.txt");
    run.assert_row("overwrote", "passed", "no fault found");
    run.assert_row("wrong", "failed", "walk.txt");
    for student in ["alone", "renamed", "manual"] {
        run.assert_row(student, "unsure", "a file that we hand out");
    }
}

#[test]
#[ignore = "compiles students' code"]
fn a_main_program_that_comes_back_is_no_solution() {
    let main = ours("gambling-frog/examples/gambling.rs");
    let checkout = Checkout::committed();
    checkout.write("gambling-frog/starter/sample_main.rs", &main);
    checkout.also_pack("gambling-frog", "'sample_main.rs'");
    checkout.commit();

    let class = Class::new();
    class.put("alder/sample_main.rs", &main);
    class.put("alder/src/frog.rs", &own("gambling-frog/src/frog.rs"));
    class.put("alder/src/main.rs", "fn main() { todo!() }");
    let run = class.check_in(&checkout, "gambling-frog class", &[]);
    run.assert_row("alder", "failed", "main.rs is not written");
}

/// Each way in which `cargo test` lets code find the file `data/word.txt`.
const PATHS: &str = r#"[".".to_owned(), std::env::var("CARGO_MANIFEST_DIR").unwrap(),
    env!("CARGO_MANIFEST_DIR").to_owned()].map(|folder| folder + "/data/word.txt")"#;

#[test]
#[ignore = "compiles students' code"]
fn a_step_and_a_main_program_can_read_one_whatever_the_last_student_wrote() {
    let read = format!(
        r#"for path in {PATHS} {{ assert_eq!(std::fs::read_to_string(path).unwrap(), "frog"); }}"#
    );
    let spoil = format!(r#"for path in {PATHS} {{ std::fs::write(path, "toad").unwrap(); }}"#);
    let example = "gambling-frog/examples/gambling.rs";
    let main_that = |code: &str| ours(example).with("    Ok(())", &format!("{code} Ok(())"));

    let checkout = Checkout::committed();
    checkout.write("gambling-frog/starter/data/word.txt", "frog");
    checkout.also_pack("gambling-frog", "'data/word.txt'");
    let step = format!("#[test] fn step_9b_it_reads() {{ {read} }}");
    checkout.append("gambling-frog/starter/steps.rs", &step);
    checkout.write(example, &main_that(&read));
    checkout
        .rehearse("gambling-frog", 0)
        .has("step_9b_it_reads");
    checkout.commit();

    let class = Class::new();
    for (student, code) in [("a-writes", &spoil), ("b-reads", &read)] {
        class.put(
            &format!("{student}/frog.rs"),
            &own("gambling-frog/src/frog.rs"),
        );
        class.put(&format!("{student}/main.rs"), &main_that(code));
    }
    let run = class.check_in(&checkout, "gambling-frog class", &[]);
    run.assert_row("a-writes", "passed", "");
    run.assert_row("b-reads", "passed", "");
}

#[test]
#[ignore = "needs git"]
fn a_folder_must_be_named_file_by_file() {
    for name in ["'images'", "'images/'"] {
        let checkout = Checkout::committed();
        checkout.write("dice/starter/images/die.svg", "<svg/>");
        checkout.also_pack("dice", name);
        checkout
            .fail_to_pack(2)
            .has(r#"Name each file in it, as in "images/die.svg""#);
    }
}
