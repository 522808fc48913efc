//! `cargo judge`, on programs that are right, and wrong in each way that it can name.

pub mod fake;

use crate::model::rules::Problem::{self, ChineseMahjong, WinningHands};
use crate::running::build::Program;
use crate::running::process::{self, Streams};
use crate::running::trial::{fails_with, test, test_of};
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use std::{env, time::Duration};

const WHOLE_COMMAND_LIMIT: Duration = Duration::from_secs(100);

/// Hands from the `judge` files.
const SAMPLE: &str = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA\n";
const FIFTH_COPY: &str = "2W 2W 2W 2W 1S 2S 3S 4S 5S 6S 7T 8T 9T";
const SEVEN_PAIRS: &str = "1T 1T 4T 4T 7T 7T 2S 2S 8S 8S 5W 5W FA";
const ORPHANS: &str = "1T 9T 1S 9S 1W 9W DONG NAN XI BEI ZHONG FA BAI";

/// A test's name, the fake's trigger and action, and what the report must hold.
type Wrong = (&'static str, &'static [&'static str], &'static [&'static str]);

#[rustfmt::skip]
const WRONG_WAITS: [Wrong; 15] = [
    ("missed_wait", &["", "replace", " 4S", ""], &[
        "sample.in\nWrong answer\n\nInput:\n1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA\n0\n",
        "Expected: Case·1:·1S·4S·FA\\n\nActual:   Case·1:·1S·FA\\n\n",
        "4S is a wait: 1S 2S 3S | 1S 2S 3S | 2S 3S 4S | 7S 8S 9S | FA FA",
    ]),
    ("false_wait", &["", "replace", "Not ready", "2T"], &["2T is no wait: with it"]),
    ("fifth_copy", &[FIFTH_COPY, "replace", "Not ready", "2W"], &[FIFTH_COPY, "all 4 copies"]),
    ("seven_pairs", &[SEVEN_PAIRS, "replace", "Not ready", "FA"], &["only as seven pairs"]),
    ("orphans", &[ORPHANS, "replace", "Not ready", "XI"], &["only as thirteen orphans"]),
    ("order", &["", "replace", "4S FA", "FA 4S"], &["Wrong answer", "in the order"]),
    ("spacing", &["", "replace", "\n", " \n"], &["wrong spacing", "FA·\\n\n                          ^"]),
    ("letter_case", &["", "replace", "ready", "Ready"], &["letter case", "7T\n0\n"]),
    ("carried_over", &["", "replace", "Case 3:", "Case 2:"], &["these 3 fail", "carried over"]),
    ("only_when_full", &["", "replace", "Case 50:", "Case 0:"], &["saved as", "hand of case 50:"]),
    ("only_when_dealt", &["BAI XI FA", "replace", "Case", "x"], &["From the dealt", "BAI XI FA"]),
    ("status", &[SAMPLE, "exit"], &["Crash, with exit", ": 3\n", "early words\nlast words"]),
    ("signal", &[SAMPLE, "abort"], &["Crash", if cfg!(unix) { "SIGABRT" } else { "exit" }]),
    ("too_slow", &[SAMPLE, "hang"], &["Too slow: stopped after 2s", "FA FA\n0\n"]),
    ("endless", &[SAMPLE, "flood"], &["Endless output", "FA FA\n0\n"]),
];
const WRONG_COUNT: Wrong = (
    "wrong_count",
    &["", "replace", "8", "7"],
    &["fails is 5\n", "Expected: 128\\n\nActual:   127\\n"],
);

pub fn tests() -> Vec<Trial> {
    let mut tests = vec![
        catches(WinningHands, WRONG_COUNT),
        test_of(ChineseMahjong, "cargo_judge::right", passes_a_right_solution),
        test_of(WinningHands, "cargo_judge::crlf_and_stderr", || {
            judge_fake(WinningHands, &["13", "chatter"]).map(drop)
        }),
        test("cargo_judge::refuses_bad_arguments", refuses_bad_arguments),
        #[cfg(target_os = "linux")]
        test_of(WinningHands, "cargo_judge::stops_a_wrapped_program", stops_a_wrapped_program),
    ];
    tests.extend(WRONG_WAITS.map(|wrong| catches(ChineseMahjong, wrong)));
    tests
}

fn catches(problem: Problem, (name, fake, wanted): Wrong) -> Trial {
    test_of(problem, &format!("cargo_judge::{name}"), move || {
        let result = judge_fake(problem, fake);
        wanted.iter().try_for_each(|part| fails_with(&result, part))
    })
}

/// Stdout if the command passes, and otherwise its stderr as the error.
fn judge(arguments: &[&str]) -> Result<String> {
    let mut command = Program::harness(&["--judge"])?.command();
    let outcome = process::run(command.args(arguments), Streams::File(b""), WHOLE_COMMAND_LIMIT)?;
    let stderr = String::from_utf8(outcome.stderr)?;
    ensure!(outcome.ending.is_ok_and(|status| status.success()), stderr);
    Ok(String::from_utf8(outcome.stdout)?)
}

fn judge_fake(problem: Problem, fake: &[&str]) -> Result<String> {
    let (name, harness) = (problem.name(), env::current_exe()?.display().to_string());
    let limit = if fake.contains(&"hang") { "2" } else { "10" };
    judge(&[&["--time-limit", limit, name, &harness, "--fake", name], fake].concat())
}

fn passes_a_right_solution() -> Result<()> {
    let progress = judge(&["chinese_mahjong", env!("CARGO_BIN_EXE_chinese_mahjong")])?;
    ensure!(progress.matches("ok: 20000 ").count() == 4, "not every kind was dealt:\n{progress}");
    Ok(())
}

fn refuses_bad_arguments() -> Result<()> {
    fails_with(&judge(&[]), "Relative paths are relative to")?;
    for (arguments, message) in [
        (&["mahjong", "./a.out"][..], "unknown problem \"mahjong\""),
        (&["winning_hands"], "no command given"),
        (&["winning_hands", "./no such program"], "cannot start \"./no such program\""),
        (&["--fast", "winning_hands", "x"], "unknown option"),
        (&["--time-limit"], "needs a number"),
        (&["--time-limit", "-1", "winning_hands", "x"], "needs a number"),
        (&["--time-limit=0.5"], "no problem given"),
    ] {
        let result = judge(arguments);
        fails_with(&result, message)?;
        ensure!(result.is_err_and(|error| error.to_string().lines().count() == 1), "{message}");
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn stops_a_wrapped_program() -> Result<()> {
    let mut wrapper = Program::harness(&["--fake", "winning_hands", "", "wrap"])?.command();
    let stdout = process::run(&mut wrapper, Streams::File(b"1\n"), Duration::from_secs(2))?.stdout;
    let id: u32 = String::from_utf8(stdout)?.trim().parse()?;
    std::thread::sleep(Duration::from_millis(500));
    ensure!(
        std::fs::read_link(format!("/proc/{id}/exe")).is_err(),
        "process {id} is still running"
    );
    Ok(())
}
