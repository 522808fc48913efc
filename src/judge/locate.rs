//! Decides which file a command's name means. The system's own search will not do: it can find
//! this crate's programs, which have the very names that people give theirs.

use crate::model::problem::Problem;
use crate::running::program::Program;
use anyhow::{ensure, Context, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// The file that `name` means, or why there is none.
pub fn locate(name: &OsStr) -> Result<PathBuf> {
    ensure!(
        !is_a_whole_command(name),
        "cannot start {name:?}: there is no such file\n\
         Drop the quotes, so that the program and its arguments are separate words."
    );
    find(name)
}

/// Is `file` one of the programs that cargo has just built here, byte for byte?
pub fn is_our_build(file: &Path) -> bool {
    let is_same = |ours: PathBuf| match (fs::read(ours), fs::read(file)) {
        (Ok(ours), Ok(theirs)) => ours == theirs,
        _ => false,
    };
    file.is_file()
        && Problem::ALL.into_iter().any(|problem| is_same(Program::cargo_build(problem).path))
}

/// Does `name` mean no file, though its first word does?
fn is_a_whole_command(name: &OsStr) -> bool {
    let exists = |name: &OsStr| find(name).is_ok_and(|file| file.is_file());
    match name.to_string_lossy().split_once(' ') {
        Some((first_word, _)) => !exists(name) && exists(first_word.as_ref()),
        None => false,
    }
}

/// A path stays as it is. Either of our two names means the file in this folder, or else a
/// command on `PATH` outside the target folder. Any other name is first a command, then a file.
fn find(name: &OsStr) -> Result<PathBuf> {
    let is_bare = Path::new(name).file_name() == Some(name);
    if !is_bare {
        return Ok(name.into());
    }
    let mut commands = which::which_all_global(name).into_iter().flatten();
    let found = if is_one_of_our_names(name) {
        file_here(name).or_else(|| commands.find(|command| !is_in_target_folder(command)))
    } else {
        commands.next().or_else(|| file_here(name))
    };
    let folder = env::current_dir()?;
    let found = found.with_context(|| {
        format!(
            "cannot start {name:?}: it is no command of yours on PATH, and no file in {folder:?}"
        )
    })?;
    // With its whole path, so that the system makes no search of its own.
    Ok(folder.join(found))
}

fn is_one_of_our_names(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let stem = name.strip_suffix(EXE_SUFFIX).unwrap_or(&name);
    Problem::ALL.iter().any(|problem| problem.name() == stem)
}

fn file_here(name: &OsStr) -> Option<PathBuf> {
    let mut with_suffix = name.to_owned();
    with_suffix.push(EXE_SUFFIX);
    [PathBuf::from(name), with_suffix.into()].into_iter().find(|file| file.is_file())
}

fn is_in_target_folder(command: &Path) -> bool {
    // Up from one of our programs, and from `debug` or `release`.
    let ours = Program::cargo_build(Problem::WinningHands).path;
    let target = ours.ancestors().nth(2).map(Path::canonicalize);
    match (command.canonicalize(), target) {
        (Ok(file), Some(Ok(target))) => file.starts_with(target),
        _ => false,
    }
}
