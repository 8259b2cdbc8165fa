//! Follows the numbers that stand before the value, such as the 2 and the 7 of
//! `Hole 2, player 7: 3`. In a plain reading, they only label their line.

/// The labels of the lines so far. One that is no whole number is `None`.
pub struct Labels {
    first: Vec<Option<i64>>,
    last: Option<Vec<Option<i64>>>,
    may_start_over: bool,
    has_started_over: bool,
}

impl Labels {
    /// A label that may start over goes back to what it was on the `first` line.
    pub fn new(first: Vec<Option<i64>>, may_start_over: bool) -> Self {
        Self {
            first,
            last: None,
            may_start_over,
            has_started_over: false,
        }
    }

    /// Takes the labels of the `next` line. Gives the place of the first that does not
    /// stay, go up by one or start over.
    pub fn first_misfit(&mut self, next: Vec<Option<i64>>) -> Option<usize> {
        let last = self.last.replace(next.clone())?;

        // In `Rolled 2 on toss 7`, the 2 is the value, yet a coin's 1s and 2s also stay,
        // go up by one or start over. Real labels that start over, such as a player
        // and a hole, are never all the same on two lines running. So a repeat
        // and a new start cannot both occur.
        if next == last {
            self.may_start_over = false;
            return self.has_started_over.then_some(0);
        }

        for (place, (&label, &before)) in next.iter().zip(&last).enumerate() {
            let stays = label == before;
            let goes_up = label == before.map(|before| before.saturating_add(1));
            let is_back_at_first = self.first.get(place) == Some(&label);
            let starts_over = !stays && !goes_up && is_back_at_first && self.may_start_over;
            self.has_started_over |= starts_over;
            if label.is_none() || !(stays || goes_up || starts_over) {
                return Some(place);
            }
        }
        None
    }
}
