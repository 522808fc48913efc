//! The status line, which shows only if stderr is a terminal.

use super::files::checkout_for;
use super::run::IN_LOWER_CASE;
use crate::model::problem::Problem::{ChineseMahjong, WinningHands};
use crate::suites::screen::{holds, lacks};
use crate::suites::trial::Tier::{Quick, Repeat};
use anyhow::{ensure, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use rustix::fs::{open, Mode, OFlags};
use rustix::pty::{openpt, ptsname, unlockpt, OpenptFlags};
use rustix::termios::{tcsetwinsize, Winsize};
use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};

const SIZE_NOT_SET: Winsize = Winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
const USUAL: Winsize = Winsize { ws_row: 24, ws_col: 80, ..SIZE_NOT_SET };
const NARROW: Winsize = Winsize { ws_col: 24, ..USUAL };

pub fn tests() -> Vec<Trial> {
    let name = "cargo_judge::status_line";
    vec![
        Quick.test_of(ChineseMahjong, name, || says_failing("--brief-judge", 100, SIZE_NOT_SET)),
        Repeat.test_of(ChineseMahjong, name, || says_failing("--judge", 80_000, USUAL)),
        Quick.test_of(ChineseMahjong, "cargo_judge::status_line_is_cut", is_cut_to_the_width),
        Quick.test("cargo_judge::status_line_is_wiped", is_wiped_before_shrinking),
        Quick.test("cargo_judge::status_line_stays_out_of_a_log", stays_out_of_a_log),
    ]
}

/// The harness's `job` deals this many `hands`.
fn says_failing(job: &str, hands: usize, size: Winsize) -> Result<()> {
    let lines = lines_for_lower_case(job, size)?;
    holds(&lines, "Judge file 1 of 2\nJudge file 2 of 2 (failing)\n")?;
    holds(&lines, &format!("Dealt hands: {hands} of {hands} (failing)\nA run failed"))
}

fn is_cut_to_the_width() -> Result<()> {
    let lines = lines_for_lower_case("--brief-judge", NARROW)?;
    holds(&lines, "Judge file 1 of 2\nJudge file 2 of 2 (fail\n")?;
    holds(&lines, "Dealt hands: 100 of 100\nA run failed; looking i\n")
}

fn is_wiped_before_shrinking() -> Result<()> {
    let checkout = checkout_for(WinningHands)?;
    let lines = status_lines(checkout.harness(&["--judge", "winning_hands", "echo", "7"])?, USUAL)?;
    holds(&lines, "Judge file 1 of 5\nA run failed; looking into it\n")
}

/// As with `2> log`.
fn stays_out_of_a_log() -> Result<()> {
    let checkout = checkout_for(WinningHands)?;
    let mut command = checkout.harness(&["--judge", "winning_hands", "echo", "7"])?;
    let Terminal { screen, device } = Terminal::new(USUAL)?;
    command.stdout(device).stderr(File::create(checkout.path("log"))?);
    let shown = watch(command, screen)?;
    holds(&shown, "Wrong answer")?;
    lacks(&shown, "Judge file")?;
    let log = fs::read_to_string(checkout.path("log"))?;
    ensure!(log.is_empty(), "this went to stderr: {log:?}");
    Ok(())
}

fn lines_for_lower_case(job: &str, size: Winsize) -> Result<String> {
    let checkout = checkout_for(ChineseMahjong)?;
    let mut command = checkout.harness(&[job, "--all", "chinese_mahjong"])?;
    command.args(IN_LOWER_CASE);
    status_lines(command, size)
}

/// What `command` shows on stderr, a line for each status. Each must be wiped before the next.
fn status_lines(mut command: Command, size: Winsize) -> Result<String> {
    let Terminal { screen, device } = Terminal::new(size)?;
    command.stdout(Stdio::null()).stderr(device);
    let mut lines = String::new();
    for (line, wipe) in watch(command, screen)?.split('\r').tuples() {
        ensure!(wipe == " ".repeat(line.len()), "{line:?} is followed by {wipe:?}");
        lines += &format!("{line}\n");
    }
    Ok(lines)
}

/// What a program writes to the `device` can be read from the `screen`.
struct Terminal {
    screen: File,
    device: File,
}

impl Terminal {
    fn new(size: Winsize) -> Result<Self> {
        let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        unlockpt(&screen)?;
        tcsetwinsize(&screen, size)?;
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = open(ptsname(&screen, Vec::new())?, flags, Mode::empty())?;
        Ok(Self { screen: screen.into(), device: device.into() })
    }
}

/// Runs `command`, and gives all that it shows on the `screen`.
fn watch(mut command: Command, mut screen: File) -> Result<String> {
    let mut judge = command.spawn()?;
    // It holds our copy of the device. Once no copy is left, the reading ends with an error.
    drop(command);
    let mut shown = Vec::new();
    let _ = screen.read_to_end(&mut shown);
    judge.wait()?;
    Ok(String::from_utf8(shown)?)
}
