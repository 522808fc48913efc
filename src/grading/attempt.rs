//! One run of a program on one case, and what its output shows.

use super::difference::Difference;
use super::verdict::{verdict, Standard, Verdict};
use crate::model::case::Case;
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

    /// Is what it printed the start of the right output, or all of it, spacing and case aside?
    pub fn is_right_so_far(&self) -> bool {
        match Difference::first_in_gist(self.case.stdout.as_bytes(), &self.outcome.stdout) {
            Some(difference) => difference.is_only_unfinished(),
            None => true,
        }
    }

    /// The first line of stdout that shows this verdict's fault, and not a lesser one.
    pub fn difference(&self) -> Option<Difference<'_>> {
        let expected = self.case.stdout.as_bytes();
        match self.verdict {
            Verdict::Presentation => Difference::first(expected, &self.outcome.stdout),
            // What it printed too much of is white space.
            Verdict::Stopped(Limit::Output) if self.is_right_so_far() => {
                Difference::first(expected, &self.outcome.stdout)
            }
            _ => Difference::first_in_gist(expected, &self.outcome.stdout),
        }
    }
}
