//! `cargo bench --features peer`. Every program is checked on an input before it is timed.

mod measure;
pub mod peer;

use crate::grading::check::check;
use crate::inputs::dealer::{Dealer, Kind};
use crate::model::problem::{Problem, MAX_N, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::tiles::{self, Hand, Tile};
use crate::model::{case::Case, oracle::UVA, reasons::special_form};
use crate::running::build::{compile, rustc, source};
use crate::running::program::Program;
use anyhow::Result;
use itertools::Itertools;
use measure::{peak_kib, Race, Racer};

const SAMPLE_N: u64 = 4;
const HANDS: usize = 1_000_000;
/// The answers to this many hands are within the limit on output.
const HANDS_PER_CHECK: usize = 100_000;
const LONG_ROUNDS: usize = 5;
const SHORT_ROUNDS: usize = 1001;

pub fn run() -> Result<()> {
    let hands = Dealer::new(UVA.rules).mixed_hands(UVA_MAX_HANDS);
    race_empty_program(Problem::ChineseMahjong, "50 mixed hands", &Case::of_hands(&UVA, &hands))?;
    for n in [SAMPLE_N, NOWCODER_MAX_N, MAX_N] {
        race_empty_program(Problem::WinningHands, &format!("n = {n}"), &Case::of_n(n))?;
    }
    for kind in Kind::ALL {
        race_peer(kind)?;
    }
    if cfg!(target_os = "linux") {
        show_memory()?;
    }
    Ok(())
}

fn race_empty_program(problem: Problem, title: &str, case: &Case) -> Result<()> {
    let empty =
        Racer { name: "empty program", program: compile(&rustc(), &["-O"], "fn main() {}")? };
    let builds = builds(problem)?;
    for build in &builds {
        check(&build.program, case)?;
    }
    Race { title, base: &empty, others: &builds, input: &case.input, rounds: SHORT_ROUNDS }.run()
}

fn race_peer(kind: Kind) -> Result<()> {
    let peer = Racer { name: "peer", program: Program::harness(&["--peer"])? };
    let builds = builds(Problem::ChineseMahjong)?;
    let hands = Dealer::new(UVA.rules).hands(kind, HANDS);
    for batch in hands.chunks(HANDS_PER_CHECK) {
        let case = Case::of_hands(&UVA, batch);
        for build in &builds {
            check(&build.program, &case)?;
        }
        check_peer(&peer.program, batch)?;
    }
    let title = &format!("{HANDS} {} hands", kind.name());
    let input = tiles::input_text(&hands);
    Race { title, base: &peer, others: &builds, input: input.as_bytes(), rounds: LONG_ROUNDS }.run()
}

/// The peer counts seven pairs and thirteen orphans as wins, so such hands are left out.
fn check_peer(peer: &Program, hands: &[Hand]) -> Result<()> {
    let ordinary = hands.iter().filter(|hand| !awaits_special_form(hand)).cloned().collect_vec();
    check(peer, &Case::of_hands(&UVA, &ordinary))
}

fn awaits_special_form(hand: &[Tile]) -> bool {
    UVA.rules.kinds().any(|tile| special_form(&tiles::with(hand, tile)).is_some())
}

fn show_memory() -> Result<()> {
    let input = tiles::input_text(&Dealer::new(UVA.rules).mixed_hands(HANDS));
    let unclosed = input.trim_end_matches("0\n");
    println!("Peak memory on {HANDS} mixed hands, and on ten times as many");
    for Racer { name, program } in builds(Problem::ChineseMahjong)? {
        let once = peak_kib(&program, unclosed, 1)?;
        let ten_times = peak_kib(&program, unclosed, 10)?;
        println!("  {name:<14} {once:>8} KiB {ten_times:>6} KiB");
    }
    Ok(())
}

fn builds(problem: Problem) -> Result<[Racer; 2]> {
    Ok([
        Racer { name: "cargo build", program: Program::cargo_build(problem) },
        Racer { name: "pasted build", program: compile(&rustc(), &["-O"], &source(problem)?)? },
    ])
}
