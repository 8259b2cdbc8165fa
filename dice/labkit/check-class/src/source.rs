//! What a file of Rust shows without being compiled.

use proc_macro2::{TokenStream, TokenTree};

/// How many `todo!` this code has outside its comments and strings. It is `None` if a bracket
/// or a quotation is left open.
pub fn count_todos(code: &str) -> Option<usize> {
    let mut todos = 0;
    let mut unread: Vec<TokenStream> = vec![code.parse().ok()?];
    while let Some(tokens) = unread.pop() {
        let mut follows_todo = false;
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if follows_todo && mark.as_char() == '!' => todos += 1,
                TokenTree::Group(group) => unread.push(group.stream()),
                _ => {}
            }
            follows_todo = matches!(token, TokenTree::Ident(name) if name == "todo");
        }
    }
    Some(todos)
}

pub fn has_todo(code: &str) -> bool {
    count_todos(code).is_some_and(|todos| todos > 0)
}

/// The names of the public types that some `code` defines.
pub fn types(code: &str) -> impl Iterator<Item = &str> {
    names_after(&["pub struct ", "pub trait ", "pub enum "], code)
}

pub fn defines(code: &str, name: &str) -> bool {
    types(code).any(|defined| defined == name)
}

/// The names of its public types and of its public functions, without any methods.
pub fn public_names(code: &str) -> Vec<&str> {
    types(code).chain(names_after(&["pub fn "], code)).collect()
}

/// The name on each line that has one of these `starts`.
fn names_after<'a>(starts: &[&str], code: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = code.lines();
    let definitions = lines.filter_map(|line| starts.iter().find_map(|it| line.strip_prefix(it)));
    definitions.map(first_name)
}

/// Whether some `code` may define this `name`, however it is laid out or spelled.
pub fn may_define(code: &str, name: &str) -> bool {
    let words: Vec<&str> = names_in(code).collect();
    words.windows(2).any(|pair| {
        let is_a_definition = ["struct", "trait", "enum", "fn"].contains(&pair[0]);
        is_a_definition && pair[1].eq_ignore_ascii_case(name)
    })
}

/// The `rand` of `rand::Rng` or of `{::rand::Rng`.
pub fn first_name(code: &str) -> &str {
    names_in(code).next().unwrap_or_default()
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    let names = code.split(|c| !is_in_a_name(c));
    names.filter(|name| !name.is_empty())
}

pub fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_todo_in_a_comment_or_a_string_is_none() {
        for (code, todos) in [
            ("let half = todo!() / todo!();", Some(2)),
            ("fn main() { println!(\"http://a\"); todo !() }", Some(1)),
            ("// Replace the todo!()\nfn main() {}", Some(0)),
            ("/* a /* b */\ntodo!() */ fn main() {}", Some(0)),
            (
                "/// No todo!()\nfn main() { println!(\"todo!()\") }",
                Some(0),
            ),
            ("fn main() { todo!()", None),
        ] {
            assert_eq!(count_todos(code), todos, "{code}");
        }
    }
}
