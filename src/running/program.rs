//! A program to test: how to start it, and under which limits.

use super::process::{self, Limits, Outcome};
use crate::model::problem::Problem;
use anyhow::Result;
use std::{env, ffi::OsString, fmt, path::PathBuf, process::Command};
use tempfile::TempDir;

pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Names and values to add to its environment.
    pub variables: Vec<(&'static str, &'static str)>,
    pub limits: Limits,
    /// Keeps a compiled program on disk until it is dropped.
    _folder: Option<TempDir>,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            limits: Limits::USUAL,
            _folder: None,
        }
    }

    pub fn in_temporary_folder(path: PathBuf, folder: TempDir) -> Self {
        Self { _folder: Some(folder), ..Self::at(path) }
    }

    pub fn cargo_build(problem: Problem) -> Self {
        match problem {
            Problem::ChineseMahjong => Self::at(env!("CARGO_BIN_EXE_chinese_mahjong")),
            Problem::WinningHands => Self::at(env!("CARGO_BIN_EXE_winning_hands")),
        }
    }

    /// The harness itself, at another of its jobs.
    pub fn harness(arguments: &[&str]) -> Result<Self> {
        let arguments = arguments.iter().map(OsString::from).collect();
        Ok(Self { arguments, ..Self::at(env::current_exe()?) })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.iter().copied());
        command
    }

    pub fn run(&self, input: &[u8]) -> Result<Outcome> {
        process::run(&mut self.command(), input, self.limits)
    }
}

/// Each word in quotes. `Command`'s own form would turn a Chinese name into escapes on Rust 1.75.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.path.to_string_lossy())?;
        for argument in &self.arguments {
            write!(f, " {:?}", argument.to_string_lossy())?;
        }
        Ok(())
    }
}
