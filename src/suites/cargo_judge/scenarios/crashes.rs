//! Fakes that die of a signal, or exit with a status other than 0.

use super::{Scenario, ALONE, ANSWERED_FIRST, FAILING, JAVA_NOTICE, SANITIZER, VARIES};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::debug_on_stderr;
use crate::suites::cargo_judge::files::SAMPLE;
use crate::suites::trial::Tier::Repeat;
use std::process;

const CRASH: &str = if cfg!(unix) { "Crash, with signal: 6 (SIGABRT)" } else { "Run-time error" };
const STDOUT: &str = "\nStdout (a crash may cut it short) ends with:\n";
const BLANK: &str = "Stderr and stdout are blank. A crash can lose output that was not flushed.";

pub const CRASHES: &[Scenario] = &[
    Scenario {
        name: "longest_report_of_a_crash",
        behaviour: |fake| {
            fake.print_answer();
            if fake.hands() == 4 {
                debug_on_stderr();
                println!("no tile 0");
                process::exit(3);
            }
        },
        says: &[
            "Run-time error, with exit",
            ": 3\n",
            "debug 0\n",
            "no tile 0\n\nStderr, ",
            "debug 199\n\nFrom ",
            ANSWERED_FIRST,
        ],
        never_says: &["debug 100"],
        saves_stderr: Some("debug 100"),
        ..FAILING
    },
    Scenario {
        name: "crashes_after_debug_lines",
        problem: WinningHands,
        behaviour: |_| {
            println!("first words\nsecond\n{}\n\x07last words", "more words ".repeat(1000));
            process::exit(1);
        },
        says: &[STDOUT, ":\nsecond\n", "more words \n\\x07last words"],
        never_says: &["first words"],
        ..FAILING
    },
    Scenario {
        name: "crashes_after_debug_lines_that_start_like_the_count",
        problem: WinningHands,
        behaviour: |_| {
            println!("0\n1");
            process::exit(1);
        },
        says: &[" is 1\nRun-time error", "ends with:\n0\n1\n"],
        never_says: &[ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "crashes_after_the_count",
        problem: WinningHands,
        behaviour: |fake| {
            fake.print_replacing("\n", " \n");
            process::exit(1);
        },
        says: &["Run-time error", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "error_on_stdout_and_blank_stderr",
        problem: WinningHands,
        behaviour: |_| {
            print!("no table{}", "\n".repeat(1000));
            eprintln!();
            process::exit(1);
        },
        says: &["ends with:\nno table\n\nFrom "],
        never_says: &["Stderr", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "cause_on_stdout_and_an_error_on_stderr",
        problem: WinningHands,
        behaviour: |_| {
            println!("The Java thread stack size specified is too small.");
            eprintln!("Error: Could not create the Java Virtual Machine.");
            process::exit(1);
        },
        says: &[STDOUT, "too small.\n\nStderr, ", "Virtual Machine.\n\nFrom "],
        never_says: &[BLANK, SANITIZER],
        ..FAILING
    },
    Scenario {
        name: "a_notice_and_blank_stdout",
        problem: WinningHands,
        behaviour: |_| {
            println!();
            eprintln!("{JAVA_NOTICE}");
            process::exit(1);
        },
        says: &["UTF-8\n\nFrom "],
        never_says: &[STDOUT, BLANK],
        ..FAILING
    },
    Scenario {
        name: "crashes_after_blank_lines",
        problem: WinningHands,
        behaviour: |_| {
            println!("\n \t");
            process::exit(1);
        },
        says: &[BLANK],
        never_says: &[STDOUT, SANITIZER],
        ..FAILING
    },
    Scenario {
        name: "crashes_once_after_the_answers",
        problem: WinningHands,
        behaviour: |fake| {
            fake.print_answer();
            if fake.run_number == 4 {
                process::abort();
            }
        },
        says: &[VARIES],
        ..FAILING
    },
    Scenario {
        name: "signal",
        behaviour: |fake| fake.only_on(SAMPLE, || process::abort()),
        says: &[CRASH, "FA FA\n0\n", BLANK],
        never_says: &["ONLINE_JUDGE", VARIES, ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "bare_signal",
        needs_linux: true,
        problem: WinningHands,
        behaviour: |_| process::abort(),
        says: &[CRASH, SANITIZER, "The README has the flags.\n"],
        ..FAILING
    },
    Scenario {
        name: "signal_at_another_depth_each_time",
        needs_linux: true,
        problem: WinningHands,
        behaviour: |fake| {
            println!("depth {}", fake.run_number);
            process::abort();
        },
        says: &[CRASH, SANITIZER],
        never_says: &[VARIES],
        ..FAILING
    },
    Scenario {
        name: "signal_after_a_double_free",
        needs_linux: true,
        behaviour: |_| {
            println!("stale");
            eprintln!("free(): double free detected in tcache 2");
            process::abort();
        },
        says: &[STDOUT, "stale\n\nStderr, ", "tcache 2\n\nFrom ", CRASH, SANITIZER],
        ..FAILING
    },
    Scenario {
        name: "signal_after_an_error",
        problem: WinningHands,
        behaviour: |_| {
            eprintln!("main.cpp:7: int main(): Assertion `n > 1' failed.");
            process::abort();
        },
        says: &[CRASH],
        never_says: &[SANITIZER],
        ..FAILING
    },
    Scenario {
        name: "signal_after_the_answers",
        behaviour: |fake| {
            fake.print_answer();
            process::abort();
        },
        needs_linux: true,
        says: &[CRASH, STDOUT, ":\nCase 1: 1S 4S FA", ANSWERED_FIRST],
        never_says: &[SANITIZER],
        ..FAILING
    },
    Scenario {
        name: "misspaces_and_then_crashes_on_the_zero",
        behaviour: |fake| {
            fake.print_replacing("\n", " \n");
            println!("no tile 0");
            process::exit(1);
        },
        says: &["Run-time error", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "only_the_status",
        behaviour: |fake| {
            fake.print_answer();
            eprintln!("done");
            process::exit(1);
        },
        says: &["done\n\nFrom ", "The output is right, but the status must be 0"],
        never_says: &[STDOUT],
        ..FAILING
    },
    Scenario {
        name: "only_the_status_with_no_newline",
        problem: WinningHands,
        behaviour: |fake| {
            fake.print_replacing("\n", "");
            process::exit(1);
        },
        says: &["The output is right, but the status must be 0"],
        never_says: &[STDOUT, BLANK],
        ..FAILING
    },
    Scenario {
        name: "the_status_and_no_last_newline",
        behaviour: |fake| {
            print!("{}", fake.answer.trim_end());
            process::exit(1);
        },
        says: &["Run-time error", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "crashes_on_the_sixth_hand",
        tier: Repeat,
        behaviour: |fake| match fake.hands() {
            6.. => process::abort(),
            _ => fake.print_answer(),
        },
        says: &[CRASH, "Input of 6 hands"],
        never_says: &["hand of case", "Line 1", ALONE],
        ..FAILING
    },
    Scenario {
        name: "crashes_on_the_second_hand_and_misspaces",
        behaviour: |fake| match fake.hands() {
            2.. => process::abort(),
            _ => fake.print_replacing("\n", " \n"),
        },
        says: &[CRASH],
        never_says: &["spacing"],
        ..FAILING
    },
];
