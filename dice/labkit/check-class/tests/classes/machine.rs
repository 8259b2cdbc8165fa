//! Nothing of the instructor's checkout or settings, nor of another student, changes a row.

use crate::class::Class;
use crate::instructor::Checkout;
use crate::sources::{Edit, own};

const RECORD: &str = "self.track.record(pads);";
const NO_MAIN: &str = "hopping-frog class --skip-main --scores";

#[test]
#[ignore = "compiles students' code"]
fn an_edit_that_is_not_committed() {
    let frog = own("hopping-frog/src/frog.rs");
    let class = Class::new();
    class.put_frog("right", &frog);
    class.put_frog("wrong", &frog.with("u32 = 1", "u32 = 0"));
    class.put_frog("needs-more", &frog.with("u32 = 1", "u32 = crate::HEADS"));
    let checkout = Checkout::committed();
    let before = class.check_in(&checkout, NO_MAIN, &[]);

    for (path, more) in [
        ("hopping-frog/starter/src/lib.rs", "const HEADS: u32 = 1;"),
        ("hopping-frog/starter/steps.rs", "// Soon"),
        ("dice/tests/main_program/words.rs", "// Soon"),
        ("hopping-frog/starter/README.md", "Soon"),
        ("minigolf/starter/steps.rs", "// Soon"),
        (
            "hopping-frog/tests/rules.rs",
            "#[test] fn step_10() { panic!() }",
        ),
    ] {
        checkout.append(path, more);
    }
    checkout.write("hopping-frog/starter/src/extra.rs", "// Soon");
    checkout.write("hopping-frog/starter/Cargo.lock", "# Git ignores this.");
    checkout.edit(
        "hopping-frog/starter/Cargo.toml",
        "\"hopping_frog\"",
        "\"toad\"",
    );
    let after = class.check_in(&checkout, NO_MAIN, &[]);
    let warnings = after
        .notes
        .lines()
        .filter_map(|it| it.strip_prefix("warning: "));
    let changed: Vec<_> = warnings.filter_map(|it| it.split(' ').next()).collect();
    let expected = [
        "dice/tests/main_program/words.rs",
        "hopping-frog/starter/Cargo.toml",
        "hopping-frog/starter/src/lib.rs",
        "hopping-frog/starter/steps.rs",
        "hopping-frog/tests/rules.rs",
        "hopping-frog/starter/src/extra.rs",
    ];
    assert_eq!(changed, expected);
    assert_eq!(before.gradebook, after.gradebook);
    assert!(!class.at("feedback/earlier").exists());
    after.assert_row("right", "passed", "9 of 9");
    after.assert_row("wrong", "failed", "6 of 9");
    after.assert_row("needs-more", "unsure", "does not compile");
}

#[test]
#[ignore = "compiles students' code"]
fn a_broken_die_without_git_fails_nobody() {
    let class = Class::new();
    class.put_frog("right", &own("hopping-frog/src/frog.rs"));
    let checkout = Checkout::without_git();
    checkout.edit("dice/src/dice.rs", "(self.sides) + 1", "(self.sides) + 2");
    let run = class.check_in(&checkout, NO_MAIN, &[]);
    run.assert_row("right", "unsure", "our own solution fails here too");
}

#[test]
#[ignore = "starts the compiler"]
fn a_missing_linker_is_named() {
    let home = tempfile::tempdir().unwrap();
    let settings = "[target.'cfg(all())']\nlinker = \"no-such-linker\"\n";
    crate::sources::write(&home.path().join(".cargo/config.toml"), settings);
    let class = Class::new();
    class.put_frog("right", &own("hopping-frog/src/frog.rs"));
    let ended = class.command(NO_MAIN).env("TMPDIR", home.path()).output();
    let ended = ended.unwrap();
    assert!(ended.stdout.is_empty());
    let notes = String::from_utf8(ended.stderr).unwrap();
    assert!(notes.contains("`no-such-linker`"), "{notes}");
}

#[test]
#[ignore = "builds a lab's program"]
fn an_edited_chance_of_a_putt() {
    // 1,000 holes, in which 465 in 1,000 of those that are left end with each stroke.
    let mut game = String::new();
    let mut total = 0;
    for (strokes, holes) in (1..).zip([465, 249, 133, 71, 38, 20, 11, 6, 3, 2, 1, 1]) {
        let misses = "Player 1 missed.\n".repeat(strokes - 1);
        game += &format!("{misses}Player 1 holed in {strokes}.\n").repeat(holes);
        total += strokes * holes;
    }
    let class = Class::new();
    class.put("right.txt", &format!("{game}Player 1: total {total}\n"));

    let checkout = Checkout::committed();
    checkout.edit("minigolf/src/chance.rs", "465", "200");
    let run = class.check_in(&checkout, "minigolf class", &[]);
    run.assert_row("right.txt", "passed", "no fault found");

    std::fs::remove_dir_all(checkout.at(".git")).unwrap();
    let mut without_git = class.command("minigolf class");
    without_git.env("CARGO_MANIFEST_DIR", checkout.at("dice/labkit/check-class"));
    let ended = without_git.output().unwrap();
    assert!(ended.stdout.is_empty());
    assert!(
        String::from_utf8(ended.stderr)
            .unwrap()
            .contains("--chance")
    );
}

#[test]
#[ignore = "compiles students' code"]
fn cargos_settings_and_a_shared_temporary_folder() {
    let frog = own("hopping-frog/src/frog.rs");
    let with_more = |code: &str| frog.with(RECORD, &format!("{RECORD} {code}"));
    let note = "std::env::temp_dir().join(\"note\")";
    let class = Class::new();
    class.put_frog(
        "a-writes",
        &with_more(&format!("let _ = std::fs::write({note}, \"\");")),
    );
    class.put_frog(
        "b-reads",
        &with_more(&format!("assert!(!{note}.exists());")),
    );
    class.put_frog(
        "overflows",
        &with_more("let _ = self.track.steps() + u64::MAX;"),
    );
    class.put_frog("warns", &with_more("let unused = 1;"));

    let home = tempfile::tempdir().unwrap();
    let settings = "[profile.dev]\noverflow-checks = false\n\
                    [profile.test.package.hopping-frog-starter]\noverflow-checks = false\n\
                    [build]\nrustc-wrapper = \"false\"\nrustflags = [\"-Dwarnings\"]\n";
    crate::sources::write(&home.path().join(".cargo/config.toml"), settings);
    let machine = [
        // Cargo reads the settings of every folder above the one that it builds.
        ("TMPDIR", home.path().to_str().unwrap()),
        ("RUSTC_WORKSPACE_WRAPPER", "false"),
        ("CARGO_TERM_VERBOSE", "true"),
    ];
    let run = class.check_in(&Checkout::committed(), NO_MAIN, &machine);
    for student in ["a-writes", "b-reads", "warns"] {
        run.assert_row(student, "passed", "9 of 9");
    }
    run.assert_row("overflows", "failed", "step_6");
}
