//! Right, wrong and broken Rust, wherever it lies.

use std::fs::{self, File};
use std::io::read_to_string;

use zip::ZipArchive;

use crate::class::Class;
use crate::sources::{Edit, ours, own};

const RECORD: &str = "self.track.record(pads);";

#[test]
#[ignore = "compiles students' code"]
fn a_class_that_hands_in_no_main_program() {
    let frog = own("hopping-frog/src/frog.rs");
    let wrong = frog.with("HEADS: u32 = 1", "HEADS: u32 = 0");
    let main = ours("hopping-frog/examples/hopping.rs");
    let class = Class::new();
    class.put_frog("complete/starter/src", &frog);
    class.put("complete/starter/src/main.rs", &main);
    class.put_frog("no-main", &frog);
    class.put_frog("todo-main/src", &frog);
    class.put(
        "todo-main/src/main.rs",
        &ours("hopping-frog/starter/src/main.rs"),
    );
    class.put_frog("bad-main", &frog);
    class.put("bad-main/main.rs", "fn main() { hop() }");
    class.put("scattered/one/track.rs", &ours("hopping-frog/src/track.rs"));
    class.put("scattered/two/frog.rs", &ours("hopping-frog/src/frog.rs"));
    class.put("scattered/main.rs", &main);
    class.put_frog("module", &frog.with("u32 = 1", "u32 = crate::coin::HEADS"));
    class.put(
        "module/lib.rs",
        &(ours("hopping-frog/src/lib.rs") + "mod coin;"),
    );
    class.put("module/coin.rs", "pub const HEADS: u32 = 1;");
    class.put_frog("unnamed/ex3", &frog);
    class.put("unnamed/ex2/frog.rs", &own("gambling-frog/src/frog.rs"));
    class.put_frog("twice", &wrong);
    class.put("twice/frog-1.rs", &frog);
    class.put_frog("with-ours", &wrong);
    class.put(
        "with-ours/solution/frog.rs",
        &ours("hopping-frog/src/frog.rs"),
    );
    class.put_tree("untouched/labs/hopping-frog", "hopping-frog");
    class.put_tree("edited-ours/hopping-frog", "hopping-frog");
    class.put_frog("edited-ours/hopping-frog/src", &frog);
    class.put_frog("wrong/src", &wrong);
    class.put_frog("asserts", &frog.with(RECORD, "assert_eq!(pads, 0);"));
    class.put_frog("exits", &frog.with(RECORD, "std::process::exit(0);"));
    let endless = format!("{RECORD} while self.track.steps() == 9999 {{}}");
    class.put_frog("endless", &frog.with(RECORD, &endless));
    let greedy = "let mut all = vec![]; while pads != 0 { all.push(vec![0u8; 1 << 26]); }";
    class.put_frog("greedy", &frog.with(RECORD, greedy));
    fs::create_dir(class.at("class/empty")).unwrap();

    let run = class.check("hopping-frog class --skip-main --scores");
    insta::assert_snapshot!(run.whole());
}

#[test]
#[ignore = "compiles students' code"]
fn a_download_with_scores_and_feedback() {
    let frog = own("gambling-frog/src/frog.rs");
    let main = ours("gambling-frog/examples/gambling.rs");
    let unsolved = ours("gambling-frog/starter/src/frog.rs");
    let class = Class::new();
    class.put("alder_501_9001_frog.rs", &frog);
    class.put("alder_501_9002_main.rs", &main);
    class.put("birch_LATE_502_9003_frog-1.rs", &frog);
    class.put("birch_LATE_502_9004_main-1.rs", &main);
    class.put("cedar_503_9005_frog.rs", &unsolved);
    class.put(
        "cedar_503_9006_main.rs",
        &ours("gambling-frog/starter/src/main.rs"),
    );
    class.put("work/src/frog.rs", &frog);
    class.put("work/__MACOSX/src/._frog.rs", "junk");
    class.pack("class/work", "class/damson_504_9007_work.zip");
    class.put("elder_505_9008_Frog.java", "class Frog {}");
    class.put("elder_505_9009_output.txt", "After hop 1: pad 7");
    class.put("gorse_507_text.html", "After hop 1: pad 1");
    class.put("Alder A_71_assignsubmission_file/frog.rs", &frog);
    class.put("Alder A_71_assignsubmission_file/main.rs", &main);
    class.put(
        "Alder A_71_assignsubmission_onlinetext/onlinetext.html",
        "Hello",
    );
    class.put("old-folder/src/frog.rs", &frog);
    class.put("old-folder/src/main.rs", &main);
    class.put("old-folder/gambling-old/frog.rs", &unsolved);
    class.put(
        "panics/frog.rs",
        &frog.with(RECORD, "self.track.record(i64::MAX);"),
    );
    class.pack("class", "submissions.zip");

    let run =
        class.check("gambling-frog submissions.zip --sides 6 --scores --feedback-zip back.zip");
    insta::assert_snapshot!(run.whole());
    for student in ["gorse_507", "old-folder", "panics"] {
        assert!(
            run.notes.contains(&format!("\n  {student}: ")),
            "{}",
            run.notes
        );
    }
    let mut zip = ZipArchive::new(File::open(class.at("back.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 6);
    assert!(zip.by_name("damson_504_9007_feedback.zip").is_ok());
    for (name, student) in [
        ("birch_502_9003_feedback.txt", "birch_502"),
        ("elder_505_9009_feedback.txt", "elder_505"),
        (
            "Alder A_71_assignsubmission_file/feedback.txt",
            "Alder A_71",
        ),
    ] {
        let sent = read_to_string(zip.by_name(name).unwrap()).unwrap();
        assert_eq!(sent, run.letters[student]);
    }
}

#[test]
#[ignore = "compiles students' code"]
fn a_compile_error_is_placed_in_the_students_file() {
    let frog = own("gambling-frog/src/frog.rs");
    let main = ours("gambling-frog/examples/gambling.rs");
    let class = Class::new();
    class.put(
        "typo/frog.rs",
        &frog.with("self.coin.roll()", "self.con.roll()"),
    );
    class.put("typo/main.rs", &main);
    class.put(
        "in-a-macro/frog.rs",
        &frog.with(RECORD, "assert_eq!(*self, *self);"),
    );
    class.put("bad-main/frog.rs", &frog);
    class.put(
        "bad-main/main.rs",
        &main.with("frog.hop();", "frog.hop(1);"),
    );
    class.put("no-use-io/frog.rs", &frog);
    class.put(
        "no-use-io/main.rs",
        &main.with("frog.hop();", "io::stdin();"),
    );

    let run = class.check("gambling-frog class --scores");
    let place = |code| 1 + frog.lines().position(|it| it.contains(code)).unwrap();
    for (student, code) in [("typo", "self.coin.roll()"), ("in-a-macro", RECORD)] {
        let words = format!("does not compile: frog.rs:{}: error", place(code));
        run.assert_row(student, "failed", &words);
    }
    run.assert_row("typo", "failed", ",,,,,");
    run.assert_row(
        "bad-main",
        "failed",
        "8 of 8 steps passed; main.rs does not compile: main.rs:",
    );
    run.assert_row("bad-main", "failed", ",8,8,does not compile,,");
    assert!(run.letters["bad-main"].contains("frog.hop(1);"));
    run.assert_row("no-use-io", "failed", "error[E0433]");
}

#[test]
#[ignore = "compiles students' code"]
fn a_row_and_a_letter_speak_of_a_program_that_the_student_had() {
    let frog = own("hopping-frog/src/frog.rs");
    let track = own("hopping-frog/src/track.rs");
    let stuck = frog.with("self.coin.roll() == HEADS", "HEADS == 1");
    let class = Class::new();
    for (path, text) in [
        ("two-attempts/monday/frog.rs", &stuck),
        ("two-attempts/monday/track.rs", &track),
        ("two-attempts/friday/frog.rs", &frog),
        (
            "two-attempts/friday/track.rs",
            &track.with("steps += 1", "steps += 2"),
        ),
        ("spread/one/frog.rs", &frog),
        ("spread/two/track.rs", &track),
        ("old/frog.rs", &stuck),
        ("old/frog_old.rs", &frog),
        ("old/track.rs", &track),
        ("renamed/frog.rs", &frog),
        (
            "renamed/track.rs",
            &track.with("fn farthest_left", "fn furthest_left"),
        ),
        (
            "signature/frog.rs",
            &frog.with("hop(&mut self", "hop(&mut self, _: u8"),
        ),
        ("signature/track.rs", &track),
    ] {
        class.put(path, text);
    }

    let run = class.check("hopping-frog class --skip-main");
    run.assert_row(
        "two-attempts",
        "failed",
        "judged friday/track.rs, friday/frog.rs",
    );
    run.assert_row("spread", "passed", "9 of 9");
    assert!(run.letters["old"].contains("For track.rs and frog_old.rs, 9 of 9"));
    for student in ["renamed", "signature"] {
        let letter = &run.letters[student];
        assert!(letter.contains("Keep the names"), "{letter}");
        assert!(
            !letter.contains("help") && !letter.contains("rules.rs"),
            "{letter}"
        );
    }
    assert!(run.letters["renamed"].contains("`farthest_left`"));
    assert!(run.letters["signature"].contains("\n    frog.rs:"));
}

#[test]
#[ignore = "compiles students' code"]
fn names_that_only_look_like_canvass_never_pass_as_one_row() {
    let class = Class::new();
    class.put("alder/frog.rs", &own("gambling-frog/src/frog.rs"));
    class.pack("class/alder", "class/lab_1_20261001_alder.zip");
    class.put("birch/frog.rs", &ours("gambling-frog/starter/src/frog.rs"));
    class.pack("class/birch", "class/lab_1_20261002_birch.zip");
    let run = class.check("gambling-frog class --skip-main");
    run.assert_row("lab_1", "unsure", "several students");
}

#[test]
#[ignore = "needs git"]
fn our_own_die_is_nobodys_work() {
    let class = Class::new();
    class.put_tree("alder/counting-die/dice/src", "dice/src");
    class.put_tree(
        "alder/counting-die/counting-die/starter",
        "counting-die/starter",
    );
    let run = class.check("dice class");
    run.assert_row(
        "alder",
        "unsure",
        "dice/src/dice.rs is the same as a file that we hand out",
    );
}
