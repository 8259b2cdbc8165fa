//! Takes the workspace's files from git. Its folder, the `root`, may be one of many in a
//! course's repository.

mod tree;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use labkit::output::note;
use zip::DateTime;

pub use tree::Tree;

/// A git hook sets these, to paths that hold only in its own folder.
const OF_A_HOOK: [&str; 4] = [
    "GIT_DIR",
    "GIT_INDEX_FILE",
    "GIT_WORK_TREE",
    "GIT_OBJECT_DIRECTORY",
];

/// Without these, the instructor's settings could change what is copied.
const SETTINGS: [&str; 4] = [
    "core.autocrlf=false",
    "core.safecrlf=false",
    "core.attributesFile=/dev/null",
    "core.quotePath=false",
];

fn git(root: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(root);
    for variable in OF_A_HOOK {
        git.env_remove(variable);
    }
    for setting in SETTINGS {
        git.args(["-c", setting]);
    }
    git
}

/// What `git` prints, or else its own words for why it cannot.
fn output(git: &mut Command) -> Result<Vec<u8>> {
    let ended = git.output().context("cannot run git")?;
    let complaint = String::from_utf8_lossy(&ended.stderr);
    ensure!(ended.status.success(), "{}", complaint.trim_end());
    Ok(ended.stdout)
}

/// The same, as text.
fn answer(git: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&output(git)?).trim_end().to_owned())
}

/// The name of the last commit, if that has the workspace.
pub fn last_commit(root: &Path) -> Result<String> {
    answer(git(root).args(["cat-file", "-e", "HEAD:./Cargo.toml"]))?;
    answer(git(root).args(["rev-parse", "HEAD"]))
}

/// When the last commit was made, by its maker's clock.
pub fn date_of_the_last_commit(root: &Path) -> Result<DateTime> {
    let format = ["--format=%cd", "--date=format:%Y %m %d %H %M"];
    let listed = answer(git(root).args(["rev-list", "-1", "HEAD"]).args(format))?;
    let date = listed.lines().last().unwrap_or_default();
    let (year, rest) = date.split_once(' ').context("git gave no date")?;
    let rest: Vec<u8> = rest.split(' ').map(str::parse).collect::<Result<_, _>>()?;
    let date = DateTime::from_date_and_time(year.parse()?, rest[0], rest[1], rest[2], rest[3], 0);
    Ok(date.unwrap_or_default())
}

pub fn read_the_last_commit(root: &Path) -> Result<Tree> {
    Tree::read(|| git(root), "HEAD")
}

/// What a commit of every change would hold. It leaves the repository as it is, and needs none:
/// the files are added to a new one, in `scratch`.
pub fn read_as_it_stands(root: &Path, scratch: &Path) -> Result<Tree> {
    let mut top = root.to_owned();
    if last_commit(root).is_ok() {
        top = answer(git(root).args(["rev-parse", "--show-toplevel"]))?.into();
    }
    let repository = scratch.join("labs.git");
    answer(
        git(root)
            .args(["init", "--bare", "--template="])
            .arg(&repository),
    )?;
    let in_the_new_one = || {
        let mut git = git(root);
        git.env("GIT_DIR", &repository).env("GIT_WORK_TREE", &top);
        git.args(["-c", "core.excludesFile=/dev/null"]);
        git
    };
    answer(in_the_new_one().args(["add", "."]))?;
    let written = answer(in_the_new_one().arg("write-tree"))?;
    Tree::read(in_the_new_one, &written)
}

/// Names each file among these `paths` that the last commit lacks, or has in another state.
pub fn warn_of_changes(root: &Path, paths: &[&str]) -> Result<()> {
    let edited = ["diff", "--name-only", "--no-renames", "--relative", "HEAD"].as_slice();
    let new = ["ls-files", "--others", "--exclude-standard"].as_slice();
    for list in [edited, new] {
        for path in answer(git(root).args(list).arg("--").args(paths))?.lines() {
            note(&format!(
                "warning: {path} has changes that are not committed, so they are left out"
            ));
        }
    }
    Ok(())
}
