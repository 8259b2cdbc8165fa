//! Exercise I: a die with any number of sides. Start reading at `dice.rs`.
//!
//! ```
//! use dice::Dice;
//!
//! let mut die = Dice::seeded(6, 36)?;
//! assert_eq!(die.value(), None);
//! assert_eq!([die.roll(), die.roll(), die.roll()], [2, 2, 6]);
//! assert_eq!(die.value(), Some(6));
//! # Ok::<(), dice::InvalidSides>(())
//! ```

mod dice;
mod fixed;
mod invalid_sides;
mod java_random;
mod seeds;

pub use dice::Dice;
pub use invalid_sides::InvalidSides;
pub use java_random::JavaRandom;
pub use rand;
pub use seeds::{ChildSeeds, child_seeds, fresh_seed};
