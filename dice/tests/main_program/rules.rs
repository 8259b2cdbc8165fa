//! Tries a step's rules on each reading of the output, until one reading keeps them all.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::printed::Printed;
use super::reading::Reading;
use super::{cause, near};

/// A function that fails an `assert!` if the output breaks the rule.
pub type Rule = fn(&Printed);

/// The first rule that one reading breaks.
struct Breach {
    rules_kept: usize,
    message: String,
}

/// The error is the student's message.
pub fn check(mut printed: Printed, rules: &[Rule]) -> Result<(), String> {
    let mut breaches = Vec::new();
    for reading in Reading::ALL {
        printed.reading = reading;
        match first_breach(&printed, rules) {
            Some(breach) => breaches.push(breach),
            None => return Ok(()),
        }
    }
    let message = message_of(breaches);
    let Some(near_line) = near_line(&printed) else {
        return Err(message);
    };
    cause::report("near-line");
    Err(format!(
        "This line was not read. Write it like ours, with any colon. Your own words may stand \
         before or after ours, but not between them.{near_line}\n\
         Or is that line only your own remark? Then: {message}"
    ))
}

/// What the step has just looked for is the likeliest cause, so it comes first. The lab's
/// `has_the_lines` then looks for the README's other lines.
fn near_line(printed: &Printed) -> Option<String> {
    let mut samples = printed.sought.take();
    failure_of(|| crate::has_the_lines(printed));
    samples.extend(printed.sought.take());
    near::line(printed, &samples)
}

/// It comes from the readings that keep the most rules.
fn message_of(mut breaches: Vec<Breach>) -> String {
    let most_kept = breaches.iter().map(|breach| breach.rules_kept).max();
    breaches.retain(|breach| Some(breach.rules_kept) == most_kept);

    let fullest = &breaches[0].message;
    let plainest = &breaches[breaches.len() - 1].message;
    if fullest == plainest {
        return fullest.clone();
    }
    format!(
        "{fullest}\nOr are the lines with further words only your own remarks? Then: {plainest}"
    )
}

fn first_breach(printed: &Printed, rules: &[Rule]) -> Option<Breach> {
    for (rules_kept, rule) in rules.iter().enumerate() {
        if let Some(message) = failure_of(|| rule(printed)) {
            return Some(Breach {
                rules_kept,
                message,
            });
        }
    }
    None
}

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// The message of the `assert!` that fails in this `code`, if one does. It is not printed,
/// since another reading may yet pass.
fn failure_of(code: impl FnOnce()) -> Option<String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |failure| {
            if !IS_QUIET.get() {
                print(failure);
            }
        }));
    });

    IS_QUIET.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(code));
    IS_QUIET.set(false);

    // A message is a `String` if it has something filled in, and a `&str` if not.
    let failure = outcome.err()?;
    let fixed = failure.downcast_ref::<&str>().map(|text| text.to_string());
    let filled_in = failure.downcast_ref::<String>().cloned();
    Some(fixed.or(filled_in).unwrap_or_default())
}
