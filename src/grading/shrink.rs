//! Cuts a failure down to fewer hands that still get the same verdict.

use super::attempt::{Attempt, Entrant};
use crate::model::case::{Case, Question};
use crate::model::{oracle::Oracle, tiles::Hand};
use anyhow::Result;
use std::slice;
use std::time::{Duration, Instant};

/// No new input is tried after this long.
const SEARCH_TIME: Duration = Duration::from_secs(20);

pub fn shrink(entrant: Entrant, failure: Attempt) -> Result<Attempt> {
    let Question::Waits(oracle) = failure.case.question else { return Ok(failure) };
    let all = failure.case.hands();
    // The hand whose line is the first to be wrong or missing is the likeliest.
    let suspect = failure.difference().map_or(0, |difference| difference.index);
    let mut likeliest_first = all.iter().cycle().skip(suspect).take(all.len());

    let started = Instant::now();
    let mut search = Search { entrant, oracle, started, hands: all.clone(), smallest: failure };
    if search.smallest.verdict.is_time_out() {
        // Any other subset that is too slow would take the whole limit to say little.
        search.try_alone(likeliest_first)?;
    } else {
        search.try_alone(likeliest_first.next())?;
        search.leave_out_stretches()?;
    }
    Ok(search.smallest)
}

struct Search<'a> {
    entrant: Entrant<'a>,
    oracle: &'static Oracle,
    started: Instant,
    /// The smallest failure so far, and its hands.
    smallest: Attempt,
    hands: Vec<Hand>,
}

impl Search<'_> {
    fn try_alone<'h>(&mut self, hands: impl IntoIterator<Item = &'h Hand>) -> Result<()> {
        for hand in hands {
            if !self.has_time() || self.keep_if_it_fails(slice::from_ref(hand))? {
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
            while start < self.hands.len() && length < self.hands.len() && self.has_time() {
                let mut rest = self.hands.clone();
                rest.drain(start..self.hands.len().min(start + length));
                if !self.keep_if_it_fails(&rest)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    fn keep_if_it_fails(&mut self, hands: &[Hand]) -> Result<bool> {
        let case = Case::of_hands(self.oracle, hands);
        // One time-out can be the machine's doing, so it takes two.
        let is_time_out = self.smallest.verdict.is_time_out();
        if is_time_out && !self.entrant.attempt(&case)?.verdict.is_time_out() {
            return Ok(false);
        }
        let attempt = self.entrant.attempt(&case)?;
        if attempt.verdict != self.smallest.verdict {
            return Ok(false);
        }
        self.smallest = attempt;
        self.hands = hands.to_vec();
        Ok(true)
    }

    fn has_time(&self) -> bool {
        self.started.elapsed() < SEARCH_TIME
    }
}
