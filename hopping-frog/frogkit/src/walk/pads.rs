//! A short walk: each hop beside a picture of the pads.

use std::io::{self, Write};

use labkit::output::numbers::commas;
use labkit::output::text::{WIDTH, table};
use labkit::row;

use super::hop::Hop;

/// Draws a walk from the pad `start`.
pub fn write_hops(start: i64, hops: &[Hop], out: &mut dyn Write) -> io::Result<()> {
    let mut positions = vec![start];
    positions.extend(hops.iter().map(|hop| hop.position));
    let mut rows = vec![
        row!["Hop", "Coin", "Move", "Pad"],
        row!["", "start", "", start],
    ];
    for (step, hop) in (1..).zip(hops) {
        let sign = if hop.pads > 0 { "+" } else { "" };
        rows.push(row![
            step,
            hop.coin(),
            format!("{sign}{}", hop.pads),
            hop.position
        ]);
    }
    let lines = table(&rows);
    let pond = Pond::new(&positions, WIDTH.saturating_sub(lines[0].len() + 2));

    writeln!(out, "{}  @ frog, | home", lines[0])?;
    for (line, &position) in lines[1..].iter().zip(&positions) {
        writeln!(out, "{line}  {}", pond.picture(position))?;
    }
    if pond.pads_per_dot > 1 {
        writeln!(
            out,
            "Each dot stands for {} pads.",
            commas(pond.pads_per_dot)
        )?;
    }
    Ok(())
}

/// The stretch of pads that a walk covers, scaled to fit.
struct Pond {
    left: i64,
    right: i64,
    pads_per_dot: i64,
    spaced: bool,
}

impl Pond {
    fn new(positions: &[i64], columns: usize) -> Self {
        let left = positions.iter().copied().fold(-1, i64::min);
        let right = positions.iter().copied().fold(1, i64::max);
        // Rounding can add a dot at either end.
        let room = (columns as i64 - 2).max(1);
        let pads_per_dot = (right - left - 1) / room + 1;
        Self {
            left,
            right,
            pads_per_dot,
            spaced: 2 * (right - left) <= room,
        }
    }

    fn dot(&self, pad: i64) -> i64 {
        (pad + self.pads_per_dot / 2).div_euclid(self.pads_per_dot)
    }

    fn picture(&self, frog: i64) -> String {
        let sign = |dot| match dot {
            _ if dot == self.dot(frog) => "@",
            0 => "|",
            _ => ".",
        };
        let signs: Vec<&str> = (self.dot(self.left)..=self.dot(self.right))
            .map(sign)
            .collect();
        signs.join(if self.spaced { " " } else { "" })
    }
}
