//! Why a wrong list of waits is wrong.

use super::oracle::{Oracle, Split};
use super::tiles::{self, Tile, NAMES};
use itertools::Itertools;

/// A sentence for each mistake in the waits that a program `listed` for `hand`.
pub fn mistakes(oracle: &Oracle, hand: &[Tile], listed: &[Tile]) -> Vec<String> {
    let waits = oracle.waits(hand).collect_vec();
    let wrong = oracle.rules.kinds().filter(|tile| waits.contains(tile) != listed.contains(tile));
    let mistakes = wrong.map(|tile| explain(oracle, hand, tile)).collect_vec();
    if mistakes.is_empty() && listed != waits {
        return vec!["List each wait once, in the order T S W DONG NAN XI BEI ZHONG FA BAI.".into()];
    }
    mistakes
}

fn explain(oracle: &Oracle, hand: &[Tile], tile: Tile) -> String {
    let name = NAMES[tile];
    let full_hand = tiles::with(hand, tile);
    if !oracle.rules.allows(&full_hand) {
        format!("{name} is no wait: the hand holds all {} copies.", oracle.rules.copies)
    } else if let Some(Split { melds, pair }) = oracle.split(&full_hand) {
        let melds = melds.chunks(3).sorted().map(tiles::spell).join(" | ");
        format!("{name} is a wait: {melds} | {}", tiles::spell(&[pair, pair]))
    } else if let Some(form) = special_form(&full_hand) {
        format!("{name} is no wait: it wins only as {form}, which does not count here.")
    } else {
        format!("{name} is no wait: with it, the hand does not split into melds and a pair.")
    }
}

/// The form from other rule sets, if any, in which these 14 tiles win.
pub fn special_form(hand: &[Tile]) -> Option<&'static str> {
    if hand.iter().all(|&tile| tiles::copies(hand, tile) % 2 == 0) {
        Some("seven pairs")
    } else if hand.iter().copied().all(is_orphan) && hand.iter().unique().count() == 13 {
        Some("thirteen orphans")
    } else {
        None
    }
}

/// A 1, a 9 or an honour.
fn is_orphan(tile: Tile) -> bool {
    !NAMES[tile].starts_with(|rank| ('2'..='8').contains(&rank))
}
