//! Names and messages, made fit for a cell or a letter.

const MOST_NAMED: usize = 8;

/// The text with a space for each character that breaks a line or steers a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Joins the lines of a `text`, with one space between its words.
pub fn unwrap(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `a.rs, b.rs`. A long list ends in `and 3 more`.
pub fn list(names: &[String]) -> String {
    if names.len() <= MOST_NAMED {
        return names.join(", ");
    }
    let (named, others) = names.split_at(MOST_NAMED);
    format!("{} and {} more", named.join(", "), others.len())
}

/// `a.rs, b.rs and c.rs`
pub fn in_words<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The first so many characters of a `line`. If it is cut, dots follow.
pub fn shorten(line: &str, most_chars: usize) -> String {
    match line.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}
