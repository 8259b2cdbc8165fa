//! Puts a student's Rust together, in each way that could be their solution.

use super::attempts::{Place, attempts, distinct};
use super::candidates::{Search, is_unfinished};
use super::{Solution, Unclear, earlier};
use crate::lab::Lab;
use crate::ours::Ours;
use crate::roster::File;

/// What a student wrote in Rust.
#[derive(Debug)]
pub struct Rust {
    /// What could be their solution, with the likeliest first. There is at least one.
    pub solutions: Vec<Solution>,
    /// The paths of any copies of our finished files that were left out.
    pub copies_of_ours: Vec<String>,
    /// Why some main programs were not tried, so that nothing but a pass is certain.
    pub untried_mains: Option<Unclear>,
    /// Each choice of their own earlier labs to try, if ours will not do. The error says why
    /// there is no telling.
    pub foundations: Result<Vec<Vec<Solution>>, Unclear>,
    /// The earlier labs' files that they handed in, whether or not those are their own.
    pub earlier_files_seen: Vec<String>,
}

impl Rust {
    pub fn find(files: &[&File], lab: Lab, ours: &Ours) -> Result<Self, Unclear> {
        let search = Search { files, ours };
        let task = &ours.tasks[&lab];
        let mut places = Vec::new();
        let mut copies_of_ours = Vec::new();
        for name in task.chief_places() {
            let found = search.required(lab, name)?;
            // A file whose bug has been mended is ours again.
            let may_be_mended = task.bugs().any(|place| place == name);
            let (copies, own): (Vec<&File>, Vec<&File>) = found.iter().partition(|file| {
                search.is_ours(file, name) && (!may_be_mended || search.is_in_our_place(file))
            });
            // Two of the archives have our die.
            if own.is_empty() && lab == Lab::Dice {
                return Err(Unclear::HandedOut(copies[0].path.clone()));
            }
            // The whole workspace holds our file beside theirs. It counts only if it is alone.
            let counted = if own.is_empty() {
                copies
            } else {
                copies_of_ours.extend(copies.iter().map(|copy| copy.path.clone()));
                own
            };
            places.push(Place {
                name,
                files: counted,
                is_a_choice: found.len() > 1,
            });
        }

        let needs_main = task.asks_for("main.rs") && !task.chief_places().contains(&"main.rs");
        let files = places.iter().flat_map(|place| &place.files);
        let folders: Vec<&str> = files.map(|file| file.folder()).collect();
        let (loose_mains, untried_mains) = match search.loose_mains(lab, &folders) {
            Ok(mains) => (mains, None),
            Err(too_many) => (Vec::new(), needs_main.then_some(too_many)),
        };

        let mut whole: Vec<Solution> = Vec::new();
        for attempt in attempts(lab, &places) {
            let mut mains = Vec::new();
            if needs_main {
                mains = search.mains(lab, &attempt.folders())?;
                mains.retain(|main| loose_mains.iter().all(|loose| loose.path != main.path));
                mains.extend(&loose_mains);
            }
            whole.extend(complete(attempt, mains, search));
        }
        let whole = distinct(whole);
        Ok(Self {
            foundations: earlier::foundations(lab, &whole, search),
            solutions: whole,
            copies_of_ours,
            untried_mains,
            earlier_files_seen: earlier::files_seen(lab, search),
        })
    }

    /// The `foundations` for one `solution`. If its folder has an earlier lab, no other's is used.
    pub fn foundations_of(&self, solution: &Solution) -> Result<Vec<Vec<Solution>>, Unclear> {
        let mut foundations = self.foundations.clone()?;
        let is_beside = |earlier: &&Solution| earlier.folder == solution.folder;
        let count_beside = |all: &Vec<Solution>| all.iter().filter(is_beside).count();
        let most = foundations.iter().map(count_beside).max();
        foundations.retain(|foundation| Some(count_beside(foundation)) == most);
        Ok(foundations)
    }
}

/// Adds the modules beside a `solution`, and each of the `mains` in turn. An unwritten one
/// comes last.
fn complete(mut solution: Solution, mut mains: Vec<&File>, search: Search) -> Vec<Solution> {
    let mut files = solution.files.values();
    let in_our_place = files.find(|file| search.is_in_our_place(file));
    solution.in_our_place = in_our_place.map(|file| file.path.clone());
    solution.add_modules(search.files);
    if mains.is_empty() {
        return vec![solution];
    }
    mains.sort_by_key(|file| is_unfinished(file));
    let place = Place {
        name: "main.rs",
        is_a_choice: mains.len() > 1,
        files: mains,
    };
    place
        .files
        .iter()
        .map(|it| place.put(it, &solution))
        .collect()
}
