//! `cargo judge` as a terminal's job: a process group of its own, which a test can signal. A shell
//! leads the group in cargo's place, since a leader cannot start the session that the parent needs.

use super::run::WHOLE_COMMAND_LIMITS;
use crate::running::process::{Ending, Process, Sink};
use crate::suites::checkout::Checkout;
use anyhow::{bail, ensure, Context, Result};
use rustix::process::{getsid, kill_process, kill_process_group, Pid, Signal};
use signal_hook::{consts::SIGINT, flag};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::{atomic::AtomicBool, Arc};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Unlike cargo, it outlives Ctrl-C. So the judge must die by itself, and the status can be seen.
const CARGO: &str = r#"trap : INT; sh -c 'echo $PPID $$ >job; exec "$@"' sh "$@"; exit"#;
/// A wait that takes longer is taken to hang.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq)]
pub enum Interruption {
    CtrlC,
    /// As by `kill $!`.
    CargoDies,
    ParentGets(Signal),
}

pub struct Job {
    process: Process,
    cargo: Pid,
    pub parent: Pid,
}

impl Job {
    /// Judges the shell `script`. The judge has printed its first line, and its parent is ready.
    pub fn start(checkout: &Checkout, script: &str) -> Result<Self> {
        // If the tests were started with SIGINT ignored, the job would inherit that. With a handler
        // here, it gets the default.
        flag::register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true)))?;
        let mut command = Command::new("sh");
        command.args(["-c", CARGO, "sh"]).arg(env::current_exe()?);
        command.args(["--judge", "--time-limit", "600", "winning_hands", "sh", "-c", script]);
        command.current_dir(checkout.root()).process_group(0);
        let mut process =
            Process::start(&mut command, Stdio::null(), Sink::Captured, WHOLE_COMMAND_LIMITS)?;
        ensure!(process.wait_for_output(1)?, "the judge did not start");
        let [cargo, parent] = ids_in(checkout, "job")?[..] else { bail!("expected two ids") };
        wait_until("the parent has a session", || getsid(Some(parent)) == Ok(parent))?;
        Ok(Self { process, cargo, parent })
    }

    /// There must be no report. Gives the time until the parent ended, which load can only add to.
    pub fn interrupt(self, interruption: Interruption) -> Result<Duration> {
        let started = Instant::now();
        match interruption {
            Interruption::CtrlC => kill_process_group(self.cargo, Signal::INT)?,
            Interruption::CargoDies => kill_process(self.cargo, Signal::TERM)?,
            Interruption::ParentGets(signal) => kill_process(self.parent, signal)?,
        }
        wait_until("the parent ends", || !is_running(self.parent))?;
        let time = started.elapsed();

        let outcome = self.process.finish()?;
        let printed = String::from_utf8([outcome.stdout, outcome.stderr].concat())?;
        ensure!(printed.lines().count() == 1, "there is a report:\n{printed}");
        let gave_101 = matches!(outcome.ending, Ending::Exited(end) if end.code() == Some(101));
        let is_status_lost = interruption == Interruption::CargoDies;
        ensure!(gave_101 || is_status_lost, "it ended: {:?}", outcome.ending);
        Ok(time)
    }
}

/// The process ids that a script has written to this `file`.
pub fn ids_in(checkout: &Checkout, file: &str) -> Result<Vec<Pid>> {
    let text = fs::read_to_string(checkout.path(file))?;
    text.split_whitespace().map(|id| Pid::from_raw(id.parse()?).context("no id")).collect()
}

/// A zombie has no `exe`.
pub fn is_running(id: Pid) -> bool {
    fs::read_link(format!("/proc/{}/exe", id.as_raw_nonzero())).is_ok()
}

pub fn wait_until(event: &str, has_happened: impl Fn() -> bool) -> Result<()> {
    let started = Instant::now();
    while !has_happened() {
        ensure!(started.elapsed() < PATIENCE, "waited in vain until {event}");
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}
