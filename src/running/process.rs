//! The one way to run a process under limits.

use super::{capture::Capture, family};
use anyhow::Result;
use std::io::{self, Seek, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{error::Error, fmt, path::PathBuf};
use wait_timeout::ChildExt;

const MIB: u64 = 1 << 20;
/// Stderr has no limit, but only the two ends of a flood are kept.
const STDOUT_LIMIT: u64 = 4 * MIB;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Resident memory, on Linux only. A limit on address space would keep a JVM from starting.
    pub memory_mib: u64,
}

impl Limits {
    /// A run that takes longer is taken to hang. This is no test of speed.
    pub const USUAL: Self = Self { time: Duration::from_secs(10), memory_mib: 2048 };
    /// For work that a loaded machine could not fit into the usual time.
    pub const HEAVY_WORK: Self = Self { time: Duration::from_secs(120), ..Self::USUAL };
}

/// A limit that a process ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time(Duration),
    /// In MiB.
    Memory(u64),
    Output,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Time(limit) => write!(f, "Too slow: stopped after {limit:?}"),
            Self::Memory(mib) => write!(f, "Too much memory: stopped at {mib} MiB"),
            Self::Output => write!(f, "Too much output: over {} MiB", STDOUT_LIMIT / MIB),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    Stopped(Limit),
}

/// Everything that a run shows.
pub struct Outcome {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub time: Duration,
}

#[derive(Debug)]
pub struct CannotStart {
    pub program: PathBuf,
    cause: io::Error,
}

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot start {:?}: {}", self.program, self.cause)
    }
}

impl Error for CannotStart {}

/// Where a process's stdout goes.
pub enum Sink {
    /// Into its `Outcome`.
    Captured,
    /// To where every write fails with "broken pipe".
    ClosedPipe,
    To(Stdio),
}

/// A real pipe is not closed while a process that another thread is starting holds a copy of its
/// read end. A socket's shutdown holds for every copy.
#[cfg(unix)]
fn closed_pipe() -> io::Result<Stdio> {
    use std::net::Shutdown;
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    let (writer, _reader) = UnixStream::pair()?;
    writer.shutdown(Shutdown::Write)?;
    Ok(OwnedFd::from(writer).into())
}

#[cfg(not(unix))]
fn closed_pipe() -> io::Result<Stdio> {
    Ok(Stdio::piped())
}

/// Runs `command` to its end. As on a judge, stdin is a file that holds `input`.
pub fn run(command: &mut Command, input: &[u8], limits: Limits) -> Result<Outcome> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Process::start(command, file.into(), Sink::Captured, limits)?.finish()
}

pub struct Process {
    child: Child,
    stdout: Capture,
    stderr: Capture,
    limits: Limits,
    started: Instant,
}

impl Process {
    pub fn start(command: &mut Command, stdin: Stdio, sink: Sink, limits: Limits) -> Result<Self> {
        let stdout = Capture::new()?;
        let stderr = Capture::new()?;
        let sink = match sink {
            Sink::Captured => stdout.writer()?,
            Sink::ClosedPipe => closed_pipe()?,
            Sink::To(other) => other,
        };
        command.stdin(stdin).stdout(sink).stderr(stderr.writer()?);
        let started = Instant::now();
        let mut child = command
            .spawn()
            .map_err(|cause| CannotStart { program: command.get_program().into(), cause })?;
        // Except on Unix, this is what closes the `ClosedPipe`.
        drop(child.stdout.take());
        Ok(Self { child, stdout, stderr, limits, started })
    }

    pub fn take_piped_stdin(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    /// Waits until it has printed this many bytes in all. False if it comes to its ending first.
    pub fn wait_for_output(&mut self, bytes: usize) -> Result<bool> {
        while self.stdout.size()? < bytes as u64 {
            if self.poll()?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Waits until it exits, or stops it at a limit.
    pub fn finish(mut self) -> Result<Outcome> {
        let ending = loop {
            if let Some(ending) = self.poll()? {
                break ending;
            }
        };
        let time = self.started.elapsed();
        family::stop(&mut self.child)?;
        let stdout = self.stdout.read_start(STDOUT_LIMIT)?;
        Ok(Outcome { stdout, stderr: self.stderr.read_both_ends()?, ending, time })
    }

    /// Waits a moment. `None` if the process is still running, within its limits.
    fn poll(&mut self) -> Result<Option<Ending>> {
        let status = self.child.wait_timeout(POLL_INTERVAL)?;
        if self.stdout.size()? > STDOUT_LIMIT {
            return Ok(Some(Ending::Stopped(Limit::Output)));
        }
        if let Some(status) = status {
            return Ok(Some(Ending::Exited(status)));
        }
        if self.started.elapsed() > self.limits.time {
            return Ok(Some(Ending::Stopped(Limit::Time(self.limits.time))));
        }
        if family::resident_kib(&self.child) / 1024 >= self.limits.memory_mib {
            return Ok(Some(Ending::Stopped(Limit::Memory(self.limits.memory_mib))));
        }
        #[cfg(target_os = "linux")]
        self.stderr.free_middle()?;
        Ok(None)
    }
}

/// An error or a panic in the harness must not leave the program running.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = family::stop(&mut self.child);
    }
}
