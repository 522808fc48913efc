//! Programs to test, and how cargo or bare `rustc` builds them from the solutions.

use super::process::{self, Outcome, Streams, TIME_LIMIT};
use crate::model::rules::Problem;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::{env, ffi::OsString, fs, path::Path, path::PathBuf, process::Command, time::Duration};
use tempfile::TempDir;

const BUILD_LIMIT: Duration = Duration::from_secs(120);

pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
    pub standard: Standard,
    /// Holds a pasted build until the program is dropped.
    _folder: Option<TempDir>,
}

/// What a program is held to.
#[derive(Clone, Copy)]
pub enum Standard {
    /// Every byte of stdout and stderr.
    Exact,
    /// Stdout only, with CRLF as good as LF, within this time.
    Judge(Duration),
}

impl Program {
    pub fn new(path: impl Into<OsString>, arguments: Vec<OsString>) -> Self {
        Self { path: path.into(), arguments, standard: Standard::Exact, _folder: None }
    }

    pub fn cargo_build(problem: Problem) -> Self {
        let paths = [env!("CARGO_BIN_EXE_chinese_mahjong"), env!("CARGO_BIN_EXE_winning_hands")];
        Self::new(paths[problem as usize], Vec::new())
    }

    /// The harness itself, at another of its jobs.
    pub fn harness(arguments: &[&str]) -> Result<Self> {
        Ok(Self::new(env::current_exe()?, arguments.iter().map_into().collect()))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }

    pub fn run(&self, streams: Streams) -> Result<Outcome> {
        let Standard::Judge(limit) = self.standard else {
            return process::run(&mut self.command(), streams, TIME_LIMIT);
        };
        let mut outcome = process::run(&mut self.command(), streams, limit)?;
        let bytes = outcome.stdout.iter().enumerate();
        let kept = bytes.filter(|&(i, _)| !outcome.stdout[i..].starts_with(b"\r\n"));
        outcome.stdout = kept.map(|(_, &byte)| byte).collect();
        if outcome.ending.is_ok_and(|status| status.success()) {
            outcome.stderr.clear();
        }
        Ok(outcome)
    }
}

pub fn source(problem: Problem) -> Result<String> {
    let path = format!("bin/{}.rs", problem.name());
    fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))
}

/// The compiler that cargo uses.
pub fn rustc() -> PathBuf {
    env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// Compiles `source` alone in an empty folder.
pub fn compile(rustc: &Path, flags: &[&str], source: &str) -> Result<Program> {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = folder.path().join("main.rs");
    let path = file.with_extension(env::consts::EXE_EXTENSION);
    fs::write(&file, source)?;
    run_tool(Command::new(rustc).args(flags).arg(&file).arg("-o").arg(&path))?;
    Ok(Program { _folder: Some(folder), ..Program::new(path, Vec::new()) })
}

/// What `tool` prints. A warning is an error.
pub fn run_tool(tool: &mut Command) -> Result<String> {
    let Outcome { stdout, stderr, ending } = process::run(tool, Streams::File(b""), BUILD_LIMIT)?;
    let [stdout, stderr] = [&stdout, &stderr].map(|text| String::from_utf8_lossy(text));
    let is_clean = ending.is_ok_and(|status| status.success()) && stderr.is_empty();
    ensure!(
        is_clean,
        "{tool:?} failed\n{}",
        stderr.lines().chain(stdout.lines()).take(16).join("\n")
    );
    Ok(stdout.into())
}
