//! Lays out a student's feedback, and keeps it to a size that they can read.

use std::path::Path;

use textwrap::{Options, WordSplitter};

use crate::text::{one_line, wrap};

/// No line is longer than this.
pub const MOST_CHARS_IN_A_LINE: usize = 400;

/// What stands before the path of a source file in the compiler's errors.
const BEFORE_A_PATH: [&str; 2] = ["--> ", "::: "];

const BETWEEN_PARTS: &str = "\n\n";

/// Takes the place of the middle of a part that is too long.
const GAP: &str = "\n[... too long to show ...]\n";

/// Paragraphs, and quotations from the compiler, the steps and `--check`.
pub struct Page {
    parts: Vec<String>,
    /// The path of the temporary folder, which means nothing to the student.
    scratch: String,
}

impl Page {
    pub fn new(scratch: &Path) -> Self {
        Self {
            parts: Vec::new(),
            scratch: scratch.to_string_lossy().into_owned(),
        }
    }

    /// Adds a paragraph of our own.
    pub fn say(&mut self, paragraph: &str) {
        self.parts.push(wrap(&one_line(paragraph)));
    }

    /// Adds a `text` line for line, but without this machine's folders, and without anything
    /// that steers a terminal.
    pub fn quote(&mut self, text: &str) {
        let mut lines = Vec::new();
        for line in text.trim_end().lines() {
            let line = without_folders(&one_line(line)).replace(&self.scratch, "");
            lines.push(broken_if_long(&line));
        }
        self.parts.push(lines.join("\n"));
    }

    /// The whole page, in at most so many bytes. Only its longest parts are cut.
    pub fn finish(self, most_bytes: usize) -> String {
        let room = most_bytes.saturating_sub(self.parts.len() * BETWEEN_PARTS.len());
        let share = largest_share(&self.parts, room);
        let parts: Vec<String> = self.parts.iter().map(|it| cut_to(share, it)).collect();
        parts.join(BETWEEN_PARTS) + "\n"
    }
}

/// Cuts a full path, such as that of a file in Rust's own library, down to the file's name.
fn without_folders(line: &str) -> String {
    for mark in BEFORE_A_PATH {
        if let Some((before, path)) = line.split_once(mark)
            && Path::new(path).has_root()
        {
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            return format!("{before}{mark}{name}");
        }
    }
    line.to_owned()
}

fn broken_if_long(line: &str) -> String {
    let options = Options::new(MOST_CHARS_IN_A_LINE).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(line, options)
}

/// How many bytes each of the `parts` may keep, so that all of them fit in this `room`.
fn largest_share(parts: &[String], mut room: usize) -> usize {
    let mut lengths: Vec<usize> = parts.iter().map(String::len).collect();
    lengths.sort();
    // What a short part does not need is left for the longer ones.
    for (index, &length) in lengths.iter().enumerate() {
        let even_share = room / (lengths.len() - index);
        if length > even_share {
            return even_share;
        }
        room -= length;
    }
    usize::MAX
}

/// A `part` in at most so many `bytes`. Its start and its end say the most.
fn cut_to(bytes: usize, part: &str) -> String {
    if part.len() <= bytes {
        return part.to_owned();
    }
    let half = bytes.saturating_sub(GAP.len()) / 2;
    let is_between_characters = |at: &usize| part.is_char_boundary(*at);
    let gap_starts = (0..=half).rfind(is_between_characters).unwrap_or(0);
    let gap_ends = (part.len() - half..).find(is_between_characters);
    let end = &part[gap_ends.unwrap_or(part.len())..];
    format!("{}{GAP}{end}", &part[..gap_starts])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page_of(quotes: &[&str], most_bytes: usize) -> String {
        let mut page = Page::new(Path::new("/scratch/folder"));
        for quote in quotes {
            page.quote(quote);
        }
        page.finish(most_bytes)
    }

    #[test]
    fn no_folder_of_this_machine_is_shown() {
        let quotes = [
            "cannot read /scratch/folder/a.txt",
            " --> src/frog.rs:3:1\n --> /home/My Name/.rustup/option.rs:9:5",
            "\x1b[2J",
        ];
        let expected = "cannot read /a.txt\n\n --> src/frog.rs:3:1\n --> option.rs:9:5\n\n [2J\n";
        assert_eq!(page_of(&quotes, 1000), expected);
    }

    #[test]
    fn a_long_line_is_broken_and_loses_nothing() {
        let line = "é".repeat(1000);
        let page = page_of(&[&line], 10_000);
        assert!(page.lines().all(|line| line.chars().count() <= 400));
        assert_eq!(page.replace('\n', ""), line);
    }

    #[test]
    fn long_parts_lose_their_middles_and_short_ones_nothing() {
        let long = format!("start{}end", "桜\n".repeat(10_000));
        for most_bytes in 500..520 {
            let page = page_of(&[&long, "the message", &long], most_bytes);
            assert!((most_bytes - 20..=most_bytes).contains(&page.len()));
            assert!(page.starts_with("start") && page.contains("end\n\nthe message\n\nstart"));
        }
    }
}
