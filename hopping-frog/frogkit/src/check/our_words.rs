//! Reads `After hop 1: pad -1`, where all else is narration, or our own CSV.

use labkit::check::Reading;
use labkit::input::printed::{letters, numbers_by_line, whole, without_thousands_commas};

/// Each walk's positions, or none unless the hops count up from 0 or 1 without a gap.
pub fn walks(text: &str) -> Option<Vec<Reading>> {
    if let Some(rows) = text.strip_prefix("sides,step,coin,move,position\n") {
        let rows = (2..).zip(rows.lines());
        return cut(rows.filter_map(|(line, row)| {
            Some((line, row.split(',').nth(1)?, row.split(',').nth(4)?))
        }));
    }
    let text = without_thousands_commas(text);
    cut(numbers_by_line(&text).filter_map(|(line, hop, pad)| {
        let pad = pad.filter(|pad| letters(pad.before) == "pad")?;
        letters(hop.before)
            .ends_with("afterhop")
            .then_some((line, hop.number, pad.number))
    }))
}

/// Cuts `hops`, each a line, a count and a pad, wherever the count starts over.
fn cut<'a>(hops: impl Iterator<Item = (usize, &'a str, &'a str)>) -> Option<Vec<Reading>> {
    let (mut walks, mut next) = (Vec::<Reading>::new(), None);
    for (line, hop, pad) in hops {
        let hop = whole(hop).ok()?;
        if next != Some(hop) {
            matches!(hop, 0 | 1).then(|| walks.push(Reading::default()))?;
        }
        let walk = walks.last_mut()?;
        walk.push(line, pad);
        // Hop 0 on another pad than home is the first hop of a loop that counts from 0.
        if hop == 0 {
            walk.skip_start();
        }
        next = Some(hop + 1);
    }
    (!walks.is_empty()).then_some(walks)
}
