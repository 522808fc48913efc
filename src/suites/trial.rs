//! Turns checks into named tests.

use crate::grading::report::{text, Report};
use crate::grading::verdict::Verdict;
use crate::model::problem::Problem;
use anyhow::{bail, ensure, Error, Result};
use itertools::Itertools;
use libtest_mimic::{Completion, Trial};
use std::path::{self, PathBuf};
use std::sync::OnceLock;

const SCREEN_LINES: usize = 24;
const SCREEN_COLUMNS: usize = 80;

/// When a test runs.
#[derive(Clone, Copy)]
pub enum Tier {
    /// In plain `cargo test`.
    Quick,
    /// Under `--ignored`: a kind of check that `Quick` has too, on more inputs or builds.
    Repeat,
    /// Under `--ignored`, and best with `--release`.
    Exhaustive,
}

impl Tier {
    /// A test of the harness itself.
    pub fn test(self, name: &str, check: impl Fn() -> Result<()> + Send + 'static) -> Trial {
        let trial = Trial::test(self.label(name), move || check().map_err(|e| text(&e).into()));
        trial.with_ignored_flag(self.is_ignored())
    }

    /// A test that runs a solution. Once that solution has had to be stopped at a limit, its
    /// remaining tests are skipped, since each would most likely wait as long to say the same.
    pub fn test_of(
        self,
        problem: Problem,
        name: &str,
        check: impl Fn() -> Result<()> + Send + 'static,
    ) -> Trial {
        let name = format!("{}::{}", problem.name(), self.label(name));
        let trial = Trial::ignorable_test(name.clone(), move || {
            if let Some(other) = stopped_in(problem).get() {
                return Ok(Completion::ignored_with(format!("it was stopped in {other}")));
            }
            let Err(error) = check() else { return Ok(Completion::Completed) };
            if was_stopped(&error) {
                skip_other_tests(problem, name, &error);
            }
            Err(text(&error).into())
        });
        trial.with_ignored_flag(self.is_ignored())
    }

    fn label(self, name: &str) -> String {
        match self {
            Self::Quick => name.into(),
            Self::Repeat => format!("repeat::{name}"),
            Self::Exhaustive => format!("exhaustive::{name}"),
        }
    }

    fn is_ignored(self) -> bool {
        !matches!(self, Self::Quick)
    }
}

/// Lists `test` as ignored, with the reason why it cannot run here.
pub fn cannot_run(test: Trial, reason: String) -> Trial {
    let skipped = Trial::ignorable_test(test.name(), || Ok(Completion::ignored_with(reason)));
    skipped.with_ignored_flag(test.has_ignored_flag())
}

pub fn linux_only(test: Trial) -> Trial {
    if cfg!(target_os = "linux") {
        test
    } else {
        cannot_run(test, "it needs Linux".into())
    }
}

/// The name of the first test in which this solution had to be stopped.
fn stopped_in(problem: Problem) -> &'static OnceLock<String> {
    static CHINESE_MAHJONG: OnceLock<String> = OnceLock::new();
    static WINNING_HANDS: OnceLock<String> = OnceLock::new();
    match problem {
        Problem::ChineseMahjong => &CHINESE_MAHJONG,
        Problem::WinningHands => &WINNING_HANDS,
    }
}

fn was_stopped(error: &Error) -> bool {
    matches!(error.downcast_ref(), Some(Report { verdict: Verdict::Stopped(_), .. }))
}

fn skip_other_tests(problem: Problem, failed_test: String, error: &Error) {
    let is_first = stopped_in(problem).set(failed_test).is_ok();
    if is_first {
        eprintln!("\n{}\nSkipping the other tests of {}.", text(error), problem.name());
    }
}

/// Passes if `result` is a failure whose report fits on a screen and holds what is `wanted`.
pub fn fails_with<T>(result: Result<T>, wanted: &str) -> Result<()> {
    let Err(error) = result else { bail!("passed, but should have failed with {wanted:?}") };
    let text = text(&error);
    fits_on_a_screen(&text)?;
    holds(&text, wanted)
}

pub fn fits_on_a_screen(text: &str) -> Result<()> {
    let bytes = without_paths(text).len();
    let fits = text.lines().count() <= SCREEN_LINES && bytes <= SCREEN_LINES * SCREEN_COLUMNS;
    ensure!(fits, "more than a screen:\n{text}");
    Ok(())
}

pub fn holds(text: &str, wanted: &str) -> Result<()> {
    ensure!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
    Ok(())
}

pub fn lacks(text: &str, unwanted: &str) -> Result<()> {
    ensure!(!without_paths(text).contains(unwanted), "{unwanted:?} is in:\n{text}");
    Ok(())
}

/// Each line up to its first path separator. A folder may have any name, of any length.
fn without_paths(text: &str) -> String {
    text.lines().filter_map(|line| line.split(path::is_separator).next()).join("\n")
}

/// The file that is named on the line of `report` with this `heading`.
pub fn saved_path(report: &str, heading: &str) -> Result<PathBuf> {
    let line = report.lines().find(|line| line.starts_with(heading));
    let Some((_, path)) = line.and_then(|line| line.split_once("saved as ")) else {
        bail!("{heading} is not saved:\n{report}");
    };
    Ok(path.trim_end_matches(':').into())
}
