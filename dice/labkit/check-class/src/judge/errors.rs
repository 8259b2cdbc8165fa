//! The compiler's errors, as Cargo's JSON messages give them.

use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use crate::lab::Lab;

/// Which part of a build an error is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    EarlierLab,
    Library,
    Main,
    Rules,
}

/// An error that has a place in the code.
#[derive(Clone, Debug)]
pub struct CompileError {
    pub part: Part,
    /// Such as `E0599`. A syntax error has none.
    pub code: Option<String>,
    pub message: String,
    /// All that the compiler prints for it.
    pub rendered: String,
    /// For an error inside a macro, this is where the macro is called.
    pub span: DiagnosticSpan,
    /// The place of that file in the starter's `src`, if it is there.
    pub place: Option<String>,
    /// The code that the compiler offers in its help, such as `use std::io;`.
    pub suggestions: Vec<String>,
    /// Each of its notes and helps that is about a file in the starter's `src`.
    pub notes: Vec<Note>,
}

/// Something more that the compiler says, such as `method defined here`.
#[derive(Clone, Debug)]
pub struct Note {
    pub place: String,
    pub line: usize,
    pub message: String,
}

impl Note {
    fn of(child: &Diagnostic, lab: Lab) -> Option<Self> {
        let span = child.spans.first()?;
        Some(Self {
            place: place_of(span, lab)?,
            line: span.line_start,
            message: child.message.clone(),
        })
    }
}

impl CompileError {
    /// The errors among the `messages` from a build of this `lab`.
    pub fn all_in(messages: impl Iterator<Item = Message>, lab: Lab) -> Vec<Self> {
        messages.filter_map(|it| Self::of(it, lab)).collect()
    }

    fn of(message: Message, lab: Lab) -> Option<Self> {
        let Message::CompilerMessage(message) = message else {
            return None;
        };
        let diagnostic = message.message;
        if diagnostic.level != DiagnosticLevel::Error {
            return None;
        }
        let part = if message.target.is_bin() {
            Part::Main
        } else if message.target.is_test() {
            Part::Rules
        } else if message.target.name == lab.crate_name() {
            Part::Library
        } else {
            Part::EarlierLab
        };
        let mut span = diagnostic.spans.into_iter().find(|span| span.is_primary)?;
        while let Some(expansion) = span.expansion.take() {
            span = expansion.span;
        }
        let children = diagnostic.children.iter();
        let notes = children.filter_map(|it| Note::of(it, lab)).collect();
        let helps = diagnostic.children.into_iter().flat_map(|help| help.spans);
        Some(Self {
            part,
            code: diagnostic.code.map(|it| it.code),
            message: diagnostic.message,
            rendered: diagnostic.rendered.unwrap_or_default(),
            place: place_of(&span, lab),
            span,
            suggestions: helps.filter_map(|it| it.suggested_replacement).collect(),
            notes,
        })
    }

    /// One line, such as `frog.rs:12: error[E0425]: cannot find value`.
    pub fn brief(&self) -> String {
        let file = self
            .span
            .file_name
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default();
        let line = self.span.line_start;
        match &self.code {
            Some(code) => format!("{file}:{line}: error[{code}]: {}", self.message),
            None => format!("{file}:{line}: error: {}", self.message),
        }
    }
}

/// Before Rust 1.94, a span in another crate has its whole path, even in the same package.
fn place_of(span: &DiagnosticSpan, lab: Lab) -> Option<String> {
    let path = span.file_name.replace('\\', "/");
    let in_the_starter = path.rsplit(&format!("/{lab}/starter/")).next()?;
    Some(in_the_starter.strip_prefix("src/")?.to_owned())
}
