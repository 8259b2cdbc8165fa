//! Notices one row of rolls that comes again and again, as from a generator that is seeded
//! anew for each row.

use anyhow::Result;

use super::{Fault, Value};
use crate::experiment::faces::Faces;

/// This is far too small to count among the false alarms that are allowed.
const BEYOND_CHANCE: f64 = 1e-9;

/// Fails if the `rolls` are one row, two or more times over. Call it only where they cannot
/// be several whole runs, since a fixed seed repeats those too.
pub fn judge(rolls: &[Value], faces: Faces) -> Result<()> {
    let rolls: Vec<i64> = rolls.iter().map(|roll| roll.number).collect();
    let row = shortest_row(&rolls);
    let repeated = rolls.len() - row;
    let chance = (faces.sides as f64).powf(-(repeated as f64));
    // A row of one roll is a die that sticks, which has a fault of its own.
    let is_a_row = row > 1;
    let comes_twice = repeated >= row;
    if !is_a_row || !comes_twice || chance > BEYOND_CHANCE {
        return Ok(());
    }
    Err(Fault::of_repeats(
        format!("the rows repeat: each roll is the same as the one {row} before it"),
        "Is the generator seeded again for every row? Make it only once.",
    ))
}

/// The length of the shortest row that gives the `values` when it is repeated. The last
/// copy may be cut short.
///
/// This is the method of Knuth, Morris and Pratt. Trying each length could take hours.
fn shortest_row(values: &[i64]) -> usize {
    // For each place: how many of the values up to there are the first ones over again.
    let mut overlaps = vec![0; values.len()];
    let mut overlap = 0;
    for at in 1..values.len() {
        while overlap > 0 && values[at] != values[overlap] {
            overlap = overlaps[overlap - 1];
        }
        if values[at] == values[overlap] {
            overlap += 1;
        }
        overlaps[at] = overlap;
    }
    values.len() - overlap
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_row_is_the_one_that_trying_each_length_finds() {
        for length in 1..=10 {
            for bits in 0..1 << length {
                let values: Vec<i64> = (0..length).map(|at| (bits >> at) & 1).collect();
                let tried = (1..).find(|&row| values.starts_with(&values[row..]));
                assert_eq!(Some(shortest_row(&values)), tried, "{values:?}");
            }
        }
        assert_eq!(shortest_row(&[]), 0);
    }
}
