//! What a frog remembers of its walk.

const HOME: i64 = 0;

/// The record of a walk. Home is pad 0, and pads to its right are positive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    steps: u64,
    position: i64,
    farthest_right: i64,
    farthest_left: i64,
    home_visits: u64,
}

impl Track {
    /// A walk that is about to start from home.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one hop of `pads`: to the right if positive, to the left if negative.
    ///
    /// It keeps every field up to date, by the rules of the five methods below.
    pub fn record(&mut self, pads: i64) {
        todo!("write Track::record, here for a hop of {pads}")
    }

    /// The number of hops so far.
    pub fn steps(&self) -> u64 {
        todo!("write Track::steps")
    }

    /// The pad that the frog is on.
    pub fn position(&self) -> i64 {
        todo!("write Track::position")
    }

    /// The highest pad reached. The start counts, so it is never below 0.
    pub fn farthest_right(&self) -> i64 {
        todo!("write Track::farthest_right")
    }

    /// The lowest pad reached. The start counts, so it is never above 0.
    pub fn farthest_left(&self) -> i64 {
        todo!("write Track::farthest_left")
    }

    /// The landings on home. Starting there is not one, nor is jumping over it.
    pub fn home_visits(&self) -> u64 {
        todo!("write Track::home_visits")
    }
}
