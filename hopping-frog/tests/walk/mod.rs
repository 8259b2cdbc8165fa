//! What both frogs' main programs must print for a walk.

use crate::main_program::{Line, Printed};

const HOP: &[&str] = &["After hop 1: pad 1"];
const STEPS: &[&str] = &["Steps: 10"];
const POSITION: &[&str] = &["Position: 0"];
const RIGHT: &[&str] = &["Farthest right: 1"];
const LEFT: &[&str] = &["Farthest left: -2"];
const VISITS: &[&str] = &["Home visits: 4"];

/// The lines of one frog's hops.
pub struct Walk {
    pub hops: Vec<Line>,
}

pub fn check_words(printed: &Printed) {
    for sample in [HOP, STEPS, POSITION, RIGHT, LEFT, VISITS] {
        printed.lines_like(sample);
    }
}

/// A new walk begins wherever the hops' numbers do not go up.
pub fn walks_in(printed: &Printed) -> Vec<Walk> {
    let mut walks: Vec<Walk> = Vec::new();
    let mut previous = i64::MAX;
    for line in printed.lines_like(HOP) {
        let number = line.numbers[0];
        if number <= previous {
            walks.push(Walk { hops: Vec::new() });
        }
        previous = number;
        let is_the_start = line.numbers == [0, 0];
        if !is_the_start {
            walks.last_mut().unwrap().hops.push(line);
        }
    }
    walks.retain(|walk| !walk.hops.is_empty());
    walks
}

impl Walk {
    /// How many pads each hop went, whichever way.
    pub fn lengths(&self) -> Vec<u64> {
        let mut lengths = Vec::new();
        let mut from = 0;
        for line in &self.hops {
            let pad = line.numbers[1];
            lengths.push(pad.abs_diff(from));
            from = pad;
        }
        lengths
    }

    /// The hops count up, and none is longer than `most` pads.
    pub fn check_hops(&self, most: u64) {
        let allowed = match most {
            1 => "1 pad".to_owned(),
            _ => format!("1 to {most} pads"),
        };
        // A loop may count from 0 or from 1.
        let first = self.hops[0].numbers[0].clamp(0, 1);
        let mut before = String::new();
        for (index, length) in self.lengths().into_iter().enumerate() {
            let line = &self.hops[index];
            let number = first + index as i64;
            assert!(
                line.numbers[0] == number,
                "This should be hop {number}. Print a line after every hop.{before}{line}"
            );
            assert!(
                (1..=most).contains(&length),
                "This hop goes {length} pads but should go {allowed}. Call hop() once, and then \
                 print frog.track().position(). What hop() returns is the move, and not the \
                 pad.{before}{line}"
            );
            before = line.to_string();
        }
    }

    /// The five figures after the last hop follow from the hops.
    pub fn check_figures(&self, printed: &Printed) {
        let pads: Vec<i64> = self.hops.iter().map(|line| line.numbers[1]).collect();
        let right = pads.iter().copied().fold(0, i64::max);
        let left = pads.iter().copied().fold(0, i64::min);
        let visits = pads.iter().filter(|&&pad| pad == 0).count();
        let figures = [
            (STEPS, "steps", pads.len() as i64),
            (POSITION, "position", pads[pads.len() - 1]),
            (RIGHT, "farthest_right", right),
            (LEFT, "farthest_left", left),
            (VISITS, "home_visits", visits as i64),
        ];
        let last_hop = &self.hops[pads.len() - 1];
        for (sample, method, expected) in figures {
            let lines = printed.lines_like(sample);
            let Some(line) = lines.iter().find(|line| line.is_after(last_hop)) else {
                panic!("The five figures should come after the last hop of a walk.{last_hop}");
            };
            assert!(
                line.numbers == [expected],
                "By the hops that you printed, this figure should be {expected}. Print \
                 frog.track().{method}() after the last hop of the walk.{line}"
            );
        }
    }
}
