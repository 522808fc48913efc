//! `cargo judge` as a terminal's job: a process group of its own, which a test can signal. A shell
//! leads the group in cargo's place, since a leader cannot start the session that the parent needs.

use super::run::LONG_LIMIT;
use crate::running::capture::Capture;
use crate::suites::checkout::Checkout;
use anyhow::{bail, ensure, Context, Result};
use rustix::process::{kill_process, kill_process_group, Pid, RawPid, Signal};
use rustix::process::{pidfd_open, pidfd_send_signal, PidfdFlags};
use rustix::process::{waitid, WaitId, WaitIdOptions};
use signal_hook::{consts::SIGINT, flag};
use std::os::{fd::OwnedFd, unix::process::CommandExt};
use std::process::{Child, Command, Stdio};
use std::sync::{atomic::AtomicBool, Arc};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Unlike cargo, it outlives Ctrl-C. So the judge must die by itself, and the status can be seen.
const CARGO: &str = r#"trap : INT; sh -c 'echo $$ >parent; : >started; exec "$@"' sh "$@"; exit"#;
/// A wait that takes longer is taken to hang.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq)]
pub enum Interruption {
    CtrlC,
    /// As by `kill $!`.
    CargoDies,
    ParentGets(Signal),
}

/// Dropping it ends whatever is left, so a test must look before that.
pub struct Job {
    /// Only `drop` reaps it, so until then no other process or group can get its id.
    cargo: Child,
    pub parent: Pid,
    /// Unlike the parent's id, this never comes to mean another process. It needs Linux 5.3.
    parent_handle: Option<OwnedFd>,
    /// Stdout and stderr together.
    output: Capture,
}

impl Job {
    /// Judges the shell `script`. The judge has printed its first line, and its parent is ready.
    pub fn start(checkout: &Checkout, script: &str) -> Result<Self> {
        // If the tests were started with SIGINT ignored, the job would inherit that. With a handler
        // here, it gets the default.
        flag::register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true)))?;
        let output = Capture::new()?;
        let mut command = Command::new("sh");
        command.args(["-c", CARGO, "sh"]).arg(env::current_exe()?);
        command.args(["--judge", LONG_LIMIT, "winning_hands", "sh", "-c", script]);
        command.current_dir(checkout.root()).process_group(0);
        command.stdin(Stdio::null()).stdout(output.writer()?).stderr(output.writer()?);
        let cargo = command.spawn()?;

        wait_until("the shell starts", || checkout.path("started").exists())?;
        let parent = only_id_in(checkout, "parent")?;
        let parent_handle = pidfd_open(parent, PidfdFlags::empty()).ok();
        let job = Self { cargo, parent, parent_handle, output };
        wait_until("the judge starts", || job.output.size().is_ok_and(|size| size > 0))?;
        let own_session = parent.as_raw_nonzero().get();
        wait_until("the parent has a session", || session_of(parent).ok() == Some(own_session))?;
        Ok(job)
    }

    /// There must be no report. Gives the time until the parent ended, which load can only add to.
    pub fn interrupt(&self, interruption: Interruption) -> Result<Duration> {
        let cargo = Pid::from_child(&self.cargo);
        let started = Instant::now();
        match interruption {
            Interruption::CtrlC => kill_process_group(cargo, Signal::INT)?,
            Interruption::CargoDies => kill_process(cargo, Signal::TERM)?,
            Interruption::ParentGets(signal) => kill_process(self.parent, signal)?,
        }
        wait_until("the parent ends", || !is_running(self.parent))?;
        let time = started.elapsed();

        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        let code = waitid(WaitId::Pid(cargo), without_reaping)?.and_then(|end| end.exit_status());
        let printed = String::from_utf8(self.output.read_both_ends()?)?;
        ensure!(printed.lines().count() == 1, "there is a report:\n{printed}");
        let is_status_lost = interruption == Interruption::CargoDies;
        ensure!(code == Some(101) || is_status_lost, "its status is {code:?}");
        Ok(time)
    }
}

/// The judge and the program are in cargo's group, even as orphans. The parent has left it.
impl Drop for Job {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.cargo), Signal::KILL);
        if let Some(parent) = &self.parent_handle {
            let _ = pidfd_send_signal(parent, Signal::KILL);
        }
        let _ = self.cargo.wait();
    }
}

/// The process ids that a script has written to this `file`.
pub fn ids_in(checkout: &Checkout, file: &str) -> Result<Vec<Pid>> {
    let text = fs::read_to_string(checkout.path(file))?;
    text.split_whitespace().map(|id| Pid::from_raw(id.parse()?).context("no id")).collect()
}

pub fn only_id_in(checkout: &Checkout, file: &str) -> Result<Pid> {
    let [id] = ids_in(checkout, file)?[..] else { bail!("expected one id") };
    Ok(id)
}

/// A zombie has no `exe`.
pub fn is_running(id: Pid) -> bool {
    fs::read_link(format!("/proc/{}/exe", id.as_raw_nonzero())).is_ok()
}

/// It is 0 in a container that was entered from outside, and rustix's `getsid` panics on that.
pub fn session_of(id: Pid) -> Result<RawPid> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", id.as_raw_nonzero()))?;
    // The name is in brackets. After it come the state, the parent, the group and the session.
    let (_, after_name) = stat.rsplit_once(')').context("no name")?;
    Ok(after_name.split_whitespace().nth(3).context("no session")?.parse()?)
}

pub fn wait_until(event: &str, has_happened: impl Fn() -> bool) -> Result<()> {
    let started = Instant::now();
    while !has_happened() {
        ensure!(started.elapsed() < PATIENCE, "waited in vain until {event}");
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}
