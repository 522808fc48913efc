//! One program's way through the cases, and what it has shown so far.

use super::cases::Labelled;
use super::hints;
use super::terminal::Status;
use crate::grading::attempt::{Attempt, Entrant};
use crate::grading::{report::Report, shrink::shrink, verdict::Verdict};
use anyhow::{Error, Result};
use std::time::Duration;

pub struct Session<'a> {
    entrant: Entrant<'a>,
    tally: Tally,
    has_printed: bool,
    /// The first fault of spacing or letter case. It waits, in case something worse turns up.
    held_back: Option<Failure>,
}

#[derive(Default)]
pub struct Tally {
    pub hands: usize,
    pub slowest_run: Duration,
    /// Time-outs that did not repeat.
    pub stalls: usize,
}

struct Failure {
    attempt: Attempt,
    origin: String,
}

impl<'a> Session<'a> {
    pub fn new(entrant: Entrant<'a>) -> Self {
        Self { entrant, tally: Tally::default(), has_printed: false, held_back: None }
    }

    /// A failure is the error, unless it is held back.
    pub fn try_case(&mut self, Labelled { case, origin }: Labelled, progress: &str) -> Result<()> {
        let status = Status::show(progress);
        let mut attempt = self.entrant.attempt(&case).map_err(hints::on_error)?;
        if attempt.verdict.is_time_out() {
            // If it times out again, the session ends in a report, and the tally is not shown.
            self.tally.stalls += 1;
            attempt = self.entrant.attempt(&case)?;
        }
        drop(status);

        self.tally.hands += case.hands().len();
        self.tally.slowest_run = self.tally.slowest_run.max(attempt.outcome.time);
        self.has_printed |= !attempt.outcome.stdout.is_empty();
        match attempt.verdict {
            Verdict::Right => {}
            Verdict::Presentation => {
                self.held_back.get_or_insert(Failure { attempt, origin });
            }
            _ => return Err(self.report(Failure { attempt, origin })?),
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Tally> {
        match self.held_back.take() {
            Some(failure) => Err(self.report(failure)?),
            None => Ok(self.tally),
        }
    }

    fn report(&self, Failure { attempt, origin }: Failure) -> Result<Error> {
        let _status = Status::show("A run failed; looking into it");
        let failure = shrink(self.entrant, attempt)?;
        let hint = hints::on_failure(self.entrant, &failure, self.has_printed)?;
        let mut report = Report::new(&failure);
        report.paragraphs.extend(hint.map(String::from));
        Ok(Error::new(report).context(origin))
    }
}
