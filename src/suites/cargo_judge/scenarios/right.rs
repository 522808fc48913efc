//! Fakes that must pass.

use super::{Scenario, PASSING, SHORT_LIMIT};
use crate::model::problem::Problem::WinningHands;
use crate::suites::cargo_judge::fake::{hang, hang_after, pause, Fake};
use crate::suites::cargo_judge::run::LONG_LIMIT;
use crate::suites::trial::Tier::{Exhaustive, Repeat};

pub const RIGHT: &[Scenario] = &[
    Scenario {
        name: "no_newline",
        problem: WinningHands,
        behaviour: |fake| fake.print_replacing("\n", ""),
        says: &["Everything passed: n = 1, 2, 3, 4, 5."],
        ..PASSING
    },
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
