//! A program's output as lines that are safe to print. Until then they are bytes, since two that
//! differ in GBK could be the same once decoded as UTF-8.

use super::difference;
use itertools::Itertools;
use regex_lite::Regex;
use std::{borrow::Cow, sync::OnceLock};

/// What is shown of a long line. A failed `assert` or a sanitizer's frame has its `file:line`
/// near the end.
const FIRST_CHARS: usize = 80;
const LAST_CHARS: usize = 160;
/// How much of each end of a huge line is read. Decoding can triple its size.
const DECODED_BYTES: usize = 1 << 16;

/// The lines of `output` that hold more than white space, without their line ends.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    difference::lines(output)
        .map(without_line_end)
        .filter(|line| !decode(line).trim_start().is_empty())
}

pub fn is_blank(output: &[u8]) -> bool {
    lines(output).next().is_none()
}

/// `line`, or its two ends, without colour codes, which may leave it empty. Tabs and CRs become
/// spaces, and other control characters become escapes such as `\x01`.
pub fn show(line: &[u8]) -> String {
    let mut characters = without_colour(&decode(line)).chars().collect_vec();
    if characters.len() > FIRST_CHARS + 1 + LAST_CHARS {
        characters.splice(FIRST_CHARS..characters.len() - LAST_CHARS, ['…']);
    }
    characters.into_iter().map(show_char).collect()
}

/// For searching, not for printing: it keeps control characters. Of a huge line, only the ends.
pub fn decode(line: &[u8]) -> Cow<'_, str> {
    if line.len() <= 2 * DECODED_BYTES {
        return String::from_utf8_lossy(line);
    }
    decode(&line[..DECODED_BYTES]) + "…" + decode(&line[line.len() - DECODED_BYTES..])
}

fn show_char(character: char) -> String {
    let text = character.to_string();
    match character {
        '\t' | '\r' => " ".into(),
        _ if character.is_control() => text.as_bytes().escape_ascii().to_string(),
        _ => text,
    }
}

fn without_colour(text: &str) -> String {
    static CODE: OnceLock<Regex> = OnceLock::new();
    let code = CODE.get_or_init(|| Regex::new(r"\x1b\[[0-9;]*[mK]").expect("the pattern is valid"));
    code.replace_all(text, "").into_owned()
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}
