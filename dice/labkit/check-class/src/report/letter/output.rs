//! Tells a student what `--check` made of their program's output.

use super::page::Page;
use crate::judge::{Checked, Outcome};

/// For a file of output that they handed in.
pub fn tell_of_a_file(checked: &Checked, page: &mut Page) {
    tell(checked, page);
    if checked.may_be_hopping {
        page.say(
            "Every hop here is 1 pad long, so this may be the output of the other lab, the \
             hopping frog. If so, hand in the gambling frog's.",
        );
    }
    let next_step = match checked.outcome {
        Outcome::FullPass => return,
        Outcome::Fault | Outcome::Crashed => "Mend your program.",
        Outcome::Incomplete => "Mend your program, or have it print what is missing.",
        Outcome::Unreadable | Outcome::Unfinished => {
            "Have your program print all that the task asks for, in the task's own words."
        }
    };
    page.say(&format!(
        "{next_step} Then save all that one run prints as output.txt, and hand in that file."
    ));
}

/// Says how the check ended, and quotes its report.
pub fn tell(checked: &Checked, page: &mut Page) {
    page.say(match checked.outcome {
        Outcome::FullPass => "No fault was found in your program's output.",
        Outcome::Incomplete => {
            "Only a part of your program's output could be checked. The end of this report says \
             what was not."
        }
        Outcome::Fault => "Your program's output breaks a rule. The end of this report says which.",
        Outcome::Crashed => "Your program crashed, with this message:",
        Outcome::Unreadable => "Your program's output could not be read for certain.",
        Outcome::Unfinished => "The check of your program's output did not finish.",
    });
    match checked.outcome {
        Outcome::Unfinished => {}
        Outcome::Crashed if !checked.crash.is_empty() => page.quote(&checked.crash.join("\n")),
        _ => page.quote(&capitalized(&checked.without_flags().report)),
    }
}

fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|it| it.to_ascii_uppercase());
    first.into_iter().chain(characters).collect()
}
