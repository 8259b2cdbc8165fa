//! `--check` on rolls, and on files of every kind.

use dice::JavaRandom;
use labkit::testing::Program;

const DICE: Program = Program(env!("CARGO_BIN_EXE_dice"));

/// So many rolls of a die with so many sides, a line each, in a `pattern` whose `#`
/// counts from 1 and whose `@` is the roll.
fn worded(pattern: &str, count: usize, sides: u32) -> String {
    let mut random = JavaRandom::new(36);
    let line = |number: usize| {
        let roll = random.next_int(sides) + 1;
        pattern
            .replace('#', &number.to_string())
            .replace('@', &roll.to_string())
            + "\n"
    };
    (1..=count).map(line).collect()
}

fn rolls(count: usize, sides: u32) -> String {
    worded("@", count, sides)
}

fn tally(pattern: &str, counts: [&str; 6]) -> String {
    let line = |(face, count): (u32, &str)| {
        pattern.replace('#', &face.to_string()).replace('@', count) + "\n"
    };
    (1..).zip(counts).map(line).collect()
}

#[test]
fn a_roll_off_the_die_is_reported_with_its_line() {
    let output = "Sides: 6\nYou rolled a 4\nYou rolled a 0\nYou rolled a 3\n";
    let words = [
        "3 rolls",
        "line 2: You rolled a 4",
        "line 3: 0 is not a face",
        "`+ 1` missing",
    ];
    DICE.assert_check("", output, 1, &words);
    DICE.assert_check("", "1\n7\n2\n", 1, &["line 2: 7 is not a face"]);
    DICE.assert_check("", "1\n3.7\n2\n", 1, &["line 2: 3.7 is not a whole number"]);
    DICE.assert_check(
        "",
        "1\n2\n".to_owned() + &"9".repeat(500),
        1,
        &["too large for 64 bits"],
    );
}

#[test]
fn an_unfair_die_is_told_its_likely_slip() {
    DICE.assert_check("", rolls(600, 5), 1, &["600 rolls", "6 never came up"]);
    DICE.assert_check(
        "--sides 20",
        rolls(600, 6),
        1,
        &["nothing above 6", "number of sides used"],
    );
    DICE.assert_check(
        "",
        "2\n".repeat(60),
        1,
        &["always the same", "seeded again"],
    );
}

#[test]
fn a_reading_that_is_not_plain_accuses_nobody() {
    for (output, why) in [
        (&*worded("Rolled @ on a d6", 12, 6), "left unread"),
        (&worded("Rolled @ on roll #", 10, 6), "left unread"),
        ("3\n5\n1\nCounts:\n1: 1\n2: 0\n", "Counts:"),
        ("[9 0 7 ... 4 1 4]", "shortened"),
        ("Due 4 5 2026", "a date or a note"),
        ("Heads 1\nTails 1\nHeads 2\nHeads 7\n", "not worded like"),
        ("17", "only one or two"),
        ("3 5 1 Total: 9", "unclear which"),
        ("Rolling the die\n0 7 1\n9 0 4\n", "unclear which"),
        ("Rolling the die\n0 7 1\n9 0 4\n5 5 5\n", "0 is not a face"),
        (
            &tally("Face #: @%", ["16.1", "17", "16", "17", "17", "17"]),
            "like a tally",
        ),
    ] {
        DICE.assert_check("", output, 2, &[why, "Roll 1: 4"]);
    }
}

#[test]
fn a_line_that_was_left_unread_is_quoted() {
    DICE.assert_check(
        "",
        "Got 3\nGot None\nGot 5\nGot 1\n",
        0,
        &[
            "3 rolls",
            "600); that these are the values",
            "unread:   line 2: Got None Result",
        ],
    );
}

#[test]
fn a_tally_is_judged_as_so_many_rolls() {
    for (heading, pattern) in [
        ("", "# came up @ times"),
        ("Face Count\n", "#  @"),
        ("", "#: @"),
        ("600 rolls\n", "Face #: @"),
    ] {
        let check = |counts, code, words| {
            DICE.assert_check(
                "",
                heading.to_owned() + &tally(pattern, counts),
                code,
                &[words],
            )
        };
        check(
            ["98", "102", "95", "105", "100", "100"],
            0,
            "tally of 600 rolls",
        );
        check(
            ["998", "1,002", "995", "1,005", "1,000", "1,000"],
            0,
            "tally of 6,000 rolls",
        );
        check(
            ["120", "120", "120", "120", "120", "0"],
            1,
            "6 never came up",
        );
        check(
            ["60", "120", "120", "120", "120", "60"],
            1,
            "not equally likely",
        );
    }
    DICE.assert_check(
        "",
        tally("#,@", ["100"; 6]),
        0,
        &["600 rolls", "Not checked: the order"],
    );
    DICE.assert_check(
        "",
        tally("# came up @ times", ["1", "3", "2", "1", "0", "3"]),
        0,
        &["10 rolls"],
    );
}

#[test]
fn six_numbered_rolls_are_not_a_tally() {
    DICE.assert_check("", "Face: 4\nFace: 0\nFace: 2\n", 1, &["`+ 1`"]);
    DICE.assert_check("", worded("#: @", 6, 6), 0, &["Read 6 rolls"]);
    DICE.assert_passes("", worded("Roll #: @", 6, 6), &["Read 6 rolls"]);
}

#[test]
fn the_program_and_its_check_give_one_verdict() {
    for seed in 2930..2940 {
        let flags = format!("--seed {seed} --rolls 60");
        let is_unfair = DICE.stdout(&flags).contains("does not look fair");
        // Seed 2934 has a chi-square of 23.0, and 22.1 has p = 0.0005.
        assert_eq!(is_unfair, seed == 2934);
        DICE.assert_check(
            "",
            DICE.stdout(&format!("{flags} --format csv")),
            is_unfair.into(),
            &[],
        );
    }
}

#[test]
fn our_own_output_is_never_accused() {
    for sides in ["--sides 1", "--sides 6", "--sides 1000"] {
        DICE.assert_never_accuses_itself(
            sides,
            &["--rolls 0", "--rolls 3", "--rolls 50", "--rolls 600"],
        );
    }
}

#[test]
fn a_few_rolls_are_not_judged() {
    DICE.assert_check(
        "",
        "2 2 6 1 4",
        0,
        &[
            "5 rolls",
            "Not checked: fairness, with too few",
            "at least 30",
        ],
    );
}

#[test]
fn our_own_rolls_pass_on_any_die() {
    for sides in ["1", "6", "21", "2147483647"] {
        let csv = DICE.stdout(&format!(
            "--seed 36 --sides {sides} --rolls 600 --format csv"
        ));
        DICE.assert_check(&format!("--sides {sides}"), csv, 0, &["600 rolls"]);
    }
    DICE.assert_check("", DICE.example("every_method", ""), 0, &["10 rolls"]);
}

#[test]
fn the_report_is_the_same_however_the_file_was_saved() {
    let clean = rolls(60, 6);
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let coloured = clean.replace('\n', "\x1b[0m\n").into_bytes();
    let report = DICE.answered("--check -", clean.as_bytes());
    for saved in [
        marked.into_bytes(),
        little,
        big,
        coloured,
        clean.replace('\n', "\r").into(),
    ] {
        assert_eq!(DICE.answered("--check -", &saved), report);
    }
}

#[test]
fn a_file_that_holds_no_values_is_refused_with_the_cause() {
    DICE.assert_check("", "", 2, &["no numbers"]);
    DICE.assert_check("", "1\u{0}2\u{0}", 2, &["not plain text"]);
    DICE.assert_check("", vec![b'\n'; (32 << 20) + 1], 2, &["32 MiB"]);
    assert!(
        DICE.refusals(&["--check no-such-file"])
            .contains("no such file")
    );
    assert!(DICE.refusals(&["--check tests"]).contains("folder"));
}

#[test]
fn a_quoted_line_is_short_and_cannot_steer_a_terminal() {
    DICE.assert_check(
        "",
        format!("\x07\x08{} 4", "é".repeat(200)),
        0,
        &["\\u{7}\\u{8}é"],
    );
}

#[test]
fn flags_for_rolling_are_refused() {
    for flag in ["--seed 1", "--summary"] {
        DICE.assert_check(flag, "4", 2, &["cannot be used with"]);
    }
}

#[test]
fn our_words_are_read_whatever_stands_between_them() {
    for pattern in [
        "Roll #: @\ndebug: 99 0",
        "ROLL#=@ pips",
        "d6, roll #: @.000",
    ] {
        let rolls = worded(pattern, 600, 6);
        DICE.assert_check("", &rolls, 0, &["600 rolls", "order passes too. Result"]);
        DICE.assert_check("--sides 5", rolls, 1, &["6 is not a face"]);
    }
    let grouped = worded("Roll #: @", 1000, 6).replace("1000", "1,000");
    DICE.assert_check("", grouped, 0, &["1,000 rolls"]);
    DICE.assert_check("", worded("Roll #: 1@", 10, 6), 1, &["12 is not a face"]);
    DICE.assert_check("", worded("#/12 @", 12, 6), 0, &["12 rolls"]);
}

#[test]
fn a_tally_in_our_words_may_have_any_faces_in_any_order() {
    let from_0: String = (0..6)
        .map(|face| format!("{face} came up 95 times\n"))
        .collect();
    DICE.assert_check("", from_0, 1, &["Is `+ 1` missing?"]);
    let coin = "2 was rolled 20 times (20%). 1 was rolled 80 times (80%).";
    DICE.assert_check("--sides 2", coin, 1, &["not equally likely"]);
    let spare = "0 came up 0 times\n".to_owned() + &tally("# came up @ times", ["99"; 6]);
    DICE.assert_check("", &spare, 0, &["594 rolls"]);
    let short = spare.replace("6 came up 99 times", "");
    DICE.assert_check("--sides 7", short, 1, &["nothing above 5"]);
}

#[test]
fn words_that_are_only_like_ours_accuse_nobody() {
    for (output, code) in [
        (tally("Roll #: @ times", ["100"; 6]), 0),
        (tally("roll[#] = @", ["100"; 6]), 0),
        (rolls(600, 6) + "6 came up 104 times\n", 0),
        (
            worded("Roll #: @", 9, 6) + "d20\n" + &worded("Roll #: @", 9, 20),
            2,
        ),
        (
            tally("# came up @ times", ["99"; 6]).replace("3 came up 99 times", "..."),
            2,
        ),
        (
            "1-2 came up 99 times\n3-4 came up 98 times\n5-6 came up 97 times".into(),
            2,
        ),
    ] {
        DICE.assert_check("", output, code, &[]);
    }
}

#[test]
fn a_hint_must_fit_the_counts() {
    for (counts, hint) in [
        (["60", "120", "120", "120", "120", "60"], true),
        (["100", "100", "100", "100", "100", "200"], false),
        (["100", "100", "0", "100", "100", "100"], false),
    ] {
        let run = DICE.run("--check -", tally("# came up @ times", counts).as_bytes());
        let report = String::from_utf8(run.stdout).unwrap();
        assert!(
            report.contains("Fault") && report.contains('?') == hint,
            "{report}"
        );
    }
}

#[test]
fn a_crash_is_quoted_unless_a_fault_came_first() {
    for (crash, cause) in [
        (
            "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat A.b(A.java:9)",
            "line 4: java.lang.ArithmeticException",
        ),
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 9\nKeyError: 7",
            "line 6: KeyError: 7",
        ),
        (
            "Roll 4: \nthread 'main' (17) panicked at src/main.rs:9:5:\nnot yet implemented",
            "line 6: not yet implemented",
        ),
    ] {
        for pattern in ["Roll #: @", "@"] {
            DICE.assert_check("", worded(pattern, 3, 6) + crash, 2, &["crashed", cause]);
        }
        DICE.assert_check("", crash, 2, &["crashed"]);
        DICE.assert_check("", format!("Roll 1: 0\n{crash}"), 1, &["`+ 1`"]);
        let half = "1 came up 99 times\n2 came up 99 times\n3 came up 99 times\n";
        DICE.assert_check("", format!("{half}{crash}"), 2, &["crashed"]);
    }
}

#[test]
fn a_full_pass_needs_a_certain_or_plain_reading() {
    for pattern in ["Roll #: @", "You rolled a @."] {
        DICE.assert_passes("", worded(pattern, 600, 6), &["600 rolls"]);
        DICE.assert_passes("", worded(pattern, 10, 6), &["too few rolls"]);
    }
    for guessed in ["I could not get exercise 3 to work", "int sides = 6;"] {
        DICE.assert_incomplete("", guessed, &["only one or two"]);
    }
}

#[test]
fn a_short_list_may_be_a_note() {
    for note in [
        "Problems 3, 1, 2",
        "Steps 2, 4, 5, 6 fail",
        "3 1 4 1 5 2 6 5 3",
    ] {
        DICE.assert_incomplete("", note, &["a date or a note"]);
    }
    for rolls in ["3 1 4 1 5 2 6 5 3 5", "Got 1\nGot 2\nGot 5", "Roll 1: 4"] {
        DICE.assert_passes("", rolls, &[]);
    }
}

#[test]
fn output_in_our_words_is_told_only_what_it_lacks() {
    let counts = tally("# came up @ times", ["99"; 6]);
    for (output, advice) in [
        ("Roll 1: 4\nRoll 2: 1\n...\nRoll 600: 3\n", "leave none out"),
        ("Roll 1: 0 Roll 2: 9 Roll 3: 4", "no other number after it"),
        ("Roll 7: 9\n", "from its beginning"),
        (
            &(worded("Roll #: @", 9, 6) + "d20\nRoll 1: 17\n"),
            "one die",
        ),
        (&counts.repeat(2), "just one count"),
        (&counts.replace("3 came up 99 times", "..."), "every face"),
    ] {
        let report = DICE.assert_check("", output, 2, &[advice]);
        assert!(!report.contains("lines like these"), "{report}");
    }
}

#[test]
fn a_tally_that_is_worded_like_our_rolls_passes() {
    let counts = ["93", "104", "101", "99", "106", "97"];
    for pattern in ["Roll #: @", "Frequency of roll #: @"] {
        DICE.assert_passes("", tally(pattern, counts), &["a tally of 600 rolls"]);
        let loaded = tally(pattern, ["60", "60", "60", "60", "60", "300"]);
        DICE.assert_check("", loaded, 1, &["not equally likely"]);
    }
}

#[test]
fn values_that_may_be_counts_accuse_nobody() {
    let small_counts = ["1", "3", "2", "1", "0", "3"];
    let rolls = "[1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 6]";
    for output in [
        tally("Roll #: @", small_counts),
        tally("@", small_counts),
        tally("#: @", small_counts),
        "[1, 3, 2, 1, 0, 3]".to_owned(),
        "Counts: 98 102 99 101 100 100".to_owned(),
        "Roll 0: 0\n".to_owned() + &tally("Roll #: @", small_counts),
        format!("{rolls}\n[1, 1, 1, 1, 1, 7]"),
        format!("{rolls}\n[0, 1, 1, 1, 1, 1, 7]"),
    ] {
        DICE.assert_check("", output, 2, &["like a tally"]);
    }
    // Each of these counts is a face of the die, but as rolls they are far too low.
    let counts = worded("Roll #: @", 100, 20);
    DICE.assert_check("--sides 100", counts, 2, &["like a tally"]);

    let more_rolls = format!("{rolls}\n[2, 1, 4, 1, 3, 7]");
    DICE.assert_check("", more_rolls, 1, &["7 is not a face"]);
}

/// The tally of the first so many rolls that `worded` gives.
fn true_tally(count: usize) -> String {
    let rolls = rolls(count, 6);
    let line = |face: char| format!("{face} came up {} times\n", rolls.matches(face).count());
    ('1'..='6').map(line).collect()
}

#[test]
fn a_tally_beside_the_rolls_must_be_theirs_for_a_full_pass() {
    for pattern in ["Roll #: @", "You rolled a @.", "@"] {
        let rolls = worded(pattern, 600, 6);
        DICE.assert_passes("", rolls.clone() + &true_tally(600), &[]);
        DICE.assert_incomplete("", rolls + &true_tally(599), &["not that of these rolls"]);
    }
    DICE.assert_passes("", worded("@", 10, 6) + &true_tally(600), &[]);

    let whole = worded("Roll #: @", 600, 6) + &true_tally(600);
    let without_the_sixes = &whole[..whole.find("6 came up").unwrap()];
    DICE.assert_incomplete("", without_the_sixes, &["not that of these rolls"]);

    let a_few_shown = worded("Roll #: @", 10, 6) + &true_tally(600);
    DICE.assert_incomplete("--rolls 600", a_few_shown, &["not that of these rolls"]);
}

#[test]
fn a_tally_of_no_rolls_is_no_pass() {
    for pattern in ["# came up @ times", "Face #: @"] {
        DICE.assert_incomplete("", tally(pattern, ["0"; 6]), &["never rolled"]);
    }
}

#[test]
fn a_die_that_sticks_gets_no_full_pass_on_a_few_rolls() {
    let stuck = |count| worded("Roll #: 4", count, 6);
    DICE.assert_passes("", stuck(6), &[]);
    DICE.assert_incomplete("", stuck(7), &["only 1 of the 6", "may be stuck"]);
    for count in [10, 11] {
        DICE.assert_check("", stuck(count), 1, &["always the same"]);
    }
    let two_faces = tally("# came up @ times", ["0", "9", "0", "0", "0", "3"]);
    DICE.assert_incomplete("", two_faces, &["12 rolls show only 2 of the 6"]);
}

#[test]
fn sorted_rolls_are_judged_as_their_tally() {
    for (sides, code, words) in [(6, 0, "may have been sorted"), (5, 1, "6 never came up")] {
        let rolls = rolls(600, sides);
        let mut sorted: Vec<&str> = rolls.lines().collect();
        sorted.sort();
        DICE.assert_check("", sorted.join(", "), code, &[words]);
        sorted.reverse();
        DICE.assert_check("", sorted.join("\n"), code, &[words]);
    }
}

#[test]
fn a_loops_counter_does_not_pass_for_sorted_rolls() {
    for pattern in ["Roll #: #", "#", "You rolled #"] {
        for count in [3, 10, 20] {
            let counter = worded(pattern, count, 20);
            DICE.assert_incomplete("--sides 20", counter, &["a loop's counter"]);
        }
    }
    let countdown = "10 9 8 7 6 5 4 3 2 1";
    DICE.assert_incomplete("--sides 20", countdown, &["a loop's counter"]);
    DICE.assert_passes("--sides 20", "1 2 2 5 8 9 10 14 17 20", &["sorted"]);
    let by_chance = worded("Roll #: 1", 5, 2) + "Roll 6: 2\nRoll 7: 2\n";
    DICE.assert_passes("--sides 2", by_chance, &[]);
}

#[test]
fn a_run_that_is_saved_twice_is_accused_only_of_its_own_faults() {
    // These counts have a chi-square of 16, which is fair. Twice that is not.
    let counts = [(1, 120), (2, 80), (3, 120), (4, 80), (5, 100), (6, 100)];
    let mut fair: Vec<u32> = counts.iter().flat_map(|&(face, n)| vec![face; n]).collect();
    let mut random = JavaRandom::new(36);
    fair.sort_by_cached_key(|_| random.next_int(1 << 30));
    let numbered = (1..)
        .zip(&fair)
        .map(|(n, roll)| format!("Roll {n}: {roll}\n"));
    let bare = fair.iter().map(|roll| format!("{roll} "));

    for run in [numbered.collect::<String>(), bare.collect()] {
        DICE.assert_passes("", &run, &["chi-square 16.00"]);
        DICE.assert_check("", run.repeat(2), 2, &["more than one run"]);
        DICE.assert_check("--sides 5", run.repeat(2), 1, &["6 is not a face"]);
    }
}

#[test]
fn rows_that_repeat_within_the_size_that_was_asked_for_are_a_fault() {
    let uneven = rolls(30, 6).replace('\n', " ") + "\n";
    // Each face is here five times, so the counts cannot give this row away.
    let even = "3 1 4 1 5 2 6 5 3 5 2 2 3 4 6 2 6 4 3 3 2 5 1 6 4 1 1 6 5 4\n";
    for row in [uneven.as_str(), even] {
        let rows = row.repeat(20);
        let numbered = (1..).zip(rows.split_whitespace());
        let in_our_words = numbered.map(|(number, roll)| format!("Roll {number}: {roll}\n"));
        for output in [in_our_words.collect(), format!("My rolls\n{rows}"), rows] {
            let words = ["Read 600 rolls", "the rows repeat", "the one 30 before"];
            let report = DICE.assert_check("--rolls 600", output, 1, &words);
            assert!(!report.contains("30 rolls"), "{report}");
        }
    }
}

#[test]
fn a_count_is_said_to_be_that_of_one_copy() {
    let copies = worded("@", 30, 6).repeat(3);
    let words = ["repeat, 3 times in all. Taken once, the output has 30 rolls"];
    DICE.assert_check("--rolls 50", copies, 1, &words);
}

#[test]
fn the_rolls_must_be_as_many_as_were_asked_for() {
    for pattern in ["Roll #: @", "Throw # gave @", "@"] {
        let rolls = |count| worded(pattern, count, 6);
        DICE.assert_passes("--rolls 10", rolls(10), &["10 rolls, as was asked"]);
        for count in [599, 601] {
            let found = format!("has {count} rolls, but the task asks for 600");
            DICE.assert_check("--rolls 600", rolls(count), 1, &[&found, "loop's bounds"]);
        }
    }
    DICE.assert_check("--rolls 600", "Roll 1: 4", 1, &["1 roll,"]);
    DICE.assert_check("--rolls 0", "Roll 1: 4", 1, &["asks for 0"]);
    DICE.assert_passes("--rolls 600", true_tally(600), &[]);
    DICE.assert_check("--rolls 600", true_tally(599), 1, &["599 rolls"]);
}

#[test]
fn a_right_program_may_explain_another_number_of_rolls() {
    let run = worded("Roll #: @", 60, 6);
    let scrolled = &run[run.find("Roll 21").unwrap()..];
    DICE.assert_check("--rolls 60", scrolled, 2, &["beginning may be missing"]);
    let crashed = run.clone() + "Segmentation fault";
    DICE.assert_check("--rolls 600", crashed, 2, &["crashed"]);

    let two_runs = run.clone()
        + &run
            .replace(": 1", ": x")
            .replace(": 2", ": 1")
            .replace(": x", ": 2");
    DICE.assert_check("--rolls 60", two_runs, 2, &["more than one run"]);
    DICE.assert_check("--rolls 30", run, 1, &["60 rolls"]);
}

#[test]
fn a_die_that_reaches_its_highest_face_is_not_asked_for_a_plus_one() {
    let counts = "0 came up 50 times\n".to_owned() + &tally("# came up @ times", ["99"; 6]);
    for output in ["Roll 1: 0\nRoll 2: 6\n", "6\n3\n0\n", &counts] {
        let report = DICE.assert_check("", output, 1, &["range one too large"]);
        assert!(!report.contains("+ 1"), "{report}");
    }
}

#[test]
fn the_p_value_is_called_approximate() {
    // A fair coin is at least this uneven in 772 of 1,024 runs, which is 0.754.
    let tosses = "1 came up 6 times\n2 came up 4 times\n";
    DICE.assert_passes("--sides 2", tosses, &["approximate p = 0.527"]);
}

#[test]
fn a_crash_in_any_usual_language_is_no_pass() {
    let node_error = "TypeError: die.roll is not a function\n    at main (/lab/dice.js:9:17)\n";
    let node = format!(
        "/lab/dice.js:9\nprint([0, 0, 0], die.roll());\n                 ^\n\n\
         {node_error}\nNode.js v20.20.2\n"
    );
    for (crash, cause) in [
        (node.as_str(), "TypeError: die.roll"),
        (node_error, "TypeError: die.roll"),
        (
            "terminate called after throwing an instance of 'int'\n",
            "terminate called",
        ),
        (
            "libc++abi: terminating due to uncaught exception of type int\n",
            "libc++abi",
        ),
        ("Segmentation fault (core dumped)\n", "Segmentation fault"),
        (
            "\nUnhandled Exception:\nSystem.DivideByZeroException\n  at Dice.Roll ()\n",
            "DivideByZeroException",
        ),
        (
            "Unhandled exception. System.FormatException\n   at Dice.Main()\n",
            "FormatException",
        ),
        (
            "  File \"dice.py\", line 1\n    faces = [0, 1, 2, 3\n            ^\n\
             SyntaxError: '[' was never closed\n",
            "SyntaxError",
        ),
    ] {
        DICE.assert_check("", crash, 2, &["crashed", cause]);
        DICE.assert_check(
            "",
            worded("Roll #: @", 600, 6) + crash,
            2,
            &["crashed", cause],
        );
    }
    let caught = node_error.to_owned() + &worded("Roll #: @", 600, 6);
    DICE.assert_passes("", caught, &["600 rolls"]);
}

#[test]
fn every_face_in_turn_may_be_a_counter() {
    let numbered = |values: Vec<usize>| -> String {
        let lines = (1..).zip(values);
        lines
            .map(|(n, roll)| format!("Roll {n}: {roll}\n"))
            .collect()
    };
    let rising: Vec<usize> = (0..600).map(|n| n / 100 + 1).collect();
    let falling = rising.iter().rev().copied().collect();
    let uneven = rising[3..].to_vec();
    DICE.assert_incomplete("", numbered(rising), &["a loop's counter"]);
    DICE.assert_incomplete("--rolls 600", numbered(falling), &["a loop's counter"]);
    DICE.assert_passes("", numbered(uneven), &["may have been sorted"]);
    DICE.assert_passes("--sides 1", numbered(vec![1; 600]), &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn half_a_million_rolls_take_little_more_memory_than_their_values() {
    // A value takes 16 bytes, so these take 8 MB. A list of their runs would more than double it.
    let mut shell = Program("sh").command("-c");
    shell.args([r#"ulimit -d 19000; exec "$0" --check -"#, DICE.0]);
    let cycle = "1\n2\n3\n4\n5\n6\n".repeat(500_000 / 6);
    // Its order is a fault. A program that is out of memory has no exit code.
    shell.write_stdin(cycle).assert().code(1);
}
