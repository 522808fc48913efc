//! The true answers, found the opposite way to the solutions. They take a hand apart. The
//! oracle puts every set of melds together, and looks a whole hand up among them, less a pair.

use super::{rules::Rules, tiles, tiles::Hand, tiles::Tile};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::{array, ops::Range, sync::OnceLock};

pub static UVA: Oracle = Oracle::new(Rules::UVA);

/// The largest n for which `count` generates the hands.
pub const MAX_GENERATED_N: u64 = 20;
/// The counts that define `polynomial`.
pub const FITTED_N: Range<u64> = 9..15;

/// Tiles in no order: decimal digit t counts the copies of tile t, so keys add as hands do.
type Key = u128;

pub struct Oracle {
    pub rules: Rules,
    meld_sets: OnceLock<FxHashMap<Key, Hand>>,
}

impl Oracle {
    pub const fn new(rules: Rules) -> Self {
        Self { rules, meld_sets: OnceLock::new() }
    }

    /// Each tile that makes `hand` win, in order.
    pub fn waits<'a>(&'a self, hand: &'a [Tile]) -> impl Iterator<Item = Tile> + 'a {
        let (hand_key, pairs) = (key(hand), pairs(hand));
        self.rules.kinds().filter(move |&tile| {
            let is_pair = |&pair: &Tile| self.melds(hand_key + key(&[tile]), pair).is_some();
            (is_pair(&tile) || pairs.iter().any(is_pair))
                && tiles::copies(hand, tile) < self.rules.copies
        })
    }

    /// A winning hand's tiles meld by meld, and then its pair.
    pub fn split(&self, hand: &[Tile]) -> Option<Hand> {
        hand.iter().find_map(|&pair| Some([self.melds(key(hand), pair)?, &[pair; 2]].concat()))
    }

    /// Every winning hand once: one that splits in several ways is kept for its lowest pair.
    pub fn winning_hands(&self) -> impl Iterator<Item = Hand> + '_ {
        self.meld_sets().iter().flat_map(move |(&melds_key, melds)| {
            let others = pairs(melds);
            let is_lowest = move |&pair: &Tile| {
                let mut lower = others.iter().filter(|&&other| other < pair);
                lower.all(|&other| self.melds(melds_key + key(&[pair; 2]), other).is_none())
            };
            (self.rules.kinds())
                .filter(|&pair| tiles::copies(melds, pair) + 2 <= self.rules.copies)
                .filter(is_lowest)
                .map(|pair| [melds, &[pair; 2][..]].concat())
        })
    }

    /// The melds that are left when `pair` is taken from `hand`. If the pair is not there, the
    /// subtraction borrows, and leaves too many tiles to match.
    fn melds(&self, hand: Key, pair: Tile) -> Option<&[Tile]> {
        Some(self.meld_sets().get(&hand.checked_sub(key(&[pair; 2]))?)?)
    }

    fn meld_sets(&self) -> &FxHashMap<Key, Hand> {
        self.meld_sets.get_or_init(|| {
            (self.rules.melds().into_iter())
                .combinations_with_replacement(self.rules.hand_size / 3)
                .map(|melds| melds.concat())
                .filter(|tiles| self.rules.allows(tiles))
                .map(|tiles| (key(&tiles), tiles))
                .collect()
        })
    }
}

fn key(tiles: &[Tile]) -> Key {
    static POWERS: OnceLock<[Key; tiles::NAMES.len()]> = OnceLock::new();
    let powers = POWERS.get_or_init(|| array::from_fn(|tile| Key::pow(10, tile as u32)));
    tiles.iter().map(|&tile| powers[tile]).sum()
}

/// Each tile that `hand` holds at least twice.
fn pairs(hand: &[Tile]) -> Vec<Tile> {
    (0..hand.len()).filter(|&i| tiles::copies(&hand[..i], hand[i]) == 1).map(|i| hand[i]).collect()
}

/// How many winning hands ranks 1 to `n` make.
pub fn count(n: u64) -> u128 {
    static COUNTS: OnceLock<Vec<u128>> = OnceLock::new();
    let generate = || (0..=MAX_GENERATED_N).map(|n| generated_count(Rules::UVA, n)).collect();
    COUNTS.get_or_init(generate).get(n as usize).copied().unwrap_or_else(|| polynomial(n))
}

pub fn generated_count(rules: Rules, n: u64) -> u128 {
    let one_suit = Rules { suits: 1, ranks: n as usize, honours: 0, ..rules };
    Oracle::new(one_suit).winning_hands().count() as u128
}

/// From n = 9 on the count has degree five, because a hand has at most five separate
/// stretches of ranks to place. This is Newton's form.
pub fn polynomial(n: u64) -> u128 {
    let mut differences = FITTED_N.map(|n| count(n) as i128).collect_vec();
    let (mut sum, mut binomial) = (differences[0], 1);
    for (k, fitted) in (1..=5).zip(FITTED_N) {
        differences = differences.iter().tuple_windows().map(|(a, b)| b - a).collect();
        binomial = binomial * (i128::from(n) - i128::from(fitted)) / k;
        sum += differences[0] * binomial;
    }
    sum as u128
}
