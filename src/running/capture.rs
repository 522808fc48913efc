//! A file that catches what a process prints. Unlike a pipe it never blocks, and since it has
//! no name, nothing is left behind when the harness is interrupted.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Stdio;

/// The line that stands where output was dropped.
pub const CUT_MARK: &str = "[too much output: some was dropped here]";

pub struct Capture(File);

impl Capture {
    pub fn new() -> io::Result<Self> {
        tempfile::tempfile().map(Self)
    }

    /// The end that the process writes to. It shares its position in the file with ours.
    pub fn writer(&self) -> io::Result<Stdio> {
        self.0.try_clone().map(Stdio::from)
    }

    pub fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// Keeps the first `bytes`, and marks the cut. The process goes on writing from there.
    pub fn cut_to(&mut self, bytes: u64) -> io::Result<()> {
        self.0.seek(SeekFrom::Start(bytes))?;
        self.0.set_len(bytes)?;
        self.0.write_all(format!("\n{CUT_MARK}\n").as_bytes())
    }

    /// Everything caught. It moves the position, so it is for after the process has ended.
    pub fn read(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let size = self.size()?;
        self.0.rewind()?;
        // A child that detached itself may still be writing.
        (&self.0).take(size).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
