//! A six-sided die, and one that also counts its rolls. Start reading at
//! `six_sided_die.rs`.
//!
//! ```
//! use counting_die::{Die, SixSidedDieWithCounts};
//!
//! let mut die = SixSidedDieWithCounts::seeded(36);
//! assert_eq!([die.roll(), die.roll(), die.roll()], [2, 2, 6]);
//! assert_eq!(die.times_rolled(), 3);
//! assert_eq!(die.count_of(2), 2);
//! ```

mod die;
mod six_sided_die;
mod six_sided_die_with_counts;

pub use die::Die;
pub use six_sided_die::SixSidedDie;
pub use six_sided_die_with_counts::SixSidedDieWithCounts;
