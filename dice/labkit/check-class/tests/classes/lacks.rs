//! A mistake fails, but the lack of something that we do not have is unsure.

use crate::class::Class;
use crate::instructor::Checkout;
use crate::sources::{Edit, ours, own};

const TOSS: &str = "self.coin.roll() == HEADS";

#[test]
#[ignore = "compiles students' code"]
fn code_that_does_not_compile_here() {
    let frog = own("gambling-frog/src/frog.rs");
    let main = ours("gambling-frog/examples/gambling.rs");
    let lands = frog.with("self.track.record(", "self.track.land(");
    let tosses = frog.with(TOSS, "self.toss()");
    let students = [
        (
            "crate",
            frog.clone() + "use rand::Rng;",
            "unsure",
            "its own Cargo.toml",
        ),
        (
            "other-system",
            frog.clone() + "use std::os::windows::thread;",
            "unsure",
            "std::os",
        ),
        (
            "other-system-nested",
            frog.clone() + "use std::{io, os::{raw, macos}};",
            "unsure",
            "std::os",
        ),
        (
            "crate-by-path",
            frog.with(TOSS, "rand::random()"),
            "unsure",
            "its own Cargo.toml",
        ),
        (
            "module",
            frog.with("== HEADS", "== crate::helper::HEADS"),
            "unsure",
            "ask for lib.rs",
        ),
        (
            "method-in-module",
            tosses.clone(),
            "unsure",
            "helper.rs may be a module",
        ),
        (
            "helpers",
            tosses.clone(),
            "unsure",
            "frog_helpers.rs may be a module",
        ),
        ("no-track", lands.clone(), "unsure", "ask for track.rs"),
        ("own-track", lands, "passed", "8 of 8"),
        ("prints-track", frog.clone(), "unsure", "ask for track.rs"),
        (
            "function-in-dice",
            frog.clone() + "use dice::{\n    toss,\n};",
            "unsure",
            "added to dice, so ask for lib.rs",
        ),
        (
            "archive",
            frog.clone() + "}",
            "unsure",
            "final.tar.gz is an archive",
        ),
    ];
    let mistakes = [
        ("own-method/frog.rs", tosses),
        ("no-import/frog.rs", frog.with("use dice", "// use dice")),
        (
            "std/frog.rs",
            frog.clone() + "use std::colections::HashMap;",
        ),
        (
            "no-use-fmt/frog.rs",
            frog.clone() + "fn f() -> fmt::Result { Ok(()) }",
        ),
        (
            "result/frog.rs",
            frog.with("let track = ", "Dice::new(sides).roll(); let track = "),
        ),
        ("no-system/frog.rs", frog.clone() + "use std::os::thread;"),
        ("blank/frog.rs", String::new()),
        ("capital/Frog.rs", frog.clone() + "}"),
    ];
    let class = Class::new();
    for (student, frog, ..) in &students {
        class.put(&format!("{student}/frog.rs"), frog);
    }
    for (path, frog) in &mistakes {
        class.put(path, frog);
    }
    let helper = "impl crate::Frog { pub fn toss(&self) -> bool { true } }";
    class.put("module/helper.rs", "pub const HEADS: u32 = 1;");
    class.put("method-in-module/helper.rs", helper);
    class.put("helpers/frog_helpers.rs", helper);
    let land = "impl Track { pub fn land(&mut self, pads: i64) { self.record(pads) } }";
    class.put(
        "own-track/track.rs",
        &(ours("hopping-frog/src/track.rs") + land),
    );
    class.put("own-track/main.rs", &main);
    class.put("prints-track/main.rs", &main.with("track.steps()", "track"));
    class.put("archive/final.tar.gz", "junk");

    let run = class.check("gambling-frog class");
    for (student, _, result, words) in students {
        run.assert_row(student, result, words);
    }
    for (path, _) in mistakes {
        run.assert_row(
            path.split('/').next().unwrap(),
            "failed",
            "does not compile: ",
        );
    }
}

/// Hands in all of `dice-and-frogs`, with a method added to the die.
fn put_archive(class: &Class, student: &str, frog: &str) {
    let starter = |lab| format!("{student}/dice-and-frogs/{lab}/starter/src");
    for lab in ["dice", "hopping-frog", "gambling-frog"] {
        class.put_tree(&starter(lab), &format!("{lab}/src"));
    }
    let method = "impl Dice { pub fn is_heads(&mut self) -> bool { self.roll() == 1 } }";
    class.put(
        &(starter("dice") + "/dice.rs"),
        &(ours("dice/src/dice.rs") + method),
    );
    class.put(&(starter("gambling-frog") + "/frog.rs"), frog);
}

#[test]
#[ignore = "compiles students' code"]
fn whole_archives_and_a_solved_checkout_that_git_refuses() {
    let frog = ours("gambling-frog/src/frog.rs");
    let main = ours("gambling-frog/examples/gambling.rs");
    let with_helper = frog.with(TOSS, "self.coin.is_heads()");
    let class = Class::new();
    put_archive(&class, "archive", &with_helper);
    class.put("borrows-helper/frog.rs", &with_helper);
    put_archive(&class, "broken-die", &with_helper);
    class.put(
        "broken-die/dice-and-frogs/dice/starter/src/dice.rs",
        "pub struct Dice {",
    );
    put_archive(&class, "typo", &frog.with("coin.roll()", "coin.toss()"));
    put_archive(&class, "two-dice", &with_helper);
    class.put("two-dice/a-die/dice.rs", &own("dice/src/dice.rs"));
    class.put("only-main/main.rs", &main);
    class.put("right/frog.rs", &frog);
    for student in ["archive", "two-dice"] {
        class.put(&format!("{student}/main.rs"), &main);
    }

    let checkout = Checkout::committed();
    checkout.write("gambling-frog/starter/src/frog.rs", &frog);
    checkout.write("gambling-frog/starter/src/main.rs", &main);
    checkout.edit(
        "gambling-frog/starter/Cargo.toml",
        r#""../../dice", default-features = false"#,
        r#""../../dice/starter", package = "dice-starter""#,
    );
    let as_another_account = [
        ("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"),
        ("GIT_CONFIG_GLOBAL", "/dev/null"),
        ("GIT_CONFIG_NOSYSTEM", "1"),
    ];
    let run = class.check_in(&checkout, "gambling-frog class", &as_another_account);
    assert!(run.notes.contains("the labs are taken as they stand"));
    run.assert_row("archive", "passed", "8 of 8");
    run.assert_row("borrows-helper", "unsure", "ask for dice.rs");
    run.assert_row("broken-die", "unsure", "that is in its own earlier lab");
    run.assert_row("typo", "failed", "toss");
    run.assert_row("two-dice", "passed", "8 of 8");
    run.assert_row("only-main", "unsure", "is missing; found main.rs");
    run.assert_row("right", "unsure", "8 of 8 steps passed; main.rs is missing");
}
