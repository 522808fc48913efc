//! Everyday ways to write a right program. These run on the real `testdata`, since a file there
//! with no hand would fail some of them.

use super::files::NOT_READY;
use super::run::judge;
use crate::model::problem::Problem::ChineseMahjong;
use crate::running::program::Program;
use crate::suites::screen::holds;
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::Result;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test_of(ChineseMahjong, "cargo_judge::joined_lines", joined_lines),
        Quick.test_of(ChineseMahjong, "cargo_judge::do_while", do_while),
        Quick.test_of(ChineseMahjong, "cargo_judge::crlf", crlf),
    ];
    tests.map(linux_only).into()
}

/// Like Python's `print("\n".join(out))`, it ends a line even if there is no answer.
fn joined_lines() -> Result<()> {
    passes(r#"printf '%s\n' "$("$0")""#)
}

/// Like a `do`/`while` loop in C, it answers the first line even if that is the `0`.
fn do_while() -> Result<()> {
    passes(&format!(r#"sed '1s/^0$/{NOT_READY}/' | "$0""#))
}

/// Like most programs on Windows, it ends each line with CRLF.
fn crlf() -> Result<()> {
    passes(r#""$0" | sed 's/$/\r/'"#)
}

/// In the shell `script`, `$0` is our solution.
fn passes(script: &str) -> Result<()> {
    let solution = env!("CARGO_BIN_EXE_chinese_mahjong");
    let arguments = ["--brief-judge", "chinese_mahjong", "sh", "-c", script, solution];
    let screen = judge(&mut Program::harness(&arguments)?.command())?.pass()?;
    holds(&screen, "Everything passed")
}
