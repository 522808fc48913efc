//! Programs to test, and how cargo or bare `rustc` builds them from the solutions.

use super::process::{self, Outcome, Streams, TIME_LIMIT};
use crate::model::rules::Problem;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::{env, ffi::OsString, fs, path::Path, path::PathBuf, process::Command, time::Duration};
use tempfile::TempDir;

const BUILD_LIMIT: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Holds a pasted build until the program is dropped.
    pub _folder: Option<TempDir>,
}

impl Program {
    pub fn cargo_build(problem: Problem) -> Self {
        let paths = [env!("CARGO_BIN_EXE_chinese_mahjong"), env!("CARGO_BIN_EXE_winning_hands")];
        Self { path: paths[problem as usize].into(), ..Self::default() }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }

    pub fn run(&self, streams: Streams) -> Result<Outcome> {
        process::run(&mut self.command(), streams, TIME_LIMIT)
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
    Ok(Program { path, _folder: Some(folder), ..Program::default() })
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
