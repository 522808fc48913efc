//! Turns checks into named tests.

use crate::grading::report::{text, Report};
use crate::grading::verdict::Verdict;
use crate::model::problem::Problem;
use anyhow::{Error, Result};
use libtest_mimic::{Completion, Trial};
use std::sync::OnceLock;

/// When a test runs.
#[derive(Clone, Copy)]
pub enum Tier {
    /// In plain `cargo test`.
    Quick,
    /// Under `--ignored`: `Quick`'s checks on more inputs or builds, and the slow checks that it
    /// lacks, such as those of the limits on dealing.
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
