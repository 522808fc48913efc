//! The true answers, found the opposite way to the solutions. They take a hand apart. The
//! oracle puts every set of melds together, and looks a whole hand up among them, less a pair.

use super::rules::{Meld, Rules};
use super::tiles::{self, Hand, Tile};
use rustc_hash::FxHashMap;
use std::{array, sync::OnceLock};

pub static UVA: Oracle = Oracle::new(Rules::UVA);

/// Tiles in no order: decimal digit t counts the copies of tile t, so keys add as hands do.
type Key = u128;
/// Every winning hand less its pair, written meld by meld.
type MeldSets = FxHashMap<Key, Hand>;

pub struct Oracle {
    pub rules: Rules,
    meld_sets: OnceLock<MeldSets>,
}

/// One way in which a hand wins.
pub struct Split<'a> {
    /// Three tiles for each meld.
    pub melds: &'a [Tile],
    pub pair: Tile,
}

impl Oracle {
    pub const fn new(rules: Rules) -> Self {
        Self { rules, meld_sets: OnceLock::new() }
    }

    /// Each tile that makes `hand` win, in order.
    pub fn waits<'a>(&'a self, hand: &'a [Tile]) -> impl Iterator<Item = Tile> + 'a {
        let hand_key = key(hand);
        let held_pairs = pairs(hand);
        self.rules.kinds().filter(move |&tile| {
            let full_key = hand_key + key(&[tile]);
            let wins_with_pair = |pair: Tile| self.melds_beside(pair, full_key).is_some();
            let wins = wins_with_pair(tile) || held_pairs.iter().any(|&pair| wins_with_pair(pair));
            wins && tiles::copies(hand, tile) < self.rules.copies
        })
    }

    pub fn split(&self, hand: &[Tile]) -> Option<Split<'_>> {
        for &pair in hand {
            if let Some(melds) = self.melds_beside(pair, key(hand)) {
                return Some(Split { melds, pair });
            }
        }
        None
    }

    /// Every winning hand, once.
    pub fn winning_hands(&self) -> impl Iterator<Item = Hand> + '_ {
        self.meld_sets().values().flat_map(|melds| self.hands_with(melds))
    }

    /// `melds` with each pair. A hand that splits in several ways is kept for its lowest pair.
    fn hands_with(&self, melds: &[Tile]) -> Vec<Hand> {
        let melds_key = key(melds);
        let other_pairs = pairs(melds);
        let mut hands = Vec::new();
        for pair in self.rules.kinds() {
            let full_key = melds_key + key(&[pair, pair]);
            let is_legal = tiles::copies(melds, pair) + 2 <= self.rules.copies;
            let wins_lower =
                |&other: &Tile| other < pair && self.melds_beside(other, full_key).is_some();
            if is_legal && !other_pairs.iter().any(wins_lower) {
                hands.push([melds, &[pair, pair]].concat());
            }
        }
        hands
    }

    /// The melds that are left when `pair` is taken from `hand`. If the pair is not there, the
    /// subtraction borrows, and leaves too many tiles to match.
    fn melds_beside(&self, pair: Tile, hand: Key) -> Option<&[Tile]> {
        let rest = hand.checked_sub(key(&[pair, pair]))?;
        self.meld_sets().get(&rest).map(Vec::as_slice)
    }

    fn meld_sets(&self) -> &MeldSets {
        self.meld_sets.get_or_init(|| {
            let mut sets = MeldSets::default();
            self.complete(&mut Hand::new(), &self.rules.melds(), &mut sets);
            sets
        })
    }

    /// Adds to `sets` each legal way to complete the `chosen` melds from `melds`, taken in order.
    fn complete(&self, chosen: &mut Hand, melds: &[Meld], sets: &mut MeldSets) {
        if chosen.len() == self.rules.hand_size - 1 {
            sets.insert(key(chosen), chosen.clone());
            return;
        }
        for (index, meld) in melds.iter().enumerate() {
            chosen.extend_from_slice(meld);
            if meld.iter().all(|&tile| tiles::copies(chosen, tile) <= self.rules.copies) {
                self.complete(chosen, &melds[index..], sets);
            }
            chosen.truncate(chosen.len() - meld.len());
        }
    }
}

fn key(tiles: &[Tile]) -> Key {
    static POWERS: OnceLock<[Key; tiles::NAMES.len()]> = OnceLock::new();
    let powers = POWERS.get_or_init(|| array::from_fn(|tile| Key::pow(10, tile as u32)));
    tiles.iter().map(|&tile| powers[tile]).sum()
}

/// Each tile that `hand` holds at least twice.
fn pairs(hand: &[Tile]) -> Vec<Tile> {
    let mut pairs = Vec::new();
    for (position, &tile) in hand.iter().enumerate() {
        let is_second_copy = tiles::copies(&hand[..position], tile) == 1;
        if is_second_copy {
            pairs.push(tile);
        }
    }
    pairs
}
