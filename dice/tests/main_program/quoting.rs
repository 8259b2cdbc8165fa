//! Pieces of the messages that speak of a run.

/// The start of a message about a run that got these answers.
pub fn typed(answers: &[i64]) -> String {
    if answers.is_empty() {
        return String::new();
    }
    let answers: Vec<String> = answers.iter().map(i64::to_string).collect();
    format!("We typed {}. ", answers.join(", then "))
}

/// The end of a message about a run that printed this text, and ended badly.
pub fn last_lines(text: &str) -> String {
    let lines = text.trim_end().lines().rev();
    let worth_showing = lines.filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
    let mut last = String::new();
    for line in worth_showing.take(2) {
        last = format!("\n    {}{last}", quote(&without_thread(line)));
    }
    if last.is_empty() {
        return last;
    }
    format!(" It ended with:{last}")
}

/// Rust starts a crash with `thread 'main' (5558)`, whose number differs in every run.
fn without_thread(line: &str) -> String {
    match line.strip_prefix("thread 'main'") {
        Some(rest) => format!(
            "main {}",
            rest.trim_start_matches(|c: char| !c.is_alphabetic())
        ),
        None => line.to_owned(),
    }
}

/// The start of a line, with nothing in it that could steer a terminal.
pub fn quote(text: &str) -> String {
    let start: String = text.trim().chars().take(120).collect();
    start.replace(char::is_control, " ")
}
