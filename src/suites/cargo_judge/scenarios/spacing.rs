//! Fakes with wrong spacing or letter case, and sometimes worse.

use super::{Scenario, DEALT, FAILING, NO_WORSE, VARIES};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::{debug_on_stderr, Fake};
use crate::suites::cargo_judge::files::FIFTH_COPY;

pub const SPACING: &[Scenario] = &[
    Scenario {
        name: "no_last_newline",
        behaviour: |fake| print!("{}", fake.answer.trim_end()),
        says: &["wrong spacing", "Expected: Case·1:·Not·ready\\n\nActual:   Case·1:·Not·ready\n"],
        ..FAILING
    },
    Scenario {
        name: "space_for_the_newline",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("\n", " "),
        says: &[
            "wrong spacing",
            " is 1\n",
            "Actual:   0·\n",
            "worse shows for n = 1, 2, 3, 4, 5.\n",
        ],
        ..FAILING
    },
    Scenario {
        name: "space_before_the_newline",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("\n", " \n"),
        says: &["wrong spacing", "Actual:   0·\\n\n"],
        ..FAILING
    },
    Scenario {
        name: "cr_for_the_newline",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("\n", "\r"),
        says: &["wrong spacing", "Actual:   0\\r\n"],
        ..FAILING
    },
    Scenario {
        name: "blank_line_after_the_count",
        problem: WinningHands,
        behaviour: |fake| println!("{}", fake.answer),
        says: &["wrong spacing", "Expected: (nothing)\nActual:   \\n\n"],
        ..FAILING
    },
    Scenario {
        name: "no_newline_and_a_bug",
        problem: WinningHands,
        behaviour: |fake| print!("{}", fake.answer.trim_end().replace("128", "127")),
        says: &["Wrong answer", " is 5\n", "Actual:   127\n"],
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
