//! Checks a program on a case, and cuts a failure down to the fewest hands that still fail.

use super::process::{Outcome, Streams};
use super::verdict::{verdict, Failure};
use super::{build::Program, report::first_wrong_line, report::report};
use crate::model::{case::Case, rules::UVA_MAX_HANDS, tiles::Hand};
use anyhow::Result;
use itertools::Itertools;
use std::time::{Duration, Instant};

/// A program that dies may lose this many buffered answers before the hand that is to blame.
const MOST_TRIED_ALONE: usize = 500;
/// How long to look for a smaller group of hands, once none has failed alone.
const PATIENCE: Duration = Duration::from_secs(20);

/// Runs `program` on `case`. The error is the report on the smallest failure found.
pub fn check(program: &Program, case: &Case) -> Result<()> {
    attempt(program, case)?.map_or(Ok(()), |failure| Err(report(&shrink(program, failure)?)))
}

/// The same for a run that has been made, and cannot be shrunk.
pub fn compare(case: &Case, outcome: Outcome) -> Result<()> {
    verdict(case, outcome).map_or(Ok(()), |failure| Err(report(&failure)))
}

pub fn attempt(program: &Program, case: &Case) -> Result<Option<Failure>> {
    Ok(verdict(case, program.run(Streams::File(&case.input))?))
}

pub fn shrink(program: &Program, mut failure: Failure) -> Result<Failure> {
    let (all, oracle) = (failure.case.hands(), failure.case.oracle);
    let attempt = |hands: &[Hand]| attempt(program, &Case::of_hands(oracle, hands));
    let suspect = first_wrong_line(failure.case.stdout.as_bytes(), &failure.outcome.stdout);
    for hand in all.chunks(1).cycle().skip(suspect).take(all.len().min(MOST_TRIED_ALONE)) {
        if let Some(alone) = attempt(hand)? {
            return Ok(alone);
        }
    }
    // If the case is more than these hands and their true answers, the fault may lie in the rest.
    let plain = Case::of_hands(oracle, &all);
    if (&plain.input, &plain.stdout) != (&failure.case.input, &failure.case.stdout) {
        return Ok(failure);
    }

    // Leave out ever shorter stretches of hands, for as long as the rest still fail.
    let (started, mut hands, mut length) = (Instant::now(), all.clone(), all.len());
    while length > 1 {
        length = length.div_ceil(2);
        let mut start = 0;
        while start < hands.len() && length < hands.len() && started.elapsed() < PATIENCE {
            let rest = [&hands[..start], hands.get(start + length..).unwrap_or_default()].concat();
            match attempt(&rest)? {
                Some(smaller) => (hands, failure) = (rest, smaller),
                None => start += length,
            }
        }
    }
    // None of those can go, but some other two may fail.
    let mut twos = all.iter().take(UVA_MAX_HANDS).cloned().combinations(2);
    while hands.len() > 2 && started.elapsed() < PATIENCE {
        let Some(two) = twos.next() else { break };
        if let Some(smaller) = attempt(&two)? {
            (hands, failure) = (two, smaller);
        }
    }
    Ok(Failure { only_together: hands.len() > 1, ..failure })
}
