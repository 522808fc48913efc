//! Random ways to write good input differently, and to damage it.

use crate::model::tiles::{Hand, NAMES};
use fastrand::Rng;

const SPACES: [&str; 5] = [" ", " ", "\t", "\u{a0}", "\u{3000}"];
const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];
#[rustfmt::skip]
const JUNK: [&[u8]; 16] = [
    b"0", b" 0 ", b"9", b"99999999", b"-", b"+", b".", b" ", b"\n", b"\r", b" FA ", b"\0", b"\x1a",
    b"\xef\xbb\xbf", b"\xff", b"\xe4\xb8\x9c",
];

pub fn respell_hands(hands: &[Hand], rng: &mut Rng) -> Vec<u8> {
    let mut lines = vec![Vec::new()];
    let mut may_wrap = true;
    for hand in hands {
        for (position, &tile) in hand.iter().enumerate() {
            if may_wrap && position > 0 && rng.u8(..16) == 0 {
                lines.push(Vec::new());
            }
            let letters = NAMES[tile].chars();
            let name = letters.map(|c| if rng.bool() { c.to_ascii_lowercase() } else { c });
            lines.last_mut().expect("a line").push(name.collect());
        }
        // A hand that starts on the line where another ends must end there too.
        may_wrap = rng.u8(..4) > 0;
        if may_wrap {
            lines.push(Vec::new());
        }
    }
    let is_closed = rng.bool();
    if is_closed {
        lines.last_mut().expect("a line").push("0".into());
    }
    lay_out(&lines, is_closed, rng)
}

pub fn respell_n(n: u64, rng: &mut Rng) -> Vec<u8> {
    lay_out(&[vec![n.to_string()]], true, rng)
}

/// Joins lines of tokens with any white space. Junk may follow input that `is_closed`.
fn lay_out(lines: &[Vec<String>], is_closed: bool, rng: &mut Rng) -> Vec<u8> {
    let mut text = some(&["\u{feff}"], 0, 1, rng);
    for (number, line) in lines.iter().enumerate() {
        text += &some(&LINE_ENDS, number.min(1), 2, rng);
        for (position, token) in line.iter().enumerate() {
            text += &(some(&SPACES, position.min(1), 2, rng) + token);
        }
        text += &some(&SPACES, 0, 2, rng);
    }
    if is_closed && rng.bool() {
        text += &some(&LINE_ENDS, 1, 1, rng);
        return text.bytes().chain((0..20).map(|_| rng.u8(..))).collect();
    }
    (text + &some(&LINE_ENDS, 0, 2, rng) + &some(&["\x1a"], 0, 1, rng)).into()
}

fn some(choices: &[&str], least: usize, most: usize, rng: &mut Rng) -> String {
    (0..rng.usize(least..=most)).map(|_| choices[rng.usize(..choices.len())]).collect()
}

/// Deletes, overwrites, repeats or inserts bytes in up to three places, or cuts the input short.
pub fn corrupt(mut input: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.u8(1..=3) {
        let start = rng.usize(..=input.len());
        let end = input.len().min(start + rng.usize(..=4));
        let replacement = match rng.u8(..5) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => input[start..end].repeat(rng.usize(2..=5)),
            3 => JUNK[rng.usize(..JUNK.len())].to_vec(),
            _ => return input[..start].to_vec(),
        };
        input.splice(start..end, replacement);
    }
    input
}
