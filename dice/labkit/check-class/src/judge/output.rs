//! Judges a file of what a student's program printed.

use std::io::Read;

use anyhow::Result;
use encoding_rs::UTF_8;

use super::checker::Checker;
use super::{Checked, Finding, Grade, Outcome, Verdict};
use crate::lab::Lab;
use crate::roster::File;
use crate::work::Output;

/// A gambling frog with this die is a hopping frog.
const ONE_SIDE: &str = "--sides=1";

/// The lab's `--check`, with the instructor's flags.
pub struct OutputJudge<'a> {
    checker: Checker<'a>,
    flags: Vec<String>,
}

impl<'a> OutputJudge<'a> {
    /// Fails if the `flags` are bad.
    pub fn prepare(checker: Checker<'a>, flags: Vec<String>) -> Result<Self> {
        checker.try_flags(&flags)?;
        Ok(Self { checker, flags })
    }

    pub fn judge(&self, output: &Output) -> Result<Verdict> {
        let file = &output.file;
        let mut checked = match file.open() {
            Ok(opened) => self.checker.check(&self.flags, &file.path, opened)?,
            Err(trouble) => return Ok(Verdict::unclear(trouble.into())),
        };
        if checked.outcome == Outcome::Crashed {
            checked.crash = whole_lines(file, &checked)?;
        } else if checked.grade() != Grade::Passed {
            checked.may_be_hopping = self.may_be_hopping(file)?;
        }

        let mut verdict = Verdict::new(checked.grade(), Finding::Output(checked));
        verdict.files = vec![file.path.clone()];
        if output.is_chosen {
            verdict.add(Finding::Chosen(verdict.files.clone()));
        }
        Ok(verdict)
    }

    /// Whether the `file` is surely one walk of single pads, where the task was another.
    fn may_be_hopping(&self, file: &File) -> Result<bool> {
        let is_the_task = self.flags.iter().any(|flag| flag == ONE_SIDE);
        if self.checker.lab != Lab::GamblingFrog || is_the_task {
            return Ok(false);
        }
        let Ok(opened) = file.open() else {
            return Ok(false);
        };
        let as_hopping = self.checker.check(&[ONE_SIDE], &file.path, opened)?;
        let has_single_pads = as_hopping.report.contains("\nEvery hop is 1 pad.\n");
        Ok(has_single_pads && !as_hopping.unchecked().contains("which is a guess"))
    }
}

/// The lines of a `file` that were quoted when it was `checked`, read as the labs read them.
fn whole_lines(file: &File, checked: &Checked) -> Result<Vec<String>> {
    let mut bytes = Vec::new();
    if let Ok(mut opened) = file.open() {
        opened.read_to_end(&mut bytes)?;
    }
    let (text, ..) = UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = console::strip_ansi_codes(&text);

    let quoted = checked.quoted_lines();
    let lines = (1..).zip(text.lines());
    let wanted = lines.filter(|(number, _)| quoted.contains(number));
    Ok(wanted.map(|(_, line)| line.trim().to_owned()).collect())
}
