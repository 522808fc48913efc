//! A temporary folder that stands for a clone, with only the files that a test puts there.

use crate::inputs::golden::{Folder, Golden};
use crate::model::problem::Problem;
use crate::running::{build::run_tool, program::Program};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};
use tempfile::TempDir;

pub struct Checkout(TempDir);

impl Checkout {
    pub fn empty() -> Result<Self> {
        Ok(Self(TempDir::new_in(Self::parent()?)?))
    }

    /// Where they are made. The path holds no link, so a program in one sees the path that we do.
    pub fn parent() -> Result<PathBuf> {
        Ok(env::temp_dir().canonicalize()?)
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().context("no folder")?)?;
        Ok(fs::write(path, text)?)
    }

    /// Another process makes the file. One that we had opened for writing could not be run while a
    /// process that another thread is starting held a copy of the descriptor.
    pub fn write_executable(&self, name: &str, text: &str) -> Result<()> {
        self.write("draft", text)?;
        run_tool(Command::new("install").args(["-D", "draft", name]).current_dir(self.root()))?;
        Ok(())
    }

    /// Writes `case.in` and `case.out`.
    pub fn add_case(
        &self,
        problem: Problem,
        folder: Folder,
        input: &str,
        output: &str,
    ) -> Result<()> {
        let file = Golden { problem, folder, name: "case".into() };
        self.write(file.input_path(), input)?;
        self.write(file.output_path(), output)
    }

    /// This very harness, started here.
    pub fn harness(&self, arguments: &[&str]) -> Result<Command> {
        let mut command = Program::harness(arguments)?.command();
        command.current_dir(&self.0).env_remove("JUDGE_RUSTC");
        Ok(command)
    }
}
