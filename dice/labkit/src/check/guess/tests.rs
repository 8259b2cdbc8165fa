use proptest::prelude::*;

use super::*;
use crate::check::Value;
use crate::check::printed::has_number;
use crate::testing::seeded_cases;

const POSITIONS: Wanted = Wanted::Positions { summary_lines: &[] };

fn guess(text: &str, wanted: Wanted) -> Result<Reading> {
    super::read(&data::find(text, wanted)?[0], wanted)
}

fn reading(text: &str) -> Reading {
    guess(text, Wanted::Rolls).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn numbers(reading: &Reading) -> Vec<i64> {
    reading.values.iter().map(|it| it.number).collect()
}

fn read(text: &str) -> Vec<i64> {
    numbers(&reading(text))
}

fn refusal(text: &str) -> String {
    guess(text, Wanted::Rolls).expect_err(text).to_string()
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
        ("n,step,coin,move,position\n", "6,#,coin,@,@"),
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
        "roll,holed\n534,false\n727,true\n1,false",
        "1,4\n2,\n3,5",
        "roll,value\n1,\n2,4\n3,5",
        "step;pad\n1;(4)\n2;1\n3;2",
        "step;pad\n1;1 234\n2;1\n3;2",
    ] {
        assert!(refusal(text).contains("last column"), "{text}");
    }
}

#[test]
fn other_lines_above_and_below_are_skipped() {
    let text = format!(
        "Frog, by me\nSides: 6\n\n{}Home!\n7\nleft: -4\nright: 7\n",
        lines("@")
    );
    let values = reading(&text).values;
    assert_eq!((values.len(), values[0]), (6, Value { line: 4, number: 2 }));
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
    assert!(refusal(summary).contains("unclear which"));
}

#[test]
fn a_label_before_a_short_list_makes_no_table_except_for_a_frog() {
    let text = lines("Hole #: 9 @");
    assert_eq!(read(&text).len(), 10);
    assert_eq!(numbers(&guess(&text, POSITIONS).unwrap()), VALUES);
}

#[test]
fn a_title_with_a_word_for_each_column_is_no_header() {
    assert_eq!(read("Rolling the die\n0 7 1\n9 0 4\n3 3 3").len(), 9);
}

#[test]
fn these_readings_are_plain() {
    let patterns = "@|@.0|Roll #: @|Roll   #:   @ pips\n|#. @|#/12 @|d6 roll #: @|#,@|#\t@";
    let whole_texts = [
        "Rolls: 2 2 6 1 4 4 6 5 3 1",
        "Sides: 6\nRolls: 1 2 3 4 5\n\n6 5 4 3 2\n1\nTotal: 36",
        "How many (1 to 9)? Roll 1: 4\nRoll 2: 3\nRoll 3: 1\nRoll 4: 1",
        "1st: 1 pip\n2nd: 2 pips\n3rd: 2 pips",
        "Hole 1, player 1: 3\nHole 1, player 2: 1\nHole 2, player 1: 1\nHole 2, player 2: 5",
        "Hole 1: 3\nHole 1: 1\nHole 2: 1\nHole 2: 5",
        "step,move,value\n1,3,3\n,,\n2,-5,-2\n3,1,-1",
    ];
    for text in patterns
        .split('|')
        .map(lines)
        .chain(whole_texts.map(String::from))
    {
        let doubt = reading(&text).doubt;
        assert!(doubt.is_none(), "{text}\n{doubt:?}");
    }
}

#[test]
fn a_frogs_direction_may_change_from_line_to_line() {
    let text = lines("Step #: coin, position = @");
    assert_eq!(guess(&text, POSITIONS).unwrap().doubt, None);
}

#[test]
fn these_are_not_and_the_first_line_that_shows_it_is_named() {
    for (text, line) in [
        ("4\n5", 1),
        ("Rolls: 2 2 6 1 4 4 6 5 3", 1),
        ("Heads 1\nTails 1\nHeads 2\nHeads 3", 2),
        ("roll,value,sum\n1,3,3\n2,5,8\n3,1,9", 2),
        ("Roll Value Sum\n1 3 3\n2 4 7\n3 5 12", 2),
        ("Got 3\nGot None\nGot 5\nGot 1", 2),
        ("1\n2\n-----\n1", 3),
        ("Rolled 5 on a d6\nRolled 2 on a d6\nRolled 3 on a d6", 2),
        ("Step 10: 4\nStep 20: 2\nStep 30: 2", 2),
        ("step,pad\n10,4\n20,2\n30,2", 3),
        ("Pad 1 right\nPad 1 left\nPad 2 left", 2),
        (
            "Rolled 1 on toss 1\nRolled 2 on toss 2\nRolled 1 on toss 3\nRolled 1 on toss 4",
            4,
        ),
        ("3 4 7\n1 1 2\n6 5 11", 1),
        ("Position: 998\nPosition: 999\nPosition: -1,003", 3),
        ("Position 998\nPosition 999\nPosition -1,003", 3),
        ("4,0\n2,0\n6,0", 1),
        ("P1 1 2 3 4 10\nP2 2 2 2 2 8", 1),
    ] {
        assert_eq!(
            reading(text).doubt.map(|doubt| doubt.line),
            Some(line),
            "{text}"
        );
    }
}

#[test]
fn a_walk_ends_at_its_summary_or_where_its_count_starts_over() {
    let text = format!(
        "{}Sides: 2\n{}Steps: 5\n{}",
        lines("Hop #: @"),
        lines("Hop #: @"),
        lines("Hop 9: @")
    );
    let walks = walks(&text, &[12], &[6; 3]).unwrap();
    assert!(
        walks
            .iter()
            .all(|walk| numbers(walk) == VALUES && walk.doubt.is_none())
    );
}

#[test]
fn a_long_label_before_a_long_list_is_read_once() {
    let text = format!(
        "{}: {}",
        "label ".repeat(100_000),
        "1 2 3 4 5\n".repeat(50_000)
    );
    assert_eq!(read(&text).len(), 250_000);
}

#[test]
fn a_text_without_numbers_is_refused() {
    assert!(refusal("").contains("no numbers") && refusal("heads\ntails").contains("no numbers"));
}

fn is_sound(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().collect();
    [Wanted::Rolls, POSITIONS]
        .into_iter()
        .all(|wanted| match guess(text, wanted) {
            Ok(Reading { values, doubt, .. }) => {
                let stands_there = |it: &Value| has_number(lines[it.line - 1]);
                !values.is_empty()
                    && values.iter().all(stands_there)
                    && doubt.is_none_or(|doubt| doubt.line <= lines.len())
            }
            Err(error) => !error
                .to_string()
                .contains(|c: char| c.is_control() && c != '\n'),
        })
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
