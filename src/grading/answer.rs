//! Reads a contestant's `Case K:` lines, with spacing and letter case free.

use super::attempt::Attempt;
use super::difference::{gist, lines};
use super::verdict::Verdict;
use crate::model::tiles::{self, Hand, Tile};
use crate::model::{case::Question, oracle::Oracle};

pub struct WrongWaits {
    pub oracle: &'static Oracle,
    pub case_number: usize,
    pub hand: Hand,
    /// The waits that the program gave, if it printed `Not ready`, or tiles and nothing else.
    pub listed: Option<Vec<Tile>>,
}

/// Only if the first wrong line is a hand's own `Case K:` line, and holds its whole answer.
pub fn wrong_waits(failure: &Attempt) -> Option<WrongWaits> {
    let (Verdict::WrongAnswer, Question::Waits(oracle)) = (failure.verdict, failure.case.question)
    else {
        return None;
    };
    let difference = failure.difference()?;
    if has_tiles_after_line(&failure.outcome.stdout, difference.line_number) {
        return None;
    }
    let case_number = difference.index + 1;
    let hand = failure.case.hands().into_iter().nth(difference.index)?;
    let answer = answer_on(difference.actual.text, case_number)?;
    Some(WrongWaits { oracle, case_number, hand, listed: listed_waits(&answer) })
}

/// What follows `Case K:` on `line`, if K is `case_number`.
fn answer_on(line: &[u8], case_number: usize) -> Option<String> {
    let line = String::from_utf8_lossy(line);
    let (label, answer) = line.split_once(':')?;
    says(label, &format!("Case {case_number}")).then(|| answer.into())
}

fn listed_waits(answer: &str) -> Option<Vec<Tile>> {
    if says(answer, "Not ready") {
        Some(Vec::new())
    } else if answer.trim().is_empty() {
        None
    } else {
        answer.split_whitespace().map(tiles::named).collect()
    }
}

fn says(text: &str, words: &str) -> bool {
    gist(text.as_bytes()) == gist(words.as_bytes())
}

/// Does the next line that is not blank start with a tile, as if the answer went on there?
fn has_tiles_after_line(stdout: &[u8], line_number: usize) -> bool {
    let mut later = lines(stdout).skip(line_number);
    let Some(next) = later.find(|line| !gist(line).is_empty()) else { return false };
    let next = String::from_utf8_lossy(next);
    next.split_whitespace().next().and_then(tiles::named).is_some()
}
