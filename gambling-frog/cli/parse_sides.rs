//! A list of dice as people write it.

use labkit::input::limits::SIDES;

const MOST_DICE: usize = 100;

/// Reads `1,2,6`, `1, 2, 6` or `1 2 6`. A comma or a space always separates.
/// `1,001` was probably meant as one number, so a leading zero is refused.
pub fn parse_sides(list: &str) -> Result<Box<[u32]>, String> {
    let words = list.split(',').flat_map(|item| item.trim().split(' '));
    if words.clone().count() > MOST_DICE {
        return Err(format!("list at most {MOST_DICE} values"));
    }
    let parse = |word: &str| SIDES.parse(word).ok().filter(|_| !word.starts_with('0'));
    let sides: Option<_> = words.map(parse).collect();
    sides.ok_or_else(|| {
        format!(
            "use whole numbers from {} to {}, with no leading zero; \
             a comma or a space separates dice, as in 1,2,6,1000",
            SIDES.min, SIDES.max
        )
    })
}
