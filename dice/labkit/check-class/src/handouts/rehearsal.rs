//! Does an exercise as a student would, in an archive that is freshly unpacked.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use indexmap::IndexMap;
use labkit::output::note;
use zip::ZipArchive;

use super::handout::Handout;
use super::refusal::Refusal;
use crate::checkout::Labs;
use crate::files::{self, write_file};
use crate::judge::{self, Build, Program, SECONDS_TO_BUILD_OURS, Steps, mark_as_changed};
use crate::lab::Lab;
use crate::source::count_todos;

/// What a rehearsal has shown.
pub struct Proof {
    /// All of the lab's steps, which our solution passes.
    pub steps: Vec<String>,
    /// Those that each bug fails, by the place of its file in `src`.
    pub bugs: IndexMap<String, Vec<String>>,
}

/// Fails with a [`Refusal`] unless the `lab` in this `zip` file has something left to do, our
/// solution does it, and each bug to fix matters.
pub fn rehearse(lab: Lab, zip: &[u8], labs: &Labs, scratch: &Path) -> Result<Proof> {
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
    let mut bugs = IndexMap::new();
    for place in labs.ours.tasks[&lab].bugs() {
        bugs.insert(place.to_owned(), rehearsal.try_a_bug(place, &steps)?);
    }
    Ok(Proof { steps, bugs })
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
        let what = "Untouched, its starter";
        let advice = "Whatever the steps use needs a stub with todo!(), in its starter/src.";
        let program = self.must_build(what, advice)?;
        let Steps { rules, main } = Steps::list(&program, self.scratch)?;
        let steps = [rules, main].concat();
        if !self.must_end(what, &program, &steps)?.is_empty() {
            return Ok(steps);
        }

        let fault = format!("{what} passes every step, so nothing is left to do.");
        let mut refusal = Refusal::of(self.lab).say(&fault);
        for place in self.labs.ours.tasks[&self.lab].places() {
            refusal = refusal
                .say(&format!("Has src/{place} been mended?"))
                .or_restore(place);
        }
        bail!(refusal.say("If it is as you meant it, add a step that it fails."))
    }

    /// Puts the bug in this `place` back into the solved lab. One of the `steps` must then fail.
    /// Gives all that do.
    fn try_a_bug(&self, place: &str, steps: &[String]) -> Result<Vec<String>> {
        let lab = self.lab;
        let path = format!("{lab}/starter/src/{place}");
        let mended = fs::read_to_string(self.folder.join(&path))?;
        self.put(lab, place, &files::text(&self.labs.files, &path)?)?;
        let what = format!("With our versions of all the other files, {path}");
        let program = self.must_build(&what, "Copy ours over it, and put the bug in again.")?;
        let failed = self.must_end(&what, &program, steps)?;
        if failed.is_empty() {
            bail!(
                Refusal::of(lab)
                    .say(&format!(
                        "{what} passes every step. Has its bug been mended?"
                    ))
                    .or_restore(place)
                    .say("If the bug is there, add a step that it fails.")
            );
        }
        self.put(lab, place, &mended)?;
        Ok(failed)
    }

    /// Builds the starter as it is now. A refusal says `what` that is, and gives this `advice`.
    fn must_build(&self, what: &str, advice: &str) -> Result<Program> {
        self.build()?.map_err(|error| {
            let refusal = Refusal::of(self.lab).say(&format!("{what} does not compile:"));
            refusal.show(&error).say(advice).into()
        })
    }

    /// Runs all the `steps` on `what` was built, and gives those that fail.
    fn must_end(&self, what: &str, program: &Program, steps: &[String]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for step in steps {
            let Some(failed) = judge::run_step(program, step, self.scratch)? else {
                continue;
            };
            if failed.is_out_of_time() {
                bail!(
                    Refusal::of(self.lab)
                        .say(&format!("{what} runs out of time in {step}."))
                        .say("Make every loop end, in starter/src and in that step.")
                );
            }
            names.push(failed.name);
        }
        Ok(names)
    }

    /// Puts in our version of each file to hand in.
    fn solve(&self, lab: Lab) -> Result<()> {
        let ours = &self.labs.ours;
        for file in ours.finished.iter().filter(|file| file.lab == lab) {
            if ours.tasks[&lab].asks_for(&file.name) {
                self.put(lab, &file.name, &file.text)?;
            }
        }
        Ok(())
    }

    /// Saves this `text` in a `place` of the `src` of a `lab`'s starter.
    fn put(&self, lab: Lab, place: &str, text: &str) -> Result<()> {
        write_file(&self.starter(lab).join("src").join(place), text)?;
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
            self.put(lab, "main.rs", &main.text())?;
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
    fn build(&self) -> Result<Result<Program, String>> {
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
