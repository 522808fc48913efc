//! Time and memory of whole processes. They run bare here, since limits would be timed too.

use crate::running::build::Program;
use anyhow::{ensure, Context, Result};
use std::{fs, io::Write, process::Stdio, time::Instant};

/// Prints median times, and their ratios to the `base`'s. Each round starts with the next program.
pub fn race(
    title: &str,
    base: (&str, &Program),
    builds: &[(&str, Program)],
    input: &[u8],
    rounds: usize,
) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, input)?;
    let field = Vec::from_iter([base].into_iter().chain(builds.iter().map(|(name, p)| (*name, p))));
    let mut times = vec![Vec::new(); field.len()];
    for round in 0..rounds {
        for turn in (0..field.len()).cycle().skip(round).take(field.len()) {
            let mut command = field[turn].1.command();
            command.stdin(fs::File::open(&file)?).stdout(Stdio::null());
            let started = Instant::now();
            ensure!(command.status()?.success(), "{command:?} failed");
            times[turn].push(started.elapsed());
        }
    }
    println!("{title}, median of {rounds} runs");
    let mut median = |turn: usize| times[turn].select_nth_unstable(rounds / 2).1.as_secs_f64();
    for (turn, (name, _)) in field.iter().enumerate() {
        println!("  {name:<14} {:>8.2} ms {:>7.2}", median(turn) * 1e3, median(turn) / median(0));
    }
    Ok(())
}

/// Peak resident KiB after `text` has been piped in `repeats` times. It comes from Linux's
/// `/proc` while the process lives, because its exit record includes its parent's memory.
pub fn peak_kib(program: &Program, text: &str, repeats: usize) -> Result<u64> {
    let mut child = program.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let stdin = child.stdin.as_mut().context("no stdin")?;
    (0..repeats).try_for_each(|_| stdin.write_all(text.as_bytes()))?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    ensure!(child.wait()?.success(), "{:?} failed", program.command());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    Ok(peak.context("no VmHWM")?.trim_end_matches("kB").trim().parse()?)
}
