//! What a student's code printed as it failed.

/// What a step printed, without Rust's own lines about a panic.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LastWords {
    /// The last line before any panic. A step may print its hint there.
    pub last_printed: Option<String>,
    /// The message of its panic, if it had one.
    pub message: Option<String>,
    /// Where it panicked, as in `src/frog.rs:12:5`, if that is in a file of the student's.
    pub place: Option<String>,
}

impl LastWords {
    pub fn of(text: &str) -> Self {
        let is_worth_keeping = |line: &&str| !line.contains("RUST_BACKTRACE");
        let lines: Vec<&str> = text.lines().filter(is_worth_keeping).collect();
        let Some(heading) = lines
            .iter()
            .position(|line| place_of_a_panic(line).is_some())
        else {
            return Self {
                last_printed: last_of(&lines),
                ..Self::default()
            };
        };

        // One panic may lead to another, as it does when a thread of the step has failed.
        let later = lines[heading + 1..].iter().copied();
        let message: Vec<&str> = later
            .take_while(|line| place_of_a_panic(line).is_none())
            .collect();
        Self {
            last_printed: last_of(&lines[..heading]),
            message: Some(message.join("\n").trim_matches('\n').to_owned()),
            place: place_of_a_panic(lines[heading]).and_then(in_their_code),
        }
    }
}

fn last_of(lines: &[&str]) -> Option<String> {
    let last = lines.iter().rfind(|line| !line.is_empty());
    last.map(|&line| line.to_owned())
}

/// Reads a line such as `thread 'main' panicked at src/main.rs:3:5:`.
fn place_of_a_panic(line: &str) -> Option<&str> {
    let (_, place) = line.strip_prefix("thread '")?.split_once(" panicked at ")?;
    place.strip_suffix(':')
}

/// A student's code is built in a starter's `src`. An earlier lab's has its whole path.
fn in_their_code(place: &str) -> Option<String> {
    let place = place.replace('\\', "/");
    let (_, in_the_starter) = place.rsplit_once("/starter/").unwrap_or(("", &place));
    let is_theirs = in_the_starter.starts_with("src/");
    is_theirs.then(|| in_the_starter.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn panic_at(place: &str) -> String {
        format!(
            "A hint\n\nthread 'step_1' (77) panicked at {place}:\nleft: 1\nright: 2\n\
             note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n"
        )
    }

    #[test]
    fn a_panic_is_taken_apart() {
        let expected = LastWords {
            last_printed: Some("A hint".to_owned()),
            message: Some("left: 1\nright: 2".to_owned()),
            place: Some("src/frog.rs:3:9".to_owned()),
        };
        assert_eq!(LastWords::of(&panic_at("src/frog.rs:3:9")), expected);
    }

    #[test]
    fn only_a_place_in_the_students_code_is_kept() {
        let place = |place| LastWords::of(&panic_at(place)).place;
        for theirs in ["src\\dice.rs:2:1", "/My Labs/dice/starter/src/dice.rs:2:1"] {
            assert_eq!(place(theirs).unwrap(), "src/dice.rs:2:1");
        }
        assert_eq!(place("../tests/rules.rs:9:5"), None);
        assert_eq!(place("/My Labs/dice/src/dice.rs:2:1"), None);
        assert_eq!(place("/rustc/1/library/core/src/option.rs:9:5"), None);
    }

    #[test]
    fn the_first_panic_is_the_cause() {
        let text = "thread '<unnamed>' panicked at src/game.rs:1:1:\nno players\n\n\
                    thread 'step_9' panicked at ../tests/rules.rs:1:1:\nthe game failed\n";
        assert_eq!(LastWords::of(text).message.unwrap(), "no players");
    }

    #[test]
    fn only_the_end_of_a_long_output_is_kept() {
        let text: String = (1..=1000).map(|line| format!("{line}\n")).collect();
        let words = LastWords::of(&text);
        assert_eq!(words.last_printed.unwrap(), "1000");
        assert_eq!(words.message, None);
    }
}
