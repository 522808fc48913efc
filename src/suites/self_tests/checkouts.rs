//! This very harness, run again in other folders and with other settings.

use crate::inputs::golden::Folder;
use crate::model::problem::Problem::{self, WinningHands};
use crate::running::build::{run_tool, Printed};
use crate::suites::checkout::Checkout;
use crate::suites::trial::{fails_with, holds, lacks, Tier::Quick};
use anyhow::{Context, Result};
use itertools::iproduct;
use libtest_mimic::Trial;
use std::fs;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::fails_on_missing_cases", fails_on_missing_cases),
        Quick.test_of(WinningHands, "harness::names_a_wrong_file", names_a_wrong_file),
        Quick.test("harness::names_a_bad_judge_rustc", names_a_bad_judge_rustc),
    ]
}

fn test(checkout: &Checkout, filter: &str) -> Result<Printed> {
    run_tool(&mut checkout.harness(&[filter])?)
}

fn fails_on_missing_cases() -> Result<()> {
    let checkout = Checkout::empty()?;
    for (problem, folder) in iproduct!(Problem::ALL, Folder::ALL) {
        fails_with(test(&checkout, "sample"), "cannot read")?;
        fs::create_dir_all(checkout.path(folder.path(problem)))?;
        fails_with(test(&checkout, "sample"), "no cases in")?;
        checkout.add_case(problem, folder, "", "")?;
    }
    fails_with(test(&checkout, "sample"), "no test matches")
}

fn names_a_wrong_file() -> Result<()> {
    let checkout = Checkout::empty()?;
    for (problem, folder) in iproduct!(Problem::ALL, Folder::ALL) {
        checkout.add_case(problem, folder, "4\n", "11\n")?;
    }
    fails_with(test(&checkout, "winning_hands::judge::case"), "case.out: the oracle disagrees")
}

/// The advice about source files is for `cargo judge` alone.
fn names_a_bad_judge_rustc() -> Result<()> {
    let checkout = Checkout::empty()?;
    checkout.write("notes.txt", "")?;
    let result = run_tool(checkout.harness(&[])?.env("JUDGE_RUSTC", "./notes.txt"));
    let message = result.err().context("it passed")?.to_string();
    lacks(&message, "source file")?;
    holds(&message, "cannot start")
}
