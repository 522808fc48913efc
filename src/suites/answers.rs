//! The solutions against the oracle, and the oracle against published figures.

use super::trial::Tier::{Exhaustive, Quick, Repeat};
use crate::grading::check::check;
use crate::inputs::dealer::{patterns, random_n, Dealer};
use crate::model::counts::{count, generated_count};
use crate::model::oracle::{Oracle, UVA};
use crate::model::problem::Problem::{ChineseMahjong, WinningHands};
use crate::model::{case::Case, problem::MAX_N, rules::Rules, tiles::Hand};
use crate::running::program::Program;
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;
use std::ops::{Range, RangeInclusive};
use std::thread;

/// One-suit hands with 0 to 9 waits. The counts for 1 to 9 are from "Computing all chinitsu
/// possibilities" (endlessriichi.blogspot.com, 2016); the rest of the 93,600 are not ready.
const ONE_SUIT_HANDS_BY_WAITS: [usize; 10] =
    [53530, 14067, 14493, 6739, 2948, 1335, 392, 79, 16, 1];
/// Both from Project Euler, problem 696.
const WINNING_HANDS_OF_ONE_SUIT: u128 = 13_259;
const WINNING_HANDS_WITHOUT_HONOURS: usize = 5_237_550;
/// Over all 34 tiles, without seven pairs or thirteen orphans. Both were counted by enumeration
/// outside this harness. The first is also widely quoted; the second has no refereed source.
const WINNING_HANDS: usize = 11_498_658;
const READY_HANDS: usize = 54_747_045;
/// The coefficients of (1 + x + x² + x³ + x⁴)ᵏ up to x¹³ add up to 286,550 for a suit's nine
/// kinds, and to 34,995 for the seven honours. This is three of the first and one of the second.
const PATTERNS: usize = 894_645;

const RULES: Rules = Rules::UVA;
const HANDS_PER_RUN: usize = 50_000;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("oracle::one_suit_total", one_suit_total),
        Repeat.test("oracle::three_suit_total", three_suit_total),
        Quick.test("oracle::polynomial", || polynomial_matches_generated_hands(15..=15)),
        Repeat.test("oracle::polynomial", || polynomial_matches_generated_hands(16..=20)),
        Quick.test_of(WinningHands, "oracle::small_n", || check_counts(0..=20)),
        Repeat.test_of(WinningHands, "oracle::small_n", || check_counts(21..=100)),
        Quick.test_of(WinningHands, "oracle::large_n", || check_counts(large_n(20))),
        Repeat.test_of(WinningHands, "oracle::large_n", || check_counts(large_n(300))),
        Quick.test_of(ChineseMahjong, "oracle::every_one_suit_hand", || every_one_suit_hand(0..1)),
        Repeat.test_of(ChineseMahjong, "oracle::every_one_suit_hand", || every_one_suit_hand(1..3)),
        Quick.test_of(ChineseMahjong, "oracle::mixed_hands", || mixed_hands(10_000)),
        Repeat.test_of(ChineseMahjong, "oracle::mixed_hands", || mixed_hands(100_000)),
        Exhaustive.test_of(
            ChineseMahjong,
            "every_pattern_in_each_suit",
            every_pattern_in_each_suit,
        ),
        Exhaustive.test_of(ChineseMahjong, "every_ready_hand", every_ready_hand),
    ]
}

fn one_suit_total() -> Result<()> {
    let total = generated_count(RULES, 9);
    ensure!(total == WINNING_HANDS_OF_ONE_SUIT, "the oracle made {total} winning hands");
    Ok(())
}

fn three_suit_total() -> Result<()> {
    let total = Oracle::new(Rules { honours: 0, ..RULES }).winning_hands().count();
    ensure!(total == WINNING_HANDS_WITHOUT_HONOURS, "the oracle made {total} winning hands");
    Ok(())
}

fn polynomial_matches_generated_hands(past_the_fit: RangeInclusive<u64>) -> Result<()> {
    for n in past_the_fit {
        ensure!(count(n) == generated_count(RULES, n), "the polynomial is wrong at n = {n}");
    }
    Ok(())
}

/// The two largest values, and some random ones.
fn large_n(random_values: usize) -> Vec<u64> {
    let mut rng = Rng::with_seed(696);
    let mut values = vec![MAX_N - 1, MAX_N];
    values.extend((0..random_values).map(|_| random_n(&mut rng)));
    values
}

fn check_counts(values: impl IntoIterator<Item = u64>) -> Result<()> {
    for n in values {
        check(&Program::cargo_build(WinningHands), &Case::of_n(n))?;
    }
    Ok(())
}

fn every_one_suit_hand(suits: Range<usize>) -> Result<()> {
    for suit in suits {
        let mut hands = patterns(RULES, RULES.suit_tiles(suit));
        hands.retain(|hand| hand.len() == RULES.hand_size);
        let mut table = [0; ONE_SUIT_HANDS_BY_WAITS.len()];
        for hand in &hands {
            table[UVA.waits(hand).count()] += 1;
        }
        ensure!(table == ONE_SUIT_HANDS_BY_WAITS, "the oracle's table is {table:?}");
        check_hands(hands)?;
    }
    Ok(())
}

/// Each hand is checked with its tiles sorted, and as dealt.
fn mixed_hands(count: usize) -> Result<()> {
    let hands = Dealer::new(RULES).mixed_hands(count);
    let ready = hands.iter().filter(|hand| UVA.waits(hand).next().is_some()).count();
    ensure!((count / 4..count * 3 / 4).contains(&ready), "a poor mix: {ready} hands are ready");
    check_hands(hands.iter().map(|hand| hand.iter().copied().sorted().collect()))?;
    check_hands(hands)?;
    Ok(())
}

/// Whatever a suit or the honours can hold, among other suits that do not stand in its way.
fn every_pattern_in_each_suit() -> Result<()> {
    let mut dealer = Dealer::new(RULES);
    let mut checked = 0;
    let suits = (0..RULES.suits).map(|suit| RULES.suit_tiles(suit));
    for suit in suits.chain([RULES.honour_tiles()]) {
        let patterns = patterns(RULES, suit.clone()).into_iter();
        checked += check_hands(patterns.map(|pattern| dealer.fill_up(pattern, suit.clone())))?;
    }
    ensure!(checked == PATTERNS, "there are {checked} patterns");
    Ok(())
}

fn every_ready_hand() -> Result<()> {
    let winning = UVA.winning_hands().count();
    ensure!(winning == WINNING_HANDS, "there are {winning} winning hands");
    let check_every_other_from =
        |first| check_hands(UVA.winning_hands().skip(first).step_by(2).flat_map(ready_hands));
    let ready = thread::scope(|scope| -> Result<usize> {
        let other_thread = scope.spawn(|| check_every_other_from(1));
        let even = check_every_other_from(0)?;
        let odd = other_thread.join().expect("the other thread panicked")?;
        Ok(even + odd)
    })?;
    ensure!(ready == READY_HANDS, "there are {ready} ready hands");
    Ok(())
}

/// The hands that are `winning` less their lowest wait, so that each ready hand comes once.
fn ready_hands(mut winning: Hand) -> Vec<Hand> {
    winning.sort_unstable();
    let mut hands = Vec::new();
    for (position, &tile) in winning.iter().enumerate() {
        if winning[..position].contains(&tile) {
            continue;
        }
        let mut hand = winning.clone();
        hand.remove(position);
        if UVA.waits(&hand).next() == Some(tile) {
            hands.push(hand);
        }
    }
    hands
}

/// Checks `hands`, and counts them.
fn check_hands(hands: impl IntoIterator<Item = Hand>) -> Result<usize> {
    let program = Program::cargo_build(ChineseMahjong);
    let mut checked = 0;
    for batch in &hands.into_iter().chunks(HANDS_PER_RUN) {
        let batch = batch.collect_vec();
        check(&program, &Case::of_hands(&UVA, &batch))?;
        checked += batch.len();
    }
    Ok(checked)
}
