//! Decides which of the printed figures sum up which walk.

use labkit::check::Reading;

use super::figures::Figure;
use super::label::Label;

/// The summary of each of the `walks`: the figures that follow its hops.
/// A label is left out if it is unclear which walk its figures belong to.
pub fn summaries<'a>(figures: &[Figure<'a>], walks: &[Reading]) -> Vec<Vec<Figure<'a>>> {
    let layout = Layout::of(figures, walks);
    let mut summaries = vec![Vec::new(); walks.len()];
    for label in Label::ALL {
        if layout.is_above_each_walk(label) || layout.is_gathered_at_the_end(label) {
            continue;
        }
        let heading = with(layout.before_the_walks, label);
        for (index, after_walk) in layout.after_each_walk.iter().enumerate() {
            let mut figures = with(after_walk, label);
            // What stands above the first walk, such as `Position: 0`, may stand above each.
            if index + 1 < walks.len() {
                let pairs = heading.iter().rev().zip(figures.iter().skip(1).rev());
                let alike = pairs.take_while(|(one, other)| one.phrase.first == other.phrase.first);
                figures.truncate(figures.len() - alike.count());
            }
            summaries[index].extend(figures);
        }
    }
    summaries
}

/// Where the figures stand. Those among the hops of a walk are running figures, and are
/// in neither place.
struct Layout<'f, 'a> {
    before_the_walks: &'f [Figure<'a>],
    after_each_walk: Vec<&'f [Figure<'a>]>,
}

impl<'f, 'a> Layout<'f, 'a> {
    /// There must be at least one walk.
    fn of(figures: &'f [Figure<'a>], walks: &[Reading]) -> Self {
        let first_from = |line: usize| figures.partition_point(|figure| figure.phrase.line < line);
        let mut after_each_walk = Vec::new();
        for (index, walk) in walks.iter().enumerate() {
            let start = first_from(walk.lines.end);
            let end = match walks.get(index + 1) {
                Some(next) => first_from(next.lines.start),
                None => figures.len(),
            };
            // Two walks may share a line, and then nothing stands between them.
            after_each_walk.push(figures.get(start..end).unwrap_or_default());
        }
        Self {
            before_the_walks: &figures[..first_from(walks[0].lines.start)],
            after_each_walk,
        }
    }

    /// Whether this label stands before the first walk, and not after the last. A figure
    /// between two walks then belongs to the second.
    fn is_above_each_walk(&self, label: Label) -> bool {
        count(self.before_the_walks, label) > 0 && self.count_at_the_end(label) == 0
    }

    /// Whether the figures of all the walks stand together, after the last.
    fn is_gathered_at_the_end(&self, label: Label) -> bool {
        let at_the_end = self.count_at_the_end(label);
        let after_the_first_walk = count(self.after_each_walk[0], label);
        at_the_end >= self.after_each_walk.len() && at_the_end > after_the_first_walk
    }

    fn count_at_the_end(&self, label: Label) -> usize {
        count(self.after_each_walk[self.after_each_walk.len() - 1], label)
    }
}

fn with<'a>(figures: &[Figure<'a>], label: Label) -> Vec<Figure<'a>> {
    figures
        .iter()
        .filter(|it| it.label == label)
        .copied()
        .collect()
}

fn count(figures: &[Figure], label: Label) -> usize {
    with(figures, label).iter().filter(|it| it.is_read).count()
}
