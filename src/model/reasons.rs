//! Why a wrong list of waits is wrong.

use super::{oracle::Oracle, tiles, tiles::Tile, tiles::NAMES};
use itertools::Itertools;

/// A sentence for each mistake in `answer`, the line that a program printed for `hand`.
pub fn mistakes(oracle: &Oracle, hand: &[Tile], answer: &str) -> Vec<String> {
    let waits = oracle.waits(hand).collect_vec();
    let words = answer.split(|c: char| !c.is_ascii_alphanumeric());
    let claimed = words.filter_map(tiles::named).collect_vec();
    let wrong = oracle.rules.kinds().filter(|tile| waits.contains(tile) != claimed.contains(tile));
    let mistakes = wrong.map(|tile| explain(oracle, hand, tile)).collect_vec();
    if mistakes.is_empty() && claimed != waits {
        return vec!["List each wait once, in the order T S W DONG NAN XI BEI ZHONG FA BAI.".into()];
    }
    mistakes
}

fn explain(oracle: &Oracle, hand: &[Tile], tile: Tile) -> String {
    let (name, hand) = (NAMES[tile], [hand, &[tile]].concat());
    if !oracle.rules.allows(&hand) {
        format!("{name} is no wait: the hand holds all {} copies.", oracle.rules.copies)
    } else if let Some(split) = oracle.split(&hand) {
        let groups = split.chunks(3).sorted_by_key(|&group| (group.len() < 3, group));
        format!("{name} is a wait: {}", groups.map(tiles::spell).join(" | "))
    } else if let Some(form) = special_form(&hand) {
        format!("{name} is no wait: it wins only as {form}, which does not count here.")
    } else {
        format!("{name} is no wait: with it, the hand does not split into melds and a pair.")
    }
}

/// The form from other rule sets, if any, in which these 14 tiles win.
pub fn special_form(hand: &[Tile]) -> Option<&'static str> {
    let is_orphan = |&tile: &Tile| !NAMES[tile].starts_with(|rank| ('2'..='8').contains(&rank));
    if hand.iter().all(|&tile| tiles::copies(hand, tile) % 2 == 0) {
        return Some("seven pairs");
    }
    (hand.iter().all(is_orphan) && hand.iter().unique().count() == 13).then_some("thirteen orphans")
}
