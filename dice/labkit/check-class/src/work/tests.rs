//! What is found among a student's files.

use super::*;
use crate::files::write_file;
use crate::ours::{OurFile, SHIPPED};
use Lab::{Dice, GamblingFrog, HoppingFrog};

const OURS: &str = "// Ours\npub struct Frog;\n";
const THEIRS: &str = "pub struct Dice; pub struct Track; pub struct Frog;";
const UNSOLVED: &str = "pub struct Dice; pub struct Frog; fn hop() { todo!() }";

fn work_of(student: Student, lab: Lab, files: &[(&str, &str)]) -> Work {
    found(student, lab, files).work
}

fn found(student: Student, lab: Lab, files: &[(&str, &str)]) -> Found {
    let folder = tempfile::tempdir().unwrap();
    let mut student = student;
    for (number, (path, text)) in files.iter().enumerate() {
        let location = folder.path().join(number.to_string());
        write_file(&location, text).unwrap();
        student.files.push(File {
            path: path.to_string(),
            location: Some(location),
        });
    }
    let our_frog = OurFile {
        lab: GamblingFrog,
        name: "frog.rs".to_owned(),
        text: OURS.to_owned(),
    };
    let ours = Ours {
        finished: vec![our_frog],
        ..SHIPPED.clone()
    };
    find(&student, lab, &ours, false)
}

fn work(lab: Lab, paths: &[&str]) -> Work {
    let files: Vec<_> = paths.iter().map(|&path| (path, THEIRS)).collect();
    work_of(Student::default(), lab, &files)
}

fn gambling(files: &[(&str, &str)]) -> Work {
    work_of(Student::default(), GamblingFrog, files)
}

fn rust(work: Work) -> Rust {
    match work {
        Work::Rust(rust) => rust,
        other => panic!("{other:?}"),
    }
}

fn cause(work: Work) -> Unclear {
    match work {
        Work::Unclear(cause) => cause,
        other => panic!("{other:?}"),
    }
}

/// The path of the output among files of these `paths`.
fn output(paths: &[&str]) -> Result<String, Unclear> {
    match work(GamblingFrog, paths) {
        Work::Output(output) => Ok(output.file.path),
        other => Err(cause(other)),
    }
}

fn owned(paths: &[&str]) -> Vec<String> {
    paths.iter().map(|&path| path.to_owned()).collect()
}

fn missing(lab: Lab, name: &str, found: &[&str]) -> Unclear {
    let name = name.to_owned();
    let found = owned(found);
    Unclear::Missing { lab, name, found }
}

/// The path of the file that each solution has in this `place`.
fn tried(work: Work, place: &str) -> Vec<String> {
    let solutions = rust(work).solutions;
    let files = solutions.iter().filter_map(|it| it.files.get(place));
    files.map(|file| file.path.clone()).collect()
}

#[test]
fn a_file_is_known_by_a_whole_word_of_its_name() {
    for name in [
        "Frog.rs",
        "FROG.RS",
        "frog-1.rs",
        "frog (1).rs",
        "frog_final.rs",
        "MyFrog2.rs",
    ] {
        assert_eq!(tried(work(GamblingFrog, &[name]), "frog.rs"), [name]);
    }
    let files = ["candice.rs", "main.rs"];
    assert_eq!(cause(work(Dice, &files)), missing(Dice, "dice.rs", &files));
}

#[test]
fn a_file_of_another_name_must_define_the_type() {
    let said = cause(gambling(&[("frog_main.rs", "fn main() {}")]));
    assert_eq!(said, missing(GamblingFrog, "frog.rs", &["frog_main.rs"]));
    assert_eq!(tried(gambling(&[("frog.rs", "")]), "frog.rs"), ["frog.rs"]);
}

#[test]
fn every_file_to_write_must_be_there() {
    let said = cause(work(HoppingFrog, &["frog.rs"]));
    assert_eq!(said, missing(HoppingFrog, "track.rs", &["frog.rs"]));
}

#[test]
fn the_nearest_part_that_names_one_lab_decides() {
    for path in [
        "hopping-frog/gambling/frog.rs",
        "hopping/GamblingFrog.rs",
        "gamblingfrog/hopping and gambling/frog.rs",
        "dice-and-frogs/frog.rs",
        "shopping/frog.rs",
    ] {
        assert_eq!(tried(work(GamblingFrog, &[path]), "frog.rs"), [path]);
    }
    for path in ["gambling/Hopping Frog/src/frog.rs", "hopping.zip/frog.rs"] {
        let said = cause(work(GamblingFrog, &[path]));
        assert!(matches!(said, Unclear::InAnotherLabsFolder { .. }));
    }
    let both = work(GamblingFrog, &["gambling_frog.rs", "hopping_frog.rs"]);
    assert_eq!(tried(both, "frog.rs"), ["gambling_frog.rs"]);
}

#[test]
fn up_to_three_candidates_are_each_tried_and_named() {
    let three = ["a/frog_old.rs", "gambling-old/frog.rs", "src/frog.rs"];
    let solutions = rust(work(GamblingFrog, &three)).solutions;
    let chosen: Vec<String> = solutions.into_iter().flat_map(|it| it.chosen).collect();
    assert_eq!(
        chosen,
        ["gambling-old/frog.rs", "src/frog.rs", "a/frog_old.rs"]
    );

    let four = ["a/frog.rs", "b/frog.rs", "c/frog.rs", "d/frog.rs"];
    let said = cause(work(GamblingFrog, &four));
    assert!(matches!(said, Unclear::TooManyCandidates { found, .. } if found == four));
}

/// Each hopping frog that is put together from these `files`.
fn programs(files: &[&str]) -> Vec<String> {
    let solutions = rust(work(HoppingFrog, files)).solutions;
    solutions.iter().map(|it| it.paths().join(" ")).collect()
}

#[test]
fn no_program_is_built_out_of_two_attempts() {
    let both = ["a/frog.rs", "a/track.rs", "b/frog.rs", "b/track.rs"];
    assert_eq!(
        programs(&both),
        ["a/frog.rs a/track.rs", "b/frog.rs b/track.rs"]
    );

    let with_mains = [
        "a/frog.rs",
        "a/main.rs",
        "a/track.rs",
        "b/frog.rs",
        "b/main.rs",
    ];
    let expected = [
        "a/frog.rs a/main.rs a/track.rs",
        "b/frog.rs b/main.rs a/track.rs",
    ];
    assert_eq!(programs(&with_mains), expected);
}

#[test]
fn a_program_may_be_spread_over_two_folders() {
    for files in [
        ["a/frog.rs", "a/main.rs", "b/track.rs"],
        ["a/frog.rs", "b/main.rs", "b/track.rs"],
    ] {
        assert_eq!(programs(&files), [files.join(" ")]);
    }
}

#[test]
fn an_attempt_is_built_on_its_own_earlier_lab() {
    let files = [
        "a/frog.rs",
        "a/track.rs",
        "b/frog.rs",
        "b/track.rs",
        "c/frog.rs",
    ];
    let rust = rust(work(GamblingFrog, &files));
    let tracks_of = |solution| {
        let foundations = rust.foundations_of(solution).unwrap();
        let folders = foundations.iter().map(|it| it[0].folder.clone());
        folders.collect::<String>()
    };
    let tracks: Vec<String> = rust.solutions.iter().map(tracks_of).collect();
    assert_eq!(tracks, ["a/", "b/", "a/b/"]);
}

#[test]
fn our_file_counts_only_if_it_is_the_only_one() {
    let from_windows = OURS.replace('\n', "\r\n");
    let beside = gambling(&[("frog.rs", UNSOLVED), ("ours/frog.rs", &from_windows)]);
    assert_eq!(tried(beside, "frog.rs"), ["frog.rs"]);
    assert_eq!(
        tried(gambling(&[("frog.rs", OURS)]), "frog.rs"),
        ["frog.rs"]
    );
}

#[test]
fn in_a_whole_workspace_only_the_starter_is_the_students() {
    let workspace = |in_src| {
        let work = gambling(&[
            ("labs/gambling-frog/src/frog.rs", in_src),
            ("labs/gambling-frog/starter/src/frog.rs", UNSOLVED),
            ("labs/hopping-frog/frogkit/src/frog.rs", THEIRS),
            ("labs/hopping-frog/starter/src/frog.rs", THEIRS),
        ]);
        let solutions = rust(work).solutions.into_iter();
        solutions
            .map(|it| it.in_our_place.is_some())
            .collect::<Vec<_>>()
    };
    assert_eq!(workspace(OURS), [false]);
    assert_eq!(workspace(THEIRS), [true, false]);
}

#[test]
fn any_die_where_an_archive_has_ours_may_be_ours() {
    let is_in_our_place = |starter| {
        let solutions = rust(work(Dice, &["a/dice/src/dice.rs", starter])).solutions;
        solutions[0].in_our_place.is_some()
    };
    assert!(is_in_our_place("a/minigolf/starter/src/game.rs"));
    assert!(is_in_our_place("a/counting-die/starter/src/die.rs"));
    assert!(!is_in_our_place("a/hopping-frog/starter/src/frog.rs"));
    assert!(!is_in_our_place("b/minigolf/starter/src/game.rs"));
}

#[test]
fn modules_come_along_under_the_names_that_they_had_at_home() {
    let files = [
        "a/bin/other.rs",
        "a/coin/toss.rs",
        "a/frog-1.rs",
        "a/helper (1).rs",
        "a/lib-1.rs",
        "a/lib-old.rs",
        "a/main-1.rs",
        &format!("a/{}.rs", "x".repeat(300)),
        "b/notes.rs",
    ];
    let solution = &rust(work(GamblingFrog, &files)).solutions[0];
    let places: Vec<&String> = solution.files.keys().collect();
    assert_eq!(
        places,
        ["coin/toss.rs", "frog.rs", "helper.rs", "lib.rs", "main.rs"]
    );
    assert_eq!(solution.files["lib.rs"].path, "a/lib-1.rs");
}

#[test]
fn a_main_program_lies_beside_the_solution_or_uses_the_lab() {
    let uses_the_lab = "use gambling_frog::Frog;";
    let beside = gambling(&[
        ("a/frog.rs", THEIRS),
        ("a/main.rs", ""),
        ("main.rs", uses_the_lab),
    ]);
    assert_eq!(tried(beside, "main.rs"), ["a/main.rs"]);

    let apart = gambling(&[
        ("a/frog.rs", THEIRS),
        ("a/dice_main.rs", ""),
        ("b/main.rs", "use dice::Dice;"),
        ("cli/main.rs", uses_the_lab),
        ("main.rs", uses_the_lab),
    ]);
    assert_eq!(tried(apart, "main.rs"), ["main.rs"]);
}

#[test]
fn an_unsolved_earlier_lab_is_not_built_on() {
    let work = gambling(&[
        ("dice/dice.rs", UNSOLVED),
        ("frog.rs", THEIRS),
        ("lib.rs", ""),
        ("track.rs", THEIRS),
    ]);
    let foundations = rust(work).foundations.unwrap();
    assert_eq!((foundations.len(), foundations[0].len()), (1, 1));
    // The `lib.rs` beside the track is the gambling frog's.
    let places: Vec<&String> = foundations[0][0].files.keys().collect();
    assert_eq!(places, ["track.rs"]);
}

#[test]
fn the_output_is_the_one_file_that_is_no_program() {
    for name in ["lab/walk.txt", "walk.csv", "walk"] {
        let files = ["Frog.class", "Frog.java", "a.out", name];
        assert_eq!(output(&files).unwrap(), name);
    }
    let only_a_program = Unclear::OnlyPrograms(owned(&["dice.py"]));
    assert_eq!(output(&["dice.py"]), Err(only_a_program));
}

#[test]
fn among_several_files_the_output_is_text_and_then_has_that_name() {
    for others in [
        &["Lab Report.pdf", "README.txt", "Screenshot (12).png"][..],
        &["Frog.iml", "pom.xml", "src/Frog.java"],
        &["Read Me.TXT", "source.tar.gz"],
    ] {
        for name in ["output.txt", "walk.LOG", "frog.out"] {
            assert_eq!(output(&[others, &[name]].concat()).unwrap(), name);
        }
    }
    for name in ["output.txt", "FrogOutput-1.txt", "frogoutput.log"] {
        let files = ["notes.txt", "output.png", "output/b.txt", name];
        assert_eq!(output(&files).unwrap(), name);
    }
    for files in [
        ["output.txt", "output2.txt"],
        ["note.txt", "walk.txt"],
        ["README.txt", "report.pdf"],
    ] {
        assert_eq!(output(&files), Err(Unclear::SeveralOutputs(owned(&files))));
    }
}

#[test]
fn a_readme_beside_a_program_is_not_its_output() {
    let said = output(&["Frog.java", "README.md"]);
    assert!(matches!(said, Err(Unclear::OnlyPrograms(_))));
    assert_eq!(output(&["README.txt"]).unwrap(), "README.txt");
}

#[test]
fn an_archive_is_noted_beside_the_work_or_in_its_place() {
    for name in ["frog.rs", "output.txt"] {
        let files = [("final.tar.gz", ""), (name, THEIRS)];
        let found = found(Student::default(), GamblingFrog, &files);
        assert_eq!(found.archive.unwrap(), "final.tar.gz");
    }
    for files in [&["Lab.RAR"][..], &["Frog.java", "Lab.RAR"]] {
        assert_eq!(output(files), Err(Unclear::Archive("Lab.RAR".to_owned())));
    }
}

#[test]
fn a_folder_that_holds_a_download_is_not_one_student() {
    for files in [
        ["alder_1_2_frog.rs", "birch_3_4_walk.txt"],
        ["alder_1_2_output.txt", "birch_3_4_walk.txt"],
        ["alder_1_2_walk.txt", "birch_3_4_walk.txt"],
        [
            "A_1_assignsubmission_file/frog.rs",
            "B_2_assignsubmission_file/frog.rs",
        ],
    ] {
        assert_eq!(cause(work(GamblingFrog, &files)), Unclear::SeveralStudents);
    }
}

#[test]
fn a_students_own_numbered_files_are_no_download() {
    for others in [
        ["screenshot_2026_10_01.png", "notes_2026_10_02.txt"],
        ["lab_3_1_notes.txt", "lab_4_1_notes.txt"],
    ] {
        let files = [others[0], others[1], "frog.rs"];
        assert_eq!(tried(work(GamblingFrog, &files), "frog.rs"), ["frog.rs"]);
    }
    let dated = ["output_10_01_2026.txt", "shot_2026_10_02.png"];
    assert_eq!(output(&dated).unwrap(), dated[0]);
}

#[test]
fn only_a_student_who_handed_in_nothing_is_empty() {
    assert!(matches!(work(Dice, &[]), Work::Empty));
    let typed = Student {
        has_typed_text: true,
        ..Student::default()
    };
    assert_eq!(cause(work_of(typed, Dice, &[])), Unclear::OnlyTypedText);
    let built = Student {
        skipped: Some("target".to_owned()),
        ..Student::default()
    };
    let said = cause(work_of(built, Dice, &[]));
    assert_eq!(said, Unclear::OnlySkipped("target".to_owned()));
}

/// Whether the one row of a download with these files may be several students.
fn may_be_several(lab: Lab, names: &[&str]) -> bool {
    let class = tempfile::tempdir().unwrap();
    for name in names {
        write_file(&class.path().join(name), THEIRS).unwrap();
    }
    let students = crate::roster::read(class.path(), &SHIPPED, class.path()).unwrap();
    let work = find(&students[0], lab, &SHIPPED, false).work;
    matches!(work, Work::Unclear(Unclear::SeveralUploads))
}

#[test]
fn names_that_people_may_have_chosen_are_one_student_only_as_parts_of_one_work() {
    for names in [
        &["lab_1_1_ann.txt", "lab_1_2_bob_output.txt"][..],
        &["lab_1_1_ann_frog.rs", "lab_1_2_bob_frog.rs"],
        &["lab_1_1_ann_frog.rs", "lab_1_2_bob.txt"],
        &["lab_1_20261001_ann.txt", "lab_1_20261002_bob.java"],
        &[
            "a_1_20261001_frog.rs",
            "a_1_20261002_frog-1.rs",
            "b_2_3_a.rs",
        ],
    ] {
        assert!(may_be_several(GamblingFrog, names), "{names:?}");
    }
    for names in [
        &["alder_1_1_frog.rs", "alder_1_2_main.rs"][..],
        &["alder_1_20261001_frog.rs", "alder_1_20261002_main.rs"],
        &["alder_1_1_Frog.java", "alder_1_2_output.txt"],
        &["alder_1_1_frog.rs", "alder_1_2_frog-1.rs", "birch_2_3_a.rs"],
    ] {
        assert!(!may_be_several(GamblingFrog, names), "{names:?}");
    }
}
