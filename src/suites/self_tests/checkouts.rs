//! This very harness, run again in other folders and with other settings.

use crate::inputs::golden::Folder;
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::running::build::{run_tool, Printed};
use crate::suites::checkout::Checkout;
use crate::suites::screen::{fails_with, holds, lacks};
use crate::suites::trial::Tier::Quick;
use anyhow::{Context, Result};
use itertools::{iproduct, Itertools};
use libtest_mimic::Trial;
use std::fs;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::fails_on_missing_cases", fails_on_missing_cases),
        Quick.test_of(WinningHands, "harness::names_a_wrong_file", names_a_wrong_file),
        Quick.test_of(WinningHands, "harness::reads_the_err_file", reads_the_err_file),
        Quick.test_of(ChineseMahjong, "harness::names_illegal_hands", names_illegal_hands),
        Quick.test_of(WinningHands, "harness::names_an_illegal_n", names_an_illegal_n),
        Quick.test("harness::names_a_bad_judge_rustc", names_a_bad_judge_rustc),
    ]
}

fn test(checkout: &Checkout, filter: &str) -> Result<Printed> {
    run_tool(&mut checkout.harness(&[filter])?)
}

fn fails_on_missing_cases() -> Result<()> {
    let filter = "no test has this name";
    let checkout = Checkout::empty()?;
    for (problem, folder) in iproduct!(Problem::ALL, Folder::ALL) {
        fails_with(test(&checkout, filter), "cannot read")?;
        fs::create_dir_all(checkout.path(folder.path(problem)))?;
        fails_with(test(&checkout, filter), "no cases in")?;
        checkout.add_case(problem, folder, "", "")?;
    }
    fails_with(test(&checkout, filter), "no test matches")
}

/// Adds a case to `folder`, and runs that case's own test.
fn test_case(problem: Problem, folder: Folder, input: &str, output: &str) -> Result<Printed> {
    let checkout = Checkout::empty()?;
    // No folder may be empty.
    for (problem, folder) in iproduct!(Problem::ALL, Folder::ALL) {
        checkout.add_case(problem, folder, input, output)?;
    }
    checkout.write(Folder::Rejected.path(problem).join("case.err"), "line 1: oh\n")?;
    test(&checkout, &format!("{}::{}::case", problem.name(), folder.name()))
}

fn names_a_wrong_file() -> Result<()> {
    let test = |input, output| test_case(WinningHands, Folder::Judge, input, output);
    fails_with(test("4\n", "11\n"), "case.out: the oracle disagrees")?;
    fails_with(test("four\n", "10\n"), "case.in: bad input, found by line 1")
}

fn reads_the_err_file() -> Result<()> {
    let result = test_case(WinningHands, Folder::Rejected, "four\n", "");
    fails_with(result, "case.in\nWrong message on stderr")
}

const ILLEGAL: &str = "case.in: the judge could not give it\nIt needs";

fn names_illegal_hands() -> Result<()> {
    let hand = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA";
    let test = |folder, input: &str, hands: usize| {
        let answers = (1..=hands).map(|case| format!("Case {case}: 1S 4S FA\n")).join("");
        test_case(ChineseMahjong, folder, input, &answers)
    };
    let lines = |hands| format!("{hand}\n").repeat(hands) + "0\n";
    for hands in [1, 50] {
        test(Folder::Judge, &lines(hands), hands)?;
    }
    for hands in [0, 51] {
        fails_with(test(Folder::Judge, &lines(hands), hands), ILLEGAL)?;
    }
    for input in [format!("{hand}\n"), format!("{hand} \n0\n"), lines(1).to_lowercase()] {
        fails_with(test(Folder::Judge, &input, 1), ILLEGAL)?;
    }
    test(Folder::Extended, hand, 1)?;
    Ok(())
}

fn names_an_illegal_n() -> Result<()> {
    let test = |input, output| test_case(WinningHands, Folder::Judge, input, output);
    fails_with(test("4\r\n", "10\n"), ILLEGAL)?;
    fails_with(test("0\n", "0\n"), "move the case to testdata")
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
