//! The causes that `cargo judge` suggests for a failed run, and the checks that earn them.

use crate::grading::attempt::{Attempt, Entrant};
use crate::grading::{answer::wrong_waits, difference::Difference, excerpt::has_error_word};
use crate::grading::{printable, verdict::Verdict};
use crate::model::case::{Case, Question};
use crate::running::process::{CannotStart, Limit, Outcome};
use anyhow::{anyhow, Error, Result};

type Hint = &'static str;

const SOURCE_FILE: Hint =
    "If it is a source file, compile it, or put its interpreter's name first.";
const MORE_TIME: Hint = "\
It may be in an endless loop.
If it is only slow, put --time-limit SECONDS before the problem's name.";
const LESS_DEBUG_OUTPUT: Hint =
    "It wrote to stderr. Debug output takes time too, so try without it.";
const ANSWERED_FIRST: Hint = "Every answer was printed before the program failed.";
const SANITIZER: Hint =
    "In C or C++, a sanitizer build often names the cause. The README has the flags.";
pub const VARIES: Hint = "The result varies: run again on this input, it did something else.";
const RIGHT_ALONE: Hint = "This hand gets the right waits by itself, but not in this input.";
const SILENCE: Hint = "\
Nothing was printed on stdout. The program may end early, never flush, or use
files in place of stdin and stdout. If it uses files unless ONLINE_JUDGE is set,
build with g++ -DONLINE_JUDGE, or run with java -DONLINE_JUDGE=true.";

/// Less stderr than this takes no time worth saving, and may be only a notice, such as Java's.
const MUCH_STDERR_BYTES: usize = 10_000;

/// Adds advice to `error`, if it is about a file that exists and will not start.
pub fn on_error(error: Error) -> Error {
    match error.downcast_ref() {
        Some(CannotStart { program, .. }) if program.is_file() => anyhow!("{error}\n{SOURCE_FILE}"),
        _ => error,
    }
}

/// This may run the program twice more. `has_printed` says whether it wrote to stdout in any run
/// before shrinking.
pub fn on_failure(
    entrant: Entrant,
    failure: &Attempt,
    has_printed: bool,
) -> Result<Option<String>> {
    let stderr = &failure.outcome.stderr;
    let hint = match failure.verdict {
        Verdict::Stopped(Limit::Time(_)) if is_right_but_unfinished(failure) => {
            if has_much_debug_output(stderr) {
                return Ok(Some(format!("{LESS_DEBUG_OUTPUT}\n{MORE_TIME}")));
            }
            MORE_TIME
        }
        // A time-out has already been repeated on this input.
        _ if !failure.verdict.is_time_out() && varies(entrant, failure)? => VARIES,
        Verdict::Crash(_) | Verdict::Stopped(_) if has_every_answer(failure) => ANSWERED_FIRST,
        Verdict::Crash(status) if status.code().is_none() && !has_error_word(stderr) => SANITIZER,
        Verdict::WrongAnswer if !has_printed && is_silent(failure) => SILENCE,
        Verdict::WrongAnswer if is_right_alone(entrant, failure)? => RIGHT_ALONE,
        _ => return Ok(None),
    };
    Ok(Some(hint.into()))
}

fn is_right_but_unfinished(failure: &Attempt) -> bool {
    failure.difference().is_some_and(|difference| difference.is_only_unfinished())
}

fn has_much_debug_output(stderr: &[u8]) -> bool {
    stderr.len() >= MUCH_STDERR_BYTES && !printable::is_blank(stderr) && !has_error_word(stderr)
}

/// Spacing and letter case aside. More lines may follow the answers to hands, but not a count:
/// a bare number with more after it could be the first line of debug output.
fn has_every_answer(failure: &Attempt) -> bool {
    let is_about_hands = matches!(failure.case.question, Question::Waits(_));
    match Difference::first_in_gist(failure.case.stdout.as_bytes(), &failure.outcome.stdout) {
        Some(difference) => is_about_hands && difference.is_extra_line(),
        None => true,
    }
}

/// A program that never prints is shrunk to one hand. An input to `winning_hands` has no hands.
/// An exception in a thread can leave the status at 0, and is no matter of files or flushing.
fn is_silent(failure: &Attempt) -> bool {
    let Outcome { stdout, stderr, .. } = &failure.outcome;
    stdout.is_empty() && failure.case.hands().len() <= 1 && !has_error_word(stderr)
}

fn varies(entrant: Entrant, failure: &Attempt) -> Result<bool> {
    let again = entrant.attempt(&failure.case)?;
    Ok(match failure.verdict {
        verdict if verdict != again.verdict => true,
        // How far a program gets before it is stopped or its stack runs out is a matter of chance.
        Verdict::Stopped(_) | Verdict::Crash(_) => false,
        _ => answer_lines(&again) != answer_lines(failure),
    })
}

/// The lines that stand where the answers should. What follows them may be a time, which varies.
fn answer_lines(attempt: &Attempt) -> Vec<&[u8]> {
    let answers = attempt.case.stdout.lines().count();
    printable::lines(&attempt.outcome.stdout).take(answers).collect()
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
