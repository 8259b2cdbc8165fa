//! Does jobs on every core, and takes their results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use anyhow::Result;
use rayon_core::ThreadPoolBuilder;

/// The most jobs that are begun and not yet taken, however slow the taker is.
const MOST_WAITING: usize = 64;

/// Hands `take` the result of `work` on each job, and stops at the first error.
pub fn in_order<Job: Send, Done: Send>(
    mut jobs: impl ExactSizeIterator<Item = Job>,
    work: impl Fn(Job) -> Result<Done> + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads(env::var("RAYON_NUM_THREADS").ok(), jobs.len()))
        .build()
        .ok();
    // A shared server may refuse to start a thread. Then this one does the work.
    let Some(pool) = pool.filter(|pool| pool.current_num_threads() > 1) else {
        return jobs.try_for_each(|job| take(work(job)?));
    };

    let work = &work;
    let stopped = &AtomicBool::new(false);
    pool.in_place_scope_fifo(|scope| {
        let mut waiting = VecDeque::new();
        loop {
            for job in jobs.by_ref().take(MOST_WAITING - waiting.len()) {
                let (sender, result) = oneshot::channel();
                waiting.push_back(result);
                scope.spawn_fifo(move |_| {
                    if !stopped.load(Ordering::Relaxed) {
                        let _ = sender.send(work(job));
                    }
                });
            }
            let Some(result) = waiting.pop_front() else {
                return Ok(());
            };
            // A job that sends nothing has panicked, and the scope passes that on.
            if let Err(error) = result
                .recv()
                .map_or_else(|lost| Err(lost.into()), |done| take(done?))
            {
                stopped.store(true, Ordering::Relaxed);
                return Err(error);
            }
        }
    })
}

/// As many as were `asked` for, or else one for each core, but no more than can be busy.
fn threads(asked: Option<String>, jobs: usize) -> usize {
    let asked = asked
        .and_then(|it| it.trim().parse().ok())
        .filter(|&it| it > 0);
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    asked.unwrap_or_else(cores).min(jobs.clamp(1, MOST_WAITING))
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::bail;

    #[test]
    fn there_are_no_more_threads_than_jobs_can_be_busy() {
        let on = |asked: &str, jobs| threads(Some(asked.to_owned()), jobs);
        assert_eq!(
            [on("3000", 2), on("3000", 1000), on("7", 1000)],
            [2, MOST_WAITING, 7]
        );
        assert_eq!([on("0", 1000), on("many", 1000)], [threads(None, 1000); 2]);
    }

    #[test]
    fn a_job_that_panics_is_not_taken_for_the_end() {
        let work = |job| {
            assert_ne!(job, 50);
            Ok(())
        };
        assert!(std::panic::catch_unwind(|| in_order(0..100, work, Ok)).is_err());
    }

    #[test]
    fn jobs_do_not_run_far_ahead_of_a_taker_that_gives_up() {
        let mut jobs = 0..1_000_000;
        assert!(in_order(jobs.by_ref(), Ok, |_| bail!("closed")).is_err());
        assert!(jobs.start <= MOST_WAITING);
    }
}
