//! Checks on the words and the size of a report.

use super::checkout::Checkout;
use crate::grading::report::{text, SAVE_FOLDER};
use crate::model::problem::Problem;
use crate::running::program::Program;
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};
use std::{cmp::Reverse, env, process::Command};

/// Of a screen's 24 rows, cargo's own line and the prompt take two.
const FREE_ROWS: usize = 22;
pub const SCREEN_COLUMNS: usize = 80;
/// Its heading included.
const STDERR_LINES: usize = 71;

/// Passes if `result` is a failure whose report is short enough and holds what is `wanted`.
pub fn fails_with<T>(result: Result<T>, wanted: &str) -> Result<()> {
    let Err(error) = result else { bail!("passed, but should have failed with {wanted:?}") };
    let text = text(&error);
    is_short_enough(&text)?;
    holds(&text, wanted)
}

pub fn is_short_enough(text: &str) -> Result<()> {
    let (stderr, ending) = split_report(text);
    ensure!(stderr.lines().count() <= STDERR_LINES, "too many lines of stderr:\n{text}");
    let rows_of = |line: &str| line.chars().count().div_ceil(SCREEN_COLUMNS).max(1);
    let rows: usize = without_paths(ending)?.lines().map(rows_of).sum();
    ensure!(rows <= FREE_ROWS, "it ends with {rows} rows, too many for a screen:\n{text}");
    Ok(())
}

/// The paragraph that shows stderr, if there is one, and all that follows it.
pub fn split_report(text: &str) -> (&str, &str) {
    match text.find("Stderr, ") {
        Some(start) => text[start..].split_once("\n\n").unwrap_or((&text[start..], "")),
        None => ("", text),
    }
}

pub fn holds(text: &str, wanted: &str) -> Result<()> {
    ensure!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
    Ok(())
}

pub fn ends_with(text: &str, wanted: &str) -> Result<()> {
    ensure!(text.ends_with(wanted), "{wanted:?} is not at the end of:\n{text}");
    Ok(())
}

pub fn lacks(text: &str, unwanted: &str) -> Result<()> {
    ensure!(!without_paths(text)?.contains(unwanted), "{unwanted:?} is in:\n{text}");
    Ok(())
}

/// `text` less the paths that lead to this clone or to a temporary one, since a folder may have
/// any name, of any length.
fn without_paths(text: &str) -> Result<String> {
    let mut paths = Problem::ALL.map(|problem| Program::cargo_build(problem).path).to_vec();
    paths.extend([env::current_exe()?, SAVE_FOLDER.into(), Checkout::parent()?]);
    // One may be the start of another.
    paths.sort_by_key(|path| Reverse(path.as_os_str().len()));
    let mut text = text.to_owned();
    for spelling in paths.iter().flat_map(|path| spellings(path)) {
        text = text.replace(spelling.trim_matches('"'), "");
    }
    Ok(text)
}

/// A path as it is, and with the escapes that it gets in quotes, which depend on its type.
fn spellings(path: &Path) -> [String; 4] {
    let plain = path.display().to_string();
    [format!("{plain:?}"), format!("{path:?}"), format!("{:?}", Command::new(path)), plain]
}

/// The file that is named on the line of `report` with this `heading`.
pub fn saved_path(report: &str, heading: &str) -> Result<PathBuf> {
    let line = report.lines().find(|line| line.starts_with(heading));
    let Some((_, path)) = line.and_then(|line| line.split_once("saved as ")) else {
        bail!("{heading} is not saved:\n{report}");
    };
    Ok(path.trim_end_matches(':').into())
}
