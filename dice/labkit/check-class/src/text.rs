//! Names and messages, made fit for a cell or a screen.

use textwrap::{Options, WordSplitter};

const WIDTH: usize = 80;

const MOST_NAMED: usize = 8;

/// Breaks long lines at their spaces.
pub fn wrap(text: &str) -> String {
    let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// The text with a space for each character that breaks a line or steers a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Joins wrapped `lines`, with one space between their words.
pub fn unwrap<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    words.join(" ")
}

/// `a.rs, b.rs`. A long list ends in `and 3 more`.
pub fn list(names: &[String]) -> String {
    if names.len() <= MOST_NAMED {
        return names.join(", ");
    }
    let (named, others) = names.split_at(MOST_NAMED);
    format!("{} and {} more", named.join(", "), others.len())
}

/// A `line` in at most so many characters. If it is cut, it ends in dots.
pub fn shorten(line: &str, most_chars: usize) -> String {
    const DOTS: &str = "...";
    if line.chars().count() <= most_chars {
        return line.to_owned();
    }
    line.chars()
        .take(most_chars - DOTS.len())
        .collect::<String>()
        + DOTS
}
