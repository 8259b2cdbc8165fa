//! A progress bar for runs longer than a second, on stderr, at a terminal only.

use std::fs;
use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The bar hears of progress once in this many events, so counting is cheap.
const STRETCH: u64 = 1 << 20;

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);

/// The bar. Dropping it wipes it off the screen, so do that before printing a report.
#[derive(Debug)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// For a run of `events` that prints when it is done.
    pub fn new(events: u64) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template("[{bar:40}] {percent:>3}%  {elapsed}");
            ProgressBar::with_draw_target(Some(events), ProgressDrawTarget::hidden())
                .with_style(style.expect("the template is valid").progress_chars("#."))
        }))
    }

    /// For a run that prints as it goes. Unless the rows are known to go to a
    /// file, they may reach the screen, through `tee` perhaps, and mix with the bar.
    pub fn for_rows(events: u64) -> Self {
        if fs::metadata("/dev/stdout").is_ok_and(|stdout| stdout.is_file()) {
            Self::new(events)
        } else {
            Self(None)
        }
    }

    /// Something to count events with. Each thread needs its own.
    pub fn counter(&self) -> Counter<'_> {
        Counter {
            bar: self.0.as_ref(),
            unreported: 0,
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
    }
}

/// Counts events towards a [`Progress`]. The default one belongs to no bar.
#[derive(Debug, Default)]
pub struct Counter<'a> {
    bar: Option<&'a ProgressBar>,
    unreported: u64,
}

impl Counter<'_> {
    /// Counts `events` more.
    pub fn add(&mut self, events: u64) {
        self.unreported += events;
        if self.unreported >= STRETCH {
            self.report();
        }
    }

    /// Cuts a long loop, with so many `events` in each round, into stretches and
    /// counts each, so that the inner loop has nothing to do but simulate.
    pub fn stretches(&mut self, mut rounds: u64, events: u64) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let stretch = rounds.min(STRETCH);
            rounds -= stretch;
            self.add(stretch * events);
            (stretch > 0).then_some(stretch)
        })
    }

    fn report(&mut self) {
        let events = std::mem::take(&mut self.unreported);
        if let Some(bar) = self.bar {
            if bar.elapsed() > QUIET_AT_FIRST && bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(events);
        }
    }
}

impl Drop for Counter<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
