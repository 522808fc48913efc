//! Finds the first line on which two texts differ, and shows it.

use itertools::Itertools;
use std::iter;

/// The most bytes shown of a line.
pub const WIDTH: usize = 68;
/// How much of a long line is shown before its first wrong byte.
const LEAD_BYTES: usize = 40;

/// Two lines that should be the same, with their line ends. A missing line is empty.
pub struct Difference<'a> {
    /// Which of the expected lines this is, from 0.
    pub index: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl<'a> Difference<'a> {
    pub fn first(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        for (index, both) in lines(expected).zip_longest(lines(actual)).enumerate() {
            let (expected, actual) = both.or_default();
            if expected != actual {
                return Some(Self { index, expected, actual });
            }
        }
        None
    }

    /// Both lines of the `stream` named, with a mark under the first wrong byte.
    pub fn show(&self, stream: &str) -> String {
        let column = iter::zip(self.expected, self.actual).take_while(|(a, b)| a == b).count();
        let start = column.saturating_sub(LEAD_BYTES);
        let indent = " ".repeat(visible(&self.expected[start..column]).chars().count());
        let show_line = |line: &[u8]| match line {
            [] => "(nothing)".into(),
            _ => visible(&line[start..]),
        };
        [
            format!("Line {} of {stream}", self.index + 1),
            format!("Expected: {}", show_line(self.expected)),
            format!("Actual:   {}", show_line(self.actual)),
            format!("          {indent}^"),
        ]
        .join("\n")
    }
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// `text` without its spacing and letter case.
pub fn gist(text: &[u8]) -> String {
    String::from_utf8_lossy(text).to_ascii_lowercase().replace(char::is_whitespace, "")
}

/// The start of `bytes`, with a space as `·`, and line ends and unprintable bytes as escapes.
pub fn visible(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(WIDTH)];
    let more = if bytes.len() > WIDTH { "…" } else { "" };
    start.escape_ascii().to_string().replace(' ', "·") + more
}
