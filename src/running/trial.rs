//! Turns checks into named tests.

use super::{report::text, verdict::Fault};
use crate::model::rules::Problem;
use anyhow::{bail, ensure, Result};
use libtest_mimic::{Completion, Trial};
use std::sync::OnceLock;

pub fn test(name: &str, check: fn() -> Result<()>) -> Trial {
    Trial::test(name, move || check().map_err(|error| text(&error).into()))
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
        let was_stopped = matches!(error.downcast_ref(), Some(Fault::Stopped(_)));
        if was_stopped && stopped_in.set(name).is_ok() {
            eprintln!("\n{}\nSkipping the other tests of {}.", text(&error), problem.name());
        }
        Err(text(&error).into())
    })
}

/// Passes if `result` is a failure whose report fits on a screen and holds what is `wanted`.
pub fn fails_with<T>(result: &Result<T>, wanted: &str) -> Result<()> {
    let Err(error) = result else { bail!("passed, but should have failed with {wanted:?}") };
    let text = text(error);
    ensure!(text.lines().count() <= 24 && text.len() <= 24 * 80, "more than a screen:\n{text}");
    ensure!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
    Ok(())
}
