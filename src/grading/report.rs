//! Shows a failure. What the program wrote comes first, as on a terminal, so that the verdict, the
//! input and the evidence are still on a screen of 24 rows at the end.

use super::answer::{wrong_waits, WrongWaits};
use super::attempt::Attempt;
use super::difference::{lines, visible, Difference, WIDTH};
use super::excerpt::excerpt;
use super::printable;
use super::verdict::Verdict;
use crate::model::case::Refusal;
use crate::model::{reasons, tiles};
use crate::running::process::{Limit, Outcome};
use itertools::{chain, Itertools};
use std::io::{self, Write};
use std::{error::Error, fmt, fs, hash::BuildHasher};
use tempfile::NamedTempFile;

pub const SAVE_FOLDER: &str = env!("CARGO_TARGET_TMPDIR");
const INPUT_LINES: usize = 5;
const REASONS: usize = 3;
const STDOUT_LAST_LINES: usize = 3;
const BOTH_BLANK: &str =
    "Stderr and stdout are blank. A crash can lose output that was not flushed.";

#[derive(Debug)]
pub struct Report {
    /// What the program wrote. `text` puts it above the error's context.
    last_words: Option<String>,
    pub verdict: Verdict,
    pub paragraphs: Vec<String>,
}

impl Report {
    pub fn new(failure: &Attempt) -> Self {
        let mut paragraphs = vec![show_input(failure)];
        paragraphs.extend(show_difference(failure));
        Self { last_words: show_last_words(failure), verdict: failure.verdict, paragraphs }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n\n{}", self.verdict, self.paragraphs.join("\n\n"))
    }
}

impl Error for Report {}

/// The program's last words, if `error` has any, and then all its context, outermost first.
pub fn text(error: &anyhow::Error) -> String {
    let message = error.chain().join("\n");
    match error.downcast_ref() {
        Some(Report { last_words: Some(words), .. }) => format!("{words}\n\n{message}"),
        _ => message,
    }
}

/// Short, plain input is shown ready to paste. Of longer input, only a hand with wrong waits is.
fn show_input(failure: &Attempt) -> String {
    let input = &failure.case.input;
    let saved = save(input, "in");
    let is_plain = input.iter().all(|&byte| matches!(byte, b'\n' | b' '..=b'~'));
    let is_short = lines(input).count() <= INPUT_LINES && input.len() <= INPUT_LINES * WIDTH;
    if !is_plain {
        return format!("Input, {saved}:\n{}", visible(input));
    }
    if is_short {
        return format!("Input, {saved}:\n{}", String::from_utf8_lossy(input).trim_end());
    }
    let heading = match failure.case.hands().len() {
        0 | 1 => format!("Input, {saved}"),
        hands => format!("Input of {hands} hands, {saved}"),
    };
    match wrong_waits(failure) {
        Some(wrong) => {
            let hand = tiles::spell(&wrong.hand);
            format!("{heading}\nThe hand of case {}: {hand}", wrong.case_number)
        }
        None => heading,
    }
}

fn show_difference(failure: &Attempt) -> Option<String> {
    match failure.verdict {
        Verdict::WrongAnswer | Verdict::Presentation | Verdict::Stopped(Limit::Output) => {
            show_wrong_line(failure)
        }
        Verdict::NotRefused | Verdict::WrongMessage => show_wrong_message(failure),
        Verdict::Stopped(_) if !failure.is_right_so_far() => show_wrong_line(failure),
        Verdict::Right | Verdict::Crash(_) | Verdict::WrongStatus(_) | Verdict::Stopped(_) => None,
    }
}

fn show_wrong_line(failure: &Attempt) -> Option<String> {
    let mut text = vec![failure.difference()?.show("stdout")];
    if let Some(WrongWaits { oracle, hand, listed: Some(listed), .. }) = wrong_waits(failure) {
        let mistakes = reasons::mistakes(oracle, &hand, &listed);
        text.extend(mistakes.into_iter().take(REASONS));
    }
    Some(text.join("\n"))
}

/// The cause of a crash may be on stdout: that is where Java says why it cannot start. Stdout goes
/// first, so that it never pushes stderr off the screen.
fn show_last_words(failure: &Attempt) -> Option<String> {
    let Outcome { stdout, stderr, .. } = &failure.outcome;
    let Verdict::Crash(_) = failure.verdict else { return show_stderr(stderr) };
    let shown = chain(show_end_of_stdout(stdout), show_stderr(stderr)).join("\n\n");
    Some(if shown.is_empty() { BOTH_BLANK.into() } else { shown })
}

/// `None` if it is blank.
fn show_stderr(stderr: &[u8]) -> Option<String> {
    if printable::is_blank(stderr) {
        return None;
    }
    Some(format!("Stderr, {}:\n{}", save(stderr, "stderr"), excerpt(stderr).join("\n")))
}

/// `None` if it is blank.
fn show_end_of_stdout(stdout: &[u8]) -> Option<String> {
    if printable::is_blank(stdout) {
        return None;
    }
    let end = printable::lines(stdout).tail(STDOUT_LAST_LINES).map(printable::show).join("\n");
    Some(format!("Stdout (a crash may cut it short) ends with:\n{end}"))
}

fn show_wrong_message(failure: &Attempt) -> Option<String> {
    let expected = match &failure.case.refusal {
        None => String::new(),
        Some(Refusal::Exactly(message)) => message.clone(),
        Some(Refusal::OfLine(number)) => format!("line {number}: <any cause>\n"),
    };
    let difference = Difference::first(expected.as_bytes(), &failure.outcome.stderr)?;
    Some(difference.show("stderr"))
}

/// Saves `bytes` under a name made from them, and says where.
pub fn save(bytes: &[u8], extension: &str) -> String {
    let hash = rustc_hash::FxBuildHasher.hash_one(bytes) as u32;
    let path = format!("{SAVE_FOLDER}/failed-{hash:08x}.{extension}");
    match write_whole(&path, bytes) {
        Ok(()) => format!("saved as {path}"),
        Err(error) => format!("not saved ({error})"),
    }
}

/// Failures on the same input share a file, and may come at once. A rename never shows half.
fn write_whole(path: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(SAVE_FOLDER)?;
    let mut file = NamedTempFile::new_in(SAVE_FOLDER)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
