//! Notices one row that may hold the work of several students.

use std::collections::BTreeSet;

use super::{Unclear, Work};
use crate::roster::{File, Student, Upload, owner};

/// Why this `work` may not be that of one `student`, if it may not.
pub fn doubt(work: &Work, student: &Student) -> Option<Unclear> {
    if holds_a_download(work, &student.files) {
        return Some(Unclear::SeveralStudents);
    }
    let is_dated = student.uploads.iter().all(Upload::is_dated);
    let may_not_be_canvas = student.uploads.len() > 1 && (student.has_the_only_name || is_dated);
    let is_one_piece = match work {
        Work::Rust(rust) => student.uploads.iter().all(|upload| {
            let mut files = rust.solutions[0].files.values();
            rust.solutions.len() == 1 && files.any(|file| file.path == upload.name)
        }),
        // Only source code lies beside the output.
        Work::Output(output) => !output.is_chosen && !is_dated,
        Work::Empty | Work::Unclear(_) => true,
    };
    (may_not_be_canvas && !is_one_piece).then_some(Unclear::SeveralUploads)
}

/// A student's own `lab_1_2_notes.txt` also looks like Canvas's, so such names count only if
/// the `work` has one, or was not found.
fn holds_a_download(work: &Work, files: &[File]) -> bool {
    let owners: BTreeSet<String> = files.iter().filter_map(|it| owner(&it.path)).collect();
    let has_an_owner = |file: &File| owner(&file.path).is_some();
    let may_have_an_owner = match work {
        Work::Rust(rust) => {
            let mut files = rust.solutions.iter().flat_map(|it| it.files.values());
            files.any(has_an_owner)
        }
        Work::Output(output) => has_an_owner(&output.file),
        Work::Empty | Work::Unclear(_) => true,
    };
    owners.len() > 1 && may_have_an_owner
}
