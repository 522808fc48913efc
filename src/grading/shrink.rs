//! Cuts a failure down to the fewest hands that still fail in the same way.

use super::attempt::{Attempt, Entrant};
use crate::model::case::{Case, Question};
use crate::model::{oracle::Oracle, problem::UVA_MAX_HANDS, tiles::Hand};
use anyhow::Result;
use itertools::Itertools;
use std::slice;
use std::time::{Duration, Instant};

/// The time spent on one failure. A run that has started is always finished.
#[derive(Clone, Copy)]
pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// May a smaller input be tried?
    fn may_search(self) -> bool {
        self.0.elapsed() < Duration::from_secs(20)
    }

    /// May a run be made to confirm what the search found?
    pub fn may_confirm(self) -> bool {
        self.0.elapsed() < Duration::from_secs(30)
    }
}

pub fn shrink(entrant: Entrant, failure: Attempt, clock: Clock) -> Result<Attempt> {
    let Question::Waits(oracle) = failure.case.question else { return Ok(failure) };
    let all = failure.case.hands();
    // The hand whose line is the first to be wrong or missing is the likeliest.
    let suspect = failure.difference().map_or(0, |difference| difference.index);
    let mut likeliest_first = all.iter().cycle().skip(suspect).take(all.len());

    let mut search = Search { entrant, oracle, clock, hands: all.clone(), smallest: failure };
    if search.smallest.verdict.is_time_out() {
        // Any other subset that is too slow would take the whole limit to say little.
        search.try_alone(likeliest_first)?;
    } else {
        search.try_alone(likeliest_first.next())?;
        search.leave_out_stretches()?;
        search.try_any_two(&all)?;
    }
    Ok(search.smallest)
}

struct Search<'a> {
    entrant: Entrant<'a>,
    oracle: &'static Oracle,
    clock: Clock,
    /// The smallest failure so far, and its hands.
    smallest: Attempt,
    hands: Vec<Hand>,
}

impl Search<'_> {
    fn try_alone<'h>(&mut self, hands: impl IntoIterator<Item = &'h Hand>) -> Result<()> {
        for hand in hands {
            if !self.clock.may_search() || self.keep_if_it_fails(slice::from_ref(hand))? {
                break;
            }
        }
        Ok(())
    }

    /// Leaves out ever shorter stretches of hands, for as long as the rest still fail.
    fn leave_out_stretches(&mut self) -> Result<()> {
        let mut length = self.hands.len();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.hands.len() && length < self.hands.len() && self.clock.may_search() {
                let mut rest = self.hands.clone();
                rest.drain(start..self.hands.len().min(start + length));
                if !self.keep_if_it_fails(&rest)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// None of the hands that are left can go, but some other two may fail.
    fn try_any_two(&mut self, all: &[Hand]) -> Result<()> {
        for two in all.iter().take(UVA_MAX_HANDS).cloned().combinations(2) {
            if self.hands.len() <= 2 || !self.clock.may_search() {
                break;
            }
            self.keep_if_it_fails(&two)?;
        }
        Ok(())
    }

    fn keep_if_it_fails(&mut self, hands: &[Hand]) -> Result<bool> {
        let case = Case::of_hands(self.oracle, hands);
        let attempt = self.entrant.attempt(&case)?;
        if !attempt.verdict.is_same_fault(self.smallest.verdict) {
            return Ok(false);
        }
        if attempt.verdict.is_time_out() && !self.times_out_again(&case)? {
            return Ok(false);
        }
        self.smallest = attempt;
        self.hands = hands.to_vec();
        Ok(true)
    }

    fn times_out_again(&self, case: &Case) -> Result<bool> {
        Ok(self.clock.may_confirm() && self.entrant.attempt(case)?.verdict.is_time_out())
    }
}
