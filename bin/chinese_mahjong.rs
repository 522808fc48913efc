//! UVa 11210, "Chinese Mahjong": which tiles would complete a 13-tile hand?
//!
//! Input: one hand a line, then `0`. A tile is a rank from 1 to 9 with its suit
//! (`5T`, `5S`, `5W`) or an *honour* (`DONG NAN XI BEI ZHONG FA BAI`).
//! Output: for each hand, `Case K:` and then its waits or `Not ready`.
//!
//! A *pair* is two equal tiles. A *meld* is a *triplet* (three equal tiles) or a
//! *run* (three consecutive ranks of one suit, never honours). Four melds and a pair
//! win; each of the five is a *group*. A *wait* is a tile that makes the hand win,
//! unless all four copies are held.
//!
//! Idea: a hand with a wait is a winning hand in which one group is *unfinished*, a tile
//! short. No group crosses a suit, so search suit by suit. A suit's lowest tile is in the
//! unfinished group, or in the pair, or in a meld. The DFS tries all three, so it misses
//! nothing. The kind of meld needs no search: three runs from one rank are the same tiles
//! as three triplets, so a triplet is right whenever it fits.
//!
//! Example: `1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA`. With `FA FA` as the pair, the S
//! suit splits as (11) 222 333 789, which lacks 1S, or as 123 123 (23) 789, which lacks
//! 1S or 4S. With 11 as the pair, (FA FA) lacks FA. So the waits are `1S 4S FA`.
//!
//! Cost: at most two suits are searched, five groups deep, in constant memory.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::{mem, process, str};

const HAND_SIZE: usize = 13;
const COPIES: u64 = 4;

/// Tiles of one suit. Each hex digit counts the copies of a rank, with rank 1 on the
/// right: the tiles 1 2 2 4 are `0x1021`. Multiplying by `0x10` moves them up a rank.
type Tiles = u64;
const SINGLE: Tiles = 0x1;
const PAIR: Tiles = 0x2;
const TRIPLET: Tiles = 0x3;
const RUN: Tiles = 0x111;
/// Unfinished runs, such as 4 5 and 4 6.
const NEIGHBOURS: Tiles = 0x11;
const GAPPED: Tiles = 0x101;

/// The three suits, then the honours: a fourth suit, spaced out so that it has no runs.
type Hand = [Tiles; 4];
const HONOURS: usize = 3;
const ONE_OF_EACH: Hand = [0x111111111, 0x111111111, 0x111111111, 0x1010101010101];
const NAMES: [&[&str]; 4] = [
    &["1T", "2T", "3T", "4T", "5T", "6T", "7T", "8T", "9T"],
    &["1S", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S"],
    &["1W", "2W", "3W", "4W", "5W", "6W", "7W", "8W", "9W"],
    &["DONG", "", "NAN", "", "XI", "", "BEI", "", "ZHONG", "", "FA", "", "BAI"],
];

enum Failure {
    BadLine(u64, String),
    Read(io::Error),
    Write(io::Error),
}

fn main() {
    let mut output = BufWriter::new(io::stdout());
    let outcome = run(&mut output);
    let message = match output.flush().map_err(Failure::Write).and(outcome) {
        Ok(()) => return,
        Err(Failure::Write(ref error)) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(Failure::Write(error)) => format!("cannot write the output: {}", error),
        Err(Failure::Read(error)) => format!("cannot read the input: {}", error),
        Err(Failure::BadLine(number, cause)) => format!("line {}: {}", number, cause),
    };
    let _ = writeln!(io::stderr(), "{}", message);
    process::exit(1);
}

fn run(output: &mut impl Write) -> Result<(), Failure> {
    let mut input = BufReader::new(io::stdin());
    let mut reader = Reader::default();
    let mut case = b"0".to_vec();
    while !reader.done {
        // Show the answers so far before waiting for someone to type more.
        if input.buffer().is_empty() {
            output.flush().map_err(Failure::Write)?;
        }
        reader.advance(&mut input)?;
        for hand in reader.hands.drain(..) {
            count_up(&mut case);
            write_answer(output, &case, find_waits(hand)).map_err(Failure::Write)?;
        }
    }
    Ok(())
}

/// One copy of each tile that `hand` waits on.
fn find_waits(hand: Hand) -> Hand {
    let mut waits = Hand::default();
    // Counting a suit's tiles in threes, only the pair and the unfinished group leave any
    // spare. So at most two suits have spare tiles, and the waits are in those.
    if hand.iter().filter(|&&tiles| spare(tiles) > 0).count() > 2 {
        return waits;
    }
    for (suit, &tiles) in hand.iter().enumerate() {
        let others_complete = || (0..hand.len()).all(|i| i == suit || is_complete(hand[i]));
        if spare(tiles) > 0 && others_complete() {
            // Dividing by four leaves an odd digit only where all four copies are held.
            waits[suit] = dfs(tiles) & ONE_OF_EACH[suit] & !(tiles / COPIES);
        }
    }
    waits
}

/// The DFS: the ranks that would complete `tiles`, even ones like 10 that do not exist.
/// With one spare tile, the pair is to be found here too; with two, it is accounted for.
fn dfs(tiles: Tiles) -> Tiles {
    let low = lowest(tiles);
    let needs_pair = spare(tiles) == 1;
    let is_complete_without = |group| take(tiles, group).map_or(false, is_complete);
    let mut waits = 0;
    // The lowest tile is in the unfinished group,
    if (needs_pair && is_complete_without(SINGLE)) || is_complete_without(PAIR) {
        waits |= low;
    }
    if is_complete_without(NEIGHBOURS) {
        waits |= (low / 0x10) | (low * 0x100);
    }
    if is_complete_without(GAPPED) {
        waits |= low * 0x10;
    }
    // or in the pair,
    if needs_pair {
        waits |= take(tiles, PAIR).map_or(0, dfs);
    }
    // or in a meld.
    waits | take_meld(tiles).map_or(0, dfs)
}

/// The checker: do `tiles` split into melds, with one pair if any tiles are spare?
fn is_complete(tiles: Tiles) -> bool {
    if spare(tiles) == 0 {
        return is_melds(tiles);
    }
    take(tiles, PAIR).map_or(false, is_melds) || take_meld(tiles).map_or(false, is_complete)
}

fn is_melds(tiles: Tiles) -> bool {
    tiles == 0 || take_meld(tiles).map_or(false, is_melds)
}

/// What is left without the lowest tile's meld: a triplet if it fits, or else a run.
fn take_meld(tiles: Tiles) -> Option<Tiles> {
    let copies = (tiles / lowest(tiles)) & 0xf;
    take(tiles, if copies >= TRIPLET { TRIPLET } else { RUN })
}

/// What is left without `group`, placed at the lowest rank held, if it is all there.
fn take(tiles: Tiles, group: Tiles) -> Option<Tiles> {
    let rest = tiles.wrapping_sub(group * lowest(tiles));
    // A missing tile makes its digit borrow, which leaves that digit at 8 or more.
    Some(rest).filter(|rest| rest & 0x8888_8888_8888_8888 == 0)
}

/// One copy of the lowest of `tiles`, which must not be empty.
fn lowest(tiles: Tiles) -> Tiles {
    SINGLE << (tiles.trailing_zeros() / 4 * 4)
}

/// How many tiles are left over when counted in threes. In hex, as in decimal, a number
/// and its digit sum leave the same remainder by 3.
fn spare(tiles: Tiles) -> u64 {
    tiles % 3
}

// Output and input. The solution itself ends here.

const CHUNK_BYTES: usize = 16;
const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_QUOTED_CHARS: usize = 20;

fn write_answer(output: &mut impl Write, case: &[u8], waits: Hand) -> io::Result<()> {
    output.write_all(b"Case ")?;
    output.write_all(case)?;
    output.write_all(b":")?;
    if waits == Hand::default() {
        return output.write_all(b" Not ready\n");
    }
    for (names, mut tiles) in NAMES.iter().zip(waits.iter().cloned()) {
        while tiles != 0 {
            output.write_all(b" ")?;
            output.write_all(names[tiles.trailing_zeros() as usize / 4].as_bytes())?;
            tiles -= lowest(tiles);
        }
    }
    output.write_all(b"\n")
}

/// Adds one to a number kept as decimal digits, which is cheaper than formatting it anew.
fn count_up(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}

/// Turns lines into hands. A line with any fault gives none of its hands.
#[derive(Default)]
struct Reader {
    line: Vec<u8>,
    line_number: u64,
    after_cr: bool,
    done: bool,
    /// The hands that the latest line finished.
    hands: Vec<Hand>,
    /// The hand being read, and its size so far.
    hand: Hand,
    size: usize,
    /// The latest line that began with no hand open: where to look for a miscount.
    start: u64,
}

impl Reader {
    /// Takes as much of one line as has arrived, and parses the line once it is whole.
    fn advance(&mut self, input: &mut impl BufRead) -> Result<(), Failure> {
        let bytes = input.fill_buf().map_err(Failure::Read)?;
        self.done = bytes.is_empty();
        // A first byte begins a line, unless it is the second half of a CRLF.
        if self.line.is_empty() && !self.done && !(self.after_cr && bytes[0] == b'\n') {
            self.line_number += 1;
        }
        let (text, rest) = bytes.split_at(line_length(bytes));
        self.line.extend_from_slice(text);
        self.after_cr = rest.starts_with(b"\r");
        let (length, has_end) = (text.len(), !rest.is_empty());
        input.consume(length + usize::from(has_end));
        if self.line.len() > MAX_LINE_BYTES {
            return Err(Failure::BadLine(self.line_number, "longer than 1 MiB".into()));
        }
        if has_end || self.done {
            self.parse_line().map_err(|cause| self.blame(cause))?;
            self.line.clear();
        }
        Ok(())
    }

    fn parse_line(&mut self) -> Result<(), String> {
        // Strict decoding is quicker, but bad bytes must be let through after the closing 0.
        let line = &self.line;
        let text = str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Into::into);
        // Editors may put a byte-order mark before the text and a Ctrl-Z after it.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
        let mut tokens = OnceSource::new(text.as_bytes());
        let mut fault = "the end of the input cuts off a hand";
        if self.size == 0 {
            self.start = self.line_number;
        }
        while let Some(token) = tokens.next_token() {
            if token == "0" {
                self.done = true;
                fault = "the closing 0 cuts off a hand";
                break;
            }
            let (suit, tile) = parse_tile(token).ok_or_else(|| unknown_tile(token))?;
            if self.hand[suit] & (COPIES * tile) != 0 {
                return Err(format!("five copies of {} in one hand", token.to_uppercase()));
            }
            self.hand[suit] += tile;
            self.size += 1;
            if self.size == HAND_SIZE {
                self.hands.push(mem::take(&mut self.hand));
                self.size = 0;
            }
        }
        if !self.hands.is_empty() {
            fault = "one hand ends and another is left unfinished";
        }
        if self.size == 0 || (self.hands.is_empty() && !self.done) {
            return Ok(());
        }
        let count = self.hands.len() * HAND_SIZE + self.size;
        Err(format!("{} (tiles from line {} on: {})", fault, self.start, count))
    }

    /// A wrong encoding is the real cause of any fault on its line. UTF-16 is full of NULs.
    fn blame(&self, cause: String) -> Failure {
        let is_text = str::from_utf8(&self.line).is_ok() && !self.line.contains(&0);
        let cause = if is_text { cause } else { "not UTF-8 text (is it UTF-16?)".into() };
        Failure::BadLine(self.line_number, cause)
    }
}

/// The number of bytes before the first line end. Plain text is skipped a chunk at a time,
/// because a test with no early exit compiles to vector instructions.
fn line_length(bytes: &[u8]) -> usize {
    let is_plain = |chunk: &&[u8]| chunk.iter().fold(true, |plain, &byte| plain & (byte > b'\r'));
    let skipped = CHUNK_BYTES * bytes.chunks_exact(CHUNK_BYTES).take_while(is_plain).count();
    skipped + bytes[skipped..].iter().take_while(|&&byte| byte != b'\n' && byte != b'\r').count()
}

/// The suit of the tile named `token`, in any letter case, and one copy of that tile.
fn parse_tile(token: &str) -> Option<(usize, Tiles)> {
    if let [rank @ b'1'..=b'9', letter] = *token.as_bytes() {
        // Arithmetic beats a `match` here, since no processor can predict the suit.
        let letter = letter.to_ascii_uppercase();
        let suit = usize::from(letter == b'S') + 2 * usize::from(letter == b'W');
        return Some((suit, SINGLE << (4 * (rank - b'1')))).filter(|_| letter == b"TSW"[suit]);
    }
    let digit = NAMES[HONOURS].iter().position(|name| name.eq_ignore_ascii_case(token))?;
    Some((HONOURS, SINGLE << (4 * digit)))
}

fn unknown_tile(token: &str) -> String {
    let shown: String = token.chars().take(MAX_QUOTED_CHARS).collect();
    let more = if shown == token { "" } else { "..." };
    format!("unknown tile \"{}\"{}", shown.escape_default(), more)
}

// proconio where the `crates` feature provides it, or else a stand-in.

#[cfg(feature = "crates")]
use proconio::source::{Source, once::OnceSource};

#[cfg(not(feature = "crates"))]
struct OnceSource<'a>(str::SplitWhitespace<'a>);

#[cfg(not(feature = "crates"))]
impl<'a> OnceSource<'a> {
    fn new(utf8: &'a [u8]) -> Self {
        OnceSource(str::from_utf8(utf8).unwrap_or_default().split_whitespace())
    }

    fn next_token(&mut self) -> Option<&str> {
        self.0.next()
    }
}
