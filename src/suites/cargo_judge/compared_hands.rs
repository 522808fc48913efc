//! What the report on a wrong count makes of the hands on stderr.

use super::{run::report_on, true_hands::search};
use crate::suites::screen::{ends_with, holds, is_short_enough, SCREEN_COLUMNS};
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::{ensure, Result};
use libtest_mimic::Trial;

const ADVICE: &str = "\
If you build hands, print one such line on stderr for each hand that you count,
and judge again. If not, try your method on a saved hand: it must count once.";

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::compared_hands_of_each_fault", of_each_fault),
        Quick.test("cargo_judge::compared_hands_in_sorted_order", in_sorted_order),
        Quick.test("cargo_judge::compared_hands_of_a_set", of_a_set),
        Quick.test("cargo_judge::compared_hands_for_a_count_of_0", for_a_count_of_0),
        Quick.test("cargo_judge::compared_hands_that_are_not_the_count", that_are_not_the_count),
        Quick.test("cargo_judge::compared_hands_that_are_missing", that_are_missing),
        Quick.test("cargo_judge::compared_hands_in_each_spelling", in_each_spelling),
        Quick.test("cargo_judge::compared_hands_fit_the_screen", fit_the_screen),
    ];
    tests.map(linux_only).into()
}

/// With n = 5, this `count` and `stderr` must get just what is `wanted` after the saved list.
fn says(count: u128, stderr: &str, wanted: &str) -> Result<()> {
    let report = report_on(5, &format!("echo {count}; printf %s '{stderr}' >&2"))?;
    is_short_enough(&report)?;
    ends_with(&report, &format!(" from 1 to 5.\n{wanted}\n"))
}

fn of_each_fault() -> Result<()> {
    let wins = search(5);
    says(129, &format!("{wins}13334\n"), "Counted, but no win: 13334")?;
    says(130, &format!("{wins}02444\n02444\n"), "Counted twice or more: 02444")?;
    says(127, &wins.replace("30434\n", ""), "Wins, but not counted: 30434")
}

/// A hand with a fifth copy is still a hand, and does not win.
fn in_sorted_order() -> Result<()> {
    let stderr = search(5).replace("30434\n", "") + "44420\n03443\n02444\n";
    let stderr = stderr + "13442\n13424\n13334\n00059\n";
    let wanted = "\
        Counted, but no win: 00059 13334 13424 and 1 more\n\
        Counted twice or more: 02444 03443 44420\n\
        Wins, but not counted: 30434";
    says(134, &stderr, wanted)
}

fn of_a_set() -> Result<()> {
    let stderr = search(5).replace("30434\n", "").repeat(2);
    says(127, &stderr, "Wins, but not counted: 30434")
}

fn for_a_count_of_0() -> Result<()> {
    let wanted = "Wins, but not counted: 02444 03344 03434 and 125 more";
    says(0, "", wanted)?;
    says(0, "debug\n", wanted)
}

fn that_are_not_the_count() -> Result<()> {
    let stderr = search(5).repeat(2) + "13334\n";
    says(127, &stderr, "Stderr has 257 hands of 14 tiles (129 different), but your count is 127.")?;
    says(0, "13334\n", "Stderr has 1 hand of 14 tiles (1 different), but your count is 0.")
}

fn that_are_missing() -> Result<()> {
    says(127, "", ADVICE)?;
    says(127, " \n\t\r\n", ADVICE)?;
    let no_hands = "02424\n04444\n2444\n002444\n024440\nwin 02444\n02444 wins\n0 2 4 -4 4\n";
    says(127, no_hands, &format!("{ADVICE}\nNo line on stderr is 5 digits that add up to 14."))
}

fn in_each_spelling() -> Result<()> {
    let hands = "02444\r\n0 2 4 4 4 \n\t0\t2\t4\t4\t4\n[0, 2, 4, 4, 4]\ndebug\n\n(0,2,4,4,4)";
    says(9, hands, "Stderr has 5 hands of 14 tiles (1 different), but your count is 9.")
}

/// The longest report: the widest hands, every fault, and a result that varies.
fn fit_the_screen() -> Result<()> {
    let script = "if mkdir first 2>/dev/null; then echo 8; else echo 9; fi
        printf '%013d\\n' 59 59 68 68 77 77 86 86 >&2";
    let report = report_on(13, script)?;
    is_short_enough(&report)?;
    holds(&report, "The result varies")?;
    holds(&report, "Counted twice or more: 0000000000059 0000000000068 0000000000077 and 1 more")?;
    ends_with(&report, " and 128584 more\n")?;
    for line in report.lines().rev().take(3) {
        ensure!(line.len() <= SCREEN_COLUMNS, "this line is too wide:\n{line}");
    }
    Ok(())
}
