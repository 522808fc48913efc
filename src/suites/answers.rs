//! The solutions against the oracle, and the oracle against published figures.

use crate::inputs::dealer::{deal, groups, mixed, patterns, random_n};
use crate::model::oracle::{self, Oracle, FITTED_N, MAX_GENERATED_N, UVA};
use crate::model::rules::{Problem::*, Rules, MAX_N};
use crate::model::{case::Case, tiles::Hand};
use crate::running::{build::Program, check::check, trial::test, trial::test_of};
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;
use std::thread;

/// One-suit hands with 0 to 9 waits. The counts for 1 to 9 are from "Computing all chinitsu
/// possibilities" (endlessriichi.blogspot.com, 2016); the rest of the 93,600 are not ready.
const ONE_SUIT_HANDS_BY_WAITS: [usize; 10] =
    [53530, 14067, 14493, 6739, 2948, 1335, 392, 79, 16, 1];
/// From Project Euler, problem 696.
const WINNING_HANDS_WITHOUT_HONOURS: usize = 5_237_550;
/// Published totals over all 34 tiles, without seven pairs or thirteen orphans.
const WINNING_HANDS: usize = 11_498_658;
const READY_HANDS: usize = 54_747_045;
const PATTERNS: usize = 894_645;

const RULES: Rules = Rules::UVA;
const HANDS_PER_RUN: usize = 50_000;

pub fn tests() -> Vec<Trial> {
    let slow =
        |name, check: fn() -> _| test_of(ChineseMahjong, name, check).with_ignored_flag(true);
    vec![
        test("oracle::counts", oracle_counts),
        test_of(WinningHands, "oracle::small_and_large_n", small_and_large_n),
        test_of(ChineseMahjong, "oracle::every_one_suit_hand", every_one_suit_hand),
        test_of(ChineseMahjong, "oracle::mixed_hands", mixed_hands),
        slow("oracle::every_pattern_in_each_suit", every_pattern_in_each_suit),
        slow("oracle::every_ready_hand", every_ready_hand),
    ]
}

fn oracle_counts() -> Result<()> {
    let count = Oracle::new(Rules { honours: 0, ..RULES }).winning_hands().count();
    ensure!(count == WINNING_HANDS_WITHOUT_HONOURS, "the oracle made {count} winning hands");
    for n in FITTED_N.end..=MAX_GENERATED_N {
        ensure!(oracle::polynomial(n) == oracle::count(n), "the polynomial is wrong at n = {n}");
    }
    Ok(())
}

fn small_and_large_n() -> Result<()> {
    let (program, mut rng) = (Program::cargo_build(WinningHands), Rng::with_seed(696));
    let mut values =
        (0..=100).chain([MAX_N - 1, MAX_N]).chain((0..300).map(|_| random_n(&mut rng)));
    values.try_for_each(|n| check(&program, &Case::of_n(n)))
}

fn every_one_suit_hand() -> Result<()> {
    for suit in 0..RULES.suits {
        let mut hands = patterns(RULES, RULES.suit(suit));
        hands.retain(|hand| hand.len() == RULES.hand_size);
        let mut table = [0; ONE_SUIT_HANDS_BY_WAITS.len()];
        hands.iter().for_each(|hand| table[UVA.waits(hand).count()] += 1);
        ensure!(table == ONE_SUIT_HANDS_BY_WAITS, "the oracle's table is {table:?}");
        check_hands(hands)?;
    }
    Ok(())
}

fn mixed_hands() -> Result<()> {
    let hands = deal(mixed, RULES, 100_000);
    let ready = hands.iter().filter(|hand| UVA.waits(hand).next().is_some()).count();
    ensure!((25_000..75_000).contains(&ready), "a poor mix: {ready} hands are ready");
    check_hands(hands.iter().map(|hand| hand.iter().copied().sorted().collect()))?;
    check_hands(hands).map(drop)
}

/// Whatever a suit or the honours can hold, among other suits that do not stand in its way.
fn every_pattern_in_each_suit() -> Result<()> {
    let (mut rng, mut checked) = (Rng::with_seed(13), 0);
    for suit in (0..=RULES.suits).map(|suit| RULES.suit(suit)) {
        checked += check_hands(patterns(RULES, suit.clone()).into_iter().map(|pattern| {
            let rest = groups(RULES, RULES.hand_size - pattern.len(), suit.clone(), &mut rng);
            [pattern, rest].concat()
        }))?;
    }
    ensure!(checked == PATTERNS, "there are {checked} patterns");
    Ok(())
}

fn every_ready_hand() -> Result<()> {
    let check_half =
        |half| check_hands(UVA.winning_hands().skip(half).step_by(2).flat_map(ready_hands));
    let (first, second) = thread::scope(|scope| {
        let second = scope.spawn(|| check_half(1));
        (check_half(0), second.join().expect("the other thread panicked"))
    });
    let totals = (UVA.winning_hands().count(), first? + second?);
    ensure!(totals == (WINNING_HANDS, READY_HANDS), "winning and ready hands: {totals:?}");
    Ok(())
}

/// The hands that are `winning` less their lowest wait, so that each ready hand comes once.
fn ready_hands(mut winning: Hand) -> Vec<Hand> {
    winning.sort_unstable();
    let kinds = (0..winning.len()).filter(|&i| !winning[..i].ends_with(&[winning[i]]));
    let hands = kinds.map(|i| (winning[i], [&winning[..i], &winning[i + 1..]].concat()));
    hands
        .filter(|(wait, hand)| UVA.waits(hand).next() == Some(*wait))
        .map(|(_, hand)| hand)
        .collect()
}

/// Checks `hands`, and counts them.
fn check_hands(hands: impl IntoIterator<Item = Hand>) -> Result<usize> {
    let (program, mut checked) = (Program::cargo_build(ChineseMahjong), 0);
    for batch in &hands.into_iter().chunks(HANDS_PER_RUN) {
        let batch = batch.collect_vec();
        check(&program, &Case::of_hands(&UVA, &batch))?;
        checked += batch.len();
    }
    Ok(checked)
}
