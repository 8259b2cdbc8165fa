//! A list of dice as people write it.

use labkit::input::limits::SIDES_LIMIT;

const MOST_DICE: usize = 100;

/// Reads `1,2,6`, `1, 2, 6` or `1 2 6`. A comma or a space always separates.
/// `1,001` and `1 000` were probably meant as one number, so they are refused.
pub fn parse_sides(list: &str) -> Result<Box<[u32]>, String> {
    let words: Vec<&str> = list
        .split(',')
        .flat_map(|item| item.trim().split(' '))
        .collect();
    if words.len() > MOST_DICE {
        return Err(format!("list at most {MOST_DICE} values"));
    }
    let is_thousands = |word: &&str| word.len() == 3 && word.starts_with('0');
    let sides: Result<_, _> = words.iter().map(|word| SIDES_LIMIT.parse(word)).collect();
    match sides {
        Ok(sides) if !words[1..].iter().any(is_thousands) => Ok(sides),
        _ => Err(format!(
            "use whole numbers from {} to {}; a comma or a space separates dice, \
             as in 1,2,6,1000",
            SIDES_LIMIT.min, SIDES_LIMIT.max
        )),
    }
}
