//! Fakes that print a line after the last answer. No cause is guessed from that line.

use super::{Scenario, FAILING, VARIES};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::Fake;

/// A paragraph below the mark under the wrong line.
const ANY_HINT: &str = "^\n\n";

pub const EXTRA_LINES: &[Scenario] = &[
    Scenario {
        name: "answers_the_zero",
        behaviour: |fake| println!("{}Case {}: Not ready", fake.answer, fake.hands() + 1),
        says: &["\n0\n\nLine 2 of stdout\nExpected: (nothing)\nActual:   Case·2:·Not·ready"],
        never_says: &[ANY_HINT],
        ..FAILING
    },
    Scenario {
        name: "missing_else",
        behaviour: |fake| {
            for line in fake.answer.lines() {
                println!("{line}");
                if let Some(label) = line.strip_suffix(" Not ready") {
                    println!("{label}");
                }
            }
        },
        says: &["7T\n0\n\nLine 2 of stdout\nExpected: (nothing)\nActual:   Case·1:\\n"],
        never_says: &[ANY_HINT],
        ..FAILING
    },
    Scenario {
        name: "extra_line_after_the_count",
        problem: WinningHands,
        behaviour: |fake| print_with_time(fake, &fake.answer),
        says: &["Expected: (nothing)\nActual:   Time·used"],
        never_says: &[ANY_HINT],
        ..FAILING
    },
    Scenario {
        name: "time_after_the_answers",
        behaviour: |fake| print_with_time(fake, &fake.answer.replace('\n', "\n\n")),
        says: &["Expected: (nothing)\nActual:   Time·used"],
        never_says: &[ANY_HINT],
        ..FAILING
    },
    Scenario {
        name: "time_after_a_missed_wait",
        behaviour: |fake| print_with_time(fake, &fake.answer.replace(" 4S", "")),
        says: &["4S is a wait"],
        never_says: &[VARIES],
        ..FAILING
    },
    Scenario {
        name: "time_after_a_count_that_is_right_by_chance",
        problem: WinningHands,
        behaviour: |fake| print_with_time(fake, &format!("{}\n", fake.run_number - 1)),
        says: &["Expected: (nothing)\nActual:   Time·used", VARIES],
        ..FAILING
    },
    Scenario {
        name: "time_on_one_run_only",
        problem: WinningHands,
        behaviour: |fake| match fake.run_number {
            1 => print_with_time(fake, &fake.answer),
            _ => fake.print_answer(),
        },
        says: &["Expected: (nothing)\nActual:   Time·used", VARIES],
        ..FAILING
    },
];

/// The time is different on every run.
fn print_with_time(fake: &Fake, answer: &str) {
    println!("{answer}Time used = 0.{:06}", fake.run_number);
}
