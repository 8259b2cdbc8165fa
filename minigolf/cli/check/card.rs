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
    /// The strokes that a total has counted, and that no putt shows.
    pub unseen_strokes: i64,
    /// The misses on the hole that they are playing.
    misses: i64,
    /// The strokes of the hole that they finished last.
    last_hole: Option<i64>,
    /// The strokes of all their finished holes.
    all_strokes: i64,
    /// The same, since their total last started again.
    strokes_in_this_game: i64,
    /// The same, since their last total.
    strokes_since_total: i64,
}

/// A printed number that does not follow from the putts.
#[derive(Clone, Copy)]
pub struct Mismatch {
    /// The number that does follow.
    pub right: i64,
    /// How a right program might still have printed it.
    pub explanation: Option<Explanation>,
}

/// How a right program can print a number that does not follow from its putts.
#[derive(Clone, Copy, PartialEq)]
pub enum Explanation {
    /// A recap repeats the player's last hole.
    Repeat,
    /// A remark after the totals names a hole once more.
    ClosingRemark,
    /// The first misses of the player's first hole were cut off.
    UnseenMisses,
    /// Whole holes were cut off, and the total still counts them.
    UnseenHoles,
}

impl Card {
    /// Records a putt that missed.
    pub fn miss(&mut self) {
        self.misses += 1;
        self.has_total = false;
    }

    /// Records a ball that is said to be holed in so many `strokes`. After a mismatch that
    /// has an explanation, the card goes on as if that explanation were true.
    pub fn hole(&mut self, strokes: i64) -> Result<(), Mismatch> {
        let putts = self.misses + 1;
        if strokes == putts {
            self.finish_hole(strokes);
            return Ok(());
        }

        let explanation = if self.misses == 0 && self.last_hole == Some(strokes) {
            Some(Explanation::Repeat)
        } else if self.holes == 0 && strokes > putts {
            self.finish_hole(strokes);
            Some(Explanation::UnseenMisses)
        } else {
            self.finish_hole(putts);
            None
        };
        Err(Mismatch {
            right: putts,
            explanation,
        })
    }

    fn finish_hole(&mut self, strokes: i64) {
        self.misses = 0;
        self.holes += 1;
        self.last_hole = Some(strokes);
        self.has_total = false;
        self.add(strokes);
    }

    /// The sums stop at the largest number, since a file may hold any.
    fn add(&mut self, strokes: i64) {
        self.all_strokes = self.all_strokes.saturating_add(strokes);
        self.strokes_in_this_game = self.strokes_in_this_game.saturating_add(strokes);
        self.strokes_since_total = self.strokes_since_total.saturating_add(strokes);
    }

    /// Records a printed `total`, and goes on after a mismatch as [`hole`](Self::hole) does.
    pub fn total(&mut self, total: i64) -> Result<(), Mismatch> {
        // In the middle of a hole, a total may or may not include that hole's misses.
        let with_misses = self.strokes_in_this_game.saturating_add(self.misses);
        let is_this_game = total == self.strokes_in_this_game || total == with_misses;
        // The total of one hole alone looks like that of a new game.
        let is_a_new_game = total > 0 && total == self.strokes_since_total;
        let is_everything = total == self.all_strokes;

        let mut result = Ok(());
        if is_a_new_game && !is_this_game {
            self.strokes_in_this_game = total;
            self.has_started_over = true;
        } else if !is_this_game && !is_everything {
            result = Err(self.wrong_total(total, with_misses));
        }
        self.strokes_since_total = 0;
        self.has_total = true;
        result
    }

    fn wrong_total(&mut self, total: i64, right: i64) -> Mismatch {
        let seen = self.all_strokes.saturating_add(self.misses);
        let mut explanation = None;
        if total > seen {
            self.unseen_strokes = self.unseen_strokes.saturating_add(total - seen);
            self.add(total - seen);
            explanation = Some(Explanation::UnseenHoles);
        }
        Mismatch { right, explanation }
    }

    /// How many holes they have begun, whether or not the last is finished.
    pub fn holes_begun(&self) -> u64 {
        self.holes + u64::from(self.misses > 0)
    }
}
