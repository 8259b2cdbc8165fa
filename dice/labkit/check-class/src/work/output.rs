//! Finds the output among the files of a student who wrote no Rust.

use super::paths;
use crate::roster::File;

/// The extensions of source code, and of what is compiled from it.
const PROGRAMS: &[&str] = &[
    "c", "cc", "cpp", "cs", "go", "h", "hpp", "ipynb", "java", "js", "kt", "py", "rb", "swift",
    "ts", "class", "dll", "exe", "jar", "o", "obj", "pdb", "pyc",
];

/// Zip files have been unpacked by now.
const ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zst"];

/// The one file that is not a program. The error says what to do.
pub fn find(files: &[File]) -> Result<File, String> {
    if let Some(archive) = files.iter().find(|file| file.has_extension(ARCHIVES)) {
        return Err(format!("{} is an archive: unpack it first", archive.path));
    }
    let (programs, others): (Vec<&File>, Vec<&File>) =
        files.iter().partition(|it| is_a_program(it));
    match others[..] {
        [output] => Ok(output.clone()),
        [] => Err(format!(
            "found no output, but only a program: {}. Run it, and check what it prints",
            paths(&programs)
        )),
        _ => Err(format!(
            "found no Rust, and several files: {}. Keep only the program's output",
            paths(&others)
        )),
    }
}

fn is_a_program(file: &File) -> bool {
    file.has_extension(PROGRAMS) || file.name() == "a.out"
}
