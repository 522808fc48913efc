//! The golden files and the stream checks, on each way to build a solution: by cargo, and
//! pasted into a judge. Set `JUDGE_RUSTC` to the path of another `rustc` to paste into that too.

mod pasted;
mod splits;
mod streams;
mod toolchain;

use super::trial::{linux_only, Tier::Quick};
use crate::grading::check::check_file;
use crate::inputs::golden;
use crate::model::problem::Problem;
use crate::running::{build, program::Program};
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use toolchain::Toolchain;

pub fn tests() -> Result<Vec<Trial>> {
    let toolchains = Toolchain::all()?;
    let mut tests = Vec::new();
    for problem in Problem::ALL {
        tests.extend(cargo_build_tests(problem)?);
        tests.push(Quick.test_of(problem, "pasted::is_ascii", move || is_ascii(problem)));
        for toolchain in &toolchains {
            tests.extend(pasted::tests(problem, toolchain));
        }
    }
    Ok(tests)
}

fn cargo_build_tests(problem: Problem) -> Result<Vec<Trial>> {
    let program = move || Program::cargo_build(problem);
    let mut tests = Vec::new();
    for file in golden::all(problem)? {
        let name = format!("{}::{}", file.folder.name(), file.name);
        let passes = move || check_file(&program(), &file, &file.read()?);
        tests.push(Quick.test_of(problem, &name, passes));
    }
    tests.extend([
        Quick.test_of(problem, "streams::pipes", move || streams::pipes(problem, &program())),
        Quick.test_of(problem, "streams::huge", move || streams::huge_input(problem, &program())),
        linux_only(Quick.test_of(problem, "streams::redirections", move || {
            streams::redirections(problem, &program())
        })),
    ]);
    if problem == Problem::ChineseMahjong {
        tests.push(Quick.test_of(problem, "every_split", move || splits::every_split(&program())));
    }
    Ok(tests)
}

/// An editor that saves in GBK, or any other code page, must leave the file as it is.
fn is_ascii(problem: Problem) -> Result<()> {
    for line in build::source(problem)?.lines() {
        ensure!(line.is_ascii(), "this line is not ASCII: {line}");
    }
    Ok(())
}
