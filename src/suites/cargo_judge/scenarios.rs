//! Fake solutions, each with what `cargo judge` must say about it.

use super::fake::{debug_on_stderr, flood, hang, hang_after, hog_memory, pause, Fake};
use super::files::{FIFTH_COPY, LONGEST, NOT_READY, ORPHANS, SAMPLE, SEVEN_PAIRS};
use super::run::LONG_LIMIT;
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::suites::trial::Tier::{self, Exhaustive, Quick, Repeat};
use std::process;

pub struct Scenario {
    pub name: &'static str,
    pub tier: Tier,
    pub needs_linux: bool,
    pub problem: Problem,
    pub options: &'static [&'static str],
    /// The fake's `main`.
    pub behaviour: fn(&Fake),
    pub passes: bool,
    pub says: &'static [&'static str],
    pub never_says: &'static [&'static str],
    /// Text that the saved stderr must hold.
    pub saves_stderr: Option<&'static str>,
}

/// What a scenario is, unless it says otherwise.
const FAILING: Scenario = Scenario {
    name: "",
    tier: Quick,
    needs_linux: false,
    problem: ChineseMahjong,
    options: &[],
    behaviour: Fake::print_answer,
    passes: false,
    says: &[],
    never_says: &[],
    saves_stderr: None,
};
const PASSING: Scenario = Scenario { passes: true, ..FAILING };

/// The first near-miss hand, which comes in the fourth dealt input.
const DEALT: &str = "2W FA 5W 6S 6S 4W FA 6W 2W 2W 6W 6S FA";

/// Words from the hints. Some scenario must say each, so `never_says` cannot go stale.
const ALONE: &str = "by itself, but not in this input";
const VARIES: &str = "The result varies";
const PAST_THE_ZERO: &str = "goes on after the closing 0";
const ANSWERED_FIRST: &str = "Every answer was printed before";
const MORE_TIME: &str = "put --time-limit SECONDS";
const DEBUG_OUTPUT: &str = "Debug output takes time too";
const EARLIER_TIME_OUT: &str = "An earlier time-out did not repeat";
const NO_WORSE: &str = "worse";

/// A fake that does not hang takes a few milliseconds.
const SHORT_LIMIT: &[&str] = &["--time-limit", "0.4"];

pub fn all() -> impl Iterator<Item = &'static Scenario> {
    [WRONG_ANSWERS, AMONG_OTHER_HANDS, SPACING, STATUS_0, CRASHES, LIMITS, RIGHT]
        .into_iter()
        .flatten()
}

const WRONG_ANSWERS: &[Scenario] = &[
    Scenario {
        name: "missed_wait",
        behaviour: |fake| fake.print_replacing(" 4S", ""),
        says: &[
            "sample.in\nWrong answer\n",
            ":\n1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA\n0\n",
            "Expected: Case·1:·1S·4S·FA\\n\nActual:   Case·1:·1S·FA\\n\n",
            "4S is a wait: 1S 2S 3S | 1S 2S 3S | 2S 3S 4S | 7S 8S 9S | FA FA",
        ],
        never_says: &[VARIES, ALONE, "ONLINE_JUDGE"],
        ..FAILING
    },
    Scenario {
        name: "false_wait",
        behaviour: |fake| fake.print_replacing("Not ready", "2T"),
        says: &["2T is no wait: with it"],
        ..FAILING
    },
    Scenario {
        name: "four_false_waits",
        behaviour: |fake| fake.print_replacing("Not ready", "2T 4T 6T 8T"),
        says: &["2T is no wait", "4T is no wait", "6T is no wait"],
        never_says: &["8T is no wait"],
        ..FAILING
    },
    Scenario {
        name: "fifth_copy",
        behaviour: |fake| fake.only_on(FIFTH_COPY, || fake.print_replacing("Not ready", "2W")),
        says: &[FIFTH_COPY, "all 4 copies"],
        ..FAILING
    },
    Scenario {
        name: "seven_pairs",
        behaviour: |fake| fake.only_on(SEVEN_PAIRS, || fake.print_replacing("Not ready", "FA")),
        says: &["only as seven pairs"],
        ..FAILING
    },
    Scenario {
        name: "orphans",
        tier: Repeat,
        behaviour: |fake| fake.only_on(ORPHANS, || fake.print_replacing("Not ready", "XI")),
        says: &["only as thirteen orphans"],
        ..FAILING
    },
    Scenario {
        name: "order",
        behaviour: |fake| fake.print_replacing("4S FA", "FA 4S"),
        says: &["Wrong answer", "in the order"],
        ..FAILING
    },
    Scenario {
        name: "only_when_dealt",
        behaviour: |fake| fake.only_on(DEALT, || fake.print_replacing("Case", "x")),
        says: &["From the dealt near-miss hands", DEALT],
        ..FAILING
    },
    Scenario {
        name: "debug_line",
        behaviour: |fake| fake.print_replacing("Case", "trying 1T\nCase"),
        says: &["Actual:   trying·1T"],
        never_says: &["wait", ALONE],
        ..FAILING
    },
    Scenario {
        name: "quotes_and_backslashes",
        behaviour: |fake| fake.print_replacing("1S 4S FA", r#"['1S', "4S", \'\n]"#),
        says: &[r#"Actual:   Case·1:·['1S',·"4S",·\\'\\n]\n"#],
        ..FAILING
    },
    Scenario {
        name: "reads_the_longest_line_as_two",
        behaviour: |fake| {
            fake.print_answer();
            if fake.input.lines().any(|line| line.len() == 63) {
                println!("Case {}: Not ready", fake.hands() + 1);
            }
        },
        says: &[LONGEST, "Expected: (nothing)\nActual:   Case·2:"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "answers_the_zero",
        behaviour: |fake| println!("{}Case {}: Not ready", fake.answer, fake.hands() + 1),
        says: &["Actual:   Case·2:·Not·ready", PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "answers_the_zero_in_lower_case",
        behaviour: |fake| println!("{} case{}: not ready", fake.answer, fake.hands() + 1),
        says: &["Actual:   ·case2:·not·ready", PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "do_while_with_a_debug_line",
        behaviour: |fake| match fake.hands() {
            0 => println!("Case 1: Not ready"),
            _ => println!("{}Case 1 done", fake.answer),
        },
        says: &["Expected: (nothing)\nActual:   Case·1·done"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "missed_wait_in_lower_case",
        behaviour: |fake| fake.print_replacing(" 1S 4S FA", "  1s fa"),
        says: &["Actual:   Case·1:··1s·fa\\n\n                      ^\n4S is a wait"],
        ..FAILING
    },
    Scenario {
        name: "missed_last_wait_in_lower_case",
        tier: Repeat,
        behaviour: |fake| fake.print_replacing("1S 4S FA", "1s 4s"),
        says: &["Actual:   Case·1:·1s·4s\\n\n                       ^\nFA is a wait"],
        ..FAILING
    },
    Scenario {
        name: "waits_on_later_lines",
        behaviour: |fake| fake.print_replacing(" 4S FA", "\n4S\nBAI"),
        says: &["Wrong answer", "Actual:   Case·1:·1S\\n"],
        never_says: &["4S is a wait"],
        ..FAILING
    },
    Scenario {
        name: "prints_nothing",
        behaviour: |_| {},
        says: &[
            "Nothing was printed on stdout. Use stdin and stdout",
            "flush",
            "g++ -DONLINE_JUDGE",
            "java -DONLINE_JUDGE=true",
        ],
        ..FAILING
    },
    Scenario {
        name: "prints_nothing_for_any_n",
        problem: WinningHands,
        behaviour: |_| {},
        says: &["Nothing was printed"],
        ..FAILING
    },
    Scenario {
        name: "prints_nothing_for_one_n",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("128\n", ""),
        says: &["(nothing)"],
        never_says: &["ONLINE_JUDGE"],
        ..FAILING
    },
    Scenario {
        name: "silent_on_several_hands_and_wrong_on_one",
        behaviour: |fake| {
            if fake.hands() == 1 {
                fake.print_replacing(" 4S", "");
            }
        },
        says: &["4S is a wait"],
        never_says: &["Nothing was printed"],
        ..FAILING
    },
    Scenario {
        name: "silent_on_several_hands_and_right_on_one",
        behaviour: |fake| {
            if fake.hands() == 1 {
                fake.print_answer();
            }
        },
        says: &["Actual:   (nothing)"],
        never_says: &["Nothing was printed"],
        ..FAILING
    },
    Scenario {
        name: "wrong_count",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("8", "7"),
        says: &[" is 5\n", "Expected: 128\\n\nActual:   127\\n"],
        ..FAILING
    },
];

const AMONG_OTHER_HANDS: &[Scenario] = &[
    Scenario {
        name: "wrong_after_another_hand",
        behaviour: |fake| fake.print_replacing("Case 2: Not ready", "Case 2: 1S 4S FA"),
        says: &["Line 2 of stdout", "1S is no wait", ALONE],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "flag_never_reset",
        behaviour: |fake| fake.print_replacing("Case 2: Not ready", "Case 2:"),
        says: &["Actual:   Case·2:\\n", ALONE],
        ..FAILING
    },
    Scenario {
        name: "wrong_among_blank_lines",
        tier: Repeat,
        behaviour: |fake| {
            print!("{}", fake.answer.replace("2: Not ready", "2: FA").replace('\n', " \n\n"))
        },
        says: &["Wrong answer", "Line 3 of stdout", "FA is no wait", ALONE],
        ..FAILING
    },
    Scenario {
        name: "only_when_full",
        tier: Repeat,
        behaviour: |fake| fake.print_replacing("Case 50:", "Case 50: 1T"),
        says: &["Input of 50 hands", "hand of case 50:"],
        ..FAILING
    },
    Scenario {
        name: "always_case_1",
        behaviour: |fake| fake.print_replacing("Case 2:", "Case 1:"),
        says: &["Actual:   Case·1:·Not·ready"],
        never_says: &[ALONE, "wait", VARIES],
        ..FAILING
    },
    Scenario {
        name: "wrong_once",
        behaviour: |fake| match fake.run_number {
            1 => fake.print_replacing("Not ready", "FA"),
            _ => fake.print_answer(),
        },
        says: &[VARIES],
        never_says: &[ALONE],
        ..FAILING
    },
];

const SPACING: &[Scenario] = &[
    Scenario {
        name: "no_newline",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("\n", ""),
        says: &[
            "wrong spacing",
            " is 1\n",
            "Actual:   0\n",
            "worse shows for n = 1, 2, 3, 4, 5.\n",
        ],
        ..FAILING
    },
    Scenario {
        name: "no_newline_and_a_bug",
        problem: WinningHands,
        behaviour: |fake| print!("{}", fake.answer.trim_end().replace("128", "127")),
        says: &["Wrong answer", " is 5\n"],
        never_says: &["spacing", NO_WORSE],
        ..FAILING
    },
    Scenario {
        name: "stray_cr_inside_a_line",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("128\n", "12\r8\r\n"),
        says: &["wrong spacing", " is 5\n", "Actual:   12\\r8\\n"],
        ..FAILING
    },
    Scenario {
        name: "spacing",
        behaviour: |fake| fake.print_replacing("\n", " \n"),
        says: &["wrong spacing", "FA·\\n\n                          ^"],
        ..FAILING
    },
    Scenario {
        name: "letter_case",
        behaviour: |fake| fake.print_replacing("ready", "Ready"),
        says: &["letter case", "7T\n0\n"],
        ..FAILING
    },
    Scenario {
        name: "spacing_and_a_bug_in_a_later_file",
        behaviour: |fake| {
            let wait = if fake.input.contains(FIFTH_COPY) { "2W" } else { "Not ready " };
            fake.print_replacing("Not ready", wait);
        },
        says: &["awkward.in\nWrong answer"],
        ..FAILING
    },
    Scenario {
        name: "spacing_ends_the_dealing",
        behaviour: |fake| misspace_until_dealt(fake, "Case 1:"),
        says: &[
            "sample.in\nRight answer, with wrong spacing",
            "^\n\nThe 2 judge files show nothing worse.\n",
            "\nNo hands were dealt: mend this, and run again.\n",
        ],
        never_says: &["--all"],
        ..FAILING
    },
    Scenario {
        name: "spacing_of_a_dealt_hand_ends_the_dealing",
        behaviour: |fake| misspace_until_dealt(fake, "Case 5:"),
        says: &[
            "From the dealt ready hands\nRight answer, with wrong spacing",
            "^\n\nThe 2 judge files and 50 dealt hands show nothing worse.\n",
            "\nNo more hands were dealt: mend this, and run again.\n",
        ],
        never_says: &["--all"],
        ..FAILING
    },
    Scenario {
        name: "spacing_with_all",
        options: &["--all"],
        behaviour: |fake| misspace_until_dealt(fake, "Case 1:"),
        says: &["From the dealt near-miss hands\nWrong answer", DEALT],
        never_says: &[NO_WORSE],
        ..FAILING
    },
    Scenario {
        name: "spacing_with_a_hint",
        behaviour: |fake| match fake.run_number {
            1 => fake.print_replacing("\n", " \n"),
            _ => fake.print_answer(),
        },
        says: &["wrong spacing", VARIES],
        never_says: &[NO_WORSE, "were dealt"],
        ..FAILING
    },
    Scenario {
        name: "longest_report_of_spacing",
        behaviour: |fake| {
            debug_on_stderr();
            fake.print_replacing("Case 4:", "Case 4: ");
        },
        says: &["debug 199\n\nFrom ", "wrong spacing", "Line 4 of stdout", NO_WORSE],
        ..FAILING
    },
];

/// Puts a space too many after `label`. On `DEALT` it does worse.
fn misspace_until_dealt(fake: &Fake, label: &str) {
    if fake.input.contains(DEALT) {
        fake.print_replacing("Case", "x");
    } else {
        fake.print_replacing(label, &format!("{label} "));
    }
}

const STATUS_0: &[Scenario] = &[
    Scenario {
        name: "crashes_in_a_thread",
        problem: WinningHands,
        behaviour: |_| {
            eprintln!("debug\nException in thread Thread-1:\n  File \"that.py\", line 2")
        },
        says: &["(nothing)", ":\ndebug\nException in thread Thread-1:\n  File \"that.py\", line 2"],
        never_says: &["Nothing was printed", "flush"],
        saves_stderr: Some("that.py"),
        ..FAILING
    },
    Scenario {
        name: "prints_only_its_time_on_stderr",
        behaviour: |_| eprintln!("Time: 0 ms"),
        says: &[":\nTime: 0 ms\n", "Nothing was printed on stdout", "g++ -DONLINE_JUDGE"],
        ..FAILING
    },
    Scenario {
        name: "prints_only_blank_stderr",
        problem: WinningHands,
        behaviour: |_| eprintln!(" \n\t"),
        says: &["Nothing was printed"],
        never_says: &["Stderr"],
        ..FAILING
    },
    Scenario {
        name: "longest_report_of_a_wrong_line",
        behaviour: |fake| {
            debug_on_stderr();
            fake.print_replacing("Case 4: Not ready", "Case 4: 2T 4T 6T");
        },
        says: &["debug 0\n", "debug 199\n\nFrom ", "Line 4 of stdout", "6T is no wait", ALONE],
        saves_stderr: Some("debug 100"),
        ..FAILING
    },
];

const CRASH: &str = if cfg!(unix) { "Crash, with signal: 6 (SIGABRT)" } else { "Run-time error" };

const CRASHES: &[Scenario] = &[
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
        says: &["Stdout ends with:\nsecond\n", "more words \n\\x07last words"],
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
        says: &[" is 1\nRun-time error", "Stdout ends with:\n0\n1\n"],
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
        says: &["Stdout ends with:\nno table\n"],
        never_says: &["Stderr,", ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "crashes_after_blank_lines",
        problem: WinningHands,
        behaviour: |_| {
            println!("\n \t");
            process::exit(1);
        },
        says: &["No text was written to stderr or stdout"],
        never_says: &["ends with"],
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
        says: &[CRASH, "FA FA\n0\n", "No text was written to stderr or stdout"],
        never_says: &["ONLINE_JUDGE", VARIES, ANSWERED_FIRST],
        ..FAILING
    },
    Scenario {
        name: "signal_after_the_answers",
        behaviour: |fake| {
            fake.print_answer();
            process::abort();
        },
        needs_linux: true,
        says: &[CRASH, "to stderr. Stdout ends with:\nCase 1: 1S 4S FA", ANSWERED_FIRST],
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
            process::exit(1);
        },
        says: &["The output is right, but the status must be 0"],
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

const LIMITS: &[Scenario] = &[
    Scenario {
        name: "hangs_on_one_hand",
        options: SHORT_LIMIT,
        behaviour: |fake| fake.only_on(SAMPLE, || hang_after("CASE 1:  1S 4")),
        says: &["Too slow: stopped after 400ms", "FA FA\n0\n", MORE_TIME],
        never_says: &[EARLIER_TIME_OUT, VARIES, "Line 1", DEBUG_OUTPUT],
        ..FAILING
    },
    Scenario {
        name: "too_slow_with_debug_lines",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| {
            debug_on_stderr();
            fake.only_on("4", hang);
        },
        says: &["debug 199\n\nFrom ", "Too slow", DEBUG_OUTPUT, MORE_TIME],
        ..FAILING
    },
    Scenario {
        name: "waits_for_a_crashed_thread",
        tier: Repeat,
        problem: WinningHands,
        options: &["--time-limit", "2"],
        behaviour: |_| {
            eprintln!("starting\nException in thread Thread-1:");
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
            eprintln!(" ");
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
        tier: Repeat,
        problem: WinningHands,
        options: &["--time-limit", "2"],
        behaviour: |fake| {
            fake.print_answer();
            hang();
        },
        says: &["Too slow"],
        never_says: &[MORE_TIME],
        ..FAILING
    },
    Scenario {
        name: "hangs_after_a_wrong_answer",
        tier: Repeat,
        options: &["--time-limit", "2"],
        behaviour: |_| hang_after("Case 1: 1S\n"),
        says: &["Too slow"],
        never_says: &[MORE_TIME],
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
        behaviour: |fake| fake.only_on(SAMPLE, flood),
        says: &["Too much output: over 4 MiB", "FA FA\n0\n"],
        never_says: &[VARIES],
        ..FAILING
    },
    Scenario {
        name: "endless_after_misspaced_answers",
        tier: Repeat,
        options: &[LONG_LIMIT],
        behaviour: |fake| {
            fake.print_replacing("\n", " \n");
            println!("Case {}: Not ready", fake.hands() + 1);
            flood();
        },
        says: &["Too much output", "Line 2 of stdout\nExpected: (nothing)", PAST_THE_ZERO],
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
        ..FAILING
    },
];

const RIGHT: &[Scenario] = &[
    Scenario {
        name: "crlf_and_stderr",
        problem: WinningHands,
        options: &[LONG_LIMIT],
        behaviour: |fake| {
            if fake.input == "5\n" {
                eprint!("{}", "x".repeat(100 << 20));
            }
            fake.print_replacing("\n", "\r\n");
        },
        says: &["Everything passed: n = 1, 2, 3, 4, 5.", "The slowest run took"],
        never_says: &["did not repeat", "Stderr", "xxx"],
        ..PASSING
    },
    Scenario {
        name: "stalls_once",
        tier: Repeat,
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number {
            3 => hang(),
            _ => fake.print_answer(),
        },
        says: &["Everything passed", "did not repeat"],
        ..PASSING
    },
    Scenario {
        name: "stalls_once_between_cr_and_lf",
        problem: WinningHands,
        options: SHORT_LIMIT,
        behaviour: |fake| match fake.run_number {
            4 => hang_after("10\r"),
            _ => fake.print_replacing("\n", "\r\n"),
        },
        says: &["Everything passed", "did not repeat"],
        ..PASSING
    },
    Scenario {
        name: "slow_to_start",
        tier: Repeat,
        behaviour: slow_to_start,
        says: &[
            "Everything passed",
            "Dealing stopped after 20s.\n",
            "To deal all 80000 hands, put --all before the problem's name.",
        ],
        ..PASSING
    },
    Scenario {
        name: "slow_to_start_with_all",
        tier: Exhaustive,
        options: &["--all"],
        behaviour: slow_to_start,
        says: &["judge files and 80000 dealt hands"],
        never_says: &["Dealing stopped"],
        ..PASSING
    },
];

/// Slow enough that 1,600 runs cannot fit into the time for dealing.
fn slow_to_start(fake: &Fake) {
    pause(15);
    fake.print_answer();
}
