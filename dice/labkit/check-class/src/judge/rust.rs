//! Judges a student's Rust: builds it, and runs the lab's steps on it.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::errors::{CompileError, Part};
use super::workshop::{Build, Code, TIME_TO_BUILD_OURS, TIME_TO_BUILD_THEIRS, Workshop};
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
        let finished = labs.ours.finished.iter().filter(|file| file.lab == lab);
        let files = finished
            .map(|it| (it.name.clone(), it.text.clone()))
            .collect();
        let rules = match workshop.build(&Code { lab, files }, &[], TIME_TO_BUILD_OURS)? {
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

    pub fn judge(&self, rust: &Rust) -> Result<Verdict> {
        let mut verdict = self.judge_solution(rust)?;
        if verdict.grade == Grade::Failed && self.ours_fails {
            verdict.grade = Grade::Unsure;
            verdict.detail +=
                ". But our own solution fails here too, so restore the labs and check again";
        }
        Ok(verdict)
    }

    fn judge_solution(&self, rust: &Rust) -> Result<Verdict> {
        let code = match read(&rust.solution) {
            Ok(code) => code,
            Err(trouble) => return Ok(Verdict::new(Grade::Unsure, trouble)),
        };
        let mut build = self.workshop.build(&code, &[], TIME_TO_BUILD_THEIRS)?;
        if let Build::Refused(_) = build {
            let earlier = rust.earlier.clone();
            match earlier.and_then(|labs| labs.iter().map(read).collect::<Result<Vec<_>, _>>()) {
                Ok(earlier) if earlier.is_empty() => {}
                Ok(earlier) => {
                    build = self.workshop.build(&code, &earlier, TIME_TO_BUILD_THEIRS)?
                }
                Err(trouble) => {
                    let detail = format!(
                        "it does not compile on our earlier labs, and its own cannot be used: {trouble}"
                    );
                    return Ok(Verdict::new(Grade::Unsure, detail));
                }
            }
        }

        Ok(match build {
            Build::Made(rules) => {
                let mut verdict = steps::run(&rules, &self.steps, self.workshop.scratch)?;
                if code.files.get("main.rs").is_none_or(|main| has_todo(main)) {
                    verdict.detail += "; main.rs is not written";
                }
                verdict
            }
            Build::Refused(errors) => refused(&errors),
            Build::Stopped(_) => {
                Verdict::new(Grade::Unsure, "the build stopped. Build it yourself")
            }
        })
    }
}

fn read(solution: &Solution) -> Result<Code, String> {
    let mut code = Code {
        lab: solution.lab,
        files: Default::default(),
    };
    for (place, file) in &solution.files {
        code.files.insert(place.clone(), file.text()?);
    }
    Ok(code)
}

fn refused(errors: &[CompileError]) -> Verdict {
    let brief = errors[0].brief();
    if errors.iter().any(CompileError::is_of_a_missing_crate) {
        let detail = format!(
            "it uses a crate or a file that is not here, so build it with its own Cargo.toml: {brief}"
        );
        Verdict::new(Grade::Unsure, detail)
    } else if errors[0].part == Part::EarlierLab {
        let detail = format!(
            "it does not compile on our earlier labs, and its own do not compile. Build it yourself: {brief}"
        );
        Verdict::new(Grade::Unsure, detail)
    } else {
        Verdict::new(Grade::Failed, format!("does not compile: {brief}"))
    }
}
