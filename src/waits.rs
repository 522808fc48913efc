//! `chinese_mahjong` against the oracle, and the oracle against published figures.

use crate::outcome::{Outcome, PATIENCE};
use crate::program::Solution;
use crate::tiles::{self, COPIES, Deal, HAND_SIZE, RANKS, SUITS, TileSet};
use crate::{dealer, oracle, test};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::ops::Range;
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

/// All the ready hands do not fit in memory, so each of two threads holds one part at a time.
const PARTS: u64 = 17;
const HANDS_PER_RUN: usize = 200_000;

pub fn tests() -> Vec<Trial> {
    vec![
        test("oracle::published_count_without_honours", published_count_without_honours),
        test("chinese_mahjong::oracle::every_one_suit_hand", every_one_suit_hand),
        test("chinese_mahjong::oracle::mixed_hands", mixed_hands),
        test("chinese_mahjong::oracle::every_ready_hand", every_ready_hand).with_ignored_flag(true),
    ]
}

fn published_count_without_honours() -> Result<()> {
    let count = oracle::winning_hands(SUITS, RANKS, 0).len();
    ensure!(count == WINNING_HANDS_WITHOUT_HONOURS, "the oracle made {count} winning hands");
    Ok(())
}

fn every_one_suit_hand() -> Result<()> {
    for suit in 0..SUITS {
        let deals: Vec<Deal> = (0..RANKS)
            .map(|_| 0..=COPIES)
            .multi_cartesian_product()
            .filter(|copies| copies.iter().sum::<usize>() == HAND_SIZE)
            .map(|copies| (suit * RANKS..).zip(copies).flat_map(|(tile, n)| vec![tile; n]))
            .filter_map(|tiles| tiles.collect_array())
            .collect();
        let waits = oracle::waits(&deals);
        let mut table = [0; RANKS + 1];
        waits.iter().for_each(|waits| table[waits.kinds().count()] += 1);
        ensure!(table == ONE_SUIT_HANDS_BY_WAITS, "the oracle's table is {table:?}");
        check(&deals, &waits)?;
    }
    Ok(())
}

fn mixed_hands() -> Result<()> {
    let mut rng = Rng::with_seed(11210);
    let shuffled: Vec<Deal> = (0..100_000).map(|_| dealer::mixed(&mut rng)).collect();
    let mut sorted = shuffled.clone();
    sorted.iter_mut().for_each(|deal| deal.sort());
    let waits = oracle::waits(&sorted);
    let ready = waits.iter().filter(|&&waits| waits != TileSet::default()).count();
    ensure!((25_000..75_000).contains(&ready), "a poor mix: {ready} hands are ready");
    check(&sorted, &waits)?;
    check(&shuffled, &waits)
}

fn every_ready_hand() -> Result<()> {
    let check_parts = |parts: Range<u64>| parts.map(check_part).sum::<Result<usize>>();
    let (first, second) = thread::scope(|scope| {
        let first = scope.spawn(|| check_parts(0..PARTS / 2));
        let second = check_parts(PARTS / 2..PARTS);
        (first.join().expect("the other thread panicked"), second)
    });
    let (winning, checked) = (oracle::WINNING.len(), first? + second?);
    println!("checked {checked} ready hands, from {winning} winning hands");
    ensure!((winning, checked) == (WINNING_HANDS, READY_HANDS), "not the published totals");
    Ok(())
}

/// Checks the ready hands that hash to `part`, and counts them.
fn check_part(part: u64) -> Result<usize> {
    let ready = oracle::ready_hands(|hand| FxBuildHasher.hash_one(hand) % PARTS == part);
    let mut checked = 0;
    for batch in &ready.into_iter().chunks(HANDS_PER_RUN) {
        let (deals, waits): (Vec<Deal>, Vec<TileSet>) = batch
            .map(|(hand, waits)| (hand.tiles().collect_array().expect("13 tiles"), waits))
            .unzip();
        check(&deals, &waits)?;
        checked += deals.len();
    }
    Ok(checked)
}

/// Sends all of `deals` through one process. A failure shows the first that went wrong.
fn check(deals: &[Deal], waits: &[TileSet]) -> Result<()> {
    let program = Solution::ChineseMahjong.cargo_build();
    let expected = tiles::output_text(waits);
    let actual = Outcome::of(&program, tiles::input_text(deals).as_bytes(), PATIENCE)?;
    let mut lines = actual.stdout.split_inclusive(|&byte| byte == b'\n');
    for (deal, wanted) in deals.iter().zip(expected.split_inclusive('\n')) {
        let line = lines.next().unwrap_or_default();
        if line != wanted.as_bytes() {
            return Outcome { stdout: line.into(), stderr: actual.stderr.clone(), ..actual }
                .must_be(&Outcome::answer(wanted))
                .with_context(|| format!("on this input:\n{}", tiles::input_text(&[*deal])));
        }
    }
    actual.must_be(&Outcome::answer(expected))
}
