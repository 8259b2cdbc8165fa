//! Tells a student why their work was not found, and what to hand in.

use super::page::Page;
use crate::lab::Lab;
use crate::roster::{FileFlaw, Trouble, ZipFlaw};
use crate::text::list;
use crate::work::Unclear;

pub fn tell(cause: &Unclear, lab: Lab, page: &mut Page) {
    match cause {
        Unclear::Trouble(trouble) => page.say(&of_trouble(trouble)),
        Unclear::SeveralStudents => {
            page.say("By their names, these files seem to be those of several students.");
            ask_for_the_work(lab, page);
        }
        Unclear::OnlyTypedText => {
            page.say("You typed a text or a link into the course's site. Only files are checked.");
            ask_for_the_work(lab, page);
        }
        Unclear::OnlySkipped(name) => {
            page.say(&format!(
                "Nothing was found but `{name}`. The check does not read a folder called `target`, \
                 nor anything whose name starts with a dot."
            ));
            ask_for_the_work(lab, page);
        }
        Unclear::Archive(path) => page.say(&format!(
            "{path} was not opened, since only zip files are. Hand in its files one by one, or \
             as a zip file."
        )),
        Unclear::OnlyPrograms(paths) => page.say(&format!(
            "Your program was found, but not what it prints: {}. Run it, save all of its output \
             as output.txt, and hand in that file.",
            list(paths)
        )),
        Unclear::SeveralOutputs(paths) => page.say(&format!(
            "The check cannot tell which of these is your program's output: {}. Hand in one \
             file, output.txt, with all that one run of your program printed.",
            list(paths)
        )),
        Unclear::InAnotherLabsFolder { lab, name } => page.say(&format!(
            "Your only {name} is in a folder that is named after another lab. Hand in the \
             {name} that you wrote for {lab}."
        )),
        Unclear::Missing { lab, name, found } => page.say(&format!(
            "No {name} for {lab} was found among your Rust files: {}. Hand it in under that \
             name, together with the others.",
            list(found)
        )),
        Unclear::TooManyCandidates { name, found } => page.say(&format!(
            "Any of these could be your {name}: {}. Hand in your work again, with only the one \
             that you want checked.",
            list(found)
        )),
    }
}

/// For a student whose language is not known.
pub fn ask_for_the_work(lab: Lab, page: &mut Page) {
    page.say(&format!(
        "If you wrote Rust, hand in your own {} and main.rs. In any other language, hand in one \
         file, output.txt, with all that your program printed.",
        lab.files_to_write().join(", ")
    ));
}

fn of_trouble(trouble: &Trouble) -> String {
    const NOT_THEIR_DOING: &str = "That is no fault of yours. Keep your files, in case your \
                                   instructor asks for them again.";
    match trouble {
        Trouble::UnreadableFolder => {
            format!(
                "Your folder could not be read on the computer that ran the check. {NOT_THEIR_DOING}"
            )
        }
        Trouble::Zip {
            path: None,
            flaw: ZipFlaw::Damaged(_) | ZipFlaw::Locked | ZipFlaw::LeadsOutside,
        } => {
            format!("Your files could not be taken out of the class's download. {NOT_THEIR_DOING}")
        }
        Trouble::Zip { path, flaw } => {
            let zip = path.as_deref().unwrap_or("What you handed in");
            format!("{zip} {}", of_zip(flaw))
        }
        Trouble::File { path, flaw } => match flaw {
            FileFlaw::OnlyALink => {
                format!("{path} is only a link to a file. Hand in the file itself.")
            }
            FileFlaw::Unreadable => {
                format!(
                    "{path} could not be read on the computer that ran the check. {NOT_THEIR_DOING}"
                )
            }
            FileFlaw::TooLarge { most_mib } => format!(
                "{path} is larger than {most_mib} MiB, so it was not read. See that it holds \
                 only your code, and hand it in again."
            ),
            FileFlaw::NotUtf8 => format!(
                "{path} is not plain text in UTF-8, which Rust needs. Save it in that encoding, \
                 and hand it in again."
            ),
        },
    }
}

fn of_zip(flaw: &ZipFlaw) -> String {
    const HAND_IN_LESS: &str = "Hand in only the files of this lab.";
    match flaw {
        ZipFlaw::Damaged(_) => "could not be unpacked, and may be damaged. Make a new zip file, \
                                or hand in the files one by one."
            .to_owned(),
        ZipFlaw::Locked => "is locked with a password. Hand it in without one.".to_owned(),
        ZipFlaw::LeadsOutside => "was not unpacked, since a path in it leads out of its folder. \
                                  Put your files in one folder, and hand in a zip file of that."
            .to_owned(),
        ZipFlaw::TooDeep { most_zips } => format!(
            "was not unpacked, since it lies inside {most_zips} other zip files. {HAND_IN_LESS}"
        ),
        ZipFlaw::TooManyEntries { most_entries } => {
            format!("holds more than {most_entries} files and folders. {HAND_IN_LESS}")
        }
        ZipFlaw::TooLarge { most_mib } => {
            format!("unpacks to more than {most_mib} MiB. {HAND_IN_LESS}")
        }
    }
}
