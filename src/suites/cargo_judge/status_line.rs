//! The status line, which shows only if stderr is a terminal.

use super::files::checkout_for;
use super::run::IN_LOWER_CASE;
use crate::model::problem::Problem::ChineseMahjong;
use crate::suites::screen::holds;
use crate::suites::trial::Tier::{Quick, Repeat};
use anyhow::{ensure, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use rustix::fs::{open, Mode, OFlags};
use rustix::pty::{openpt, ptsname, unlockpt, OpenptFlags};
use std::process::{Command, Stdio};
use std::{fs::File, io::Read};

/// A line that wraps leaves a row that is never wiped.
const NARROW_COLUMNS: usize = 40;

pub fn tests() -> Vec<Trial> {
    let name = "cargo_judge::status_line";
    vec![
        Quick.test_of(ChineseMahjong, name, || says_failing("--brief-judge", 100)),
        Repeat.test_of(ChineseMahjong, name, || says_failing("--judge", 80_000)),
    ]
}

/// The harness's `job` deals this many `hands`.
fn says_failing(job: &str, hands: usize) -> Result<()> {
    let checkout = checkout_for(ChineseMahjong)?;
    let mut command = checkout.harness(&[job, "--all", "chinese_mahjong"])?;
    command.args(IN_LOWER_CASE);
    let shown = stderr_on_a_terminal(command)?;

    let mut lines = Vec::new();
    for (line, wipe) in shown.split('\r').tuples() {
        ensure!(line.len() < NARROW_COLUMNS, "{line:?} is too long");
        ensure!(wipe == " ".repeat(line.len()), "{line:?} is followed by {wipe:?}");
        lines.push(line);
    }
    let lines = lines.join("\n");
    holds(&lines, "Judge file 1 of 2\nJudge file 2 of 2 (failing)\n")?;
    holds(&lines, &format!("Dealt hands: {hands} of {hands} (failing)\nA run failed"))
}

fn stderr_on_a_terminal(mut command: Command) -> Result<String> {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
    unlockpt(&screen)?;
    let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = open(ptsname(&screen, Vec::new())?, flags, Mode::empty())?;
    let mut judge = command.stdout(Stdio::null()).stderr(terminal).spawn()?;
    // It holds our copy of the terminal. Once no copy is left, the reading ends with an error.
    drop(command);
    let mut shown = Vec::new();
    let _ = File::from(screen).read_to_end(&mut shown);
    judge.wait()?;
    Ok(String::from_utf8(shown)?)
}
