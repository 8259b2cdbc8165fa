//! A progress bar for runs longer than a second, on stderr, at a terminal only.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::program::note;

/// The bar hears of progress once in this many events, so counting is cheap.
const STRETCH: u64 = 1 << 20;

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);

/// Counts events towards a total. The bar is wiped when the last handle on it
/// is dropped, so drop it before printing a report.
#[derive(Debug)]
pub struct Progress {
    bar: Option<ProgressBar>,
    unreported: u64,
    counts: bool,
}

impl Progress {
    /// For a run of `events` that prints when it is done.
    pub fn new(events: u64) -> Self {
        Self::shown_if(io::stderr().is_terminal(), events)
    }

    /// For a run that prints as it goes. On a screen, the rows are the progress.
    pub fn beside_rows(events: u64) -> Self {
        Self::shown_if(
            io::stderr().is_terminal() && !io::stdout().is_terminal(),
            events,
        )
    }

    fn shown_if(shown: bool, events: u64) -> Self {
        let bar = shown.then(|| {
            let style = ProgressStyle::with_template("[{bar:40}] {percent:>3}%  {elapsed}");
            ProgressBar::with_draw_target(Some(events), ProgressDrawTarget::hidden())
                .with_style(style.expect("the template is valid").progress_chars("#."))
        });
        Self {
            bar,
            unreported: 0,
            counts: true,
        }
    }

    /// Another handle on the same bar, for another thread.
    pub fn share(&self) -> Self {
        Self {
            bar: self.bar.clone(),
            unreported: 0,
            counts: true,
        }
    }

    /// A handle for work outside the total. It only keeps the bar's clock going.
    pub fn aside(&self) -> Self {
        Self {
            bar: self.bar.clone(),
            unreported: 0,
            counts: false,
        }
    }

    /// Counts `events` more.
    #[inline]
    pub fn advance(&mut self, events: u64) {
        self.unreported += events;
        if self.unreported >= STRETCH {
            self.report();
        }
    }

    /// Cuts a long loop into stretches and counts each, so that the inner loop
    /// has nothing to do but simulate.
    #[inline]
    pub fn stretches(&mut self, rounds: u64) -> impl Iterator<Item = u64> {
        self.stretches_of(rounds, 1)
    }

    /// The same, for a loop with several `events` in each round.
    #[inline]
    pub fn stretches_of(&mut self, mut rounds: u64, events: u64) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let stretch = rounds.min(STRETCH);
            rounds -= stretch;
            self.advance(stretch * events);
            (stretch > 0).then_some(stretch)
        })
    }

    /// Writes a message on stderr without garbling the bar.
    pub fn note(&self, message: &str) {
        match &self.bar {
            Some(bar) => bar.suspend(|| note(message)),
            None => note(message),
        }
    }

    fn report(&mut self) {
        let events = std::mem::take(&mut self.unreported);
        if let Some(bar) = &self.bar {
            if bar.elapsed() > QUIET_AT_FIRST && bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(if self.counts { events } else { 0 });
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.report();
    }
}
