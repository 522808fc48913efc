//! A solution with only `HAND_SIZE` or `COPIES` changed is right under the changed rules.

use crate::inputs::dealer;
use crate::model::oracle::{generated_count, Oracle};
use crate::model::{case::Case, rules::Problem, rules::Rules};
use crate::running::{build, check::check, trial::test_of};
use anyhow::{Context, Result};

/// A value of n, and its count by an enumeration outside this harness.
type KnownCount = Option<(u64, u128)>;

const VARIANTS: [(&str, Rules, KnownCount); 4] = [
    ("variants::two_melds", Rules { hand_size: 7, ..Rules::UVA }, None),
    ("variants::five_melds", Rules { hand_size: 16, ..Rules::UVA }, Some((16, 2_172_540))),
    ("variants::three_copies", Rules { copies: 3, ..Rules::UVA }, None),
    ("variants::eight_copies", Rules { copies: 8, ..Rules::UVA }, Some((9, 30_629))),
];

pub fn tests() -> Vec<libtest_mimic::Trial> {
    let both = VARIANTS.into_iter().flat_map(|(name, rules, known)| {
        let waits = test_of(Problem::ChineseMahjong, name, move || waits(rules));
        let counts = test_of(Problem::WinningHands, name, move || counts(rules, known));
        // Every set of five melds takes the oracle too long for each `cargo test`.
        [waits.with_ignored_flag(rules.hand_size > Rules::UVA.hand_size), counts]
    });
    both.collect()
}

fn waits(rules: Rules) -> Result<()> {
    let hands = dealer::deal(dealer::mixed, rules, 20_000);
    let case = Case::of_hands(Box::leak(Box::new(Oracle::new(rules))), &hands);
    check(&changed(Problem::ChineseMahjong, rules.hand_size, rules.copies)?, &case)
}

fn counts(rules: Rules, known: KnownCount) -> Result<()> {
    let program = changed(Problem::WinningHands, rules.hand_size + 1, rules.copies)?;
    for (n, count) in (0..=12).map(|n| (n, generated_count(rules, n))).chain(known) {
        check(&program, &Case::new(format!("{n}\n"), &format!("{count}\n"), ""))?;
    }
    Ok(())
}

/// The solution with these constants, built with overflow checks.
fn changed(problem: Problem, hand_size: usize, copies: usize) -> Result<build::Program> {
    let mut source = build::source(problem)?;
    for (name, value) in [("const HAND_SIZE:", hand_size), ("const COPIES:", copies)] {
        let line = source.lines().find(|line| line.starts_with(name));
        let (start, old) = line.and_then(|line| line.split_once('=')).context(name)?;
        source = source.replace(&format!("{start}={old}"), &format!("{start}= {value};"));
    }
    build::compile(&build::rustc(), &[], &source)
}
