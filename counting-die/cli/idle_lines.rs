//! A right Die Tester may also show its dice before the first roll, or again after the
//! last. Such a line is called idle here, since it tells of no roll.

use labkit::check::Value;

use crate::our_words::Figures;

/// Takes the idle lines out of the `figures`. Gives the number of one, if there are any.
pub fn take_out(figures: &mut Figures) -> Option<usize> {
    let mut after = None;
    while let Some(line) = take_out_after_the_last_roll(figures) {
        after = Some(line);
    }
    take_out_before_the_first_roll(figures).or(after)
}

fn take_out_after_the_last_roll(figures: &mut Figures) -> Option<usize> {
    if !repeats_its_last(&figures.counting.values) || !repeats_its_last(&figures.totals) {
        return None;
    }
    figures.totals.pop();
    let idle = figures.counting.values.pop()?;
    if has_a_regular_line_to_spare(figures) && repeats_its_last(&figures.regular) {
        figures.regular.pop();
    }
    Some(idle.line)
}

fn take_out_before_the_first_roll(figures: &mut Figures) -> Option<usize> {
    let mut idle = None;
    if starts_at_no_rolls(figures) {
        figures.totals.remove(0);
        idle = Some(figures.counting.values.remove(0));
    }
    // A die that has never been rolled often shows 0.
    let shows_no_face = figures.regular.first().is_some_and(|it| it.number < 1);
    if has_a_regular_line_to_spare(figures) && (idle.is_some() || shows_no_face) {
        idle = Some(figures.regular.remove(0));
    }
    idle.map(|idle| idle.line)
}

/// A total that always lags one roll behind starts at 0 too. But then the counts
/// include that first roll.
fn starts_at_no_rolls(figures: &Figures) -> bool {
    let counts_every_line = figures.counted() == figures.totals.len() as i64;
    let starts_at_0 = figures.totals.first().is_some_and(|it| it.number == 0);
    starts_at_0 && !counts_every_line
}

fn repeats_its_last(values: &[Value]) -> bool {
    matches!(values, [.., one, other] if one.number == other.number)
}

fn has_a_regular_line_to_spare(figures: &Figures) -> bool {
    figures.regular.len() > figures.counting.values.len()
}
