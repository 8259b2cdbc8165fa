//! The name under which a course's site takes a student's feedback back.
//!
//! | Site | The name | From its source |
//! |---|---|---|
//! | Canvas | `NAME_USERID_FILEID_feedback.txt`, or `anon_ID_FILEID_feedback.txt` | `infer_comment_context_from_filename` in `app/models/abstract_assignment.rb` |
//! | Moodle | `Full Name_ID_assignsubmission_file/feedback.txt` | `mod/assign/feedback/file/importziplib.php` |

use crate::roster::{Account, Kind, Student, Upload};

/// Where one student's feedback goes in the zip file.
#[derive(Debug, PartialEq)]
pub enum Address {
    /// The text goes under this name.
    Text(String),
    /// A zip file goes under this name, with the text inside.
    Zip(String),
}

/// Why a student has no address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreachable {
    NoSite,
    /// Canvas takes feedback only in answer to a file.
    NoUpload,
    /// Canvas would show the text under the name of a PDF or a picture, and it would not open.
    NoFittingUpload,
    /// The site could not tell them from another student.
    SameAddress,
}

impl Address {
    pub fn of(student: &Student) -> Result<Self, Unreachable> {
        match &student.account {
            None => Err(Unreachable::NoSite),
            Some(Account::Moodle { participant }) => Ok(in_moodle(&student.name, participant)),
            Some(Account::Canvas { .. } | Account::AnonymousCanvas) => in_canvas(student),
        }
    }
}

/// Moodle splits the name at each `_`, and goes by the number after the first.
fn in_moodle(student: &str, participant: &str) -> Address {
    let (person, _) = student.rsplit_once('_').unwrap_or_default();
    let person = person.replace(['_', '\\'], " ");
    Address::Text(format!(
        "{person}_{participant}_assignsubmission_file/feedback.txt"
    ))
}

/// The student sees the feedback under the name of the upload whose id it has.
fn in_canvas(student: &Student) -> Result<Address, Unreachable> {
    if student.uploads.is_empty() {
        return Err(Unreachable::NoUpload);
    }
    let fitting = student.uploads.iter().filter(|it| rank(it).is_some());
    // The id settles a tie, so that the order of the download does not.
    let best = fitting.min_by_key(|upload| (rank(upload), &upload.id));
    let upload = best.ok_or(Unreachable::NoFittingUpload)?;

    let stem = format!("{}_{}_feedback", student.name, upload.id);
    Ok(match Kind::of(&upload.name) {
        Kind::Zip => Address::Zip(stem + ".zip"),
        _ => Address::Text(stem + ".txt"),
    })
}

/// How readily feedback opens under this upload's name, from 0 for the best.
fn rank(upload: &Upload) -> Option<u8> {
    match Kind::of(&upload.name) {
        Kind::Text if upload.name.to_lowercase().ends_with(".txt") => Some(0),
        Kind::Rust | Kind::Source => Some(1),
        Kind::Text | Kind::Formatted => Some(2),
        Kind::Zip => Some(3),
        Kind::Built | Kind::Archive | Kind::Other => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::write_file;
    use crate::ours::SHIPPED;
    use crate::roster;

    /// The address of the one student whose files have these `paths` in a download.
    fn address(paths: &[&str]) -> Result<Address, Unreachable> {
        let class = tempfile::tempdir().unwrap();
        for path in paths {
            write_file(&class.path().join(path), "").unwrap();
        }
        let students = roster::read(class.path(), &SHIPPED, class.path()).unwrap();
        assert_eq!(students.len(), 1);
        Address::of(&students[0])
    }

    fn text(name: &str) -> Result<Address, Unreachable> {
        Ok(Address::Text(name.to_owned()))
    }

    #[test]
    fn canvas_takes_it_under_the_id_of_an_upload_late_or_anonymous() {
        for (entry, name) in [
            ("alder_501_9001_frog.rs", "alder_501_9001_feedback.txt"),
            ("birch_LATE_502_9_a-1.rs", "birch_502_9_feedback.txt"),
            ("de_la_haya_503_7_2_a.txt", "de_la_haya_503_7_feedback.txt"),
            ("桜_509_9011_Frog.java", "桜_509_9011_feedback.txt"),
            ("anon_a8Kq2_9001_frog.rs", "anon_a8Kq2_9001_feedback.txt"),
            ("LATE_anon_Zx31b_5_frog.rs", "anon_Zx31b_5_feedback.txt"),
        ] {
            assert_eq!(address(&[entry]), text(name));
        }
    }

    #[test]
    fn of_the_uploads_text_comes_first_then_code_and_then_a_zip_file() {
        let uploads = [
            "oak_5_1_Report.PDF",
            "oak_5_2_shot.png",
            "oak_5_3_a.out",
            "oak_5_4_work.zip",
            "oak_5_5_README.md",
            "oak_5_6_Frog.java",
            "oak_5_7_output.txt",
        ];
        assert_eq!(address(&uploads), text("oak_5_7_feedback.txt"));
        assert_eq!(address(&uploads[..6]), text("oak_5_6_feedback.txt"));
        assert_eq!(address(&uploads[..5]), text("oak_5_5_feedback.txt"));
        let zipped = Address::Zip("oak_5_4_feedback.zip".to_owned());
        assert_eq!(address(&uploads[..4]), Ok(zipped));
        assert_eq!(address(&uploads[..3]), Err(Unreachable::NoFittingUpload));
    }

    #[test]
    fn moodle_takes_it_in_a_folder_whose_name_has_no_other_underscore() {
        for entry in [
            "Alder A_71_assignsubmission_file/frog.rs",
            "Alder A_71_assignsubmission_file_/report.pdf",
            "Alder A_71_assignsubmission_file_my_frog.rs",
            "Alder A_71_assignsubmission_onlinetext/onlinetext.html",
            "Alder_A_71_assignsubmission_file/frog.rs",
        ] {
            let expected = text("Alder A_71_assignsubmission_file/feedback.txt");
            assert_eq!(address(&[entry]), expected, "{entry}");
        }
    }

    #[test]
    fn typed_text_in_canvas_and_a_folder_from_no_site_have_no_address() {
        assert_eq!(address(&["oak_5_text.html"]), Err(Unreachable::NoUpload));
        assert_eq!(address(&["oak_5/frog.rs"]), Err(Unreachable::NoSite));
    }
}
