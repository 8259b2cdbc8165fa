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
    pub fn record(&mut self, pads: i64) {
        self.steps += 1;
        self.position += pads;
        self.farthest_right = self.farthest_right.max(self.position);
        self.farthest_left = self.farthest_left.min(self.position);
        if self.position == HOME {
            self.home_visits += 1;
        }
    }

    /// The number of hops so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The pad that the frog is on.
    pub fn position(&self) -> i64 {
        self.position
    }

    /// The highest pad reached. The start counts, so it is never below 0.
    pub fn farthest_right(&self) -> i64 {
        self.farthest_right
    }

    /// The lowest pad reached. The start counts, so it is never above 0.
    pub fn farthest_left(&self) -> i64 {
        self.farthest_left
    }

    /// The landings on home. Starting there is not one, nor is jumping over it.
    pub fn home_visits(&self) -> u64 {
        self.home_visits
    }
}
