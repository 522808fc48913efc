//! The two problems, their limits, and the rules of the game.

use super::tiles::{copies, Tile};
use itertools::Itertools;
use std::ops::Range;

pub const UVA_MAX_HANDS: usize = 50;
pub const NOWCODER_MAX_N: u64 = 13;
/// The solutions' own limits.
pub const MAX_N: u64 = 10_000_000;
pub const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    ChineseMahjong,
    WinningHands,
}

impl Problem {
    pub const ALL: [Self; 2] = [Self::ChineseMahjong, Self::WinningHands];

    pub fn name(self) -> &'static str {
        ["chinese_mahjong", "winning_hands"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|problem| problem.name() == name)
    }
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub suits: usize,
    pub ranks: usize,
    pub honours: usize,
    pub copies: usize,
    /// The tiles in a hand before its wait.
    pub hand_size: usize,
}

impl Rules {
    pub const UVA: Self = Self { suits: 3, ranks: 9, honours: 7, copies: 4, hand_size: 13 };

    pub fn kinds(self) -> Range<Tile> {
        0..self.suits * self.ranks + self.honours
    }

    /// The honours come after the last suit.
    pub fn suit(self, suit: usize) -> Range<Tile> {
        suit * self.ranks..self.kinds().end.min((suit + 1) * self.ranks)
    }

    pub fn melds(self) -> Vec<[Tile; 3]> {
        let runs = (0..self.suits).flat_map(|suit| self.suit(suit).tuple_windows());
        self.kinds().map(|tile| [tile; 3]).chain(runs.map(|(a, b, c)| [a, b, c])).collect()
    }

    /// Are there enough copies to make `hand`?
    pub fn allows(self, hand: &[Tile]) -> bool {
        hand.iter().all(|&tile| copies(hand, tile) <= self.copies)
    }
}
