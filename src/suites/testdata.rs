//! `testdata` itself: no file goes unread, each `judge` case is legal and true, and together
//! they reach the statements' bounds.

use super::trial::Tier::Quick;
use crate::grading::audit;
use crate::inputs::golden::{self, Folder, Golden};
use crate::model::problem::{Problem, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::tiles::{self, NAMES};
use crate::model::{case::Case, oracle::UVA};
use anyhow::{ensure, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use std::collections::HashSet;
use std::path::PathBuf;

/// Four `ZHONG`, four `DONG`, five honours of three letters, and twelve spaces.
const LONGEST_LINE: usize = 63;
/// A ready hand cannot hold four of an honour: three each of `ZHONG` and `DONG`, and seven more.
const LONGEST_READY_LINE: usize = 60;
/// Every name has at least two characters.
const SHORTEST_LINE: usize = 38;
/// Fifty of the longest lines, and the closing `0`.
const LARGEST_INPUT: usize = 3202;
/// Nine waits, fifty times.
const LARGEST_OUTPUT: usize = 1791;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("testdata::layout", layout),
        Quick.test("testdata::judge_files", judge_files),
        Quick.test("testdata::judge_files_cover_every_answer", judge_files_cover_every_answer),
        Quick.test("testdata::judge_files_reach_the_bounds", judge_files_reach_the_bounds),
    ]
}

/// Fails on a case that lacks a file, or a file that no test reads.
fn layout() -> Result<()> {
    let mut known = HashSet::from([PathBuf::from("testdata/README.md")]);
    for problem in Problem::ALL {
        for case in golden::all(problem)? {
            case.read()?;
            known.extend(case.paths());
            known.extend(case.input_path().ancestors().map(PathBuf::from));
        }
    }
    for folder in known.iter().filter(|path| path.is_dir()) {
        for name in golden::entries(folder)? {
            let path = folder.join(name);
            ensure!(known.contains(&path), "orphan {}", path.display());
        }
    }
    Ok(())
}

fn judge_files() -> Result<()> {
    for problem in Problem::ALL {
        for file in golden::in_folder(problem, Folder::Judge)? {
            audit::check_form(&file, &audit::read_true(&file)?)?;
        }
    }
    Ok(())
}

fn judge_cases(problem: Problem) -> Result<Vec<Case>> {
    golden::in_folder(problem, Folder::Judge)?.iter().map(Golden::read).collect()
}

fn judge_files_cover_every_answer() -> Result<()> {
    let counts = judge_cases(Problem::WinningHands)?;
    for n in 1..=NOWCODER_MAX_N {
        ensure!(counts.iter().any(|case| case.input == Case::of_n(n).input), "n is never {n}");
    }
    let hands = judge_cases(Problem::ChineseMahjong)?.iter().flat_map(Case::hands).collect_vec();
    let waits = hands.iter().map(|hand| UVA.waits(hand).collect_vec()).collect_vec();
    ensure!(waits.iter().flatten().unique().count() == NAMES.len(), "some tile is never a wait");
    ensure!(waits.iter().map(Vec::len).unique().count() == 10, "not all of 0 to 9 waits occur");
    Ok(())
}

fn judge_files_reach_the_bounds() -> Result<()> {
    let cases = judge_cases(Problem::ChineseMahjong)?;
    ensure!(cases.iter().any(|case| case.input.len() == LARGEST_INPUT), "no largest input");
    ensure!(cases.iter().any(|case| case.stdout.len() == LARGEST_OUTPUT), "no largest output");

    let files = cases.iter().map(Case::hands).collect_vec();
    for count in [1, UVA_MAX_HANDS] {
        ensure!(files.iter().any(|hands| hands.len() == count), "no file has {count} hands");
    }
    ensure!(files.iter().any(|hands| !hands.iter().all_unique()), "no file repeats a hand");

    let hands = files.concat();
    let has_line = |length: usize, is_ready: bool| {
        let mut fitting = hands.iter().filter(|hand| tiles::spell(hand).len() == length);
        fitting.any(|hand| UVA.waits(hand).next().is_some() == is_ready)
    };
    ensure!(has_line(SHORTEST_LINE, true), "no shortest line");
    ensure!(has_line(LONGEST_READY_LINE, true), "no longest ready line");
    ensure!(has_line(LONGEST_LINE, false), "no longest line");
    for tile in UVA.rules.kinds() {
        let has_all = hands.iter().any(|hand| tiles::copies(hand, tile) == UVA.rules.copies);
        ensure!(has_all, "no hand holds every copy of {}", NAMES[tile]);
    }
    Ok(())
}
