//! `cargo judge` runs the program that its user means, and says which that is.

use super::run::{command, judge, Judged};
use crate::inputs::golden::{Folder, Golden};
use crate::model::problem::Problem::WinningHands;
use crate::running::{build::run_tool, program::Program};
use crate::suites::trial::{holds, linux_only, Tier::Quick};
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};
use tempfile::TempDir;

const PRINTS_999: &str = "#!/bin/sh\necho 999\n";

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::names_the_program_and_folder", names_the_program_and_folder),
        Quick.test("cargo_judge::bare_name_skips_our_build", bare_name_skips_our_build),
        Quick.test("cargo_judge::bare_name_skips_our_install", bare_name_skips_our_install),
        Quick.test("cargo_judge::bare_name_is_first_a_command", bare_name_is_first_a_command),
        Quick.test("cargo_judge::source_file", says_to_compile_a_source_file),
    ];
    tests.map(linux_only).into()
}

/// A checkout that holds only the sample of `winning_hands`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Result<Self> {
        let desk = Self(TempDir::new()?);
        let sample = Golden { problem: WinningHands, folder: Folder::Judge, name: "sample".into() };
        for path in sample.paths() {
            desk.write(&path, &fs::read_to_string(&path)?)?;
        }
        Ok(desk)
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().context("no folder")?)?;
        Ok(fs::write(path, text)?)
    }

    fn write_executable(&self, name: &str, text: &str) -> Result<()> {
        self.write(name, text)?;
        run_tool(Command::new("chmod").arg("+x").arg(self.path(name)))?;
        Ok(())
    }

    fn judge(&self, name: &str, folder_on_path: &Path) -> Result<Judged> {
        judge(command(&["winning_hands", name])?.current_dir(&self.0).env("PATH", folder_on_path))
    }
}

fn names_the_program_and_folder() -> Result<()> {
    let desk = Desk::new()?;
    desk.write_executable("a.out", PRINTS_999)?;
    let screen = desk.judge("./a.out", &desk.path("bin"))?.failure()?;
    let first_line = screen.lines().next().unwrap_or("");
    holds(first_line, &format!("\"./a.out\" in {}", desk.0.path().canonicalize()?.display()))
}

/// On Windows, cargo itself puts this folder on `PATH`.
fn bare_name_skips_our_build() -> Result<()> {
    let ours = Program::cargo_build(WinningHands).path;
    never_runs_ours(&Desk::new()?, ours.parent().context("no folder")?)
}

fn bare_name_skips_our_install() -> Result<()> {
    let desk = Desk::new()?;
    desk.write_executable("cargo/bin/winning_hands", "#!/bin/sh\necho 10\n")?;
    desk.write("cargo/.crates.toml", "[v1]\n\"mahjong-solutions 0.1.0 (path)\" = []\n")?;
    never_runs_ours(&desk, &desk.path("cargo/bin"))
}

fn never_runs_ours(desk: &Desk, our_folder: &Path) -> Result<()> {
    holds(&desk.judge("winning_hands", our_folder)?.failure()?, "no command of yours")?;
    desk.write_executable("winning_hands", PRINTS_999)?;
    holds(&desk.judge("winning_hands", our_folder)?.failure()?, "Actual:   999")
}

fn bare_name_is_first_a_command() -> Result<()> {
    let desk = Desk::new()?;
    desk.write_executable("bin/winning_hands", "#!/bin/sh\necho 10\n")?;
    desk.write_executable("winning_hands", PRINTS_999)?;
    holds(&desk.judge("winning_hands", &desk.path("bin"))?.pass()?, "/bin/winning_hands\" in ")
}

fn says_to_compile_a_source_file() -> Result<()> {
    let desk = Desk::new()?;
    desk.write("a.cpp", "int main() {}\n")?;
    // On some file systems every file is marked executable.
    desk.write_executable("a.py", "print(10)\n")?;
    for name in ["./a.cpp", "a.cpp", "./a.py"] {
        holds(
            &desk.judge(name, &desk.path("bin"))?.failure()?,
            "compile it, or put its interpreter",
        )?;
    }
    Ok(())
}
