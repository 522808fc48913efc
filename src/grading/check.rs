//! Checks one of our own programs on a case, byte for byte. The error is a `Report`.

use super::attempt::{Attempt, Entrant};
use super::audit;
use super::report::Report;
use super::shrink::shrink;
use super::verdict::{Standard, Verdict};
use crate::inputs::golden::{Folder, Golden};
use crate::model::case::Case;
use crate::running::process::Outcome;
use crate::running::program::Program;
use anyhow::{bail, Context, Result};

/// Runs `program` on `case`, and reports the smallest failure that can be found.
pub fn check(program: &Program, case: &Case) -> Result<()> {
    let entrant = Entrant { program, standard: Standard::Exact };
    let attempt = entrant.attempt(case)?;
    if attempt.verdict != Verdict::Right {
        bail!(Report::new(&shrink(entrant, attempt)?));
    }
    Ok(())
}

/// The same for the `case` in a golden `file`. A slip in the file is blamed on the file.
pub fn check_file(program: &Program, file: &Golden, case: &Case) -> Result<()> {
    let result = check(program, case);
    if result.is_err() && file.folder != Folder::Rejected {
        audit::read_true(file)?;
    }
    result.with_context(|| format!("From {}", file.input_path().display()))?;
    audit::check_form(file, case)
}

/// The same for a run that has been made, and cannot be shrunk.
pub fn compare(case: &Case, outcome: Outcome) -> Result<()> {
    let attempt = Attempt::new(case, outcome, Standard::Exact);
    if attempt.verdict != Verdict::Right {
        bail!(Report::new(&attempt));
    }
    Ok(())
}
