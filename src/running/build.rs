//! Building a solution as a judge does, from its one file with bare `rustc`.

use super::process::{self, Ending, Limits};
use super::program::Program;
use crate::model::problem::Problem;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};
use tempfile::TempDir;

const MOST_LINES_QUOTED: usize = 16;

pub fn source(problem: Problem) -> Result<String> {
    let path = format!("bin/{}.rs", problem.name());
    fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))
}

/// The compiler that cargo uses.
pub fn rustc() -> PathBuf {
    env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// Compiles `source` alone in an empty folder. A warning is an error.
pub fn compile(rustc: &Path, flags: &[&str], source: &str) -> Result<Program> {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = folder.path().join("main.rs");
    let path = file.with_extension(env::consts::EXE_EXTENSION);
    fs::write(&file, source)?;
    let printed = run_tool(Command::new(rustc).args(flags).arg(&file).arg("-o").arg(&path))?;
    ensure!(printed.stderr.is_empty(), "{rustc:?} warned\n{}", printed.start());
    Ok(Program::in_temporary_folder(path, folder))
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Printed {
    fn start(&self) -> String {
        self.stderr.lines().chain(self.stdout.lines()).take(MOST_LINES_QUOTED).join("\n")
    }
}

/// Runs `tool`, which must exit with status 0.
pub fn run_tool(tool: &mut Command) -> Result<Printed> {
    let outcome = process::run(tool, b"", Limits::HEAVY_WORK)?;
    let printed = Printed {
        stdout: String::from_utf8_lossy(&outcome.stdout).into(),
        stderr: String::from_utf8_lossy(&outcome.stderr).into(),
    };
    match outcome.ending {
        Ending::Exited(status) if status.success() => Ok(printed),
        Ending::Exited(_) => bail!("{tool:?} failed\n{}", printed.start()),
        Ending::Stopped(limit) => bail!("{tool:?} did not finish\n{limit}"),
    }
}
