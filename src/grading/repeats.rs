//! Which lines of a program's output count as repeats of each other.
//!
//! Lines are bytes, since two that differ in GBK could be the same once decoded as UTF-8.

use super::difference;

/// What starts a sanitizer's list of frames, its list of variables, and Rust's list of frames.
/// A list goes on for as long as the lines are indented.
const LIST_STARTS: [&[u8]; 3] = [b"    #0 0x", b"  This frame has ", b"stack backtrace:"];
/// What an entry's place in its list is written with: `#12`, `[32, 40)` or `12:`.
const PLACE_BYTES: &[u8] = b" #[,):0123456789";

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without its line end.
    pub text: &'a [u8],
    pub key: Key<'a>,
}

/// Lines with equal keys are repeats.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key<'a> {
    /// All of an ordinary line.
    Whole(&'a [u8]),
    /// An entry in a list of frames or variables, without its place. One frame or one name may
    /// come at hundreds of places, which would crowd the error out of a report.
    Entry(&'a [u8]),
}

/// The lines of `output` that would not look blank, one at a time.
pub fn keyed_lines(output: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut is_in_list = false;
    let lines = difference::lines(output).map(without_line_end).map(move |text| {
        let starts_list = LIST_STARTS.iter().any(|start| text.starts_with(start));
        is_in_list = starts_list || (is_in_list && text.starts_with(b" "));
        let key = if is_in_list { Key::Entry(without_place(text)) } else { Key::Whole(text) };
        Line { text, key }
    });
    lines.filter(|line| line.text.iter().any(|&byte| byte != b' ' && !byte.is_ascii_control()))
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

fn without_place(entry: &[u8]) -> &[u8] {
    let place_length = entry.iter().take_while(|byte| PLACE_BYTES.contains(byte)).count();
    &entry[place_length..]
}
