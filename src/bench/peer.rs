//! The peer: UVa 11210 through the table-driven `xiangting` crate. To be as fast as it can,
//! it checks nothing, and trusts its input to be a file in the judge's exact format.

use crate::model::{rules::Rules, tiles::NAMES};
use anyhow::Result;
use std::io::{self, Read, Write};
use xiangting::{calculate_necessary_tiles, PlayerCount};

const BUFFER: usize = 1 << 16;
/// No line is longer than this, with its line end.
const WINDOW: usize = 64;

/// How many copies of each tile are held.
type Counts = [u8; NAMES.len()];
/// Bit t stands for tile t.
type TileSet = u64;

pub fn run() -> Result<()> {
    let tables = Tables::new();
    let mut stdin = io::stdin().lock();
    let mut stdout = io::stdout().lock();
    let mut input = vec![0; BUFFER + WINDOW];
    let mut unread = 0..0;
    let mut output = Vec::with_capacity(2 * BUFFER);
    let mut label = b"Case 0:".to_vec();
    loop {
        if unread.len() < WINDOW {
            stdout.write_all(&output)?;
            output.clear();
            let kept = unread.len();
            input.copy_within(unread, 0);
            unread = 0..kept + stdin.read(&mut input[kept..BUFFER])?;
        }
        let window = &input[unread.start..unread.start + WINDOW];
        if window.starts_with(b"0") {
            stdout.write_all(&output)?;
            return Ok(());
        }
        let mut counts = [0; NAMES.len()];
        unread.start += tables.read_hand(window, &mut counts);

        let (distance, tiles) = calculate_necessary_tiles(&counts, PlayerCount::Four)?;
        let waits = if distance == 1 { tiles } else { 0 };
        count_up(&mut label);
        output.extend_from_slice(&label);
        tables.write_waits(waits, &mut output);
    }
}

struct Tables {
    /// A tile's first two bytes identify it.
    tile_by_prefix: [u8; 1 << 16],
    /// A space and a tile's name fit in eight bytes, which are copied at once.
    padded_names: [[u8; 8]; NAMES.len()],
}

impl Tables {
    fn new() -> Self {
        let mut tile_by_prefix = [0; 1 << 16];
        let mut padded_names = [[b' '; 8]; NAMES.len()];
        for (tile, name) in NAMES.iter().enumerate() {
            tile_by_prefix[prefix(name.as_bytes())] = tile as u8;
            padded_names[tile][1..=name.len()].copy_from_slice(name.as_bytes());
        }
        Self { tile_by_prefix, padded_names }
    }

    /// Counts the tiles on the line that starts `window`, and gives that line's length.
    fn read_hand(&self, window: &[u8], counts: &mut Counts) -> usize {
        let mut token_ends = separators(window);
        let mut token_start = 0;
        for _ in 0..Rules::UVA.hand_size {
            let tile = self.tile_by_prefix[prefix(&window[token_start..])];
            counts[usize::from(tile)] += 1;
            token_start = take_lowest_bit(&mut token_ends) + 1;
        }
        token_start
    }

    fn write_waits(&self, mut waits: TileSet, output: &mut Vec<u8>) {
        if waits == 0 {
            output.extend_from_slice(b" Not ready");
        }
        while waits != 0 {
            let tile = take_lowest_bit(&mut waits);
            let name_end = output.len() + 1 + NAMES[tile].len();
            output.extend_from_slice(&self.padded_names[tile]);
            output.truncate(name_end);
        }
        output.push(b'\n');
    }
}

/// Clears the lowest set bit, and gives its position.
fn take_lowest_bit(bits: &mut u64) -> usize {
    let position = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    position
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
