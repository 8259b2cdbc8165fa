//! Finds where a student's program crashed.

use crate::output::text::quote;

/// The text before a crash, and what to say of the crash, if there is one.
pub fn split(text: &str) -> (&str, Option<String>) {
    let starts = [
        text.find("Exception in thread \""),
        text.find("Traceback (most recent call last):"),
        rust_thread(text, " panicked at "),
        rust_thread(text, " has overflowed its stack"),
    ];
    let Some(start) = starts.into_iter().flatten().min() else {
        return (text, None);
    };
    let (before, crash) = text.split_at(start);
    let first_line = before.matches('\n').count() + 1;
    (before, Some(describe(crash, first_line)))
}

/// Where a message such as `thread 'main' panicked at` starts, given `what_happened`.
fn rust_thread(text: &str, what_happened: &str) -> Option<usize> {
    let end = text.find(what_happened)?;
    text[..end].rfind("thread '")
}

/// Quotes the start of a `crash`. Indented lines only list the calls that led to it.
fn describe(crash: &str, first_line: usize) -> String {
    let mut words = "the program crashed, so it cannot be judged:\n".to_owned();
    let lines = (first_line..).zip(crash.lines());
    let unindented = lines.filter(|(_, line)| !line.starts_with(' '));
    for (number, line) in unindented.take(2) {
        let shown = line.strip_prefix("Exception in thread \"main\"");
        words += &quote(number, shown.unwrap_or(line));
        words += "\n";
        // Only after a colon is the cause still to come.
        if !line.ends_with(':') {
            break;
        }
    }
    words + "Mend that, and check it again."
}
