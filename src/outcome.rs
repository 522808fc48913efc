//! Runs a program on some input, and compares what it did with what it should do.

use crate::program::Program;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use similar::TextDiff;
use std::process::Output;
use std::time::Duration;

/// How long a run may take before it counts as a hang. This is no test of speed.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// Everything that a run shows.
#[derive(Clone, Default)]
pub struct Outcome {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub status: i32,
}

impl Outcome {
    pub fn answer(stdout: impl Into<Vec<u8>>) -> Self {
        Self { stdout: stdout.into(), ..Self::default() }
    }

    pub fn error(stdout: impl Into<Vec<u8>>, stderr: impl Into<Vec<u8>>) -> Self {
        Self { stdout: stdout.into(), stderr: stderr.into(), status: 1 }
    }

    pub fn of(program: &Program, input: &[u8], patience: Duration) -> Result<Self> {
        let mut command = assert_cmd::Command::new(&program.path);
        let started = std::time::Instant::now();
        let output = command.write_stdin(input).timeout(patience).output()?;
        ensure!(started.elapsed() < patience, "hang: still running after {patience:?}");
        output.try_into()
    }

    /// Fails with a diff unless the two agree byte for byte.
    pub fn must_be(&self, expected: &Self) -> Result<()> {
        let mut report = diff("stdout", &expected.stdout, &self.stdout);
        report += &diff("stderr", &expected.stderr, &self.stderr);
        if self.status != expected.status {
            report += &format!("exit status: expected {}, got {}\n", expected.status, self.status);
        }
        ensure!(report.is_empty(), report);
        Ok(())
    }
}

impl TryFrom<Output> for Outcome {
    type Error = anyhow::Error;

    fn try_from(Output { status, stdout, stderr }: Output) -> Result<Self> {
        let status = status.code().with_context(|| format!("ended by {status}"))?;
        Ok(Self { stdout, stderr, status })
    }
}

/// Runs `program` on `input`, and fails unless the outcome is `expected`.
pub fn check(program: &Program, input: &[u8], expected: &Outcome) -> Result<()> {
    Outcome::of(program, input, PATIENCE)?.must_be(expected)
}

fn diff(stream: &str, expected: &[u8], actual: &[u8]) -> String {
    if expected == actual {
        return String::new();
    }
    TextDiff::from_lines(visible(expected), visible(actual))
        .unified_diff()
        .header(&format!("expected {stream}"), &format!("actual {stream}"))
        .to_string()
}

/// Shows a space as `·`, and line ends and other unprintable bytes as escapes.
fn visible(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| line.escape_ascii().to_string().replace(' ', "·") + "\n").join("")
}
