//! The last stage: a row of CSV for each student, and a file of feedback.

mod feedback;
mod gradebook;

pub use feedback::Feedback;
pub use gradebook::Gradebook;
