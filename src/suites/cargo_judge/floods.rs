//! A flood must cost `cargo judge` little memory, and must not cost the user its end.

use super::files::{checkout_for, checkout_with_counts};
use super::run::{self, command, Judged, LONG_LIMIT, WHOLE_COMMAND_LIMITS};
use crate::model::problem::Problem::ChineseMahjong;
use crate::running::process::{self, Limits};
use crate::suites::screen::{holds, saved_path};
use crate::suites::trial::{linux_only, Tier::Quick, Tier::Repeat};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use std::{fs, process::Command};

const LIMITS: Limits = Limits { memory_mib: 300, ..WHOLE_COMMAND_LIMITS };

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::flood_past_the_cut", past_the_cut),
        Quick.test("cargo_judge::flood_that_is_then_reopened", then_reopened),
        Quick.test("cargo_judge::flood_in_one_line", || shows(r"tr '\0' x </dev/zero", "xxx…xxx")),
        Repeat.test("cargo_judge::flood_of_numbers", || shows("seq 1000000 9999999", "\n9749999")),
        Repeat.test("cargo_judge::flood_that_is_not_utf8", || {
            shows(r"tr '\0' '\377' </dev/zero", "\u{fffd}…\u{fffd}")
        }),
        Repeat.test("cargo_judge::flood_of_hands", of_hands),
        Quick.test("cargo_judge::flood_between_two_looks", between_two_looks),
        Repeat.test("cargo_judge::flood_that_is_shrunk", while_shrinking),
    ];
    tests.map(linux_only).into()
}

/// The report, and the saved stderr.
fn judge(mut command: Command, limits: Limits) -> Result<(String, Vec<u8>)> {
    let report = Judged::new(process::run(&mut command, b"", limits)?)?.failure()?;
    let path = saved_path(&report, "Stderr")?;
    let saved = fs::read(&path)?;
    fs::remove_file(path)?;
    Ok((report, saved))
}

fn judge_script(script: &str) -> Result<(String, Vec<u8>)> {
    let checkout = checkout_with_counts([4])?;
    judge(command(&checkout, &[LONG_LIMIT, "winning_hands", "sh", "-c", script])?, LIMITS)
}

/// Judges a program that copies the first 70 MB from the shell command `source` to its stderr.
fn shows(source: &str, wanted: &str) -> Result<()> {
    let script = format!("({source} 2>/dev/null | head -c 70000000; echo THE END) >&2; exit 1");
    let (report, _) = judge_script(&script)?;
    holds(&report, wanted)?;
    holds(&report, "THE END")
}

/// 60 MB of the shortest lines that are hands.
fn of_hands() -> Result<()> {
    let script = "yes 2444 2>/dev/null | head -n 12000000 >&2; echo 9";
    let (report, _) = judge_script(script)?;
    holds(&report, "Stderr has 12000000 hands of 14 tiles (1 different), but your count is 9.")
}

/// The lines all differ, so only its mark brings the cut into the report. They take 100 bytes each,
/// and both cuts split one. The pause lets the middle be freed before the last line.
fn past_the_cut() -> Result<()> {
    let (report, saved) = judge_script("(seq -f %099.0f 999999; sleep 0.1; echo THE END) >&2")?;
    let mark = "\n… too much to keep: 32891044 bytes left out\n";
    holds(&report, &format!(" lines left out{mark}… "))?;
    holds(&report, "999999\nTHE END\n")?;
    holds(&report, "Nothing was printed on stdout")?;
    let written = (1..=999_999).map(|number| format!("{number:099}\n")).join("") + "THE END\n";
    let expected = [&written[..32 << 20], mark, &written[written.len() - (32 << 20)..]].concat();
    ensure!(saved == expected.as_bytes(), "the saved stderr is not its two ends and the mark");
    Ok(())
}

/// The file shrinks many times, so that it does so while the judge is looking at it.
fn then_reopened() -> Result<()> {
    let script = "for size in $(seq 200 100 2000); do
            truncate -s ${size}M /dev/stderr; sleep 0.01; echo again >/dev/stderr
        done; echo 10";
    let checkout = checkout_with_counts([4])?;
    let mut command = command(&checkout, &[LONG_LIMIT, "winning_hands", "sh", "-c", script])?;
    holds(&run::judge(&mut command)?.pass()?, "Everything passed")
}

/// Each file grows by 400 MB at a stroke, as it can in one write.
fn between_two_looks() -> Result<()> {
    holds(&judge_script("echo start >&2; truncate -s 400M /dev/stderr /dev/stdout")?.0, "\nstart")
}

/// The most that is ever held: a run with wrong spacing, and then time-outs, each with a flood.
/// The program reads its judge's peak so far. `LIMITS` would count that memory twice whenever a
/// child is being started, since for a moment they share it.
fn while_shrinking() -> Result<()> {
    let script = r#"grep VmHWM /proc/$PPID/status >&2
        yes stuck | head -c 70000000 >&2
        if mkdir first 2>/dev/null; then "$0" | tr A-Z a-z; else sleep 60; fi"#;
    let solution = env!("CARGO_BIN_EXE_chinese_mahjong");
    let checkout = checkout_for(ChineseMahjong)?;
    let arguments = ["--time-limit", "2", "chinese_mahjong", "sh", "-c", script, solution];
    let (report, _) = judge(command(&checkout, &arguments)?, WHOLE_COMMAND_LIMITS)?;
    holds(&report, "Too slow")?;
    let peak = report.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
    let peak_mib = peak.trim_end_matches("kB").trim().parse::<u64>()? / 1024;
    ensure!(peak_mib < LIMITS.memory_mib, "cargo judge took {peak_mib} MiB");
    Ok(())
}
