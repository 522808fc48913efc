//! The files that `cargo judge` tries first. This runs on the real `testdata`, where no case that
//! a user adds can come before them.

use super::files::{NOT_READY, SAMPLE};
use super::run::judge;
use crate::model::problem::Problem::ChineseMahjong;
use crate::running::program::Program;
use crate::suites::screen::holds;
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use std::fs;
use tempfile::NamedTempFile;

pub fn tests() -> Vec<Trial> {
    vec![linux_only(Quick.test_of(ChineseMahjong, "cargo_judge::forgotten_reset", forgotten_reset))]
}

/// The program logs its inputs, and finds no wait after its first hand.
fn forgotten_reset() -> Result<()> {
    let script = r#"tee -a "$1" | "$0" | sed '2,$s/:.*/: Not ready/'"#;
    let solution = env!("CARGO_BIN_EXE_chinese_mahjong");
    let log = NamedTempFile::new()?;
    let program = Program::harness(&["--judge", "chinese_mahjong", "sh", "-c", script, solution])?;
    let screen = judge(program.command().arg(log.path()))?.failure()?;

    let twice = format!("{SAMPLE}\n{SAMPLE}\n0\n");
    holds(&screen, "From testdata/chinese_mahjong/judge/same_hand_twice.in\nWrong answer\n")?;
    holds(&screen, &format!(":\n{twice}"))?;
    holds(&screen, "the right waits by itself")?;
    let inputs = fs::read_to_string(log)?;
    let first_two = format!("{SAMPLE}\n{NOT_READY}\n0\n{twice}");
    ensure!(inputs.starts_with(&first_two), "the inputs came in this order:\n{inputs}");
    Ok(())
}
