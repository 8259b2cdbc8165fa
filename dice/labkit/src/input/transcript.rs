//! Puts each part of a dialog where it belongs: in the output, on the screen of
//! the person typing, or both.

use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};

use crate::output::text::wrap;
use crate::output::{Format, note};

/// The written record of a dialog.
pub struct Transcript<'a> {
    out: &'a mut dyn Write,
    format: Format,
    is_typed: bool,
    /// While someone types and the output is redirected, they get a dialog of
    /// their own, and the output's waits here. Through `tee` it would otherwise
    /// reach the screen after the live question.
    held_back: Option<String>,
}

impl<'a> Transcript<'a> {
    pub fn new(out: &'a mut dyn Write, format: Format, has_questions: bool) -> Self {
        let is_typed = has_questions && io::stdin().is_terminal();
        let on_screen = match format {
            Format::Text => io::stdout().is_terminal(),
            Format::Csv | Format::Json => io::stderr().is_terminal(),
        };
        Self {
            out,
            format,
            is_typed,
            held_back: (is_typed && !on_screen).then(String::new),
        }
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        if let Some(held_back) = &mut self.held_back {
            held_back.push_str(text);
            self.show_typist(text);
        } else if self.format == Format::Text {
            self.out.write_all(text.as_bytes())?;
        } else {
            // Trouble with stderr must not cost the user the data on stdout.
            let _ = io::stderr().write_all(text.as_bytes());
        }
        self.out.flush()
    }

    /// Ends a question's line. The terminal has shown what `was_typed_here` already.
    pub fn answer(&mut self, answer: &str, was_typed_here: bool) -> io::Result<()> {
        let line = format!("{answer}\n");
        if !was_typed_here {
            return self.say(&line);
        }
        if let Some(held_back) = &mut self.held_back {
            held_back.push_str(&line);
        }
        Ok(())
    }

    /// Says what was wrong with an answer, apart from the dialog itself.
    pub fn advise(&self, advice: &str) {
        if self.is_typed {
            self.show_typist(&wrap(&format!("{advice}\nTo leave, press Ctrl+C.\n")));
        } else {
            note(advice);
        }
    }

    /// Shows `text` to the person at the keyboard, if there is one, even if stderr
    /// is redirected too.
    pub fn show_typist(&self, text: &str) {
        if !self.is_typed {
            return;
        }
        let device = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
        let mut screen: Box<dyn Write> = match OpenOptions::new().write(true).open(device) {
            Ok(terminal) if !io::stderr().is_terminal() => Box::new(terminal),
            _ => Box::new(io::stderr()),
        };
        let _ = screen.write_all(text.as_bytes());
    }

    /// There are no more questions, so whatever was held back can be written.
    pub fn finish(&mut self) -> io::Result<()> {
        self.held_back.take().map_or(Ok(()), |text| self.say(&text))
    }
}
