//! What the steps of a main program mean for the result.

use super::{Cause, Doubt, FailedStep, Finding, Grade, Main, Verdict};
use crate::lab::Lab;

/// Adds to a `verdict` the steps that its main program `failed`. The first gives the grade. A
/// second is a broken rule behind a missing line, and leads.
pub fn weigh(failed: Vec<FailedStep>, lab: Lab, verdict: &mut Verdict) {
    let is_unwritten = verdict.main == Some(Main::Unwritten);
    let doubt = failed.first().and_then(|step| doubt(step, lab));
    let grade = match failed.first() {
        Some(step) if is_unwritten && step.message().contains("not yet implemented") => {
            verdict.main_result = Some(Grade::Failed);
            return verdict.hold_to(Grade::Failed, Finding::MainUnwritten);
        }
        Some(_) if doubt.is_some() => Grade::Unsure,
        Some(_) => Grade::Failed,
        None => Grade::Passed,
    };
    // A `todo!()` that the program never comes to does no harm.
    verdict.main = Some(Main::Compiles);
    verdict.main_result = Some(grade);
    if failed.is_empty() {
        verdict.add(Finding::MainPassed);
    }
    let unread = failed.iter().find_map(|step| step.report.unread.clone());
    for step in failed.into_iter().rev() {
        verdict.hold_to(grade, Finding::MainFailed(step));
    }
    verdict.findings.extend(unread.map(Finding::Unread));
    if verdict.grade == Grade::Unsure {
        verdict.findings.extend(doubt.map(Finding::Doubt));
    }
}

/// Why a program that fails this `step` may yet be right. `step_main_1` asks only that it
/// ends well and has the README's lines.
fn doubt(step: &FailedStep, lab: Lab) -> Option<Doubt> {
    let is_the_first = step.name.split('_').take(3).eq(["step", "main", "1"]);
    if step.is_out_of_time() {
        Some(Doubt::Pauses)
    } else if step.report.has(Cause::NearLine) {
        Some(Doubt::NearLine)
    } else if !is_the_first {
        None
    } else if lab.asks_questions() {
        Some(Doubt::OtherWordsOrQuestions)
    } else if step.report.has(Cause::EndedBadly) {
        Some(Doubt::EndedBadly)
    } else {
        Some(Doubt::OtherWords)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Failure, LastWords, StepReport, steps};

    const FIRST: &str = "step_main_1_it_prints_the_lines";
    const BROKEN_RULE: Option<Cause> = None;
    const CRASH: Option<Cause> = Some(Cause::EndedBadly);
    const SLOW: Option<Cause> = Some(Cause::OutOfTime);
    const NEAR: Option<Cause> = Some(Cause::NearLine);

    fn step(name: &str, cause: Option<Cause>) -> FailedStep {
        let name = name.to_owned();
        let how = Failure::Panicked(LastWords::default());
        let causes = Vec::from_iter(cause);
        let report = StepReport {
            causes,
            unread: None,
        };
        FailedStep { name, how, report }
    }

    fn stop_at_a_todo() -> FailedStep {
        let text = "thread 'a' panicked at src/main.rs:7:5:\nnot yet implemented";
        FailedStep {
            how: Failure::Panicked(LastWords::of(text)),
            ..step(FIRST, CRASH)
        }
    }

    fn weighed(main: Main, failed: Option<FailedStep>) -> (Grade, Main) {
        let mut verdict = steps::verdict(Some(8), Vec::new());
        verdict.main = Some(main);
        weigh(Vec::from_iter(failed), Lab::Dice, &mut verdict);
        assert_eq!(verdict.main_result, Some(verdict.grade));
        (verdict.grade, verdict.main.unwrap())
    }

    #[test]
    fn a_written_program_fails_any_step_but_step_main_1() {
        let grade = |name, cause| weighed(Main::Compiles, Some(step(name, cause))).0;
        assert_eq!(weighed(Main::Compiles, None).0, Grade::Passed);
        assert_eq!(grade(FIRST, BROKEN_RULE), Grade::Unsure);
        assert_eq!(
            weighed(Main::Compiles, Some(stop_at_a_todo())).0,
            Grade::Unsure
        );
        assert_eq!(grade("step_main_1", CRASH), Grade::Unsure);
        for name in [
            "step_main_0_my_rule",
            "step_main_1b_my_rule",
            "step_main_2_my_rule",
            "step_main_10_my_rule",
            "step_main_my_rule",
        ] {
            assert_eq!(grade(name, BROKEN_RULE), Grade::Failed, "{name}");
            assert_eq!(grade(name, CRASH), Grade::Failed, "{name}");
        }
    }

    #[test]
    fn a_program_that_runs_out_of_time_in_any_step_is_unsure() {
        let stopped_from_outside = FailedStep {
            how: Failure::OutOfTime,
            ..step("step_main_4", None)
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
    fn a_program_that_fails_any_step_with_a_near_line_is_unsure() {
        for failed in [step(FIRST, NEAR), step("step_main_4", NEAR)] {
            assert_eq!(doubt(&failed, Lab::Minigolf), Some(Doubt::NearLine));
            assert_eq!(weighed(Main::Compiles, Some(failed)).0, Grade::Unsure);
        }
    }

    #[test]
    fn a_crash_is_put_down_to_questions_only_in_a_lab_that_asks_some() {
        let doubt = |cause, lab| doubt(&step(FIRST, cause), lab).unwrap();
        assert_eq!(doubt(CRASH, Lab::Minigolf), Doubt::OtherWordsOrQuestions);
        assert_eq!(doubt(CRASH, Lab::HoppingFrog), Doubt::EndedBadly);
        assert_eq!(doubt(BROKEN_RULE, Lab::HoppingFrog), Doubt::OtherWords);
    }

    #[test]
    fn a_todo_counts_only_if_the_program_stops_there() {
        let with_a_todo = |failed| weighed(Main::Unwritten, failed);
        let stops = with_a_todo(Some(stop_at_a_todo()));
        assert_eq!(stops, (Grade::Failed, Main::Unwritten));
        let has_other_words = with_a_todo(Some(step(FIRST, BROKEN_RULE)));
        assert_eq!(has_other_words, (Grade::Unsure, Main::Compiles));
        assert_eq!(with_a_todo(None), (Grade::Passed, Main::Compiles));
    }
}
