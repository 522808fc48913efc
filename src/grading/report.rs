//! Shows a failure on one screen: its kind, its input, the evidence, and any cause that was checked.

use super::attempt::Attempt;
use super::diagnosis::{Diagnosis, Finding};
use super::difference::{lines, visible, Difference, WIDTH};
use super::verdict::Verdict;
use crate::model::case::Refusal;
use crate::model::{reasons, tiles};
use crate::running::process::Limit;
use itertools::Itertools;
use std::{error::Error, fmt, fs, hash::BuildHasher};

const INPUT_LINES: usize = 5;
const REASONS: usize = 3;
/// Java, Node and the sanitizers give the error first. Python gives it last.
const STDERR_FIRST_LINES: usize = 5;
const STDERR_LAST_LINES: usize = 3;
const STDERR_WIDTH: usize = 120;

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub paragraphs: Vec<String>,
}

impl Report {
    pub fn new(Diagnosis { failure, finding }: &Diagnosis) -> Self {
        let mut paragraphs = vec![show_input(failure)];
        paragraphs.extend(show_evidence(failure));
        paragraphs.extend(finding.map(show_finding));
        Self { verdict: failure.verdict, paragraphs }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n\n{}", self.verdict, self.paragraphs.join("\n\n"))
    }
}

impl Error for Report {}

/// An error with all its context, outermost first.
pub fn text(error: &anyhow::Error) -> String {
    error.chain().join("\n")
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
    match failure.wrong_waits() {
        Some(wrong) => {
            let hand = tiles::spell(&wrong.hand);
            format!("{heading}\nThe hand of case {}: {hand}", wrong.case_number)
        }
        None => heading,
    }
}

fn show_evidence(failure: &Attempt) -> Option<String> {
    match failure.verdict {
        Verdict::WrongAnswer | Verdict::Presentation | Verdict::Stopped(Limit::Output) => {
            show_wrong_line(failure)
        }
        Verdict::Crash(_) | Verdict::WrongStatus(_) => Some(show_last_words(failure)),
        Verdict::NotRefused | Verdict::WrongMessage => show_wrong_message(failure),
        Verdict::Right | Verdict::Stopped(Limit::Time(_) | Limit::Memory(_)) => None,
    }
}

fn show_wrong_line(failure: &Attempt) -> Option<String> {
    let mut text = vec![failure.difference()?.show("stdout")];
    if let Some(wrong) = failure.wrong_waits() {
        let mistakes = reasons::mistakes(wrong.oracle, &wrong.hand, &wrong.answer);
        text.extend(mistakes.into_iter().take(REASONS));
    }
    Some(text.join("\n"))
}

fn show_last_words(failure: &Attempt) -> String {
    if !failure.outcome.stderr.is_empty() {
        return show_stderr(&failure.outcome.stderr);
    }
    let nothing = "Nothing was written to stderr.";
    match failure.difference() {
        // Buffered output is lost in a crash, so where it stops shows nothing.
        Some(difference) if !difference.is_cut_short() => {
            format!("{}\n{nothing}", difference.show("stdout"))
        }
        _ => nothing.into(),
    }
}

fn show_stderr(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() > STDERR_FIRST_LINES + 1 + STDERR_LAST_LINES {
        lines.splice(STDERR_FIRST_LINES..lines.len() - STDERR_LAST_LINES, ["…"]);
    }
    let mut shown = format!("Stderr, {}:", save(stderr, "stderr"));
    for line in lines {
        shown += &format!("\n{:.STDERR_WIDTH$}", line.replace(char::is_control, " "));
    }
    shown
}

fn show_wrong_message(failure: &Attempt) -> Option<String> {
    let expected = match &failure.case.refusal {
        None => String::new(),
        Some(Refusal::Exactly(message)) => message.clone(),
        Some(Refusal::OfLine(number)) => format!("line {number}: <a short, printable cause>\n"),
    };
    let difference = Difference::first(expected.as_bytes(), &failure.outcome.stderr)?;
    Some(difference.show("stderr"))
}

fn show_finding(finding: Finding) -> String {
    let text = match finding {
        Finding::Varies => "The result varies: run again on this input, it did something else.",
        Finding::CarriedOver => {
            "That hand's waits are right when it is alone, so something is carried over\n\
             from an earlier case."
        }
    };
    text.into()
}

/// Saves `bytes` under a name made from them, so that no two failures share a file. Says where.
fn save(bytes: &[u8], extension: &str) -> String {
    let hash = rustc_hash::FxBuildHasher.hash_one(bytes) as u32;
    let folder = env!("CARGO_TARGET_TMPDIR");
    let path = format!("{folder}/failed-{hash:08x}.{extension}");
    match fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes)) {
        Ok(()) => format!("saved as {path}"),
        Err(error) => format!("not saved ({error})"),
    }
}
