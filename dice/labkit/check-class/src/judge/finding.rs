//! The causes of a verdict, as plain data. The report words them for each reader.

use labkit::check::Checked;

use super::{CompileError, FailedStep, Lack, Score, Unread};
use crate::work::Unclear;

/// One thing that was found. Each text is a path of the student's.
#[derive(Clone, Debug)]
pub enum Finding {
    /// Nothing was handed in.
    Empty,
    Unclear(Unclear),
    /// What `--check` made of a file of output.
    Output(String, Box<Checked>),
    /// `--check` gave no report.
    CheckStopped,
    /// A gambling frog's output would do for the hopping frog.
    MayBeHopping,
    /// The steps of `rules.rs` have run.
    Steps {
        /// There is none if they tested only files that were given.
        score: Option<Score>,
        failed: Vec<FailedStep>,
    },
    /// There is at least one error.
    DoesNotCompile(Vec<CompileError>),
    /// The build ended with neither a program nor an error in the code.
    BuildStopped,
    MainDoesNotCompile(Vec<CompileError>),
    MainUnwritten,
    MainMissing,
    /// A step of the main program that failed.
    MainFailed(FailedStep),
    /// What those steps did not read.
    Unread(Unread),
    MainPassed,
    MainSkipped,
    /// These files were chosen from among several.
    Chosen(Vec<String>),
    /// These copies of our solution were left out.
    LeftOutOurs(Vec<String>),
    /// Why the findings before it may not be the truth about the student.
    Doubt(Doubt),
    Late,
}

/// What makes a result unsure, though the work was judged.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The rules or the labs have been broken.
    OursFails,
    /// This file passed, but may be our solution with a small edit.
    InOurPlace(String),
    /// The work does not compile on our earlier labs, and the student's own cannot be tried.
    EarlierLabsUnclear(Unclear),
    /// The work does not compile on our earlier labs, and the student's own do not compile.
    InEarlierLab,
    Lack(Lack),
    /// This archive was not opened.
    Archive(String),
    /// The main program lacks one of the README's lines.
    OtherWords,
    /// It failed a step, and one of its lines was not read for having words between ours.
    NearLine,
    /// It failed `step_main_1`, in which answers were typed into it.
    OtherWordsOrQuestions,
    /// It crashed or kept printing in `step_main_1`, so its lines were not read.
    EndedBadly,
    /// It ran out of time.
    Pauses,
    /// This flag was not given, and might explain the fault.
    NotGiven(String),
    /// The output has very few rolls or hops, and the flag for their number was not given.
    TooFew {
        values: u64,
        flag: &'static str,
    },
}
