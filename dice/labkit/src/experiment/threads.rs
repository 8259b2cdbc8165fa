//! Does jobs on every core, and hands back their results in order.

use std::any::Any;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::{env, iter, panic, thread};

/// The most results that wait in memory, and so the most threads that are of use.
const MOST_WAITING: usize = 64;

/// Its type is hidden, so that the channels are compiled once, here, and not
/// again for every kind of result in every lab.
type Done = Box<dyn Any + Send>;
type Job = Box<dyn FnOnce() -> Done + Send>;
type Jobs = Box<dyn Iterator<Item = Job> + Send>;

/// The result of each job. Dropping the iterator abandons the rest.
pub fn in_order<T: Send + 'static>(
    jobs: impl Iterator<Item = impl FnOnce() -> T + Send + 'static> + Send + 'static,
) -> impl Iterator<Item = T> {
    let jobs = jobs.map(|job| Box::new(|| Box::new(job()) as Done) as Job);
    share_out(Box::new(jobs)).map(|done| *done.downcast().expect("every job returns a T"))
}

fn share_out(jobs: Jobs) -> Box<dyn Iterator<Item = Done>> {
    let jobs = Arc::new(Mutex::new(jobs));
    let (queue, results) = mpsc::sync_channel(MOST_WAITING);
    let start = |_: &usize| {
        let (jobs, queue) = (jobs.clone(), queue.clone());
        thread::Builder::new()
            .spawn(move || work(&jobs, &queue))
            .is_ok()
    };
    // A shared server may refuse to start a thread. Then this one does the work.
    let wanted = threads_wanted();
    if wanted == 1 || (0..wanted).take_while(start).count() == 0 {
        return Box::new(iter::from_fn(move || Some(jobs.lock().ok()?.next()?())));
    }
    // A job that sends nothing has panicked, and has printed why.
    let stop = |_| panic::resume_unwind(Box::new(()));
    Box::new(
        results
            .into_iter()
            .map_while(move |result| result.recv().unwrap_or_else(stop)),
    )
}

/// A place in the `queue` is taken together with each job, which keeps the order.
/// `None` in that place marks the end.
fn work(jobs: &Mutex<Jobs>, queue: &SyncSender<Receiver<Option<Done>>>) -> Option<()> {
    loop {
        let (sender, place) = mpsc::sync_channel(1);
        let mut jobs = jobs.lock().ok()?;
        queue.send(place).ok()?;
        let Some(job) = jobs.next() else {
            return sender.send(None).ok();
        };
        drop(jobs);
        sender.send(Some(job())).ok()?;
    }
}

/// The variable is the one that most parallel Rust programs obey.
fn threads_wanted() -> usize {
    let asked = env::var("RAYON_NUM_THREADS")
        .ok()
        .and_then(|text| text.parse().ok());
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    asked
        .filter(|&threads| threads > 0)
        .unwrap_or_else(cores)
        .min(MOST_WAITING)
}

#[cfg(test)]
mod tests {
    use super::in_order;

    #[test]
    fn a_job_that_panics_is_not_taken_for_the_end() {
        let jobs = (0..100).map(|job| move || assert_ne!(job, 50));
        assert!(std::panic::catch_unwind(|| in_order(jobs).count()).is_err());
    }
}
