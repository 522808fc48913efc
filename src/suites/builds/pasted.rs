//! A solution's file on its own: under bare `rustc` in each edition, and as a new cargo project.

use super::toolchain::{Minor, Toolchain};
use super::{splits, streams};
use crate::grading::check::check_file;
use crate::inputs::golden::{self, Folder, Golden};
use crate::model::{case::Refusal, problem::Problem};
use crate::running::build::{compile, run_tool, source};
use crate::running::{process::Limits, program::Program};
use crate::suites::trial::cannot_run;
use crate::suites::trial::Tier::{self, Quick, Repeat};
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use std::{fs, process::Command};

#[derive(Clone, Copy)]
struct Edition {
    year: &'static str,
    since: Minor,
}

/// What a judge gets from plain `rustc -O`.
const DEFAULT_EDITION: Edition = Edition { year: "2015", since: 0 };
const EDITIONS: [Edition; 4] = [
    DEFAULT_EDITION,
    Edition { year: "2018", since: 31 },
    Edition { year: "2021", since: 56 },
    Edition { year: "2024", since: 85 },
];
/// Before this version, `{:?}` writes a NUL as `\u{0}`.
const SHORT_NUL_SINCE: Minor = 61;

#[derive(Clone, Copy)]
enum Mode {
    Optimised,
    Unoptimised,
}

/// One way to paste a solution.
#[derive(Clone)]
struct Paste {
    problem: Problem,
    toolchain: Toolchain,
    edition: Edition,
    mode: Mode,
}

pub fn tests(problem: Problem, toolchain: &Toolchain) -> Vec<Trial> {
    let paste = |edition, mode| Paste { problem, toolchain: toolchain.clone(), edition, mode };
    let mut tests = vec![
        new_project_test(problem, toolchain),
        paste(DEFAULT_EDITION, Mode::Optimised).test(Quick, Paste::small_checks),
    ];
    for edition in EDITIONS {
        tests.push(paste(edition, Mode::Unoptimised).test(Quick, Paste::sample));
        tests.push(paste(edition, Mode::Unoptimised).test(Repeat, Paste::all_checks));
        tests.push(paste(edition, Mode::Optimised).test(Repeat, Paste::all_checks));
    }
    tests
}

impl Paste {
    fn test(self, tier: Tier, checks: fn(&Self, &Program) -> Result<()>) -> Trial {
        let since = self.edition.since;
        let has_edition = self.toolchain.minor >= since;
        let test = tier.test_of(self.problem, &self.name(), move || {
            let mut program = self.compile()?;
            // Only this tier gives huge input to an unoptimised build.
            if matches!(tier, Repeat) {
                program.limits = Limits::HEAVY_WORK;
            }
            checks(&self, &program)
        });
        if has_edition {
            test
        } else {
            cannot_run(test, format!("this edition needs rustc 1.{since}"))
        }
    }

    fn name(&self) -> String {
        let mode = match self.mode {
            Mode::Optimised => "optimised",
            Mode::Unoptimised => "unoptimised",
        };
        format!("pasted::rustc_1_{}::edition_{}::{mode}", self.toolchain.minor, self.edition.year)
    }

    fn compile(&self) -> Result<Program> {
        let level = match self.mode {
            Mode::Optimised => "-O",
            Mode::Unoptimised => "-Copt-level=0",
        };
        let flags = ["--edition", self.edition.year, level];
        compile(&self.toolchain.rustc, &flags, &source(self.problem)?)
    }

    fn sample(&self, program: &Program) -> Result<()> {
        let file = Golden { problem: self.problem, folder: Folder::Judge, name: "sample".into() };
        check_file(program, &file, &file.read()?)
    }

    fn all_checks(&self, program: &Program) -> Result<()> {
        self.small_checks(program)?;
        if self.problem == Problem::ChineseMahjong {
            splits::every_split(program)?;
        }
        streams::huge_input(self.problem, program)
    }

    /// Every golden file, and the stream checks that need little input.
    fn small_checks(&self, program: &Program) -> Result<()> {
        for file in golden::all(self.problem)? {
            let mut case = file.read()?;
            if let Some(Refusal::Exactly(message)) = &mut case.refusal {
                if self.toolchain.minor < SHORT_NUL_SINCE {
                    *message = message.replace(r"\0", r"\u{0}");
                }
            }
            check_file(program, &file, &case)?;
        }
        streams::pipes(self.problem, program)?;
        if cfg!(target_os = "linux") {
            streams::redirections(self.problem, program)?;
        }
        Ok(())
    }
}

fn new_project_test(problem: Problem, toolchain: &Toolchain) -> Trial {
    let name = format!("pasted::rustc_1_{}::new_project", toolchain.minor);
    let owned = toolchain.clone();
    let test = Quick.test_of(problem, &name, move || builds_as_new_project(problem, &owned));
    match &toolchain.cargo {
        Ok(_) => test,
        Err(reason) => cannot_run(test, reason.clone()),
    }
}

/// The file as `src/main.rs`. Cargo may warn about the user's own settings, but rustc may not.
fn builds_as_new_project(problem: Problem, toolchain: &Toolchain) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = toolchain.cargo.as_ref().ok().context("no cargo")?;
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new(path);
        // Old versions of `cargo init` insist on an author.
        cargo.env("USER", "a").env("RUSTC", &toolchain.rustc);
        run_tool(cargo.args(arguments).current_dir(&folder))
    };
    cargo(&["init", "--quiet", "--name=pasted", "--vcs=none"])?;
    fs::write(folder.path().join("src/main.rs"), source(problem)?)?;
    cargo(&["rustc", "--quiet", "--target-dir=target", "--", "-Dwarnings"])?;
    Ok(())
}
