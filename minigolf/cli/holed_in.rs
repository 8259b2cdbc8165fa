//! Reads the strokes from lines in our own words, `holed in 3`.

use anyhow::Result;
use labkit::check::whole_number;
use labkit::input::printed::{letters, numbers_in, without_thousands_marks};
use labkit::input::values::Value;

/// The strokes, or none if no line has those words. All else is narration.
pub fn read(text: &str) -> Result<Vec<Value>> {
    let (mut holes, mut holes_in_one) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(without_thousands_marks(text).lines()) {
        for printed in numbers_in(text).filter(|it| letters(it.before).ends_with("holedin")) {
            holes.push(whole_number(line, printed.number)?);
        }
        let words = letters(text);
        let ones = words
            .matches("holeinone")
            .chain(words.matches("holedinone"));
        holes_in_one.extend(ones.map(|_| Value { line, number: 1 }));
    }
    // Beside `holed in 1`, a cheer of `hole in one` would count the hole twice.
    if !holes.is_empty() && holes.iter().all(|hole| hole.number != 1) {
        holes.extend(holes_in_one);
        holes.sort_by_key(|hole| hole.line);
    }
    Ok(holes)
}
