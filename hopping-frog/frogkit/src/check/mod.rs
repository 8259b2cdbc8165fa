//! `--check`: judges the walks that a student's frog printed, and their summaries.

mod figures;
mod hops;
mod label;
mod our_words;
mod summaries;
mod walk_order;

use anyhow::{Result, bail, ensure};
use labkit::check::printed::{has_number, without_thousands_marks};
use labkit::check::{Excuse, Reading, Report, Size, guess};
use labkit::experiment::faces::Faces;
use labkit::output::numbers::count;

use figures::Figure;
use hops::Hops;
pub use our_words::KINDS;
use our_words::has_a_bar;
use summaries::summaries;

/// Judges a walk for each value of `sides`, each of which may have been `asked` to take so
/// many hops. The hopping frog counts as having one side, and only `has_die` tells it from
/// a gambling frog with one.
pub fn judge(sides: &[u32], has_die: bool, asked: Option<u64>, report: &mut Report) -> Result<()> {
    let ungrouped = without_thousands_marks(report.text);
    let mut figures = our_words::figures(&ungrouped);
    let walks = read_walks(&figures, sides, report)?;
    excuse_a_histogram_among_the_hops(&figures, &walks, report);
    figures.retain(|figure| !has_a_bar(&figure.phrase));
    let summaries = summaries(&figures, &walks);
    if let Some(line) = our_words::last_without_a_number(report.text)
        && line >= walks[0].lines.end
    {
        report.unclear(line);
    }

    for (index, reading) in walks.iter().enumerate() {
        if index > 0 {
            report.say("");
        }
        if walks.len() > 1 {
            let die = count(sides[index], "side");
            report.say(&format!("Walk {}, with {die}", index + 1));
        }
        let faces = Faces::new(sides[index]);
        judge_rules(reading, &summaries[index], faces, has_die, report)
            .and_then(|hops| hops.judge_fairness(&place(index, sides), sides.len(), report))
            .map_err(|fault| walk_order::explain(fault, &walks, sides))?;
        figures::note_any_missing(&summaries[index], &figures, report);
    }

    for (index, reading) in walks.iter().enumerate() {
        let place = place(index, sides);
        let mut size = Size::of(reading, "hop");
        size.place = &place;
        let last_hop = reading.lines.end - 1;
        let has_figures_after = figures
            .iter()
            .any(|it| it.is_read && it.phrase.line > last_hop);
        if index + 1 == walks.len() && !has_figures_after {
            size.cut = Some(Excuse::missing_end(last_hop));
        }
        size.compare(asked, report)?;
    }
    Ok(())
}

/// Names a walk, as in " in walk 2", unless it is the only one.
fn place(index: usize, sides: &[u32]) -> String {
    match sides {
        [_] => String::new(),
        _ => format!(" in walk {}", index + 1),
    }
}

/// Reads the walks in our own words, or else guesses at them.
fn read_walks(figures: &[Figure], sides: &[u32], report: &mut Report) -> Result<Vec<Reading>> {
    let text = report.text;
    if let Some(line) = our_words::late_first_hop(text) {
        // The count may only be off, so a walk that shows no fault can still pass.
        report.excuse(Excuse::missing_beginning(line));
        report.advise("Keep the output from its beginning, with hop 1.");
        let Ok(walks) = guess_walks(text, figures, sides) else {
            bail!("the first hop, on line {line}, is not hop 1, so the beginning may be missing.");
        };
        return Ok(walks);
    }
    let Some(walks) = our_words::walks(text) else {
        if our_words::has_a_hop(text) {
            report.advise("Count the hops up by one, and leave none out.");
        } else {
            report.ask_for(&["After hop 1: pad -1", "After hop 2: pad 0"]);
        }
        return guess_walks(text, figures, sides);
    };
    if walks.len() == sides.len() {
        report.advise("Print the pad after every hop that the frog takes.");
        return Ok(walks);
    }
    // With too many or too few walks, the hops may only be miscounted.
    if walks.len() > sides.len() {
        report.advise("If the file holds more than one run, keep only one.");
    } else {
        report.advise("If a walk is missing, print it too.");
    }
    guess_walks(text, figures, sides).map_err(|_| guess::wrong_number_of_walks(walks.len(), sides))
}

fn guess_walks(text: &str, figures: &[Figure], sides: &[u32]) -> Result<Vec<Reading>> {
    let alone = figures
        .iter()
        .filter(|it| it.phrase.before() == 0 && !has_number(it.phrase.ending));
    let labelled: Vec<usize> = alone.map(|figure| figure.phrase.line).collect();
    guess::walks(text, &labelled, sides)
}

/// If each hop is printed as `Position: 3`, the guess takes a histogram's rows for hops too.
fn excuse_a_histogram_among_the_hops(figures: &[Figure], walks: &[Reading], report: &mut Report) {
    let is_read_as_a_hop = |line: usize| {
        walks.iter().any(|walk| {
            walk.values
                .binary_search_by_key(&line, |hop| hop.line)
                .is_ok()
        })
    };
    let mut rows = figures
        .iter()
        .filter(|it| it.is_read && has_a_bar(&it.phrase));
    if let Some(row) = rows.find(|row| is_read_as_a_hop(row.phrase.line)) {
        report.excuse(Excuse {
            line: row.phrase.line,
            why: "this may be a row of a histogram",
            advice: "Print each hop as `After hop 1: pad -1`.",
        });
    }
}

/// Judges each hop of one walk, and the figures of its `summary`.
fn judge_rules<'a>(
    reading: &'a Reading,
    summary: &[Figure],
    faces: Faces,
    has_die: bool,
    report: &mut Report,
) -> Result<Hops<'a>> {
    let length = reading.values.len() as u64;
    ensure!(length > 0, "a walk of 0 hops cannot be judged.");
    let positions = report.accept(reading, &count(length, "hop"))?;
    let hops = Hops { positions, faces };
    if let Some(doubt) = figures::doubt_of_a_longer_walk(hops, reading, summary, report.text) {
        report.doubt(doubt);
    }

    let walk = hops.walk().map_err(|bad| hops.fault(bad, has_die))?;
    report.say(&format!("By its hops, the frog's figures are:\n{walk}\n"));
    report.say(&format!("Every hop is {}.", hops.allowed()));
    figures::compare(summary, &walk, report)?;
    Ok(hops)
}
