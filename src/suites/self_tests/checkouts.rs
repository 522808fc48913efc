//! This very harness, run again in other folders and with other settings.

use crate::inputs::golden::{Folder, Golden};
use crate::model::problem::Problem::{self, WinningHands};
use crate::running::build::{run_tool, rustc, source, Printed};
use crate::running::program::Program;
use crate::suites::trial::{fails_with, holds, linux_only, Tier::Quick, Tier::Repeat};
use anyhow::Result;
use itertools::iproduct;
use libtest_mimic::Trial;
use std::{fs, process::Command};
use tempfile::TempDir;

const NEW_PROJECT_TEST: [&str; 3] = ["new_project", "--skip", "chinese_mahjong"];

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::fails_on_missing_cases", fails_on_missing_cases),
        Quick.test("harness::fails_on_a_stray_file", fails_on_a_stray_file),
        Quick.test_of(WinningHands, "harness::reads_its_own_checkout", reads_its_own_checkout),
        Repeat.test("harness::heeds_only_our_own_warnings", heeds_only_our_own_warnings),
        linux_only(Quick.test("harness::says_why_a_test_cannot_run", says_why_a_test_cannot_run)),
    ]
}

struct Checkout(TempDir);

impl Checkout {
    fn empty() -> Result<Self> {
        Ok(Self(TempDir::new()?))
    }

    /// With one case in every folder.
    fn with_cases() -> Result<Self> {
        let checkout = Self::empty()?;
        for (problem, folder) in iproduct!(Problem::ALL, Folder::ALL) {
            checkout.add_case(problem, folder)?;
        }
        Ok(checkout)
    }

    /// Every file of the case holds `1`, which is never the right answer.
    fn add_case(&self, problem: Problem, folder: Folder) -> Result<()> {
        for path in (Golden { problem, folder, name: "case".into() }).paths() {
            self.write(&path.to_string_lossy(), "1\n")?;
        }
        Ok(())
    }

    fn write(&self, path: &str, text: &str) -> Result<()> {
        let path = self.0.path().join(path);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        Ok(fs::write(path, text)?)
    }

    fn harness(&self, arguments: &[&str]) -> Result<Command> {
        let mut command = Program::harness(arguments)?.command();
        command.current_dir(&self.0).env_remove("JUDGE_RUSTC");
        Ok(command)
    }

    fn test(&self, filter: &str) -> Result<Printed> {
        run_tool(&mut self.harness(&[filter])?)
    }
}

fn fails_on_missing_cases() -> Result<()> {
    let checkout = Checkout::empty()?;
    for (problem, folder) in iproduct!(Problem::ALL, Folder::ALL) {
        fails_with(checkout.test("sample"), "cannot read")?;
        fs::create_dir_all(checkout.0.path().join(folder.path(problem)))?;
        fails_with(checkout.test("sample"), "no cases in")?;
        checkout.add_case(problem, folder)?;
    }
    fails_with(checkout.test("sample"), "no test matches")
}

fn fails_on_a_stray_file() -> Result<()> {
    let layout_with = |stray| {
        let checkout = Checkout::with_cases()?;
        checkout.write(stray, "")?;
        checkout.test("testdata::layout")
    };
    layout_with("testdata/README.md")?;
    fails_with(layout_with("testdata/winning_hands/judge/lone.in"), "lone.out")?;
    fails_with(layout_with("testdata/winning_hands/judge/lone.out"), "orphan")?;
    fails_with(layout_with("testdata/winning_hands/judge/case.err"), "orphan")?;
    fails_with(layout_with("testdata/winning_hands/case.in"), "orphan")?;
    fails_with(layout_with("testdata/notes.txt"), "orphan")
}

fn reads_its_own_checkout() -> Result<()> {
    fails_with(Checkout::with_cases()?.test("winning_hands::judge::case"), "Wrong answer")
}

/// Cargo warns whenever its settings are in a file called `config`, without `.toml`.
fn heeds_only_our_own_warnings() -> Result<()> {
    let checkout = Checkout::with_cases()?;
    checkout.write("cargo-home/config", "")?;
    let paste = |text: &str| {
        checkout.write("bin/winning_hands.rs", text)?;
        let home = checkout.0.path().join("cargo-home");
        run_tool(checkout.harness(&NEW_PROJECT_TEST)?.env("CARGO_HOME", home).env_remove("RUSTC"))
    };
    let source = source(WinningHands)?;
    holds(&paste(&source)?.stdout, "1 passed")?;
    fails_with(paste(&(source + "fn spare() {}")), "`spare` is never used")
}

/// A script in an empty folder stands for a `rustc` that has no `cargo` beside it.
fn says_why_a_test_cannot_run() -> Result<()> {
    let checkout = Checkout::with_cases()?;
    checkout.write("lone/rustc", &format!("#!/bin/sh\nexec {:?} \"$@\"\n", rustc()))?;
    run_tool(Command::new("chmod").args(["+x", "lone/rustc"]).current_dir(&checkout.0))?;
    let summary = run_tool(checkout.harness(&NEW_PROJECT_TEST)?.env("RUSTC", "lone/rustc"))?.stdout;
    holds(&summary, "1 ignored")?;
    holds(&summary, "lone/cargo\"")
}
