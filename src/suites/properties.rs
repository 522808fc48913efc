//! Respelt input gets the clean answer. Corrupt input gets the right answer or one clear error.

use crate::inputs::{dealer, spelling};
use crate::model::{case::Case, case::ANY_CAUSE, grammar, oracle::UVA, rules::Problem};
use crate::running::{build, build::Program, check::check, trial::test_of};
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;

const INPUTS: usize = 1000;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    Problem::ALL.map(|p| test_of(p, "respelt_and_corrupt_input", move || check_all(p))).into()
}

fn check_all(problem: Problem) -> Result<()> {
    let rng = &mut Rng::with_seed(14);
    let good = (0..INPUTS).map(|_| respelt(problem, rng)).collect_vec();
    let damaged = good.iter().map(|case| corrupt(problem, case, rng)).collect_vec();
    let bad = damaged.iter().filter(|case| !case.stderr.is_empty()).count();
    ensure!((INPUTS / 10..INPUTS * 9 / 10).contains(&bad), "a poor mix: {bad} inputs are bad");
    let pasted = build::compile(&build::rustc(), &["-O"], &build::source(problem)?)?;
    for case in good.iter().chain(&damaged) {
        check(&Program::cargo_build(problem), case).context("The cargo build")?;
        check(&pasted, case).context("The pasted build")?;
    }
    Ok(())
}

fn respelt(problem: Problem, rng: &mut Rng) -> Case {
    if problem == Problem::WinningHands {
        let n = dealer::random_n(rng);
        return Case { input: spelling::respell_n(n, rng), ..Case::of_n(n) };
    }
    let hands = (0..rng.u8(..=4)).map(|_| dealer::mixed(UVA.rules, rng)).collect_vec();
    Case { input: spelling::respell_hands(&hands, rng), ..Case::of_hands(&UVA, &hands) }
}

fn corrupt(problem: Problem, case: &Case, rng: &mut Rng) -> Case {
    let input = spelling::corrupt(case.input.clone(), rng);
    let (earned, bad_line) =
        match (problem, grammar::read_hands(UVA.rules, &input), grammar::read_n(&input)) {
            (Problem::ChineseMahjong, (hands, line), _) => {
                (Case::of_hands(&UVA, &hands).stdout, line)
            }
            (Problem::WinningHands, _, Ok(n)) => (Case::of_n(n).stdout, None),
            (Problem::WinningHands, _, Err(line)) => (String::new(), Some(line)),
        };
    Case::new(input, &earned, &bad_line.map_or(String::new(), |n| format!("line {n}: {ANY_CAUSE}")))
}
