//! Notices, at compile time, whether a lab's `src/` is still the shipped one.
//!
//! **Internal.** It stands apart from `labkit` so that a build script need not
//! wait for `labkit`'s dependencies.

use std::hash::Hasher;
use std::path::Path;
use std::{env, fs, io};

use fnv::FnvHasher;

/// The file, within a lab, that holds the fingerprint of its shipped source.
pub const RECORD: &str = "cli/fingerprint.txt";

/// How the labs that others stand on report to them, through `links`.
const LABS_BENEATH: [&str; 2] = ["DEP_DICE_LAB_SOURCE", "DEP_HOPPING_FROG_LAB_SOURCE"];

/// For a lab's build script. Sets `LAB_SOURCE` for its program: to `shipped`, or
/// to `edited` if this lab or one beneath it has been changed.
pub fn tell_cargo() {
    let edited_beneath = |lab| env::var(lab).is_ok_and(|source| source == "edited");
    let edited = !is_shipped(Path::new(".")) || LABS_BENEATH.into_iter().any(edited_beneath);
    let source = if edited { "edited" } else { "shipped" };
    println!("cargo::rerun-if-changed={RECORD}");
    println!("cargo::rustc-env=LAB_SOURCE={source}");
    if env::var_os("CARGO_MANIFEST_LINKS").is_some() {
        println!("cargo::metadata=source={source}");
    }
}

/// Whether the lab in this folder has its recorded fingerprint.
pub fn is_shipped(lab: &Path) -> bool {
    match (fingerprint(lab), fs::read_to_string(lab.join(RECORD))) {
        (Ok(now), Ok(recorded)) => now == recorded.trim(),
        _ => false,
    }
}

/// A hash of the Rust files in a lab's `src/`, whatever their line endings.
pub fn fingerprint(lab: &Path) -> io::Result<String> {
    let mut hasher = FnvHasher::default();
    hash_folder(&lab.join("src"), &mut hasher)?;
    Ok(format!("{:016x}", hasher.finish()))
}

fn hash_folder(folder: &Path, hasher: &mut FnvHasher) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        // Editors and macOS leave files such as `.#frog.rs` and `._frog.rs`.
        if name.ends_with(".rs") && !name.starts_with('.') {
            hasher.write(fs::read_to_string(path)?.replace("\r\n", "\n").as_bytes());
        } else if path.is_dir() {
            hash_folder(&path, hasher)?;
        }
    }
    Ok(())
}
