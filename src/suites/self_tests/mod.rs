//! The harness must fail when it should, and say why. `.ci/check-harness` tries it under cargo.

mod checkouts;
mod excerpts;
mod neighbours;
mod processes;
mod programs;
mod reports;

use crate::running::build::{compile, rustc};
use crate::running::{process::Limits, program::Program};
use anyhow::Result;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let mut tests = programs::tests();
    tests.extend(processes::tests());
    tests.extend(checkouts::tests());
    tests.extend(reports::tests());
    tests.extend(excerpts::tests());
    tests.extend(neighbours::tests());
    tests
}

/// Several of these fill much memory or disk, so they all get longer than usual.
fn program(main_body: &str) -> Result<Program> {
    let source = format!("fn main() {{ {main_body} }}");
    let mut program = compile(&rustc(), &["--edition=2021"], &source)?;
    program.limits = Limits::HEAVY_WORK;
    Ok(program)
}
