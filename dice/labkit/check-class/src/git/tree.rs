//! Reads the workspace from git's objects. `git archive` would leave out or rewrite some files,
//! as attributes tell it to.

use std::io::{BufRead, Read, Seek, Write};
use std::process::Command;

use anyhow::{Result, ensure};
use labkit::output::note;

use super::{answer, output};
use crate::files::{Files, Stored};
use crate::text::one_line;

/// Git's modes for what is no plain file.
const EXECUTABLE: &str = "100755";
const LINK: &str = "120000";
const SUBMODULE: &str = "160000";

/// The workspace, as git has it. A link to one of its files stands for that file.
#[derive(Default)]
pub struct Tree {
    pub files: Files,
    /// The path of every other link.
    pub links_left_out: Vec<String>,
}

impl Tree {
    /// The workspace in this `revision`. It warns of each link that it leaves out.
    pub(super) fn read(git: impl Fn() -> Command, revision: &str) -> Result<Self> {
        let workspace = answer(git().args(["rev-parse", &format!("{revision}:./")]))?;
        let listed = answer(git().args(["ls-tree", "-r", "-z", "--full-tree", &workspace]))?;
        let mut entries: Vec<Entry> = listed.split('\0').filter_map(Entry::parse).collect();
        entries.retain(|entry| entry.mode != SUBMODULE);
        let contents = contents(git(), &entries, &workspace)?;

        let mut tree = Self::default();
        let mut unread = contents.as_slice();
        for entry in &entries {
            let path = entry.path.to_owned();
            let Some(Blob { id, bytes }) = Blob::read(&mut unread)? else {
                ensure!(entry.mode == LINK, "git cannot read {path}");
                note(&format!(
                    "warning: {path} is a link to no file of this workspace, so it is left out"
                ));
                tree.links_left_out.push(path);
                continue;
            };
            let target = entries.iter().find(|it| entry.mode == LINK && it.id == id);
            let mut file = Stored::plain(bytes);
            file.is_executable = target.unwrap_or(entry).mode == EXECUTABLE;
            tree.files.insert(path, file);
        }
        Ok(tree)
    }
}

/// One line of `git ls-tree`.
struct Entry<'a> {
    mode: &'a str,
    id: &'a str,
    path: &'a str,
}

impl<'a> Entry<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (about, path) = line.split_once('\t')?;
        let (mode, _) = about.split_once(' ')?;
        let (_, id) = about.rsplit_once(' ')?;
        Some(Self { mode, id, path })
    }
}

/// Git's answers for all the `entries` of this `tree`, one after another.
fn contents(mut git: Command, entries: &[Entry], tree: &str) -> Result<Vec<u8>> {
    let mut questions = tempfile::tempfile()?;
    for entry in entries {
        // Git follows a link only if it is asked for by its path.
        match entry.mode {
            LINK => writeln!(questions, "{tree}:{}", one_line(entry.path))?,
            _ => writeln!(questions, "{}", entry.id)?,
        }
    }
    questions.rewind()?;
    git.args(["cat-file", "--batch", "--follow-symlinks"]);
    output(git.stdin(questions))
}

/// A file's contents, and git's name for them.
struct Blob {
    id: String,
    bytes: Vec<u8>,
}

impl Blob {
    /// Takes the next of the `answers`, and gives it if it is a file. Its first line is like
    /// `ID blob 12` or `dangling 9`, and so many bytes follow. Or it is only `NAME missing`.
    fn read(answers: &mut &[u8]) -> Result<Option<Self>> {
        let mut header = String::new();
        answers.read_line(&mut header)?;
        let (what, length) = header.trim_end().rsplit_once(' ').unwrap_or_default();
        let Ok(length) = length.parse() else {
            return Ok(None);
        };
        let mut bytes = vec![0; length];
        answers.read_exact(&mut bytes)?;
        answers.skip_until(b'\n')?;
        let id = what.strip_suffix(" blob").map(str::to_owned);
        Ok(id.map(|id| Self { id, bytes }))
    }
}
