//! The README's input rules, stated over a whole input at once: what any bytes mean.

use crate::counts::MAX_N;
use crate::tiles::{self, Deal, HAND_SIZE, Tile, TileSet};

/// A line number, from 1.
pub type BadLine = usize;

/// The hands that must be answered, and the line to refuse after them, if any.
pub fn read_deals(input: &[u8]) -> (Vec<Deal>, Option<BadLine>) {
    let text = decode(input);
    let (mut deals, mut open) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        let words = words(line);
        let names = words.iter().take_while(|&&word| word != "0");
        let tiles: Option<Vec<Tile>> =
            names.map(|name| tiles::tile_named(&name.to_ascii_uppercase())).collect();
        let Some(tiles) = tiles else { return (deals, Some(number)) };
        open.extend(tiles);
        let (whole, rest) = open.as_chunks::<HAND_SIZE>();
        let is_last = words.contains(&"0");
        let has_five = open.chunks(HAND_SIZE).any(|hand| TileSet::of(hand).is_none());
        if has_five || (!rest.is_empty() && (is_last || !whole.is_empty())) {
            return (deals, Some(number));
        }
        deals.extend(whole);
        open = rest.to_vec();
        if is_last {
            break;
        }
    }
    (deals, (!open.is_empty()).then(|| text.lines().count()))
}

pub fn read_n(input: &[u8]) -> Result<u64, BadLine> {
    let text = decode(input);
    let mut lines = (1..).zip(text.split('\n').map(words));
    let Some((number, words)) = lines.find(|(_, words)| !words.is_empty()) else {
        return Err(text.split('\n').count());
    };
    let n = words.join(" ").parse::<i128>().ok().and_then(|n| u64::try_from(n).ok());
    n.filter(|&n| n <= MAX_N).ok_or(number)
}

/// Bytes that are not UTF-8 become U+FFFD, which spoils any token that they touch.
fn decode(input: &[u8]) -> String {
    String::from_utf8_lossy(input).replace("\r\n", "\n").replace('\r', "\n")
}

fn words(line: &str) -> Vec<&str> {
    line.trim_start_matches('\u{feff}').trim_end_matches('\x1a').split_whitespace().collect()
}
