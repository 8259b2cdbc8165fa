//! Looks for an answer in a starter, without building it.

use anyhow::Result;

use super::handout::Handout;
use super::refusal::Refusal;
use crate::checkout::Labs;
use crate::files;
use crate::git::Tree;
use crate::lab::Lab;
use crate::source::count_todos;

/// What any starter holds, beside the namesakes of our solution.
const IN_EVERY_STARTER: [&str; 6] = [
    "README.md",
    "Cargo.toml",
    "steps.rs",
    ".cargo/config.toml",
    ".cargo/lab/Cargo.toml",
    "src/main.rs",
];

/// Gives the workspace in this `tree`, unless one of the `chosen` labs gets a [`Refusal`].
pub fn inspect(tree: Tree, chosen: &[Lab]) -> Result<Labs> {
    for &lab in chosen {
        needs_no_link(lab, &tree)?;
    }
    let labs = Labs::of(tree.files)?;
    for &lab in chosen {
        has_no_stray_file(lab, &labs)?;
        has_its_todos(lab, &labs)?;
    }
    Ok(labs)
}

fn needs_no_link(lab: Lab, tree: &Tree) -> Result<(), Refusal> {
    let handout = Handout::of(lab);
    let Some(link) = tree.links_left_out.iter().find(|it| handout.holds(it)) else {
        return Ok(());
    };
    Err(Refusal::of(lab).say(&format!(
        "Its archive would hold {link}, which is only a link. Put the file itself in its place, \
         or move the link away."
    )))
}

fn has_no_stray_file(lab: Lab, labs: &Labs) -> Result<(), Refusal> {
    let also_pack = &labs.ours.tasks[&lab].also_pack;
    let starter = files::within(&labs.files, &format!("{lab}/starter"));
    let mut strays: Vec<String> = starter.into_keys().collect();
    strays.retain(|path| {
        let is_a_namesake =
            path.starts_with("src/") && labs.files.contains_key(&format!("{lab}/{path}"));
        !is_a_namesake
            && !IN_EVERY_STARTER.contains(&path.as_str())
            && !also_pack.contains_key(path)
    });
    if strays.is_empty() {
        return Ok(());
    }
    let paths = strays.iter().map(|path| format!("{lab}/starter/{path}\n"));
    let all_to_pack: Vec<String> = also_pack.keys().chain(&strays).cloned().collect();
    let all_to_pack = toml::Value::from(all_to_pack);
    Err(Refusal::of(lab)
        .say("Its task does not name these files, so they may hold an answer:")
        .show(&paths.collect::<String>())
        .say(&format!(
            "Move them out of the starter. For a file that students must write, put our version \
             in {lab}/src. If the class is to get them as they are, write this in \
             {lab}/starter/Cargo.toml, above the table of files to hand in:"
        ))
        .show(&format!(
            "[package.metadata.task]\nalso-pack = {all_to_pack}"
        )))
}

fn has_its_todos(lab: Lab, labs: &Labs) -> Result<(), Refusal> {
    let task = &labs.ours.tasks[&lab];
    for file in labs.ours.starters.iter().filter(|file| file.lab == lab) {
        let Some(&stated) = task.hand_in.get(&file.name) else {
            continue;
        };
        let path = format!("{lab}/starter/src/{}", file.name);
        let Some(todos) = count_todos(&file.text) else {
            let fault = format!("{path} has a bracket or a quotation that is not closed.");
            return Err(Refusal::of(lab).say(&fault).or_restore(&file.name));
        };
        if todos == stated {
            continue;
        }
        let mut refusal = Refusal::of(lab)
            .say(&format!(
                "{path} has {todos} todo!(), but its task says {stated}."
            ))
            .or_restore(&file.name)
            .or_ask_for(&file.name, todos);
        if todos == 0 {
            refusal =
                refusal.say("That sets a bug to fix. To give the file finished, delete its line.");
        }
        return Err(refusal);
    }
    Ok(())
}
