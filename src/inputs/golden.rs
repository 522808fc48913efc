//! The golden files. Cargo starts the harness in the checkout, so their paths are relative.

use crate::model::case::{Case, Question, Refusal};
use crate::model::{oracle::UVA, problem::Problem};
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    /// Input that the judge could give.
    Judge,
    /// Other input that the solutions accept.
    Extended,
    /// Bad input.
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

    pub fn path(self, problem: Problem) -> PathBuf {
        Path::new("testdata").join(problem.name()).join(self.name())
    }
}

/// The files of one case.
pub struct Golden {
    pub problem: Problem,
    pub folder: Folder,
    pub name: String,
}

impl Golden {
    pub fn input_path(&self) -> PathBuf {
        self.path("in")
    }

    pub fn output_path(&self) -> PathBuf {
        self.path("out")
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.path("in"), self.path("out")];
        if self.folder == Folder::Rejected {
            paths.push(self.path("err"));
        }
        paths
    }

    pub fn read(&self) -> Result<Case> {
        let question = match self.problem {
            Problem::ChineseMahjong => Question::Waits(&UVA),
            Problem::WinningHands => Question::Other,
        };
        let path = self.input_path();
        let input = fs::read(&path).with_context(|| format!("cannot read {path:?}"))?;
        let stdout = self.read_text("out")?;
        let refusal = match self.folder {
            Folder::Judge | Folder::Extended => None,
            Folder::Rejected => {
                let message = self.read_text("err")?;
                ensure!(!message.is_empty(), "{path:?} has an empty .err file");
                Some(Refusal::Exactly(message))
            }
        };
        Ok(Case { question, input, stdout, refusal })
    }

    fn read_text(&self, extension: &str) -> Result<String> {
        let path = self.path(extension);
        fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.folder.path(self.problem).join(format!("{}.{extension}", self.name))
    }
}

/// The cases in `folder`, by name. A folder with none is an error, lest nothing be tested.
pub fn in_folder(problem: Problem, folder: Folder) -> Result<Vec<Golden>> {
    let path = folder.path(problem);
    let mut cases = Vec::new();
    for file_name in entries(&path)? {
        if let Some(name) = file_name.strip_suffix(".in") {
            cases.push(Golden { problem, folder, name: name.into() });
        }
    }
    ensure!(!cases.is_empty(), "no cases in {}", path.display());
    Ok(cases)
}

pub fn all(problem: Problem) -> Result<Vec<Golden>> {
    let mut cases = Vec::new();
    for folder in Folder::ALL {
        cases.extend(in_folder(problem, folder)?);
    }
    Ok(cases)
}

/// The names in a folder, in order, less hidden ones such as `.DS_Store`.
pub fn entries(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
