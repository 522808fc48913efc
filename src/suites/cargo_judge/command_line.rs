//! `cargo judge` as a command: its arguments and its own output.

use super::files::{checkout_for, checkout_with_counts};
use super::run::{command, judge, Judged, IN_LOWER_CASE};
use crate::model::problem::Problem::{ChineseMahjong, WinningHands};
use crate::suites::screen::{holds, lacks, SCREEN_COLUMNS};
use crate::suites::trial::{linux_only, Tier::Quick, Tier::Repeat};
use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;

const HELP_LINES: usize = 70;

pub fn tests() -> Vec<Trial> {
    vec![
        Repeat.test_of(ChineseMahjong, "cargo_judge::right", passes_a_right_solution),
        Quick.test_of(ChineseMahjong, "cargo_judge::total_of_hands", adds_up_the_hands),
        linux_only(Quick.test_of(ChineseMahjong, "cargo_judge::nothing_worse", deals_to_the_end)),
        linux_only(Quick.test("cargo_judge::slowest_run", gives_the_slowest_run)),
        Quick.test("cargo_judge::usage", gives_the_usage),
        Quick.test("cargo_judge::help_is_short", keeps_the_help_short),
        Quick.test("cargo_judge::refuses_bad_arguments", refuses_bad_arguments),
        linux_only(Quick.test("cargo_judge::passes_arguments_on", passes_arguments_on)),
        linux_only(Quick.test("cargo_judge::sanitizer_options", sets_unset_sanitizer_options)),
    ]
}

fn judge_with(arguments: &[&str]) -> Result<Judged> {
    let checkout = checkout_for(WinningHands)?;
    judge(&mut command(&checkout, arguments)?)
}

fn error(arguments: &[&str]) -> Result<String> {
    judge_with(arguments)?.error()
}

fn pass(arguments: &[&str]) -> Result<String> {
    judge_with(arguments)?.pass()
}

fn passes_a_right_solution() -> Result<()> {
    let checkout = checkout_for(ChineseMahjong)?;
    let arguments = ["chinese_mahjong", env!("CARGO_BIN_EXE_chinese_mahjong")];
    holds(&judge(&mut command(&checkout, &arguments)?)?.pass()?, "Everything passed")
}

/// The two files hold 2 and 4 hands.
fn adds_up_the_hands() -> Result<()> {
    let checkout = checkout_for(ChineseMahjong)?;
    let arguments = ["--brief-judge", "chinese_mahjong", env!("CARGO_BIN_EXE_chinese_mahjong")];
    let screen = judge(&mut checkout.harness(&arguments)?)?.pass()?;
    holds(&screen, "Everything passed: 2 judge files and 100 dealt hands, 106 hands in all.")?;
    lacks(&screen, "Dealing stopped")
}

/// Under `--all`, a fault of letter case leaves nothing untried.
fn deals_to_the_end() -> Result<()> {
    let checkout = checkout_for(ChineseMahjong)?;
    let mut command = checkout.harness(&["--brief-judge", "--all", "chinese_mahjong"])?;
    let screen = judge(command.args(IN_LOWER_CASE))?.failure()?;
    holds(&screen, "^\n\nThe 2 judge files and 100 dealt hands show nothing worse.\n")?;
    lacks(&screen, "were dealt")
}

/// The run that sleeps is neither the first nor the last. A busy machine can only add to its time.
fn gives_the_slowest_run() -> Result<()> {
    let checkout = checkout_with_counts(1..=3)?;
    let script = "read n; if [ $n = 2 ]; then sleep 0.1; fi; echo 0";
    let screen = judge(&mut command(&checkout, &["winning_hands", "sh", "-c", script])?)?.pass()?;
    let (_, time) = screen.split_once("The slowest run took ").context("no time is given")?;
    let seconds: f64 = time.trim_end_matches("s.\n").parse()?;
    ensure!(seconds >= 0.1, "one run slept for longer than this:\n{screen}");
    Ok(())
}

fn gives_the_usage() -> Result<()> {
    holds(&error(&[])?, "Relative paths start at")?;
    holds(&pass(&["--help"])?, "Relative paths start at")?;
    holds(&pass(&["-h"])?, "Relative paths start at")
}

fn keeps_the_help_short() -> Result<()> {
    let help = pass(&["--help"])?;
    ensure!(help.lines().count() <= HELP_LINES, "it has {} lines", help.lines().count());
    for line in help.lines() {
        ensure!(line.chars().count() <= SCREEN_COLUMNS, "this line is too wide:\n{line}");
    }
    Ok(())
}

fn refuses_bad_arguments() -> Result<()> {
    holds(&error(&["mahjong", "./a.out"])?, "chinese_mahjong, winning_hands")?;
    holds(&error(&["winning_hands"])?, "not provided:\n  <COMMAND>")?;
    holds(&error(&["winning_hands", "./no such file"])?, "cannot start \"./no such file\"")?;
    holds(&error(&["--fast", "winning_hands", "x"])?, "unexpected argument '--fast'")?;
    holds(&error(&["--time-limit"])?, "a value is required")?;
    holds(&error(&["--time-limit=0.5"])?, "not provided:\n  <PROBLEM>")?;
    for seconds in ["-1", "0", "inf", "soon"] {
        holds(&error(&["--time-limit", seconds, "winning_hands", "x"])?, "needs a number")?;
    }
    Ok(())
}

/// Whatever follows the command belongs to it, even if it looks like one of our options.
fn passes_arguments_on() -> Result<()> {
    let arguments = ["winning_hands", "echo", "--", "--help", "--time-limit", "", "--all"];
    holds(&judge_with(&arguments)?.failure()?, "Actual:   --·--help·--time-limit··--all\\n")
}

fn sets_unset_sanitizer_options() -> Result<()> {
    let checkout = checkout_for(WinningHands)?;
    let screen_with = |users_own: &[(&str, &str)]| {
        let script = "echo $ASAN_OPTIONS,$UBSAN_OPTIONS";
        let mut command = command(&checkout, &["winning_hands", "sh", "-c", script])?;
        command.env_remove("ASAN_OPTIONS").env_remove("UBSAN_OPTIONS");
        judge(command.envs(users_own.iter().copied()))?.failure()
    };
    let asan = "detect_leaks=0:handle_abort=1:print_legend=0";
    holds(&screen_with(&[])?, &format!("Actual:   {asan},print_stacktrace=1\\n"))?;
    holds(&screen_with(&[("ASAN_OPTIONS", "mine")])?, "Actual:   mine,print_stacktrace=1\\n")?;
    holds(&screen_with(&[("UBSAN_OPTIONS", "")])?, &format!("Actual:   {asan},\\n"))?;
    holds(
        &pass(&["--help"])?,
        &format!("ASAN_OPTIONS={asan}\n    UBSAN_OPTIONS=print_stacktrace=1"),
    )
}
