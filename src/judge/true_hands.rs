//! Leads from a wrong count to a hand. We cannot see a program's hands, so its writer gets ours.

use crate::grading::{attempt::Attempt, report::save, verdict::Verdict};
use crate::model::tiles::{self, Hand};
use crate::model::{oracle::Oracle, problem::NOWCODER_MAX_N, rules::Rules};
use itertools::Itertools;

/// Each detail counts. Hands on stdout would fail the next run at a smaller n, a print at every
/// insertion into a set would show false extras, and `sort -u` would hide a hand counted twice.
const HOW_TO_COMPARE: &str = "\
If you build hands, print one like that on stderr whenever your count grows.
Run your program yourself on this input, sort those lines, and diff.";

/// If `failure` is a wrong count, saves the winning hands for its `n` and says how to use them.
pub fn offer(failure: &Attempt, n: u64) -> Option<String> {
    // A case of the user's own may have an n with far too many hands to list.
    if !is_wrong_count(failure) || n > NOWCODER_MAX_N {
        return None;
    }
    let lines = sorted_lines(n);
    let example = lines.first()?;
    let saved = save((lines.join("\n") + "\n").as_bytes(), "hands");
    Some(format!(
        "The {} winning hands, {saved}\n\
         A line such as {example} gives the copies of each rank from 1 to {n}.\n\
         {HOW_TO_COMPARE}",
        lines.len()
    ))
}

/// A negative number counts no hands, and other text is a fault to mend first.
fn is_wrong_count(failure: &Attempt) -> bool {
    let stdout = String::from_utf8_lossy(&failure.outcome.stdout);
    failure.verdict == Verdict::WrongAnswer && stdout.trim().parse::<u128>().is_ok()
}

/// A digit for each rank. Spaces between them would invite a trailing one on the user's lines.
fn sorted_lines(n: u64) -> Vec<String> {
    let oracle = Oracle::new(Rules::UVA.with_one_suit(n));
    let line = |hand: Hand| oracle.rules.kinds().map(|rank| tiles::copies(&hand, rank)).join("");
    oracle.winning_hands().map(line).sorted().collect()
}
