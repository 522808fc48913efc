//! Checks a golden file itself, so that a slip in it is not blamed on a program.

use super::difference::Difference;
use crate::inputs::golden::{Folder, Golden};
use crate::model::case::{Case, Refusal};
use crate::model::problem::{Problem, NOWCODER_MAX_N, UVA_MAX_HANDS};
use crate::model::tiles;
use anyhow::{bail, Result};

/// The case in `file`, which must be good input with the oracle's answer.
pub fn read_true(file: &Golden) -> Result<Case> {
    let case = file.read()?;
    let truth = Case::of_input(file.problem, case.input.clone());
    if let Some(Refusal::OfLine(number)) = truth.refusal {
        bail!(
            "The fault is in {}: bad input, found by line {number}\n\
             Run this crate's {} on that file to see the cause.",
            file.input_path().display(),
            file.problem.name()
        );
    }
    if let Some(difference) = Difference::first(truth.stdout.as_bytes(), case.stdout.as_bytes()) {
        let evidence = difference.show("that file");
        bail!("The fault is in {}: the oracle disagrees\n{evidence}", file.output_path().display());
    }
    Ok(case)
}

/// A `judge` file is for solutions in any language, which need read only what the judge gives.
pub fn check_form(file: &Golden, case: &Case) -> Result<()> {
    if file.folder != Folder::Judge || is_legal(file.problem, case) {
        return Ok(());
    }
    let form = match file.problem {
        Problem::ChineseMahjong => {
            format!("1 to {UVA_MAX_HANDS} hands, one a line, in capitals, and then a line `0`")
        }
        Problem::WinningHands => format!("one line, with a plain n from 1 to {NOWCODER_MAX_N}"),
    };
    bail!(
        "The fault is in {}: the judge could not give it\n\
         It needs {form}.\n\
         Every line must end in LF, with no extra space, blank line or byte-order mark.\n\
         To keep it as it is, move the case to {}.",
        file.input_path().display(),
        Folder::Extended.path(file.problem).display()
    )
}

/// Could the judge give this very input?
pub fn is_legal(problem: Problem, case: &Case) -> bool {
    match problem {
        Problem::ChineseMahjong => {
            let hands = case.hands();
            (1..=UVA_MAX_HANDS).contains(&hands.len())
                && case.input == tiles::input_text(&hands).as_bytes()
        }
        Problem::WinningHands => {
            (1..=NOWCODER_MAX_N).any(|n| case.input == format!("{n}\n").as_bytes())
        }
    }
}
