//! A file that catches what a process prints. Unlike a pipe it never blocks, and since it has
//! no name, nothing is left behind when the harness is interrupted. Its length and position are
//! the process's alone: to change either would race with the process's writes.

use std::{fs::File, io, ops::Range, process::Stdio};

/// What starts the line that stands where the middle was dropped.
pub const CUT_MARK: &str = "… too much to keep:";
const KEPT_AT_EACH_END: u64 = 32 << 20;
/// A cut moves on by up to this many bytes, to fall between two lines.
const CUT_LEEWAY: u64 = 1024;
const CHUNK_BYTES: u64 = 1 << 16;

pub struct Capture {
    file: File,
    dropped: Range<u64>,
    dropped_line_ends: u64,
}

impl Capture {
    pub fn new() -> io::Result<Self> {
        Ok(Self { file: tempfile::tempfile()?, dropped: 0..0, dropped_line_ends: 0 })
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
        self.read(0..most)
    }

    /// All of it or, if there is too much, its two ends and a line that says what was between.
    pub fn read_both_ends(&mut self) -> io::Result<Vec<u8>> {
        self.drop_middle()?;
        if self.dropped.is_empty() {
            return self.read(0..self.size()?);
        }
        let Range { start, end } = self.dropped;
        let mut kept = self.read(0..start)?;
        if !kept.ends_with(b"\n") {
            kept.push(b'\n');
        }
        let (lines, bytes) = (self.dropped_line_ends, end - start);
        kept.extend(format!("{CUT_MARK} {lines} lines ({bytes} bytes) left out\n").bytes());
        self.append(end..end + KEPT_AT_EACH_END, kept)
    }

    /// Counts the lines that are too far from both ends to be kept. On Linux it also frees their
    /// disk space, and is safe while the process writes.
    pub fn drop_middle(&mut self) -> io::Result<()> {
        let last_part_start = self.size()?.saturating_sub(KEPT_AT_EACH_END);
        if last_part_start <= KEPT_AT_EACH_END || last_part_start < self.dropped.end {
            return Ok(());
        }
        if self.dropped.is_empty() {
            let start = self.cut_near(KEPT_AT_EACH_END)?;
            self.dropped = start..start;
        }
        let end = self.cut_near(last_part_start)?;
        while self.dropped.end < end {
            let next = end.min(self.dropped.end + CHUNK_BYTES);
            let chunk = self.read(self.dropped.end..next)?;
            self.dropped_line_ends += count_line_ends(&chunk);
            self.dropped.end = next;
        }
        #[cfg(target_os = "linux")]
        {
            use rustix::fs::{fallocate, FallocateFlags as Flags};
            let Range { start, end } = self.dropped;
            // A file system that cannot make a hole keeps the bytes until the run is over.
            let _ = fallocate(&self.file, Flags::PUNCH_HOLE | Flags::KEEP_SIZE, start, end - start);
        }
        Ok(())
    }

    /// The next start of a line after `place`, or `place` itself if none is near.
    fn cut_near(&self, place: u64) -> io::Result<u64> {
        let ahead = self.read(place..place + CUT_LEEWAY)?;
        let line_end = ahead.iter().position(|&byte| byte == b'\n');
        Ok(line_end.map_or(place, |offset| place + offset as u64 + 1))
    }

    fn read(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        self.append(range, Vec::new())
    }

    /// `bytes`, and then as much of `range` as has been written.
    fn append(&self, range: Range<u64>, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
        let old_length = bytes.len();
        let added = range.end.min(self.size()?).saturating_sub(range.start);
        bytes.resize(old_length + added as usize, 0);
        let space = &mut bytes[old_length..];
        #[cfg(unix)]
        std::os::unix::fs::FileExt::read_exact_at(&self.file, space, range.start)?;
        #[cfg(windows)]
        std::os::windows::fs::FileExt::seek_read(&self.file, space, range.start)?;
        Ok(bytes)
    }
}

/// With the overflow check of `count`, this would not keep up with a flood.
fn count_line_ends(chunk: &[u8]) -> u64 {
    chunk.iter().map(|&byte| u32::from(byte == b'\n')).fold(0, u32::wrapping_add).into()
}
