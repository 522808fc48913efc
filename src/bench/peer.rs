//! The peer: UVa 11210 through the table-driven `xiangting` crate. To be as fast as it can,
//! it checks nothing, and trusts its input to be a file in the judge's exact format.

use crate::model::{rules::Rules, tiles::NAMES};
use anyhow::Result;
use std::io::{self, Read, Write};
use xiangting::{calculate_necessary_tiles, PlayerCount};

const BUFFER: usize = 1 << 16;
/// No line is longer than this, with its line end.
const WINDOW: usize = 64;

pub fn run() -> Result<()> {
    // A tile's first two bytes identify it, and its name with a space fits in eight.
    let mut tile_by_prefix = [0_u8; 1 << 16];
    let mut padded_names = [[b' '; 8]; NAMES.len()];
    for (tile, name) in NAMES.iter().enumerate() {
        tile_by_prefix[prefix(name.as_bytes())] = tile as u8;
        padded_names[tile][1..=name.len()].copy_from_slice(name.as_bytes());
    }
    let (mut stdin, mut stdout) = (io::stdin().lock(), io::stdout().lock());
    let (mut input, mut start, mut end) = (vec![0; BUFFER + WINDOW], 0, 0);
    let (mut output, mut label) = (Vec::with_capacity(2 * BUFFER), b"Case 0:".to_vec());
    loop {
        if end - start < WINDOW {
            stdout.write_all(&output)?;
            output.clear();
            input.copy_within(start..end, 0);
            (start, end) = (0, end - start);
            end += stdin.read(&mut input[end..BUFFER])?;
        }
        let window = &input[start..start + WINDOW];
        if window[0] == b'0' {
            return Ok(stdout.write_all(&output)?);
        }
        let (mut counts, mut token_ends, mut token) = ([0; NAMES.len()], separators(window), 0);
        for _ in 0..Rules::UVA.hand_size {
            counts[usize::from(tile_by_prefix[prefix(&window[token..])])] += 1;
            token = token_ends.trailing_zeros() as usize + 1;
            token_ends &= token_ends - 1;
        }
        start += token;

        count_up(&mut label);
        output.extend_from_slice(&label);
        let (distance, tiles) = calculate_necessary_tiles(&counts, PlayerCount::Four)?;
        let mut waits = if distance == 1 { tiles } else { 0 };
        if waits == 0 {
            output.extend_from_slice(b" Not ready");
        }
        while waits != 0 {
            let (tile, length) = (waits.trailing_zeros() as usize, output.len());
            output.extend_from_slice(&padded_names[tile]);
            output.truncate(length + 1 + NAMES[tile].len());
            waits &= waits - 1;
        }
        output.push(b'\n');
    }
}

fn prefix(bytes: &[u8]) -> usize {
    u16::from_le_bytes([bytes[0], bytes[1]]).into()
}

/// A bit for each space or line end, found eight bytes at a time: only those bytes lack both
/// the 0x10 of the digits and the 0x40 of the letters. The multiplication gathers the bits.
fn separators(window: &[u8]) -> u64 {
    window.chunks_exact(8).rev().fold(0, |bits, bytes| {
        let word = u64::from_le_bytes(bytes.try_into().expect("eight bytes"));
        let flags = !((word >> 4) | (word >> 6)) & 0x0101_0101_0101_0101;
        (bits << 8) | (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}

/// Adds one to the number in `Case K:`.
fn count_up(label: &mut Vec<u8>) {
    let mut digit = label.len() - 2;
    while label[digit] == b'9' {
        label[digit] = b'0';
        digit -= 1;
    }
    if label[digit] == b' ' {
        label.insert(digit + 1, b'1')
    } else {
        label[digit] += 1
    }
}
