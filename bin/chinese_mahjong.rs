//! UVa 11210, "Chinese Mahjong": which tiles would complete a 13-tile hand?
//!
//! Input: one hand a line, then `0`. A tile is a rank from 1 to 9 with its suit
//! (`5T`, `5S`, `5W`) or an *honour* (`DONG NAN XI BEI ZHONG FA BAI`).
//! Output: for each hand, `Case K:` and then its waits or `Not ready`.
//!
//! A *pair* is two equal tiles. A *meld* is a *triplet* (three equal tiles) or a *run* (three
//! consecutive ranks of one suit, never honours). Four melds and a pair win; each of the five
//! is a *group*. A *wait* is a tile that makes the hand win, unless all four copies are held.
//!
//! Method: add each candidate tile in turn, and ask a checker whether the hand wins. The
//! checker is a backtracking DFS. The lowest tile left must be in the pair, in a triplet, or
//! at the start of a run, so trying those three misses no way to split the hand.
//!
//! Example: add 4S to `1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA`. The DFS first takes 11 as the
//! pair, which leads nowhere, and puts it back. Then it takes 123, 123, 234, 789 and the pair
//! `FA FA`. Nothing is left, so 4S is a wait. So are 1S and FA.
//!
//! Cost: at most 34 candidates a hand, each with a DFS of five groups and three choices a group.

// For the `crates` feature at the foot of the file, which other projects do not declare.
#![allow(unknown_lints, unexpected_cfgs)]

use std::io::{self, BufReader, Read, Write};
use std::iter::Fuse;
use std::ops::Range;
use std::process;

/// The tiles in a hand before its wait: three for each meld, and one more.
const HAND_SIZE: usize = 13;
/// The copies of each tile.
const COPIES: usize = 4;

const RANKS: usize = 9;
const FIRST_HONOUR: Tile = 3 * RANKS;
const KINDS: usize = 34;
#[rustfmt::skip]
const NAMES: [&str; KINDS] = [
    "1T", "2T", "3T", "4T", "5T", "6T", "7T", "8T", "9T",
    "1S", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S",
    "1W", "2W", "3W", "4W", "5W", "6W", "7W", "8W", "9W",
    "DONG", "NAN", "XI", "BEI", "ZHONG", "FA", "BAI",
];
/// No group crosses a suit. Each honour counts as a suit of one rank.
const SUITS: [Suit; 10] =
    [0..9, 9..18, 18..27, 27..28, 28..29, 29..30, 30..31, 31..32, 32..33, 33..34];

/// An index into `NAMES`.
type Tile = usize;
type Suit = Range<Tile>;
/// How many copies of each tile are held.
type Hand = [usize; KINDS];

/// Adds each candidate tile in turn, and keeps those that make `hand` win.
fn find_waits(mut hand: Hand) -> Vec<Tile> {
    let mut waits = Vec::new();
    for tile in candidates(&hand) {
        if hand[tile] < COPIES {
            hand[tile] += 1;
            if is_winning(&hand) {
                waits.push(tile);
            }
            hand[tile] -= 1;
        }
    }
    waits
}

/// The checker: are these 14 tiles four melds and a pair?
fn is_winning(hand: &Hand) -> bool {
    let mut left = *hand;
    dfs(&mut left, false)
}

/// The DFS: do the tiles `left` split into melds, and the pair unless it is already taken?
/// Each choice takes a group off, searches the rest, and puts the group back.
fn dfs(left: &mut Hand, pair_taken: bool) -> bool {
    let lowest = match left.iter().position(|&copies| copies > 0) {
        Some(tile) => tile,
        None => return pair_taken,
    };
    let mut wins = false;
    // The pair.
    if !pair_taken && left[lowest] >= 2 {
        left[lowest] -= 2;
        wins = dfs(left, true);
        left[lowest] += 2;
    }
    // A triplet.
    if !wins && left[lowest] >= 3 {
        left[lowest] -= 3;
        wins = dfs(left, pair_taken);
        left[lowest] += 3;
    }
    // A run.
    if !wins && can_start_run(lowest) && left[lowest + 1] > 0 && left[lowest + 2] > 0 {
        left[lowest] -= 1;
        left[lowest + 1] -= 1;
        left[lowest + 2] -= 1;
        wins = dfs(left, pair_taken);
        left[lowest] += 1;
        left[lowest + 1] += 1;
        left[lowest + 2] += 1;
    }
    wins
}

/// A run needs two higher ranks in the same suit, so it starts at ranks 1 to 7.
fn can_start_run(tile: Tile) -> bool {
    tile < FIRST_HONOUR && tile % RANKS + 2 < RANKS
}

/// Pruning: the tiles worth trying, in order. Trying all 34 gives the same waits, more slowly.
fn candidates(hand: &Hand) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for suit in &SUITS {
        // Add a tile to a multiple of three, and no melds and pair can use them all.
        let held: usize = hand[suit.start..suit.end].iter().sum();
        if held % 3 == 0 {
            continue;
        }
        // In any group, a tile has an equal or a next-door neighbour.
        for tile in suit.start..suit.end {
            let has_lower = tile > suit.start && hand[tile - 1] > 0;
            let has_higher = tile + 1 < suit.end && hand[tile + 1] > 0;
            if hand[tile] > 0 || has_lower || has_higher {
                tiles.push(tile);
            }
        }
    }
    tiles
}

// Both cuts assume melds and a pair. To let another form win, switch them off: in `find_waits`,
// loop over `0..KINDS`. Then add the form to `is_winning` with `||`. Seven distinct pairs is
// `hand.iter().all(|&copies| copies == 0 || copies == 2)`.

// ---------------------------------------------------------------------------------------------
// The solution ends here. The rest is input and output.
// ---------------------------------------------------------------------------------------------

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_QUOTED_CHARS: usize = 20;

enum Failure {
    BadLine(u64, String),
    Read(io::Error),
    Write(io::Error),
}

fn main() {
    let message = match run() {
        Ok(()) => return,
        Err(Failure::Write(ref error)) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(Failure::Write(error)) => format!("cannot write the output: {}", error),
        Err(Failure::Read(error)) => format!("cannot read the input: {}", error),
        Err(Failure::BadLine(number, cause)) => format!("line {}: {}", number, cause),
    };
    let _ = writeln!(io::stderr(), "{}", message);
    process::exit(1);
}

fn run() -> Result<(), Failure> {
    let mut lines = Lines::from_stdin();
    let mut case = 0;
    loop {
        let batch = read_batch(&mut lines)?;
        for hand in batch.hands {
            case += 1;
            write_answer(case, &find_waits(hand)).map_err(Failure::Write)?;
        }
        if batch.is_last {
            return Ok(());
        }
    }
}

fn write_answer(case: u64, waits: &[Tile]) -> io::Result<()> {
    let mut output = io::stdout();
    if waits.is_empty() {
        writeln!(output, "Case {}: Not ready", case)?;
    } else {
        // This `join`, on an iterator, is from itertools.
        let names = waits.iter().map(|&tile| NAMES[tile]).join(" ");
        writeln!(output, "Case {}: {}", case, names)?;
    }
    // On old compilers only the flush reports a failed write.
    output.flush()
}

/// The hands that one line finishes. A judge's line holds exactly one.
struct Batch {
    hands: Vec<Hand>,
    /// Whether the closing `0`, or the end of the input, came next.
    is_last: bool,
}

/// Reads a line, and further lines while a hand is unfinished. A line with a fault gives no hands.
fn read_batch(lines: &mut Lines) -> Result<Batch, Failure> {
    let first_line = lines.number + 1;
    let mut tiles = Vec::with_capacity(HAND_SIZE);
    loop {
        let is_last = match lines.read()? {
            Some(line) => add_tiles(&line, &mut tiles).map_err(|cause| lines.blame(cause))?,
            None => true,
        };
        let mut hands = Vec::new();
        for chunk in tiles.chunks(HAND_SIZE) {
            hands.push(count_copies(chunk).map_err(|cause| lines.blame(cause))?);
        }
        if tiles.len() % HAND_SIZE == 0 {
            return Ok(Batch { hands, is_last });
        }
        // A hand may wrap over lines, but a line that finishes one must leave none unfinished.
        if is_last || tiles.len() > HAND_SIZE {
            let found = format!("found {} from line {} on", tiles.len(), first_line);
            return Err(lines.blame(format!("a hand has {} tiles; {}", HAND_SIZE, found)));
        }
    }
}

/// Adds the tiles on `line` to `tiles`, and says whether it met the closing `0`.
fn add_tiles(line: &[u8], tiles: &mut Vec<Tile>) -> Result<bool, String> {
    let text = String::from_utf8_lossy(line);
    // Editors may put a byte-order mark before the text and a Ctrl-Z after it.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    // `input!` on stdin would panic at bad input, so proconio only splits a line into tokens.
    let mut tokens = OnceSource::new(text.as_bytes());
    while let Some(token) = tokens.next_token() {
        if token == "0" {
            return Ok(true);
        }
        match NAMES.iter().position(|name| name.eq_ignore_ascii_case(token)) {
            Some(tile) => tiles.push(tile),
            None => return Err(unknown_tile(token)),
        }
    }
    Ok(false)
}

fn count_copies(tiles: &[Tile]) -> Result<Hand, String> {
    let mut hand = [0; KINDS];
    for &tile in tiles {
        hand[tile] += 1;
        if hand[tile] > COPIES {
            return Err(format!("more than {} copies of {} in one hand", COPIES, NAMES[tile]));
        }
    }
    Ok(hand)
}

/// Quotes the start of `token`, with control and invisible characters escaped.
fn unknown_tile(token: &str) -> String {
    let start: String = token.chars().take(MAX_QUOTED_CHARS).collect();
    let more = if start == token { "" } else { "..." };
    let expected = "expected tiles such as 5S or DONG, separated by spaces, in UTF-8";
    format!("found {:?}{}; {}", start, more, expected)
}

/// Splits stdin into numbered lines, which end in LF, CRLF or CR.
struct Lines {
    /// Fused, so that a terminal is not asked for more once its input has ended.
    bytes: Fuse<io::Bytes<BufReader<io::Stdin>>>,
    /// The number of the line last read.
    number: u64,
    after_cr: bool,
}

impl Lines {
    fn from_stdin() -> Self {
        Lines { bytes: BufReader::new(io::stdin()).bytes().fuse(), number: 0, after_cr: false }
    }

    /// The next line without its line end, or `None` at the end of the input.
    fn read(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        let mut byte = self.read_byte()?;
        // A line is answered at its CR, so the LF of a CRLF is still to be skipped.
        if self.after_cr && byte == Some(b'\n') {
            byte = self.read_byte()?;
        }
        if byte.is_none() {
            return Ok(None);
        }
        self.number += 1;
        let mut line = Vec::new();
        loop {
            match byte {
                Some(b'\n') | Some(b'\r') | None => break,
                Some(byte) if line.len() < MAX_LINE_BYTES => line.push(byte),
                Some(_) => return Err(self.blame("longer than 1 MiB".into())),
            }
            byte = self.read_byte()?;
        }
        self.after_cr = byte == Some(b'\r');
        Ok(Some(line))
    }

    fn read_byte(&mut self) -> Result<Option<u8>, Failure> {
        self.bytes.next().transpose().map_err(Failure::Read)
    }

    /// An error on the line last read.
    fn blame(&self, cause: String) -> Failure {
        Failure::BadLine(self.number, cause)
    }
}

// proconio and itertools where the `crates` feature provides them, or else stand-ins.

#[cfg(not(feature = "crates"))]
use stand_ins::{Itertools, OnceSource};
#[cfg(feature = "crates")]
use {
    itertools::Itertools,
    proconio::source::{once::OnceSource, Source},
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

    pub trait Itertools: Iterator<Item = &'static str> + Sized {
        fn join(self, separator: &str) -> String {
            self.collect::<Vec<_>>().join(separator)
        }
    }

    impl<I: Iterator<Item = &'static str>> Itertools for I {}
}
