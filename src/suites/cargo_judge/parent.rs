//! What the judge's parent does after a signal, and what it does with orphans.

use super::files::checkout_with_counts;
use super::job::Interruption::{self, CargoDies, CtrlC, ParentGets};
use super::job::{ids_in, is_running, only_id_in, session_of, wait_until, Job};
use super::run::{command, judge, Judged};
use crate::running::build::run_tool;
use crate::suites::checkout::Checkout;
use crate::suites::screen::holds;
use crate::suites::trial::Tier::Quick;
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use rustix::process::{getpid, kill_process, test_kill_process, Signal};
use std::{env, fs, process::Command, time::Duration};

/// It and its child ignore Ctrl-C and SIGTERM, so it becomes an orphan with a child of its own.
/// Like every hang here, this one has an end only so that nothing can be left running for good.
const STUBBORN: &str =
    "trap '' INT TERM; sleep 60 & echo $$ $! >ids; touch ready; wait; touch outlived";
const ONE_SECOND: Duration = Duration::from_secs(1);

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("cargo_judge::ctrl_c_is_swallowed", || stops_all("exec sh stubborn", CtrlC)),
        Quick.test("cargo_judge::ctrl_c_ends_only_the_wrapper", || {
            stops_all("sh stubborn & wait", CtrlC)
        }),
        Quick.test("cargo_judge::cargo_dies", || stops_all("exec sh stubborn", CargoDies)),
        Quick.test("cargo_judge::terminated", || {
            stops_all("exec sh stubborn", ParentGets(Signal::TERM))
        }),
        Quick.test("cargo_judge::ctrl_c_allows_a_clean_up", allows_a_clean_up),
        Quick.test("cargo_judge::ctrl_c_while_blocked", ends_while_blocked),
        Quick.test("cargo_judge::killed", leaves_no_files_when_killed),
        Quick.test("cargo_judge::parent_killed", ends_with_its_parent),
        Quick.test("cargo_judge::program_stays_in_the_session", keeps_the_program_in_the_session),
        Quick.test("cargo_judge::ignored_signal", keeps_a_signal_ignored),
        Quick.test("cargo_judge::orphan_that_ends", reaps_an_orphan),
        Quick.test("cargo_judge::orphan_that_runs_on::after_a_pass", || {
            stops_nothing_after("10", Judged::pass)
        }),
        Quick.test("cargo_judge::orphan_that_runs_on::after_a_failure", || {
            stops_nothing_after("11", Judged::failure)
        }),
    ]
}

/// Returns once `script` says that it is ready.
fn start(checkout: &Checkout, script: &str) -> Result<Job> {
    let job = Job::start(checkout, script)?;
    wait_until("the program is ready", || checkout.path("ready").exists())?;
    Ok(job)
}

fn stops_all(script: &str, interruption: Interruption) -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    checkout.write("stubborn", STUBBORN)?;
    let job = start(&checkout, script)?;
    let time = job.interrupt(interruption)?;
    ensure!(time >= ONE_SECOND, "the program was given only {time:?}");
    ensure!(!checkout.path("outlived").exists(), "the judge waited for the program to end");
    for id in ids_in(&checkout, "ids")? {
        ensure!(test_kill_process(id).is_err(), "{id:?} is still there");
    }
    Ok(())
}

/// The clean-up must begin. On a loaded machine it may not fit into its second, but it must then
/// have had all of it.
fn allows_a_clean_up() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let script = "trap ': >begun; sleep 0.2; touch cleaned; exit' INT
        sh -c ': >ready; exec sleep 60'";
    let job = start(&checkout, script)?;
    let time = job.interrupt(CtrlC)?;
    ensure!(checkout.path("begun").exists(), "the program never got Ctrl-C");
    let has_cleaned = checkout.path("cleaned").exists();
    ensure!(has_cleaned || time >= ONE_SECOND, "the clean-up was cut short after {time:?}");
    Ok(())
}

/// The judge's one file is a named pipe that nobody writes to.
fn ends_while_blocked() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let file = checkout.path("testdata/winning_hands/judge/n_4.in");
    fs::remove_file(&file)?;
    run_tool(Command::new("mkfifo").arg(file))?;
    Job::start(&checkout, "true")?.interrupt(CtrlC)?;
    Ok(())
}

/// In the middle of a run, with no chance to tidy up.
fn leaves_no_files_when_killed() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let checkout = checkout_with_counts([4])?;
    let mut command = command(&checkout, &["winning_hands", "sh", "-c", "kill -KILL $PPID"])?;
    let screen = judge(command.env("TMPDIR", folder.path()))?.failure()?;
    ensure!(screen.lines().count() == 1, "there is a report:\n{screen}");
    ensure!(fs::read_dir(&folder)?.count() == 0, "temporary files were left");
    Ok(())
}

fn ends_with_its_parent() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let job = start(&checkout, "echo $PPID >ids; touch ready; exec sleep 60")?;
    let judge = only_id_in(&checkout, "ids")?;
    kill_process(job.parent, Signal::KILL)?;
    wait_until("the judge ends", || !is_running(judge))
}

/// Only the parent leaves it, so the program still has its user's terminal.
fn keeps_the_program_in_the_session() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let _job = start(&checkout, "echo $$ >ids; touch ready; exec sleep 60")?;
    let program = only_id_in(&checkout, "ids")?;
    ensure!(session_of(program)? == session_of(getpid())?, "the program is in another session");
    Ok(())
}

/// The parent's handlers must not change what the judge inherits.
fn keeps_a_signal_ignored() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let script = r#"trap '' TERM; "$0" --judge winning_hands sh -c 'kill -TERM $PPID; echo 10'"#;
    let mut cargo = Command::new("sh");
    cargo.args(["-c", script]).arg(env::current_exe()?).current_dir(checkout.root());
    holds(&judge(&mut cargo)?.pass()?, "Everything passed")
}

/// `kill -0` finds a zombie too.
fn reaps_an_orphan() -> Result<()> {
    let script = "helper=$(sleep 60 >/dev/null & echo $!); kill -KILL $helper
        while kill -0 $helper; do sleep 0.01; done; echo 10";
    let checkout = checkout_with_counts([4])?;
    let judged = judge(&mut command(&checkout, &["winning_hands", "sh", "-c", script])?)?;
    holds(&judged.pass()?, "Everything passed")
}

/// Such as a build server, which its user means to keep.
fn stops_nothing_after(answer: &str, verdict: fn(Judged) -> Result<String>) -> Result<()> {
    let script = format!("sleep 60 & echo $! >>ids; echo {answer}");
    let checkout = checkout_with_counts([4])?;
    verdict(judge(&mut command(&checkout, &["winning_hands", "sh", "-c", &script])?)?)?;
    for id in ids_in(&checkout, "ids")? {
        ensure!(kill_process(id, Signal::KILL).is_ok(), "{id:?} was stopped");
    }
    Ok(())
}
