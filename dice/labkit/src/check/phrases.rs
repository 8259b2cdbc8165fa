//! Finds where a text has our words, and which further words stand beside them.

use std::ops::Range;

/// One kind of line, in each wording that is read. A wording is its letters in lower case, with
/// `#` for each number, as in `afterhop#pad#`. Of two that fit a line, the earlier counts.
pub type Kind = &'static [&'static str];

/// One place where a text has our words.
pub struct Phrase {
    /// Its line, from 1.
    pub line: usize,
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// The letters and numbers of its whole line, written as in a [`Kind`].
    pub wording: String,
    /// How many further words stand before it on that line. A number counts as a word.
    pub before: usize,
    pub after: usize,
    /// Whether a word runs into it, with no punctuation between, as in `Total after roll 2: 9`.
    pub follows_a_word: bool,
}

impl Phrase {
    pub fn further_words(&self) -> usize {
        self.before + self.after
    }
}

/// A letter or a number.
struct Mark {
    symbol: char,
    span: Range<usize>,
    /// The word that it is in, from 1.
    word: usize,
}

/// The phrases of each of the `kinds`, in order.
pub fn find(text: &str, kinds: &[Kind]) -> Vec<Vec<Phrase>> {
    let mut found: Vec<Vec<Phrase>> = kinds.iter().map(|_| Vec::new()).collect();
    let mut start = 0;
    for (line, printed) in (1..).zip(text.split_inclusive('\n')) {
        let marks = marks(printed);
        let wording: String = marks.iter().map(|mark| mark.symbol).collect();
        for (kind, phrases) in kinds.iter().zip(&mut found) {
            let Some(ours) = kind.iter().find(|&&ours| wording.contains(ours)) else {
                continue;
            };
            for (at, _) in wording.match_indices(ours) {
                let first = &marks[at];
                let last = &marks[at + ours.len() - 1];
                let opening = printed[..first.span.start].trim_end();
                phrases.push(Phrase {
                    line,
                    span: start + first.span.start..start + last.span.end,
                    wording: wording.clone(),
                    before: first.word - 1,
                    after: marks[marks.len() - 1].word - last.word,
                    follows_a_word: opening.ends_with(char::is_alphabetic),
                });
            }
        }
        start += printed.len();
    }
    found
}

fn marks(line: &str) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for (at, character) in line.char_indices() {
        let symbol = match character {
            '0'..='9' => '#',
            'a'..='z' | 'A'..='Z' => character.to_ascii_lowercase(),
            _ => continue,
        };
        let mut word = marks.last().map_or(0, |last| last.word) + 1;
        if let Some(last) = marks.last_mut() {
            let gap = &line[last.span.end..at];
            if symbol == '#' && last.symbol == '#' && matches!(gap, "" | "," | ".") {
                last.span.end = at + 1;
                continue;
            }
            if symbol != '#' && last.symbol != '#' && gap.is_empty() {
                word = last.word;
            }
        }
        let span = at..at + 1;
        marks.push(Mark { symbol, span, word });
    }
    marks
}
