//! Ctrl+C and the other requests to end, for commands that have something to keep or to clean up.

use std::sync::atomic::{AtomicBool, Ordering};

use super::output::Failure;

/// Turns those requests into a flag. A process can do this once.
pub(super) fn catch_interrupt() -> Result<&'static AtomicBool, Failure> {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let under_nohup = ignore_hangup();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    // ctrlc takes SIGHUP over whatever it was set to, and `nohup` has asked for it to be ignored.
    if under_nohup {
        ignore_hangup();
    }
    Ok(&INTERRUPTED)
}

/// Ignores SIGHUP, and says whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe interface tells how a signal is handled")]
fn ignore_hangup() -> bool {
    // SAFETY: `SIG_IGN` is no function, so no code will run in a signal's context.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hangup() -> bool {
    false
}
