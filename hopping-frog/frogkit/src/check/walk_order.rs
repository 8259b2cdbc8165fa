//! Notices right walks that were printed in another order than that of `--sides`.

use anyhow::Error;
use labkit::check::{Fault, Reading, Report};
use labkit::experiment::faces::Faces;

use super::hops::Hops;

/// If the `walks` fit their dice only in another order, a fault says that first.
pub fn explain(error: Error, walks: &[Reading], sides: &[u32]) -> Error {
    let other_order = likeliest_order(walks, sides);
    if all_fit(walks, sides) || !all_fit(walks, &other_order) {
        return error;
    }
    let finding = format!(
        "the walks would fit the dice in another order, {}",
        list(&other_order)
    );
    let question = format!("Are they printed in the order {}?", list(sides));
    match error.downcast::<Fault>() {
        Ok(fault) => fault.explained_by(&finding, &question),
        Err(error) => error,
    }
}

/// A die for each walk. The longer a walk's longest hop, the larger its die.
fn likeliest_order(walks: &[Reading], sides: &[u32]) -> Vec<u32> {
    let mut from_the_shortest: Vec<usize> = (0..walks.len()).collect();
    from_the_shortest.sort_by_cached_key(|&walk| longest_hop(&walks[walk]));
    let mut from_the_smallest = sides.to_vec();
    from_the_smallest.sort();

    let mut order = sides.to_vec();
    for (walk, die) in from_the_shortest.into_iter().zip(from_the_smallest) {
        order[walk] = die;
    }
    order
}

fn longest_hop(walk: &Reading) -> u64 {
    let mut from = 0_i64;
    let mut longest = 0;
    for to in &walk.values {
        longest = longest.max(from.abs_diff(to.number));
        from = to.number;
    }
    longest
}

/// Whether nothing can be said against the hops of any walk, with these dice.
fn all_fit(walks: &[Reading], sides: &[u32]) -> bool {
    walks.iter().zip(sides).all(|(walk, &die)| {
        let hops = Hops {
            positions: &walk.values,
            faces: Faces::new(die),
        };
        let mut unseen = Report::default();
        hops.walk().is_ok()
            && hops.judge_fairness("", walks.len(), &mut unseen).is_ok()
            && !unseen.is_incomplete()
    })
}

/// `1, 2, 6`
fn list(sides: &[u32]) -> String {
    let sides: Vec<String> = sides.iter().map(u32::to_string).collect();
    sides.join(", ")
}
