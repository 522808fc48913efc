//! Compares what a program did with what it should do.

use super::difference::gist;
use crate::model::case::{Case, Refusal};
use crate::model::problem::Problem;
use crate::running::process::{Ending, Limit, Outcome};
use std::{fmt, process::ExitStatus};

/// What a program is held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// Every byte of stdout and stderr.
    Exact,
    /// Stdout only, with CRLF as good as LF.
    Uva,
    /// The same, but the last line end may be left out.
    Nowcoder,
}

impl Standard {
    pub fn of_judge(problem: Problem) -> Self {
        match problem {
            Problem::ChineseMahjong => Self::Uva,
            Problem::WinningHands => Self::Nowcoder,
        }
    }

    pub fn as_compared(self, stdout: Vec<u8>) -> Vec<u8> {
        match self {
            Self::Exact => stdout,
            Self::Uva | Self::Nowcoder => with_lf_line_ends(&stdout),
        }
    }

    fn accepts(self, expected: &[u8], stdout: &[u8]) -> bool {
        let lacks_only_the_line_end = expected.strip_suffix(b"\n") == Some(stdout);
        stdout == expected || (self == Self::Nowcoder && lacks_only_the_line_end)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Stopped(Limit),
    Crash(ExitStatus),
    /// Every answer is there and right, but the exit code is not 0.
    WrongStatus(ExitStatus),
    NotRefused,
    WrongAnswer,
    Presentation,
    WrongMessage,
}

impl Verdict {
    pub fn is_time_out(self) -> bool {
        matches!(self, Self::Stopped(Limit::Time(_)))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Right => write!(f, "Right"),
            Self::Stopped(limit) => limit.fmt(f),
            Self::Crash(status) if status.code().is_none() => write!(f, "Crash, with {status}"),
            Self::Crash(status) => write!(f, "Run-time error, with {status}"),
            Self::WrongStatus(status) => {
                write!(f, "The output is right, but the status must be 0. It ended with {status}")
            }
            Self::NotRefused => write!(f, "Exit status 0, where 1 was expected"),
            Self::WrongAnswer => write!(f, "Wrong answer"),
            Self::Presentation => write!(f, "Right answer, with wrong spacing or letter case"),
            Self::WrongMessage => write!(f, "Wrong message on stderr"),
        }
    }
}

pub fn verdict(case: &Case, outcome: &Outcome, standard: Standard) -> Verdict {
    let status = match outcome.ending {
        Ending::Stopped(limit) => return Verdict::Stopped(limit),
        Ending::Exited(status) => status,
    };
    let expected = case.stdout.as_bytes();
    let is_right_stdout = standard.accepts(expected, &outcome.stdout);
    let expected_code = if case.refusal.is_some() { 1 } else { 0 };
    if status.code() != Some(expected_code) {
        // Where nothing is to be printed, printing nothing is no sign of success.
        let has_answered = !expected.is_empty() && is_right_stdout;
        match status.code() {
            Some(0) => Verdict::NotRefused,
            Some(_) if has_answered && case.refusal.is_none() => Verdict::WrongStatus(status),
            _ => Verdict::Crash(status),
        }
    } else if !is_right_stdout {
        if gist(&outcome.stdout) == gist(expected) {
            Verdict::Presentation
        } else {
            Verdict::WrongAnswer
        }
    } else if standard == Standard::Exact && !is_right_stderr(case, &outcome.stderr) {
        Verdict::WrongMessage
    } else {
        Verdict::Right
    }
}

fn is_right_stderr(case: &Case, stderr: &[u8]) -> bool {
    match &case.refusal {
        None => stderr.is_empty(),
        Some(Refusal::Exactly(message)) => stderr == message.as_bytes(),
        Some(Refusal::OfLine(number)) => stderr.starts_with(format!("line {number}: ").as_bytes()),
    }
}

/// Drops the CR of each CRLF.
fn with_lf_line_ends(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| text[at]).collect()
}
