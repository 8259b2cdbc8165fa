//! What the five lab programs share. [`output`] is the ground floor, [`input`] and
//! [`experiment`] stand on it, [`check`] joins the two, and [`program`] starts
//! and ends a run.
//!
//! **Internal.** Nothing here is part of an exercise, and any of it may change.
//! Use the lab crates instead.

pub mod check;
pub mod experiment;
pub mod input;
pub mod output;
pub mod program;
pub mod source;
#[cfg(feature = "testing")]
pub mod testing;
