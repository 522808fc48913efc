//! Cuts a failure down to the fewest hands that still fail.

use super::difference::Difference;
use super::verdict::{Attempt, Entrant, Verdict};
use crate::model::case::{Case, Question};
use crate::model::{oracle::Oracle, problem::UVA_MAX_HANDS, tiles::Hand};
use anyhow::Result;
use itertools::Itertools;
use std::time::{Duration, Instant};

/// No run starts after this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn shrink(entrant: Entrant, failure: Attempt) -> Result<Attempt> {
    let Question::Waits(oracle) = failure.case.question else { return Ok(failure) };
    let all = failure.case.hands();
    let mut search =
        Search { entrant, oracle, started: Instant::now(), hands: all.clone(), smallest: failure };
    search.try_each_hand_alone(&all)?;
    search.leave_out_stretches()?;
    search.try_any_two(&all)?;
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
    /// Starts with the hand whose line is the first to be wrong or missing.
    fn try_each_hand_alone(&mut self, all: &[Hand]) -> Result<()> {
        let Attempt { case, outcome, .. } = &self.smallest;
        let difference = Difference::first(case.stdout.as_bytes(), &outcome.stdout);
        let suspect = difference.map_or(0, |difference| difference.index);
        for hand in all.iter().cycle().skip(suspect).take(all.len()) {
            if self.is_out_of_time() || self.keep_if_it_fails(vec![hand.clone()])? {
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
            while start < self.hands.len() && length < self.hands.len() && !self.is_out_of_time() {
                let mut rest = self.hands.clone();
                rest.drain(start..self.hands.len().min(start + length));
                if !self.keep_if_it_fails(rest)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// None of the hands that are left can go, but some other two may fail.
    fn try_any_two(&mut self, all: &[Hand]) -> Result<()> {
        for two in all.iter().take(UVA_MAX_HANDS).cloned().combinations(2) {
            if self.hands.len() <= 2 || self.is_out_of_time() {
                break;
            }
            self.keep_if_it_fails(two)?;
        }
        Ok(())
    }

    fn keep_if_it_fails(&mut self, hands: Vec<Hand>) -> Result<bool> {
        let attempt = self.entrant.attempt(&Case::of_hands(self.oracle, &hands))?;
        let fails = attempt.verdict != Verdict::Right;
        if fails {
            self.smallest = attempt;
            self.hands = hands;
        }
        Ok(fails)
    }

    fn is_out_of_time(&self) -> bool {
        self.started.elapsed() > PATIENCE
    }
}
