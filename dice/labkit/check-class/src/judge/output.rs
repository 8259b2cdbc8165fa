//! Judges a file of what a student's program printed.

use std::path::Path;

use anyhow::{Result, ensure};
use labkit::check::{Checked, Outcome};

use super::checker::Checker;
use super::{Doubt, Finding, Grade, Verdict};
use crate::checkout::Labs;
use crate::flags::Flags;
use crate::lab::Lab;
use crate::roster::File;
use crate::work::Output;

/// Fewer rolls or hops than this are easily typed by hand.
const FEWEST_VALUES: u64 = 10;

/// The lab's `--check`, with the instructor's flags.
pub struct OutputJudge<'a> {
    checker: Checker<'a>,
    flags: Vec<String>,
}

impl<'a> OutputJudge<'a> {
    /// Fails if the `flags` are bad.
    pub fn prepare(flags: &Flags, labs: &Labs, scratch: &'a Path) -> Result<Self> {
        let judge = Self {
            checker: Checker::build(flags.lab, labs, scratch)?,
            flags: flags.for_the_lab(),
        };
        judge.checker.try_flags(&judge.flags)?;
        // No other lab's --check takes anything from the lab's own source.
        ensure!(
            flags.lab != Lab::Minigolf || !labs.has_edited_golf || judge.was_given("--chance"),
            "minigolf/src has been edited, and there is no commit to take the usual chance \
             from. Give --chance, as in --chance 0.465"
        );
        Ok(judge)
    }

    pub fn judge(&self, output: &Output) -> Result<Verdict> {
        let path = output.file.path.clone();
        let checked = match output.file.open() {
            Ok(opened) => self.checker.check(&self.flags, opened)?,
            Err(trouble) => return Ok(Verdict::unclear(trouble.into())),
        };
        let Some(mut checked) = checked else {
            return Ok(Verdict::new(Grade::Unsure, Finding::CheckStopped));
        };
        // A flag that was given states the task, so the instructor needs no advice on it.
        if let Some(flag) = &mut checked.flag
            && self.was_given(&flag.name)
        {
            flag.advice.clear();
        }
        let grade = match checked.result {
            Outcome::Passed => Grade::Passed,
            Outcome::Fault => Grade::Failed,
            _ => Grade::Unsure,
        };
        let doubt = self.doubt(&checked);

        let mut verdict = Verdict::new(grade, Finding::Output(path.clone(), Box::new(checked)));
        if let Some(doubt) = doubt {
            verdict.doubt(doubt);
        }
        if grade != Grade::Passed && self.may_be_hopping(&output.file)? {
            verdict.add(Finding::MayBeHopping);
        }
        if output.is_chosen {
            verdict.add(Finding::Chosen(vec![path]));
        }
        Ok(verdict)
    }

    /// A result may rest on something that the instructor has not said.
    fn doubt(&self, checked: &Checked) -> Option<Doubt> {
        match (checked.result, &checked.flag) {
            (Outcome::Fault, Some(flag)) if !self.was_given(&flag.name) => {
                Some(Doubt::NotGiven(flag.name.clone()))
            }
            (Outcome::Passed, _) if checked.values < FEWEST_VALUES => {
                let flag = self.checker.lab.flag_for_the_size()?;
                let values = checked.values;
                (!self.was_given(flag)).then_some(Doubt::TooFew { values, flag })
            }
            _ => None,
        }
    }

    fn was_given(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given.starts_with(flag))
    }

    /// Whether the `file` is surely one walk of single pads, where the task was another.
    fn may_be_hopping(&self, file: &File) -> Result<bool> {
        let one_side = ["--sides=1".to_owned()];
        if self.checker.lab != Lab::GamblingFrog || self.flags.contains(&one_side[0]) {
            return Ok(false);
        }
        let Ok(opened) = file.open() else {
            return Ok(false);
        };
        Ok(self.checker.check(&one_side, opened)?.is_some_and(|it| {
            let keeps_the_rules = it.problem.is_none() || it.is_statistical;
            keeps_the_rules && it.doubt.is_none() && it.values >= FEWEST_VALUES
        }))
    }
}
