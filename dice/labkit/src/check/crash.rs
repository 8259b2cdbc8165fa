//! Finds where a student's program crashed.

use crate::output::text::quote;

/// The text before a crash, and what to say of the crash, if there is one.
pub fn split(text: &str) -> (&str, Option<String>) {
    let java = text.find("Exception in thread \"");
    let python = text.find("Traceback (most recent call last):");
    let rust = [" panicked at ", " has overflowed its stack"]
        .map(|words| text[..text.find(words)?].rfind("thread '"));
    let Some(at) = [java, python].into_iter().chain(rust).flatten().min() else {
        return (text, None);
    };
    let (before, crash) = text.split_at(at);
    let mut lines = (before.matches('\n').count() + 1..).zip(crash.lines());
    let mut words = "the program crashed, so it cannot be judged:".to_owned();
    // After a colon, the cause is on the next line that is not indented.
    while let Some((number, line)) = lines.find(|(_, line)| !line.starts_with(' ')) {
        let shown = line
            .strip_prefix("Exception in thread \"main\"")
            .unwrap_or(line);
        words += &format!("\n{}", quote(number, shown));
        if !line.ends_with(':') || words.lines().count() > 2 {
            break;
        }
    }
    (before, Some(words + "\nMend that, and check it again."))
}
