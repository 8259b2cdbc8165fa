//! Why a lab may not be handed out, and the ways to mend it.

use std::error::Error;
use std::fmt;

use labkit::output::text::wrap;

use crate::lab::Lab;

/// Sentences, and lines to copy or to read as they are.
#[derive(Debug)]
pub struct Refusal {
    lab: Lab,
    lines: Vec<String>,
}

impl Refusal {
    pub fn of(lab: Lab) -> Self {
        let lines = vec![format!("{lab} is refused.")];
        Self { lab, lines }
    }

    pub fn say(mut self, sentences: &str) -> Self {
        self.lines.push(wrap(sentences));
        self
    }

    pub fn show(mut self, text: &str) -> Self {
        self.lines
            .extend(text.lines().map(|line| format!("    {line}")));
        self
    }

    /// The way out if the file in this `place` of the starter's `src` was changed by mistake.
    pub fn or_restore(self, place: &str) -> Self {
        let path = format!("{}/starter/src/{place}", self.lab);
        self.say("To discard that change, find a commit from before it, and restore the file:")
            .show(&format!("git log --oneline {path}"))
            .show(&format!("git restore --source=COMMIT {path}"))
    }

    /// The way out if the file in this `place` is meant to be handed out with so many `todos`.
    pub fn or_ask_for(self, place: &str, todos: usize) -> Self {
        let manifest = format!("{}/starter/Cargo.toml", self.lab);
        self.say(&format!(
            "If the class is to finish it, write this in the table of {manifest}:"
        ))
        .show(&format!("\"src/{place}\" = {todos}"))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

impl Error for Refusal {}
