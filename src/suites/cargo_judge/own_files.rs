//! `cargo judge` on `judge` files that a user has added.

use super::files::checkout_with_counts;
use super::run::{command, judge, Judged};
use crate::inputs::golden::Folder;
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::model::problem::NOWCODER_MAX_N;
use crate::running::program::Program;
use crate::suites::checkout::Checkout;
use crate::suites::screen::holds;
use crate::suites::trial::Tier::Quick;
use anyhow::Result;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("cargo_judge::names_a_wrong_file", names_a_wrong_file),
        Quick.test_of(WinningHands, "cargo_judge::says_what_was_tried", says_what_was_tried),
    ]
}

/// Judges our `solution` on one case of `problem`.
fn judge_on(problem: Problem, solution: Problem, input: &str, output: &str) -> Result<Judged> {
    let checkout = Checkout::empty()?;
    checkout.add_case(problem, Folder::Judge, input, output)?;
    judge(command(&checkout, &[problem.name()])?.arg(Program::cargo_build(solution).path))
}

fn names_a_wrong_file() -> Result<()> {
    let error = |problem, input, output| judge_on(problem, problem, input, output)?.error();
    let hand = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA\n0\n";
    holds(&error(ChineseMahjong, hand, "Case 1: 1S FA\n")?, "case.out: the oracle disagrees")?;
    holds(&error(WinningHands, "4\n", "10")?, "case.out: the oracle disagrees")?;
    holds(&error(WinningHands, "four\n", "10\n")?, "case.in: bad input, found by line 1")?;
    let twelve_tiles = error(ChineseMahjong, "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA\n0\n", "")?;
    holds(&twelve_tiles, "found by line 2\nRun this crate's chinese_mahjong on that file")
}

fn says_what_was_tried() -> Result<()> {
    let with = |solution| judge_on(WinningHands, solution, "04\n", "10\n");
    holds(&with(WinningHands)?.pass()?, "Everything passed: n = 4.")?;
    holds(&with(ChineseMahjong)?.failure()?, "case.in, which the judge could not give")?;

    let checkout = checkout_with_counts(1..=NOWCODER_MAX_N)?;
    let arguments = ["winning_hands", env!("CARGO_BIN_EXE_winning_hands")];
    let screen = judge(&mut command(&checkout, &arguments)?)?.pass()?;
    holds(&screen, "Everything passed: n from 1 to 13.")
}
