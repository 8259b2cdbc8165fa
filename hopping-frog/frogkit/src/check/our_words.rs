//! Reads `After hop 1: pad -1` and the five labels, or our own CSV. All else is narration.

use labkit::check::{Reading, Value};
use labkit::input::printed::{
    has_number, letters, numbers_by_line, numbers_in, starts_with, whole, without_thousands_commas,
};

use super::figures::{Figure, LABELS};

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

/// The figures that start the lines of `text`. A label stands by itself, since
/// `Mean position` or `Total steps` may be something else.
pub fn figures(text: &str) -> Vec<Figure<'_>> {
    let (mut figures, labels) = (
        Vec::new(),
        LABELS.map(|(label, ours)| (label, letters(ours))),
    );
    for (line, text) in (1..).zip(text.lines()) {
        for (index, printed) in numbers_in(text).enumerate() {
            let name = letters(printed.before).replace("furthest", "farthest");
            let name = name.replace("finalposition", "position");
            let Some(&(label, _)) = labels.iter().find(|(_, ours)| *ours == name) else {
                break;
            };
            // `Position 2: 5 visits` and `Steps: 4 left, 6 right` are about something else.
            let (number, after) = (printed.number, printed.after);
            let is_key = has_number(after) && !printed.before.contains([':', '=']);
            if is_key || starts_with(after, "left") || starts_with(after, "right") {
                break;
            }
            let (value, is_alone) = (Value { line, number }, index == 0 && !has_number(after));
            figures.push(Figure {
                label,
                value,
                is_alone,
            });
        }
    }
    figures
}

/// For each of the `walks`, the first figure with each label that follows its hops.
pub fn summaries<'a>(figures: &[Figure<'a>], walks: &[Reading]) -> Vec<Vec<Figure<'a>>> {
    let (mut gaps, mut rest) = (Vec::new(), figures);
    for walk in walks {
        gaps.push(&rest[..rest.partition_point(|it| it.value.line < walk.lines.start)]);
        rest = &rest[rest.partition_point(|it| it.value.line < walk.lines.end)..];
    }
    gaps.push(rest);

    let mut summaries = vec![Vec::new(); walks.len()];
    for (label, _) in LABELS {
        let in_gap = |gap: usize| gaps[gap].iter().filter(|it| it.label == label);
        let [above, second, below] = [0, 1, walks.len()].map(|gap| in_gap(gap).count());
        // A program may print a label above each walk, or gather them all below the last.
        if (above == 0 || below > 0) && (below < walks.len() || below <= second) {
            for (gap, summary) in (1..).zip(&mut summaries) {
                summary.extend(in_gap(gap).next());
            }
        }
    }
    summaries
}
