//! Respelt input gets the clean answer. Corrupt input gets the answers that it earns and, if it
//! is bad, status 1 and the right `line N:`. The cause after that is checked by the `.err` files.

use super::trial::Tier::{Quick, Repeat};
use crate::grading::check::check;
use crate::inputs::dealer::{random_n, Dealer};
use crate::inputs::spelling::{corrupt, respell_hands, respell_n};
use crate::model::case::Case;
use crate::model::{oracle::UVA, problem::Problem};
use crate::running::{build, program::Program};
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;

const QUICK_INPUTS: usize = 30;
const REPEAT_INPUTS: usize = 1000;

pub fn tests() -> Vec<Trial> {
    let name = "respelt_and_corrupt_input";
    let mut tests = Vec::new();
    for problem in Problem::ALL {
        tests.push(Quick.test_of(problem, name, move || check_all(problem, QUICK_INPUTS)));
        tests.push(Repeat.test_of(problem, name, move || check_all(problem, REPEAT_INPUTS)));
    }
    tests
}

fn check_all(problem: Problem, inputs: usize) -> Result<()> {
    let rng = &mut Rng::with_seed(14);
    let dealer = &mut Dealer::new(UVA.rules);
    let good = (0..inputs).map(|_| respelt(problem, dealer, rng)).collect_vec();
    let damaged = good
        .iter()
        .map(|case| Case::of_input(problem, corrupt(case.input.clone(), rng)))
        .collect_vec();
    let bad = damaged.iter().filter(|case| case.refusal.is_some()).count();
    ensure!((inputs / 10..inputs * 9 / 10).contains(&bad), "a poor mix: {bad} inputs are bad");

    let pasted = build::compile(&build::rustc(), &["-O"], &build::source(problem)?)?;
    for case in good.iter().chain(&damaged) {
        check(&Program::cargo_build(problem), case).context("The cargo build")?;
        check(&pasted, case).context("The pasted build")?;
    }
    Ok(())
}

fn respelt(problem: Problem, dealer: &mut Dealer, rng: &mut Rng) -> Case {
    match problem {
        Problem::ChineseMahjong => {
            let hands = dealer.mixed_hands(rng.usize(..=4));
            Case { input: respell_hands(&hands, rng), ..Case::of_hands(&UVA, &hands) }
        }
        Problem::WinningHands => {
            let n = random_n(rng);
            Case { input: respell_n(n, rng), ..Case::of_n(n) }
        }
    }
}
