//! The true answers, found the opposite way to the solutions. They take a hand apart;
//! the oracle puts every winning hand together, and takes one tile away to find waits.

use crate::tiles::{Deal, RANKS, SUITS, Tile, TileSet};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;

/// Every winning hand over UVa's 34 tiles.
pub static WINNING: LazyLock<Vec<TileSet>> = LazyLock::new(|| winning_hands(SUITS, RANKS, 7));

/// The largest n for which `count` generates the hands.
pub const MAX_GENERATED_N: u64 = 20;

/// Every distinct set of four melds and a pair, in order.
pub fn winning_hands(suits: usize, ranks: usize, honours: usize) -> Vec<TileSet> {
    let kinds = 0..suits * ranks + honours;
    let triplets = kinds.clone().map(|tile| [tile; 3]);
    let runs = (0..suits).flat_map(|suit| (suit * ranks..).take(ranks).tuple_windows());
    let melds: Vec<[Tile; 3]> = triplets.chain(runs.map(|(a, b, c)| [a, b, c])).collect();
    let mut hands: Vec<TileSet> = melds
        .into_iter()
        .combinations_with_replacement(4)
        .filter_map(|four| TileSet::of(four.as_flattened()))
        .flat_map(|four| kinds.clone().filter_map(move |tile| four.with(&[tile, tile])))
        .collect();
    hands.sort_unstable();
    hands.dedup();
    hands
}

/// Each ready hand that is `wanted`, with its waits.
pub fn ready_hands(wanted: impl Fn(TileSet) -> bool) -> FxHashMap<TileSet, TileSet> {
    let mut ready = FxHashMap::<TileSet, TileSet>::default();
    for winning in WINNING.iter() {
        for tile in winning.kinds().filter(|&tile| wanted(winning.without(tile))) {
            let waits = ready.entry(winning.without(tile)).or_default();
            *waits = waits.with(&[tile]).expect("a wait is found once");
        }
    }
    ready
}

/// The waits of each deal. A call passes over every winning hand, so ask for many at once.
pub fn waits(deals: &[Deal]) -> Vec<TileSet> {
    let hands = deals.iter().map(|deal| TileSet::of(deal).expect("a legal hand"));
    let wanted: FxHashSet<TileSet> = hands.clone().collect();
    let ready = ready_hands(|hand| wanted.contains(&hand));
    hands.map(|hand| ready.get(&hand).copied().unwrap_or_default()).collect()
}

/// How many winning hands ranks 1 to `n` make.
pub fn count(n: u64) -> u128 {
    static GENERATED: LazyLock<Vec<u128>> = LazyLock::new(|| {
        (0..=MAX_GENERATED_N).map(|n| winning_hands(1, n as usize, 0).len() as u128).collect()
    });
    if n <= MAX_GENERATED_N { GENERATED[n as usize] } else { polynomial(n) }
}

/// From n = 9 on the count has degree five, because a hand has at most five separate
/// stretches of ranks to place. This is Newton's form through the counts at 9 to 14.
pub fn polynomial(n: u64) -> u128 {
    let mut differences: Vec<i128> = (9..=14).map(|n| count(n) as i128).collect();
    let (mut sum, mut binomial) = (differences[0], 1);
    for k in 1..=5 {
        differences = differences.iter().tuple_windows().map(|(a, b)| b - a).collect();
        binomial = binomial * (i128::from(n) - 8 - k) / k;
        sum += differences[0] * binomial;
    }
    sum as u128
}
