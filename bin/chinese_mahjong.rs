//! UVa 11210, "Chinese Mahjong": which tiles would complete a 13-tile hand?
//!
//! Input: one hand a line, then `0`. A tile is a rank from 1 to 9 with its suit
//! (`5T`, `5S`, `5W`) or an *honour* (`DONG NAN XI BEI ZHONG FA BAI`).
//! Output: a line for each hand, such as `Case 1: 1S 4S FA` or `Case 2: Not ready`. The waits
//! come in the order `1T` to `9T`, `1S` to `9S`, `1W` to `9W`, and then the honours as listed
//! above. One space goes before each wait, and none follows the last.
//!
//! A *pair* is two equal tiles. A *meld* is a *triplet* (three equal tiles) or a *run* (three
//! consecutive ranks of one suit, never honours). Four melds and a pair win; each of the five
//! is a *group*. A *wait* is a tile that makes the hand win, unless all four copies are held.
//!
//! Method: add each candidate tile in turn, and ask a checker whether the hand wins. The
//! checker is a backtracking DFS. The lowest tile left must be in the pair, in a triplet, or
//! at the start of a run, so trying those three misses no way to split the hand.
//!
//! Example: add 4S to `1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA`. The DFS first takes `1S 1S` as
//! the pair, which leads nowhere, and puts it back. Then it takes `1S 2S 3S` twice, `2S 3S 4S`,
//! `7S 8S 9S` and the pair `FA FA`. Nothing is left, so 4S is a wait. So are 1S and FA.
//!
//! Cost: at most 34 candidates a hand, each with a DFS of five groups and three choices a group.

// For the `crates` feature at the foot of the file, which other projects do not declare.
#![allow(unknown_lints, unexpected_cfgs)]

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::Range;
use std::process;

/// The tiles in a hand before its wait: three for each meld, and one more.
const HAND_SIZE: usize = 13;
/// The copies of each tile.
const COPIES: usize = 4;

const RANKS: usize = 9;
const FIRST_HONOUR: Tile = 3 * RANKS;
const KINDS: usize = 34;
/// The tiles, in output order. If you rename or reorder them, change `parse_tile` too: it
/// spells the ranks and the suit letters itself.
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
    dfs(&mut left, 0, false)
}

/// The DFS: do the tiles `left` split into melds, and the pair unless it is already taken?
/// Each choice takes a group off, searches the rest, and puts the group back.
/// No tile is left below `from`, so the search for the lowest starts there.
fn dfs(left: &mut Hand, from: Tile, pair_taken: bool) -> bool {
    let lowest = match (from..KINDS).find(|&tile| left[tile] > 0) {
        Some(tile) => tile,
        None => return pair_taken,
    };
    let mut wins = false;
    // The pair.
    if !pair_taken && left[lowest] >= 2 {
        left[lowest] -= 2;
        wins = dfs(left, lowest, true);
        left[lowest] += 2;
    }
    // A triplet.
    if !wins && left[lowest] >= 3 {
        left[lowest] -= 3;
        wins = dfs(left, lowest, pair_taken);
        left[lowest] += 3;
    }
    // A run.
    if !wins && can_start_run(lowest) && left[lowest + 1] > 0 && left[lowest + 2] > 0 {
        left[lowest] -= 1;
        left[lowest + 1] -= 1;
        left[lowest + 2] -= 1;
        wins = dfs(left, lowest, pair_taken);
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
    let mut tiles = Vec::with_capacity(KINDS);
    for suit in &SUITS {
        // Count the tiles held in this suit. If that is a multiple of three, one more would be
        // left over: melds use a suit's tiles in threes, and the pair uses two.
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

// This pruning assumes melds and a pair. To let another form win, switch it off: in `find_waits`,
// loop over `0..KINDS`. Then add the form to `is_winning` with `||`. Seven distinct pairs is
// `hand.iter().all(|&copies| copies == 0 || copies == 2)`.

// ---------------------------------------------------------------------------------------------
// The solution ends here. The rest is input and output.
// ---------------------------------------------------------------------------------------------

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_QUOTED_CHARS: usize = 20;
const EXPECTED: &str = "tiles such as 5S or DONG, separated by spaces, in UTF-8";

fn main() {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "{}", message);
        process::exit(1);
    }
}

fn run() -> Result<(), String> {
    // Bare `stdout` makes a system call for every line. A `BufWriter` saves them up.
    let mut output = BufWriter::new(io::stdout());
    let result = answer_hands(&mut output);
    // Even after bad input, so that the earlier answers come out before the error.
    output.flush().map_err(write_error)?;
    result
}

/// Reads a line, adds its tiles, and answers each whole hand, until a `0` or the end of the input.
fn answer_hands(output: &mut impl Write) -> Result<(), String> {
    let mut input = BufReader::new(io::stdin());
    let mut line = Vec::new();
    let mut line_number = 0;
    let mut case = 0;
    // The tiles not yet answered.
    let mut tiles = Vec::new();
    while read_line(&mut input, &mut line, line_number + 1)? > 0 {
        line_number += 1;
        let blame = |cause| format!("line {}: {}", line_number, cause);
        let carried = tiles.len();
        let met_zero = add_tiles(&line, &mut tiles).map_err(blame)?;
        for hand in take_hands(&mut tiles, carried).map_err(blame)? {
            case += 1;
            write_answer(output, case, &find_waits(hand)).map_err(write_error)?;
        }
        if met_zero || !line.ends_with(b"\n") {
            break;
        }
        // Unless the next line has arrived, someone may be waiting to see these answers.
        if !input.buffer().contains(&b'\n') {
            output.flush().map_err(write_error)?;
        }
    }
    if !tiles.is_empty() {
        let cause = format!("the input ends after {} of a hand's {} tiles", tiles.len(), HAND_SIZE);
        return Err(format!("line {}: {}", line_number, cause));
    }
    Ok(())
}

fn write_answer(output: &mut impl Write, case: u64, waits: &[Tile]) -> io::Result<()> {
    if waits.is_empty() {
        writeln!(output, "Case {}: Not ready", case)
    } else {
        // This `join`, on an iterator, is from itertools.
        let names = waits.iter().map(|&tile| NAMES[tile]).join(" ");
        writeln!(output, "Case {}: {}", case, names)
    }
}

/// A closed pipe is no fault: its reader, such as `head`, has had enough. So stop quietly.
fn write_error(error: io::Error) -> String {
    if error.kind() == io::ErrorKind::BrokenPipe {
        process::exit(0);
    }
    format!("cannot write the output: {}", error)
}

/// Reads the next line into `line`, and gives its length, which is 0 at the end of the input.
/// A line with no `\n` is the last. One that is too long is an error, which names `line_number`.
fn read_line(
    input: &mut impl BufRead,
    line: &mut Vec<u8>,
    line_number: u64,
) -> Result<usize, String> {
    line.clear();
    // `take` stops one byte past the limit, so that an endless line cannot fill the memory.
    match input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', line) {
        Ok(length) if length <= MAX_LINE_BYTES => Ok(length),
        Ok(_) => Err(format!("line {}: longer than {} bytes", line_number, MAX_LINE_BYTES)),
        Err(error) => Err(format!("cannot read the input: {}", error)),
    }
}

/// Adds the tiles on `line` to `tiles`, and says whether it met the closing `0`.
fn add_tiles(line: &[u8], tiles: &mut Vec<Tile>) -> Result<bool, String> {
    let text = String::from_utf8_lossy(line);
    // Editors may put a byte-order mark before the text and a Ctrl-Z after it.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\x1a');
    // `input!` on stdin would panic at bad input, so proconio only splits a line into tokens.
    let mut tokens = OnceSource::new(text.as_bytes());
    while let Some(token) = tokens.next_token() {
        if token == "0" {
            return Ok(true);
        }
        match parse_tile(token) {
            Some(tile) => tiles.push(tile),
            None => return Err(format!("found {}; expected {}", quote(token), EXPECTED)),
        }
    }
    Ok(false)
}

/// A tile is worked out from its rank and suit letter. Only an honour is looked up by name.
fn parse_tile(token: &str) -> Option<Tile> {
    match *token.as_bytes() {
        [rank @ b'1'..=b'9', letter] => {
            let suit = b"TSW".iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
            Some(suit * RANKS + usize::from(rank - b'1'))
        }
        _ => (FIRST_HONOUR..KINDS).find(|&tile| NAMES[tile].eq_ignore_ascii_case(token)),
    }
}

/// Takes the whole hands out of `tiles`, of which the first `carried` come from earlier lines.
/// A judge's line holds exactly one hand. Here it may hold several whole hands, or a part of one.
fn take_hands(tiles: &mut Vec<Tile>, carried: usize) -> Result<Vec<Hand>, String> {
    // Part of a hand stays for the next line, but too many copies are refused at once.
    if tiles.len() < HAND_SIZE {
        count_copies(tiles)?;
        return Ok(Vec::new());
    }
    // Without this, lines of 12 and 14 tiles would pass for two hands.
    if carried > 0 && tiles.len() > HAND_SIZE {
        return Err(format!(
            "the hand above has only {} of its {} tiles, and this line has too many to finish it",
            carried, HAND_SIZE
        ));
    }
    if tiles.len() % HAND_SIZE != 0 {
        return Err(format!("a hand has {} tiles; found {}", HAND_SIZE, tiles.len()));
    }
    let mut hands = Vec::with_capacity(tiles.len() / HAND_SIZE);
    for chunk in tiles.chunks(HAND_SIZE) {
        hands.push(count_copies(chunk)?);
    }
    tiles.clear();
    Ok(hands)
}

/// Counts the copies of each tile in a hand, finished or not, and refuses too many.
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

/// The start of `text` in quotes, with control and invisible characters escaped.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("{:?}{}", start, if start == text { "" } else { "..." })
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
    use std::borrow::Borrow;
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

    pub trait Itertools<Text: Borrow<str>>: Iterator<Item = Text> + Sized {
        fn join(self, separator: &str) -> String {
            self.collect::<Vec<_>>().join(separator)
        }
    }

    impl<Text: Borrow<str>, I: Iterator<Item = Text>> Itertools<Text> for I {}
}
