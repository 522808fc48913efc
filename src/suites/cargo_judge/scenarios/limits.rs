//! Fakes that must be stopped at a limit.

use super::{Scenario, ALONE, ANSWERED_FIRST, FAILING, MORE_TIME, VARIES};
use super::{DEBUG_OUTPUT, EARLIER_TIME_OUT, JAVA_NOTICE, NO_WORSE, SHORT_LIMIT};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::{debug_on_stderr, hang, hang_after};
use crate::suites::cargo_judge::fake::{flood, hog_memory, pause};
use crate::suites::cargo_judge::files::{NOT_READY, SAMPLE};
use crate::suites::cargo_judge::run::LONG_LIMIT;
use crate::suites::trial::Tier::Repeat;

pub const LIMITS: &[Scenario] = &[
    Scenario {
        name: "hangs_on_one_hand",
        options: SHORT_LIMIT,
        behaviour: |fake| fake.only_on(SAMPLE, || hang_after("CASE 1:  1S 4")),
        says: &["Too slow: stopped after 400ms", "FA FA\n0\n", MORE_TIME],
        never_says: &[EARLIER_TIME_OUT, VARIES, "Line 1", DEBUG_OUTPUT, ANSWERED_FIRST, "crash"],
        ..FAILING
    },
    Scenario {
        name: "too_slow_with_debug_lines",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| {
            fill_stderr(10_000);
            fake.only_on("4", hang);
        },
        says: &["debug\n\nFrom ", "Too slow", DEBUG_OUTPUT, "without it.\nIt may be", MORE_TIME],
        ..FAILING
    },
    Scenario {
        name: "too_slow_with_little_debug_output",
        tier: Repeat,
        problem: WinningHands,
        options: &["--time-limit", "2"],
        behaviour: |_| {
            fill_stderr(9_999);
            hang();
        },
        says: &["debug\n\nFrom ", "Too slow", MORE_TIME],
        never_says: &[DEBUG_OUTPUT],
        ..FAILING
    },
    Scenario {
        name: "too_slow_after_a_notice",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| {
            eprintln!("{JAVA_NOTICE}");
            fake.only_on("4", hang);
        },
        says: &[JAVA_NOTICE, "Too slow", MORE_TIME],
        never_says: &[DEBUG_OUTPUT],
        ..FAILING
    },
    Scenario {
        name: "waits_for_a_crashed_thread",
        tier: Repeat,
        problem: WinningHands,
        options: &["--time-limit", "2"],
        behaviour: |_| {
            fill_stderr(10_000);
            eprintln!("Exception in thread Thread-1:");
            hang();
        },
        says: &["Too slow", MORE_TIME],
        never_says: &[DEBUG_OUTPUT],
        ..FAILING
    },
    Scenario {
        name: "hangs_after_blank_stderr",
        tier: Repeat,
        problem: WinningHands,
        options: &["--time-limit", "2"],
        behaviour: |_| {
            eprintln!("{:10000}", "");
            hang();
        },
        says: &["Too slow", MORE_TIME],
        never_says: &[DEBUG_OUTPUT],
        ..FAILING
    },
    Scenario {
        name: "hangs_on_every_third_run",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number % 3 {
            0 => {
                debug_on_stderr();
                hang();
            }
            _ => fake.print_answer(),
        },
        says: &["n_5.in\nToo slow", "debug 199\n", EARLIER_TIME_OUT, VARIES],
        never_says: &[MORE_TIME],
        saves_stderr: Some("debug 100"),
        ..FAILING
    },
    Scenario {
        name: "stalls_once_and_then_is_too_slow",
        tier: Repeat,
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number {
            1 | 4.. => hang(),
            _ => fake.print_answer(),
        },
        says: &["n_3.in\nToo slow", EARLIER_TIME_OUT, MORE_TIME],
        never_says: &[VARIES],
        ..FAILING
    },
    Scenario {
        name: "hangs_once_after_a_wrong_answer",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number {
            4 => hang_after("11\n"),
            _ => fake.print_answer(),
        },
        says: &["Too slow", "Expected: 10\\n\nActual:   11\\n", VARIES],
        never_says: &[EARLIER_TIME_OUT],
        ..FAILING
    },
    Scenario {
        name: "stalls_once_and_then_is_wrong",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number {
            4 => hang(),
            _ => fake.print_replacing("10", "11"),
        },
        says: &[" is 4\nWrong answer", "Actual:   11\\n"],
        ..FAILING
    },
    Scenario {
        name: "stalls_once_and_always_misspaces",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number {
            1 => hang_after("0 \n"),
            _ => fake.print_replacing("\n", " \n"),
        },
        says: &[" is 1\nRight answer, with wrong spacing"],
        never_says: &[VARIES, NO_WORSE],
        ..FAILING
    },
    Scenario {
        name: "stalls_while_being_shrunk",
        options: SHORT_LIMIT,
        // The first two runs are on the whole sample, and the third is on one hand.
        behaviour: |fake| match (fake.hands(), fake.run_number) {
            (2.., _) | (_, 3) => hang(),
            _ => fake.print_answer(),
        },
        says: &["Too slow", SAMPLE, NOT_READY, MORE_TIME],
        ..FAILING
    },
    Scenario {
        name: "hangs_after_the_answers",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| hang_after(&fake.answer),
        says: &["Too slow", ANSWERED_FIRST],
        never_says: &[MORE_TIME],
        ..FAILING
    },
    Scenario {
        name: "hangs_after_a_wrong_answer",
        tier: Repeat,
        options: &["--time-limit", "2"],
        behaviour: |_| hang_after("Case 1: 1S\n"),
        says: &["Too slow"],
        never_says: &[MORE_TIME, ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "slow_on_every_hand",
        tier: Repeat,
        options: &["--time-limit", "2"],
        behaviour: |fake| {
            pause(120 * fake.hands());
            fake.print_answer();
        },
        says: &["Too slow: stopped after 2s", MORE_TIME],
        never_says: &["hand of case", "Line 1", ALONE, VARIES, "ONLINE_JUDGE"],
        ..FAILING
    },
    Scenario {
        name: "endless",
        options: &[LONG_LIMIT],
        behaviour: |fake| {
            fake.only_on(SAMPLE, || {
                println!("run {}", fake.run_number);
                flood();
            })
        },
        says: &["Too much output: over 4 MiB", "FA FA\n0\n"],
        never_says: &[VARIES, ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "endless_after_misspaced_answers",
        options: &[LONG_LIMIT],
        behaviour: |fake| {
            fake.print_replacing("\n", " \n");
            flood();
        },
        says: &["Too much output", "Line 2 of stdout\nExpected: (nothing)", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "endless_blank_lines_after_the_answers",
        tier: Repeat,
        options: &[LONG_LIMIT],
        behaviour: |fake| print!("{}{}", fake.answer, format!("{:999}\n", "").repeat(5000)),
        says: &["Too much output", "Line 2 of stdout\nExpected: (nothing)", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "endless_once",
        tier: Repeat,
        problem: WinningHands,
        options: &[LONG_LIMIT],
        behaviour: |fake| match fake.run_number {
            1 => flood(),
            _ => fake.print_answer(),
        },
        says: &["Too much output", VARIES],
        ..FAILING
    },
    Scenario {
        name: "allocates_without_end",
        tier: Repeat,
        needs_linux: true,
        problem: WinningHands,
        options: &[LONG_LIMIT],
        behaviour: |_| hog_memory(),
        says: &["Too much memory: stopped at 2048 MiB"],
        never_says: &[ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "answers_the_zero_and_allocates",
        tier: Repeat,
        needs_linux: true,
        options: &[LONG_LIMIT],
        behaviour: |fake| {
            println!("{}Case {}: Not ready", fake.answer, fake.hands() + 1);
            hog_memory();
        },
        says: &["Too much memory", "Actual:   Case·2:·Not·ready", ANSWERED_FIRST],
        ..FAILING
    },
];

/// Writes one line of exactly this many `bytes`, which ends in `debug`.
fn fill_stderr(bytes: usize) {
    eprint!("{:.>bytes$}", "debug\n");
}
