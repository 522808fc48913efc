//! `cargo test`. No suite uses another.

mod answers;
mod builds;
pub mod judge_command;
mod properties;
mod self_tests;
mod testdata;
mod variants;

pub fn run() -> anyhow::Result<()> {
    let (arguments, mut tests) = (libtest_mimic::Arguments::from_args(), builds::tests()?);
    tests.extend(testdata::tests().into_iter().chain(answers::tests()).chain(variants::tests()));
    tests.extend(
        properties::tests().into_iter().chain(self_tests::tests()).chain(judge_command::tests()),
    );
    let is_matched = tests.iter().any(|test| !arguments.is_filtered_out(test));
    anyhow::ensure!(is_matched || arguments.list, "no test matches");
    libtest_mimic::run(&arguments, tests).exit()
}
