//! Tries a step's rules on each reading of the output, until one reading keeps them all.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use super::printed::{Kind, Printed};
use super::reading::Reading;
use super::refusal::{Cause, Refusal};
use super::unread;

/// A function that fails an `assert!`, or calls `not_found`, if the output breaks the rule.
pub type Rule = fn(&Printed);

/// The kind of line that a broken rule did not find, which may be empty, and its message.
type Fault = (Kind, String);

/// A refusal gives the broken rule, then the step's `hint`, and then what was not read.
pub fn check(mut printed: Printed, rules: &[Rule], hint: &str) -> Result<(), Refusal> {
    let mut breaches = Vec::new();
    for reading in Reading::ALL {
        printed.reading = reading;
        match first_breach(&printed, rules) {
            Some(breach) => breaches.push(breach),
            None => return Ok(()),
        }
    }
    let (sought, fault) = fault_in(breaches);
    let unread = unread::lines(&printed, sought);
    let mut causes = Vec::new();
    if !sought.is_empty() && printed.any_like(sought).is_empty() {
        causes.push(Cause::NoLine);
    }
    if unread.iter().any(|line| line.likeness == unread::NEAR) {
        causes.push(Cause::NearLine);
    }
    let message = fault + hint + &unread::paragraph(&printed, &unread);
    Err(Refusal { message, causes })
}

/// How many of the `rules` are kept before one is broken, and how that one is.
fn first_breach(printed: &Printed, rules: &[Rule]) -> Option<(usize, Fault)> {
    for (kept, &rule) in rules.iter().enumerate() {
        if let Some(fault) = try_rule(rule, printed) {
            return Some((kept, fault));
        }
    }
    None
}

/// It comes from the readings that keep the most rules.
fn fault_in(mut breaches: Vec<(usize, Fault)>) -> Fault {
    let most_kept = breaches.iter().map(|&(kept, _)| kept).max();
    breaches.retain(|&(kept, _)| Some(kept) == most_kept);

    let (sought, mut message) = breaches[0].1.clone();
    let (_, plainest) = &breaches[breaches.len() - 1].1;
    if *plainest != message {
        message += "\nOr are the lines with further words only your own remarks? Then: ";
        message += plainest;
    }
    (sought, message)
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

    // A message is a `String` if it has something filled in, and a `&str` if not.
    let failure = outcome.err()?;
    let fixed = failure.downcast_ref::<&str>().map(|text| text.to_string());
    let filled_in = failure.downcast_ref::<String>().cloned();
    let not_found = failure.downcast_ref::<Fault>().cloned();
    Some(not_found.unwrap_or((&[], fixed.or(filled_in).unwrap_or_default())))
}
