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
//! Method: add each candidate tile in turn, and ask a checker whether the hand wins. No group
//! crosses a suit, so the checker runs a DFS on each suit. It goes up rank by rank, and gives
//! the lowest tiles left to the pair, a triplet or runs, which are all that they can be in.
//!
//! Example: add 4S to `1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA`. The DFS takes 123, 123, 234
//! and 789 off the S suit, and `FA FA` is the pair, so 4S is a wait. So are 1S and FA.
//!
//! Cost: at most 18 candidates a hand, each with a DFS at most nine ranks deep.

// For the `crates` feature at the foot of the file, which other projects do not declare.
#![allow(unknown_lints, unexpected_cfgs)]

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::ops::Range;
use std::process;

/// The tiles in a hand before its wait: three for each meld, and one more.
const HAND_SIZE: usize = 13;
/// The copies of each tile. Counts are `u8`, so 255 is the most.
const COPIES: u8 = 4;

const KINDS: usize = 34;
#[rustfmt::skip]
const NAMES: [&str; KINDS] = [
    "1T", "2T", "3T", "4T", "5T", "6T", "7T", "8T", "9T",
    "1S", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S",
    "1W", "2W", "3W", "4W", "5W", "6W", "7W", "8W", "9W",
    "DONG", "NAN", "XI", "BEI", "ZHONG", "FA", "BAI",
];
/// Each honour counts as a suit of one rank, which leaves it no room for a run.
const SUITS: [Suit; 10] =
    [0..9, 9..18, 18..27, 27..28, 28..29, 29..30, 30..31, 31..32, 32..33, 33..34];

/// An index into `NAMES`.
type Tile = usize;
type Suit = Range<Tile>;
/// How many copies of each tile are held.
type Hand = [u8; KINDS];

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
    let mut case = 0_u64;
    while !reader.done {
        // Show the answers so far before waiting for someone to type more.
        if input.buffer().is_empty() {
            output.flush().map_err(Failure::Write)?;
        }
        reader.advance(&mut input)?;
        for hand in reader.take_hands() {
            case += 1;
            write_answer(output, case, &find_waits(hand)).map_err(Failure::Write)?;
        }
    }
    Ok(())
}

/// Adds each candidate tile in turn, and keeps those that make `hand` win.
///
/// Another winning form, such as seven pairs, goes beside `is_winning`, with `||`. It breaks
/// the pruning, so also set `suits` to `SUITS.to_vec()`. A form with lone tiles, such as
/// thirteen orphans, breaks `can_join` too.
fn find_waits(mut hand: Hand) -> Vec<Tile> {
    let suits = open_suits(&hand);
    let mut waits = Vec::new();
    for suit in &suits {
        // A tile changes only its own suit, so the other suits are checked once.
        let other_pairs = pairs_outside(suit, &suits, &hand);
        for tile in suit.clone() {
            if hand[tile] < COPIES && can_join(tile, suit, &hand) {
                hand[tile] += 1;
                if is_winning(&hand[suit.clone()], other_pairs) {
                    waits.push(tile);
                }
                hand[tile] -= 1;
            }
        }
    }
    waits
}

/// Pruning: the suits worth searching. A suit that is all melds already is set aside, since
/// one more tile would only spoil it. Every other suit needs the pair or the new tile, so
/// with more than two of them the hand has no wait.
fn open_suits(hand: &Hand) -> Vec<Suit> {
    let mut suits = Vec::new();
    for suit in &SUITS {
        if !dfs(&hand[suit.clone()], 0, 0, false) {
            suits.push(suit.clone());
        }
        if suits.len() > 2 {
            return Vec::new();
        }
    }
    suits
}

/// Pruning: in any group, a tile has an equal or a next-door neighbour.
fn can_join(tile: Tile, suit: &Suit, hand: &Hand) -> bool {
    hand[tile] > 0
        || (tile > suit.start && hand[tile - 1] > 0)
        || (tile + 1 < suit.end && hand[tile + 1] > 0)
}

/// The checker's first half: how many of `suits`, other than `suit`, hold a pair beside
/// their melds? `None` if one of them does not split into groups at all.
fn pairs_outside(suit: &Suit, suits: &[Suit], hand: &Hand) -> Option<usize> {
    let mut pairs = 0;
    for other in suits.iter().filter(|&other| other != suit) {
        if dfs(&hand[other.clone()], 0, 0, true) {
            pairs += 1;
        } else if !dfs(&hand[other.clone()], 0, 0, false) {
            return None;
        }
    }
    Some(pairs)
}

/// The checker's second half: does the last suit, `counts`, leave melds and exactly one pair?
fn is_winning(counts: &[u8], other_pairs: Option<usize>) -> bool {
    match other_pairs {
        Some(0) => dfs(counts, 0, 0, true),
        Some(1) => dfs(counts, 0, 0, false),
        _ => false,
    }
}

/// The DFS: do `counts`, a suit's ranks from here up, split into melds, and the pair if it is
/// still needed? `one_below` and `two_below` count the runs that started that far below.
fn dfs(counts: &[u8], one_below: u8, two_below: u8, needs_pair: bool) -> bool {
    // Each of those runs takes a copy of this rank.
    let owed = one_below + two_below;
    if counts.is_empty() {
        return owed == 0 && !needs_pair;
    }
    if counts[0] < owed {
        return false;
    }
    let (copies, higher) = (counts[0] - owed, &counts[1..]);
    // Try two copies as the pair,
    if needs_pair && copies >= 2 && dfs(higher, (copies - 2) % 3, one_below, false) {
        return true;
    }
    // and then without. Either way, triplets come off and what is left starts runs. That is
    // safe, because three runs from one rank are the same tiles as three triplets.
    dfs(higher, copies % 3, one_below, needs_pair)
}

// The solution ends here. The rest is output and input.

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_QUOTED_CHARS: usize = 20;

fn write_answer(output: &mut impl Write, case: u64, waits: &[Tile]) -> io::Result<()> {
    if waits.is_empty() {
        return writeln!(output, "Case {}: Not ready", case);
    }
    // `format`, from itertools, joins the names as it writes them.
    writeln!(output, "Case {}: {}", case, waits.iter().map(|&tile| NAMES[tile]).format(" "))
}

/// Turns lines, ended by LF, CRLF or CR, into hands. A line with a fault gives none.
#[derive(Default)]
struct Reader {
    line: Vec<u8>,
    line_number: u64,
    after_cr: bool,
    done: bool,
    /// The hands not yet answered. They hold `size` tiles, read from line `start` on.
    hands: Vec<Hand>,
    size: usize,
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
        let end = bytes.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        let length = end.unwrap_or(bytes.len());
        self.line.extend_from_slice(&bytes[..length]);
        self.after_cr = bytes.get(length) == Some(&b'\r');
        input.consume(length + usize::from(end.is_some()));
        if self.line.len() > MAX_LINE_BYTES {
            return Err(Failure::BadLine(self.line_number, "longer than 1 MiB".into()));
        }
        if end.is_some() || self.done {
            self.parse_line().map_err(|cause| Failure::BadLine(self.line_number, cause))?;
            self.line.clear();
        }
        Ok(())
    }

    fn parse_line(&mut self) -> Result<(), String> {
        if self.size == 0 {
            self.start = self.line_number;
        }
        let text = String::from_utf8_lossy(&self.line);
        // Editors may put a byte-order mark before the text and a Ctrl-Z after it.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
        // `input!` on stdin would panic at bad input, so proconio only splits a line into tokens.
        let mut tokens = OnceSource::new(text.as_bytes());
        while let Some(token) = tokens.next_token() {
            if token == "0" {
                self.done = true;
                break;
            }
            let tile = parse_tile(token).ok_or_else(|| unknown_tile(token))?;
            if self.size % HAND_SIZE == 0 {
                self.hands.push([0; KINDS]);
            }
            let hand = &mut self.hands[self.size / HAND_SIZE];
            if hand[tile] == COPIES {
                return Err(format!("more than {} copies of {} in one hand", COPIES, NAMES[tile]));
            }
            hand[tile] += 1;
            self.size += 1;
        }
        // A hand may wrap over lines, but a line that finishes one must leave none unfinished.
        if self.size % HAND_SIZE != 0 && (self.size > HAND_SIZE || self.done) {
            let found = format!("found {} from line {} on", self.size, self.start);
            return Err(format!("a hand has {} tiles; {}", HAND_SIZE, found));
        }
        Ok(())
    }

    /// Gives out the finished hands, and keeps one that is still being read.
    fn take_hands(&mut self) -> impl Iterator<Item = Hand> + '_ {
        let finished = self.size / HAND_SIZE;
        self.size %= HAND_SIZE;
        self.hands.drain(..finished)
    }
}

/// The tile named `token`, in any letter case.
fn parse_tile(token: &str) -> Option<Tile> {
    if let [rank @ b'1'..=b'9', letter] = *token.as_bytes() {
        let suit = match letter.to_ascii_uppercase() {
            b'T' => 0,
            b'S' => 1,
            b'W' => 2,
            _ => return None,
        };
        return Some(SUITS[suit].start + usize::from(rank - b'1'));
    }
    // Only an honour can match now, and they come last.
    (0..KINDS).rfind(|&tile| NAMES[tile].eq_ignore_ascii_case(token))
}

/// Quotes the start of `token`, with control and invisible characters escaped.
fn unknown_tile(token: &str) -> String {
    let start: String = token.chars().take(MAX_QUOTED_CHARS).collect();
    let more = if start == token { "" } else { "..." };
    let expected = "expected tiles such as 5S or DONG, separated by spaces, in UTF-8";
    format!("found {:?}{}; {}", start, more, expected)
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
        fn format(self, separator: &str) -> String {
            self.collect::<Vec<_>>().join(separator)
        }
    }

    impl<I: Iterator<Item = &'static str>> Itertools for I {}
}
