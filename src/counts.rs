//! `winning_hands` against the oracle.

use crate::oracle::{self, MAX_GENERATED_N};
use crate::outcome::{self, Outcome};
use crate::program::Solution;
use crate::test;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use libtest_mimic::Trial;

pub const MAX_N: u64 = 10_000_000;

pub fn tests() -> Vec<Trial> {
    vec![
        test("oracle::polynomial_fits_generated_counts", polynomial_fits_generated_counts),
        test("winning_hands::oracle::small_n", || (0..=MAX_GENERATED_N).try_for_each(check)),
        test("winning_hands::oracle::large_n", large_n),
    ]
}

/// Any n up to the limit, with every number of digits about as likely.
pub fn random_n(rng: &mut Rng) -> u64 {
    let digits = rng.u32(1..=MAX_N.ilog10());
    rng.u64(..=10_u64.pow(digits))
}

fn polynomial_fits_generated_counts() -> Result<()> {
    for n in 9..=MAX_GENERATED_N {
        ensure!(oracle::polynomial(n) == oracle::count(n), "they differ at n = {n}");
    }
    Ok(())
}

fn large_n() -> Result<()> {
    let mut rng = Rng::with_seed(696);
    let random = (0..300).map(|_| random_n(&mut rng));
    (MAX_GENERATED_N..=100).chain([MAX_N - 1, MAX_N]).chain(random).try_for_each(check)
}

fn check(n: u64) -> Result<()> {
    let expected = Outcome::answer(format!("{}\n", oracle::count(n)));
    outcome::check(&Solution::WinningHands.cargo_build(), format!("{n}\n").as_bytes(), &expected)
        .with_context(|| format!("on this input:\n{n}\n"))
}
