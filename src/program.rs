//! The two solutions, and the programs that cargo or bare `rustc` builds from them.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};
use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq)]
pub enum Solution {
    ChineseMahjong,
    WinningHands,
}

impl Solution {
    pub const ALL: [Self; 2] = [Self::ChineseMahjong, Self::WinningHands];

    pub fn cargo_build(self) -> Program {
        let path = match self {
            Self::ChineseMahjong => env!("CARGO_BIN_EXE_chinese_mahjong"),
            Self::WinningHands => env!("CARGO_BIN_EXE_winning_hands"),
        };
        Program { path: path.into(), _folder: None }
    }

    pub fn pasted_build(self, compiler: &Compiler) -> Result<Program> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("bin/{self}.rs"));
        compiler.compile(&fs::read_to_string(path)?)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::ChineseMahjong => "chinese_mahjong",
            Self::WinningHands => "winning_hands",
        })
    }
}

pub struct Program {
    pub path: PathBuf,
    /// Holds a pasted build until the program is dropped.
    _folder: Option<TempDir>,
}

/// A judge's compile command.
pub struct Compiler {
    pub rustc: PathBuf,
    pub edition: u16,
    pub optimised: bool,
}

/// Plain `rustc -O`, with the compiler that cargo uses.
impl Default for Compiler {
    fn default() -> Self {
        let rustc = env::var_os("RUSTC").unwrap_or("rustc".into()).into();
        Self { rustc, edition: 2015, optimised: true }
    }
}

impl Compiler {
    /// Compiles `source` alone in an empty folder. A warning is an error.
    pub fn compile(&self, source: &str) -> Result<Program> {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let file = folder.path().join("main.rs");
        let path = file.with_extension(env::consts::EXE_EXTENSION);
        fs::write(&file, source)?;
        let mut command = Command::new(&self.rustc);
        command.arg(format!("--edition={}", self.edition)).args(self.optimised.then_some("-O"));
        command.arg(&file).arg("-o").arg(&path);
        let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
        let complaints = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success() && complaints.is_empty(), "{command:?}\n{complaints}");
        Ok(Program { path, _folder: Some(folder) })
    }
}
