//! Ctrl+C, `kill`, or a terminal that closes. Each becomes an error, so that the program
//! cleans up as it does after any other.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use signal_hook::{consts, flag};

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, an interruption only leaves a mark. Anything slow must [`check`] for it.
pub fn listen() -> Result<()> {
    flag::register(consts::SIGINT, HAS_COME.clone())?;
    flag::register(consts::SIGTERM, HAS_COME.clone())?;
    #[cfg(unix)]
    if !is_under_nohup() {
        flag::register(consts::SIGHUP, HAS_COME.clone())?;
    }
    Ok(())
}

/// `nohup` makes a program ignore the signal of a closed terminal, and listening would undo
/// that. Safe Rust cannot ask whether a signal is ignored. But a child ignores it too, so
/// this sees whether a shell survives it.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "kill -HUP $$"]);
    shell.status().is_ok_and(|status| status.success())
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// Fails once the run has been interrupted.
pub fn check() -> Result<()> {
    ensure!(!has_come(), "interrupted");
    Ok(())
}
