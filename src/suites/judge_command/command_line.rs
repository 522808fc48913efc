//! `cargo judge` as a command: its arguments, and which program it runs.

use super::run::{command, judge};
use crate::model::problem::Problem::ChineseMahjong;
use crate::suites::trial::{holds, linux_only, Tier::Quick};
use anyhow::Result;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test_of(ChineseMahjong, "cargo_judge::right", passes_a_right_solution),
        Quick.test("cargo_judge::usage", gives_the_usage),
        Quick.test("cargo_judge::refuses_bad_arguments", refuses_bad_arguments),
        linux_only(Quick.test("cargo_judge::passes_arguments_on", passes_arguments_on)),
    ]
}

fn failure(arguments: &[&str]) -> Result<String> {
    judge(&mut command(arguments)?)?.failure()
}

fn pass(arguments: &[&str]) -> Result<String> {
    judge(&mut command(arguments)?)?.pass()
}

fn passes_a_right_solution() -> Result<()> {
    let screen = pass(&["chinese_mahjong", env!("CARGO_BIN_EXE_chinese_mahjong")])?;
    holds(&screen, "Everything passed")
}

fn gives_the_usage() -> Result<()> {
    holds(&failure(&[])?, "Relative paths start at")?;
    holds(&pass(&["--help"])?, "Relative paths start at")?;
    holds(&pass(&["-h"])?, "Relative paths start at")
}

fn refuses_bad_arguments() -> Result<()> {
    holds(&failure(&["mahjong", "./a.out"])?, "chinese_mahjong, winning_hands")?;
    holds(&failure(&["winning_hands"])?, "not provided:\n  <COMMAND>")?;
    holds(&failure(&["winning_hands", "./no such file"])?, "cannot start \"./no such file\"")?;
    holds(&failure(&["--fast", "winning_hands", "x"])?, "unexpected argument '--fast'")?;
    holds(&failure(&["--time-limit"])?, "a value is required")?;
    holds(&failure(&["--time-limit=0.5"])?, "not provided:\n  <PROBLEM>")?;
    for seconds in ["-1", "0", "inf", "soon"] {
        holds(&failure(&["--time-limit", seconds, "winning_hands", "x"])?, "needs a number")?;
    }
    Ok(())
}

/// Whatever follows the command belongs to it, even if it looks like one of our options.
fn passes_arguments_on() -> Result<()> {
    let screen = failure(&["winning_hands", "echo", "--", "--help", "--time-limit", "", "--all"])?;
    holds(&screen, "Actual:   --·--help·--time-limit··--all\\n")
}
