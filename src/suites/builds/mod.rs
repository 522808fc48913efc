//! The golden files and the stream checks, on each way to build a solution: by cargo, and
//! pasted into a judge. Set `JUDGE_RUSTC` to the path of another `rustc` to paste into that too.

mod streams;

use crate::inputs::golden::{self, FOLDERS};
use crate::model::rules::Problem;
use crate::running::build::{compile, run_tool, rustc, source, Program};
use crate::running::{check::check, trial::test_of};
use anyhow::{ensure, Context, Result};
use itertools::iproduct;
use libtest_mimic::Trial;
use std::{env, fs, path::Path, process::Command};

/// Each edition, with the x of the first rustc 1.x that has it.
const EDITIONS: [(&str, u32); 4] = [("2015", 0), ("2018", 31), ("2021", 56), ("2024", 85)];
/// The x of the first rustc 1.x whose `{:?}` writes a NUL as `\0`.
const SHORT_NUL_SINCE: u32 = 61;

pub fn tests() -> Result<Vec<Trial>> {
    let mut tests = Vec::new();
    for problem in Problem::ALL {
        let program = move || Program::cargo_build(problem);
        for folder in FOLDERS {
            for input in golden::inputs(problem, folder)? {
                let name = format!(
                    "{folder}::{}",
                    input.file_stem().context("no name")?.to_string_lossy()
                );
                tests.push(test_of(problem, &name, move || check_file(&program(), &input, false)));
            }
        }
        tests.push(test_of(problem, "streams", move || streams::check_all(problem, &program())));
        tests.push(test_of(problem, "pasted::is_ascii", move || is_ascii(problem)));
        for rustc in [Some(rustc()), env::var_os("JUDGE_RUSTC").map(Into::into)].iter().flatten() {
            tests.extend(pasted_tests(problem, rustc)?);
        }
    }
    Ok(tests)
}

fn pasted_tests(problem: Problem, rustc: &Path) -> Result<Vec<Trial>> {
    let (minor, mut tests) = (minor_version(rustc)?, Vec::new());
    let editions = EDITIONS.into_iter().filter(|&(_, since)| since <= minor);
    let modes = [("optimised", "-O"), ("unoptimised", "-Copt-level=0")];
    for ((edition, _), (mode, flag)) in iproduct!(editions, modes) {
        let (name, rustc) =
            (format!("pasted::rustc_1_{minor}::edition_{edition}::{mode}"), rustc.to_owned());
        tests.push(test_of(problem, &name, move || {
            let program = compile(&rustc, &["--edition", edition, flag], &source(problem)?)?;
            for folder in FOLDERS {
                let check = |input: &_| check_file(&program, input, minor < SHORT_NUL_SINCE);
                golden::inputs(problem, folder)?.iter().map(AsRef::as_ref).try_for_each(check)?;
            }
            streams::check_all(problem, &program)
        }));
    }
    if minor_version(&rustc.with_file_name("cargo")).is_ok_and(|cargo| cargo == minor) {
        let (name, rustc) = (format!("pasted::rustc_1_{minor}::new_project"), rustc.to_owned());
        tests.push(test_of(problem, &name, move || builds_as_new_project(problem, &rustc)));
    }
    Ok(tests)
}

/// The x of a Rust tool's version, 1.x.
fn minor_version(tool: &Path) -> Result<u32> {
    let version = run_tool(Command::new(tool).arg("--version"))?;
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse().ok());
    minor.with_context(|| format!("{tool:?} is not a Rust tool: its version is {version:?}"))
}

fn check_file(program: &Program, input: &Path, has_long_nul: bool) -> Result<()> {
    let mut case = golden::read(input)?;
    if has_long_nul {
        case.stderr = case.stderr.replace(r"\0", r"\u{0}");
    }
    check(program, &case).with_context(|| format!("From {}", input.display()))
}

/// An editor that saves in GBK, or any other code page, must leave the file as it is.
fn is_ascii(problem: Problem) -> Result<()> {
    for line in source(problem)?.lines() {
        ensure!(line.is_ascii(), "this line is not ASCII: {line}");
    }
    Ok(())
}

/// The file as `src/main.rs`, built by the cargo beside `rustc`.
fn builds_as_new_project(problem: Problem, rustc: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    // A path must still hold in the new folder. A bare name is looked up in `PATH`.
    let rustc = &if rustc.components().count() > 1 {
        env::current_dir()?.join(rustc)
    } else {
        rustc.into()
    };
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new(rustc.with_file_name("cargo"));
        run_tool(cargo.args(arguments).env("RUSTC", rustc).env("USER", "a").current_dir(&folder))
    };
    cargo(&["init", "--quiet", "--name=pasted", "--vcs=none"])?;
    fs::write(folder.path().join("src/main.rs"), source(problem)?)?;
    cargo(&["build", "--quiet", "--target-dir=target"]).map(drop)
}
