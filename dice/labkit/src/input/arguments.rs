//! The command line, as people type it.

use std::ffi::OsString;

use clap::{ArgMatches, Command};

/// Of a flag that is given twice, the last wins. Messages use the program's own
/// name, whatever its file is called.
pub fn parse(
    command: Command,
    arguments: impl Iterator<Item = OsString>,
) -> Result<ArgMatches, clap::Error> {
    let name = command.get_name().to_owned();
    // `cargo run` needs a `--` before the flags, and `cargo lab` would pass one on.
    let arguments = join_values(&command, arguments.filter(|it| it != "--"));
    let command = command.bin_name(name).args_override_self(true);
    command.try_get_matches_from(arguments)
}

/// Makes one value of all the words after a flag, so that `--sides 1 2 6` is a
/// list, `--steps 1 000` is refused as it was typed, and `-1,000` is not a flag.
fn join_values(command: &Command, arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let takes_value = |name: &str| {
        let mut flags = command.get_arguments();
        flags.any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values())
    };
    let mut joined: Vec<OsString> = Vec::new();
    // What joins a value to the last argument, if that can take one.
    let mut glue = None;
    for argument in arguments {
        let text = argument.to_string_lossy();
        let is_flag = matches!(
            text.as_bytes(),
            [b'-', b'-' | b'a'..=b'z' | b'A'..=b'Z', ..]
        );
        if !is_flag
            && let Some(between) = glue
            && let Some(last) = joined.last_mut()
        {
            last.push(between);
            last.push(&argument);
            glue = Some(" ");
            continue;
        }
        glue = text
            .strip_prefix("--")
            .and_then(|flag| match flag.split_once('=') {
                Some((name, _)) => takes_value(name).then_some(" "),
                None => takes_value(flag).then_some("="),
            });
        joined.push(argument);
    }
    joined
}
