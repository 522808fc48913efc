//! Fakes that print a line after the last answer. It is shown, and no cause is guessed.

use super::{Scenario, FAILING};
use crate::model::problem::Problem::WinningHands;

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
        behaviour: |fake| println!("{}done", fake.answer),
        says: &["Expected: (nothing)\nActual:   done"],
        never_says: &[ANY_HINT],
        ..FAILING
    },
];
