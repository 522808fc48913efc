//! The benchmark: `cargo bench --features peer`. This program is also the peer, when it runs
//! itself with `--peer` or `--screened-peer`.

#![allow(clippy::incompatible_msrv, reason = "only the solutions must suit old compilers")]

mod measure;
mod peer;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = ".."]
mod harness {
    pub mod dealer;
    pub mod oracle;
    pub mod program;
    pub mod tiles;
}

use anyhow::{Result, ensure};
use fastrand::Rng;
use harness::{dealer, oracle, program, tiles};
use itertools::izip;
use measure::Contender;
use program::{Compiler, Program, Solution};
use std::path::Path;
use std::{env, fs};
use tempfile::NamedTempFile;
use tiles::{Deal, RANKS, SUITS, TileSet};

const HANDS: usize = 1_000_000;
const LONG_ROUNDS: usize = 15;
const SHORT_ROUNDS: usize = 1001;

type Dealer = fn(&mut Rng) -> Deal;
const KINDS: [(&str, Dealer); 3] = [
    ("ready hands", dealer::ready),
    ("random hands", dealer::random),
    ("one-suit hands", dealer::one_suit),
];

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("--peer") => peer::run(peer::Method::Direct),
        Some("--screened-peer") => peer::run(peer::Method::Screened),
        // `cargo test --all-targets` runs this too, but without `--bench`.
        _ if !env::args().any(|argument| argument == "--bench") => Ok(()),
        _ => {
            let input = NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR"))?;
            chinese_mahjong(input.path())?;
            winning_hands(input.path())
        }
    }
}

fn chinese_mahjong(input: &Path) -> Result<()> {
    let pasted = Solution::ChineseMahjong.pasted_build(&Compiler::default())?;
    let this_program = env::current_exe()?;
    let peer = |name, flag| Contender { name, program: this_program.clone(), argument: Some(flag) };
    let contenders = [
        peer("peer", "--peer"),
        peer("screened peer", "--screened-peer"),
        contender("cargo build", &Solution::ChineseMahjong.cargo_build()),
        contender("pasted build", &pasted),
    ];
    let (peers, builds) = contenders.split_at(2);
    println!("chinese_mahjong, {HANDS} hands: median of {LONG_ROUNDS} runs, and ratio to the peer");
    for (kind, dealer) in KINDS {
        let mut rng = Rng::with_seed(11210);
        let deals: Vec<Deal> = (0..HANDS).map(|_| dealer(&mut rng)).collect();
        fs::write(input, tiles::input_text(&deals))?;
        let truth = tiles::output_text(&oracle::waits(&deals));
        for build in builds {
            ensure!(build.output(input)? == truth, "the {} is wrong on {kind}", build.name);
        }
        for peer in peers {
            check_peer(&deals, &truth, &peer.output(input)?)?;
        }
        race(kind, &contenders, input, LONG_ROUNDS)?;
    }
    if cfg!(target_os = "linux") {
        println!("\nchinese_mahjong, peak memory at {HANDS} hands and at ten times as many");
        let text = fs::read_to_string(input)?;
        let hands = text.trim_end_matches("0\n");
        for build in builds {
            let (one, ten) = (build.peak_kib(hands, 1)?, build.peak_kib(hands, 10)?);
            println!("    {:<14} {one:>7} KiB {ten:>7} KiB", build.name);
        }
    }
    Ok(())
}

fn winning_hands(input: &Path) -> Result<()> {
    let empty = Compiler::default().compile("fn main() {}")?;
    let pasted = Solution::WinningHands.pasted_build(&Compiler::default())?;
    let contenders = [
        contender("empty program", &empty),
        contender("cargo build", &Solution::WinningHands.cargo_build()),
        contender("pasted build", &pasted),
    ];
    println!("\nwinning_hands: median of {SHORT_ROUNDS} runs, and ratio to an empty program");
    for n in [13, 10_000_000] {
        fs::write(input, format!("{n}\n"))?;
        for build in &contenders[1..] {
            let is_right = build.output(input)? == format!("{}\n", oracle::count(n));
            ensure!(is_right, "the {} is wrong at n = {n}", build.name);
        }
        race(&format!("n = {n}"), &contenders, input, SHORT_ROUNDS)?;
    }
    Ok(())
}

fn contender(name: &'static str, program: &Program) -> Contender {
    Contender { name, program: program.path.clone(), argument: None }
}

/// Prints each contender's time, and its ratio to the first contender's.
fn race(title: &str, contenders: &[Contender], input: &Path, rounds: usize) -> Result<()> {
    let times = measure::medians(contenders, input, rounds)?;
    println!("  {title}");
    for (Contender { name, .. }, time) in contenders.iter().zip(&times) {
        let (ms, ratio) = (time.as_secs_f64() * 1e3, time.div_duration_f64(times[0]));
        println!("    {name:<14} {ms:>8.2} ms {ratio:>7.2}");
    }
    Ok(())
}

fn check_peer(deals: &[Deal], truth: &str, output: &str) -> Result<()> {
    ensure!(output.lines().count() == deals.len(), "the peer lost count of the hands");
    for (deal, expected, actual) in izip!(deals, truth.lines(), output.lines()) {
        let agrees = actual == expected || TileSet::of(deal).is_some_and(awaits_special_win);
        ensure!(agrees, "the peer says {actual:?} to:\n{}", tiles::input_text(&[*deal]));
    }
    Ok(())
}

/// Is `hand` one tile from seven pairs or thirteen orphans? The peer counts those as wins.
fn awaits_special_win(hand: TileSet) -> bool {
    let is_orphan = |tile| tile >= SUITS * RANKS || [0, RANKS - 1].contains(&(tile % RANKS));
    hand.kinds().filter(|&tile| hand.copies(tile) == 2).count() == 6
        || (hand.kinds().count() >= 12 && hand.kinds().all(is_orphan))
}
