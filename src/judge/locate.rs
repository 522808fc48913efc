//! Decides which file a command's name means. The system's own search will not do: on Windows
//! it finds this crate's programs, which have the very names that people give theirs.

use crate::model::problem::Problem;
use crate::running::program::Program;
use anyhow::{bail, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fs};

/// A path stays as it is. A bare name is a command on `PATH`, or else a file in this folder.
pub fn locate(name: &OsStr) -> Result<PathBuf> {
    let is_bare = Path::new(name).file_name() == Some(name);
    if !is_bare {
        return Ok(name.into());
    }
    if let Ok(mut commands) = which::which_all_global(name) {
        if let Some(command) = commands.find(|command| !is_ours(command)) {
            return Ok(command);
        }
    }
    for suffix in ["", EXE_SUFFIX] {
        let mut file = Path::new(".").join(name).into_os_string();
        file.push(suffix);
        if Path::new(&file).is_file() {
            return Ok(file.into());
        }
    }
    let folder = env::current_dir()?;
    bail!("cannot start {name:?}: it is no command of yours on PATH, and no file in {folder:?}")
}

fn is_ours(command: &Path) -> bool {
    let Ok(file) = command.canonicalize() else { return false };
    let has_name_of = |problem: &Problem| file.file_stem() == Some(problem.name().as_ref());
    match Problem::ALL.into_iter().find(has_name_of) {
        Some(problem) => is_in_target_folder(&file, problem) || was_installed_from_here(&file),
        None => false,
    }
}

fn is_in_target_folder(file: &Path, problem: Problem) -> bool {
    // Up from the program, and from `debug` or `release`.
    let target = Program::cargo_build(problem).path.ancestors().nth(2).map(Path::canonicalize);
    matches!(target, Some(Ok(target)) if file.starts_with(&target))
}

/// `cargo install` lists its packages in a file beside its `bin` folder.
fn was_installed_from_here(file: &Path) -> bool {
    let Some(bin) = file.parent() else { return false };
    let packages = fs::read_to_string(bin.with_file_name(".crates.toml")).unwrap_or_default();
    packages.contains(concat!('"', env!("CARGO_PKG_NAME"), ' '))
}
