//! Hands and values of n, made to order or at random from a seed.

use crate::model::problem::MAX_N;
use crate::model::rules::Rules;
use crate::model::tiles::{Hand, Tile};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::Range;

#[derive(Clone, Copy)]
pub enum Kind {
    /// A winning hand, less any one tile.
    Ready,
    Random,
    OneSuit,
    /// A ready hand with one tile moved a little in output order, which makes false runs.
    NearMiss,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Ready, Self::Random, Self::OneSuit, Self::NearMiss];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Random => "random",
            Self::OneSuit => "one-suit",
            Self::NearMiss => "near-miss",
        }
    }
}

/// Deals legal hands, with their tiles in random order. Every new dealer deals the same.
pub struct Dealer {
    rules: Rules,
    rng: Rng,
}

impl Dealer {
    pub fn new(rules: Rules) -> Self {
        Self { rules, rng: Rng::with_seed(11210) }
    }

    pub fn hands(&mut self, kind: Kind, count: usize) -> Vec<Hand> {
        (0..count).map(|_| self.hand(kind)).collect()
    }

    /// Hands of any kind.
    pub fn mixed_hands(&mut self, count: usize) -> Vec<Hand> {
        let mut hands = Vec::new();
        for _ in 0..count {
            let kind = Kind::ALL[self.rng.usize(..Kind::ALL.len())];
            hands.push(self.hand(kind));
        }
        hands
    }

    /// Fills `pattern` up to a hand, with groups from outside its `suit`.
    pub fn fill_up(&mut self, pattern: Hand, suit: Range<Tile>) -> Hand {
        let outside =
            self.groups(self.rules.hand_size - pattern.len(), |tile| !suit.contains(&tile));
        [pattern, outside].concat()
    }

    fn hand(&mut self, kind: Kind) -> Hand {
        let mut pile = match kind {
            Kind::Ready => self.groups(self.rules.winning_size(), |_| true),
            Kind::Random => self.every_copy(self.rules.kinds()),
            Kind::OneSuit => {
                let suit = self.rng.usize(..self.rules.suits);
                self.every_copy(self.rules.suit_tiles(suit))
            }
            Kind::NearMiss => self.near_miss(),
        };
        (0..self.rules.hand_size).map(|_| pile.swap_remove(self.rng.usize(..pile.len()))).collect()
    }

    fn every_copy(&self, kinds: Range<Tile>) -> Vec<Tile> {
        kinds.collect_vec().repeat(self.rules.copies)
    }

    fn near_miss(&mut self) -> Hand {
        let kinds = self.rules.kinds().len();
        loop {
            let mut hand = self.hand(Kind::Ready);
            // Up to two places either way, wrapping round at the ends.
            hand[0] = (hand[0] + kinds - 2 + self.rng.usize(0..=4)) % kinds;
            if self.rules.allows(&hand) {
                return hand;
            }
        }
    }

    /// `size` tiles: melds, and then a pair or a single tile if `size` needs one.
    fn groups(&mut self, size: usize, may_use: impl Fn(Tile) -> bool) -> Hand {
        let mut melds = self.rules.melds();
        melds.retain(|&[lowest, ..]| may_use(lowest));
        loop {
            let mut hand = Hand::new();
            for _ in 0..size / 3 {
                hand.extend(melds[self.rng.usize(..melds.len())]);
            }
            hand.resize(size, self.rng.usize(self.rules.kinds()));
            if self.rules.allows(&hand) && hand.iter().all(|&tile| may_use(tile)) {
                return hand;
            }
        }
    }
}

/// Every choice of tiles from `suit`, from none to a whole hand.
pub fn patterns(rules: Rules, suit: Range<Tile>) -> Vec<Hand> {
    let mut patterns = vec![Hand::new()];
    for tile in suit {
        let mut longer = Vec::new();
        for pattern in &patterns {
            let room = rules.hand_size - pattern.len();
            for copies in 0..=rules.copies.min(room) {
                longer.push([pattern.as_slice(), &vec![tile; copies]].concat());
            }
        }
        patterns = longer;
    }
    patterns
}

/// Any n up to the limit, with every number of digits about as likely.
pub fn random_n(rng: &mut Rng) -> u64 {
    let digits = rng.u32(1..=MAX_N.ilog10());
    rng.u64(..=10_u64.pow(digits))
}
