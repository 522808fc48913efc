//! The README's input rules, stated over a whole input at once: what any bytes mean.

use super::rules::{Rules, MAX_N};
use super::tiles::{self, Hand, Tile};

/// A line number, from 1.
pub type BadLine = usize;

/// The hands that must be answered, and the line to refuse after them, if any.
pub fn read_hands(rules: Rules, input: &[u8]) -> (Vec<Hand>, Option<BadLine>) {
    let text = decode(input);
    let (mut hands, mut open) = (Vec::new(), Vec::new());
    for (number, words) in (1..).zip(text.lines().map(words)) {
        let names = words.iter().copied().take_while(|&word| word != "0");
        let Some(tiles) = names.map(tiles::named).collect::<Option<Vec<Tile>>>() else {
            return (hands, Some(number));
        };
        open.extend(tiles);
        let (is_last, is_whole) = (words.contains(&"0"), open.len() % rules.hand_size == 0);
        let is_legal = open.chunks(rules.hand_size).all(|hand| rules.allows(hand));
        if !is_legal || (!is_whole && (is_last || open.len() > rules.hand_size)) {
            return (hands, Some(number));
        }
        if is_whole {
            hands.extend(open.chunks(rules.hand_size).map(Hand::from));
            open.clear();
        }
        if is_last {
            break;
        }
    }
    (hands, (!open.is_empty()).then(|| text.lines().count()))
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
