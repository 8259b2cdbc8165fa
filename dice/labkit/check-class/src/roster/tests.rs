//! Downloads as Canvas, Moodle and people make them. Each is tried as a folder and as a zip file.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::files::write_file;
use crate::ours::SHIPPED;

type Files<'a> = [(&'a str, &'a [u8])];

fn zip(files: &Files) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        writer
            .start_file(*path, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Overwrites some bytes in the first entry of a zip file's directory.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..bytes.len()].copy_from_slice(bytes);
    zip
}

const FLAGS: usize = 8;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

/// A line for each student, such as `birch_502 (late): frog.rs, main.rs`.
fn described(class: &Path) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    let describe = |student: &Student| {
        let late = if student.is_late { " (late)" } else { "" };
        let typed = if student.has_typed_text {
            " (typed)"
        } else {
            ""
        };
        let paths: Vec<&str> = student.files.iter().map(|it| it.path.as_str()).collect();
        let files = match &student.trouble {
            Some(Trouble::Zip { path, flaw }) => {
                format!("{} {flaw:?}", path.as_deref().unwrap_or("the download"))
            }
            _ => paths.join(", "),
        };
        format!("{}{late}{typed}: {files}", student.name)
    };
    read(class, &SHIPPED, scratch.path())
        .unwrap()
        .iter()
        .map(describe)
        .collect()
}

fn from_a_zip(name: &str, bytes: &[u8]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    described(&folder.path().join(name))
}

fn roster(files: &Files) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, contents) in files {
        write_file(&folder.path().join(path), contents).unwrap();
    }
    let from_the_folder = described(folder.path());
    assert_eq!(from_a_zip("submissions.zip", &zip(files)), from_the_folder);
    from_the_folder
}

fn roster_of(paths: &[&str]) -> Vec<String> {
    let files: Vec<(&str, &[u8])> = paths.iter().map(|&path| (path, &b""[..])).collect();
    roster(&files)
}

/// What is said of a student who hands in this zip file. Their neighbour must not suffer.
fn of_a_students_zip(bytes: &[u8]) -> String {
    let students = roster(&[("alder_1_2_work.zip", bytes), ("birch/frog.rs", b"")]);
    assert_eq!(students[1..], ["birch: frog.rs"]);
    students[0].strip_prefix("alder_1: ").unwrap().to_owned()
}

#[test]
fn canvas_files_are_gathered_by_their_student() {
    let students = roster_of(&[
        "alder_501_9001_frog.rs",
        "alder_501_9002_main.rs",
        "alder_601_9010_2_my_frog.rs",
        "birch_LATE_502_9003_frog-1.rs",
        "de_la_haya_503_9004_frog.rs",
        "gorse_507_text.html",
        "holly_LATE_508_link.html",
        "桜_509_9011_frog.rs",
    ]);
    let expected = [
        "alder_501: frog.rs, main.rs",
        "alder_601: 2_my_frog.rs",
        "birch_502 (late): frog-1.rs",
        "de_la_haya_503: frog.rs",
        "gorse_507 (typed): ",
        "holly_508 (late) (typed): ",
        "桜_509: frog.rs",
    ];
    assert_eq!(students, expected);
}

#[test]
fn anonymous_students_are_told_apart_by_their_ids() {
    let students = roster_of(&[
        "anon_a8Kq2_9001_frog.rs",
        "anon_a8Kq2_text.html",
        "LATE_anon_Zx31b_9002_frog.rs",
    ]);
    assert_eq!(
        students,
        ["anon_Zx31b (late): frog.rs", "anon_a8Kq2 (typed): frog.rs"]
    );
}

#[test]
fn moodle_gives_one_student_with_or_without_folders() {
    let students = roster_of(&[
        "Alder A_71_assignsubmission_file/frog.rs",
        "Alder A_71_assignsubmission_onlinetext/onlinetext.html",
        "Alder A_72_assignsubmission_file_/src/frog.rs",
        "Alder A_72_assignsubmission_onlinetext_/onlinetext.html",
        "Birch B_73_assignsubmission_file_my_frog.rs",
        "Birch B_73_assignsubmission_file_main.rs",
        "Birch B_73_assignsubmission_onlinetext_onlinetext.html",
    ]);
    let expected = [
        "Alder A_71 (typed): frog.rs",
        "Alder A_72 (typed): src/frog.rs",
        "Birch B_73 (typed): main.rs, my_frog.rs",
    ];
    assert_eq!(students, expected);
}

#[test]
fn moodles_default_group_has_no_number() {
    let students = roster_of(&[
        "Default group_assignsubmission_file/frog.rs",
        "Default group_assignsubmission_onlinetext/onlinetext.html",
    ]);
    assert_eq!(students, ["Default group (typed): frog.rs"]);
}

#[test]
fn names_that_canvas_cannot_have_given_are_a_student_each() {
    for names in [
        ["lab_1_2026_ann.txt", "lab_1_2026_bob_output.txt"],
        ["lab_1_2026_ann.txt", "lab_2_2026_bob.txt"],
        ["ann_1_5_walk.txt", "bob_1_6_walk.txt"],
    ] {
        let mut expected = names.map(|name| format!("{name}: {name}")).to_vec();
        expected.push("oak_501: frog.rs".to_owned());
        assert_eq!(
            roster_of(&[names[0], names[1], "oak_501_9_frog.rs"]),
            expected
        );
    }
}

#[test]
fn any_other_folder_or_file_keeps_its_name() {
    let students = roster_of(&[
        "Oak_1_2_walk.txt",
        "group_1_2_lab/frog.rs",
        "group_1_3_lab/frog.rs",
        "pine_7_walk.txt",
    ]);
    let expected = [
        "Oak_1_2_walk.txt: Oak_1_2_walk.txt",
        "group_1_2_lab: frog.rs",
        "group_1_3_lab: frog.rs",
        "pine_7_walk.txt: pine_7_walk.txt",
    ];
    assert_eq!(students, expected);
}

#[test]
fn what_cargo_or_a_system_has_added_is_left_out() {
    let students = roster_of(&[
        ".DS_Store",
        "__MACOSX/alder/._frog.rs",
        "alder/.git/frog.rs",
        "alder/Thumbs.db",
        "alder/__MACOSX/frog.rs",
        "alder/frog.rs",
        "alder/frog.rs.Zone.Identifier",
        "alder/lab/target/debug/frog.rs",
        "birch/frog.rs",
    ]);
    assert_eq!(students, ["alder: frog.rs", "birch: frog.rs"]);
}

#[test]
fn what_is_left_out_is_noted_unless_it_is_litter() {
    let skipped = |path: &str| {
        let folder = tempfile::tempdir().unwrap();
        let class = folder.path().join("class");
        write_file(&class.join("alder").join(path), "").unwrap();
        write_file(&class.join("birch.zip"), zip(&[(path, b"")])).unwrap();
        let students = read(&class, &SHIPPED, folder.path()).unwrap();
        assert_eq!(students[0].skipped, students[1].skipped);
        students[0].skipped.clone()
    };
    assert_eq!(skipped("lab/target/output.txt").unwrap(), "target");
    assert_eq!(skipped(".output.txt").unwrap(), ".output.txt");
    assert_eq!(skipped(".DS_Store"), None);
    assert_eq!(skipped("__MACOSX/target/._output.txt"), None);
}

#[test]
fn a_name_that_starts_with_a_dot_may_be_a_students() {
    let students = roster_of(&[
        ". Oak/frog.rs",
        ". Singh_76_assignsubmission_file/frog.rs",
        ".Yew_77_assignsubmission_file_frog.rs",
        "._.Yew_77_assignsubmission_file_frog.rs",
        ".git/config",
    ]);
    let expected = [". Oak: frog.rs", ". Singh_76: frog.rs", ".Yew_77: frog.rs"];
    assert_eq!(students, expected);
}

#[test]
fn a_zipped_folder_of_students_is_that_folder() {
    let class = zip(&[
        ("class/ann/frog.rs", b""),
        ("class/bob/frog.rs", b""),
        ("class/class/frog.rs", b""),
        ("__MACOSX/class/._ann", b""),
    ]);
    let expected = ["ann: frog.rs", "bob: frog.rs", "class: frog.rs"];
    assert_eq!(from_a_zip("section2.zip", &class), expected);
}

#[test]
fn a_download_of_one_student_is_no_zipped_folder() {
    let from_moodle = roster_of(&["Alder A_71_assignsubmission_file/frog.rs"]);
    assert_eq!(from_moodle, ["Alder A_71: frog.rs"]);
    assert_eq!(roster_of(&["alder.txt"]), ["alder.txt: alder.txt"]);
}

#[test]
fn a_class_with_a_manifest_at_its_top_is_one_student() {
    let starter = zip(&[("Cargo.toml", b""), ("src/frog.rs", b"")]);
    let expected = ["starter.zip: Cargo.toml, src/frog.rs"];
    assert_eq!(from_a_zip("starter.zip", &starter), expected);
    let expected = ["alder_501: a.zip/Cargo.toml, a.zip/src/frog.rs"];
    assert_eq!(from_a_zip("alder_501_9001_a.zip", &starter), expected);

    for path in ["starter/Cargo.toml", "labs/dice/starter/Cargo.toml"] {
        let zipped = from_a_zip("mine.zip", &zip(&[(path, b"")]));
        assert_eq!(zipped, [format!("mine.zip: {path}")]);
    }

    let folder = tempfile::tempdir().unwrap();
    let starter = folder.path().join("starter");
    write_file(&starter.join("Cargo.toml"), "").unwrap();
    write_file(&starter.join("src/frog.rs"), "").unwrap();
    let expected = ["starter: Cargo.toml, src/frog.rs"];
    assert_eq!(described(&starter.join("src/..")), expected);
}

/// How many rows some loose files get. It is the same in a folder, a zip file and a zipped folder.
fn rows_for(names: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<String> = names.split(", ").map(|it| format!("work/{it}")).collect();
    for path in &paths {
        write_file(&folder.path().join(path), "").unwrap();
    }
    let rows = described(&folder.path().join("work")).len();
    for start in [0, "work/".len()] {
        let files: Vec<_> = paths.iter().map(|it| (&it[start..], &b""[..])).collect();
        assert_eq!(from_a_zip("work.zip", &zip(&files)).len(), rows, "{names}");
    }
    rows
}

#[test]
fn loose_files_under_the_names_that_we_ask_for_are_one_student() {
    for names in [
        "frog.rs, main.rs",
        "Frog.rs, main (1).rs, track.rs, dice.rs, .DS_Store",
        "player.rs, game.rs",
        "frog.rs, lib.rs, main.rs, report.pdf",
        "chance.rs, course.rs, game.rs, group.rs, lib.rs, main.rs, player.rs",
        "SixSidedDieWithCounts.rs, main.rs, output.txt",
        "frog.py, output.txt",
        "dice.py, frog.py, output.txt, __pycache__/dice.pyc",
        "Frog.java, Frog.class, Output.txt",
        "README.txt, output.txt",
    ] {
        assert_eq!(rows_for(names), 1, "{names}");
    }
    let mine = zip(&[("frog.rs", b""), ("main.rs", b"")]);
    assert_eq!(from_a_zip("oak.zip", &mine), ["oak.zip: frog.rs, main.rs"]);
}

#[test]
fn loose_files_that_could_be_several_students_work_are_a_class() {
    for names in [
        "alder.txt, birch.txt",
        "alder.py, birch.py",
        "alder.txt, frog.py, output.txt",
        "alder.pdf, output.txt",
        "alder.rs, birch.rs, frog.rs",
        "README.md, alder.rs, birch.rs, frog.rs",
        "alder.rs, birch.rs, frog.rs, rename.py",
        "alder.rs, frog.rs, main.rs",
        "alder.rs, frog.py, output.txt",
        "README.md, alder, birch, output.txt",
        "alder_frog.rs, frog.rs, main.rs",
        "alder.zip, frog.rs, main.rs",
        "alder/frog.rs, frog.rs, main.rs",
        "frog (1).rs, frog.rs, main.rs",
        "output1.txt, output2.txt",
        "alder_1_2_frog.rs, birch_3_4_main.rs",
    ] {
        assert_eq!(rows_for(names), names.split(", ").count(), "{names}");
    }
}

#[test]
fn students_who_each_have_a_manifest_are_a_class() {
    let students = roster_of(&["alder/Cargo.toml", "birch/starter/Cargo.toml"]);
    assert_eq!(students, ["alder: Cargo.toml", "birch: starter/Cargo.toml"]);
}

#[test]
fn a_students_zip_is_a_folder() {
    let inner = zip(&[("src\\frog.rs", b""), ("__MACOSX/src/._frog.rs", b"")]);
    assert_eq!(of_a_students_zip(&inner), "work.zip/src/frog.rs");
    let outer = zip(&[("Lab.ZIP", &inner)]);
    assert_eq!(of_a_students_zip(&outer), "work.zip/Lab.ZIP/src/frog.rs");
    // This name is the student's own, and must not be taken for a lab's.
    assert_eq!(
        roster(&[("hopping.zip", &inner)]),
        ["hopping.zip: src/frog.rs"]
    );
}

#[test]
fn a_zipped_file_keeps_its_contents() {
    let scratch = tempfile::tempdir().unwrap();
    let class = scratch.path().join("submissions.zip");
    fs::write(
        &class,
        zip(&[("alder.zip", &zip(&[("frog.rs", b"// A frog")]))]),
    )
    .unwrap();
    let students = read(&class, &SHIPPED, scratch.path()).unwrap();
    assert_eq!(students[0].files[0].code().unwrap(), "// A frog");
}

#[test]
fn a_damaged_zip_costs_only_its_own_row() {
    let good = zip(&[("frog.rs", b"// A frog")]);
    let damaged = [
        b"PK\0".to_vec(),
        good[..good.len() / 2].to_vec(),
        patched(good.clone(), CHECKSUM, &[0; 4]),
        patched(good.clone(), SIZE, &1_u32.to_le_bytes()),
    ];
    for bytes in damaged {
        assert!(of_a_students_zip(&bytes).starts_with("work.zip Damaged"));
    }
    assert!(of_a_students_zip(&patched(good, FLAGS, &[1])).starts_with("work.zip Locked"));
}

#[test]
fn a_damaged_entry_of_the_download_costs_only_its_own_row() {
    let class = zip(&[("alder/frog.rs", b"// A frog"), ("birch/frog.rs", b"")]);
    let students = from_a_zip("submissions.zip", &patched(class, CHECKSUM, &[0; 4]));
    assert!(students[0].starts_with("alder: the download Damaged"));
    assert_eq!(students[1], "birch: frog.rs");
}

#[test]
fn a_path_that_leads_outside_is_refused() {
    for path in [
        "../frog.rs",
        "a/../../frog.rs",
        "..\\frog.rs",
        "/frog.rs",
        "C:\\frog.rs",
    ] {
        let said = of_a_students_zip(&zip(&[(path, b"")]));
        assert!(said.starts_with("work.zip LeadsOutside"), "{path}");
    }
}

#[test]
fn a_link_in_a_zip_is_not_followed() {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    writer
        .add_symlink("alder_1_2_frog.rs", "birch_3_4_frog.rs", options)
        .unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let class = scratch.path().join("submissions.zip");
    fs::write(&class, writer.finish().unwrap().into_inner()).unwrap();
    let students = read(&class, &SHIPPED, scratch.path()).unwrap();
    let path = "frog.rs".to_owned();
    let flaw = FileFlaw::OnlyALink;
    assert_eq!(
        students[0].files[0].code(),
        Err(Trouble::File { path, flaw })
    );
}

#[test]
fn a_file_past_the_size_limit_is_refused_unless_it_is_in_target() {
    let claiming = |path, mib: u32| {
        let files = zip(&[(path, b""), ("frog.rs", b"")]);
        of_a_students_zip(&patched(files, SIZE, &(mib << 20).to_le_bytes()))
    };
    assert!(claiming("film.mov", 501).contains("TooLarge { most_mib: 500 }"));
    assert!(claiming("more.zip", 2001).contains("TooLarge { most_mib: 2000 }"));
    assert_eq!(claiming("target/debug/frog", 4000), "work.zip/frog.rs");
}

#[test]
fn zips_may_be_nested_three_deep() {
    let mut bytes = zip(&[("frog.rs", b"")]);
    bytes = zip(&[("3.zip", &bytes)]);
    bytes = zip(&[("2.zip", &bytes)]);
    assert_eq!(of_a_students_zip(&bytes), "work.zip/2.zip/3.zip/frog.rs");
    bytes = zip(&[("more.zip", &bytes)]);
    assert!(of_a_students_zip(&bytes).contains("TooDeep { most_zips: 3 }"));
}

#[test]
fn a_zip_of_too_many_entries_is_refused() {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..200_001 {
        writer
            .add_directory(number.to_string(), SimpleFileOptions::DEFAULT)
            .unwrap();
    }
    let said = of_a_students_zip(&writer.finish().unwrap().into_inner());
    assert!(said.contains("TooManyEntries { most_entries: 200000 }"));
}

#[test]
fn a_class_that_cannot_be_read_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let error = |class: &Path| read(class, &SHIPPED, folder).unwrap_err().to_string();
    assert!(error(folder).contains("is empty"));
    assert!(error(&folder.join("none")).starts_with("there is no folder or zip file"));
    fs::write(folder.join("class.zip"), "<html>Please log in</html>").unwrap();
    assert!(error(&folder.join("class.zip")).contains("Download it again"));
}
