//! Finds a line that was not read, though it has the words of one of ours in their order.
//!
//! `Player 2 just missed.` may be a putt or a remark. So it fails no step, but may explain one.

use super::printed::Printed;
use super::quoting::quote;
use super::words::Words;

/// For a message: the first line near one of these `samples`, with that sample below it.
/// The samples are tried in order.
pub fn line(printed: &Printed, samples: &[String]) -> Option<String> {
    let all: Vec<_> = samples.iter().map(|it| Words::to_look_for(it)).collect();
    let lines = printed.lines.iter();
    let unread: Vec<_> = lines.map(|(_, words)| words.unread(&all)).collect();
    for sample in samples {
        let ours = Words::of(sample).unread(&[]);
        if let Some(index) = unread.iter().position(|words| has_in_order(words, &ours)) {
            let (text, _) = &printed.lines[index];
            let label = format!("line {}", index + 1);
            let below = format!("{:>width$}", "ours", width = label.len());
            return Some(format!(
                "\n    {label}: {}\n    {below}: {sample}",
                quote(text)
            ));
        }
    }
    None
}

fn has_in_order(words: &[String], wanted: &[String]) -> bool {
    let mut rest = words.iter();
    wanted.iter().all(|next| rest.any(|word| word == next))
}
