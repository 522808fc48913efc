//! Nowcoder, "听的是哪一张喵": how many 14-tile winning hands can ranks 1 to n make?
//!
//! Input: the number n, here from 0 to 10,000,000. There are four copies of each rank.
//! Output: the number of winning hands. A hand that wins in two ways counts once.
//!
//! A *pair* is two equal tiles. A *meld* is a *triplet* (three equal tiles) or a *run*
//! (three consecutive ranks). Four melds and a pair win. Unused ranks cut a hand into
//! *blocks*. A hand's *shape* is its row of blocks, without the ranks they stand at.
//!
//! Idea: no meld crosses an unused rank, so a hand wins when each block splits into
//! melds by itself and exactly one also holds the pair. One DFS finds every such block,
//! and a second lines them up in every way that makes 14 tiles. A shape of w ranks in b
//! blocks leaves n - w ranks unused. Between and around those are n - w + 1 slots, and
//! each block takes a slot of its own, so the shape gives C(n - w + 1, b) hands.
//!
//! Example: 111 222 333 | 555 | 99 has w = 5 and b = 3. With n = 9 there are five slots,
//! so C(5, 3) = 10 hands have its shape.
//!
//! Cost: about 11,500 candidate blocks, whatever n is.

use std::io::{self, Read, Write};
use std::{iter, process, str};

/// The answer at this limit has 35 digits, and a `u128` holds 38.
const MAX_N: usize = 10_000_000;
const HAND_SIZE: usize = 14;
const COPIES: usize = 4;

/// Each hex digit counts the copies of a rank, with the lowest rank on the right: the
/// tiles 1 2 2 2 3 3 are `0x231`.
type Tiles = u64;
const PAIR: Tiles = 0x2;
const TRIPLET: Tiles = 0x3;
const RUN: Tiles = 0x111;

/// `size` tiles over `width` adjacent ranks.
#[derive(Clone, Copy, Default)]
struct Block {
    tiles: Tiles,
    size: usize,
    width: usize,
}

/// A shape so far: `size` tiles in `blocks` blocks, which leave n - w + 1 `slots`.
#[derive(Clone, Copy)]
struct Shape {
    size: usize,
    blocks: usize,
    slots: usize,
}

/// `census[size][width]` counts the *complete* blocks, those that split into melds and at
/// most one pair, of `size` tiles over `width` ranks.
type Census = [[u32; HAND_SIZE + 1]; HAND_SIZE + 1];

fn main() {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "{}", message);
        process::exit(1);
    }
}

fn run() -> Result<(), String> {
    let n = read_n()?;
    let mut census = Census::default();
    find_blocks(Block::default(), &mut census);
    let hands = count_hands(Shape { size: 0, blocks: 0, slots: n + 1 }, &census);
    // On old compilers only the flush reports a failed write.
    match writeln!(io::stdout(), "{}", hands).and_then(|()| io::stdout().flush()) {
        Err(ref error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(|error| format!("cannot write the output: {}", error)),
    }
}

/// The DFS: adds to `census` every complete block that starts with this one.
fn find_blocks(Block { tiles, size, width }: Block, census: &mut Census) {
    if is_complete(tiles) {
        census[size][width] += 1;
    }
    for copies in 1..=COPIES.min(HAND_SIZE - size) {
        let tiles = tiles + ((copies as Tiles) << (4 * width));
        find_blocks(Block { tiles, size: size + copies, width: width + 1 }, census);
    }
}

/// The second DFS: counts the winning hands whose shape starts with `shape`.
fn count_hands(shape: Shape, census: &Census) -> u128 {
    if shape.size == HAND_SIZE {
        return choose(shape.slots, shape.blocks);
    }
    let mut hands = 0;
    // Each new total size, except 3k + 1 tiles, which would take a second pair.
    for size in (shape.size + 1..=HAND_SIZE).filter(|size| size % 3 != 1) {
        for (width, &choices) in census[size - shape.size].iter().enumerate() {
            if choices > 0 && width < shape.slots {
                let longer = Shape { size, blocks: shape.blocks + 1, slots: shape.slots - width };
                hands += u128::from(choices) * count_hands(longer, census);
            }
        }
    }
    hands
}

/// The checker: do `tiles` split into melds and at most one pair? The lowest tile is in
/// the pair or in a meld.
fn is_complete(tiles: Tiles) -> bool {
    // In hex, as in decimal, a number and its digit sum leave the same remainder by 3.
    if tiles % 3 == 0 {
        return is_melds(tiles);
    }
    take(tiles, PAIR).map_or(false, is_melds) || take_meld(tiles).map_or(false, is_complete)
}

fn is_melds(tiles: Tiles) -> bool {
    tiles == 0 || take_meld(tiles).map_or(false, is_melds)
}

/// What is left without the lowest tile's meld. Greed is safe: three runs from one rank
/// are the same tiles as three triplets, so a triplet is right whenever it fits.
fn take_meld(tiles: Tiles) -> Option<Tiles> {
    take(tiles, TRIPLET).or_else(|| take(tiles, RUN))
}

/// What is left without `group`, placed at the lowest rank held, if it is all there.
fn take(tiles: Tiles, group: Tiles) -> Option<Tiles> {
    let rest = tiles.wrapping_sub(group << (tiles.trailing_zeros() / 4 * 4));
    // A missing tile makes its digit borrow, which leaves that digit at 8 or more.
    Some(rest).filter(|rest| rest & 0x8888_8888_8888_8888 == 0)
}

/// C(n, k). Each step turns C(n, i) into C(n, i + 1), so its division is exact.
fn choose(n: usize, k: usize) -> u128 {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) as u128 / (i + 1) as u128)
}

// Input. The solution itself ends here.

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_QUOTED_CHARS: usize = 20;

/// Reads up to the first line that is not blank, and no further.
fn read_n() -> Result<usize, String> {
    let mut bytes = io::BufReader::new(io::stdin()).bytes();
    let (mut line, mut line_number, mut after_cr) = (Vec::new(), 1, false);
    let cause = loop {
        let byte = bytes.next().transpose().map_err(|e| format!("cannot read the input: {}", e))?;
        match byte {
            Some(b'\n') if after_cr => {}
            Some(b'\n') | Some(b'\r') | None => match parse_line(&line) {
                Ok(Some(n)) => return Ok(n),
                Ok(None) if byte.is_none() => break "the input ends with no number".into(),
                Ok(None) => {
                    line.clear();
                    line_number += 1;
                }
                Err(cause) => break cause,
            },
            Some(_) if line.len() == MAX_LINE_BYTES => break "longer than 1 MiB".into(),
            Some(byte) => line.push(byte),
        }
        after_cr = byte == Some(b'\r');
    };
    Err(format!("line {}: {}", line_number, cause))
}

/// The number on `line`, or `None` if it is blank.
fn parse_line(line: &[u8]) -> Result<Option<usize>, String> {
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or("not UTF-8 text (is it UTF-16?)")?;
    // Editors may put a byte-order mark before the text and a Ctrl-Z after it.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let mut source = OnceSource::new(text.as_bytes());
    let tokens = iter::from_fn(|| source.next_token().map(String::from));
    let token =
        tokens.at_most_one().map_err(|_| format!("a second token in {}", quote(text.trim())))?;
    token.map(|token| parse_n(&token)).transpose()
}

fn parse_n(token: &str) -> Result<usize, String> {
    let digits = if token.starts_with(&['+', '-'][..]) { &token[1..] } else { token };
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("{} is not a whole number", quote(token)));
    }
    match digits.parse() {
        Ok(0) => Ok(0),
        _ if token.starts_with('-') => Err(format!("{} is negative", quote(token))),
        Ok(n) if n <= MAX_N => Ok(n),
        _ => Err(format!("{} is over the limit of {}", quote(token), MAX_N)),
    }
}

fn quote(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("\"{}\"{}", shown.escape_default(), if shown == text { "" } else { "..." })
}

// proconio and itertools where the `crates` feature provides them, or else stand-ins.

#[cfg(not(feature = "crates"))]
use stand_ins::{Itertools, OnceSource};
#[cfg(feature = "crates")]
use {
    itertools::Itertools,
    proconio::source::{Source, once::OnceSource},
};

#[cfg(not(feature = "crates"))]
mod stand_ins {
    use std::str;

    pub struct OnceSource<'a>(str::SplitWhitespace<'a>);

    impl<'a> OnceSource<'a> {
        pub fn new(utf8: &'a [u8]) -> Self {
            OnceSource(str::from_utf8(utf8).unwrap_or_default().split_whitespace())
        }

        pub fn next_token(&mut self) -> Option<&str> {
            self.0.next()
        }
    }

    pub trait Itertools: Iterator + Sized {
        fn at_most_one(mut self) -> Result<Option<Self::Item>, ()> {
            let first = self.next();
            self.next().map_or(Ok(first), |_| Err(()))
        }
    }

    impl<I: Iterator> Itertools for I {}
}
