//! Cuts an archive's files out of the workspace's.

use anyhow::{Context, Result};

use crate::files::{self, Files, Stored};
use crate::lab::Lab;

/// The section of a starter's README that is left out, since an archive has no workspace.
const ONLY_IN_THE_WORKSPACE: &str = "## In the whole workspace";

/// One archive.
pub struct Handout {
    pub name: &'static str,
    /// Each is built on the student's own earlier ones. Without the die's lab, they get our die.
    pub labs: &'static [Lab],
    /// The folders of helpers that their steps need.
    helpers: &'static [&'static str],
}

impl Handout {
    pub const ALL: [Self; 3] = [
        Self {
            name: "dice-and-frogs",
            labs: &[Lab::Dice, Lab::HoppingFrog, Lab::GamblingFrog],
            helpers: &[
                "hopping-frog/tests/walk/",
                "gambling-frog/tests/earlier_labs/",
            ],
        },
        Self {
            name: "counting-die",
            labs: &[Lab::CountingDie],
            helpers: &[],
        },
        Self {
            name: "minigolf",
            labs: &[Lab::Minigolf],
            helpers: &["minigolf/tests/time_limit/"],
        },
    ];

    /// The one that has this `lab`.
    pub fn of(lab: Lab) -> Self {
        let handout = Self::ALL.into_iter().find(|it| it.labs.contains(&lab));
        handout.expect("every lab is handed out")
    }

    pub fn file_name(&self) -> String {
        format!("{}.zip", self.name)
    }

    /// Its files, from the `workspace` at this `commit`. All are in one folder of its name.
    pub fn cut(&self, workspace: &Files, commit: &str) -> Result<Files> {
        let mut cut = workspace.clone();
        cut.retain(|path, _| self.holds(path));
        let mut put = |path: &str, text: String| cut.insert(path.to_owned(), Stored::plain(text));
        for lab in self.labs {
            let path = format!("{lab}/starter/README.md");
            put(&path, for_an_archive(&files::text(workspace, &path)?));
            let path = format!("{lab}/starter/Cargo.toml");
            let manifest = files::text(workspace, &path)?;
            put(&path, lab.with_dependencies(&manifest, self.labs));
        }

        let version = setting(workspace, "package", "rust-version")?;
        put(
            "README.md",
            self.readme(version.as_str().unwrap_or_default(), commit),
        );
        if self.has_our_die() {
            let rand = setting(workspace, "dependencies", "rand")?;
            let package = "[package]\nname = \"dice\"\nedition = \"2024\"";
            put(
                "dice/Cargo.toml",
                format!("{package}\n\n[dependencies]\nrand = {rand}\n"),
            );
        }
        let in_its_folder = |(path, file)| (format!("{}/{path}", self.name), file);
        Ok(cut.into_iter().map(in_its_folder).collect())
    }

    pub fn has_our_die(&self) -> bool {
        !self.labs.contains(&Lab::Dice)
    }

    /// Whether it takes the file at this `path` of the workspace.
    pub fn holds(&self, path: &str) -> bool {
        let is_of = |lab: &Lab| match path.strip_prefix(&format!("{lab}/")) {
            Some("tests/rules.rs" | "tests/java.rs") => true,
            Some(path) => path.starts_with("starter/") && !path.starts_with("starter/.cargo/lab/"),
            None => false,
        };
        self.labs.iter().any(is_of)
            || self.helpers.iter().any(|folder| path.starts_with(folder))
            || path.starts_with("dice/tests/main_program/")
            || (path.starts_with("dice/src/") && self.has_our_die())
    }

    fn readme(&self, version: &str, commit: &str) -> String {
        let first = self.labs[0];
        let mut exercises = format!(
            "The exercise is in the folder `{first}/starter`, whose `README.md` has the task.\n\n\
             This lab uses the finished die in the folder `dice`."
        );
        if !self.has_our_die() {
            let items = (1..).zip(self.labs);
            let list: String = items
                .map(|(n, lab)| format!("{n}. `{lab}/starter`\n"))
                .collect();
            exercises = format!(
                "Each exercise has a starter folder, whose `README.md` has the task. Take them in \
                 this order:\n\n{list}\nEach exercise runs on your code from the ones before."
            );
        }
        format!(
            include_str!("start_here.md"),
            version = version,
            exercises = exercises,
            first = first,
            commit = commit
        )
    }
}

/// A starter's `readme` without one section. That ends at the next heading, whatever it says.
pub fn for_an_archive(readme: &str) -> String {
    let mut text = String::new();
    let mut is_left_out = false;
    for line in readme.split_inclusive('\n') {
        if line.starts_with("## ") {
            is_left_out = line.trim_end() == ONLY_IN_THE_WORKSPACE;
        }
        if !is_left_out {
            text += line;
        }
    }
    text
}

/// The value of a `key` in one `table` of the workspace's manifest.
fn setting(workspace: &Files, table: &str, key: &str) -> Result<toml::Value> {
    let manifest: toml::Value = toml::from_str(&files::text(workspace, "Cargo.toml")?)?;
    let value = ["workspace", table, key]
        .into_iter()
        .try_fold(&manifest, toml::Value::get);
    value
        .cloned()
        .with_context(|| format!("Cargo.toml has no {key}. Restore it"))
}
