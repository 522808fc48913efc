//! The README's input rules, stated over a whole input at once: what any bytes mean.
//! Bytes that are not UTF-8 become U+FFFD, which spoils any token that they touch.

use super::problem::MAX_N;
use super::rules::Rules;
use super::tiles::{self, Hand};

/// Lines count from 1.
pub type LineNumber = usize;

/// What an input to `chinese_mahjong` means.
pub struct Reading {
    /// The hands that must be answered.
    pub hands: Vec<Hand>,
    /// The line that must be refused after them.
    pub bad_line: Option<LineNumber>,
}

pub fn read_hands(rules: Rules, input: &[u8]) -> Reading {
    let mut hands = Vec::new();
    let bad_line = collect_hands(rules, &String::from_utf8_lossy(input), &mut hands).err();
    Reading { hands, bad_line }
}

fn collect_hands(rules: Rules, text: &str, hands: &mut Vec<Hand>) -> Result<(), LineNumber> {
    let mut pending = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let words = words(line);
        let goes_on_with_a_hand = !pending.is_empty();
        for word in words.iter().take_while(|&&word| word != "0") {
            pending.push(tiles::named(word).ok_or(number)?);
        }
        if goes_on_with_a_hand && pending.len() > rules.hand_size {
            return Err(number);
        }
        if !pending.chunks(rules.hand_size).all(|hand| rules.allows(hand)) {
            return Err(number);
        }
        let is_last = words.contains(&"0");
        if pending.len() % rules.hand_size == 0 {
            hands.extend(pending.chunks(rules.hand_size).map(Hand::from));
            pending.clear();
        } else if is_last || pending.len() > rules.hand_size {
            return Err(number);
        }
        if is_last {
            break;
        }
    }
    if !pending.is_empty() {
        return Err(text.lines().count());
    }
    Ok(())
}

/// What an input to `winning_hands` means: n, or the line that must be refused.
pub fn read_n(input: &[u8]) -> Result<u64, LineNumber> {
    let text = String::from_utf8_lossy(input);
    let lines: Vec<&str> = text.split('\n').collect();
    for (number, line) in (1..).zip(&lines) {
        match words(line)[..] {
            [] => continue,
            [word] => return word.parse().ok().filter(|&n| n <= MAX_N).ok_or(number),
            _ => return Err(number),
        }
    }
    Err(lines.len())
}

fn words(line: &str) -> Vec<&str> {
    line.trim_start_matches('\u{feff}')
        .trim_end()
        .trim_end_matches('\x1a')
        .split_whitespace()
        .collect()
}
