//! The causes that `cargo judge` suggests for a failed run, and the checks that earn them.

use crate::grading::attempt::{Attempt, Entrant};
use crate::grading::{answer::wrong_waits, difference::Difference, excerpt::has_error_word};
use crate::grading::{printable::is_blank, verdict::Verdict};
use crate::model::case::{Case, Question};
use crate::running::process::{CannotStart, Limit, Outcome};
use anyhow::{anyhow, Error, Result};

pub type Hint = &'static str;

const SOURCE_FILE: Hint =
    "If it is a source file, compile it, or put its interpreter's name first.";
const MORE_TIME: Hint = "To allow longer, put --time-limit SECONDS before the problem's name.";
const LESS_DEBUG_OUTPUT: Hint = "\
It wrote to stderr. Debug output takes time too, so try without it.
To allow longer, put --time-limit SECONDS before the problem's name.";
const ANSWERED_FIRST: Hint = "Every answer was printed before the program failed.";
const SANITIZER: Hint =
    "In C or C++, a sanitizer build often names the cause. The README has the flags.";
pub const VARIES: Hint = "The result varies: run again on this input, it did something else.";
const RIGHT_ALONE: Hint = "This hand gets the right waits by itself, but not in this input.";
const SILENCE: Hint = "\
Nothing was printed on stdout. Use stdin and stdout, and flush before the end.
If you use files unless ONLINE_JUDGE is set, build with g++ -DONLINE_JUDGE,
or run with java -DONLINE_JUDGE=true.";

/// Less stderr than this takes no time worth saving, and may be only a notice, such as Java's.
const MUCH_STDERR_BYTES: usize = 10_000;

/// Adds advice to `error`, if it is about a file that exists and will not start.
pub fn on_error(error: Error) -> Error {
    match error.downcast_ref() {
        Some(CannotStart { program, .. }) if program.is_file() => anyhow!("{error}\n{SOURCE_FILE}"),
        _ => error,
    }
}

/// This may run the program twice more. `has_printed` is whether any run before shrinking did.
pub fn on_failure(entrant: Entrant, failure: &Attempt, has_printed: bool) -> Result<Option<Hint>> {
    let stderr = &failure.outcome.stderr;
    let hint = match failure.verdict {
        Verdict::Stopped(Limit::Time(_)) if is_right_but_unfinished(failure) => {
            if has_much_debug_output(stderr) {
                LESS_DEBUG_OUTPUT
            } else {
                MORE_TIME
            }
        }
        // It has already timed out twice on this input.
        Verdict::Stopped(Limit::Time(_)) => return Ok(None),
        _ if varies(entrant, failure)? => VARIES,
        Verdict::Crash(_) if has_every_answer(failure) => ANSWERED_FIRST,
        Verdict::Crash(status) if status.code().is_none() && !has_error_word(stderr) => SANITIZER,
        Verdict::WrongAnswer if !has_printed && is_silent(failure) => SILENCE,
        Verdict::WrongAnswer if is_right_alone(entrant, failure)? => RIGHT_ALONE,
        _ => return Ok(None),
    };
    Ok(Some(hint))
}

fn is_right_but_unfinished(failure: &Attempt) -> bool {
    failure.difference().is_some_and(|difference| difference.is_only_unfinished())
}

fn has_much_debug_output(stderr: &[u8]) -> bool {
    stderr.len() >= MUCH_STDERR_BYTES && !is_blank(stderr) && !has_error_word(stderr)
}

fn has_every_answer(failure: &Attempt) -> bool {
    failure.difference().is_none() || has_extra_line(failure)
}

/// A program that never prints is shrunk to one hand. An input to `winning_hands` has no hands.
/// An exception in a thread can leave the status at 0, and is no matter of files or flushing.
fn is_silent(failure: &Attempt) -> bool {
    let Outcome { stdout, stderr, .. } = &failure.outcome;
    stdout.is_empty() && failure.case.hands().len() <= 1 && !has_error_word(stderr)
}

/// Is every hand answered, spacing and letter case aside, and then a line that is not blank?
fn has_extra_line(attempt: &Attempt) -> bool {
    let has_closing_zero = matches!(attempt.case.question, Question::Waits(_));
    let expected = attempt.case.stdout.as_bytes();
    let difference = Difference::first_in_gist(expected, &attempt.outcome.stdout);
    has_closing_zero && difference.is_some_and(|difference| difference.is_extra_line())
}

fn varies(entrant: Entrant, failure: &Attempt) -> Result<bool> {
    let again = entrant.attempt(&failure.case)?;
    Ok(match failure.verdict {
        verdict if verdict != again.verdict => true,
        // How far a program gets before it is stopped is a matter of chance.
        Verdict::Stopped(_) => false,
        _ => again.outcome.stdout != failure.outcome.stdout,
    })
}

/// Did a hand get wrong waits among other hands, and does it get the right ones by itself?
fn is_right_alone(entrant: Entrant, failure: &Attempt) -> Result<bool> {
    let Some(wrong) = wrong_waits(failure) else { return Ok(false) };
    if failure.case.hands().len() == 1 {
        return Ok(false);
    }
    let alone = entrant.attempt(&Case::of_hands(wrong.oracle, &[wrong.hand]))?;
    Ok(matches!(alone.verdict, Verdict::Right | Verdict::Presentation))
}
