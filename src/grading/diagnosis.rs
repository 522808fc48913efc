//! Shrinks a failure, and then runs the program again to find out what can be said about it.

use super::attempt::{Attempt, Entrant};
use super::shrink::{shrink, Clock};
use super::verdict::Verdict;
use crate::model::{case::Case, tiles};
use anyhow::Result;
use std::{thread, time::Duration};

const RERUNS: usize = 5;

pub struct Diagnosis {
    pub failure: Attempt,
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy)]
pub enum Finding {
    /// The same input gave another result.
    Varies,
    /// A hand's waits are right alone, and wrong after other hands every time.
    CarriedOver,
}

/// What running a failure's input again showed.
#[derive(PartialEq)]
enum Reruns {
    Agree,
    Differ,
    /// There was no time for them all, or one timed out.
    Unfinished,
}

pub fn diagnose(entrant: Entrant, failure: Attempt) -> Result<Diagnosis> {
    let clock = Clock::start();
    let failure = shrink(entrant, failure, clock)?;
    let finding = find(entrant, &failure, clock)?;
    Ok(Diagnosis { failure, finding })
}

fn find(entrant: Entrant, failure: &Attempt, clock: Clock) -> Result<Option<Finding>> {
    let times = match failure.verdict {
        verdict if verdict.is_time_out() => return Ok(None),
        Verdict::Stopped(_) => 1,
        _ => RERUNS,
    };
    let mut reruns = rerun(entrant, failure, times, clock)?;
    if reruns == Reruns::Agree && is_right_alone(entrant, failure, clock)? {
        // A program that is seeded with the time repeats itself within one second.
        thread::sleep(Duration::from_secs(1));
        reruns = rerun(entrant, failure, 1, clock)?;
        if reruns == Reruns::Agree {
            return Ok(Some(Finding::CarriedOver));
        }
    }
    match reruns {
        Reruns::Differ => Ok(Some(Finding::Varies)),
        Reruns::Agree | Reruns::Unfinished => Ok(None),
    }
}

fn rerun(entrant: Entrant, failure: &Attempt, times: usize, clock: Clock) -> Result<Reruns> {
    // How far a program gets before it is stopped is a matter of chance.
    let was_stopped = matches!(failure.verdict, Verdict::Stopped(_));
    for _ in 0..times {
        if !clock.may_confirm() {
            return Ok(Reruns::Unfinished);
        }
        let again = entrant.attempt(&failure.case)?;
        if again.verdict.is_time_out() {
            return Ok(Reruns::Unfinished);
        }
        let same_output = was_stopped || again.outcome.stdout == failure.outcome.stdout;
        if again.verdict != failure.verdict || !same_output {
            return Ok(Reruns::Differ);
        }
    }
    Ok(Reruns::Agree)
}

/// Did a hand get wrong waits after other hands, and does it get the right ones by itself?
fn is_right_alone(entrant: Entrant, failure: &Attempt, clock: Clock) -> Result<bool> {
    let Some(wrong) = failure.wrong_waits() else { return Ok(false) };
    // In input that is spelt some other way, the spelling could be the cause.
    let is_plain = failure.case.input == tiles::input_text(&failure.case.hands()).as_bytes();
    if wrong.case_number == 1 || !is_plain || !clock.may_confirm() {
        return Ok(false);
    }
    let alone = entrant.attempt(&Case::of_hands(wrong.oracle, &[wrong.hand]))?;
    Ok(matches!(alone.verdict, Verdict::Right | Verdict::Presentation))
}
