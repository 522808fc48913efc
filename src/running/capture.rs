//! A file that catches what a process prints. A pipe would not do: Node loses text that it wrote
//! to one when it crashes. The file has no name, so an interrupted harness leaves nothing behind.
//!
//! Its length and position are the process's alone. It can even shrink, if the process reopens
//! `/dev/stderr`, so nothing about it is remembered.

use std::{fs::File, io, ops::Range, process::Stdio};

/// What starts the line that stands where the middle was dropped.
pub const CUT_MARK: &str = "… too much to keep:";
const KEPT_AT_EACH_END: u64 = 32 << 20;

pub struct Capture {
    file: File,
}

impl Capture {
    pub fn new() -> io::Result<Self> {
        Ok(Self { file: tempfile::tempfile()? })
    }

    /// The end that the process writes to.
    pub fn writer(&self) -> io::Result<Stdio> {
        self.file.try_clone().map(Stdio::from)
    }

    pub fn size(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    /// Up to `most` bytes from the start.
    pub fn read_start(&self, most: u64) -> io::Result<Vec<u8>> {
        self.append(0..most, Vec::new())
    }

    /// All of it or, if there is too much, its two ends and a line that says what was between.
    /// A cut may split a line.
    pub fn read_both_ends(&self) -> io::Result<Vec<u8>> {
        let Some(Range { start, end }) = self.middle()? else {
            return self.read_start(2 * KEPT_AT_EACH_END);
        };
        let mut kept = self.read_start(start)?;
        kept.extend(format!("\n{CUT_MARK} {} bytes left out\n", end - start).bytes());
        self.append(end..end + KEPT_AT_EACH_END, kept)
    }

    /// Gives back the middle's disk space, without disturbing the process's writes. Other systems
    /// keep it until the run is over.
    #[cfg(target_os = "linux")]
    pub fn free_middle(&self) -> io::Result<()> {
        use rustix::fs::{fallocate, FallocateFlags as Flags};

        if let Some(Range { start, end }) = self.middle()? {
            // A file system that cannot make a hole keeps the bytes until the run is over.
            let _ = fallocate(&self.file, Flags::PUNCH_HOLE | Flags::KEEP_SIZE, start, end - start);
        }
        Ok(())
    }

    /// The bytes that are too far from both ends to be kept.
    fn middle(&self) -> io::Result<Option<Range<u64>>> {
        let middle = KEPT_AT_EACH_END..self.size()?.saturating_sub(KEPT_AT_EACH_END);
        Ok((!middle.is_empty()).then_some(middle))
    }

    /// `bytes`, and then as much of `range` as the file has.
    fn append(&self, range: Range<u64>, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
        let mut filled = bytes.len();
        let mut offset = range.start;
        let wanted = range.end.min(self.size()?).saturating_sub(offset);
        bytes.resize(filled + wanted as usize, 0);
        loop {
            let space = &mut bytes[filled..];
            #[cfg(unix)]
            let added = std::os::unix::fs::FileExt::read_at(&self.file, space, offset)?;
            #[cfg(windows)]
            let added = std::os::windows::fs::FileExt::seek_read(&self.file, space, offset)?;
            if added == 0 {
                bytes.truncate(filled);
                return Ok(bytes);
            }
            filled += added;
            offset += added as u64;
        }
    }
}
