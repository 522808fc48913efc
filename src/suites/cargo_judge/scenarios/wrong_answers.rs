//! Fakes that end with status 0, and print a wrong answer or none.

use super::{Scenario, ALONE, DEALT, FAILING, VARIES};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::debug_on_stderr;
use crate::suites::cargo_judge::files::{FIFTH_COPY, ORPHANS, SEVEN_PAIRS};
use crate::suites::trial::Tier::Repeat;

pub const WRONG_ANSWERS: &[Scenario] = &[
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
            "Nothing was printed on stdout. The program may end early, never flush, or use\n",
            "files in place of stdin and stdout",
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
        name: "another_wrong_count_each_time",
        problem: WinningHands,
        behaviour: |fake| fake.only_on("4", || println!("{}", fake.run_number)),
        says: &["Wrong answer", VARIES, "else.\n\nThe 10 winning hands"],
        ..FAILING
    },
    Scenario {
        name: "wrong_count",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("8", "7"),
        says: &[
            " is 5\n",
            "Expected: 128\\n\nActual:   127\\n",
            "^\n\nThe 128 winning hands, saved as ",
            ".hands\nA line such as 02444 gives the copies of each rank from 1 to 5.\n",
            "to 5.\nIf you build hands, print one such line on stderr",
        ],
        ..FAILING
    },
];

pub const AMONG_OTHER_HANDS: &[Scenario] = &[
    Scenario {
        name: "wrong_after_another_hand",
        behaviour: |fake| fake.print_replacing("Case 2: Not ready", "Case 2: 1S 4S FA"),
        says: &["Line 2 of stdout", "1S is no wait", ALONE],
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
        name: "do_while_that_is_wrong_from_its_fourth_hand",
        // It is wrong on a lone 0 too, so shrinking must not leave out every hand.
        behaviour: |fake| {
            let mut first_three = fake.answer.lines().take(3);
            for case in 1..=fake.hands().max(1) {
                match first_three.next() {
                    Some(answer) => println!("{answer}"),
                    None => println!("Case {case}: Not ready"),
                }
            }
        },
        says: &["From the dealt ready hands", "Line 4 of stdout", "Actual:   Case·4:", ALONE],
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
    Scenario {
        name: "second_answer_varies_after_a_blank_line",
        behaviour: |fake| {
            fake.print_replacing("Case 2: Not ready", &format!("\nCase 2: {}T", fake.run_number))
        },
        says: &["Line 3 of stdout", VARIES],
        never_says: &[ALONE],
        ..FAILING
    },
];

pub const STATUS_0: &[Scenario] = &[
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
