//! How many winning hands ranks 1 to n make: the oracle's hands counted, or a polynomial.

use super::{oracle::Oracle, rules::Rules};
use itertools::Itertools;
use std::sync::{Mutex, PoisonError};
use std::{collections::BTreeMap, ops::Range};

/// From n = 9 on the count has degree five, because a hand has at most five separate stretches
/// of ranks to place. So these six values fix it.
const FITTED_N: Range<u64> = 9..15;

pub fn count(n: u64) -> u128 {
    static GENERATED: Mutex<BTreeMap<u64, u128>> = Mutex::new(BTreeMap::new());
    if n >= FITTED_N.end {
        return polynomial(n);
    }
    let mut generated = GENERATED.lock().unwrap_or_else(PoisonError::into_inner);
    *generated.entry(n).or_insert_with(|| generated_count(Rules::UVA, n))
}

pub fn generated_count(rules: Rules, n: u64) -> u128 {
    Oracle::new(rules.with_one_suit(n)).winning_hands().count() as u128
}

/// Newton's form: the sum over k of the kth difference at 9, times C(n - 9, k).
fn polynomial(n: u64) -> u128 {
    let steps = i128::from(n - FITTED_N.start);
    let mut differences = FITTED_N.map(|n| count(n) as i128).collect_vec();
    let mut sum = differences[0];
    let mut binomial = 1;
    for k in 1..=5 {
        differences = differences.iter().tuple_windows().map(|(a, b)| b - a).collect();
        binomial = binomial * (steps - k + 1) / k;
        sum += differences[0] * binomial;
    }
    sum as u128
}
