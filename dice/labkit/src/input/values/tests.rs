use proptest::prelude::*;

use super::*;
use crate::testing::seeded_cases;

fn read(text: &str) -> Vec<i64> {
    let values = Values::read(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    values
        .printed
        .iter()
        .map(|it| whole(it.number).unwrap())
        .collect()
}

fn refusal(text: &str) -> String {
    Values::read(text).expect_err(text).to_string()
}

/// 2, 2, 6, 1 and -4, each in the `pattern`, whose `#` counts from 1.
fn lines(pattern: &str) -> String {
    let line = |(count, value): (i32, i32)| {
        let coin = if value > 1 { "heads" } else { "TAILS" };
        let line = pattern
            .replace('#', &count.to_string())
            .replace("coin", coin);
        line.replace('@', &value.to_string()) + "\n"
    };
    (1..)
        .zip(VALUES.map(|value| value as i32))
        .map(line)
        .collect()
}

const VALUES: [i64; 5] = [2, 2, 6, 1, -4];

#[test]
fn a_sentence_gives_its_last_number() {
    let patterns = "@|@.0|You rolled a @.|Roll #: @|#: @|#. @|Step #: coin, position = @|\
                    Player # holed in @ strokes|Player #, @|P#,@|(#) @|Hop # -> @|Würfel: @";
    for pattern in patterns.split('|') {
        assert_eq!(read(&lines(pattern)), VALUES, "{pattern}");
    }
}

#[test]
fn ordinals_and_plurals_do_not_make_another_kind_of_line() {
    assert_eq!(read("1st roll: 4\n2nd roll: 5\n3rd roll: 6"), [4, 5, 6]);
    assert_eq!(
        read("After 1 hop: 1\nAfter 2 hops: 2\nAfter 3 hops: 3"),
        [1, 2, 3]
    );
}

#[test]
fn a_list_gives_every_number() {
    for text in [
        "2 2 6 1 -4",
        "2, 2, 6, 1, -4",
        "2,2,6,1,-4,",
        "[2, 2, 6, 1, -4]",
        "['2', '2', '6', '1', '-4']",
        "Sides: 6\nRolls: 2 2 6 1 -4\nTotal: 7",
        "Rolls: 2 2\n6 1\n-4",
        "Here are rolls:\n2\t2\t6\n1\t-4",
        "[2, 2, 6,\n 1, -4]",
    ] {
        assert_eq!(read(text), VALUES, "{text}");
    }
}

#[test]
fn a_wrapped_list_whose_lines_happen_to_count_up_is_no_table() {
    assert_eq!(read("1 5 5 5\n2 6 6 6"), [1, 5, 5, 5, 2, 6, 6, 6]);
}

#[test]
fn a_table_gives_its_last_column() {
    for (header, pattern) in [
        ("", "#,@"),
        ("", "#;@"),
        ("", "#\t@"),
        ("", "  #   @"),
        ("", "#;@,0"),
        ("", "#,9,@,,"),
        ("", "| # | @ |"),
        ("sides,step,coin,move,position\n", "6,#,coin,@,@"),
        ("My rolls,,\n,,\nplayer,value,\n", "9,@,"),
        ("\"Player\",\"Value\"\n", "\"9\",\"@\""),
        ("Hole Player Strokes\n-------\n", "9 # @"),
    ] {
        assert_eq!(
            read(&(header.to_owned() + &lines(pattern))),
            VALUES,
            "{pattern}"
        );
    }
    assert_eq!(read("roll,value\n1,4\n2,5\n3,6\nTotal,15\n,5"), [4, 5, 6]);
    assert_eq!(read("name;total\nfirst;1,234\nsecond;5"), [1234, 5]);
    assert_eq!(read("1,\"1,234\"\n2,5"), [1234, 5]);
}

#[test]
fn a_table_without_numbers_in_its_last_column_is_refused() {
    for text in [
        "roll,holed\n534,false\n727,true",
        "1,1,534,false\n1,1,727,true",
        "1,4\n2,\n3,5",
        "roll,value\n1,\n2,4\n3,5",
        "step;pad\n1;(4)\n2;1",
        "step;pad\n1;1 234\n2;1",
    ] {
        assert!(refusal(text).contains("last column"), "{text}");
    }
}

#[test]
fn other_lines_above_and_below_are_skipped_and_counted() {
    let text = format!(
        "Frog, by me\nSides: 6\n\n{}Home!\n7\nleft: -4\nright: 7\n",
        lines("@")
    );
    let values = Values::read(&text).unwrap();
    assert_eq!((values.printed.len(), values.skipped), (6, 5));
    assert_eq!(
        values.printed[0],
        Value {
            line: 4,
            number: "2"
        }
    );
    assert_eq!(read(&format!("Rolls: 5\n{}", lines("Roll #: @"))), VALUES);
}

#[test]
fn a_number_with_a_caption_above_or_below_bare_ones_is_skipped() {
    let text = format!("6-sided die\n{}5 hops\n1 home visit\n", lines("@"));
    assert_eq!(read(&text), VALUES);
    assert_eq!(read(&lines("@ strokes")), VALUES);
    assert_eq!(read("1\n0 (home)\n-1"), [1, 0, -1]);
}

#[test]
fn the_first_value_may_share_its_line_with_a_question() {
    assert_eq!(
        read(&format!("Sides? How many hops: {}", lines("Position: @"))),
        VALUES
    );
}

#[test]
fn another_kind_of_line_among_the_data_is_refused_with_both() {
    let error = refusal(&lines("Steps: #\nPosition: @"));
    assert!(
        error.contains("Steps: 2") && error.contains("Position: 2"),
        "{error}"
    );
}

#[test]
fn a_summary_alone_is_not_taken_for_the_data() {
    let summary = "Steps: 20\nPosition: 4\nFarthest right: 6\nFarthest left: -2";
    assert!(refusal(summary).contains("two kinds"));
}

#[test]
fn a_comma_that_may_be_part_of_a_number_is_refused() {
    for text in [
        "Position: 998\nPosition: -1,003",
        "12,345,678",
        "4,0\n2,0\n6,0",
    ] {
        assert!(refusal(text).contains("a comma here"), "{text}");
    }
}

#[test]
fn a_count_at_the_end_of_each_line_is_not_taken_for_the_value() {
    let lines = |line: fn(i64) -> String| (1..=20).map(line).collect::<String>();
    assert!(refusal(&lines(|roll| format!("Rolled 4 on roll {roll}\n"))).contains("only counts"));
    assert_eq!(
        read(&lines(|step| format!("Step {step}: position {step}\n")))[19],
        20
    );
}

#[test]
fn a_text_without_numbers_is_refused() {
    assert!(refusal("").contains("no numbers") && refusal("heads\ntails").contains("no numbers"));
}

fn is_sound(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().collect();
    match Values::read(text) {
        Ok(Values { printed, .. }) => {
            let stands_there = |it: &Value<&str>| {
                // Whole or not, it must not panic.
                let _ = whole(it.number);
                lines[it.line - 1].contains(it.number)
            };
            !printed.is_empty() && printed.iter().all(stands_there)
        }
        Err(error) => !error
            .to_string()
            .contains(|c: char| c.is_control() && c != '\n'),
    }
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    #[test]
    fn any_bytes_give_values_from_their_lines_or_a_printable_error(bytes: Vec<u8>) {
        prop_assert!(is_sound(&encoding_rs::UTF_8.decode(&bytes).0));
    }

    #[test]
    fn so_does_text_dense_with_numbers(text in "[-0-29eEaé.,;:?|\"\t \n\u{2212}]{0,40}") {
        prop_assert!(is_sound(&text));
    }
}
