//! Finds where a student's program crashed.

use super::Quote;

/// A crash of a student's program.
pub struct Crash {
    /// The start of its message, and its cause if that is on a later line.
    pub lines: Vec<Quote>,
    /// Where it is in their code, if only the list of calls says so.
    pub place: Option<String>,
}

/// Finds where one kind of crash message starts in a text, if it has one.
type Sign = fn(&str) -> Option<usize>;

/// Every sign of a crash. The reference page names these languages.
const SIGNS: [Sign; 12] = [
    // Java
    |text| text.find("Exception in thread \""),
    // Python. A syntax error has no traceback, and starts with `File "dice.py", line 9`.
    |text| text.find("Traceback (most recent call last):"),
    |text| start_of(text, "  File \"", "\", line "),
    // Rust
    |text| start_of(text, "thread '", " panicked at "),
    |text| start_of(text, "thread '", " has overflowed its stack"),
    // C++: an exception, in GCC's words and in Clang's, or a bad pointer
    |text| text.find("terminate called"),
    |text| text.find("libc++abi: terminating"),
    |text| text.find("Segmentation fault"),
    // C#, in older and newer versions of .NET
    |text| text.find("Unhandled Exception"),
    |text| text.find("Unhandled exception"),
    // JavaScript, in Node
    node_source_line,
    node_closing_error,
];

/// The text before a crash, and the crash, if there is one.
pub fn split(text: &str) -> (&str, Option<Crash>) {
    let Some(start) = SIGNS.iter().filter_map(|sign| sign(text)).min() else {
        return (text, None);
    };
    let (before, crash) = text.split_at(start);
    let first_line = before.matches('\n').count() + 1;
    let lines = chief_lines(crash, first_line);
    let place = java_place(crash).or_else(|| python_place(crash));
    (before, Some(Crash { lines, place }))
}

/// Where a message starts that has this `opening`, and then these `later_words`.
fn start_of(text: &str, opening: &str, later_words: &str) -> Option<usize> {
    let later = text.find(later_words)?;
    text[..later].rfind(opening)
}

/// Node names a place, quotes the source there, and points into it:
///
/// ```text
/// dice.js:9
/// console.log(die.roll());
///                 ^
/// ```
fn node_source_line(text: &str) -> Option<usize> {
    let mut start = 0;
    let lines = text.split_inclusive('\n');
    for (line, two_below) in lines.clone().zip(lines.skip(2)) {
        if is_node_place(line) && two_below.trim_start().starts_with('^') {
            return Some(start);
        }
        start += line.len();
    }
    None
}

fn is_node_place(line: &str) -> bool {
    let Some((file, number)) = line.trim_end().rsplit_once(':') else {
        return false;
    };
    let is_node_file = file.ends_with("js") || file.starts_with("node:");
    is_node_file && number.parse::<u32>().is_ok()
}

/// A line like `TypeError: ...` with `at` lines under it, which ends the text. If more
/// output follows, the program has caught that error and has only printed it.
fn node_closing_error(text: &str) -> Option<usize> {
    let mut start = text.len();
    let mut has_calls = false;
    for line in text.split_inclusive('\n').rev() {
        start -= line.len();
        let is_indented = line.starts_with(char::is_whitespace);
        let ends_the_message = line.starts_with('}') || line.starts_with("Node.js v");
        if !is_indented && !ends_the_message {
            return (has_calls && line.contains("Error")).then_some(start);
        }
        has_calls |= line.trim_start().starts_with("at ");
    }
    None
}

fn chief_lines(crash: &str, first_line: usize) -> Vec<Quote> {
    let lines = (first_line..).zip(crash.lines());
    // Indented lines only list the calls that led to it.
    let mut unindented = lines.clone().filter(|(_, line)| !line.starts_with(' '));
    let first = unindented.next().or(lines.clone().next());
    let cause = match first {
        Some((_, line)) if line.ends_with(':') => unindented.next(),
        // The line after Node's place is the source, which may say `Error` too.
        Some((_, line)) if is_node_place(line) => {
            lines.skip(2).find(|(_, line)| line.contains("Error"))
        }
        _ => None,
    };

    let mut quotes = Vec::new();
    for (number, line) in first.into_iter().chain(cause) {
        let shown = line.strip_prefix("Exception in thread \"main\"");
        quotes.push(Quote::new(number, shown.unwrap_or(line)));
    }
    quotes
}

/// Java lists the latest call first, as in `at Frog.hop(Frog.java:9)`.
fn java_place(crash: &str) -> Option<String> {
    let mut calls = crash.lines().filter_map(|it| it.trim().strip_prefix("at "));
    calls.find_map(|call| {
        let is_javas_own = ["java.", "javax.", "jdk.", "sun."].map(|it| call.starts_with(it));
        let (_, place) = call.strip_suffix(')')?.rsplit_once('(')?;
        (place.contains(".java:") && !is_javas_own.contains(&true)).then(|| place.to_owned())
    })
}

/// Python lists it last, as in `File "/home/frog.py", line 9, in hop`.
fn python_place(crash: &str) -> Option<String> {
    crash.lines().rev().find_map(|line| {
        let (path, rest) = line
            .trim()
            .strip_prefix("File \"")?
            .split_once("\", line ")?;
        let path = path.replace('\\', "/");
        let is_pythons_own = ["/lib/python", "/Lib/", "<"].map(|it| path.contains(it));
        let file = path.rsplit('/').next()?;
        let number = rest.split(',').next()?;
        (!is_pythons_own.contains(&true)).then(|| format!("{file}:{number}"))
    })
}
