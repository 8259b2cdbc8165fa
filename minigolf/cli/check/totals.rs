//! A wrong total with further words may be a remark, if that player has a right one at the end.

use std::collections::HashMap;

use labkit::check::{Claim, Report};

use super::events::{Event, Kind};

/// What is said of one player.
#[derive(Default)]
struct Player {
    putts: i64,
    /// Those on the holes that they have finished.
    strokes: i64,
    totals: Vec<Claim>,
    /// How many of the totals come before their last putt.
    so_far: usize,
}

/// The `events` without such totals.
pub fn without_remarks(mut events: Vec<Event>, report: &mut Report) -> Vec<Event> {
    let mut players: HashMap<i64, Player> = HashMap::new();
    let mut suspects = Vec::new();
    for event in &events {
        let player = players.entry(event.player).or_default();
        let mut is_right = true;
        if let Kind::Total(total) = event.kind {
            is_right = total == player.putts || total == player.strokes;
            let Event { line, further, .. } = *event;
            player.totals.push(Claim {
                line,
                further,
                is_right,
            });
        } else {
            player.putts += 1;
            player.so_far = player.totals.len();
        }
        if let Kind::HoledIn(_) = event.kind {
            player.strokes = player.putts;
        }
        suspects.push(!is_right && event.further > 0);
    }

    // Only a right total after their last putt can clear a player.
    players.retain(|_, player| player.totals[player.so_far..].iter().any(|it| it.is_right));
    let mut suspects = suspects.into_iter();
    events.retain(|event| {
        let is_suspect = suspects.next() == Some(true);
        let is_cleared = players.contains_key(&event.player);
        !(is_suspect && is_cleared)
    });

    for mut player in players.into_values() {
        // A total so far is no remark if it is worded as the final one is.
        let last = player.totals[player.totals.len() - 1].further;
        for total in &mut player.totals[..player.so_far] {
            if total.further == last {
                total.further = 0;
            }
        }
        report.weigh(player.totals.into_iter());
    }
    events
}
