//! Nothing of the instructor's settings changes what is packed, and no file of theirs is lost.

use std::fs::{self, File};

use zip::ZipArchive;

use crate::instructor::{Checkout, Said};
use crate::sources::{git, workspace, write};

#[test]
#[ignore = "rehearses every lab"]
fn only_what_a_course_has_committed_for_export_is_packed() {
    let checkout = Checkout::without_git();
    let course = checkout.0.path();
    git(course, "init");
    write(&course.join(".gitattributes"), "answers.md export-ignore");
    git(course, "add .gitattributes");
    checkout.write("minigolf/starter/answers.md", "Secret");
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
    Said::by(&mut as_a_hook("try-steps.sh minigolf"), 1)
        .has("extra.rs")
        .lacks("answers.md");
    Said::by(&mut as_a_hook("handouts.sh"), 0).has("warning: minigolf/starter/src/extra.rs");
    assert_eq!(git(course, "status --porcelain"), status);

    let packed = fs::read(checkout.at("minigolf.zip")).unwrap();
    let zip = ZipArchive::new(File::open(checkout.at("minigolf.zip")).unwrap()).unwrap();
    let has = |end| zip.file_names().any(|it| it.unwrap().ends_with(end));
    assert!(has("starter/src/game.rs") && !has("answers.md") && !has("extra.rs"));

    Said::by(&mut checkout.command("handouts.sh"), 0);
    assert_eq!(fs::read(checkout.at("minigolf.zip")).unwrap(), packed);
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
