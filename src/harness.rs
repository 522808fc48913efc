//! The test harness. It knows the solutions only as processes.

#![allow(clippy::incompatible_msrv, reason = "only the solutions must suit old compilers")]

mod counts;
mod dealer;
mod golden;
mod grammar;
mod judge_files;
mod oracle;
mod outcome;
mod pasted;
mod program;
mod properties;
mod self_tests;
mod spelling;
mod streams;
mod tiles;
mod waits;

use anyhow::Result;
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

fn main() -> ExitCode {
    let tests = [
        golden::tests(),
        streams::tests(),
        judge_files::tests(),
        waits::tests(),
        counts::tests(),
        properties::tests(),
        pasted::tests(),
        self_tests::tests(),
    ];
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().flatten().collect()).exit_code()
}

/// A named test that fails with `check`'s error and all its context.
fn test(name: impl Into<String>, check: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, move || check().map_err(|error| error.chain().join("\n").into()))
}
