//! Judges a student's Rust: builds it, and runs the lab's steps on it.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::code::Code;
use super::errors::{CompileError, Part};
use super::lack::HandedIn;
use super::verdict::Main;
use super::workshop::{Build, TIME_TO_BUILD_OURS, TIME_TO_BUILD_THEIRS, Workshop};
use super::{Grade, Verdict, steps};
use crate::checkout::Labs;
use crate::lab::Lab;
use crate::progress::note;
use crate::work::{Rust, Solution, has_todo};

/// The lab's steps, ready to run on anyone's code.
pub struct RustJudge<'a> {
    workshop: Workshop<'a>,
    steps: Vec<String>,
    /// If our own solution fails, the rules or the labs have been broken.
    ours_fails: bool,
}

impl<'a> RustJudge<'a> {
    /// Tries our own solution, which also lists the steps.
    pub fn prepare(lab: Lab, labs: &'a Labs, scratch: &'a Path) -> Result<Self> {
        let workshop = Workshop { labs, scratch };
        let code = Code::ours(lab, &labs.ours);
        let rules = match workshop.build(&code, &[], TIME_TO_BUILD_OURS)? {
            Build::Made(rules) => rules,
            Build::Refused(errors) => {
                bail!("our own solution does not build: {}", errors[0].brief())
            }
            Build::Stopped(cause) => bail!("our own solution does not build:\n{cause}"),
        };

        let steps = steps::list(&rules, scratch)?;
        ensure!(!steps.is_empty(), "found no steps in {lab}/tests/rules.rs");
        let ours = steps::run(&rules, &steps, scratch)?;
        let ours_fails = ours.grade != Grade::Passed;
        if ours_fails {
            note(&format!("warning: our own solution fails: {}", ours.detail));
        }
        Ok(Self {
            workshop,
            steps,
            ours_fails,
        })
    }

    /// Judges all that could be the student's solution. The best result stands.
    pub fn judge(&self, rust: &Rust) -> Result<Verdict> {
        let mut best = self.judge_solution(rust, &rust.solutions[0])?;
        for solution in &rust.solutions[1..] {
            if best.grade != Grade::Passed {
                best = best.or_better(self.judge_solution(rust, solution)?);
            }
        }
        if best.grade != Grade::Passed && !rust.copies_of_ours.is_empty() {
            let copies = rust.copies_of_ours.join(", ");
            best.add(&format!("left out our own solution, {copies}"));
        }
        if best.grade == Grade::Failed && self.ours_fails {
            best.doubt("our own solution fails here too, so restore the labs and check again");
        }
        Ok(best)
    }

    fn judge_solution(&self, rust: &Rust, solution: &Solution) -> Result<Verdict> {
        let code = match Code::read(solution) {
            Ok(code) => code,
            Err(trouble) => return Ok(Verdict::new(Grade::Unsure, trouble)),
        };
        let mut verdict = self.judge_on_any_earlier_labs(&HandedIn {
            rust,
            solution,
            code: &code,
            ours: &self.workshop.labs.ours,
        })?;
        if !solution.chosen.is_empty() {
            verdict.add(&format!("judged {}", solution.chosen.join(", ")));
        }
        if verdict.grade == Grade::Passed
            && let Some(path) = &solution.in_our_place
        {
            verdict.doubt(&format!(
                "{path} is where our solution belongs, so see whether it is the student's work"
            ));
        }
        Ok(verdict)
    }

    /// Our earlier labs come first, so that a fault in an earlier exercise does not count
    /// again. But the work may need a method that the student added to their own.
    fn judge_on_any_earlier_labs(&self, work: &HandedIn) -> Result<Verdict> {
        let mut best = self.judge_on(&[], work)?;
        let has_compiled = best.score.is_some() && best.main != Some(Main::DoesNotCompile);
        if has_compiled {
            return Ok(best);
        }
        match read_foundations(work.rust) {
            Ok(foundations) => {
                for earlier in &foundations {
                    best = best.or_better(self.judge_on(earlier, work)?);
                }
            }
            Err(trouble) => best.doubt(&format!("its own earlier labs cannot be tried: {trouble}")),
        }
        Ok(best)
    }

    /// Judges the `work` on these `earlier` labs of the student's.
    fn judge_on(&self, earlier: &[Code], work: &HandedIn) -> Result<Verdict> {
        let mut build = self
            .workshop
            .build(work.code, earlier, TIME_TO_BUILD_THEIRS)?;
        // The steps do not use the main program, so they can run without a broken one.
        let mut errors_in_main = Vec::new();
        if let Build::Refused(errors) = &build {
            errors_in_main.extend(errors.iter().filter(|it| it.part == Part::Main).cloned());
        }
        if !errors_in_main.is_empty() {
            let without_main = work.code.without_main();
            build = self
                .workshop
                .build(&without_main, earlier, TIME_TO_BUILD_THEIRS)?;
        }

        let mut verdict = match &build {
            Build::Made(rules) => steps::run(rules, &self.steps, self.workshop.scratch)?,
            Build::Refused(errors) => refused(errors, work),
            Build::Stopped(cause) => {
                note(&format!("warning: a build stopped:\n{cause}"));
                Verdict::new(Grade::Unsure, "the build did not finish. Build it yourself")
            }
        };
        verdict.main = match work.code.files.get("main.rs") {
            None => Some(Main::Missing),
            Some(_) if !errors_in_main.is_empty() => Some(Main::DoesNotCompile),
            Some(main) if has_todo(main) => Some(Main::Unwritten),
            Some(_) if matches!(build, Build::Made(_)) => Some(Main::Compiles),
            Some(_) => None,
        };

        if !errors_in_main.is_empty() {
            let of_main = refused(&errors_in_main, work);
            verdict.grade = verdict.grade.min(of_main.grade);
            verdict.add(&format!("main.rs {}", of_main.detail));
            verdict.messages.extend(of_main.messages);
        } else if verdict.score.is_some() && verdict.main != Some(Main::Compiles) {
            verdict.add("main.rs is not written");
        }
        Ok(verdict)
    }
}

/// The error says why the student's earlier labs cannot be told or read.
fn read_foundations(rust: &Rust) -> Result<Vec<Vec<Code>>, String> {
    let foundations = rust.foundations.as_ref()?;
    let read = |earlier: &Vec<Solution>| earlier.iter().map(Code::read).collect();
    foundations.iter().map(read).collect()
}

/// Work that does not compile has failed only if the `errors` are in this lab, and nothing
/// that the student may have at home is lacking here.
fn refused(errors: &[CompileError], work: &HandedIn) -> Verdict {
    let first = &errors[0];
    let mut verdict = Verdict::new(
        Grade::Failed,
        format!("does not compile: {}", first.brief()),
    );
    verdict.messages = errors.iter().map(|error| error.rendered.clone()).collect();
    if first.part == Part::EarlierLab {
        verdict.doubt(
            "that is in its own earlier lab, and it does not compile on ours. Build it yourself",
        );
    } else if let Some(lack) = work.lack(errors) {
        verdict.doubt(&lack);
    }
    verdict
}
