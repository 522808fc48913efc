//! Showing 60 MB of stderr must take `cargo judge` little more memory than holding it does.

use super::files::checkout_with_counts;
use super::run::{command, WHOLE_COMMAND_LIMITS};
use crate::running::process::{self, Ending, Limits};
use crate::suites::screen::{holds, saved_path};
use crate::suites::trial::{linux_only, Tier::Quick, Tier::Repeat};
use anyhow::{bail, Result};
use libtest_mimic::Trial;
use std::fs;

const LIMITS: Limits = Limits { memory_mib: 300, ..WHOLE_COMMAND_LIMITS };

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::flood_in_one_line", || shows(r"tr '\0' x </dev/zero", "xxx…xxx")),
        Repeat.test("cargo_judge::flood_of_repeats", || shows("yes 1", "\n1  [30000000 times")),
        Repeat.test("cargo_judge::flood_of_numbers", || shows("seq 1000000 9999999", "\n8499999")),
        Repeat.test("cargo_judge::flood_that_is_not_utf8", || {
            shows(r"tr '\0' '\377' </dev/zero", "\u{fffd}…\u{fffd}")
        }),
    ];
    tests.map(linux_only).into()
}

/// Judges a program that copies the first 60 MB from the shell command `source` to its stderr.
fn shows(source: &str, wanted: &str) -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let script = format!("{source} 2>/dev/null | head -c 60000000 >&2; exit 1");
    let mut command = command(&checkout, &["winning_hands", "sh", "-c", &script])?;
    let outcome = process::run(&mut command, b"", LIMITS)?;
    if let Ending::Stopped(limit) = outcome.ending {
        bail!("cargo judge met this test's own limit\n{limit}");
    }
    let report = String::from_utf8(outcome.stderr)?;
    fs::remove_file(saved_path(&report, "Stderr")?)?;
    holds(&report, wanted)
}
