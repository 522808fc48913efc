//! Edits that a reader would make. Switching the pruning off as each file says changes only the
//! speed, and so does going back to the plain method. One `||` lets seven pairs win, the
//! pasted `join` takes `String`s, as the real one does, and `read_line` works in another program.

use super::trial::Tier::{Quick, Repeat};
use crate::grading::check::check;
use crate::inputs::dealer::{patterns, Dealer};
use crate::model::oracle::{Oracle, UVA};
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::model::tiles::{self, Hand, Tile};
use crate::model::{case::Case, counts::count, rules::Rules};
use crate::running::{build, program::Program};
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;

const HANDS: usize = 5_000;
/// Project Euler 696's 13,259, plus the C(9, 7) = 36 hands of seven pairs, less the 18 of those
/// that are also melds and a pair. The 18 are from a separate search, and are not published.
const NINE_RANKS_WITH_SEVEN_PAIRS: u128 = 13_277;

/// A program for `read_line` to be copied into. It prints how many numbers the first line holds.
const NUMBER_COUNTER: &str = r#"
use std::io::{self, BufRead, Read};

fn main() {
    let mut line = Vec::new();
    match read_line(&mut io::stdin().lock(), &mut line, 1) {
        Ok(_) => println!("{}", String::from_utf8_lossy(&line).split_whitespace().count()),
        Err(message) => println!("{}", message),
    }
}
"#;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test_of(ChineseMahjong, "recipes::no_pruning", waits_without_pruning),
        Quick.test_of(ChineseMahjong, "recipes::seven_pairs", waits_with_seven_pairs),
        Repeat.test_of(ChineseMahjong, "recipes::join_strings", waits_joined_as_strings),
        Repeat.test_of(WinningHands, "recipes::no_pruning", counts_without_pruning),
        Quick.test_of(WinningHands, "recipes::plain_method", counts_by_the_plain_method),
        Quick.test_of(WinningHands, "recipes::seven_pairs", || counts_with_seven_pairs([9])),
        Repeat.test_of(WinningHands, "recipes::seven_pairs", || counts_with_seven_pairs(0..=12)),
        Quick.test_of(ChineseMahjong, "recipes::read_line", || read_line_alone(ChineseMahjong)),
        Quick.test_of(WinningHands, "recipes::read_line", || read_line_alone(WinningHands)),
    ]
}

fn waits_without_pruning() -> Result<()> {
    let hands = Dealer::new(UVA.rules).mixed_hands(HANDS);
    check(&compile(&without_pruning(ChineseMahjong)?)?, &Case::of_hands(&UVA, &hands))
}

fn waits_joined_as_strings() -> Result<()> {
    let source = build::source(ChineseMahjong)?;
    let source = edit(&source, "NAMES[tile]).join", "NAMES[tile].to_string()).join")?;
    let hands = Dealer::new(UVA.rules).mixed_hands(HANDS);
    check(&compile(&source)?, &Case::of_hands(&UVA, &hands))
}

fn counts_without_pruning() -> Result<()> {
    check(&compile(&without_pruning(WinningHands)?)?, &Case::of_n(13))
}

fn counts_by_the_plain_method() -> Result<()> {
    let source = build::source(WinningHands)?;
    let fewest = "if after_used_rank && may_leave_gap(counts, size) { 0 } else { 1 }";
    let source = edit(&source, fewest, "0")?;
    let program = compile(&edit(&source, "{ ways_to_spread(counts, n) }", "{ 1 }")?)?;
    let [four, nine, eleven] = [4, 9, 11].map(count);
    let figures = format!("{four}, {nine} and {eleven} for n = 4, 9 and 11");
    ensure!(source.contains(&figures), "no comment says {figures:?}");
    for n in [4, 9, 11] {
        check(&program, &Case::of_n(n))?;
    }
    Ok(())
}

fn waits_with_seven_pairs() -> Result<()> {
    let mut hands = Dealer::new(UVA.rules).mixed_hands(HANDS);
    let mut rng = Rng::with_seed(7);
    hands.extend(
        (0..HANDS).map(|_| six_pairs_and_a_tile(&mut rng)).filter(|hand| UVA.rules.allows(hand)),
    );
    let waits = hands.iter().map(|hand| {
        let ordinary = UVA.waits(hand).collect_vec();
        let wins =
            |tile: &Tile| ordinary.contains(tile) || is_seven_pairs(&tiles::with(hand, *tile));
        UVA.rules.kinds().filter(wins).collect()
    });
    let case = Case::accepted(tiles::input_text(&hands), &tiles::output_text(waits));
    check(&compile(&with_seven_pairs(ChineseMahjong)?)?, &case)
}

/// The pairs need not be distinct.
fn six_pairs_and_a_tile(rng: &mut Rng) -> Hand {
    let mut hand = (0..7).map(|_| rng.usize(UVA.rules.kinds())).collect_vec().repeat(2);
    hand.pop();
    hand
}

fn counts_with_seven_pairs(values: impl IntoIterator<Item = u64>) -> Result<()> {
    let expected = |n| count(n) + hands_that_win_only_as_seven_pairs(n);
    ensure!(expected(9) == NINE_RANKS_WITH_SEVEN_PAIRS, "the oracle counts {}", expected(9));
    let program = compile(&with_seven_pairs(WinningHands)?)?;
    for n in values {
        check(&program, &Case::of_count(n, expected(n)))?;
    }
    Ok(())
}

fn hands_that_win_only_as_seven_pairs(n: u64) -> u128 {
    let oracle = Oracle::new(Rules::UVA.with_one_suit(n));
    let ranks = patterns(Rules { copies: 1, ..oracle.rules }, oracle.rules.kinds());
    let hands = ranks.iter().filter(|ranks| ranks.len() == 7).map(|ranks| ranks.repeat(2));
    hands.filter(|hand| oracle.split(hand).is_none()).count() as u128
}

fn is_seven_pairs(hand: &[Tile]) -> bool {
    hand.iter().all(|&tile| tiles::copies(hand, tile) == 2)
}

fn read_line_alone(problem: Problem) -> Result<()> {
    let source = build::source(problem)?;
    let limit = item(&source, "const MAX_LINE_BYTES", ";")?;
    let function = item(&source, "fn read_line", "\n}")?;
    let program = compile(&[NUMBER_COUNTER, limit, function].join("\n"))?;
    let numbers = |count| "1000000000 ".repeat(count) + "\n";
    check(&program, &Case::accepted(numbers(90_000), "90000\n"))?;
    check(&program, &Case::accepted(numbers(200_000), "line 1: longer than 1048576 bytes\n"))?;

    let lowered =
        compile(&[NUMBER_COUNTER, "const MAX_LINE_BYTES: usize = 20;", function].join("\n"))?;
    check(&lowered, &Case::accepted(numbers(2), "line 1: longer than 20 bytes\n"))
}

/// The part of `source` from `start` to the next `end`, with both.
fn item<'a>(source: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let from = source.find(start).with_context(|| format!("{start:?} is not in the solution"))?;
    source[from..].split_inclusive(end).next().context("the solution ends too soon")
}

fn without_pruning(problem: Problem) -> Result<String> {
    let source = build::source(problem)?;
    match problem {
        ChineseMahjong => edit(&source, "in candidates(&hand) {", "in 0..KINDS {"),
        WinningHands => edit(&source, " && may_leave_gap(counts, size) {", " {"),
    }
}

/// The form is taken from the file's own comment, where it stands in backticks.
fn with_seven_pairs(problem: Problem) -> Result<String> {
    let source = without_pruning(problem)?;
    let form = source.split('`').find(|text| text.ends_with("copies == 2)"));
    let form = form.context("no comment gives the form of seven pairs")?;
    let checker = match problem {
        ChineseMahjong => "    dfs(&mut left, 0, false)",
        WinningHands => "{\n    is_pair_and_melds(counts)",
    };
    edit(&source, checker, &format!("{checker} || {form}"))
}

fn edit(source: &str, old: &str, new: &str) -> Result<String> {
    // A checkout on Windows may have CRLF line ends.
    let source = source.replace("\r\n", "\n");
    ensure!(source.matches(old).count() == 1, "{old:?} is not in the solution exactly once");
    Ok(source.replace(old, new))
}

/// What an edit switches off is still in the file, but no longer used.
fn compile(source: &str) -> Result<Program> {
    build::compile(&build::rustc(), &["-Copt-level=1", "-Aunused"], source)
}
