//! Tells a student why their work was not found.

use crate::roster::{FileFlaw, Trouble, ZipFlaw};
use crate::task::Task;
use crate::text::{in_words, list};
use crate::work::Unclear;

const OUTPUT: &str = "one file, output.txt, with all that one run of your program printed";

pub fn words(cause: &Unclear, task: &Task) -> String {
    let rust = format!("your own {}", in_words(task.places()));
    let needed = format!("The check needs {rust}. In another language, it needs {OUTPUT}.");
    match cause {
        Unclear::Trouble(trouble) => of_trouble(trouble),
        Unclear::SeveralStudents | Unclear::SeveralUploads => {
            "By their names, these files may be those of several students.".to_owned()
        }
        Unclear::OnlyTypedText => format!("A typed text or a link is not read. {needed}"),
        Unclear::OnlySkipped(name) => {
            format!("Nothing was found but `{name}`, which is not read. {needed}")
        }
        Unclear::Archive(path) => format!("{path} was not opened, since only zip files are."),
        Unclear::NoRust(paths) => {
            format!("The check needs {rust}, but found only {}.", list(paths))
        }
        Unclear::OnlyPrograms(paths) => {
            format!("The check needs {OUTPUT}. It found only {}.", list(paths))
        }
        Unclear::SeveralOutputs(paths) => {
            format!("The check needs {OUTPUT}. It found {}.", list(paths))
        }
        Unclear::HandedOut(path) => format!(
            "{path} is the same as a file that the labs hand out, so it cannot show your work."
        ),
        Unclear::InAnotherLabsFolder { lab, name } => {
            format!("Your only {name} is in a folder that is named after another lab than {lab}.")
        }
        Unclear::Missing { lab, name, found } => {
            format!(
                "No {name} for {lab} is among your Rust files: {}.",
                list(found)
            )
        }
        Unclear::TooManyCandidates { name, found } => {
            format!("Any of these could be your {name}: {}.", list(found))
        }
    }
}

fn of_trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::UnreadableFolder
        | Trouble::Zip {
            path: None,
            flaw: ZipFlaw::Damaged(_) | ZipFlaw::Locked | ZipFlaw::LeadsOutside,
        } => NOT_THEIR_DOING.to_owned(),
        Trouble::Zip { path, flaw } => {
            let zip = path.as_deref().unwrap_or("What you handed in");
            format!("{zip} was not unpacked: it {flaw}.")
        }
        Trouble::File { flaw, .. } if *flaw == FileFlaw::Unreadable => NOT_THEIR_DOING.to_owned(),
        Trouble::File { path, flaw } => format!("{path} was not read: it {flaw}."),
    }
}

const NOT_THEIR_DOING: &str =
    "The computer that ran the check could not read your files. That is no fault of yours.";
