//! The cases that `cargo judge` tries, in the order that makes the first failure the most telling.

use crate::inputs::dealer::{Dealer, Kind};
use crate::inputs::golden::{self, Folder, Golden};
use crate::model::problem::{Problem, UVA_MAX_HANDS};
use crate::model::{case::Case, grammar, oracle::UVA};
use anyhow::{anyhow, Result};

pub const DEALT_HANDS: usize = 80_000;

pub struct Labelled {
    pub case: Case,
    /// The first line of a report on it.
    pub origin: String,
}

pub fn judge_files(problem: Problem) -> Result<Vec<Labelled>> {
    let files = golden::in_folder(problem, Folder::Judge)?;
    match problem {
        Problem::ChineseMahjong => by_purpose(files),
        Problem::WinningHands => by_n(files),
    }
}

/// What a file of hands is for. They are tried in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Sample,
    /// Its name says what it tests.
    OneThing,
    Mixture,
}

fn by_purpose(mut files: Vec<Golden>) -> Result<Vec<Labelled>> {
    files.sort_by_key(|file| match file.name.as_str() {
        "sample" => Purpose::Sample,
        "common_mistakes" | "fifty_cases" => Purpose::Mixture,
        _ => Purpose::OneThing,
    });
    let mut cases = Vec::new();
    for file in files {
        let origin = format!("From {}", file.input_path().display());
        cases.push(Labelled { case: file.read()?, origin });
    }
    Ok(cases)
}

fn by_n(files: Vec<Golden>) -> Result<Vec<Labelled>> {
    let mut cases = Vec::new();
    for file in files {
        let path = file.input_path();
        let case = file.read()?;
        let n = grammar::read_n(&case.input).map_err(|_| anyhow!("{path:?} does not hold an n"))?;
        let origin = format!("From {}: the first n with this fault is {n}", path.display());
        cases.push((n, Labelled { case, origin }));
    }
    cases.sort_by_key(|(n, _)| *n);
    Ok(cases.into_iter().map(|(_, labelled)| labelled).collect())
}

/// A full input of each kind of hand in turn, until all have been dealt.
pub fn dealt() -> impl Iterator<Item = Labelled> {
    let mut dealer = Dealer::new(UVA.rules);
    let turns = Kind::ALL.into_iter().cycle().take(DEALT_HANDS / UVA_MAX_HANDS);
    turns.map(move |kind| Labelled {
        case: Case::of_hands(&UVA, &dealer.hands(kind, UVA_MAX_HANDS)),
        origin: format!("From the dealt {} hands", kind.name()),
    })
}
