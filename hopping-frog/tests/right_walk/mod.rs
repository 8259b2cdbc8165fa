//! A right walk, for both frogs' tests of `--check`.

use dice::JavaRandom;
use labkit::testing::remarks::{Line, Role};

/// Twenty hops with a die of so many `sides`, and the five figures after each.
pub fn right_walk(random: &mut JavaRandom, sides: u32) -> Vec<Line> {
    let mut pads = vec![0_i64];
    let mut lines = Vec::new();
    for hop in 1..=20 {
        let direction = [1, -1][random.next_int(2) as usize];
        pads.push(pads[hop - 1] + direction * i64::from(random.next_int(sides) + 1));
        lines.push((Role::Event, format!("After hop {hop}: pad {}", pads[hop])));
        lines.extend(figures(&pads).map(|line| (Role::SoFar, line)));
    }
    lines.extend(figures(&pads).map(|line| (Role::Final, line)));
    lines
}

fn figures(pads: &[i64]) -> [String; 5] {
    let visits = pads[1..].iter().filter(|&&pad| pad == 0).count();
    [
        format!("Steps: {}", pads.len() - 1),
        format!("Position: {}", pads.last().unwrap()),
        format!("Farthest right: {}", pads.iter().max().unwrap()),
        format!("Farthest left: {}", pads.iter().min().unwrap()),
        format!("Home visits: {visits}"),
    ]
}
