//! What the steps of a main program mean for the result.

use super::{Doubt, FailedStep, Failure, Finding, Grade, Main, Verdict};
use crate::lab::Lab;

/// Adds to a `verdict` the step that its main program `failed`, if there is one.
pub fn weigh(failed: Option<FailedStep>, lab: Lab, verdict: &mut Verdict) {
    let is_unwritten = verdict.main == Some(Main::Unwritten);
    let doubt = failed.as_ref().and_then(|step| doubt(step, lab));
    let (grade, finding) = match failed {
        Some(step) if is_unwritten && step.message().contains("not yet implemented") => {
            verdict.main_result = Some(Grade::Failed);
            return verdict.hold_to(Grade::Failed, Finding::MainUnwritten);
        }
        Some(step) if doubt.is_some() => (Grade::Unsure, Finding::MainFailed(step)),
        Some(step) => (Grade::Failed, Finding::MainFailed(step)),
        None => (Grade::Passed, Finding::MainPassed),
    };
    // A `todo!()` that the program never comes to does no harm.
    verdict.main = Some(Main::Compiles);
    verdict.main_result = Some(grade);
    verdict.hold_to(grade, finding);
    if verdict.grade == Grade::Unsure {
        verdict.findings.extend(doubt.map(Finding::Doubt));
    }
}

/// Why a program that fails this `step` may yet be right. `step_main_1` asks only that it
/// ends well and has the README's lines.
fn doubt(step: &FailedStep, lab: Lab) -> Option<Doubt> {
    // The first line is the step's own. The later ones quote the program.
    let complaint = step.message().lines().next().unwrap_or_default();
    let is_the_first = step.name.split('_').take(3).eq(["step", "main", "1"]);
    let lacks_a_line = complaint.contains("printed no line like");

    if step.how == Failure::OutOfTime || complaint.contains("ran out of time") {
        Some(Doubt::Pauses)
    } else if !is_the_first {
        None
    } else if lab.asks_questions() {
        Some(Doubt::OtherWordsOrQuestions)
    } else if lacks_a_line {
        Some(Doubt::OtherWords)
    } else {
        Some(Doubt::EndedBadly)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{LastWords, steps};

    const FIRST: &str = "step_main_1_it_prints_the_lines";
    const TODO: &str = "not yet implemented: write the main program";
    const NO_LINE: &str = "Your program printed no line like `Steps: 10`.";
    const CRASH: &str = "Your program stopped with an error. It ended with:\n    ran out of time";
    const SLOW: &str = "We typed -7, then 2200. Your program ran out of time, so we stopped it.";

    fn step(name: &str, message: &str) -> FailedStep {
        FailedStep {
            name: name.to_owned(),
            how: Failure::Panicked(LastWords {
                message: Some(message.to_owned()),
                ..LastWords::default()
            }),
        }
    }

    fn weighed(main: Main, failed: Option<FailedStep>) -> (Grade, Main) {
        let mut verdict = steps::verdict(8, Vec::new());
        verdict.main = Some(main);
        weigh(failed, Lab::Dice, &mut verdict);
        assert_eq!(verdict.main_result, Some(verdict.grade));
        (verdict.grade, verdict.main.unwrap())
    }

    #[test]
    fn a_written_program_fails_any_step_but_step_main_1() {
        let grade = |name, message| weighed(Main::Compiles, Some(step(name, message))).0;
        assert_eq!(weighed(Main::Compiles, None).0, Grade::Passed);
        assert_eq!(grade(FIRST, NO_LINE), Grade::Unsure);
        assert_eq!(grade(FIRST, TODO), Grade::Unsure);
        assert_eq!(grade("step_main_1", CRASH), Grade::Unsure);
        for name in [
            "step_main_0_my_rule",
            "step_main_1b_my_rule",
            "step_main_2_my_rule",
            "step_main_10_my_rule",
            "step_main_my_rule",
        ] {
            assert_eq!(grade(name, NO_LINE), Grade::Failed, "{name}");
            assert_eq!(grade(name, CRASH), Grade::Failed, "{name}");
        }
    }

    #[test]
    fn a_program_that_runs_out_of_time_in_any_step_is_unsure() {
        let stopped_from_outside = FailedStep {
            how: Failure::OutOfTime,
            ..step("step_main_4", "")
        };
        for failed in [
            step(FIRST, SLOW),
            step("step_main_4", SLOW),
            stopped_from_outside,
        ] {
            assert_eq!(doubt(&failed, Lab::CountingDie), Some(Doubt::Pauses));
            assert_eq!(weighed(Main::Compiles, Some(failed)).0, Grade::Unsure);
        }
    }

    #[test]
    fn a_crash_is_put_down_to_questions_only_in_a_lab_that_asks_some() {
        let doubt = |message, lab| doubt(&step(FIRST, message), lab).unwrap();
        assert_eq!(doubt(CRASH, Lab::Minigolf), Doubt::OtherWordsOrQuestions);
        assert_eq!(doubt(CRASH, Lab::HoppingFrog), Doubt::EndedBadly);
        assert_eq!(doubt(NO_LINE, Lab::HoppingFrog), Doubt::OtherWords);
    }

    #[test]
    fn a_todo_counts_only_if_the_program_stops_there() {
        let with_a_todo = |failed| weighed(Main::Unwritten, failed);
        let stops = with_a_todo(Some(step(FIRST, TODO)));
        assert_eq!(stops, (Grade::Failed, Main::Unwritten));
        let has_other_words = with_a_todo(Some(step(FIRST, NO_LINE)));
        assert_eq!(has_other_words, (Grade::Unsure, Main::Compiles));
        assert_eq!(with_a_todo(None), (Grade::Passed, Main::Compiles));
    }
}
