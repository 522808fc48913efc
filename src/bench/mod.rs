//! `cargo bench --features peer`. Every program is checked on an input before it is timed.

mod measure;
pub mod peer;

use crate::inputs::dealer::{deal, mixed, KINDS};
use crate::model::rules::{Problem, MAX_N, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::{case::Case, oracle::UVA, reasons::special_form, tiles, tiles::Tile};
use crate::running::build::{compile, rustc, source, Program};
use crate::running::check::check;
use anyhow::Result;
use itertools::Itertools;
use measure::{peak_kib, race};

const HANDS: usize = 1_000_000;
const LONG_ROUNDS: usize = 15;
const SHORT_ROUNDS: usize = 1001;

pub fn run() -> Result<()> {
    let empty = compile(&rustc(), &["-O"], "fn main() {}")?;
    let hands = deal(mixed, UVA.rules, UVA_MAX_HANDS);
    for (problem, title, case) in [
        (Problem::ChineseMahjong, "50 mixed hands", Case::of_hands(&UVA, &hands)),
        (Problem::WinningHands, "n = 13", Case::of_n(NOWCODER_MAX_N)),
        (Problem::WinningHands, "n = 10,000,000", Case::of_n(MAX_N)),
    ] {
        let builds = builds(problem)?;
        builds.iter().try_for_each(|(_, build)| check(build, &case))?;
        race(title, ("empty program", &empty), &builds, &case.input, SHORT_ROUNDS)?;
    }

    let builds = builds(Problem::ChineseMahjong)?;
    let peer = Program::harness(&["--peer"])?;
    for (kind, dealer) in KINDS {
        let hands = deal(dealer, UVA.rules, HANDS);
        for batch in hands.chunks(HANDS / 10) {
            builds.iter().try_for_each(|(_, build)| check(build, &Case::of_hands(&UVA, batch)))?;
            let ordinary = batch.iter().filter(|hand| !awaits_special_form(hand)).cloned();
            check(&peer, &Case::of_hands(&UVA, &ordinary.collect_vec()))?;
        }
        let input = tiles::input_text(&hands);
        race(
            &format!("{HANDS} {kind} hands"),
            ("peer", &peer),
            &builds,
            input.as_bytes(),
            LONG_ROUNDS,
        )?;
        for (name, build) in builds.iter().filter(|_| cfg!(target_os = "linux")) {
            let peak = |repeats| peak_kib(build, input.trim_end_matches("0\n"), repeats);
            println!("  {name:<14} peak {} KiB, or {} at ten times the hands", peak(1)?, peak(10)?);
        }
    }
    Ok(())
}

fn builds(problem: Problem) -> Result<[(&'static str, Program); 2]> {
    let pasted = compile(&rustc(), &["-O"], &source(problem)?)?;
    Ok([("cargo build", Program::cargo_build(problem)), ("pasted build", pasted)])
}

/// The peer counts seven pairs and thirteen orphans as wins.
fn awaits_special_form(hand: &[Tile]) -> bool {
    UVA.rules.kinds().any(|tile| special_form(&[hand, &[tile]].concat()).is_some())
}
