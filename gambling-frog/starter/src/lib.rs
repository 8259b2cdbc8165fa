//! Exercise III: a frog with a coin and a die. Start reading at `frog.rs`.
//!
//! ```
//! use gambling_frog::Frog;
//!
//! let mut frog = Frog::seeded(6, 36)?;
//! assert_eq!([frog.hop(), frog.hop(), frog.hop()], [6, 1, 2]);
//! assert_eq!(frog.track().position(), 9);
//! # Ok::<(), gambling_frog::InvalidSides>(())
//! ```

mod frog;

pub use dice::InvalidSides;
pub use frog::Frog;
pub use hopping_frog::Track;
