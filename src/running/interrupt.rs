//! Ctrl-C, and the other signals that ask for an end. A program can swallow one, so the harness
//! notes the signal, stops what it started, and only then dies of it.

#[cfg(target_os = "linux")]
use super::family;
use signal_hook::{consts::TERM_SIGNALS, flag, low_level::emulate_default_handler};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::{ffi::c_int, io};

/// The signal's number, or 0 before one comes.
static CAUGHT: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on, these signals wait for `obey`.
pub fn defer() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    family::adopt_orphans();
    let caught = CAUGHT.get_or_init(Arc::default);
    for &signal in TERM_SIGNALS {
        flag::register_usize(signal, Arc::clone(caught), signal as usize)?;
    }
    Ok(())
}

pub fn pending() -> Option<c_int> {
    let signal = CAUGHT.get()?.load(Ordering::SeqCst);
    (signal != 0).then_some(signal as c_int)
}

/// Ends the harness, as `signal` would have.
pub fn obey(signal: c_int) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    family::stop_all_children();
    emulate_default_handler(signal)
}
