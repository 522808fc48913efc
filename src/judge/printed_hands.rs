//! Finds the hands that a solution to `winning_hands` has printed on stderr.

use crate::grading::printable;
use crate::model::rules::Rules;
use std::collections::BTreeSet;

/// A hand as a decimal number, with a digit for the copies of each rank and rank 1 on the left.
/// Stderr can hold millions of different hands, which as text would take several times the memory.
pub type Digits = u64;

/// What a language may put around the numbers when it prints a list.
const PUNCTUATION: &[u8] = b" \t,[]()";

#[derive(Default)]
pub struct PrintedHands {
    /// With every repeat.
    pub total: usize,
    pub different: BTreeSet<Digits>,
    pub repeated: BTreeSet<Digits>,
}

impl PrintedHands {
    /// There may be millions of lines, so they are tallied as they come and never collected.
    pub fn read(stderr: &[u8], rules: Rules) -> Self {
        let mut hands = Self::default();
        for hand in printable::lines(stderr).filter_map(|line| hand_on(line, rules)) {
            hands.total += 1;
            if !hands.different.insert(hand) {
                hands.repeated.insert(hand);
            }
        }
        hands
    }
}

pub fn digits(copies_by_rank: impl IntoIterator<Item = usize>) -> Digits {
    copies_by_rank.into_iter().fold(0, |digits, copies| digits * 10 + copies as Digits)
}

/// The sum matters: a line that was printed while the pair was off would pass for a false hand.
fn hand_on(line: &[u8], rules: Rules) -> Option<Digits> {
    let mut copies_by_rank = Vec::new();
    // One digit too many is enough to rule out a line of any length.
    for &byte in line.iter().filter(|byte| !PUNCTUATION.contains(byte)).take(rules.ranks + 1) {
        copies_by_rank.push(char::from(byte).to_digit(10)? as usize);
    }
    let tiles: usize = copies_by_rank.iter().sum();
    let is_hand = copies_by_rank.len() == rules.ranks && tiles == rules.winning_size();
    is_hand.then(|| digits(copies_by_rank))
}
