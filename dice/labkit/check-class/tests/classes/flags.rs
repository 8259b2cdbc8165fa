//! What is refused before any student is judged.

use std::fs;

use crate::class::Class;

fn assert_refused(class: &Class, arguments: &str) {
    let ended = class.command(arguments).output().unwrap();
    let notes = String::from_utf8(ended.stderr).unwrap();
    assert_eq!(ended.status.code(), Some(2), "{arguments}");
    assert_eq!(notes.matches("error: ").count(), 1, "{notes}");
    assert!(ended.stdout.is_empty(), "{arguments}");
}

#[test]
fn a_wrong_lab_folder_or_flag_is_one_error_and_destroys_nothing() {
    let class = Class::new();
    class.put("last/alder/walk.txt", "");
    class.pack("class/last", "last.zip");
    let download = fs::read(class.at("last.zip")).unwrap();
    fs::write(class.at("marks.xlsx"), "marks").unwrap();
    fs::create_dir(class.at("class/alder")).unwrap();

    for arguments in [
        "frog class",
        "dice none",
        "dice class --seed 1",
        "dice class --run-main --skip-main",
        "dice class --feedback class/feedback",
        "dice class --feedback-zip class/feedback.zip",
        "dice class --feedback-zip none/feedback.zip",
        "dice class --feedback-zip marks.xlsx",
        "dice class --feedback-zip last.zip",
        "dice last.zip --feedback-zip last.zip",
        "dice class --feedback both --feedback-zip ./both",
    ] {
        assert_refused(&class, arguments);
    }
    assert_eq!(fs::read(class.at("marks.xlsx")).unwrap(), b"marks");
    assert_eq!(fs::read(class.at("last.zip")).unwrap(), download);
    assert!(!class.at("both").exists());
}

#[test]
#[ignore = "builds a lab's program"]
fn a_flag_that_the_lab_refuses_is_one_error() {
    let class = Class::new();
    class.put("alder.txt", "Roll 1: 4");
    assert_refused(&class, "dice class --sides 0");
    assert_refused(&class, "dice class --steps 9");
}
