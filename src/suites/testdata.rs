//! `testdata` itself: no file goes unread, and each `judge` case is legal and true.

use crate::inputs::golden::{self, FOLDERS};
use crate::model::rules::{Problem, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::{case::Case, oracle::UVA, tiles::NAMES};
use crate::running::{report::difference, trial::test};
use anyhow::{ensure, Context, Result};
use itertools::{iproduct, Itertools};
use std::{collections::HashSet, path::PathBuf};

pub fn tests() -> Vec<libtest_mimic::Trial> {
    vec![test("testdata::layout", layout), test("testdata::judge_files", judge_files)]
}

/// Fails on a case that lacks a file, or a file that no test reads.
fn layout() -> Result<()> {
    let mut known = HashSet::from([PathBuf::from("testdata/README.md")]);
    for (problem, folder) in iproduct!(Problem::ALL, FOLDERS) {
        for input in golden::inputs(problem, folder)? {
            golden::read(&input)?;
            known
                .extend(golden::files(&input).into_iter().chain(input.ancestors().map(Into::into)));
        }
    }
    for folder in known.iter().filter(|path| path.is_dir()) {
        for path in golden::entries(folder)? {
            ensure!(known.contains(&path), "orphan {}", path.display());
        }
    }
    Ok(())
}

fn judge_files() -> Result<()> {
    let (mut waits, mut most_hands) = (Vec::new(), 0);
    for problem in Problem::ALL {
        for input in golden::inputs(problem, "judge")? {
            let case = golden::read(&input)?;
            let legal = match problem {
                Problem::ChineseMahjong => vec![Case::of_hands(&UVA, &case.hands())],
                Problem::WinningHands => (1..=NOWCODER_MAX_N).map(Case::of_n).collect(),
            };
            let truth = legal.iter().find(|legal| legal.input == case.input);
            let truth = truth.with_context(|| format!("the judge could not give {input:?}"))?;
            let wrong = difference("the .out file", &truth.stdout, case.stdout.as_bytes());
            ensure!(wrong.is_empty(), "the oracle disagrees on {input:?}\n{wrong}");
            waits.extend(case.hands().iter().map(|hand| UVA.waits(hand).collect_vec()));
            most_hands = most_hands.max(case.hands().len());
            ensure!(most_hands <= UVA_MAX_HANDS, "{input:?} has {most_hands} hands");
        }
    }
    ensure!(most_hands == UVA_MAX_HANDS, "no file is full");
    ensure!(waits.iter().flatten().unique().count() == NAMES.len(), "some tile is never a wait");
    ensure!(waits.iter().map(Vec::len).unique().count() == 10, "not all of 0 to 9 waits occur");
    Ok(())
}
