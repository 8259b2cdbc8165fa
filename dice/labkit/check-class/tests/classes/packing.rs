//! Nothing of the instructor's settings changes what is packed, and no file of theirs is lost.

use std::fs::{self, File};
use std::path::PathBuf;

use zip::ZipArchive;

use crate::class::Class;
use crate::instructor::{Checkout, Said};
use crate::sources::{git, own, workspace, write};

/// `git archive` would put a commit's name in place of this.
const RUBRIC: &str = "$Format:%H$";

/// Gives the starter's folder.
fn unpack_golf(checkout: &Checkout) -> PathBuf {
    let zip = File::open(checkout.at("minigolf.zip")).unwrap();
    ZipArchive::new(zip)
        .unwrap()
        .extract(checkout.at("home"))
        .unwrap();
    checkout.at("home/minigolf/minigolf/starter")
}

#[test]
#[ignore = "rehearses every lab"]
fn what_a_course_has_committed_is_packed_whatever_its_attributes() {
    let checkout = Checkout::without_git();
    let course = checkout.0.path();
    git(course, "init");
    let attributes = ".* export-ignore\n/labs export-ignore\n*.md export-subst\n";
    write(&course.join(".gitattributes"), attributes);
    git(course, "add .gitattributes");
    checkout.write("minigolf/starter/rubric.md", RUBRIC);
    checkout.also_pack("minigolf", "'rubric.md'");
    checkout.write("dice/examples/demonstration.rs", "fn main() {}");
    checkout.commit();
    checkout.write("minigolf/starter/src/extra.rs", "// Soon");
    checkout.write("counting-die/starter/src/extra.rs", "// Soon");

    let settings = course.join("settings");
    write(&settings, "[core]\nautocrlf = true\nsafecrlf = true\n");
    let as_a_hook = |arguments| {
        let mut command = checkout.command(arguments);
        command.env("GIT_DIR", ".git").env("GIT_INDEX_FILE", "none");
        command.env("GIT_CONFIG_GLOBAL", &settings);
        command.env("RUST_TEST_NOCAPTURE", "1");
        command
    };
    let status = git(course, "status --porcelain");
    Said::by(&mut as_a_hook("try-steps.sh ./dice/"), 0).has("step_main_3");
    Said::by(&mut as_a_hook("try-steps.sh minigolf"), 1).has("extra.rs");
    Said::by(&mut as_a_hook("handouts.sh"), 0).has("warning: minigolf/starter/src/extra.rs");
    assert_eq!(git(course, "status --porcelain"), status);

    let packed = fs::read(checkout.at("minigolf.zip")).unwrap();
    let starter = unpack_golf(&checkout);
    assert!(starter.join(".cargo/config.toml").exists());
    assert!(!starter.join("src/extra.rs").exists());
    assert_eq!(
        fs::read_to_string(starter.join("rubric.md")).unwrap(),
        RUBRIC
    );

    Said::by(&mut checkout.command("handouts.sh"), 0);
    assert_eq!(fs::read(checkout.at("minigolf.zip")).unwrap(), packed);
}

#[test]
#[cfg(unix)]
#[ignore = "rehearses every lab"]
fn a_script_stays_executable_and_only_a_link_that_is_needed_stops_anything() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let checkout = Checkout::without_git();
    git(checkout.0.path(), "init");
    write(&checkout.at("../syllabus.md"), "Week 1");
    git(checkout.0.path(), "add syllabus.md");
    symlink("../../syllabus.md", checkout.at("dice/syllabus.md")).unwrap();
    symlink("nowhere", checkout.at("minigolf/old notes")).unwrap();
    symlink("../dice", checkout.at("minigolf/die")).unwrap();
    let script = checkout.at("minigolf/starter/run.sh");
    write(&script, "#!/bin/sh\necho Fore\n");
    fs::set_permissions(script, fs::Permissions::from_mode(0o755)).unwrap();
    symlink("run.sh", checkout.at("minigolf/starter/play.sh")).unwrap();
    checkout.also_pack("minigolf", "'run.sh', 'play.sh'");
    let step =
        r#"#[test] fn step_9b() { std::process::Command::new("./run.sh").output().unwrap(); }"#;
    checkout.append("minigolf/starter/steps.rs", step);

    let needed = checkout.at("minigolf/starter/.cargo/config.toml");
    fs::remove_file(&needed).unwrap();
    symlink("../../../../syllabus.md", &needed).unwrap();
    let refusal = "would hold minigolf/starter/.cargo/config.toml, which is only a link";
    checkout.rehearse("minigolf", 1).has(refusal);
    checkout.fail_to_pack(1).has(refusal);

    let class = Class::new();
    class.put_frog("right", &own("hopping-frog/src/frog.rs"));
    let run = class.check_in(&checkout, "hopping-frog class --skip-main", &[]);
    run.assert_row("right", "passed", "");

    fs::remove_file(&needed).unwrap();
    checkout.commit();
    Said::by(&mut checkout.command("handouts.sh"), 0).has("dice/syllabus.md is a link");
    let starter = unpack_golf(&checkout);
    for name in ["run.sh", "play.sh"] {
        let script = fs::symlink_metadata(starter.join(name)).unwrap();
        assert_eq!(script.permissions().mode(), 0o100_755);
    }
}

#[test]
#[ignore = "needs git"]
fn a_download_with_an_archives_name_stops_it_before_the_rehearsal() {
    let checkout = Checkout::without_git();
    checkout.write("minigolf.zip", "The class's work");
    Said::by(&mut checkout.command("handouts.sh"), 2)
        .has("'minigolf.zip' exists")
        .lacks("Trying");
    assert_eq!(checkout.read("minigolf.zip"), "The class's work");
}

#[test]
#[ignore = "starts the compiler"]
fn a_missing_linker_is_not_blamed_on_the_starter() {
    let checkout = Checkout::committed();
    let settings = "[target.'cfg(all())']\nlinker = \"no-such-linker\"\n";
    checkout.write("temporary/.cargo/config.toml", settings);
    let mut pack = checkout.command("handouts.sh");
    Said::by(pack.env("TMPDIR", checkout.at("temporary")), 2)
        .has("`no-such-linker`")
        .lacks("refused");
}

#[test]
#[ignore = "needs git"]
fn git_ignores_what_an_instructor_saves_in_the_top_folder_and_nothing_of_ours() {
    let saved = "grades.csv .grades.csv.swp .DS_Store feedback.zip feedback/alder.txt \
                 submissions.zip class/alder/frog.rs minigolf.zip by_n.csv";
    let question = format!("check-ignore {saved} minigolf/tests/new.rs");
    assert!(git(&workspace(), &question).lines().eq(saved.split(' ')));
    let ours = "ls-files --cached --ignored --exclude-per-directory=.gitignore";
    assert_eq!(git(&workspace(), ours), "");
}
