//! Classes in another language, which hand in what their programs print.

use crate::class::Class;
use crate::sources::Edit;

fn hops(pads: impl IntoIterator<Item = i64>) -> String {
    let lines = (1..).zip(pads);
    lines
        .map(|(hop, pad)| format!("After hop {hop}: pad {pad}\n"))
        .collect()
}

/// So many rolls, from the generator of Park and Miller.
fn rolls(count: usize, sides: u64) -> String {
    let mut state = 36;
    let line = |roll| {
        state = state * 48_271 % 2_147_483_647;
        format!("Roll {roll}: {}\n", state % sides + 1)
    };
    (1..=count).map(line).collect()
}

#[test]
#[ignore = "builds a lab's program"]
fn a_class_of_hopping_frogs() {
    let figures = "Steps: 10\nPosition: 0\nFarthest right: 1\nFarthest left: -2\nHome visits: 4\n";
    let walk = hops([1, 0, -1, -2, -1, 0, 1, 0, -1, 0]);
    let right = walk.clone() + figures;
    let class = Class::new();
    class.put("right.txt", &right);
    class.put("dashes.txt", &right.with("-", "\u{2013}"));
    class.put("no-figures.txt", &walk);
    class.put(
        "other-words.txt",
        &right.with("Steps: 10", "Total steps: 10"),
    );
    class.put("wrong-count.txt", &right.with("visits: 4", "visits: 5"));
    class.put("wrong-hop.txt", &hops([2]));
    class.put("one-way.txt", &hops(1..=60));
    class.put("among-others/output.txt", &right);
    class.put("among-others/notes.txt", "Hello");
    class.put("right-readme/walk.txt", &hops([2]));
    class.put("right-readme/README.txt", &right);
    class.put("note.txt", "Hello");
    class.put("report.docx", "PK\0");
    class.put("lab_1_2026_ann.txt", &hops([2]));
    class.put("lab_1_2026_bob_output.txt", &right);
    class.put("Default group_assignsubmission_file/output.txt", &right);
    class.put(
        "Default group_assignsubmission_onlinetext/onlinetext.html",
        "Lab 2",
    );
    insta::assert_snapshot!(class.check("hopping-frog class").whole());
}

#[test]
#[ignore = "builds a lab's program"]
fn a_class_of_gambling_frogs() {
    let java = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 600 \
                out of bounds for length 600\n\tat Frog.hop(Frog.java:9)\n";
    let python = "Traceback (most recent call last):\n  File \"/home/frog.py\", line 7, in hop\n\
                  KeyError: 3\n";
    let class = Class::new();
    class.put("hopping.txt", &hops((1..=600).map(|hop| hop % 2)));
    class.put("far.txt", &hops([1, 0, 9]));
    class.put("two-walks.txt", &hops([1, 0]).repeat(2));
    class.put("java.txt", &(hops([1, 0]) + java).with("\n", "\r\n"));
    class.put("python.txt", &(hops([1, 0]) + python));
    insta::assert_snapshot!(class.check("gambling-frog class --sides 6").whole());
    let run = class.check("gambling-frog class");
    run.assert_row("far.txt", "unsure", "--sides was not given");
}

#[test]
#[ignore = "builds a lab's program"]
fn a_class_of_dice() {
    let class = Class::new();
    class.put("right.txt", &rolls(600, 6));
    class.put(
        "remark.txt",
        &rolls(600, 6).with("Roll 6:", "Sum after roll 5: 15\nRoll 6:"),
    );
    class.put("one.txt", "Roll 1: 4");
    class.put("nine.txt", &rolls(9, 6));
    class.put("ten.txt", &rolls(10, 6));
    class.put("twenty-sides.txt", &rolls(600, 20));
    class.put("four-sides.txt", &rolls(600, 4));
    class.put("from-zero.txt", "Roll 1: 0");
    class.put("note.txt", "I could not get exercise 3 to work");
    class.put("list.txt", "I could not get exercises 1, 2, 3 to work");
    class.put("code.txt", "class Dice {\n  int sides = 6;\n}");
    insta::assert_snapshot!(class.check("dice class").whole());

    let run = class.check("dice class --rolls 1 --sides 6");
    run.assert_row("one.txt", "passed", "no fault found");
    run.assert_row("nine.txt", "failed", "has 9 rolls, but the task asks for 1");
    run.assert_row("twenty-sides.txt", "failed", "is not a face");
    run.assert_row("four-sides.txt", "failed", "nothing above 4");
}

#[test]
#[ignore = "builds a lab's program"]
fn a_class_of_golfers() {
    let game = "Player 1 missed.\nPlayer 1 holed in 2.\nPlayer 1: total 2";
    let class = Class::new();
    class.put("whole.txt", game);
    class.put("putts.txt", &game.with("missed", "lips out"));
    class.put("totals.txt", &game.with(": total 2", " scored 9"));
    insta::assert_snapshot!(class.check("minigolf class").whole());

    let run = class.check("minigolf class --players 1 --holes 2");
    run.assert_row(
        "whole.txt",
        "failed",
        "the output has 1 hole for each player",
    );
}
