//! Lays out a student's feedback, and keeps each part to a size that they can read.

use std::fmt;
use std::path::Path;

use labkit::output::text::wrap;

use crate::text::{one_line, shorten};

/// Paragraphs, and quotations from the compiler, the steps and `--check`.
pub struct Page {
    lines: Vec<String>,
    /// The path of the temporary folder, which means nothing to the student.
    scratch: String,
}

impl Page {
    pub fn new(scratch: &Path) -> Self {
        Self {
            lines: Vec::new(),
            scratch: scratch.to_string_lossy().into_owned(),
        }
    }

    /// How many lines it has so far.
    pub fn length(&self) -> usize {
        self.lines.len()
    }

    /// Adds a paragraph of our own.
    pub fn say(&mut self, paragraph: &str) {
        self.quote(&one_line(paragraph), 12);
    }

    /// Adds a `text`, wrapped, in at most so many lines.
    pub fn quote(&mut self, text: &str, most_lines: usize) {
        self.add(&wrap(&self.cleaned(text)), most_lines);
    }

    /// Adds an error of the compiler's, whose lines must stay one under the other.
    pub fn quote_the_compiler(&mut self, text: &str) {
        self.add(&self.cleaned(text), 60);
    }

    /// A `text` that is too long loses its middle, since its start and its end say the most.
    fn add(&mut self, text: &str, most_lines: usize) {
        let mut lines: Vec<String> = text.lines().map(|line| shorten(line, 200)).collect();
        if lines.len() > most_lines {
            let last_lines = (most_lines - 1) / 2;
            let middle = most_lines - 1 - last_lines..lines.len() - last_lines;
            lines.splice(middle, ["[...]".to_owned()]);
        }
        self.lines.push(String::new());
        self.lines.extend(lines);
    }

    /// A `text` without this machine's folders, and without anything that steers a terminal.
    fn cleaned(&self, text: &str) -> String {
        let lines = text.trim_end().lines();
        let lines: Vec<String> = lines.map(|it| without_folders(&one_line(it))).collect();
        lines.join("\n").replace(&self.scratch, "")
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.lines.join("\n"))
    }
}

/// Cuts a full path in the compiler's errors, such as one in Rust's own library, to its name.
fn without_folders(line: &str) -> String {
    for mark in ["--> ", "::: "] {
        if let Some((before, path)) = line.split_once(mark)
            && Path::new(path).has_root()
        {
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            return format!("{before}{mark}{name}");
        }
    }
    line.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page_of(text: &str, most_lines: usize) -> String {
        let mut page = Page::new(Path::new("/scratch/folder"));
        page.quote(text, most_lines);
        page.to_string()
    }

    #[test]
    fn no_folder_of_this_machine_is_shown() {
        let text = "cannot read /scratch/folder/a.txt\n --> src/frog.rs:3:1\n \
                    --> /home/My Name/.rustup/option.rs:9:5\n\x1b[2J";
        let expected = "\ncannot read /a.txt\n --> src/frog.rs:3:1\n --> option.rs:9:5\n [2J\n";
        assert_eq!(page_of(text, 9), expected);
    }

    #[test]
    fn only_a_long_text_loses_its_middle() {
        assert_eq!(page_of("1\n2\n3\n4", 4), "\n1\n2\n3\n4\n");
        assert_eq!(page_of("1\n2\n3\n4\n5", 4), "\n1\n2\n[...]\n5\n");
    }
}
