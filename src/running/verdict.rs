//! Compares what a program did with what it should do.

use super::process::{Outcome, Streams};
use super::{build::Program, report};
use crate::model::case::{Case, ANY_CAUSE};
use anyhow::{anyhow, Error, Result};

const MAX_CAUSE_BYTES: usize = 300;
/// A program that dies may lose this many buffered answers before the hand that is to blame.
const MOST_TRIED_ALONE: usize = 500;

/// Runs `program` on `case`. The error is the report on the first hand that fails alone, if any.
pub fn check(program: &Program, case: &Case) -> Result<()> {
    let outcome = program.run(Streams::File(&case.input))?;
    let Err(failure) = compare(case, &outcome) else { return Ok(()) };
    let suspect = report::first_wrong_line(case.stdout.as_bytes(), &outcome.stdout);
    for hand in case.hands().chunks(1).skip(suspect).take(MOST_TRIED_ALONE) {
        let alone = Case::of_hands(case.oracle, hand);
        compare(&alone, &program.run(Streams::File(&alone.input))?)?;
    }
    Err(failure)
}

/// Fails with a report unless `outcome` is right byte for byte.
pub fn compare(case: &Case, outcome: &Outcome) -> Result<()> {
    let details = || report::details(case, outcome).map_or_else(|error| error, Error::msg);
    let status = outcome.ending.map_err(|limit| details().context(limit))?;
    let expected_status = i32::from(!case.stderr.is_empty());
    let fault = if status.code() != Some(expected_status) {
        anyhow!("Ended with {status}, where {expected_status} was expected")
    } else if outcome.stdout != case.stdout.as_bytes() {
        anyhow!("Wrong answer")
    } else if !is_right_message(&case.stderr, &outcome.stderr) {
        anyhow!("Wrong message on stderr")
    } else {
        return Ok(());
    };
    Err(details().context(fault))
}

fn is_right_message(expected: &str, actual: &[u8]) -> bool {
    let Some(start) = expected.strip_suffix(ANY_CAUSE) else {
        return actual == expected.as_bytes();
    };
    let actual = String::from_utf8_lossy(actual);
    let cause = actual.strip_prefix(start).and_then(|rest| rest.strip_suffix('\n')).unwrap_or("");
    (1..MAX_CAUSE_BYTES).contains(&cause.len()) && !cause.contains(char::is_control)
}
