//! `cargo judge`, on programs that are right, and wrong in each way that it can name.

mod choice;
mod command_line;
mod compared_hands;
mod fake;
mod files;
mod floods;
mod idioms;
#[cfg(target_os = "linux")]
mod job;
mod order;
mod own_files;
#[cfg(target_os = "linux")]
mod parent;
mod run;
mod scenarios;
#[cfg(target_os = "linux")]
mod status_line;
mod streams;
mod true_hands;

use super::screen::{holds, is_short_enough, lacks, saved_path};
use super::trial::linux_only;
use anyhow::{bail, ensure, Context, Result};
use fake::Fake;
use libtest_mimic::Trial;
use scenarios::Scenario;
use std::{env, ffi::OsString, fs};

pub fn tests() -> Vec<Trial> {
    let mut tests = command_line::tests();
    tests.extend(choice::tests());
    tests.extend(compared_hands::tests());
    tests.extend(floods::tests());
    tests.extend(idioms::tests());
    tests.extend(order::tests());
    tests.extend(own_files::tests());
    tests.extend(streams::tests());
    tests.extend(true_hands::tests());
    #[cfg(target_os = "linux")]
    tests.extend(parent::tests());
    #[cfg(target_os = "linux")]
    tests.extend(status_line::tests());
    for scenario in scenarios::all() {
        let name = format!("cargo_judge::{}", scenario.name);
        let test = scenario.tier.test_of(scenario.problem, &name, || play(scenario));
        tests.push(if scenario.needs_linux { linux_only(test) } else { test });
    }
    tests
}

/// The harness as a fake solution: `--fake SCENARIO FILE`, where the file counts its runs.
pub fn run_fake(arguments: &[OsString]) -> Result<()> {
    let [name, counter] = arguments else { bail!("expected a scenario and a file") };
    let scenario = scenarios::all().find(|scenario| name == scenario.name);
    let scenario = scenario.context("no such scenario")?;
    (scenario.behaviour)(&Fake::from_stdin(scenario.problem, counter.as_ref())?);
    Ok(())
}

fn play(scenario: &Scenario) -> Result<()> {
    let checkout = files::checkout_for(scenario.problem)?;
    checkout.write("runs", "0")?;
    let mut command = run::command(&checkout, scenario.options)?;
    command.arg(scenario.problem.name());
    command.arg(env::current_exe()?).args(["--fake", scenario.name, "runs"]);
    let judged = run::judge(&mut command)?;
    let screen = if scenario.passes { judged.pass()? } else { judged.failure()? };
    is_short_enough(&screen)?;
    for wanted in scenario.says {
        holds(&screen, wanted)?;
    }
    for unwanted in scenario.never_says {
        lacks(&screen, unwanted)?;
    }
    if !scenario.passes {
        ensure!(!fs::read(saved_path(&screen, "Input")?)?.is_empty(), "the saved input is empty");
    }
    if let Some(wanted) = scenario.saves_stderr {
        holds(&fs::read_to_string(saved_path(&screen, "Stderr")?)?, wanted)?;
    }
    Ok(())
}
