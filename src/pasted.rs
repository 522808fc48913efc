//! Each solution as judges build it: alone, with bare `rustc`, in every edition, with and
//! without `-O`. Set `JUDGE_RUSTC` to the path of another `rustc` to test with that one too.

use crate::program::{Compiler, Solution};
use crate::{golden, streams, test};
use anyhow::{Context, Result};
use itertools::iproduct;
use libtest_mimic::Trial;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each edition, with the x of the first rustc 1.x that has it.
const EDITIONS: [(u16, u32); 4] = [(2015, 0), (2018, 31), (2021, 56), (2024, 85)];

pub fn tests() -> Vec<Trial> {
    let other = env::var_os("JUDGE_RUSTC").map(|rustc| tests_with(rustc.into()));
    tests_with(Compiler::default().rustc).into_iter().chain(other.into_iter().flatten()).collect()
}

fn tests_with(rustc: PathBuf) -> Vec<Trial> {
    let minor = match minor_version(&rustc) {
        Ok(minor) => minor,
        Err(error) => return vec![test("pasted::rustc_runs", || Err(error))],
    };
    let editions = EDITIONS.into_iter().filter(|&(_, since)| since <= minor);
    iproduct!(Solution::ALL, editions, [("optimised", true), ("unoptimised", false)])
        .map(|(solution, (edition, _), (mode, optimised))| {
            let name = format!("{solution}::pasted::rustc_1_{minor}::edition_{edition}::{mode}");
            let compiler = Compiler { rustc: rustc.clone(), edition, optimised };
            test(name, move || check(solution, &compiler))
        })
        .collect()
}

fn minor_version(rustc: &Path) -> Result<u32> {
    let output = Command::new(rustc).arg("--version").output();
    let stdout = output.with_context(|| format!("cannot run {rustc:?}"))?.stdout;
    let version = String::from_utf8_lossy(&stdout);
    let minor =
        version.strip_prefix("rustc 1.").and_then(|rest| rest.split('.').next()?.parse().ok());
    minor.with_context(|| format!("{rustc:?} is not a rustc: its version is {version:?}"))
}

fn check(solution: Solution, compiler: &Compiler) -> Result<()> {
    let program = solution.pasted_build(compiler)?;
    for case in golden::cases(solution) {
        case.check(&program)?;
    }
    for (name, check) in streams::CHECKS {
        check(solution, &program).context(*name)?;
    }
    Ok(())
}
