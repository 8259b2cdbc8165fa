//! Tries a step's rules on each reading of the output, until one reading keeps them all.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use super::printed::{Fault, Printed};
use super::reading::Reading;
use super::refusal::{Cause, Refusal};
use super::unread;

/// A function that fails an `assert!`, or calls `fail_about`, if the output breaks the rule.
pub type Rule = fn(&Printed);

const DOES_IT_RUN: &str = " If you do print such a line, does that code ever run? Check the \
    condition of the loop or the `if` around it.";

/// The first rule that one reading breaks.
struct Breach {
    rules_kept: usize,
    fault: Fault,
    /// Whether it may only be the lack of lines that this reading left out.
    is_for_want_of_remarks: bool,
}

/// Unless some reading keeps all the `rules`, a refusal gives one that is broken.
pub fn check(printed: &mut Printed, rules: &[Rule]) -> Result<(), Refusal> {
    let mut breaches = Vec::new();
    for reading in Reading::ALL {
        printed.reading = reading;
        match first_breach(printed, rules) {
            Some(breach) => breaches.push(breach),
            None => return Ok(()),
        }
    }
    let Fault { about, mut message } = fault_in(breaches);
    let lines = unread::lines(printed, about);
    let mut causes = Vec::new();
    if !about.is_empty() && printed.any_like(about).is_empty() {
        causes.push(Cause::NoLine);
    }
    if lines.iter().any(|line| line.likeness == unread::NEAR) {
        causes.push(Cause::NearLine);
    }
    if causes == [Cause::NoLine] {
        message += DOES_IT_RUN;
    }
    let unread = unread::tell_of(printed, &lines);
    Err(Refusal {
        message,
        causes,
        unread,
    })
}

fn first_breach(printed: &Printed, rules: &[Rule]) -> Option<Breach> {
    for (rules_kept, &rule) in rules.iter().enumerate() {
        if let Some(fault) = try_rule(rule, printed) {
            let kept = printed.any_like(fault.about).len();
            return Some(Breach {
                rules_kept,
                is_for_want_of_remarks: kept < printed.even_remarks_like(fault.about).len(),
                fault,
            });
        }
    }
    None
}

/// It comes from the readings that keep the most rules.
fn fault_in(mut breaches: Vec<Breach>) -> Fault {
    let most_kept = breaches.iter().map(|breach| breach.rules_kept).max();
    breaches.retain(|breach| Some(breach.rules_kept) == most_kept);

    let mut fault = breaches[0].fault.clone();
    let plainest = &breaches[breaches.len() - 1];
    if !plainest.is_for_want_of_remarks && plainest.fault.message != fault.message {
        fault.message += "\nOr are the lines with further words only your own remarks? Then: ";
        fault.message += &plainest.fault.message;
    }
    fault
}

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// How this `rule` is broken, if it is. That is not printed, since another reading may yet pass.
fn try_rule(rule: Rule, printed: &Printed) -> Option<Fault> {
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
    let outcome = panic::catch_unwind(|| rule(printed));
    IS_QUIET.set(false);

    let failure = outcome.err()?;
    if let Some(fault) = failure.downcast_ref::<Fault>() {
        return Some(fault.clone());
    }
    // The message of an `assert!` is a `String` if it has something filled in, and a `&str` if not.
    let fixed = failure.downcast_ref::<&str>().map(|text| text.to_string());
    let filled_in = failure.downcast_ref::<String>().cloned();
    let message = fixed.or(filled_in).unwrap_or_default();
    Some(Fault {
        about: &[],
        message,
    })
}
