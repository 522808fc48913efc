//! Fake solutions, each with what `cargo judge` must say about it.

mod crashes;
mod extra_lines;
mod limits;
mod right;
mod spacing;
mod wrong_answers;

use super::fake::Fake;
use crate::model::problem::Problem::{self, ChineseMahjong};
use crate::suites::trial::Tier::{self, Quick};

pub struct Scenario {
    pub name: &'static str,
    pub tier: Tier,
    pub needs_linux: bool,
    pub problem: Problem,
    pub options: &'static [&'static str],
    /// The fake's `main`.
    pub behaviour: fn(&Fake),
    pub passes: bool,
    pub says: &'static [&'static str],
    pub never_says: &'static [&'static str],
    /// Text that the saved stderr must hold.
    pub saves_stderr: Option<&'static str>,
}

/// What a scenario is, unless it says otherwise.
const FAILING: Scenario = Scenario {
    name: "",
    tier: Quick,
    needs_linux: false,
    problem: ChineseMahjong,
    options: &[],
    behaviour: Fake::print_answer,
    passes: false,
    says: &[],
    never_says: &[],
    saves_stderr: None,
};
const PASSING: Scenario = Scenario { passes: true, ..FAILING };

/// The first near-miss hand, which comes in the fourth dealt input.
const DEALT: &str = "2W FA 5W 6S 6S 4W FA 6W 2W 2W 6W 6S FA";

/// Words from the hints. Some scenario must say each, so `never_says` cannot go stale.
const ALONE: &str = "by itself, but not in this input";
const VARIES: &str = "The result varies";
const ANSWERED_FIRST: &str = "Every answer was printed before";
const MORE_TIME: &str = "an endless loop.\nIf it is only slow, put --time-limit SECONDS";
const DEBUG_OUTPUT: &str = "Debug output takes time too";
const EARLIER_TIME_OUT: &str = "An earlier time-out did not repeat";
const SANITIZER: &str = "a sanitizer build often names the cause";
const NO_WORSE: &str = "worse";

/// What Java writes on stderr at every start, if that variable is set.
const JAVA_NOTICE: &str = "Picked up JAVA_TOOL_OPTIONS: -Dfile.encoding=UTF-8";

/// A fake that does not hang takes a few milliseconds.
const SHORT_LIMIT: &[&str] = &["--time-limit", "0.4"];

pub fn all() -> impl Iterator<Item = &'static Scenario> {
    let groups = [
        wrong_answers::WRONG_ANSWERS,
        wrong_answers::AMONG_OTHER_HANDS,
        wrong_answers::STATUS_0,
        extra_lines::EXTRA_LINES,
        spacing::SPACING,
        crashes::CRASHES,
        limits::LIMITS,
        right::RIGHT,
    ];
    groups.into_iter().flatten()
}
