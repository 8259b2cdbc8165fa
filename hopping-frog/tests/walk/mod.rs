//! What both frogs' main programs must print for a walk.

use crate::main_program::{Kind, Line, Printed, excerpt, fail_about};

pub const HOP: Kind = &["After hop 1: pad 1"];
pub const STEPS: Kind = &["Steps: 10"];
pub const POSITION: Kind = &["Position: 0", "Final position: 0"];
pub const RIGHT: Kind = &["Farthest right: 1", "Furthest right: 1"];
pub const LEFT: Kind = &["Farthest left: -2", "Furthest left: -2"];
pub const VISITS: Kind = &["Home visits: 4"];

/// What chance gives less often than this is taken for a slip.
const LEAST_CHANCE: f64 = 1.0 / 50_000.0;

const NEW_FROG: &str = "Does the frog go on from the walk before? Each walk needs a new frog.";
const NO_HOP: &str = "Is the frog made once, before the loop? Is frog.hop() called inside it?";

/// One frog's hops, of which there is at least one.
pub struct Walk {
    pub hops: Vec<Line>,
    /// The pad on which the walk before this one ended, or else home.
    earlier_pad: i64,
}

/// A new walk begins wherever the hops' numbers do not go up. There is at least one.
pub fn walks_in(printed: &Printed) -> Vec<Walk> {
    let lines = printed.lines_like(HOP);
    let mut walks: Vec<Walk> = Vec::new();
    for lines in lines.chunk_by(|one, next| one.numbers[0] < next.numbers[0]) {
        let mut hops = lines.to_vec();
        // `After hop 0: pad 0` is the start.
        hops.retain(|line| line.numbers != [0, 0]);
        if !hops.is_empty() {
            let earlier_pad = walks.last().map_or(0, |walk| walk.last_hop().numbers[1]);
            walks.push(Walk { hops, earlier_pad });
        }
    }
    assert!(
        !walks.is_empty(),
        "We read only the start, which is hop 0. {NO_HOP}{}",
        excerpt(&lines)
    );
    check_that_numbers_change(&walks, printed);
    walks
}

/// Two walks of one hop each would have figures between them.
fn check_that_numbers_change(walks: &[Walk], printed: &Printed) {
    let figures = printed.any_like(STEPS);
    for pair in walks.windows(2) {
        let hop = pair[0].last_hop();
        let next = &pair[1].hops[0];
        let are_apart = after(hop, &figures)
            .first()
            .is_some_and(|line| next.is_after(line));
        assert!(
            hop.numbers[0] != next.numbers[0] || are_apart,
            "These hops have the same number. Is each hop printed once, with the loop's counter \
             as its number?{hop}{next}"
        );
    }
}

impl Walk {
    /// The hops count up, and none is longer than `most` pads. The `hint` is for a wrong hop
    /// that fits none of the usual slips.
    pub fn check_hops(&self, most: u64, hint: &str) {
        let allowed = match most {
            1 => "1 pad".to_owned(),
            _ => format!("1 to {most} pads"),
        };
        // A loop may count from 0 or from 1.
        let first = self.hops[0].numbers[0].clamp(0, 1);
        for (index, length) in self.lengths().into_iter().enumerate() {
            let with_the_one_before = &self.hops[index.saturating_sub(1)..=index];
            let number = first + index as i64;
            if self.hops[index].numbers[0] != number {
                let fault = format!(
                    "We did not find hop {number} here. Is every hop printed in the README's \
                     words? Does each walk count its hops from 1?"
                );
                fail_about(HOP, fault + &excerpt(with_the_one_before));
            }
            assert!(
                (1..=most).contains(&length),
                "This hop goes {length} pads but should go {allowed}. {}{}",
                self.usual_slip(most).unwrap_or(hint),
                excerpt(with_the_one_before)
            );
        }
    }

    /// The slip that would give just these pads, where a hop should go at `most` so far.
    fn usual_slip(&self, most: u64) -> Option<&'static str> {
        let is_a_hop = |length: u64| (1..=most).contains(&length);
        let pads = self.pads();
        let only_the_first_is_wrong = self.lengths().into_iter().skip(1).all(is_a_hop);
        if only_the_first_is_wrong && is_a_hop(pads[0].abs_diff(self.earlier_pad)) {
            Some(NEW_FROG)
        } else if pads.iter().all(|&pad| pad == pads[0]) {
            Some(NO_HOP)
        } else if only_the_first_is_wrong && pads[0] == 0 {
            Some("Is frog.hop() called first, and the pad printed after that?")
        } else if pads.iter().all(|pad| is_a_hop(pad.unsigned_abs())) {
            Some("Do you print track().position()? What hop() returns is the move, not the pad.")
        } else {
            None
        }
    }

    /// The hops are not all too short for a die with so many `sides`.
    pub fn check_reach(&self, sides: u64) {
        let longest = self.longest_hop();
        let hops = self.hops.len();
        let chance = (longest as f64 / sides as f64).powf(hops as f64);
        assert!(
            chance >= LEAST_CHANCE,
            "This walk's die should have {sides} sides, but none of its {hops} hops is longer \
             than {longest}. Is a new frog made for it, with {sides} sides? If so, try another \
             seed.{}",
            excerpt(&self.hops)
        );
    }

    /// In pads, whichever way it went.
    pub fn longest_hop(&self) -> u64 {
        self.lengths().into_iter().fold(0, u64::max)
    }

    fn last_hop(&self) -> &Line {
        &self.hops[self.hops.len() - 1]
    }

    fn pads(&self) -> Vec<i64> {
        self.hops.iter().map(|line| line.numbers[1]).collect()
    }

    /// How many pads each hop went, whichever way.
    fn lengths(&self) -> Vec<u64> {
        let mut lengths = Vec::new();
        let mut from = 0;
        for pad in self.pads() {
            lengths.push(pad.abs_diff(from));
            from = pad;
        }
        lengths
    }
}

/// The five figures after each walk follow from its hops.
pub fn figures_follow(printed: &Printed) {
    let kinds = [STEPS, POSITION, RIGHT, LEFT, VISITS];
    let all = kinds.map(|kind| (kind, printed.lines_like(kind)));
    let mut all_hops = 0;
    let walks = walks_in(printed);
    for (index, walk) in walks.iter().enumerate() {
        all_hops += walk.hops.len() as i64;
        let last_hop = walk.last_hop();
        let next_hop = walks.get(index + 1).map(|next| &next.hops[0]);
        for ((kind, lines), (method, expected)) in all.iter().zip(figures(&walk.pads())) {
            let lines = after(last_hop, lines);
            let Some(first) = lines.first() else {
                let fault = format!("We read no line like `{}` after this walk.", kind[0]);
                fail_about(kind, format!("{fault} Its last hop is:{last_hop}"));
            };
            let is_right = |line: &Line| {
                let is_a_distance = method == "farthest_left" && line.numbers == [-expected];
                line.numbers == [expected] || is_a_distance
            };
            // A remark may come first. But `Starting position: 0` is right only by luck.
            let is_no_remark = |line: &&Line| line.is_plain() || (is_right(line) && expected != 0);
            let is_of_this_walk = |line: &&Line| next_hop.is_none_or(|hop| hop.is_after(line));
            let line = lines
                .iter()
                .take_while(is_of_this_walk)
                .find(is_no_remark)
                .unwrap_or(first);
            if is_right(first) || is_right(line) {
                continue;
            }
            let figure = line.numbers[0];
            let hint = match method {
                "steps" if figure == all_hops => NEW_FROG,
                "steps" => "Do you print every hop, and frog.track().steps() after the last?",
                _ => &format!("Do you print frog.track().{method}() after the last hop?"),
            };
            // If the steps are too many, the last hop may not have been read.
            let sought = if method == "steps" { HOP } else { kind };
            let fault = format!("By the hops that we read, this figure should be {expected}.");
            let hops = excerpt(&walk.hops);
            fail_about(sought, format!("{fault} {hint}{hops}{line}"));
        }
    }
}

/// The five figures of a walk over these `pads`, each with the method that gives it.
fn figures(pads: &[i64]) -> [(&'static str, i64); 5] {
    let visits = pads.iter().filter(|&&pad| pad == 0).count();
    [
        ("steps", pads.len() as i64),
        ("position", pads[pads.len() - 1]),
        ("farthest_right", pads.iter().copied().fold(0, i64::max)),
        ("farthest_left", pads.iter().copied().fold(0, i64::min)),
        ("home_visits", visits as i64),
    ]
}

fn after<'a>(hop: &Line, lines: &'a [Line]) -> &'a [Line] {
    &lines[lines.partition_point(|line| !line.is_after(hop))..]
}
