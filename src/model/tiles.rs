//! Tiles and hands, and how UVa writes them.

#[rustfmt::skip]
pub const NAMES: [&str; 34] = [
    "1T", "2T", "3T", "4T", "5T", "6T", "7T", "8T", "9T",
    "1S", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S",
    "1W", "2W", "3W", "4W", "5W", "6W", "7W", "8W", "9W",
    "DONG", "NAN", "XI", "BEI", "ZHONG", "FA", "BAI",
];

/// A kind of tile. For UVa's tiles it is an index into `NAMES`.
pub type Tile = usize;
/// Tiles in the order in which they are written.
pub type Hand = Vec<Tile>;

pub fn copies(hand: &[Tile], tile: Tile) -> usize {
    hand.iter().filter(|&&held| held == tile).count()
}

/// `hand` and one more tile.
pub fn with(hand: &[Tile], tile: Tile) -> Hand {
    [hand, &[tile]].concat()
}

/// The tile called `name`, in any letter case.
pub fn named(name: &str) -> Option<Tile> {
    NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))
}

pub fn spell(tiles: &[Tile]) -> String {
    let names: Vec<&str> = tiles.iter().map(|&tile| NAMES[tile]).collect();
    names.join(" ")
}

/// UVa's input for `hands`.
pub fn input_text(hands: &[Hand]) -> String {
    let lines: String = hands.iter().map(|hand| spell(hand) + "\n").collect();
    lines + "0\n"
}

/// UVa's output for hands with these waits.
pub fn output_text(waits_by_hand: impl Iterator<Item = Vec<Tile>>) -> String {
    let mut text = String::new();
    for (number, waits) in (1..).zip(waits_by_hand) {
        let answer = if waits.is_empty() { "Not ready".into() } else { spell(&waits) };
        text += &format!("Case {number}: {answer}\n");
    }
    text
}
