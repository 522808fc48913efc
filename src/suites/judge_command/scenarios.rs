//! Fake solutions, each with what `cargo judge` must say about it.

use super::fake::{flood, hang, Fake};
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::suites::trial::Tier::{self, Quick, Repeat};
use std::process;

pub struct Scenario {
    pub name: &'static str,
    pub tier: Tier,
    pub problem: Problem,
    pub options: &'static [&'static str],
    /// The fake's `main`.
    pub behaviour: fn(&Fake),
    pub passes: bool,
    pub says: &'static [&'static str],
    pub never_says: &'static [&'static str],
}

/// What a scenario is, unless it says otherwise.
const FAILING: Scenario = Scenario {
    name: "",
    tier: Quick,
    problem: ChineseMahjong,
    options: &[],
    behaviour: Fake::print_answer,
    passes: false,
    says: &[],
    never_says: &[],
};
const PASSING: Scenario = Scenario { passes: true, ..FAILING };

/// Hands from the `judge` files.
const SAMPLE: &str = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA\n";
const FIFTH_COPY: &str = "2W 2W 2W 2W 1S 2S 3S 4S 5S 6S 7T 8T 9T";
const SEVEN_PAIRS: &str = "1T 1T 4T 4T 7T 7T 2S 2S 8S 8S 5W 5W FA";
const ORPHANS: &str = "1T 9T 1S 9S 1W 9W DONG NAN XI BEI ZHONG FA BAI";

pub fn all() -> impl Iterator<Item = &'static Scenario> {
    [WRONG_ANSWERS, AMONG_OTHER_HANDS, SPACING, CRASHES, LIMITS, RIGHT].into_iter().flatten()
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
        never_says: &["varies", "carried over", "ONLINE_JUDGE"],
        ..FAILING
    },
    Scenario {
        name: "false_wait",
        behaviour: |fake| fake.print_replacing("Not ready", "2T"),
        says: &["2T is no wait: with it"],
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
        behaviour: |fake| fake.only_on("BAI XI FA", || fake.print_replacing("Case", "x")),
        says: &["From the dealt", "BAI XI FA"],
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
        name: "carried_over",
        behaviour: |fake| fake.print_replacing("Case 2: Not ready", "Case 2: 1S 4S FA"),
        says: &["Line 2 of stdout", "carried over"],
        ..FAILING
    },
    Scenario {
        name: "only_when_full",
        tier: Repeat,
        behaviour: |fake| fake.print_replacing("Case 50:", "Case 50: 1T"),
        says: &["saved as", "hand of case 50:"],
        ..FAILING
    },
];

const SPACING: &[Scenario] = &[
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
];

const CRASHES: &[Scenario] = &[
    Scenario {
        name: "status",
        behaviour: |_| {
            eprintln!("first words\n{}last words", "more words\n".repeat(100));
            process::exit(3);
        },
        says: &["with exit", ": 3\n", "more words\nlast words"],
        ..FAILING
    },
    Scenario {
        name: "signal",
        behaviour: |fake| fake.only_on(SAMPLE, || process::abort()),
        says: &[if cfg!(unix) { "Crash, with signal: 6 (SIGABRT)" } else { "with exit" }],
        ..FAILING
    },
];

const LIMITS: &[Scenario] = &[
    Scenario {
        name: "hangs_on_one_hand",
        options: &["--time-limit", "2"],
        behaviour: |fake| fake.only_on(SAMPLE, hang),
        says: &["Too slow: stopped after 2s", "FA FA\n0\n"],
        ..FAILING
    },
    Scenario {
        name: "endless",
        behaviour: |fake| fake.only_on(SAMPLE, flood),
        says: &["Endless output", "FA FA\n0\n"],
        ..FAILING
    },
];

const RIGHT: &[Scenario] = &[Scenario {
    name: "crlf_and_stderr",
    problem: WinningHands,
    behaviour: |fake| {
        if fake.input == "13\n" {
            eprint!("{}", "x".repeat(100 << 20));
        }
        fake.print_replacing("\n", "\r\n");
    },
    says: &["Everything passed"],
    ..PASSING
}];
