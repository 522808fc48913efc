//! A program's output as lines that are safe to print. Until then they are bytes, since two that
//! differ in GBK could be the same once decoded as UTF-8.

use super::difference;
use anstream::adapter::strip_str;
use itertools::Itertools;
use std::borrow::Cow;

/// What is shown of a long line. A failed `assert` or a sanitizer's frame has its `file:line`
/// near the end.
const FIRST_CHARS: usize = 80;
const LAST_CHARS: usize = 160;
/// How much of each end of a huge line is read. Decoding can triple its size.
const DECODED_BYTES: usize = 1 << 16;

/// The lines of `output` that would not look blank, without their line ends.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    difference::lines(output).map(without_line_end).filter(|line| has_text(line))
}

pub fn is_blank(output: &[u8]) -> bool {
    lines(output).next().is_none()
}

/// `line`, or its two ends, without colour codes or anything else that could act on the terminal.
pub fn show(line: &[u8]) -> String {
    let text = strip_str(&decode(line)).to_string().replace(char::is_control, " ");
    if text.chars().count() <= FIRST_CHARS + 1 + LAST_CHARS {
        return text;
    }
    text.chars().take(FIRST_CHARS).chain(['…']).chain(text.chars().tail(LAST_CHARS)).collect()
}

/// For searching, not for printing: it keeps control characters. Of a huge line, only the ends.
pub fn decode(line: &[u8]) -> Cow<'_, str> {
    if line.len() <= 2 * DECODED_BYTES {
        return String::from_utf8_lossy(line);
    }
    decode(&line[..DECODED_BYTES]) + "…" + decode(&line[line.len() - DECODED_BYTES..])
}

fn has_text(line: &[u8]) -> bool {
    let is_seen = |character: char| !character.is_whitespace() && !character.is_control();
    // The first test is only a short cut, for a flood of lines.
    line.first().is_some_and(u8::is_ascii_graphic)
        || strip_str(&decode(line)).any(|text| text.contains(is_seen))
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}
