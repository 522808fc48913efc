//! The harness must fail when it should.

use crate::golden::{self, Folder};
use crate::outcome::Outcome;
use crate::program::{Compiler, Solution};
use crate::test;
use anyhow::{Result, bail, ensure};
use itertools::iproduct;
use libtest_mimic::Trial;
use std::fs;
use std::time::Duration;
use tempfile::TempDir;

pub fn tests() -> Vec<Trial> {
    vec![
        test("harness::fails_on_any_difference", fails_on_any_difference),
        test("harness::fails_on_a_hang", fails_on_a_hang),
        test("harness::fails_on_a_warning", fails_on_a_warning),
        test("harness::fails_on_a_bad_layout", fails_on_a_bad_layout),
    ]
}

fn fails_on_any_difference() -> Result<()> {
    let expected = Outcome::answer("a b\n");
    let differences = [
        (Outcome::answer("a b \n"), "-a·b\\n\n+a·b·\\n\n"),
        (Outcome::answer("a b\r\n"), "+a·b\\r\\n\n"),
        (Outcome::answer("a b"), "+a·b\n"),
        (Outcome { stderr: "oh".into(), ..expected.clone() }, "+++ actual stderr"),
        (Outcome { status: 1, ..expected.clone() }, "exit status: expected 0, got 1"),
    ];
    for (actual, report) in differences {
        fails_with(actual.must_be(&expected), report)?;
    }
    expected.must_be(&expected)
}

fn fails_on_a_hang() -> Result<()> {
    let program = Compiler::default().compile("fn main() { loop { std::thread::park() } }")?;
    fails_with(Outcome::of(&program, b"", Duration::from_millis(100)), "hang")
}

fn fails_on_a_warning() -> Result<()> {
    fails_with(Compiler::default().compile("fn main() { let unused = 0; }"), "unused variable")
}

fn fails_on_a_bad_layout() -> Result<()> {
    let root = TempDir::new()?;
    let root = root.path();
    for (solution, folder) in iproduct!(Solution::ALL, Folder::ALL) {
        let path = folder.path(root, solution);
        fs::create_dir_all(&path)?;
        fails_with(golden::check_layout(root), &format!("no cases in {}", path.display()))?;
        for extension in folder.extensions() {
            fs::write(path.join("case").with_extension(extension), "")?;
        }
    }
    for (stray, report) in [
        ("winning_hands/judge/lone.in", "missing"),
        ("winning_hands/judge/lone.out", "orphan"),
        ("winning_hands/judge/case.err", "orphan"),
        ("winning_hands/case.in", "orphan"),
        ("notes.txt", "orphan"),
    ] {
        fs::write(root.join(stray), "")?;
        fails_with(golden::check_layout(root), report)?;
        fs::remove_file(root.join(stray))?;
    }
    golden::check_layout(root)
}

fn fails_with<T>(result: Result<T>, wanted: &str) -> Result<()> {
    let Err(error) = result else { bail!("passed, but should have failed with {wanted:?}") };
    ensure!(format!("{error:#}").contains(wanted), "{wanted:?} is not in: {error:#}");
    Ok(())
}
