//! Nowcoder, "Ting de shi na yi zhang miao": how many winning hands can ranks 1 to n make?
//!
//! Input: the number n, at most 13 on the judge. There is one suit, with four copies of each rank.
//! Output: the number of winning hands. A hand that wins in two ways counts once.
//!
//! A *pair* is two equal tiles. A *meld* is a *triplet* (three equal tiles) or a *run*
//! (three consecutive ranks). A hand of 14 tiles wins if it is four melds and a pair.
//!
//! The plain method: a DFS chooses 0 to 4 copies of each rank until it holds 14 tiles, and
//! turns back when the ranks left cannot fill the hand. A checker then tries each rank as the
//! pair, and sweeps the rest upwards into melds. Each hand is built once, so none is counted
//! twice. This is fast enough for the judge: with `rustc -O`, n = 13 takes under a second. But
//! for large n, the number of hands that it tries grows like n to the 14th power.
//!
//! One more idea removes that cost. Unused ranks split a hand into *blocks*, and no meld
//! crosses from one to the next, so it makes no difference how wide the gaps are. The DFS
//! therefore builds only *compact* hands, which start at rank 1 and have gaps one rank wide,
//! and each winner counts once for every way to spread its blocks over ranks 1 to n.
//! To get the plain method back, make two changes in `dfs`: let `fewest` always be 0, and count
//! each winner as 1. The answers stay the same: 10, 13259 and 47283 for n = 4, 9 and 11.
//!
//! Example: take the compact hand with the 3 blocks X = `111 222 333`, Y = `555` and Z = `77`.
//! They use 5 ranks, so with n = 12 the other 7 are unused. Lay those in a row (`.`). There are
//! 8 slots (`_`) between and around them. The blocks keep their order, and each takes a slot of
//! its own, since two in one slot would touch. Number the ranks from the left to get a hand:
//!
//! ```text
//! 8 slots      _ .     _     . _ . _ .  _  . _  .  _  .  _
//! 3 are taken    . [X  X  X] .   .   . [Y] .    . [Z] .
//! the ranks      1  2  3  4  5   6   7  8  9   10 11 12
//! ```
//!
//! That is three each of ranks 2, 3, 4 and 8, and a pair of rank 11. Any 3 of the 8 slots
//! will do, so the compact hand stands for C(8, 3) = 56 hands.
//!
//! Cost: at most about 46,000 calls of `dfs`, however large n is.

// For the `crates` feature at the foot of the file, which other projects do not declare.
#![allow(unknown_lints, unexpected_cfgs)]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process;

/// The tiles in a winning hand: three for each meld, and the pair.
const HAND_SIZE: usize = 14;
/// The copies of each rank.
const COPIES: usize = 4;
/// The largest n accepted. The answer must fit in a `u128`, so lower this when you raise
/// `HAND_SIZE`: with 17-tile hands, the count overflows once n passes about 3,000,000.
const MAX_N: usize = 10_000_000;

fn count_winning_hands(n: usize) -> u128 {
    dfs(&mut Vec::new(), 0, n)
}

/// The DFS. `counts` has the copies chosen for each rank so far, `size` tiles in all.
/// Returns the number of winning hands whose compact form starts like that.
fn dfs(counts: &mut Vec<usize>, size: usize, n: usize) -> u128 {
    if size == HAND_SIZE {
        return if is_winning(counts) { ways_to_spread(counts, n) } else { 0 };
    }
    // Turn back if the ranks left cannot fill the hand, even with all their copies.
    let ranks_left = n - counts.len();
    if size + ranks_left * COPIES < HAND_SIZE {
        return 0;
    }
    // Choosing 0 copies leaves a gap. A compact hand has one only straight after a used rank.
    let after_used_rank = !counts.is_empty() && !counts.ends_with(&[0]);
    let fewest = if after_used_rank && may_leave_gap(counts, size) { 0 } else { 1 };
    let mut hands = 0;
    for copies in fewest..=COPIES.min(HAND_SIZE - size) {
        counts.push(copies);
        hands += dfs(counts, size + copies, n);
        counts.pop();
    }
    hands
}

/// The checker: do these 14 tiles win?
fn is_winning(counts: &[usize]) -> bool {
    is_pair_and_melds(counts)
}

/// Tries each rank as the pair, and asks whether the rest, however many, are melds.
fn is_pair_and_melds(counts: &[usize]) -> bool {
    for rank in 0..counts.len() {
        if counts[rank] >= 2 {
            let mut rest = counts.to_vec();
            rest[rank] -= 2;
            if is_melds(rest) {
                return true;
            }
        }
    }
    false
}

/// The sweep: takes melds off `left`, a copy of the counts, from the lowest rank up.
fn is_melds(mut left: Vec<usize>) -> bool {
    for rank in 0..left.len() {
        // `% 3` takes the triplets off first. That is safe, because three runs from one rank are
        // the same tiles as three triplets. The one or two copies left must each start a run.
        let runs = left[rank] % 3;
        if runs > 0 {
            if rank + 2 >= left.len() || left[rank + 1] < runs || left[rank + 2] < runs {
                return false;
            }
            left[rank + 1] -= runs;
            left[rank + 2] -= runs;
        }
    }
    true
}

/// How many hands over ranks 1 to `n` have the compact form `counts`, which fits in `n` ranks.
fn ways_to_spread(counts: &[usize], n: usize) -> u128 {
    let gaps = counts.iter().filter(|&&copies| copies == 0).count();
    let (blocks, used) = (gaps + 1, counts.len() - gaps);
    // Each block takes one of the slots between and around the unused ranks.
    choose(n - used + 1, blocks)
}

/// C(n, k), for k <= n. Each step turns C(n, i) into C(n, i + 1), so its division is exact.
fn choose(n: usize, k: usize) -> u128 {
    (0..k).fold(1, |ways, i| ways * (n - i) as u128 / (i + 1) as u128)
}

/// Pruning: can the hand still win if the next rank goes unused? No later tile can join those
/// below the gap, so they must already split into melds and at most one pair.
fn may_leave_gap(counts: &[usize], size: usize) -> bool {
    // Counted in threes, melds leave no tiles over, and a pair leaves two.
    match size % 3 {
        0 => is_melds(counts.to_vec()),
        2 => is_pair_and_melds(counts),
        _ => false,
    }
}

// This pruning assumes melds and a pair. To let another form win, switch it off: in `dfs`, delete
// `&& may_leave_gap(counts, size)`. Keep the test of `ranks_left`: it holds for any form, and
// keeps the hand within n ranks. Then add the form to `is_winning` with `||`. Seven distinct
// pairs is `counts.iter().all(|&copies| copies == 0 || copies == 2)`. With up to seven blocks
// to spread, the count overflows sooner, so lower `MAX_N` to 100,000. A form must hold wherever
// its blocks lie, since they are spread afterwards.

// ---------------------------------------------------------------------------------------------
// The solution ends here. The rest is input and output.
// ---------------------------------------------------------------------------------------------

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_QUOTED_CHARS: usize = 20;

fn main() {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "{}", message);
        process::exit(1);
    }
}

fn run() -> Result<(), String> {
    let n = read_n()?;
    let mut output = io::stdout();
    writeln!(output, "{}", count_winning_hands(n)).map_err(write_error)?;
    // On old compilers only the flush reports a failed write.
    output.flush().map_err(write_error)
}

/// A closed pipe is no fault: its reader, such as `head`, has had enough. So stop quietly.
fn write_error(error: io::Error) -> String {
    if error.kind() == io::ErrorKind::BrokenPipe {
        process::exit(0);
    }
    format!("cannot write the output: {}", error)
}

/// Reads n from the first line that is not blank.
fn read_n() -> Result<usize, String> {
    let mut input = BufReader::new(io::stdin());
    let mut line = Vec::new();
    let mut line_number = 1;
    loop {
        read_line(&mut input, &mut line, line_number)?;
        let text = String::from_utf8_lossy(&line);
        // Editors may put a byte-order mark before the text and a Ctrl-Z after it.
        let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\x1a');
        let is_last = !line.ends_with(b"\n");
        if is_last || !text.trim().is_empty() {
            return parse_n(text).map_err(|cause| format!("line {}: {}", line_number, cause));
        }
        line_number += 1;
    }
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

fn parse_n(text: &str) -> Result<usize, String> {
    // `input!` on stdin would panic at bad input, so proconio only splits a line into tokens.
    let mut tokens = OnceSource::new(text.as_bytes());
    let first = tokens.next_token().ok_or("the input ends with no number")?.parse::<usize>();
    let is_alone = tokens.next_token().is_none();
    match first {
        Ok(n) if is_alone && n <= MAX_N => Ok(n),
        _ => {
            let expected = format!("a whole number from 0 to {}, in UTF-8", MAX_N);
            Err(format!("found {}; expected {}", quote(text.trim()), expected))
        }
    }
}

/// The start of `text` in quotes, with control and invisible characters escaped.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("{:?}{}", start, if start == text { "" } else { "..." })
}

// proconio where the `crates` feature provides it, or else a stand-in.

#[cfg(feature = "crates")]
use proconio::source::{once::OnceSource, Source};

#[cfg(not(feature = "crates"))]
struct OnceSource<'a>(std::str::SplitWhitespace<'a>);

#[cfg(not(feature = "crates"))]
impl<'a> OnceSource<'a> {
    fn new(utf8: &'a [u8]) -> Self {
        OnceSource(std::str::from_utf8(utf8).unwrap_or_default().split_whitespace())
    }

    fn next_token(&mut self) -> Option<&str> {
        self.0.next()
    }
}
