//! The one way to run a process under limits. As on a judge, its output goes to files, so
//! nothing here can block on a pipe.

use anyhow::{anyhow, Result};
use std::io::{Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, fmt, fs, sync::mpsc, thread};
use tempfile::NamedTempFile;
use wait_timeout::ChildExt;

/// A run that takes longer is taken to hang. This is no test of speed.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);
const OUTPUT_LIMIT_MIB: u64 = 4;
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time(Duration),
    Output,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Time(limit) => write!(f, "Too slow: stopped after {limit:?}"),
            Self::Output => write!(f, "Endless output: stopped at {OUTPUT_LIMIT_MIB} MiB"),
        }
    }
}

/// Everything that a run shows.
pub struct Outcome {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Result<ExitStatus, Limit>,
}

/// How a process is connected.
pub enum Streams<'a> {
    /// Stdin is a file that holds these bytes.
    File(&'a [u8]),
    /// Stdin is a pipe that stays open. Each text is typed when the last has had a line in answer.
    Typed(&'a [String]),
    /// The same, but stdout goes here and is not kept. A pipe given here is closed at once.
    TypedTo(&'a [String], Stdio),
    /// Stdin is this.
    From(Stdio),
}

pub fn run(command: &mut Command, streams: Streams, limit: Duration) -> Result<Outcome> {
    let (stdout, mut stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
    command.stdout(stdout.as_file().try_clone()?).stderr(stderr.as_file().try_clone()?);
    // A backtrace would push a panic's message out of the report.
    command.stdin(Stdio::piped()).env_remove("RUST_BACKTRACE");
    let (command, texts) = match streams {
        Streams::File(input) => (command.stdin(file_with(input)?), &[][..]),
        Streams::Typed(texts) => (command, texts),
        Streams::TypedTo(texts, sink) => (command.stdout(sink), texts),
        Streams::From(source) => (command.stdin(source), &[][..]),
    };
    let (name, folder) = (command.get_program().to_owned(), env::current_dir()?);
    let mut child =
        command.spawn().map_err(|e| anyhow!("cannot start {name:?} in {folder:?}: {e}"))?;
    drop(child.stdout.take());
    let (keyboard, started, mut typed) = (keyboard(&mut child), Instant::now(), 0);
    let is_full = |file: &fs::File| file.metadata().map(|data| data.len() > OUTPUT_LIMIT_MIB << 20);
    let ending = loop {
        if typed < texts.len() && fs::read(&stdout)?.split(|&byte| byte == b'\n').count() > typed {
            // If the process has stopped reading, its outcome will say why.
            let _ = keyboard.send(texts[typed].clone());
            typed += 1;
        }
        match child.wait_timeout(POLL)? {
            _ if is_full(stdout.as_file())? => break Err(Limit::Output),
            Some(status) => break Ok(status),
            None if started.elapsed() > limit => break Err(Limit::Time(limit)),
            // Any amount of stderr is allowed, but only the end of a flood is kept.
            None if is_full(stderr.as_file())? => {
                stderr.as_file().set_len(1).and(stderr.rewind())?
            }
            None => {}
        }
    };
    if child.try_wait()?.is_none() {
        stop(child)?;
    }
    Ok(Outcome { stdout: fs::read(stdout)?, stderr: fs::read(stderr)?, ending })
}

/// On Linux this also ends what `child` started, as a wrapper script needs. A process group
/// would do that on any Unix, but Ctrl-C would then miss the program.
fn stop(mut child: Child) -> Result<()> {
    let descendants = descendants(&child.id().to_string());
    child.kill().and(child.wait())?;
    if !descendants.is_empty() {
        Command::new("sh").args(["-c", r#"kill -KILL "$@""#, "sh"]).args(descendants).output()?;
    }
    Ok(())
}

fn descendants(id: &str) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let ids: String = threads.flat_map(|t| fs::read_to_string(t.path().join("children"))).collect();
    ids.split_whitespace().flat_map(|id| [vec![id.into()], descendants(id)].concat()).collect()
}

fn file_with(bytes: &[u8]) -> Result<fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes).and(file.rewind())?;
    Ok(file)
}

/// Writes to `child`'s piped stdin, from a thread in case it never reads, until dropped.
fn keyboard(child: &mut Child) -> mpsc::Sender<String> {
    let (keyboard, typed) = mpsc::channel::<String>();
    if let Some(mut stdin) = child.stdin.take() {
        thread::spawn(move || typed.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    }
    keyboard
}
