//! Hands and values of n, made to order or at random from a seed.

use crate::model::{rules::Rules, rules::MAX_N, tiles::Hand, tiles::Tile};
use fastrand::Rng;
use itertools::iproduct;
use std::ops::Range;

/// Deals a legal hand, with its tiles in random order.
pub type Dealer = fn(Rules, &mut Rng) -> Hand;

pub const KINDS: [(&str, Dealer); 4] =
    [("ready", ready), ("random", random), ("one-suit", one_suit), ("near-miss", near_miss)];

/// The same hands each time.
pub fn deal(dealer: Dealer, rules: Rules, count: usize) -> Vec<Hand> {
    let mut rng = Rng::with_seed(11210);
    (0..count).map(|_| dealer(rules, &mut rng)).collect()
}

/// A hand of any kind.
pub fn mixed(rules: Rules, rng: &mut Rng) -> Hand {
    KINDS[rng.usize(..KINDS.len())].1(rules, rng)
}

/// A winning hand, less any one tile.
fn ready(rules: Rules, rng: &mut Rng) -> Hand {
    draw(groups(rules, rules.hand_size + 1, 0..0, rng), rules, rng)
}

fn random(rules: Rules, rng: &mut Rng) -> Hand {
    draw(Vec::from_iter(rules.kinds()).repeat(rules.copies), rules, rng)
}

fn one_suit(rules: Rules, rng: &mut Rng) -> Hand {
    draw(Vec::from_iter(rules.suit(rng.usize(..rules.suits))).repeat(rules.copies), rules, rng)
}

/// A ready hand with one tile changed for a neighbour in output order, which makes false runs.
fn near_miss(rules: Rules, rng: &mut Rng) -> Hand {
    loop {
        let (mut hand, kinds) = (ready(rules, rng), rules.kinds().len());
        hand[0] = (hand[0] + kinds + rng.usize(0..=4) - 2) % kinds;
        if rules.allows(&hand) {
            return draw(hand, rules, rng);
        }
    }
}

fn draw(mut tiles: Vec<Tile>, rules: Rules, rng: &mut Rng) -> Hand {
    (0..rules.hand_size).map(|_| tiles.swap_remove(rng.usize(..tiles.len()))).collect()
}

/// `size` tiles, none of them `barred`: melds, and a pair or a single tile if `size` needs one.
pub fn groups(rules: Rules, size: usize, barred: Range<Tile>, rng: &mut Rng) -> Hand {
    let mut melds = rules.melds();
    melds.retain(|meld| !barred.contains(&meld[0]));
    loop {
        let mut hand: Hand = (0..size / 3).flat_map(|_| melds[rng.usize(..melds.len())]).collect();
        hand.resize(size, rng.usize(rules.kinds()));
        if rules.allows(&hand) && !hand.iter().any(|tile| barred.contains(tile)) {
            return hand;
        }
    }
}

/// Every choice of tiles from `suit`, from none to a whole hand.
pub fn patterns(rules: Rules, suit: Range<Tile>) -> Vec<Hand> {
    suit.fold(vec![Hand::new()], |patterns, tile| {
        iproduct!(&patterns, 0..=rules.copies)
            .filter(|(pattern, copies)| pattern.len() + copies <= rules.hand_size)
            .map(|(pattern, copies)| [&pattern[..], &vec![tile; copies]].concat())
            .collect()
    })
}

/// Any n up to the limit, with every number of digits about as likely.
pub fn random_n(rng: &mut Rng) -> u64 {
    let digits = rng.u32(1..=MAX_N.ilog10());
    rng.u64(..=10_u64.pow(digits))
}
