//! Runs `cargo judge` itself, as a process.

use crate::running::process::{self, Ending, Limits};
use crate::suites::{checkout::Checkout, screen::lacks};
use anyhow::{bail, Result};
use std::{process::Command, time::Duration};

/// Only a guard against a runaway. At 100 ms a process, the longest test needs about six minutes.
pub const WHOLE_COMMAND_LIMITS: Limits =
    Limits { time: Duration::from_secs(30 * 60), memory_mib: 2 * Limits::USUAL.memory_mib };

pub struct Judged {
    passed: bool,
    /// Stdout and then stderr.
    screen: String,
}

pub fn command(checkout: &Checkout, arguments: &[&str]) -> Result<Command> {
    let mut command = checkout.harness(&["--judge"])?;
    command.args(arguments);
    Ok(command)
}

/// Any status but the two promised ones is an error.
pub fn judge(command: &mut Command) -> Result<Judged> {
    let outcome = process::run(command, b"", WHOLE_COMMAND_LIMITS)?;
    let screen = String::from_utf8([outcome.stdout, outcome.stderr].concat())?;
    lacks(&screen, "panicked")?;
    match outcome.ending {
        Ending::Stopped(limit) => bail!("cargo judge met this test's own limit\n{limit}\n{screen}"),
        Ending::Exited(status) => match status.code() {
            Some(0) => Ok(Judged { passed: true, screen }),
            Some(101) => Ok(Judged { passed: false, screen }),
            _ => bail!("cargo judge ended with {status}\n{screen}"),
        },
    }
}

impl Judged {
    /// What it printed, which must go with a pass.
    pub fn pass(self) -> Result<String> {
        if !self.passed {
            bail!("cargo judge failed:\n{}", self.screen);
        }
        Ok(self.screen)
    }

    /// What it printed, which must go with a failure.
    pub fn failure(self) -> Result<String> {
        if self.passed {
            bail!("cargo judge passed:\n{}", self.screen);
        }
        Ok(self.screen)
    }
}
