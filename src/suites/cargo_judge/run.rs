//! Runs `cargo judge` itself, as a process.

use super::files::checkout_with_counts;
use crate::running::process::{self, Ending, Limits, Outcome};
use crate::suites::{checkout::Checkout, screen::lacks};
use anyhow::{bail, ensure, Result};
use std::{process::Command, time::Duration};

/// Only a guard against a runaway. At 100 ms a process, the longest test needs about six minutes.
pub const WHOLE_COMMAND_LIMITS: Limits =
    Limits { time: Duration::from_secs(30 * 60), memory_mib: 2 * Limits::USUAL.memory_mib };

/// For a program that does heavy work, and is not meant to time out even on a loaded machine.
pub const LONG_LIMIT: &str = "--time-limit=300";

/// A command for `chinese_mahjong` whose only fault is its letter case.
pub const IN_LOWER_CASE: [&str; 4] =
    ["sh", "-c", r#""$0" | tr A-Z a-z"#, env!("CARGO_BIN_EXE_chinese_mahjong")];

pub struct Judged {
    passed: bool,
    stdout: String,
    stderr: String,
}

pub fn command(checkout: &Checkout, arguments: &[&str]) -> Result<Command> {
    let mut command = checkout.harness(&["--judge"])?;
    command.args(arguments);
    Ok(command)
}

/// Any status but the two promised ones is an error.
pub fn judge(command: &mut Command) -> Result<Judged> {
    Judged::new(process::run(command, b"", WHOLE_COMMAND_LIMITS)?)
}

/// The report on a shell `script` for `winning_hands` that is tried on this `n` alone.
pub fn report_on(n: u64, script: &str) -> Result<String> {
    let checkout = checkout_with_counts([n])?;
    judge(&mut command(&checkout, &["winning_hands", "sh", "-c", script])?)?.failure()
}

impl Judged {
    pub fn new(outcome: Outcome) -> Result<Self> {
        let stdout = String::from_utf8(outcome.stdout)?;
        let stderr = String::from_utf8(outcome.stderr)?;
        let both = format!("{stdout}{stderr}");
        lacks(&both, "panicked")?;
        let passed = match outcome.ending {
            Ending::Stopped(limit) => bail!("cargo judge met this test's limit\n{limit}\n{both}"),
            Ending::Exited(status) => match status.code() {
                Some(0) => true,
                Some(101) => false,
                _ => bail!("cargo judge ended with {status}\n{both}"),
            },
        };
        Ok(Self { passed, stdout, stderr })
    }

    /// Its stdout, which must go with a pass.
    pub fn pass(self) -> Result<String> {
        ensure!(self.passed, "cargo judge failed:\n{}{}", self.stdout, self.stderr);
        self.only_stdout()
    }

    /// Its stdout, which must go with a failure.
    pub fn failure(self) -> Result<String> {
        ensure!(!self.passed, "cargo judge passed:\n{}", self.stdout);
        self.only_stdout()
    }

    /// Its stderr, which must hold an error that is no verdict.
    pub fn error(self) -> Result<String> {
        ensure!(!self.passed, "cargo judge passed:\n{}", self.stdout);
        ensure!(!self.stderr.is_empty(), "stderr is empty, and stdout holds:\n{}", self.stdout);
        Ok(self.stderr)
    }

    fn only_stdout(self) -> Result<String> {
        ensure!(self.stderr.is_empty(), "this went to stderr:\n{}", self.stderr);
        Ok(self.stdout)
    }
}
