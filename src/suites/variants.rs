//! A solution with only `HAND_SIZE` or `COPIES` changed is right under the changed rules.

use super::trial::Tier::{self, Exhaustive, Quick, Repeat};
use crate::grading::check::check;
use crate::inputs::dealer::Dealer;
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::model::{case::Case, counts::generated_count, oracle::Oracle, rules::Rules};
use crate::running::{build, program::Program};
use anyhow::{Context, Result};
use libtest_mimic::Trial;

#[derive(Clone, Copy)]
struct Variant {
    name: &'static str,
    rules: Rules,
    waits_tier: Tier,
    counts_tier: Tier,
    known: Option<KnownCount>,
}

/// Not published. A separate program added each pair to every choice of melds over `n` ranks,
/// dropped the hands with too many copies, and counted the distinct ones.
#[derive(Clone, Copy)]
struct KnownCount {
    n: u64,
    hands: u128,
}

const VARIANTS: [Variant; 4] = [
    Variant {
        name: "variants::two_melds",
        rules: Rules { hand_size: 7, ..Rules::UVA },
        waits_tier: Quick,
        counts_tier: Repeat,
        known: None,
    },
    Variant {
        name: "variants::five_melds",
        rules: Rules { hand_size: 16, ..Rules::UVA },
        waits_tier: Exhaustive,
        counts_tier: Repeat,
        known: Some(KnownCount { n: 16, hands: 2_172_540 }),
    },
    Variant {
        name: "variants::three_copies",
        rules: Rules { copies: 3, ..Rules::UVA },
        waits_tier: Repeat,
        counts_tier: Repeat,
        known: None,
    },
    Variant {
        name: "variants::eight_copies",
        rules: Rules { copies: 8, ..Rules::UVA },
        waits_tier: Repeat,
        counts_tier: Quick,
        known: Some(KnownCount { n: 9, hands: 30_629 }),
    },
];

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for variant in VARIANTS {
        let Variant { name, waits_tier, counts_tier, .. } = variant;
        tests.push(waits_tier.test_of(ChineseMahjong, name, move || waits(variant.rules)));
        tests.push(counts_tier.test_of(WinningHands, name, move || counts(variant)));
    }
    tests
}

fn waits(rules: Rules) -> Result<()> {
    // A case keeps its oracle for good.
    let oracle = Box::leak(Box::new(Oracle::new(rules)));
    let hands = Dealer::new(rules).mixed_hands(20_000);
    check(&changed(ChineseMahjong, rules)?, &Case::of_hands(oracle, &hands))
}

fn counts(Variant { rules, known, .. }: Variant) -> Result<()> {
    let program = changed(WinningHands, rules)?;
    for n in 0..=12 {
        check(&program, &Case::of_count(n, generated_count(rules, n)))?;
    }
    if let Some(KnownCount { n, hands }) = known {
        check(&program, &Case::of_count(n, hands))?;
    }
    Ok(())
}

/// The solution with the constants of `rules`, built with overflow checks.
fn changed(problem: Problem, rules: Rules) -> Result<Program> {
    let hand_size = match problem {
        ChineseMahjong => rules.hand_size,
        WinningHands => rules.winning_size(),
    };
    let source = build::source(problem)?;
    let source = with_constant(&source, "HAND_SIZE", hand_size)?;
    let source = with_constant(&source, "COPIES", rules.copies)?;
    build::compile(&build::rustc(), &["-Copt-level=1", "-Coverflow-checks"], &source)
}

fn with_constant(source: &str, name: &str, value: usize) -> Result<String> {
    let start = format!("const {name}: usize =");
    let line = source.lines().find(|line| line.starts_with(&start));
    let line = line.with_context(|| format!("no line starts with {start:?}"))?;
    Ok(source.replace(line, &format!("{start} {value};")))
}
