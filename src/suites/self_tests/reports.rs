//! Reports on runs that are made up, so that no test has to wait for a limit.

use crate::grading::{check::compare, report::text};
use crate::model::case::Case;
use crate::running::process::{Ending, Limit, Outcome};
use crate::suites::trial::{holds, lacks, Tier::Quick};
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use std::time::Duration;

pub fn tests() -> Vec<Trial> {
    vec![Quick.test("harness::shows_the_worst_of_a_stopped_run", shows_the_worst_of_a_stopped_run)]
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
