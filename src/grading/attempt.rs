//! One run of a program on one case, and what its output shows.

use super::difference::{gist, lines, Difference};
use super::verdict::{verdict, Standard, Verdict};
use crate::model::case::{Case, Question};
use crate::model::oracle::Oracle;
use crate::model::tiles::{self, Hand};
use crate::running::process::{Limit, Outcome};
use crate::running::program::Program;
use anyhow::Result;

/// A program, and the standard that it is held to.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub program: &'a Program,
    pub standard: Standard,
}

impl Entrant<'_> {
    pub fn attempt(self, case: &Case) -> Result<Attempt> {
        let outcome = self.program.run(&case.input)?;
        Ok(Attempt::new(case, outcome, self.standard))
    }
}

pub struct Attempt {
    pub case: Case,
    pub outcome: Outcome,
    pub verdict: Verdict,
}

impl Attempt {
    pub fn new(case: &Case, mut outcome: Outcome, standard: Standard) -> Self {
        outcome.stdout = standard.as_compared(outcome.stdout);
        let verdict = verdict(case, &outcome, standard);
        Self { case: case.clone(), outcome, verdict }
    }

    /// The first line of stdout that shows this verdict's fault, and not a lesser one.
    pub fn difference(&self) -> Option<Difference<'_>> {
        let expected = self.case.stdout.as_bytes();
        match self.verdict {
            Verdict::Presentation | Verdict::Stopped(Limit::Output) => {
                Difference::first(expected, &self.outcome.stdout)
            }
            _ => Difference::first_in_gist(expected, &self.outcome.stdout),
        }
    }

    /// Only if the first wrong line is a hand's own `Case K:` line, and holds its whole answer.
    pub fn wrong_waits(&self) -> Option<WrongWaits> {
        let (Verdict::WrongAnswer, Question::Waits(oracle)) = (self.verdict, self.case.question)
        else {
            return None;
        };
        let difference = self.difference()?;
        if self.has_tiles_after_line(difference.line_number) {
            return None;
        }
        let case_number = difference.index + 1;
        let hand = self.case.hands().into_iter().nth(difference.index)?;
        let line = String::from_utf8_lossy(difference.actual);
        let answer = tiles::answer_on(&line, case_number)?.into();
        Some(WrongWaits { oracle, case_number, hand, answer })
    }

    /// Does the next line that is not blank start with a tile, as if the answer went on there?
    fn has_tiles_after_line(&self, line_number: usize) -> bool {
        let mut later = lines(&self.outcome.stdout).skip(line_number);
        let Some(next) = later.find(|line| !gist(line).is_empty()) else { return false };
        let next = String::from_utf8_lossy(next);
        next.split_whitespace().next().and_then(tiles::named).is_some()
    }
}

pub struct WrongWaits {
    pub oracle: &'static Oracle,
    pub case_number: usize,
    pub hand: Hand,
    /// What the program printed after `Case K:`.
    pub answer: String,
}
