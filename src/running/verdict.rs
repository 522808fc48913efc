//! Compares what a program did with what it should do, and names the fault.

use super::process::{Limit, Outcome};
use crate::model::case::{Case, ANY_CAUSE};
use std::{fmt, process::ExitStatus};

const MAX_CAUSE_BYTES: usize = 300;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Stopped(Limit),
    Crash(ExitStatus),
    NotRefused,
    WrongAnswer,
    Presentation,
    WrongMessage,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stopped(limit) => limit.fmt(f),
            Self::Crash(status) => write!(f, "Crash, with {status}"),
            Self::NotRefused => write!(f, "Exit status 0, where 1 was expected"),
            Self::WrongAnswer => write!(f, "Wrong answer"),
            Self::Presentation => write!(f, "Right answer, with wrong spacing or letter case"),
            Self::WrongMessage => write!(f, "Wrong message on stderr"),
        }
    }
}

pub struct Failure {
    pub case: Case,
    pub outcome: Outcome,
    pub fault: Fault,
    /// Whether the case's hands were found to fail only together.
    pub only_together: bool,
}

/// `None` only if `outcome` is right byte for byte.
pub fn verdict(case: &Case, outcome: Outcome) -> Option<Failure> {
    let gist = |text: &str| text.to_ascii_lowercase().replace(char::is_whitespace, "");
    let fault = match outcome.ending {
        Err(limit) => Fault::Stopped(limit),
        Ok(status) if status.success() && !case.stderr.is_empty() => Fault::NotRefused,
        Ok(status) if status.code() != Some(i32::from(!case.stderr.is_empty())) => {
            Fault::Crash(status)
        }
        _ if outcome.stdout == case.stdout.as_bytes() => {
            (!is_right_message(&case.stderr, &outcome.stderr)).then_some(Fault::WrongMessage)?
        }
        _ if gist(&String::from_utf8_lossy(&outcome.stdout)) == gist(&case.stdout) => {
            Fault::Presentation
        }
        _ => Fault::WrongAnswer,
    };
    Some(Failure { case: case.clone(), outcome, fault, only_together: false })
}

fn is_right_message(expected: &str, actual: &[u8]) -> bool {
    let Some(start) = expected.strip_suffix(ANY_CAUSE) else {
        return actual == expected.as_bytes();
    };
    let actual = String::from_utf8_lossy(actual);
    let cause = actual.strip_prefix(start).and_then(|rest| rest.strip_suffix('\n')).unwrap_or("");
    (1..MAX_CAUSE_BYTES).contains(&cause.len()) && !cause.contains(char::is_control)
}
