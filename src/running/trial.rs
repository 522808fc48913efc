//! Turns checks into named tests.

use super::process::Limit;
use crate::model::rules::Problem;
use anyhow::Result;
use itertools::Itertools;
use libtest_mimic::{Completion, Trial};
use std::sync::OnceLock;

pub fn test(name: &str, check: fn() -> Result<()>) -> Trial {
    Trial::test(name, move || check().map_err(|error| error.chain().join("\n").into()))
}

/// A test that runs a solution. Once that solution has had to be stopped at a limit, its
/// remaining tests are skipped, since each would most likely wait as long to say the same.
pub fn test_of(
    problem: Problem,
    name: &str,
    check: impl Fn() -> Result<()> + Send + 'static,
) -> Trial {
    static STOPPED_IN: [OnceLock<String>; 2] = [OnceLock::new(), OnceLock::new()];
    let (name, stopped_in) = (format!("{}::{name}", problem.name()), &STOPPED_IN[problem as usize]);
    Trial::ignorable_test(name.clone(), move || {
        if let Some(other) = stopped_in.get() {
            return Ok(Completion::ignored_with(format!("it was stopped in {other}")));
        }
        let Err(error) = check() else { return Ok(Completion::Completed) };
        if error.is::<Limit>() && stopped_in.set(name).is_ok() {
            eprintln!(
                "\n{}\nSkipping the other tests of {}.",
                error.chain().join("\n"),
                problem.name()
            );
        }
        Err(error.chain().join("\n").into())
    })
}
