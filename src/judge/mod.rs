//! `cargo judge`: runs anyone's solution as a judge would, and reports the smallest failure.

mod arguments;

use crate::inputs::{dealer, golden};
use crate::model::rules::{Problem, UVA_MAX_HANDS};
use crate::model::{case::Case, grammar, oracle::UVA};
use crate::running::check::{attempt, shrink};
use crate::running::{build::Program, report::report};
use anyhow::{ensure, Result};
use std::ffi::OsString;
use std::io::{self, IsTerminal};

const HANDS_OF_EACH_KIND: usize = 20_000;

/// A case, and the first line of a report on it.
type Labelled = (Case, String);

pub fn run(words: &[OsString]) -> Result<()> {
    ensure!(!words.is_empty(), arguments::USAGE);
    if words[0] == "--help" || words[0] == "-h" {
        println!("{}", arguments::USAGE);
        return Ok(());
    }
    let (problem, program) = arguments::parse(words)?;
    let files = judge_files(problem)?;
    run_stage(&program, &format!("{} judge files", files.len()), files)?;
    if problem == Problem::ChineseMahjong {
        for (kind, dealer) in dealer::KINDS {
            let hands = dealer::deal(dealer, UVA.rules, HANDS_OF_EACH_KIND);
            let label =
                |hands| (Case::of_hands(&UVA, hands), format!("From the dealt {kind} hands"));
            let cases = hands.chunks(UVA_MAX_HANDS).map(label).collect();
            run_stage(&program, &format!("{} {kind} hands", hands.len()), cases)?;
        }
    }
    println!("Everything passed.");
    Ok(())
}

/// In the order that makes the first failure the most telling: n from the smallest, or the
/// sample, then the files that test one thing each, then the mixtures.
fn judge_files(problem: Problem) -> Result<Vec<Labelled>> {
    let mut files = Vec::new();
    for input in golden::inputs(problem, "judge")? {
        let (case, from) = (golden::read(&input)?, format!("From {}", input.display()));
        files.push(match (problem, grammar::read_n(&case.input)) {
            (Problem::WinningHands, Ok(n)) => {
                (n, case, format!("{from}: the smallest n that fails is {n}"))
            }
            _ if input.ends_with("sample.in") => (0, case, from),
            _ if input.ends_with("common_mistakes.in") || input.ends_with("fifty_cases.in") => {
                (2, case, from)
            }
            _ => (1, case, from),
        });
    }
    files.sort_by_key(|&(place, ..)| place);
    Ok(files.into_iter().map(|(_, case, label)| (case, label)).collect())
}

fn run_stage(program: &Program, stage: &str, cases: Vec<Labelled>) -> Result<()> {
    for (run, (case, label)) in (1..).zip(&cases) {
        let status = Status::show(format!("{stage}: run {run} of {}", cases.len()));
        let Some(failure) = attempt(program, case)? else { continue };
        drop(status);
        let _status = Status::show(format!("{stage}: run {run} failed; shrinking its input"));
        return Err(report(&shrink(program, failure)?).context(label.clone()));
    }
    println!("ok: {stage}");
    Ok(())
}

/// A line on the terminal, if there is one, that is wiped when this is dropped.
struct Status(String);

impl Status {
    fn show(text: String) -> Option<Self> {
        io::stderr().is_terminal().then(|| {
            eprint!("{text}");
            Self(text)
        })
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        eprint!("\r{}\r", " ".repeat(self.0.len()));
    }
}
