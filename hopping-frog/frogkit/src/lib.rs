//! What both frogs' programs share: pictures, exact values, trials and vector
//! lanes. It imports neither frog: each program hands it one, as a [`Frog`].
//!
//! **Internal.** Nothing here is part of an exercise, and any of it may change.

mod check;
mod exact;
mod experiment;
mod flags;
mod frog;
pub mod lanes;
mod plan;
mod program;
mod summary;
mod walk;

pub use flags::WalkFlags;
pub use frog::Frog;
pub use program::run;
pub use summary::Summary;
