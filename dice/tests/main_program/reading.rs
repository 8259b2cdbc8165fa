//! The ways to read a line that has further words around ours.
//!
//! `Player 1 missed again!` is a putt, and `Player 1 missed 6 putts in all.` is a remark. The
//! words alone cannot tell us which, so a program passes if it keeps the rules by any reading.

use super::line::Line;
use super::words::Further;

/// Which further words make a line a remark, if another line of its kind has fewer of them.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// None do, so every line counts.
    Everything,
    /// A word that runs into ours, as in `Total after roll 2: 9`. `Lucky! Roll 2: 6` has none.
    JustBefore,
    /// Those before ours, as in `[debug] after hop 1: pad 1`.
    Before,
    /// The same, but the first line counts, since a question may stand before it.
    BeforeButAQuestion,
    /// Those after ours.
    After,
    /// Those on either side.
    Around,
}

impl Reading {
    /// From the one that keeps the most lines to the one that keeps only the plainest.
    pub const ALL: [Self; 6] = [
        Self::Everything,
        Self::JustBefore,
        Self::Before,
        Self::BeforeButAQuestion,
        Self::After,
        Self::Around,
    ];

    /// Takes all the `lines` of one kind. The plainest always count, so none is lost for good.
    pub fn without_remarks(self, mut lines: Vec<Line>) -> Vec<Line> {
        let fewest = lines.iter().map(|line| self.count(line.further)).min();
        let first = lines.first().map(|line| line.place);
        lines.retain(|line| {
            let may_follow_a_question =
                self == Self::BeforeButAQuestion && Some(line.place) == first;
            may_follow_a_question || Some(self.count(line.further)) == fewest
        });
        lines
    }

    fn count(self, further: Further) -> usize {
        match self {
            Self::Everything => 0,
            Self::JustBefore => usize::from(further.is_just_before),
            Self::Before | Self::BeforeButAQuestion => further.before,
            Self::After => further.after,
            Self::Around => further.before + further.after,
        }
    }
}
