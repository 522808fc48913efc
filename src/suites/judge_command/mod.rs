//! `cargo judge`, on programs that are right, and wrong in each way that it can name.

mod command_line;
mod fake;
mod run;
mod scenarios;

use super::trial::{fits_on_a_screen, holds};
use anyhow::{bail, ensure, Context, Result};
use fake::Fake;
use libtest_mimic::Trial;
use scenarios::Scenario;
use std::{env, ffi::OsString};

pub fn tests() -> Vec<Trial> {
    let mut tests = command_line::tests();
    for scenario in scenarios::all() {
        let name = format!("cargo_judge::{}", scenario.name);
        tests.push(scenario.tier.test_of(scenario.problem, &name, || play(scenario)));
    }
    tests
}

/// The harness as a fake solution: `--fake SCENARIO`.
pub fn run_fake(arguments: &[OsString]) -> Result<()> {
    let [name] = arguments else { bail!("expected a scenario") };
    let scenario = scenarios::all().find(|scenario| name == scenario.name);
    let scenario = scenario.context("no such scenario")?;
    (scenario.behaviour)(&Fake::from_stdin(scenario.problem)?);
    Ok(())
}

fn play(scenario: &Scenario) -> Result<()> {
    let mut command = run::command(scenario.options)?;
    command.arg(scenario.problem.name()).arg(env::current_exe()?).args(["--fake", scenario.name]);
    let judged = run::judge(&mut command)?;
    let screen = if scenario.passes { judged.pass()? } else { judged.failure()? };
    fits_on_a_screen(&screen)?;
    for wanted in scenario.says {
        holds(&screen, wanted)?;
    }
    for unwanted in scenario.never_says {
        ensure!(!screen.contains(unwanted), "{unwanted:?} is in:\n{screen}");
    }
    Ok(())
}
