//! The golden files in `testdata`: one test for each case, and one for the layout.

use crate::outcome::{self, Outcome};
use crate::program::{Program, Solution};
use crate::test;
use anyhow::{Context, Result, ensure};
use itertools::{Itertools, iproduct};
use libtest_mimic::Trial;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const TESTDATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata");

#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    Judge,
    Extended,
    Rejected,
}

impl Folder {
    pub const ALL: [Self; 3] = [Self::Judge, Self::Extended, Self::Rejected];

    pub fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Extended => "extended",
            Self::Rejected => "rejected",
        }
    }

    pub fn path(self, root: &Path, solution: Solution) -> PathBuf {
        root.join(solution.to_string()).join(self.name())
    }

    /// The files that make up one case.
    pub fn extensions(self) -> &'static [&'static str] {
        if self == Self::Rejected { &["in", "out", "err"] } else { &["in", "out"] }
    }
}

pub struct Case {
    pub solution: Solution,
    pub folder: Folder,
    input: PathBuf,
}

impl Case {
    pub fn name(&self) -> String {
        let stem = self.input.file_stem().unwrap_or_default().to_string_lossy();
        format!("{}::{}::{stem}", self.solution, self.folder.name())
    }

    pub fn read(&self, extension: &str) -> Result<Vec<u8>> {
        let path = self.input.with_extension(extension);
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn check(&self, program: &Program) -> Result<()> {
        let expected = match self.folder {
            Folder::Rejected => Outcome::error(self.read("out")?, self.read("err")?),
            Folder::Judge | Folder::Extended => Outcome::answer(self.read("out")?),
        };
        outcome::check(program, &self.read("in")?, &expected)
            .with_context(|| format!("on {}", self.input.display()))
    }
}

pub fn tests() -> Vec<Trial> {
    let cases = Solution::ALL.into_iter().flat_map(cases);
    cases
        .map(|case| test(case.name(), move || case.check(&case.solution.cargo_build())))
        .chain([test("testdata::layout", || check_layout(Path::new(TESTDATA)))])
        .collect()
}

pub fn cases(solution: Solution) -> Vec<Case> {
    Folder::ALL
        .into_iter()
        .flat_map(|folder| cases_in(TESTDATA.as_ref(), solution, folder))
        .collect()
}

fn cases_in(root: &Path, solution: Solution, folder: Folder) -> Vec<Case> {
    entries(&folder.path(root, solution))
        .into_iter()
        .filter(|path| path.extension() == Some("in".as_ref()))
        .map(|input| Case { solution, folder, input })
        .collect()
}

/// Fails on a folder without cases, a case that lacks a file, or a file that no test reads.
pub fn check_layout(root: &Path) -> Result<()> {
    let mut faults = Vec::new();
    let mut folders = HashSet::from([root.to_owned()]);
    let mut files = HashSet::from([root.join("README.md")]);
    for (solution, folder) in iproduct!(Solution::ALL, Folder::ALL) {
        let (path, cases) = (folder.path(root, solution), cases_in(root, solution, folder));
        if cases.is_empty() {
            faults.push(format!("no cases in {}", path.display()));
        }
        for (case, extension) in iproduct!(&cases, folder.extensions()) {
            let file = case.input.with_extension(extension);
            if !file.is_file() {
                faults.push(format!("missing {}", file.display()));
            }
            files.insert(file);
        }
        folders.extend([root.join(solution.to_string()), path]);
    }
    for path in folders.iter().flat_map(|folder| entries(folder)) {
        if !folders.contains(&path) && !files.contains(&path) {
            faults.push(format!("orphan {}", path.display()));
        }
    }
    ensure!(faults.is_empty(), faults.iter().sorted().join("\n"));
    Ok(())
}

/// A folder's entries in order, less hidden ones such as `.DS_Store`. An unreadable folder
/// has none, which `check_layout` reports.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path()).sorted().collect()
}
