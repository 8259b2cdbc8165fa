//! What a class is given to read or to use. It may come back, but is never a student's work.

use std::io::Read;

use encoding_rs::UTF_8;

use crate::files::Files;
use crate::handouts::for_an_archive;
use crate::roster::File;
use crate::task::Task;

/// `--check` reads no longer file.
const MOST_BYTES: u64 = 32 << 20;

/// The files in `also-pack`, and our manuals, whose samples of output would pass `--check`.
#[derive(Clone, Debug, Default)]
pub struct Samples(Vec<Sample>);

#[derive(Clone, Debug)]
struct Sample {
    /// The last part of its path.
    name: String,
    text: String,
}

impl Samples {
    pub fn read<'a>(workspace: &Files, tasks: impl Iterator<Item = &'a Task>) -> Self {
        let mut samples = Self::default();
        for (path, file) in tasks.flat_map(|task| &task.also_pack) {
            samples.add(path, UTF_8.decode(&file.bytes).0.into_owned());
        }
        for (path, manual) in workspace.iter().filter(|(path, _)| path.ends_with(".md")) {
            samples.add(path, manual.text());
            samples.add(path, for_an_archive(&manual.text()));
        }
        samples
    }

    fn add(&mut self, path: &str, text: String) {
        let name = path.rsplit('/').next().unwrap_or_default().to_owned();
        self.0.push(Sample { name, text });
    }

    /// Whether a `file` is one of them, under any name.
    pub fn has_a_copy_in(&self, file: &File) -> bool {
        text_of(file).is_some_and(|text| self.0.iter().any(|sample| sample.is(&text)))
    }

    /// Whether a `file` is one of them, and still has its name.
    pub fn came_back_as(&self, file: &File) -> bool {
        let mut namesakes = self.0.iter().filter(|sample| sample.name == file.name());
        namesakes.any(|sample| text_of(file).is_some_and(|text| sample.is(&text)))
    }
}

impl Sample {
    /// An editor may have changed the spacing of a copy.
    fn is(&self, text: &str) -> bool {
        self.text.split_whitespace().eq(text.split_whitespace())
    }
}

fn text_of(file: &File) -> Option<String> {
    let mut bytes = Vec::new();
    let mut start = file.open().ok()?.take(MOST_BYTES);
    start.read_to_end(&mut bytes).ok()?;
    Some(UTF_8.decode(&bytes).0.into_owned())
}
