//! What the name of a file or folder says, word by word.

use crate::lab::Lab;

/// Whether a `name` holds the `wanted` words, whole and in any letter case.
///
/// `Frog.rs`, `frog-1.rs` and `GamblingFrog.rs` hold `frog`. `candice` does not hold `dice`.
pub fn holds(name: &str, wanted: &str) -> bool {
    let wanted = words(wanted).concat();
    let words = words(name);
    (0..words.len()).any(|start| {
        let mut joined = String::new();
        words[start..].iter().take(wanted.len()).any(|word| {
            joined += word;
            joined == wanted
        })
    })
}

/// A word ends at anything but a letter, and before a capital that follows a small letter.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in name.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Which of these `labs` a `path` is for, by its last part that names just one of them.
pub fn lab_of(path: &str, labs: &[Lab]) -> Option<Lab> {
    path.rsplit('/').find_map(|part| {
        let named: Vec<Lab> = labs
            .iter()
            .copied()
            .filter(|&lab| names(part, lab))
            .collect();
        match named[..] {
            [lab] => Some(lab),
            _ => None,
        }
    })
}

/// The first word of a lab's name is enough, as in `gambling-old`.
fn names(part: &str, lab: Lab) -> bool {
    let first_word = lab.name().split('-').next().unwrap_or_default();
    holds(part, first_word) || holds(part, lab.name())
}
