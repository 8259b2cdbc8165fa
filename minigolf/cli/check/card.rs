//! One player's scorecard, as it follows from their putts.

/// What is known of one player so far.
#[derive(Default)]
pub struct Card {
    /// The line of the player's latest event.
    pub line: usize,
    /// How many holes they have finished.
    pub holes: u64,
    /// Whether a total has followed their latest putt.
    pub has_total: bool,
    /// Whether a total of theirs has started again from 0, as it does in a new game.
    pub has_started_over: bool,
    /// The misses on the hole that they are playing.
    misses: i64,
    /// The strokes of the finished holes of this game.
    strokes: i64,
    /// The strokes since the last total, which are the total if a new game has begun.
    strokes_since_total: i64,
}

impl Card {
    /// Records a putt that missed.
    pub fn miss(&mut self) {
        self.misses += 1;
        self.has_total = false;
    }

    /// Records a ball that is said to be holed in so many `strokes`. If the putts give
    /// another number, that is the error.
    pub fn hole(&mut self, strokes: i64) -> Result<(), i64> {
        let putts = self.misses + 1;
        if strokes != putts {
            return Err(putts);
        }
        self.misses = 0;
        self.holes += 1;
        self.strokes += strokes;
        self.strokes_since_total += strokes;
        self.has_total = false;
        Ok(())
    }

    /// Records a printed `total`. If the putts give another number, that is the error.
    pub fn total(&mut self, total: i64) -> Result<(), i64> {
        // In the middle of a hole, a total may or may not include that hole's misses.
        let with_misses = self.strokes + self.misses;
        let is_this_game = total == self.strokes || total == with_misses;
        let is_a_new_game = total > 0 && total == self.strokes_since_total;
        if !is_this_game {
            if !is_a_new_game {
                return Err(with_misses);
            }
            self.strokes = total;
            self.has_started_over = true;
        }
        self.strokes_since_total = 0;
        self.has_total = true;
        Ok(())
    }

    /// How many holes they have begun, whether or not the last is finished.
    pub fn holes_begun(&self) -> u64 {
        self.holes + u64::from(self.misses > 0)
    }
}
