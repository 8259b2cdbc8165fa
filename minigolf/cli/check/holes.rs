//! Reads `holed in 3` and `hole in one`. A hole in one is called an ace here.

use labkit::check::printed::{letters, numbers_in};
use labkit::check::{Doubt, Reading};

/// The holes that a text tells of.
pub struct Holes {
    /// The strokes of each hole, whoever played it.
    pub strokes: Reading,
    /// How many of the holes are told as `holed in` and a number.
    pub with_a_number: usize,
    /// Whether more aces are told in words than as `holed in 1`.
    pub has_aces_in_words: bool,
    /// Why aces may be unread or read twice, which would mislead the statistics.
    pub doubt_about_aces: Option<Doubt>,
}

/// A `hole in one` or a `holed in one`.
struct AceInWords {
    line: usize,
    /// Whether its line says `holed in`, as the other holes do.
    says_holed_in: bool,
    /// Whether its line gives the strokes as a number too.
    is_beside_a_number: bool,
}

impl Holes {
    /// The holes that are told in our own words.
    pub fn read(text: &str) -> Self {
        let mut strokes = holes_with_a_number(text);
        let with_a_number = strokes.values.len();
        let numbered_aces = strokes
            .values
            .iter()
            .filter(|hole| hole.number == 1)
            .count();
        let aces_in_words = aces_in_words(text, &strokes);
        let doubt_about_aces = doubt_about_aces(&aces_in_words, numbered_aces, &strokes);

        // Beside `holed in 1`, a cheer of `hole in one` would count the hole twice.
        if numbered_aces == 0 {
            for ace in &aces_in_words {
                strokes.push(ace.line, "1");
            }
            strokes.values.sort_by_key(|hole| hole.line);
        }
        Self {
            strokes,
            with_a_number,
            has_aces_in_words: aces_in_words.len() > numbered_aces,
            doubt_about_aces,
        }
    }

    /// Holes in other words, whose `strokes` were guessed at.
    pub fn guessed(strokes: Reading) -> Self {
        Self {
            strokes,
            with_a_number: 0,
            has_aces_in_words: false,
            doubt_about_aces: None,
        }
    }

    /// The line of the last hole. There must be one.
    pub fn last_line(&self) -> usize {
        self.strokes.lines.end - 1
    }
}

/// A `holed in` and its number.
struct PrintedHole<'a> {
    line: usize,
    strokes: &'a str,
    follows_a_player: bool,
}

impl PrintedHole<'_> {
    /// Whether this is a remark such as `On average a ball was holed in 2.2 strokes`.
    /// Unlike the `first` hole, a remark has decimals, or is about no player.
    fn is_a_remark(&self, first: &Self) -> bool {
        let has_new_decimals = self.strokes.contains('.') && !first.strokes.contains('.');
        let lacks_its_player = first.follows_a_player && !self.follows_a_player;
        has_new_decimals || lacks_its_player
    }
}

/// Every `holed in` that has a number, apart from any remarks after the last hole.
fn holes_with_a_number(text: &str) -> Reading {
    let mut holes = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let mut follows_a_player = false;
        for printed in numbers_in(text) {
            let words = letters(printed.before);
            if words.ends_with("holedin") {
                holes.push(PrintedHole {
                    line,
                    strokes: printed.number,
                    follows_a_player,
                });
            }
            follows_a_player |= words.ends_with("player");
        }
    }
    while let [first, .., last] = holes.as_slice()
        && last.is_a_remark(first)
    {
        holes.pop();
    }

    let mut strokes = Reading::default();
    for hole in holes {
        strokes.push(hole.line, hole.strokes);
    }
    strokes
}

fn aces_in_words(text: &str, with_a_number: &Reading) -> Vec<AceInWords> {
    let has_hole = |line: usize| {
        let holes = &with_a_number.values;
        holes.binary_search_by_key(&line, |hole| hole.line).is_ok()
    };
    let mut aces = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let words = letters(text);
        let on_this_line = words.matches("holeinone").count() + words.matches("holedinone").count();
        let says_holed_in = words.contains("holedin");
        for _ in 0..on_this_line {
            aces.push(AceInWords {
                line,
                says_holed_in,
                is_beside_a_number: has_hole(line),
            });
        }
    }
    aces
}

fn doubt_about_aces(
    in_words: &[AceInWords],
    numbered_aces: usize,
    strokes: &Reading,
) -> Option<Doubt> {
    if numbered_aces == 0 && in_words.is_empty() {
        let why = "no ball is `holed in 1`, so those may be told in other words";
        return Some(Doubt::new(strokes.lines.start, why));
    }
    let cheer = in_words.iter().find(|ace| {
        let may_repeat_a_numbered_ace = numbered_aces > 0 && !ace.is_beside_a_number;
        !ace.says_holed_in || may_repeat_a_numbered_ace
    })?;
    let why = "a hole in one that is told in words may be only a cheer";
    Some(Doubt::new(cheer.line, why))
}
