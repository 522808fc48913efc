//! Fakes that print a line after the last answer, and whether the closing 0 is mentioned.

use super::{Scenario, FAILING, MORE_TIME, PAST_THE_ZERO};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::{flood, hang, hog_memory, Fake};
use crate::suites::cargo_judge::files::LONGEST;
use crate::suites::cargo_judge::run::LONG_LIMIT;
use crate::suites::trial::Tier::Repeat;

pub const FROM_THE_FIRST_RUN: &[Scenario] = &[
    Scenario {
        name: "answers_the_zero",
        behaviour: answer_the_zero,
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
        name: "answers_the_zero_with_no_label",
        behaviour: |fake| print!("{}\nNot ready", fake.answer),
        says: &["Line 3 of stdout\nExpected: (nothing)\nActual:   Not·ready\n", PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "refuses_the_zero",
        behaviour: |fake| println!("{}Invalid input", fake.answer),
        says: &["Actual:   Invalid·input", PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "ends_with_a_debug_line",
        behaviour: |fake| println!("{}Case 1 done", fake.answer),
        says: &["Actual:   Case·1·done", PAST_THE_ZERO, "debug output belongs on stderr"],
        ..FAILING
    },
    Scenario {
        name: "answers_the_zero_and_spins",
        tier: Repeat,
        options: &["--time-limit", "2"],
        behaviour: |fake| {
            answer_the_zero(fake);
            hang();
        },
        says: &["Too slow", "Actual:   Case·2:·Not·ready", PAST_THE_ZERO],
        never_says: &[MORE_TIME],
        ..FAILING
    },
    Scenario {
        name: "answers_the_zero_and_allocates",
        tier: Repeat,
        needs_linux: true,
        options: &[LONG_LIMIT],
        behaviour: |fake| {
            answer_the_zero(fake);
            hog_memory();
        },
        says: &["Too much memory", "Actual:   Case·2:·Not·ready", PAST_THE_ZERO],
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
        name: "endless_blank_lines_after_the_answers",
        tier: Repeat,
        options: &[LONG_LIMIT],
        behaviour: |fake| print!("{}{}", fake.answer, format!("{:999}\n", "").repeat(5000)),
        says: &["Too much output", "Line 2 of stdout\nExpected: (nothing)"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "extra_line_is_lost_in_shrinking",
        behaviour: |fake| match fake.hands() {
            1 => fake.print_replacing(" 4S", ""),
            _ => answer_the_zero(fake),
        },
        says: &["4S is a wait"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "extra_line_after_the_count",
        problem: WinningHands,
        behaviour: |fake| println!("{}done", fake.answer),
        says: &["Expected: (nothing)\nActual:   done"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
];

/// These are right about the closing 0, though the report shows a line after the last answer.
pub const ONLY_LATER: &[Scenario] = &[
    Scenario {
        name: "do_while_reads_the_longest_line_as_two",
        behaviour: |fake| {
            if fake.hands() == 0 || fake.input.contains(LONGEST) {
                answer_the_zero(fake);
            } else {
                fake.print_answer();
            }
        },
        says: &[LONGEST, "Expected: (nothing)\nActual:   Case·2:"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "missing_else",
        behaviour: |fake| fake.print_replacing("FA\n", "FA\nCase 1: Not ready\n"),
        says: &["Expected: (nothing)\nActual:   Case·1:·Not·ready"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
    Scenario {
        name: "prints_none_after_each_answer",
        behaviour: |fake| fake.print_replacing("\n", "\nNone\n"),
        says: &["Expected: (nothing)\nActual:   None"],
        never_says: &[PAST_THE_ZERO],
        ..FAILING
    },
];

fn answer_the_zero(fake: &Fake) {
    println!("{}Case {}: Not ready", fake.answer, fake.hands() + 1);
}
