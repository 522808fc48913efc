//! The rules of the game: which tiles there are, and which melds they make.

use super::tiles::{copies, Tile};
use itertools::Itertools;
use std::ops::Range;

pub type Meld = [Tile; 3];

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

    /// The same game with one suit of `n` ranks, as in `winning_hands`.
    pub fn with_one_suit(self, n: u64) -> Self {
        Self { suits: 1, ranks: n as usize, honours: 0, ..self }
    }

    /// The tiles in a winning hand.
    pub fn winning_size(self) -> usize {
        self.hand_size + 1
    }

    pub fn kinds(self) -> Range<Tile> {
        0..self.honour_tiles().end
    }

    pub fn suit_tiles(self, suit: usize) -> Range<Tile> {
        suit * self.ranks..(suit + 1) * self.ranks
    }

    /// The honours come after the last suit.
    pub fn honour_tiles(self) -> Range<Tile> {
        let first = self.suits * self.ranks;
        first..first + self.honours
    }

    /// Every triplet, then every run.
    pub fn melds(self) -> Vec<Meld> {
        let mut melds = self.kinds().map(|tile| [tile; 3]).collect_vec();
        for suit in 0..self.suits {
            for (low, middle, high) in self.suit_tiles(suit).tuple_windows() {
                melds.push([low, middle, high]);
            }
        }
        melds
    }

    /// Are there enough copies to make `hand`?
    pub fn allows(self, hand: &[Tile]) -> bool {
        hand.iter().all(|&tile| copies(hand, tile) <= self.copies)
    }
}
