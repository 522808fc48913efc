//! Shows a failure on one screen: its kind, its input, the first difference, and why.

use super::difference::{lines, visible, Difference, WIDTH};
use super::verdict::{Attempt, Verdict};
use crate::model::case::{Case, Question, Refusal};
use crate::model::{reasons, tiles};
use itertools::Itertools;
use std::{error::Error, fmt, fs, hash::BuildHasher};

const INPUT_LINES: usize = 5;
const STDERR_LINES: usize = 4;
const REASONS: usize = 3;

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    paragraphs: Vec<String>,
}

impl Report {
    pub fn new(Attempt { case, outcome, verdict }: &Attempt) -> Self {
        let mut paragraphs = vec![show_input(&case.input)];
        if let Some(difference) = Difference::first(case.stdout.as_bytes(), &outcome.stdout) {
            if let Some(hand) = case.hands().get(difference.index).filter(|_| !fits(&case.input)) {
                let number = difference.index + 1;
                paragraphs.push(format!("The hand of case {number}:\n{}", tiles::spell(hand)));
            }
            let mut text = vec![difference.show("stdout")];
            if *verdict == Verdict::WrongAnswer {
                text.extend(mistakes(case, &difference).into_iter().take(REASONS));
            }
            paragraphs.push(text.join("\n"));
        }
        match verdict {
            Verdict::Crash(_) => paragraphs.push(show_stderr(&outcome.stderr)),
            Verdict::NotRefused | Verdict::WrongMessage => {
                paragraphs.extend(show_wrong_message(case, &outcome.stderr));
            }
            _ => {}
        }
        if case.hands().len() > 1 {
            paragraphs.push(format!(
                "No hand was found to fail alone, but these {} fail together.\n\
                 Something is probably carried over between cases.",
                case.hands().len()
            ));
        }
        Self { verdict: *verdict, paragraphs }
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

fn mistakes(case: &Case, difference: &Difference) -> Vec<String> {
    let Question::Waits(oracle) = case.question else { return Vec::new() };
    let hands = case.hands();
    let Some(hand) = hands.get(difference.index) else { return Vec::new() };
    let line = String::from_utf8_lossy(difference.actual);
    reasons::mistakes(oracle, hand, &line.split_whitespace().filter_map(tiles::named).collect_vec())
}

fn fits(input: &[u8]) -> bool {
    let is_plain = input.iter().all(|&byte| matches!(byte, b'\n' | b' '..=b'~'));
    is_plain && lines(input).count() <= INPUT_LINES && input.len() <= INPUT_LINES * WIDTH
}

/// Short, plain input is shown ready to paste. Any other is saved.
fn show_input(input: &[u8]) -> String {
    if fits(input) {
        return format!("Input:\n{}", String::from_utf8_lossy(input).trim_end());
    }
    format!("Input, {}:\n{}", save(input, "in"), visible(input))
}

/// Saves `bytes` under a name made from them, so that no two failures share a file. Says where.
fn save(bytes: &[u8], extension: &str) -> String {
    let hash = rustc_hash::FxBuildHasher.hash_one(bytes) as u32;
    let path = format!("{}/failed-{hash:08x}.{extension}", env!("CARGO_TARGET_TMPDIR"));
    match fs::write(&path, bytes) {
        Ok(()) => format!("saved as {path}"),
        Err(error) => format!("not saved ({error})"),
    }
}

fn show_stderr(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    if text.trim().is_empty() {
        return "Nothing was written to stderr.".into();
    }
    let end = text.trim_end().lines().tail(STDERR_LINES);
    let end = end.map(|line| format!("{:.160}", line.replace(char::is_control, " "))).join("\n");
    format!("The end of stderr:\n{end}")
}

fn show_wrong_message(case: &Case, stderr: &[u8]) -> Option<String> {
    let expected = match &case.refusal {
        None => String::new(),
        Some(Refusal::Exactly(message)) => message.clone(),
        Some(Refusal::OfLine(number)) => format!("line {number}: <a short, printable cause>\n"),
    };
    Difference::first(expected.as_bytes(), stderr).map(|difference| difference.show("stderr"))
}
