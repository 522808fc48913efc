//! `testdata` itself: no file goes unread, and each `judge` case is legal and true.

use super::trial::Tier::Quick;
use crate::inputs::golden::{self, Folder, Golden};
use crate::model::problem::{Problem, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::{case::Case, oracle::UVA, tiles::NAMES};
use crate::running::difference::Difference;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use std::collections::HashSet;
use std::path::PathBuf;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("testdata::layout", layout),
        Quick.test("testdata::judge_files", judge_files),
        Quick.test("testdata::judge_files_cover_every_answer", judge_files_cover_every_answer),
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
            is_legal_and_true(&file)?;
        }
    }
    Ok(())
}

fn is_legal_and_true(file: &Golden) -> Result<()> {
    let path = file.input_path();
    let case = file.read()?;
    let hands = case.hands();
    ensure!(hands.len() <= UVA_MAX_HANDS, "{path:?} has {} hands", hands.len());
    let legal_cases = match file.problem {
        Problem::ChineseMahjong => vec![Case::of_hands(&UVA, &hands)],
        Problem::WinningHands => (1..=NOWCODER_MAX_N).map(Case::of_n).collect(),
    };
    let Some(truth) = legal_cases.iter().find(|legal| legal.input == case.input) else {
        bail!("the judge could not give {path:?}");
    };
    if let Some(difference) = Difference::first(truth.stdout.as_bytes(), case.stdout.as_bytes()) {
        bail!("the oracle disagrees on {path:?}\n{}", difference.show("the .out file"));
    }
    Ok(())
}

fn judge_files_cover_every_answer() -> Result<()> {
    let mut waits = Vec::new();
    let mut most_hands = 0;
    for file in golden::in_folder(Problem::ChineseMahjong, Folder::Judge)? {
        let hands = file.read()?.hands();
        most_hands = most_hands.max(hands.len());
        waits.extend(hands.iter().map(|hand| UVA.waits(hand).collect_vec()));
    }
    ensure!(most_hands == UVA_MAX_HANDS, "no file is full");
    ensure!(waits.iter().flatten().unique().count() == NAMES.len(), "some tile is never a wait");
    ensure!(waits.iter().map(Vec::len).unique().count() == 10, "not all of 0 to 9 waits occur");
    Ok(())
}
