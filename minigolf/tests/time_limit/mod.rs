//! Keeps an endless loop from hanging the tests. It is no part of the exercise.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

/// A thread that is stuck cannot be stopped, so no second one is started.
static IS_STUCK: AtomicBool = AtomicBool::new(false);

/// Runs `test`, and fails with `message` if that takes more than three seconds.
pub fn run(message: &str, test: fn()) {
    assert!(!IS_STUCK.load(Ordering::Relaxed), "{message}");
    let (sender, finished) = mpsc::channel();
    thread::spawn(move || {
        test();
        sender.send(())
    });
    match finished.recv_timeout(Duration::from_secs(3)) {
        Ok(()) => {}
        // The test has failed, and has said why.
        Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(Box::new(())),
        Err(RecvTimeoutError::Timeout) => {
            IS_STUCK.store(true, Ordering::Relaxed);
            panic!("{message}");
        }
    }
}
