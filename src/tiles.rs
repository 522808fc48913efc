//! Tiles and hands as the harness sees them, and how UVa writes them.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::iter;

pub const COPIES: usize = 4;
pub const HAND_SIZE: usize = 13;
pub const RANKS: usize = 9;
pub const SUITS: usize = 3;

#[rustfmt::skip]
pub const NAMES: [&str; 34] = [
    "1T", "2T", "3T", "4T", "5T", "6T", "7T", "8T", "9T",
    "1S", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S",
    "1W", "2W", "3W", "4W", "5W", "6W", "7W", "8W", "9W",
    "DONG", "NAN", "XI", "BEI", "ZHONG", "FA", "BAI",
];

/// A kind of tile. For UVa's tiles it is an index into `NAMES`.
pub type Tile = usize;

/// A hand's tiles in the order in which they are written.
pub type Deal = [Tile; HAND_SIZE];

/// Tiles in no order, at most four of a kind. Three bits count each of up to 42 kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileSet(u128);

impl TileSet {
    /// `None` if `tiles` hold five of a kind.
    pub fn of(tiles: &[Tile]) -> Option<Self> {
        Self::default().with(tiles)
    }

    /// `None` if that makes five of a kind.
    pub fn with(self, tiles: &[Tile]) -> Option<Self> {
        tiles.iter().try_fold(self, |set, &tile| {
            (set.copies(tile) < COPIES).then(|| Self(set.0 + (1 << (3 * tile))))
        })
    }

    /// The set less one copy of `tile`, which it must hold.
    pub fn without(self, tile: Tile) -> Self {
        Self(self.0 - (1 << (3 * tile)))
    }

    pub fn copies(self, tile: Tile) -> usize {
        (self.0 >> (3 * tile)) as usize & 7
    }

    /// Each kind held, once, in order.
    pub fn kinds(mut self) -> impl Iterator<Item = Tile> {
        iter::from_fn(move || {
            let tile = (self.0 != 0).then(|| self.0.trailing_zeros() as Tile / 3)?;
            self.0 &= !(7 << (3 * tile));
            Some(tile)
        })
    }

    /// Every copy held, in order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.kinds().flat_map(move |tile| iter::repeat_n(tile, self.copies(tile)))
    }
}

pub fn tile_named(name: &str) -> Option<Tile> {
    NAMES.iter().position(|&known| known == name)
}

/// A line exactly as the judge gives it: 13 tiles, single spaces, at most four of a kind.
pub fn parse_deal(line: &str) -> Result<Deal> {
    let tiles: Option<Vec<Tile>> = line.split(' ').map(tile_named).collect();
    let deal = tiles.and_then(|tiles| Deal::try_from(tiles).ok());
    deal.filter(|deal| TileSet::of(deal).is_some())
        .with_context(|| format!("illegal hand {line:?}"))
}

/// UVa's input for `deals`.
pub fn input_text(deals: &[Deal]) -> String {
    let mut text = String::new();
    for deal in deals {
        text.extend(Itertools::intersperse(deal.iter().map(|&tile| NAMES[tile]), " "));
        text.push('\n');
    }
    text + "0\n"
}

/// UVa's output for hands with these waits.
pub fn output_text(waits: &[TileSet]) -> String {
    let mut text = String::new();
    for (case, waits) in (1..).zip(waits) {
        text += &format!("Case {case}:");
        text.extend(waits.kinds().flat_map(|tile| [" ", NAMES[tile]]));
        text += if *waits == TileSet::default() { " Not ready\n" } else { "\n" };
    }
    text
}
