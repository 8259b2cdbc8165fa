//! Ctrl+C. It becomes an error, so that the program cleans up as it does after any other.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl+C only leaves a mark. Anything slow must [`check`] for it.
pub fn listen() -> Result<()> {
    ctrlc::set_handler(|| HAS_COME.store(true, Ordering::Relaxed))?;
    Ok(())
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// Fails once Ctrl+C has been pressed.
pub fn check() -> Result<()> {
    ensure!(!has_come(), "interrupted");
    Ok(())
}
