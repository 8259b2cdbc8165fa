//! What both frogs' programs share: pictures, exact values, trials and vector
//! lanes. It imports neither frog: each program hands it one, as a [`Species`].
//!
//! **Internal.** Nothing here is part of an exercise, and any of it may change.

mod check;
mod exact;
mod experiment;
mod flags;
mod imitation;
pub mod lanes;
mod plan;
mod species;
mod summary;
mod walk;

pub use flags::{WalkFlags, run};
pub use imitation::Imitation;
pub use species::{Frog, Species};
pub use summary::Summary;
