//! Leads from a wrong count to a hand, by comparing the true hands with those on stderr.

use super::printed_hands::{digits, Digits, PrintedHands};
use crate::grading::{attempt::Attempt, printable, report::save, verdict::Verdict};
use crate::model::tiles::{self, Hand};
use crate::model::{oracle::Oracle, problem::NOWCODER_MAX_N, rules::Rules};
use itertools::Itertools;
use std::collections::BTreeSet;

/// On stdout, the hands would fail the next run at a smaller n.
const ADVICE: &str = "\
If you build hands, print one such line on stderr for each hand that you count,
and judge again. If not, try your method on a saved hand: it must count once.";
/// As many as fit on a row when n is 13.
const EXAMPLES: usize = 3;

/// If `failure` is a wrong count, saves the winning hands for `n` and compares stderr with them.
pub fn explain(failure: &Attempt, n: u64) -> Option<String> {
    let count = wrong_count(failure)?;
    // A case of the user's own may have an n with far too many hands to list.
    if n > NOWCODER_MAX_N {
        return None;
    }
    let rules = Rules::UVA.with_one_suit(n);
    let wins = winning_hands(rules);
    let Some(&example) = wins.first() else {
        return Some(format!(
            "With {} copies of each rank, there are only {} tiles: too few for a hand.",
            rules.copies,
            rules.copies * rules.ranks
        ));
    };
    let list = wins.iter().map(|&hand| spell(hand, rules) + "\n").join("");
    Some(format!(
        "The {} winning hands, {}\n\
         A line such as {} gives the copies of each rank from 1 to {n}.\n\
         {}",
        wins.len(),
        save(list.as_bytes(), "hands"),
        spell(example, rules),
        compare(count, &failure.outcome.stderr, &wins, rules)
    ))
}

/// A negative number counts no hands, and other text is a fault to mend first. In `0128` or `+128`
/// for 128, only the spelling is wrong.
fn wrong_count(failure: &Attempt) -> Option<u128> {
    let count = String::from_utf8_lossy(&failure.outcome.stdout).trim().parse::<u128>().ok()?;
    let is_right = count.to_string() == failure.case.stdout.trim();
    (failure.verdict == Verdict::WrongAnswer && !is_right).then_some(count)
}

fn winning_hands(rules: Rules) -> BTreeSet<Digits> {
    let as_digits = |hand: Hand| digits(rules.kinds().map(|rank| tiles::copies(&hand, rank)));
    Oracle::new(rules).winning_hands().map(as_digits).collect()
}

/// Hands are named only if their number is the `count`, even one of 0. Otherwise, what was printed
/// is not what was counted.
fn compare(count: u128, stderr: &[u8], wins: &BTreeSet<Digits>, rules: Rules) -> String {
    let printed = PrintedHands::read(stderr, rules);
    let (total, different) = (printed.total, printed.different.len());
    let (n, size) = (rules.ranks, rules.winning_size());
    if count == total as u128 {
        name_faults(&printed.different, &printed.repeated, wins, rules)
    } else if count == different as u128 {
        // A set that prints at every insert repeats hands, but counts each once.
        name_faults(&printed.different, &BTreeSet::new(), wins, rules)
    } else if total > 0 {
        let hands = if total == 1 { "hand" } else { "hands" };
        format!(
            "Stderr has {total} {hands} of {size} tiles ({different} different), \
             but your count is {count}."
        )
    } else if printable::is_blank(stderr) {
        ADVICE.into()
    } else {
        format!("{ADVICE}\nNo line on stderr is {n} digits that add up to {size}.")
    }
}

fn name_faults(
    counted: &BTreeSet<Digits>,
    counted_twice: &BTreeSet<Digits>,
    wins: &BTreeSet<Digits>,
    rules: Rules,
) -> String {
    let lines = [
        examples("Counted, but no win", counted.difference(wins), rules),
        examples("Counted twice or more", counted_twice.iter(), rules),
        examples("Wins, but not counted", wins.difference(counted), rules),
    ];
    lines.into_iter().flatten().join("\n")
}

/// `None` if no hand has this `fault`.
fn examples<'a>(
    fault: &str,
    mut hands: impl Iterator<Item = &'a Digits>,
    rules: Rules,
) -> Option<String> {
    let shown = hands.by_ref().take(EXAMPLES).map(|&hand| spell(hand, rules)).join(" ");
    if shown.is_empty() {
        return None;
    }
    match hands.count() {
        0 => Some(format!("{fault}: {shown}")),
        more => Some(format!("{fault}: {shown} and {more} more")),
    }
}

fn spell(hand: Digits, rules: Rules) -> String {
    format!("{hand:0width$}", width = rules.ranks)
}
