//! Tells a student what `--check` made of their program's output.

use labkit::check::{Checked, Outcome, Statement};

use super::page::Page;

const BY_CHANCE: &str = "This is a test of statistics, so chance can cause this too. A right \
                         program fails it on fewer than 1 run in 1,000.";

/// For the file at this `path`.
pub fn tell(path: &str, checked: &Checked, page: &mut Page) {
    let problem = checked.problem.as_ref();
    let words = problem.map(Statement::with_lines).unwrap_or_default();
    let mut lines = vec![match checked.result {
        Outcome::Passed => return tell_of_a_pass(path, checked, page),
        Outcome::Crashed => return tell_of_a_crash(path, checked, page),
        Outcome::Fault => format!("In {path}, {words}"),
        Outcome::Incomplete => {
            let what_matters = Checked {
                not_checked: Vec::new(),
                ..checked.clone()
            };
            let unchecked = what_matters.conclusion();
            format!("Only a part of {path} could be checked.\n{unchecked}")
        }
        // Those words are about a flag, which the student never saw.
        Outcome::Unreadable if checked.flag.is_some() => {
            format!("{path} does not hold one walk for each die that the check expects.")
        }
        Outcome::Unreadable => format!("About {path}: {words}"),
    }];
    if checked.result == Outcome::Unreadable {
        lines.extend(checked.doubt.as_ref().map(Statement::with_lines));
    }
    lines.push(checked.hint.clone());
    if !checked.sample.is_empty() {
        lines.push(checked.sample_in_words());
    }
    lines.retain(|line| !line.is_empty());
    page.quote(&lines.join("\n"), 20);
    if checked.is_statistical {
        page.say(BY_CHANCE);
    }
}

fn tell_of_a_pass(path: &str, checked: &Checked, page: &mut Page) {
    // What follows each bracket is advice on statistics, which a pass does not need.
    let unchecked = checked.not_checked.iter();
    let unchecked: Vec<&str> = unchecked.filter_map(|it| it.split(" (").next()).collect();
    let mut text = format!("No fault was found in {path}.");
    if !unchecked.is_empty() {
        text += &format!("\nNot checked: {}.", unchecked.join("; "));
    }
    page.quote(&text, 5);
}

fn tell_of_a_crash(path: &str, checked: &Checked, page: &mut Page) {
    let mut text = match &checked.place {
        Some(place) => format!("In {path}, your program crashed at {place}:"),
        None => format!("In {path}, your program crashed:"),
    };
    for quote in checked.problem.iter().flat_map(|problem| &problem.lines) {
        text += &format!("\n  line {}: {}", quote.line, quote.text);
    }
    page.quote(&text, 12);
}
