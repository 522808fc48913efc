//! On Linux the judge runs under this small parent, as a container's processes do under its init.
//! The judge has no handler for Ctrl-C, and dies of it at once, wherever it is. The parent stays
//! behind to stop a program that has swallowed the signal. It prints nothing, since the shell's
//! prompt may be back by then.

use crate::running::{family, program::Program};
use anyhow::{Context, Result};
use rustix::process::{getpid, getppid, setsid, wait, Pid, Signal, WaitOptions};
use rustix::process::{set_child_subreaper, set_parent_process_death_signal};
use signal_hook::{consts::TERM_SIGNALS, flag};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{ffi::OsString, sync::Arc, thread};

/// What a program gets for its own clean-up, such as removing a temporary folder.
const GRACE: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Starts `run_child` on these `words`, in a new process, and gives its status.
pub fn run(words: &[OsString]) -> Result<ExitStatus> {
    let cargo = getppid();
    // Orphans now become our children. Where the system refuses, the judge still works.
    let _ = set_child_subreaper(Some(getpid()));
    let mut command = Program::harness(&["--child-judge"])?.command();
    let mut judge = command.args(words).spawn().context("cannot start the judge")?;

    // Only now, so that the judge inherits cargo's process group, and ignores what cargo ignores.
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        flag::register(signal, Arc::clone(&is_told_to_end))?;
    }
    // Ctrl-C and a closed terminal now miss us. A new group in the same session would do that too,
    // but Ctrl-Z could then freeze the run where no shell can resume it. Only a group's leader is
    // refused, and cargo never starts us as one.
    let _ = setsid();

    let must_end = || getppid() != cargo || is_told_to_end.load(Ordering::SeqCst);
    let status = wait_for(&mut judge, must_end)?;
    if status.signal().is_some() {
        let_the_rest_end();
        family::stop_all_children();
    }
    Ok(status)
}

/// The judge itself. It must not deal on, and report later, after a `kill -9` of its parent.
pub fn run_child(words: &[OsString]) -> Result<()> {
    let _ = set_parent_process_death_signal(Some(Signal::KILL));
    super::run(words, super::DEALT_HANDS)
}

/// Meanwhile it reaps each orphan that ends, and kills the judge if it `must_end`.
fn wait_for(judge: &mut Child, must_end: impl Fn() -> bool) -> Result<ExitStatus> {
    loop {
        if must_end() {
            judge.kill()?;
        }
        match wait(WaitOptions::NOHANG)? {
            Some((id, status)) if id == Pid::from_child(judge) => {
                return Ok(ExitStatus::from_raw(status.as_raw()));
            }
            Some(_orphan) => {}
            None => thread::sleep(POLL_INTERVAL),
        }
    }
}

/// Waits until `GRACE` is over, or until `wait` fails because no child is left.
fn let_the_rest_end() {
    let started = Instant::now();
    while wait(WaitOptions::NOHANG).is_ok() && started.elapsed() < GRACE {
        thread::sleep(POLL_INTERVAL);
    }
}
