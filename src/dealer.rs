//! Seeded random hands, with their tiles in random order.

use crate::oracle::WINNING;
use crate::tiles::{COPIES, Deal, NAMES, RANKS, SUITS, Tile, TileSet};
use fastrand::Rng;
use std::array;
use std::ops::Range;

/// Any winning hand, less any one tile.
pub fn ready(rng: &mut Rng) -> Deal {
    draw(WINNING[rng.usize(..WINNING.len())].tiles().collect(), rng)
}

/// Drawn from all 136 tiles.
pub fn random(rng: &mut Rng) -> Deal {
    draw(wall(0..NAMES.len()), rng)
}

/// Drawn from the 36 tiles of any one suit.
pub fn one_suit(rng: &mut Rng) -> Deal {
    let first = rng.usize(..SUITS) * RANKS;
    draw(wall(first..first + RANKS), rng)
}

/// Any of the kinds above, or a near miss.
pub fn mixed(rng: &mut Rng) -> Deal {
    rng.choice([ready, ready, near_miss, random, one_suit]).expect("a choice")(rng)
}

/// A ready hand with one tile changed for a neighbour in output order, which makes false runs.
fn near_miss(rng: &mut Rng) -> Deal {
    loop {
        let mut deal = ready(rng);
        deal[0] = (deal[0] + NAMES.len() + rng.usize(0..=4) - 2) % NAMES.len();
        if TileSet::of(&deal).is_some() {
            rng.shuffle(&mut deal);
            return deal;
        }
    }
}

fn wall(kinds: Range<Tile>) -> Vec<Tile> {
    kinds.flat_map(|tile| [tile; COPIES]).collect()
}

fn draw(mut tiles: Vec<Tile>, rng: &mut Rng) -> Deal {
    array::from_fn(|_| tiles.swap_remove(rng.usize(..tiles.len())))
}
