//! What a student must write, as a starter's `Cargo.toml` states it.

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use serde::Deserialize;

use crate::files::{self, Files};
use crate::lab::Lab;

const SAMPLE: &str = r#"A task is written like this. The first two lines are optional:
    [package.metadata.task]
    also-pack = ["rubric.md"]
    [package.metadata.task.hand-in]
    "src/main.rs" = 1"#;

/// One lab's task. Every other file of its starter is given.
#[derive(Clone, Debug)]
pub struct Task {
    pub lab: Lab,
    /// How many `todo!()` each file to hand in starts with, by its place in `src`.
    pub hand_in: IndexMap<String, usize>,
    /// Further files that the class gets, by their paths in the starter.
    pub also_pack: Files,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Table {
    hand_in: IndexMap<String, usize>,
    #[serde(default)]
    also_pack: Vec<String>,
}

impl Task {
    /// Fails unless the table is well formed, and every file that it names is in the `workspace`.
    pub fn read(lab: Lab, workspace: &Files) -> Result<Self> {
        let starter = files::within(workspace, &format!("{lab}/starter"));
        Self::of(lab, &starter)
            .with_context(|| format!("cannot read the task in {lab}/starter/Cargo.toml"))
    }

    fn of(lab: Lab, starter: &Files) -> Result<Self> {
        let manifest: toml::Value = toml::from_str(&files::text(starter, "Cargo.toml")?)?;
        let mut keys = ["package", "metadata", "task"].into_iter();
        let table = keys.try_fold(&manifest, toml::Value::get);
        let table = table.with_context(|| format!("it has none.\n{SAMPLE}"))?;
        let table = Table::deserialize(table.clone());
        let table = table.map_err(|cause| anyhow::anyhow!("{cause}{SAMPLE}"))?;

        ensure!(
            !table.hand_in.is_empty(),
            "it names no file to hand in.\n{SAMPLE}"
        );
        for path in table.hand_in.keys().chain(&table.also_pack) {
            let folder = format!("{}/", path.trim_end_matches('/'));
            if let Some(inside) = starter.keys().find(|it| it.starts_with(&folder)) {
                bail!("it names the folder {path:?}. Name each file in it, as in {inside:?}");
            }
            ensure!(
                starter.contains_key(path),
                "it names {path:?}, and the starter has no such file. Give the path from the \
                 starter's folder, as in \"src/main.rs\". If the file is new, commit it too"
            );
        }
        let mut hand_in = IndexMap::new();
        for (path, todos) in table.hand_in {
            let place = path.strip_prefix("src/").filter(|it| it.ends_with(".rs"));
            let place = place.with_context(|| {
                format!("only Rust in src can be handed in. Name {path:?} in also-pack")
            })?;
            hand_in.insert(place.to_owned(), todos);
        }
        let mut also_pack = starter.clone();
        also_pack.retain(|path, _| table.also_pack.contains(path));
        Ok(Self {
            lab,
            hand_in,
            also_pack,
        })
    }

    /// The place in `src` of each file to hand in.
    pub fn places(&self) -> impl Iterator<Item = &str> {
        self.hand_in.keys().map(String::as_str)
    }

    /// Those without which no step can run. `main.rs` is one only if nothing else is asked for.
    pub fn chief_places(&self) -> Vec<&str> {
        let is_chief = |place: &&str| *place != "main.rs" || self.is_only_main();
        self.places().filter(is_chief).collect()
    }

    pub fn is_only_main(&self) -> bool {
        self.places().eq(["main.rs"])
    }

    /// The place of each file that has a bug to fix.
    pub fn bugs(&self) -> impl Iterator<Item = &str> {
        self.places().filter(|&place| self.hand_in[place] == 0)
    }

    pub fn asks_for(&self, place: &str) -> bool {
        self.hand_in.contains_key(place)
    }
}
