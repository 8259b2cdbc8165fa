//! What the steps of a main program mean for the result.

use super::{Doubt, FailedStep, Failure, Finding, Grade, Main, Verdict};

/// Adds to a `verdict` the step that its main program `failed`, if there is one. The `first`
/// step asks only for the README's lines, so a program that fails it may be right in other words.
pub fn weigh(failed: Option<FailedStep>, first: &str, verdict: &mut Verdict) {
    let is_unwritten = verdict.main == Some(Main::Unwritten);
    let (grade, finding) = match failed {
        Some(step) if is_unwritten && stops_at_a_todo(&step) => {
            verdict.main_result = Some(Grade::Failed);
            return verdict.hold_to(Grade::Failed, Finding::MainUnwritten);
        }
        Some(step) if step.name == first => (Grade::Unsure, Finding::MainFailed(step)),
        Some(step) => (Grade::Failed, Finding::MainFailed(step)),
        None => (Grade::Passed, Finding::MainPassed),
    };
    // A `todo!()` that the program never comes to does no harm.
    verdict.main = Some(Main::Compiles);
    verdict.main_result = Some(grade);
    verdict.hold_to(grade, finding);
    if verdict.grade == Grade::Unsure {
        verdict.doubt(Doubt::OtherWords);
    }
}

fn stops_at_a_todo(step: &FailedStep) -> bool {
    let Failure::Panicked(words) = &step.how else {
        return false;
    };
    let message = words.message.as_deref().unwrap_or_default();
    message.contains("not yet implemented")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{LastWords, steps};

    const TODO: &str = "not yet implemented: write the main program";

    fn weighed(main: Main, failed: Option<(&str, &str)>) -> (Grade, Main) {
        let failed = failed.map(|(name, message)| FailedStep {
            name: name.to_owned(),
            how: Failure::Panicked(LastWords {
                message: Some(message.to_owned()),
                ..LastWords::default()
            }),
        });
        let mut verdict = steps::verdict(8, Vec::new());
        verdict.main = Some(main);
        weigh(failed, "first", &mut verdict);
        assert_eq!(verdict.main_result, Some(verdict.grade));
        (verdict.grade, verdict.main.unwrap())
    }

    #[test]
    fn a_written_program_fails_only_a_later_step() {
        let grade = |failed| weighed(Main::Compiles, failed).0;
        assert_eq!(grade(None), Grade::Passed);
        assert_eq!(grade(Some(("first", "no line"))), Grade::Unsure);
        assert_eq!(grade(Some(("first", TODO))), Grade::Unsure);
        assert_eq!(grade(Some(("second", "a wrong line"))), Grade::Failed);
    }

    #[test]
    fn a_todo_counts_only_if_the_program_stops_there() {
        let with_a_todo = |failed| weighed(Main::Unwritten, failed);
        let stops = with_a_todo(Some(("first", TODO)));
        assert_eq!(stops, (Grade::Failed, Main::Unwritten));
        let has_other_words = with_a_todo(Some(("first", "no line")));
        assert_eq!(has_other_words, (Grade::Unsure, Main::Compiles));
        assert_eq!(with_a_todo(None), (Grade::Passed, Main::Compiles));
    }
}
