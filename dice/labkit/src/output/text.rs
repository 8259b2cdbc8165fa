//! Sentences and tables for a screen of 80 columns.

use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;
use textwrap::{Options, WordSplitter};

/// No line of text is wider than this.
pub const WIDTH: usize = 80;

/// Breaks long lines at their spaces, and within a word only if it must.
pub fn wrap(text: &str) -> String {
    textwrap::fill(
        text,
        Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation),
    )
}

/// A label and then its items, which stay whole and line up under the first.
pub fn wrap_items(label: &str, items: &[String]) -> String {
    let items: Vec<String> = items.iter().map(|item| format!("{item} ")).collect();
    let words: Vec<Word> = items.iter().map(|item| Word::from(item)).collect();
    let lines = wrap_first_fit(&words, &[(WIDTH - label.len()) as f64]);
    let line = |words: &&[Word]| {
        words
            .iter()
            .map(|word| word.word)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let lines: Vec<String> = lines.iter().map(line).collect();
    label.to_owned() + &lines.join(&format!("\n{:1$}", "", label.len()))
}

/// Someone else's text, which may be long or hold characters that are invisible
/// or that steer a terminal, made safe to quote.
pub fn printable(text: &str, most_chars: usize) -> String {
    let mut shown = String::new();
    for character in text.chars().take(most_chars + 1) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    match shown.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}...", &shown[..end]),
        None => shown,
    }
}

/// A line of someone else's text, with its number, on one line of ours.
pub fn quote(number: usize, line: &str) -> String {
    format!("  line {number}: {}", printable(line.trim(), 60))
}

/// Lines of equal width, with the cells right-aligned in columns. The columns
/// move closer together if they would not fit.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<usize> = (0..columns)
        .map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0))
        .collect();
    let roomy = widths.iter().map(|width| width + 2).sum::<usize>() <= WIDTH + 2;
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths);
        let cells: Vec<String> = cells
            .map(|(cell, &width)| format!("{cell:>width$}"))
            .collect();
        cells.join(if roomy { "  " } else { " " })
    };
    rows.iter().map(line).collect()
}

/// A row for [`table`], from anything that can be displayed.
#[macro_export]
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_is_not_broken_at_its_hyphens() {
        let start = "x".repeat(WIDTH - 8);
        assert_eq!(
            wrap(&format!("{start} gambling-frog")),
            start + "\ngambling-frog"
        );
    }

    #[test]
    fn quoted_text_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(
            printable("\"4\"\x1b[2J\u{202e}", 24),
            "\"4\"\\u{1b}[2J\\u{202e}"
        );
        assert_eq!(printable("ééééé", 4), "éééé...");
    }
}
