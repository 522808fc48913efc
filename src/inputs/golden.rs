//! The golden files. Cargo starts the harness in the checkout, so their paths are relative.

use crate::model::{case::Case, rules::Problem};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::{fs, path::Path, path::PathBuf};

pub const FOLDERS: [&str; 3] = ["judge", "extended", "rejected"];

/// The `.in` files in `folder`. A folder with none is an error, lest nothing be tested.
pub fn inputs(problem: Problem, folder: &str) -> Result<Vec<PathBuf>> {
    let path = Path::new("testdata").join(problem.name()).join(folder);
    let mut inputs = entries(&path)?;
    inputs.retain(|file| file.extension() == Some("in".as_ref()));
    ensure!(!inputs.is_empty(), "no cases in {}", path.display());
    Ok(inputs)
}

/// The files that make up a case: its input, its output, and its message if it is rejected.
pub fn files(input: &Path) -> Vec<PathBuf> {
    let err = input.parent().is_some_and(|folder| folder.ends_with("rejected")).then_some("err");
    ["in", "out"].into_iter().chain(err).map(|end| input.with_extension(end)).collect()
}

pub fn read(input: &Path) -> Result<Case> {
    let read = |file: &PathBuf| fs::read(file).with_context(|| format!("cannot read {file:?}"));
    let files: Vec<Vec<u8>> = files(input).iter().map(read).try_collect()?;
    let text = |index| std::str::from_utf8(files.get(index).map_or(&[], Vec::as_slice));
    ensure!(!files.get(2).is_some_and(Vec::is_empty), "{input:?} has an empty .err file");
    Ok(Case::new(&*files[0], text(1)?, text(2)?))
}

/// A folder's entries in order, less hidden ones such as `.DS_Store`.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    let visible = listing.filter_ok(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    Ok(visible.process_results(|entries| entries.map(|entry| entry.path()).sorted().collect())?)
}
