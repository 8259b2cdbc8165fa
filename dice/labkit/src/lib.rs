//! What the five lab programs share: reading numbers, asking questions, drawing
//! charts, running trials and leaving with the right exit code.
//!
//! **Internal.** Nothing here is part of an exercise, and any of it may change.
//! Use the lab crates instead.

mod answers;
pub mod chart;
pub mod data;
pub mod dialog;
pub mod flags;
pub mod histogram;
pub mod limits;
mod number;
pub mod program;
pub mod progress;
pub mod shortcut;
pub mod statistics;
pub mod testing;
pub mod text;
pub mod trials;
pub mod verdict;
