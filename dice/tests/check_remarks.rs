//! `--check` on rolls and counts that have further words beside ours.

use dice::JavaRandom;
use labkit::check::Outcome;
use labkit::testing::Program;
use labkit::testing::remarks::{Line, Role};

const DICE: Program = Program(env!("CARGO_BIN_EXE_dice"));

fn run(seed: i64, rolls: usize) -> Vec<Line> {
    let mut random = JavaRandom::new(seed);
    let mut counts = [0; 7];
    let mut lines = Vec::new();
    let count = |face: usize, counts: &[u32]| format!("{face} came up {} times", counts[face]);
    for roll in 1..=rolls {
        let face = random.next_int(6) as usize + 1;
        counts[face] += 1;
        lines.push((Role::Event, format!("Roll {roll}: {face}")));
        lines.push((Role::SoFar, count(face, &counts)));
    }
    lines.extend((1..=6).map(|face| (Role::Final, count(face, &counts))));
    lines
}

/// The lines of 600 rolls that have these `roles`.
fn lines(roles: &[Role]) -> String {
    let lines = run(36, 600).into_iter();
    let wanted = lines.filter(|(role, _)| roles.contains(role));
    wanted.map(|(_, line)| line + "\n").collect()
}

#[test]
fn a_slip_never_passes_and_a_right_run_is_never_a_fault() {
    DICE.assert_fair_to_remarks("", |seed| run(seed, 20));
}

#[test]
fn a_line_that_the_count_has_no_room_for_is_a_remark_and_is_named() {
    let rolls = lines(&[Role::Event]);
    let with_a_sum = rolls.replace("Roll 6:", "Sum after roll 5: 15\nRoll 6:");
    DICE.assert_passes("", &with_a_sum, &["line 6, which was taken for a remark"]);
    let with_a_d20 = with_a_sum + "D20 roll 1: 18";
    DICE.assert_passes("", &with_a_d20, &["line 6 and 1 more"]);
    DICE.assert_check("--sides 5", with_a_d20, 1, &["6 is not a face"]);
    assert!(!DICE.assert_passes("", rolls, &[]).contains("remark"));
}

#[test]
fn a_line_that_may_be_one_more_roll_allows_no_pass() {
    let rolls = lines(&[Role::Event]);
    for line in [
        "Roll 601: 4 (last roll)",
        "Total before roll 601: 2100",
        "Roll 601: None",
        "Roll 3: 6 was the best",
    ] {
        DICE.assert_unclear("--rolls 600", &format!("{rolls}{line}"), line);
    }
    let with_a_mean = format!("{rolls}At last, Roll 601: 7 (mean 3.9)");
    DICE.assert_incomplete("", with_a_mean, &["line 601: At last"]);
    let start = "Value before roll 0: 0";
    DICE.assert_unclear("", &format!("{start}\n{rolls}"), start);
}

#[test]
fn a_roll_that_the_count_needs_is_no_remark() {
    let rolls = lines(&[Role::Event]);
    for (ours, theirs) in [
        ("Roll 1: 2", "How many rolls? Roll 1: 0"),
        ("Roll 30: ", "Wow! Roll 30: 7"),
    ] {
        DICE.assert_check("", rolls.replace(ours, theirs), 1, &["is not a face"]);
    }
}

#[test]
fn a_few_plain_rolls_do_not_stand_for_the_rest() {
    let mut random = JavaRandom::new(36);
    let mut roll = |count| format!("Roll {count}: {} ", random.next_int(6));
    let on_one_line = "Roll 1: 4 ".to_owned() + &(2..=600).map(&mut roll).collect::<String>();
    DICE.assert_incomplete("", on_one_line, &["line 1: Roll 1: 4 Roll 2:"]);

    let rolls = lines(&[Role::Event]);
    let mut output = rolls[..rolls.find("Roll 13:").unwrap()].to_owned();
    output.extend((13..=600).map(|count| format!("Roll {count}: 7 (mean 3.9)\n")));
    DICE.assert_unclear("", &output, "Roll 13: 7 (mean 3.9)");
}

#[test]
fn every_count_after_the_rolls_is_compared_with_them() {
    let rolls = lines(&[Role::Event]);
    let tally = lines(&[Role::Final]);
    let threes = tally.lines().nth(2).unwrap();
    let remark = format!("Most common: {threes}\n");
    DICE.assert_passes("", format!("{rolls}{tally}{remark}"), &["tally follows"]);
    DICE.assert_passes("", format!("{rolls}{remark}The d20 came up 17"), &[]);
    DICE.assert_passes("", format!("{rolls}3 came up most: 111 times"), &[]);

    let wrong = tally.replace("came up ", "came up 1");
    let output = format!("{rolls}{wrong}{remark}");
    DICE.assert_incomplete("", output, &["not that of these rolls"]);
    for line in [
        "6 came up 600 times",
        "6 came up 600",
        "1 came up NaN times",
        "1 came up <bound method Die.count of Die at 0x7f3a> times",
    ] {
        DICE.assert_unclear("", &format!("{rolls}{line}"), line);
    }
}

#[test]
fn a_running_count_does_not_stand_for_a_final_one() {
    DICE.assert_passes("", lines(&[Role::Event, Role::SoFar]), &[]);
    let whole = lines(&[Role::Event, Role::SoFar, Role::Final]);
    DICE.assert_passes("", &whole, &[]);
    let without_the_sixes = &whole[..whole.rfind("6 came up").unwrap()];
    assert_eq!(
        DICE.checked("", without_the_sixes).result,
        Outcome::Incomplete
    );
}

#[test]
fn a_tally_alone_may_be_repeated_but_not_gainsaid() {
    let tally = lines(&[Role::Final]);
    let threes = tally.lines().nth(2).unwrap();
    DICE.assert_passes("", format!("{tally}Most common: {threes}"), &[]);
    for line in [
        "At best, 3 came up 600 times",
        "7 came up 100 times (out of range)",
    ] {
        DICE.assert_unclear("", &format!("{tally}{line}"), line);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_line_takes_little_memory() {
    DICE.assert_reads_a_long_line("Roll #: 4 ");
    DICE.assert_reads_a_long_line("# came up 9 times ");
}
