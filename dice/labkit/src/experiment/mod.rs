//! Trials, and the statistics that judge them.

pub mod faces;
pub mod fit;
pub mod records;
pub mod report;
pub mod spread;
pub mod statistics;
mod threads;
pub mod trials;
pub mod verdict;
