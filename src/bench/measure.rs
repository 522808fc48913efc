//! Time and memory of whole processes. They run bare here, since limits would be timed too.

use crate::running::program::Program;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::time::{Duration, Instant};
use std::{io::Write, path::Path, process::Stdio};

pub struct Racer {
    pub name: &'static str,
    pub program: Program,
}

pub struct Race<'a> {
    pub title: &'a str,
    /// The program that the others' times are divided by.
    pub base: &'a Racer,
    pub others: &'a [Racer],
    pub input: &'a [u8],
    pub rounds: usize,
}

impl Race<'_> {
    /// Prints median times and ratios. Each round starts with the next program.
    pub fn run(&self) -> Result<()> {
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, self.input)?;
        let mut field = vec![self.base];
        field.extend(self.others);
        let mut times = vec![Vec::new(); field.len()];
        for round in 0..self.rounds {
            for step in 0..field.len() {
                let turn = (round + step) % field.len();
                times[turn].push(time(&field[turn].program, file.path())?);
            }
        }

        println!("{}, median of {} runs", self.title, self.rounds);
        let medians: Vec<f64> = times.into_iter().map(median_milliseconds).collect();
        let base_median = medians[0];
        for (racer, median) in field.iter().zip(medians) {
            println!("  {:<14} {median:>8.2} ms {:>7.2}", racer.name, median / base_median);
        }
        Ok(())
    }
}

/// As on a judge, stdin and stdout are both files.
fn time(program: &Program, input: &Path) -> Result<Duration> {
    let mut command = program.command();
    command.stdin(File::open(input)?).stdout(tempfile::tempfile()?);
    let started = Instant::now();
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(started.elapsed())
}

fn median_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// Peak resident KiB after `text` has been piped in `repeats` times. It comes from Linux's
/// `/proc` while the process lives, because its exit record includes its parent's memory.
pub fn peak_kib(program: &Program, text: &str, repeats: usize) -> Result<u64> {
    let mut child = program.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let stdin = child.stdin.as_mut().context("no stdin")?;
    for _ in 0..repeats {
        stdin.write_all(text.as_bytes())?;
    }
    let status = fs::read(format!("/proc/{}/status", child.id()))?;
    let status = String::from_utf8_lossy(&status);
    ensure!(child.wait()?.success(), "{:?} failed", program.command());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim_end_matches("kB").trim().parse()?)
}
