//! Reports, and the checks on them. The runs are made up, so no test waits for a limit.

use crate::grading::check::compare;
use crate::grading::report::{text, SAVE_FOLDER};
use crate::model::case::Case;
use crate::running::process::{Ending, Limit, Outcome};
use crate::suites::screen::{holds, lacks};
use crate::suites::trial::Tier::Quick;
use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use std::time::Duration;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::shows_the_worst_of_a_stopped_run", shows_the_worst_of_a_stopped_run),
        Quick.test("harness::sees_a_word_after_a_path", sees_a_word_after_a_path),
    ]
}

/// The report on a program that had printed `stdout` when it met `limit`.
fn stopped(limit: Limit, stdout: &str) -> Result<String> {
    let case = Case::accepted("", "a b\nc d\n13259\n");
    let ending = Ending::Stopped(limit);
    let outcome = Outcome { stdout: stdout.into(), stderr: vec![], ending, time: Duration::ZERO };
    Ok(text(&compare(&case, outcome).err().context("it passed")?))
}

fn shows_the_worst_of_a_stopped_run() -> Result<()> {
    let time = Limit::Time(Duration::from_secs(1));
    for right_so_far in ["", "a b \n", "A B\n\nC", "a b\r", "a b\nc d\n13", "a b\nc d\n13259 \n"] {
        lacks(&stopped(time, right_so_far)?, "Actual")?;
    }
    for limit in [time, Limit::Output] {
        holds(&stopped(limit, "A B \nc d\n7")?, "Actual:   7\n")?;
        holds(&stopped(limit, "A B \nc d\n13\n")?, "Actual:   13\\n\n")?;
        holds(&stopped(limit, "A B \nc d\n13259\nmore")?, "Actual:   more\n")?;
    }
    holds(&stopped(Limit::Output, "a b\n\n\n")?, "Line 2 of stdout\nExpected: c·d")
}

fn sees_a_word_after_a_path() -> Result<()> {
    let line = format!("saved as {SAVE_FOLDER}/failed.in: panicked");
    lacks(&line, SAVE_FOLDER)?;
    ensure!(lacks(&line, "panicked").is_err(), "the word was not seen");
    Ok(())
}
