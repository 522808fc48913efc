//! The list of winning hands that comes with a wrong count.

use super::run::report_on;
use crate::suites::screen::{ends_with, holds, lacks, saved_path};
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::{ensure, Context, Result};
use itertools::{repeat_n, Itertools};
use libtest_mimic::Trial;
use std::fs;

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::true_hands_match_a_search", match_a_search),
        Quick.test("cargo_judge::true_hands_only_from_4_to_13", only_from_4_to_13),
        Quick.test("cargo_judge::true_hands_only_for_one_number", only_for_one_number),
        Quick.test("cargo_judge::true_hands_not_for_the_right_count", not_for_the_right_count),
        Quick.test("cargo_judge::true_hands_with_too_few_tiles", with_too_few_tiles),
    ];
    tests.map(linux_only).into()
}

fn saved_list(n: u64) -> Result<String> {
    Ok(fs::read_to_string(saved_path(&report_on(n, "echo 1")?, "The ")?)?)
}

fn match_a_search() -> Result<()> {
    for n in 4..=8 {
        let (saved, searched) = (saved_list(n)?, search(n));
        ensure!(saved == searched, "for n = {n}, it saved:\n{saved}in place of:\n{searched}");
    }
    Ok(())
}

/// Tries every line of `n` digits from 0 to 4, in rising order. It uses nothing from `model`.
pub fn search(n: u64) -> String {
    let lines = repeat_n(0..=4, n as usize).multi_cartesian_product();
    let winners = lines.filter(|copies| copies.iter().sum::<i32>() == 14 && splits(copies));
    winners.map(|copies| copies.iter().join("") + "\n").collect()
}

/// Can a pair and melds be taken from `copies`, until nothing is left?
fn splits(copies: &[i32]) -> bool {
    let Some(lowest) = copies.iter().position(|&held| held > 0) else { return true };
    let has_pair = copies.iter().sum::<i32>() % 3 == 2;
    let splits_without = |group: &[i32]| {
        let mut left = copies[lowest..].to_vec();
        for (held, taken) in left.iter_mut().zip(group) {
            *held -= taken;
        }
        group.len() <= left.len() && left.iter().all(|&held| held >= 0) && splits(&left)
    };
    splits_without(&[3]) || splits_without(&[1, 1, 1]) || (has_pair && splits_without(&[2]))
}

/// The count for 13 is the published one.
fn only_from_4_to_13() -> Result<()> {
    let list = saved_list(13)?;
    ensure!(list.lines().count() == 128_587, "it has {} hands", list.lines().count());
    holds(list.lines().next_back().context("no hands")?, "4442000000000")?;
    for n in [0, 3, 14, 10_000_000] {
        lacks(&report_on(n, "echo 1")?, "winning hands")?;
    }
    Ok(())
}

fn only_for_one_number() -> Result<()> {
    for script in ["echo 0", "printf 118", r"printf ' 118 \r\n\n'", "echo 18446744073709551616"] {
        holds(&report_on(5, script)?, "The 128 winning hands")?;
    }
    let no_count = ["true", "echo -118", "echo 128.0", "echo 1 18", "echo 118; echo 118"];
    let no_wrong_answer = ["echo '128 '", "echo 118; exit 1"];
    for script in no_count.into_iter().chain(no_wrong_answer) {
        lacks(&report_on(5, script)?, "winning hands")?;
    }
    Ok(())
}

fn not_for_the_right_count() -> Result<()> {
    for (n, script) in [(5, "echo 0128"), (5, "echo +128; echo 02444 >&2"), (3, "echo 00")] {
        let report = report_on(n, script)?;
        holds(&report, "Wrong answer")?;
        ends_with(&report, " ^\n")?;
    }
    Ok(())
}

fn with_too_few_tiles() -> Result<()> {
    for (n, script, tiles) in [(1, "echo 1", 4), (3, "echo 1; echo 554 >&2", 12)] {
        let cause = format!("With 4 copies of each rank, there are only {tiles} tiles");
        ends_with(&report_on(n, script)?, &format!("^\n\n{cause}: too few for a hand.\n"))?;
    }
    ends_with(&report_on(3, "echo none")?, " ^\n")
}
