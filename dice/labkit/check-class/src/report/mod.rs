//! The last stage: a row of CSV for each student.

mod gradebook;

pub use gradebook::Gradebook;
