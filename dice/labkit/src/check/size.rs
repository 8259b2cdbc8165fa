//! Compares the size of an output with the size that the class was asked for.

use anyhow::Result;

use super::{Excuse, Fault, Numbering, Reading, Report};
use crate::output::numbers::{commas, count};

/// How many rolls, hops, players or holes an output has.
#[derive(Clone, Copy, Debug)]
pub struct Size<'a> {
    /// How many there are.
    pub found: u64,
    /// What is counted, as in "roll".
    pub noun: &'a str,
    /// Where they are, as in " in walk 2", or "" for the whole output.
    pub place: &'a str,
    /// How a right program's output could have lost some of them.
    pub cut: Option<Excuse>,
    /// How it could have gained those of another run.
    pub rerun: Option<Excuse>,
}

impl<'a> Size<'a> {
    /// The size of an output that is surely one whole run.
    pub fn certain(found: u64, noun: &'a str) -> Self {
        Self {
            found,
            noun,
            place: "",
            cut: None,
            rerun: None,
        }
    }

    /// The number of values in a `reading`.
    pub fn of(reading: &Reading, noun: &'a str) -> Self {
        let mut size = Self::certain(reading.values.len() as u64, noun);
        if reading.numbering == Numbering::Late {
            size.cut = Some(Excuse::missing_beginning(reading.lines.start));
        }
        if reading.numbering != Numbering::Whole {
            size.rerun = Some(Excuse::several_runs(reading.lines.start));
        }
        size
    }

    /// Fails if another size was `asked` for. Call it after the other rules, since its
    /// excuses would cover their faults too.
    pub fn compare(self, asked: Option<u64>, report: &mut Report) -> Result<()> {
        let Some(asked) = asked else {
            return Ok(());
        };
        let found = count(self.found, self.noun) + self.place;
        if self.found == asked {
            report.say(&format!("The output has {found}, as was asked."));
            return Ok(());
        }

        let mut excuse = None;
        if self.found < asked {
            report.stop_if_crashed()?;
            excuse = self.cut;
        } else if self.found.is_multiple_of(asked) {
            excuse = self.rerun;
        }
        if let Some(excuse) = excuse {
            report.excuse(excuse);
        }
        let problem = format!(
            "the output has {found}, but the task asks for {}",
            commas(asked)
        );
        Err(Fault::overall(problem, &likely_slip(self.found, asked)))
    }
}

fn likely_slip(found: u64, asked: u64) -> String {
    let question = "Are the loop's bounds right?";
    if found.abs_diff(asked) == 1 && asked > 0 {
        format!(
            "{question} A loop that counts from 1 ends with {}, and one that counts \
             from 0 ends with {}.",
            commas(asked),
            commas(asked - 1)
        )
    } else if found < asked {
        format!("{question} Is all of the output here?")
    } else {
        question.to_owned()
    }
}
