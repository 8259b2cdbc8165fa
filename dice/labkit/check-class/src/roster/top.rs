//! What the top of a class's folder or zip file shows about the whole of it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::archive::{Archive, Packed};
use super::entry::{Entry, is_nobody};
use super::loose;
use crate::lab::Lab;
use crate::ours::Ours;

/// Whether a `folder` with these `entries` is one student's work, and no class.
pub fn is_one_student(folder: &Path, entries: &BTreeMap<String, PathBuf>, ours: &Ours) -> bool {
    let has_a_manifest = manifests().iter().any(|path| folder.join(path).is_file());
    let has_a_folder = entries.values().any(|location| location.is_dir());
    has_a_manifest || (!has_a_folder && loose::are_one_students(entries.keys(), ours))
}

/// Where one student's work has a `Cargo.toml`: at its top, or where we handed it out.
fn manifests() -> Vec<String> {
    let mut paths = vec!["Cargo.toml".to_owned()];
    paths.extend(Lab::ALL.map(|lab| format!("{lab}/starter/Cargo.toml")));
    paths
}

/// What a zip file holds.
pub enum Zipped {
    OneStudent,
    /// An entry for each student. They may all be inside a `wrapper`, as they are when a
    /// folder has been zipped.
    Class {
        wrapper: Option<String>,
        /// The names of those entries that are files.
        files: BTreeSet<String>,
    },
}

impl Zipped {
    pub fn of(archive: &mut Archive, ours: &Ours) -> Result<Self> {
        let wrapper = only_folder(archive)?;
        let manifests = manifests();
        let mut has_a_manifest = false;
        let mut has_a_folder = false;
        let mut files = BTreeSet::new();
        archive.for_each(|packed| {
            let parts = unwrapped(&packed, wrapper.as_deref());
            has_a_manifest |= manifests.contains(&parts.join("/"));
            match &parts[..] {
                [] => {}
                [top, ..] if is_nobody(top) => {}
                [name] if !packed.is_folder => {
                    files.insert(name.clone());
                }
                _ => has_a_folder = true,
            }
            Ok(())
        })?;
        if has_a_manifest || (!has_a_folder && loose::are_one_students(&files, ours)) {
            Ok(Self::OneStudent)
        } else {
            Ok(Self::Class { wrapper, files })
        }
    }
}

/// The parts of an entry's path that come after the `wrapper`.
pub fn unwrapped(packed: &Packed, wrapper: Option<&str>) -> Vec<String> {
    match &packed.parts[..] {
        [top, inside @ ..] if Some(top.as_str()) == wrapper => inside.to_vec(),
        parts => parts.to_vec(),
    }
}

/// The name of the archive's only entry, if that is a folder that no site has named.
fn only_folder(archive: &mut Archive) -> Result<Option<String>> {
    let mut first: Option<String> = None;
    let mut has_more = false;
    archive.for_each(|packed| {
        if let [top, inside @ ..] = &packed.parts[..]
            && !is_nobody(top)
        {
            let is_folder = packed.is_folder || !inside.is_empty();
            let is_another = first.get_or_insert_with(|| top.clone()) != top;
            has_more |= is_another || !is_folder;
        }
        Ok(())
    })?;
    let only = first.filter(|_| !has_more);
    Ok(only.filter(|name| Entry::named_by_a_site(name, true).is_none()))
}
