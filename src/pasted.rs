//! Each solution as a judge builds it: alone, with bare `rustc`.

use crate::program::{Compiler, Solution};
use crate::{golden, streams, test};
use anyhow::{Context, Result};
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let trial = |solution| {
        test(format!("{solution}::pasted"), move || check(solution, &Compiler::default()))
    };
    Solution::ALL.map(trial).into()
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
