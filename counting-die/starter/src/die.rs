//! What both dice can do.

/// Stands in for Java's inheritance: code that takes a `Die` takes either die.
pub trait Die {
    /// Rolls the die and returns the pips that come up.
    fn roll(&mut self) -> u32;

    /// The pips showing, or `None` before the first roll.
    fn pips(&self) -> Option<u32>;
}
