//! Our own formats, which say for certain whether they hold the values.

use anyhow::{Result, bail};

use super::Wanted;
use crate::check::printed::letters;
use crate::output::text::quote;

/// The letters that start our CSV and JSON, apart from that of single rolls and hops.
/// For example, the header `from,to,count` has the letters `fromtocount`.
const WITHOUT_VALUES: [&str; 9] = [
    "fromtocount",
    "sidestrialseed",
    "seedsidesstepsposition",
    "seedsidesstepstrials",
    "holeroundplayerroll",
    "playerstrokesstrokes",
    "playerstrokestotal",
    "trialseedplayer",
    "seedplayersholeschancetrials",
];

/// Refuses a `header` of ours, on this `line`, that stands over other numbers than those `wanted`.
pub fn check(line: usize, header: &str, wanted: Wanted) -> Result<()> {
    let letters = letters(header);
    let holds_others = match letters.as_str() {
        "rollvalue" if !header.contains(' ') => !matches!(wanted, Wanted::Rolls),
        "sidesstepcoinmoveposition" => !wanted.is_positions(),
        _ => {
            let is_chart = header.ends_with("| expected");
            is_chart
                || WITHOUT_VALUES
                    .iter()
                    .any(|start| letters.starts_with(start))
        }
    };
    if holds_others {
        let header = quote(line, header);
        bail!("this format of ours does not hold the values to check:\n{header}");
    }
    Ok(())
}
