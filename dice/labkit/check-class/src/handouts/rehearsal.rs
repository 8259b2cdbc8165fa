//! Does an exercise as a student would, in an archive that is freshly unpacked.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use labkit::output::note;
use zip::ZipArchive;

use super::handout::Handout;
use super::refusal::Refusal;
use crate::checkout::Labs;
use crate::files::{self, write_file};
use crate::judge::{self, Build, FailedStep, SECONDS_TO_BUILD_OURS, Steps, mark_as_changed};
use crate::lab::Lab;
use crate::source::count_todos;

/// Fails with a [`Refusal`] unless the `lab` in this `zip` file has something left to do, and
/// our solution does it. Gives the names of its steps.
pub fn rehearse(lab: Lab, zip: &[u8], labs: &Labs, scratch: &Path) -> Result<Vec<String>> {
    note(&format!("Trying {lab}..."));
    let handout = Handout::of(lab);
    let unpacked = scratch.join(lab.name());
    ZipArchive::new(Cursor::new(zip))?.extract(&unpacked)?;
    let folder = unpacked.join(handout.name);
    let rehearsal = Rehearsal {
        lab,
        folder,
        labs,
        scratch,
    };

    // A todo!() in an earlier exercise would fail the steps of this one.
    for &earlier in handout.labs.iter().take_while(|&&it| it != lab) {
        rehearsal.solve(earlier)?;
    }
    let steps = rehearsal.try_untouched()?;
    rehearsal.solve(lab)?;
    rehearsal.try_solved(&steps)?;
    Ok(steps)
}

struct Rehearsal<'a> {
    lab: Lab,
    /// The archive's top folder.
    folder: PathBuf,
    labs: &'a Labs,
    scratch: &'a Path,
}

impl Rehearsal<'_> {
    /// It must compile, every step must end, and one must fail.
    fn try_untouched(&self) -> Result<Vec<String>> {
        let refusal = Refusal::of(self.lab);
        let program = match self.build()? {
            Ok(program) => program,
            Err(error) => bail!(
                refusal
                    .say("Untouched, its starter does not compile:")
                    .show(&error)
                    .say("Whatever the steps use needs a stub with todo!(), in its starter/src.")
            ),
        };
        let Steps { rules, main } = Steps::list(&program, self.scratch)?;
        let steps = [rules, main].concat();
        let mut has_failed = false;
        for step in &steps {
            let failed = judge::run_step(&program, step, self.scratch)?;
            if failed.as_ref().is_some_and(FailedStep::is_out_of_time) {
                let fault = format!("Untouched, its starter runs out of time in {step}.");
                bail!(
                    refusal
                        .say(&fault)
                        .say("Make every loop end, in starter/src and in that step.")
                );
            }
            has_failed |= failed.is_some();
        }
        if has_failed {
            return Ok(steps);
        }

        let mut refusal =
            refusal.say("Untouched, its starter passes every step, so nothing is left to do.");
        for place in self.labs.ours.tasks[&self.lab].places() {
            refusal = refusal
                .say(&format!("Has src/{place} been mended?"))
                .or_restore(place);
        }
        bail!(refusal.say("If it is as you meant it, add a step that it fails."))
    }

    /// Puts in our version of each file to hand in, and any helper of ours that the starter lacks.
    fn solve(&self, lab: Lab) -> Result<()> {
        let ours = &self.labs.ours;
        for file in ours.finished.iter().filter(|file| file.lab == lab) {
            if ours.tasks[&lab].asks_for(&file.name) || ours.starter(lab, &file.name).is_none() {
                write_file(&self.starter(lab).join("src").join(&file.name), &file.text)?;
            }
        }
        mark_as_changed(&self.starter(lab))
    }

    /// It must pass all the `steps`, with the given main program or with one of our examples.
    fn try_solved(&self, steps: &[String]) -> Result<()> {
        let lab = self.lab;
        let mut mains = self.labs.files.clone();
        if self.labs.ours.tasks[&lab].asks_for("main.rs") {
            mains.retain(|path, _| {
                path.starts_with(&format!("{lab}/examples/")) && path.ends_with(".rs")
            });
        } else {
            mains.retain(|path, _| *path == format!("{lab}/starter/src/main.rs"));
        }
        let mut refusal = Refusal::of(lab);
        for (path, main) in mains {
            write_file(&self.starter(lab).join("src/main.rs"), main)?;
            let Some(fault) = self.first_fault(steps)? else {
                return Ok(());
            };
            refusal = refusal
                .say(&format!("With {path}, our solution does not pass:"))
                .show(&fault);
        }
        let advice =
            format!("Mend our solution, which is in {lab}/src and {lab}/examples, or the step.");
        bail!(self.with_stale_files(refusal.say(&advice)))
    }

    fn first_fault(&self, steps: &[String]) -> Result<Option<String>> {
        let program = match self.build()? {
            Ok(program) => program,
            Err(error) => return Ok(Some(error)),
        };
        for step in steps {
            if let Some(failed) = judge::run_step(&program, step, self.scratch)? {
                let how = if failed.is_out_of_time() {
                    "runs out of time"
                } else {
                    "fails"
                };
                let mut fault = format!("{step} {how}.\n{}", failed.message());
                fault.extend(failed.report.unread.map(|it| format!("\n{}", it.paragraph)));
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }

    /// Names each given file whose code is not ours, since our solution did not replace those.
    fn with_stale_files(&self, mut refusal: Refusal) -> Refusal {
        let lab = self.lab;
        let ours = &self.labs.ours;
        for given in ours.starters.iter().filter(|file| file.lab == lab) {
            let name = &given.name;
            let todos = count_todos(&given.text).unwrap_or(0);
            let finished = files::text(&self.labs.files, &format!("{lab}/src/{name}"));
            let differs = finished.is_ok_and(|it| code_of(&it).ne(code_of(&given.text)));
            if (todos > 0 || differs) && !ours.tasks[&lab].asks_for(name) {
                let path = format!("{lab}/starter/src/{name}");
                let fault = format!("{path} is given, but is not like ours. Copy ours over it.");
                refusal = refusal.say(&fault).or_ask_for(name, todos);
            }
        }
        refusal
    }

    /// The program that has the steps, or else the compiler's first error.
    fn build(&self) -> Result<Result<PathBuf, String>> {
        let starter = self.starter(self.lab);
        match Build::of(
            &starter,
            self.lab,
            self.labs,
            SECONDS_TO_BUILD_OURS,
            self.scratch,
        )? {
            Build::Made(program) => Ok(Ok(program)),
            Build::Refused(errors) => Ok(Err(errors[0].rendered.trim_end().to_owned())),
            Build::Stopped(cause) => {
                bail!("Cargo stopped, though the compiler found no error in the starter:\n{cause}")
            }
        }
    }

    fn starter(&self, lab: Lab) -> PathBuf {
        self.folder.join(lab.name()).join("starter")
    }
}

/// The lines of a `text` that are no comments.
fn code_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
}
