//! The `judge` folders: every input is legal for its judge, and every answer is the oracle's.

use crate::golden::{self, Case, Folder};
use crate::outcome::Outcome;
use crate::program::Solution;
use crate::tiles::{self, Deal, NAMES, RANKS, TileSet};
use crate::{oracle, test};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use libtest_mimic::Trial;

const UVA_MAX_CASES: usize = 50;
const NOWCODER_MAX_N: u64 = 13;

pub fn tests() -> Vec<Trial> {
    vec![
        test("testdata::chinese_mahjong_files_are_true", chinese_mahjong_files_are_true),
        test("testdata::winning_hands_files_are_true", winning_hands_files_are_true),
    ]
}

fn chinese_mahjong_files_are_true() -> Result<()> {
    let cases = judge_cases(Solution::ChineseMahjong);
    let files: Vec<Vec<Deal>> =
        cases.iter().map(|case| legal_deals(case).with_context(|| case.name())).try_collect()?;
    let all_waits = oracle::waits(&files.concat());
    let mut waits = all_waits.iter().copied();
    for (case, deals) in cases.iter().zip(&files) {
        agree(case, tiles::output_text(&waits.by_ref().take(deals.len()).collect_vec()))?;
    }
    ensure!(files.iter().any(|deals| deals.len() == UVA_MAX_CASES), "no file is full");
    check_coverage(&all_waits)
}

fn check_coverage(waits: &[TileSet]) -> Result<()> {
    for (tile, name) in NAMES.iter().enumerate() {
        ensure!(waits.iter().any(|waits| waits.copies(tile) > 0), "no hand waits on {name}");
    }
    for count in 0..=RANKS {
        ensure!(waits.iter().any(|w| w.kinds().count() == count), "no hand has {count} waits");
    }
    Ok(())
}

fn legal_deals(case: &Case) -> Result<Vec<Deal>> {
    let text = String::from_utf8(case.read("in")?)?;
    let deals: Vec<Deal> =
        text.lines().take_while(|&line| line != "0").map(tiles::parse_deal).try_collect()?;
    ensure!(text == tiles::input_text(&deals), "lines must end in LF, and the last must be 0");
    ensure!(deals.len() <= UVA_MAX_CASES, "more than {UVA_MAX_CASES} hands");
    Ok(deals)
}

fn winning_hands_files_are_true() -> Result<()> {
    for case in judge_cases(Solution::WinningHands) {
        let input = case.read("in")?;
        let n = (1..=NOWCODER_MAX_N).find(|n| input == format!("{n}\n").as_bytes());
        let n =
            n.with_context(|| format!("{}: not one n from 1 to {NOWCODER_MAX_N}", case.name()))?;
        agree(&case, format!("{}\n", oracle::count(n)))?;
    }
    Ok(())
}

fn judge_cases(solution: Solution) -> Vec<Case> {
    golden::cases(solution).into_iter().filter(|case| case.folder == Folder::Judge).collect()
}

fn agree(case: &Case, truth: String) -> Result<()> {
    Outcome::answer(case.read("out")?)
        .must_be(&Outcome::answer(truth))
        .with_context(|| format!("the oracle disagrees with {}", case.name()))
}
