//! One program's way through the cases, and what it has shown so far.

use super::cases::{Labelled, Origin};
use super::{hints, terminal::Status, true_hands};
use crate::grading::attempt::{Attempt, Entrant};
use crate::grading::{report::Report, shrink::shrink, verdict::Verdict};
use anyhow::{Error, Result};
use std::time::Duration;

const SECOND_TIME_OUT: &str = "An earlier time-out did not repeat. Only one is forgiven.";

pub struct Session<'a> {
    entrant: Entrant<'a>,
    tally: Tally,
    /// Whether the program has written to stdout on any case so far.
    has_printed: bool,
    /// The first fault of spacing or letter case. It waits, in case something worse turns up.
    held_back: Option<Failure>,
}

#[derive(Default)]
pub struct Tally {
    pub hands: usize,
    pub slowest_run: Duration,
    /// Whether a time-out has been forgiven. One can be the machine's doing, but not a habit.
    pub has_stalled: bool,
}

struct Failure {
    attempt: Attempt,
    origin: Origin,
}

impl<'a> Session<'a> {
    pub fn new(entrant: Entrant<'a>) -> Self {
        Self { entrant, tally: Tally::default(), has_printed: false, held_back: None }
    }

    /// A failure is the error, unless it is held back.
    pub fn try_case(&mut self, Labelled { case, origin }: Labelled, progress: &str) -> Result<()> {
        let state = if self.has_held_back() { " (failing)" } else { "" };
        let status = Status::show(&format!("{progress}{state}"));
        let mut attempt = self.entrant.attempt(&case).map_err(hints::on_error)?;
        if attempt.verdict.is_time_out() {
            let again = self.entrant.attempt(&case)?;
            if !again.verdict.is_time_out() {
                if self.tally.has_stalled || !attempt.is_right_so_far() {
                    // What happens only by chance cannot be shrunk.
                    return Err(self.report(Failure { attempt, origin }, Some(hints::VARIES)));
                }
                self.tally.has_stalled = true;
                attempt = again;
            }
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
            _ => return Err(self.look_into(Failure { attempt, origin }, None)?),
        }
        Ok(())
    }

    pub fn has_held_back(&self) -> bool {
        self.held_back.is_some()
    }

    /// A failure that was held back is the error. Its report ends with `nothing_worse`, unless a
    /// forgiven time-out or a hint is a sign of something worse.
    pub fn finish(mut self, nothing_worse: &str) -> Result<Tally> {
        let Some(failure) = self.held_back.take() else { return Ok(self.tally) };
        let ending = if self.tally.has_stalled { None } else { Some(nothing_worse) };
        Err(self.look_into(failure, ending)?)
    }

    /// The evidence is followed by a hint, or else by this `ending`.
    fn look_into(&self, failure: Failure, ending: Option<&str>) -> Result<Error> {
        let _status = Status::show("A run failed; looking into it");
        let attempt = shrink(self.entrant, failure.attempt)?;
        let hint = hints::on_failure(self.entrant, &attempt, self.has_printed)?;
        Ok(self.report(Failure { attempt, origin: failure.origin }, hint.as_deref().or(ending)))
    }

    fn report(&self, Failure { attempt, origin }: Failure, ending: Option<&str>) -> Error {
        let mut heading = origin.place;
        let mut report = Report::new(&attempt);
        if self.tally.has_stalled && attempt.verdict.is_time_out() {
            // This is not the first case to time out, so the heading must not say that it is.
            report.paragraphs.push(SECOND_TIME_OUT.into());
        } else if let Some(n) = origin.n {
            heading += &format!(": the first n with this fault is {n}");
        }
        report.paragraphs.extend(ending.map(String::from));
        report.paragraphs.extend(origin.n.and_then(|n| true_hands::explain(&attempt, n)));
        Error::new(report).context(heading)
    }
}
