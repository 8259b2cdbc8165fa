//! A main program fails for a fault, and is unsure if it may be right in other words.

use std::fs;

use crate::class::Class;
use crate::instructor::Checkout;
use crate::sources::{Edit, LABS, ours, own};

const EXAMPLES: [&str; 5] = [
    "every_method",
    "die_tester",
    "hopping",
    "gambling",
    "miniature_golf",
];

#[test]
#[ignore = "compiles students' code"]
fn our_examples_pass_and_a_slip_in_each_does_not() {
    let slips: [&[(&str, &str, &str)]; 5] = [
        &[("println!(\"This die", "format!(\"This die", "unsure")],
        &[("seeded(seed)", "seeded(36)", "failed")],
        &[("frog.track().position()", "frog.hop()", "failed")],
        &[("[1, 2, 6]", "[1, 2, 2]", "failed")],
        &[
            ("(1..=100).contains(&number)", "number < u64::MAX", "failed"),
            ("game.place(player)", "index + 1", "failed"),
        ],
    ];
    for (index, lab) in LABS.into_iter().enumerate() {
        let main = ours(&format!("{lab}/examples/{}.rs", EXAMPLES[index]));
        let mut students = vec![(main.clone(), "passed")];
        students.extend(
            slips[index]
                .iter()
                .map(|(old, new, result)| (main.with(old, new), *result)),
        );

        let class = Class::new();
        for (student, (main, _)) in students.iter().enumerate() {
            class.put_tree(&student.to_string(), &format!("{lab}/src"));
            class.put(&format!("{student}/main.rs"), main);
            if lab == "dice" {
                class.put(&format!("{student}/dice.rs"), &own("dice/src/dice.rs"));
            }
        }
        let run = class.check(&format!("{lab} class --scores"));
        for (student, (_, result)) in students.iter().enumerate() {
            run.assert_row(
                &student.to_string(),
                result,
                &format!(",compiles,,{result}"),
            );
        }
    }
}

#[test]
#[ignore = "compiles students' code"]
fn a_class_in_rust() {
    let frog = own("gambling-frog/src/frog.rs");
    let main = ours("gambling-frog/examples/gambling.rs");
    let starting_with = |code: &str| main.with("    for sides in", &format!("{code} for sides in"));
    let class = Class::new();
    let child = format!(
        "let child = std::process::Command::new(\"sleep\").arg(\"600\").spawn().unwrap(); \
         std::fs::write({:?}, child.id().to_string()).unwrap(); while STEPS > 0 {{}}",
        class.at("child")
    );
    // Zeros and long lines reach their limits at once, so a slow machine gives the same message.
    let greedy = "let mut all = vec![]; while STEPS > 0 { all.push(vec![0u8; 1 << 26]); }";
    let wordy = "while STEPS > 0 { println!(\"{}\", \" \".repeat(9999)); }";
    let one_way = "for hop in 1..=60 { println!(\"After hop {hop}: pad {hop}\"); }";
    let no_visits = main.with("Home visits", "Returns");
    for (student, main) in [
        ("right", main.clone()),
        (
            "wrong",
            main.with("track.farthest_left()", "track.farthest_right()"),
        ),
        ("no-figures", no_visits.clone()),
        (
            "crashes",
            starting_with("None::<u8>.expect(\"no answer\");"),
        ),
        ("asks-for-ever", starting_with(wordy)),
        ("greedy", starting_with(greedy)),
        ("endless", starting_with(&child)),
        ("unwritten", starting_with("todo!();")),
        ("spare-todo", main.clone() + "fn later() { todo!() }"),
        ("todo-in-a-comment", no_visits + "/* todo!() */"),
        ("made-up-walk", starting_with(one_way)),
    ] {
        class.put(&format!("{student}/frog.rs"), &frog);
        class.put(&format!("{student}/main.rs"), &main);
    }
    class.put(
        "wrong-step/frog.rs",
        &frog.with("sides, fresh_seed()", "sides, 1"),
    );
    class.put("wrong-step/main.rs", &main);
    class.put("missing/frog.rs", &frog);
    class.put("output-alone/output.txt", "After hop 1: pad 1");

    let run = class.check("gambling-frog class --run-main --scores --sides 20 --steps 7");
    insta::assert_snapshot!(run.whole());
    let child = fs::read_to_string(class.at("child")).unwrap();
    assert!(fs::read_link(format!("/proc/{child}/exe")).is_err());
}

#[test]
#[ignore = "compiles students' code"]
fn words_between_ours_are_shown_and_fail_nobody() {
    let main = ours("minigolf/examples/miniature_golf.rs").with("fresh_seed())", "36)");
    let just_missed = "} else if turn.player == 2 { println!(\"Player 2 just missed.\"); } else {";
    let remarking = main.with("Ok(())", "println!(\"Player 1 has a total of 9\"); Ok(())");
    let class = Class::new();
    for (student, main) in [
        ("some-putts", main.with("} else {", just_missed)),
        ("all-putts", main.with("{} missed", "{} just missed")),
        ("remark", remarking.clone()),
        ("remark-and-slip", remarking.with("(1..=100)", "(1..=101)")),
        (
            "remark-and-crash",
            remarking.with("answer.clear()", "panic!()"),
        ),
    ] {
        class.put_tree(student, "minigolf/src");
        class.put(&format!("{student}/main.rs"), &main);
    }
    let run = class.check("minigolf class");
    insta::assert_snapshot!(run.whole());

    let checkout = Checkout::committed();
    let unread = "dice/tests/main_program/unread.rs";
    checkout.edit(unread, "What follows was not read.", "Look here.");
    checkout.commit();
    let reworded = class.check_in(&checkout, "minigolf class", &[]);
    assert!(reworded.letters["some-putts"].contains("Look here."));
    assert_eq!(reworded.gradebook, run.gradebook);
}

#[test]
#[ignore = "compiles students' code"]
fn a_remark_hides_no_fault_and_a_line_that_is_merely_alike_changes_no_grade() {
    let main = ours("minigolf/examples/miniature_golf.rs").with("fresh_seed())", "36)");
    let wrong = main.with("total_strokes()", "total_strokes() + 1");
    let class = Class::new();
    for (student, remark) in [
        ("near", "Player 4 wins with a total of 16!"),
        ("alike", "Player 4 wins with 16 strokes!"),
    ] {
        let ending = format!("println!({remark:?}); Ok(())");
        class.put_tree(student, "minigolf/src");
        class.put(
            &format!("{student}/main.rs"),
            &wrong.with("Ok(())", &ending),
        );
    }
    let run = class.check("minigolf class");
    run.assert_row("near", "unsure", "player 1's total is");
    run.assert_row("alike", "failed", "player 1's total is");
    insta::assert_snapshot!(run.whole());
}

#[test]
#[ignore = "compiles students' code"]
fn a_missing_line_hides_no_fault() {
    let main = ours("hopping-frog/examples/hopping.rs");
    let hops_twice = main.with("frog.hop();", "frog.hop(); frog.hop();");
    let class = Class::new();
    for (student, main) in [
        ("near", hops_twice.with("Steps:", "Steps taken:")),
        ("other-words", hops_twice.with("Steps:", "Jumps:")),
    ] {
        class.put_frog(student, &own("hopping-frog/src/frog.rs"));
        class.put(&format!("{student}/main.rs"), &main);
    }
    let run = class.check("hopping-frog class");
    for student in ["near", "other-words"] {
        run.assert_row(student, "unsure", "pads but should go 1 pad");
    }
    insta::assert_snapshot!(run.whole());
}

#[test]
#[ignore = "compiles students' code"]
fn a_loose_main_program_is_tried_with_the_project_beside_it() {
    let right = ours("gambling-frog/examples/gambling.rs");
    let wrong = right.with("[1, 2, 6]", "[6]");
    let unwritten = "use gambling_frog::Frog; fn main() { todo!() }".to_owned();
    let other_lab = ours("minigolf/examples/miniature_golf.rs");
    let students = [
        ("finished", &unwritten, &right, "passed", "judged main.rs"),
        ("mended", &wrong, &right, "passed", "judged main.rs"),
        (
            "older",
            &right,
            &wrong,
            "passed",
            "judged starter/src/main.rs",
        ),
        ("wrong", &unwritten, &wrong, "failed", "step_main_2"),
        ("other-lab", &wrong, &other_lab, "failed", "step_main_2"),
        ("many-right", &right, &wrong, "passed", "8 of 8"),
        (
            "many-wrong",
            &wrong,
            &right,
            "unsure",
            "4 files could be main.rs",
        ),
    ];
    let class = Class::new();
    for (student, in_the_project, loose, ..) in students {
        let frog = own("gambling-frog/src/frog.rs");
        class.put(&format!("{student}/starter/src/frog.rs"), &frog);
        class.put(&format!("{student}/starter/src/main.rs"), in_the_project);
        class.put(&format!("{student}/main.rs"), loose);
    }
    for copy in 1..=3 {
        class.put(&format!("many-right/main-{copy}.rs"), &wrong);
        class.put(&format!("many-wrong/main-{copy}.rs"), &wrong);
    }
    let run = class.check("gambling-frog class");
    for (student, .., result, words) in students {
        run.assert_row(student, result, words);
    }
}

#[test]
#[ignore = "compiles students' code"]
fn a_mod_line_for_one_of_the_labs_files_is_blamed_on_the_main_program() {
    let main = ours("hopping-frog/examples/hopping.rs");
    let class = Class::new();
    for module in ["lib", "frog"] {
        class.put_frog(module, &own("hopping-frog/src/frog.rs"));
        class.put(
            &format!("{module}/main.rs"),
            &format!("{main}mod {module};"),
        );
    }
    for letter in class.check("hopping-frog class").letters.values() {
        assert!(letter.contains("Your main.rs does not compile"), "{letter}");
        assert!(letter.contains("`mod`"), "{letter}");
    }
}

#[test]
#[ignore = "compiles students' code"]
fn a_program_that_pauses_too_long_for_a_later_step_is_unsure() {
    let pause = "{ std::thread::sleep(std::time::Duration::from_millis(10));";
    let main = ours("counting-die/examples/die_tester.rs");
    let class = Class::new();
    class.put_tree("pauses", "counting-die/src");
    class.put(
        "pauses/main.rs",
        &main.with("in 1..=rolls {", &format!("in 1..=rolls {pause}")),
    );
    let run = class.check("counting-die class");
    run.assert_row("pauses", "unsure", "step_main_4");
    run.assert_row("pauses", "unsure", "it may only pause");
}

#[test]
#[ignore = "compiles students' code"]
fn a_committed_change_to_one_file_changes_the_task() {
    let class = Class::new();
    for (student, sides) in [("old", "[1, 2, 6]"), ("new", "[1, 1, 6]")] {
        let main = ours("gambling-frog/examples/gambling.rs").with("[1, 2, 6]", sides);
        class.put(
            &format!("{student}/frog.rs"),
            &own("gambling-frog/src/frog.rs"),
        );
        class.put(&format!("{student}/main.rs"), &main);
    }
    let checkout = Checkout::committed();
    checkout.edit("gambling-frog/starter/steps.rs", "[1, 2, 6]", "[1, 1, 6]");
    checkout.commit();
    let run = class.check_in(&checkout, "gambling-frog class", &[]);
    run.assert_row("new", "passed", "8 of 8");
    run.assert_row("old", "failed", "step_main_2");
}

#[test]
#[ignore = "compiles students' code"]
fn an_ignored_step_does_not_exist_and_step_9b_follows_step_9() {
    let frog = own("hopping-frog/src/frog.rs");
    let main = ours("hopping-frog/examples/hopping.rs");
    let class = Class::new();
    class.put_frog("right", &frog);
    class.put_frog(
        "no-seed",
        &frog.with("child_seeds(seed)", "child_seeds(fresh_seed())"),
    );
    for student in ["right", "no-seed"] {
        class.put(&format!("{student}/main.rs"), &main);
    }

    let checkout = Checkout::committed();
    let more_steps = "
        #[test] #[ignore] fn step_0_aside() { panic!() }
        #[test] #[ignore = \"next year\"] fn step_main_9_aside() { panic!() }
        #[test] fn step_9b_again() { step_9_the_seed_decides_the_walk() }";
    let steps = "hopping-frog/starter/steps.rs";
    checkout.write(steps, &(ours(steps) + more_steps));
    checkout.commit();
    let run = class.check_in(&checkout, "hopping-frog class", &[]);
    run.assert_row("right", "passed", "10 of 10");
    run.assert_row(
        "no-seed",
        "failed",
        "8 of 10 steps passed; first failed: step_9_",
    );
}
