//! The cases that `cargo judge` tries, in the order that makes the first failure the most telling.

use crate::grading::audit;
use crate::inputs::dealer::{Dealer, Kind};
use crate::inputs::golden::{self, Folder, Golden};
use crate::model::problem::{Problem, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::{case::Case, grammar, oracle::UVA};
use anyhow::{Context, Result};
use itertools::Itertools;

pub struct Labelled {
    pub case: Case,
    pub origin: Origin,
}

/// What the first line of a report says about a case.
pub struct Origin {
    pub place: String,
    /// For `winning_hands`, whose cases come in rising order of n.
    pub n: Option<u64>,
}

pub struct JudgeFiles {
    pub cases: Vec<Labelled>,
    /// What a program that passes them has been tried on.
    pub summary: String,
}

pub fn judge_files(problem: Problem) -> Result<JudgeFiles> {
    let files = golden::in_folder(problem, Folder::Judge)?;
    match problem {
        Problem::ChineseMahjong => sample_first(files),
        Problem::WinningHands => by_n(files),
    }
}

/// The second file is the sample's ready hand, twice. After the sample, only what a program carries
/// from hand to hand can fail it. Counts that are never cleared give a wrong answer there, while
/// on a longer file they pile up until the search is too slow.
fn sample_first(mut files: Vec<Golden>) -> Result<JudgeFiles> {
    files.sort_by_key(|file| match file.name.as_str() {
        "sample" => 0,
        "same_hand_twice" => 1,
        _ => 2,
    });
    let cases = files.iter().map(read).try_collect()?;
    Ok(JudgeFiles { cases, summary: format!("{} judge files", files.len()) })
}

fn by_n(files: Vec<Golden>) -> Result<JudgeFiles> {
    let mut cases = Vec::new();
    for file in files {
        let mut labelled = read(&file)?;
        let n = grammar::read_n(&labelled.case.input).ok().context("no n")?;
        labelled.origin.n = Some(n);
        cases.push((n, labelled));
    }
    cases.sort_by_key(|(n, _)| *n);
    let (mut tried, cases): (Vec<u64>, Vec<Labelled>) = cases.into_iter().unzip();
    tried.dedup();
    let summary = if tried.iter().copied().eq(1..=NOWCODER_MAX_N) {
        format!("n from 1 to {NOWCODER_MAX_N}")
    } else {
        format!("n = {}", tried.iter().join(", "))
    };
    Ok(JudgeFiles { cases, summary })
}

fn read(file: &Golden) -> Result<Labelled> {
    let case = audit::read_true(file)?;
    let mut place = format!("From {}", file.input_path().display());
    if !audit::is_legal(file.problem, &case) {
        place += ", which the judge could not give";
    }
    Ok(Labelled { case, origin: Origin { place, n: None } })
}

/// A full input of each kind of hand in turn, until this many `hands` have been dealt.
pub fn dealt(hands: usize) -> impl Iterator<Item = Labelled> {
    let mut dealer = Dealer::new(UVA.rules);
    let turns = Kind::ALL.into_iter().cycle().take(hands / UVA_MAX_HANDS);
    turns.map(move |kind| Labelled {
        case: Case::of_hands(&UVA, &dealer.hands(kind, UVA_MAX_HANDS)),
        origin: Origin { place: format!("From the dealt {} hands", kind.name()), n: None },
    })
}
