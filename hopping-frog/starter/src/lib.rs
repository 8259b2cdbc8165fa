//! Exercise II: a frog with a coin. Start reading at `frog.rs`.
//!
//! ```
//! use hopping_frog::Frog;
//!
//! let mut frog = Frog::seeded(36);
//! assert_eq!([frog.hop(), frog.hop(), frog.hop()], [1, 1, 1]);
//! assert_eq!(frog.track().position(), 3);
//! ```

mod frog;
mod track;

pub use frog::Frog;
pub use track::Track;
