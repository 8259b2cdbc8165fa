//! What the top of a class's folder or zip file shows about the whole of it.

use std::path::Path;

use anyhow::Result;

use super::archive::{Archive, Packed};
use super::entry::{Entry, is_nobody};
use crate::lab::Lab;

/// Whether a `folder` is one student's work, and no class.
pub fn is_one_student(folder: &Path) -> bool {
    manifests().iter().any(|path| folder.join(path).is_file())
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
    },
}

impl Zipped {
    pub fn of(archive: &mut Archive) -> Result<Self> {
        let wrapper = only_folder(archive)?;
        let manifests = manifests();
        let mut is_one_student = false;
        archive.for_each(|packed| {
            let path = unwrapped(&packed, wrapper.as_deref()).join("/");
            is_one_student |= manifests.contains(&path);
            Ok(())
        })?;
        if is_one_student {
            Ok(Self::OneStudent)
        } else {
            Ok(Self::Class { wrapper })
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
