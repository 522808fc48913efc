//! Time and memory of whole processes.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Contender {
    pub name: &'static str,
    pub program: PathBuf,
    pub argument: Option<&'static str>,
}

impl Contender {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(self.argument).stdout(Stdio::null());
        command
    }

    pub fn output(&self, input: &Path) -> Result<String> {
        let output = self.command().stdin(File::open(input)?).stdout(Stdio::piped()).output()?;
        ensure!(output.status.success(), "{} failed: {}", self.name, output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    fn time(&self, input: &Path) -> Result<Duration> {
        let mut command = self.command();
        command.stdin(File::open(input)?);
        let started = Instant::now();
        let status = command.status()?;
        let time = started.elapsed();
        ensure!(status.success(), "{} failed: {status}", self.name);
        Ok(time)
    }

    /// Peak resident KiB after `text` has been piped in `repeats` times. It comes from Linux's
    /// `/proc` while the process lives, because its exit record includes its parent's memory.
    pub fn peak_kib(&self, text: &str, repeats: usize) -> Result<u64> {
        let mut child = self.command().stdin(Stdio::piped()).spawn()?;
        let stdin = child.stdin.as_mut().context("no stdin")?;
        (0..repeats).try_for_each(|_| stdin.write_all(text.as_bytes()))?;
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
        ensure!(child.wait()?.success(), "{} failed", self.name);
        let status = status?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.context("no VmHWM")?.trim_end_matches("kB").trim().parse()?)
    }
}

/// Each contender's median time. They take turns, and each round starts with the next one.
pub fn medians(contenders: &[Contender], input: &Path, rounds: usize) -> Result<Vec<Duration>> {
    let mut times = vec![Vec::new(); contenders.len()];
    for round in 0..rounds {
        for turn in (0..contenders.len()).cycle().skip(round).take(contenders.len()) {
            times[turn].push(contenders[turn].time(input)?);
        }
    }
    Ok(times.iter_mut().map(|times| *times.select_nth_unstable(rounds / 2).1).collect())
}
