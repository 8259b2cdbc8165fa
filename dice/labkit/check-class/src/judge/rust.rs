//! Judges a student's Rust: builds it, and runs the steps of the lab's starter.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use labkit::output::note;

use super::build::{Build, Program, SECONDS_TO_BUILD_OURS, SECONDS_TO_BUILD_THEIRS};
use super::code::Code;
use super::errors::{CompileError, Part};
use super::lack::HandedIn;
use super::steps::Steps;
use super::workshop::Workshop;
use super::{Doubt, Finding, Grade, Main, Verdict, main_steps, steps};
use crate::checkout::Labs;
use crate::flags::Flags;
use crate::lab::Lab;
use crate::scratch;
use crate::work::{Rust, Solution, Unclear};

/// The lab's steps, ready to run on anyone's code.
pub struct RustJudge<'a> {
    lab: Lab,
    workshop: Workshop<'a>,
    steps: Steps,
    /// If our own solution fails, the rules or the labs have been broken.
    ours_fails: bool,
}

impl<'a> RustJudge<'a> {
    /// Tries our own solution on `rules.rs`. The instructor may have set another main program.
    pub fn prepare(flags: &Flags, labs: &'a Labs, scratch: &'a Path) -> Result<Self> {
        let lab = flags.lab;
        ensure!(
            !(flags.skip_main && labs.ours.tasks[&lab].is_only_main()),
            "the task of {lab} asks only for main.rs. Leave out --skip-main"
        );
        let workshop = Workshop::new(labs, scratch)?;
        let code = Code::ours(lab, &labs.ours);
        let program = match workshop.build(&code, &[], SECONDS_TO_BUILD_OURS)? {
            Build::Made(program) => program,
            Build::Refused(errors) => {
                bail!("our own solution does not build: {}", errors[0].brief())
            }
            Build::Stopped(cause) => bail!("our own solution does not build:\n{cause}"),
        };

        let mut steps = Steps::list(&program, scratch)?;
        ensure!(
            !steps.rules.is_empty(),
            "found no steps in {lab}/tests/rules.rs"
        );
        if flags.skip_main {
            steps.main.clear();
        }
        ensure!(
            flags.skip_main || !steps.main.is_empty(),
            "found no steps for main.rs in {lab}/starter/steps.rs. Give --skip-main"
        );
        let failed = steps.run_rules(&program, scratch)?;
        if let Some(step) = failed.first() {
            let warning = format!("our own solution fails {}\n{}", step.name, step.message());
            note(&format!("warning: {}", warning.trim_end()));
        }
        Ok(Self {
            lab,
            workshop,
            steps,
            ours_fails: !failed.is_empty(),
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
        if let Some(cause) = rust.untried_mains.clone().filter(|_| !self.skips_main()) {
            best = best.or_better(Verdict::unclear(cause));
        }
        if best.grade == Grade::Passed && self.skips_main() {
            best.add(Finding::MainSkipped);
        }
        if best.grade != Grade::Passed && !rust.copies_of_ours.is_empty() {
            best.add(Finding::LeftOutOurs(rust.copies_of_ours.clone()));
        }
        if best.grade == Grade::Failed && self.ours_fails {
            best.doubt(Doubt::OursFails);
        }
        Ok(best)
    }

    fn skips_main(&self) -> bool {
        self.steps.main.is_empty()
    }

    fn judge_solution(&self, rust: &Rust, solution: &Solution) -> Result<Verdict> {
        let ours = &self.workshop.labs.ours;
        let code = match Code::read(solution) {
            Ok(code) => code.with_any_given_main(ours),
            Err(trouble) => return Ok(Verdict::unclear(trouble.into())),
        };
        let mut verdict = self.judge_on_any_earlier_labs(&HandedIn {
            rust,
            solution,
            code: &code,
            ours,
        })?;
        verdict.names = solution.names();
        if !solution.chosen.is_empty() {
            verdict.add(Finding::Chosen(solution.chosen.clone()));
        }
        if verdict.grade == Grade::Passed
            && let Some(path) = &solution.in_our_place
        {
            verdict.doubt(Doubt::InOurPlace(path.clone()));
        }
        Ok(verdict)
    }

    /// Our earlier labs come first, so that a fault in an earlier exercise does not count
    /// again. But the work may need a method that the student added to their own.
    fn judge_on_any_earlier_labs(&self, work: &HandedIn) -> Result<Verdict> {
        let mut best = self.judge_on(&[], work)?;
        let has_compiled = best.has_run_the_steps() && best.main != Some(Main::DoesNotCompile);
        if has_compiled || best.grade == Grade::Passed {
            return Ok(best);
        }
        match read_foundations(work) {
            Ok(foundations) => {
                for earlier in &foundations {
                    best = best.or_better(self.judge_on(earlier, work)?);
                }
            }
            Err(cause) => best.doubt(Doubt::EarlierLabsUnclear(cause)),
        }
        Ok(best)
    }

    /// Judges the `work` on these `earlier` labs of the student's.
    fn judge_on(&self, earlier: &[Code], work: &HandedIn) -> Result<Verdict> {
        let build = |code: &Code| self.workshop.build(code, earlier, SECONDS_TO_BUILD_THEIRS);
        let whole = build(work.code)?;
        let mut errors_in_main = Vec::new();
        if let Build::Refused(errors) = &whole {
            errors_in_main.extend(errors.iter().filter(|it| it.part == Part::Main).cloned());
        }
        if errors_in_main.is_empty() {
            return self.judge_build(whole, work.code.main(), work);
        }

        // The steps of rules.rs can run without a main program that is broken.
        let without_main = build(&work.code.without_main())?;
        let mut verdict = self.judge_build(without_main, Main::DoesNotCompile, work)?;
        if self.skips_main() {
            return Ok(verdict);
        }
        let doubt = work.doubt(&errors_in_main);
        let grade = match doubt {
            Some(_) => Grade::Unsure,
            None => Grade::Failed,
        };
        // A doubt about the main program does not excuse a step that has failed.
        verdict.hold_to(grade, Finding::MainDoesNotCompile(errors_in_main));
        verdict.findings.extend(doubt.map(Finding::Doubt));
        Ok(verdict)
    }

    /// Judges a `build` of the `work`, whose `main.rs` is in this state if all of it compiles.
    fn judge_build(&self, build: Build, main: Main, work: &HandedIn) -> Result<Verdict> {
        let mut verdict = match build {
            Build::Made(program) => return self.run(&program, main),
            Build::Refused(errors) => refused(errors, work),
            Build::Stopped(cause) => {
                scratch::check_room(self.workshop.scratch)?;
                note(&format!("warning: a build stopped:\n{cause}"));
                Verdict::new(Grade::Unsure, Finding::BuildStopped)
            }
        };
        verdict.main = (main != Main::Compiles).then_some(main);
        Ok(verdict)
    }

    /// Runs the steps of a `program`, whose `main.rs` is in this state.
    fn run(&self, program: &Program, main: Main) -> Result<Verdict> {
        let scratch = self.workshop.scratch;
        let failed = self.steps.run_rules(program, scratch)?;
        // Without marks they are still run, since the student may have changed a given file.
        let earns_marks = !self.workshop.labs.ours.tasks[&self.lab].is_only_main();
        let count = earns_marks.then_some(self.steps.rules.len());
        let mut verdict = steps::verdict(count, failed.clone());
        verdict.main = Some(main);

        if self.skips_main() {
            return Ok(verdict);
        }
        match main {
            Main::Compiles | Main::Unwritten => {
                let failed = self.steps.run_main(program, &failed, scratch)?;
                main_steps::weigh(failed, self.lab, &mut verdict);
            }
            Main::Missing => verdict.hold_to(Grade::Unsure, Finding::MainMissing),
            Main::DoesNotCompile => {}
        }
        Ok(verdict)
    }
}

/// The error says why the student's earlier labs cannot be told or read.
fn read_foundations(work: &HandedIn) -> Result<Vec<Vec<Code>>, Unclear> {
    let mut foundations = Vec::new();
    for earlier in work.rust.foundations_of(work.solution)? {
        foundations.push(earlier.iter().map(Code::read).collect::<Result<_, _>>()?);
    }
    Ok(foundations)
}

fn refused(errors: Vec<CompileError>, work: &HandedIn) -> Verdict {
    let doubt = work.doubt(&errors);
    let mut verdict = Verdict::new(Grade::Failed, Finding::DoesNotCompile(errors));
    if let Some(doubt) = doubt {
        verdict.doubt(doubt);
    }
    verdict
}
