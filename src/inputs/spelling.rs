//! Random ways to write good input differently, and to damage it.

use crate::model::tiles::{Hand, NAMES};
use fastrand::Rng;
use std::{mem, ops::RangeInclusive};

const SPACES: [&str; 6] = [" ", " ", "\t", "\r", "\u{a0}", "\u{3000}"];
const LINE_ENDS: [&str; 2] = ["\n", "\r\n"];
const BYTE_ORDER_MARK: &str = "\u{feff}";
const CTRL_Z: &str = "\x1a";
#[rustfmt::skip]
const JUNK: [&[u8]; 16] = [
    b"0", b" 0 ", b"9", b"99999999", b"-", b"+", b".", b" ", b"\n", b"\r", b" FA ", b"\0", b"\x1a",
    b"\xef\xbb\xbf", b"\xff", b"\xe4\xb8\x9c",
];

/// The tokens on one line.
type Line = Vec<String>;

pub fn respell_hands(hands: &[Hand], rng: &mut Rng) -> Vec<u8> {
    let mut lines = Vec::new();
    let mut line = Line::new();
    for hand in hands {
        // Only whole hands may share a line.
        let may_wrap = line.is_empty();
        for &tile in hand {
            if may_wrap && one_in(16, rng) {
                lines.push(mem::take(&mut line));
            }
            line.push(in_any_case(NAMES[tile], rng));
        }
        let next_shares_line = line.len() >= hand.len() && one_in(4, rng);
        if !next_shares_line {
            lines.push(mem::take(&mut line));
        }
    }
    if rng.bool() {
        line.push("0".into());
        lines.push(line);
        end_closed_input(lay_out(&lines, rng), rng)
    } else {
        lines.push(line);
        end_file(lay_out(&lines, rng), rng)
    }
}

pub fn respell_n(n: u64, rng: &mut Rng) -> Vec<u8> {
    let line = vec![n.to_string()];
    end_closed_input(lay_out(&[line], rng), rng)
}

fn in_any_case(name: &str, rng: &mut Rng) -> String {
    name.chars()
        .map(|letter| if rng.bool() { letter.to_ascii_lowercase() } else { letter })
        .collect()
}

/// Joins lines of tokens with any white space.
fn lay_out(lines: &[Line], rng: &mut Rng) -> String {
    let mut text = some(&[BYTE_ORDER_MARK], 0..=1, rng);
    for (index, line) in lines.iter().enumerate() {
        let line_ends = if index == 0 { 0..=2 } else { 1..=2 };
        text += &some(&LINE_ENDS, line_ends, rng);
        for (index, token) in line.iter().enumerate() {
            let spaces = if index == 0 { 0..=2 } else { 1..=2 };
            text += &some(&SPACES, spaces, rng);
            text += token;
        }
        text += &some(&SPACES, 0..=2, rng);
    }
    text
}

/// A solution stops reading after n or the closing `0`, so any bytes may follow that line.
fn end_closed_input(text: String, rng: &mut Rng) -> Vec<u8> {
    if rng.bool() {
        return end_file(text, rng);
    }
    let mut bytes = (text + pick(&LINE_ENDS, rng)).into_bytes();
    bytes.extend((0..20).map(|_| rng.u8(..)));
    bytes
}

fn end_file(mut text: String, rng: &mut Rng) -> Vec<u8> {
    text += &some(&LINE_ENDS, 0..=2, rng);
    text += &some(&[CTRL_Z], 0..=1, rng);
    text.into_bytes()
}

#[derive(Clone, Copy)]
enum Damage {
    Delete,
    Overwrite,
    Repeat,
    InsertJunk,
    CutShort,
}

/// Damages `input` in up to three places.
pub fn corrupt(mut input: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    use Damage::*;
    for _ in 0..rng.u8(1..=3) {
        let start = rng.usize(..=input.len());
        let end = input.len().min(start + rng.usize(..=4));
        let replacement = match pick(&[Delete, Overwrite, Repeat, InsertJunk, CutShort], rng) {
            Delete => Vec::new(),
            Overwrite => vec![rng.u8(..)],
            Repeat => input[start..end].repeat(rng.usize(2..=5)),
            InsertJunk => pick(&JUNK, rng).to_vec(),
            CutShort => return input[..start].to_vec(),
        };
        input.splice(start..end, replacement);
    }
    input
}

fn some(choices: &[&str], how_many: RangeInclusive<usize>, rng: &mut Rng) -> String {
    (0..rng.usize(how_many)).map(|_| pick(choices, rng)).collect()
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.usize(..choices.len())]
}

fn one_in(chances: u8, rng: &mut Rng) -> bool {
    rng.u8(..chances) == 0
}
