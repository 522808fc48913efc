//! A `rustc` to paste the solutions into, and the `cargo` beside it.

use crate::running::build::{run_tool, rustc};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::{env, process::Command};

/// The x of a version 1.x.
pub type Minor = u32;

#[derive(Clone)]
pub struct Toolchain {
    pub rustc: PathBuf,
    pub minor: Minor,
    /// A cargo of the same version, or why there is none.
    pub cargo: Result<PathBuf, String>,
}

impl Toolchain {
    /// The one that cargo uses, and the one in `JUDGE_RUSTC`.
    pub fn all() -> Result<Vec<Self>> {
        let mut toolchains = vec![Self::of(rustc())?];
        if let Some(other) = env::var_os("JUDGE_RUSTC") {
            toolchains.push(Self::of(other.into())?);
        }
        Ok(toolchains)
    }

    fn of(mut rustc: PathBuf) -> Result<Self> {
        // A path must still hold in another folder. A bare name is looked up in `PATH`.
        if rustc.components().count() > 1 {
            rustc = env::current_dir()?.join(rustc);
        }
        let minor = minor_version(&rustc)?;
        let cargo = cargo_beside(&rustc, minor).map_err(|error| format!("{error:#}"));
        Ok(Self { rustc, minor, cargo })
    }
}

fn cargo_beside(rustc: &Path, rustc_minor: Minor) -> Result<PathBuf> {
    let cargo = rustc.with_file_name("cargo");
    let minor = minor_version(&cargo)?;
    ensure!(minor == rustc_minor, "{cargo:?} is version 1.{minor}, not 1.{rustc_minor}");
    Ok(cargo)
}

fn minor_version(tool: &Path) -> Result<Minor> {
    let version = run_tool(Command::new(tool).arg("--version"))?.stdout;
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse().ok());
    minor.with_context(|| format!("{tool:?} is not a Rust tool: its version is {version:?}"))
}
