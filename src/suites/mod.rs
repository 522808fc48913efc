//! `cargo test`. No suite uses another; `checkout`, `screen`, `trial` and `typing` serve them all.

mod answers;
mod builds;
pub mod cargo_judge;
mod checkout;
mod properties;
mod recipes;
mod screen;
mod self_tests;
mod testdata;
mod trial;
mod typing;
mod variants;

use anyhow::{ensure, Result};

pub fn run() -> Result<()> {
    let arguments = libtest_mimic::Arguments::from_args();
    let mut tests = builds::tests()?;
    tests.extend(testdata::tests());
    tests.extend(answers::tests());
    tests.extend(variants::tests());
    tests.extend(recipes::tests());
    tests.extend(properties::tests());
    tests.extend(self_tests::tests());
    tests.extend(cargo_judge::tests());
    let is_matched = tests.iter().any(|test| !arguments.is_filtered_out(test));
    ensure!(is_matched || arguments.list, "no test matches");
    libtest_mimic::run(&arguments, tests).exit()
}
