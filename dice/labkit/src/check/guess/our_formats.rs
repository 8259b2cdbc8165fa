//! Our own formats, which say for certain whether they hold the values.

use anyhow::{Result, ensure};

use super::Wanted;
use crate::input::printed::letters;
use crate::output::text::quote;

/// The letters that start our CSV and JSON, apart from that of single rolls and hops.
const WITHOUT_VALUES: &str = "fromtocount sidestrialseed seedsidesstepsposition \
    seedsidesstepstrials holeroundplayerroll playerstrokesstrokes playerstrokestotal \
    trialseedplayer seedplayersholeschancetrials";

/// Refuses a `header` of ours, on this `line`, that stands over other numbers than those `wanted`.
pub fn check(line: usize, header: &str, wanted: Wanted) -> Result<()> {
    let letters = letters(header);
    let holds_others = match &*letters {
        "rollvalue" if !header.contains(' ') => !matches!(wanted, Wanted::Rolls),
        "sidesstepcoinmoveposition" => !wanted.is_positions(),
        _ => {
            header.ends_with("| expected")
                || WITHOUT_VALUES.split(' ').any(|it| letters.starts_with(it))
        }
    };
    let header = quote(line, header);
    ensure!(
        !holds_others,
        "this format of ours does not hold the values to check:\n{header}"
    );
    Ok(())
}
