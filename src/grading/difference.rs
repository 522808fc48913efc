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
    /// The number of the actual line, from 1.
    pub line_number: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl<'a> Difference<'a> {
    pub fn first(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        for (index, both) in lines(expected).zip_longest(lines(actual)).enumerate() {
            let (expected, actual) = both.or_default();
            if expected != actual {
                return Some(Self { index, line_number: index + 1, expected, actual });
            }
        }
        None
    }

    /// The same, but passing over blank lines, spacing and letter case.
    pub fn first_in_gist(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        let past_the_end = (lines(actual).count() + 1, &b""[..]);
        let printed = (1..).zip(lines(actual)).filter(|(_, line)| !gist(line).is_empty());
        for (index, both) in lines(expected).zip_longest(printed).enumerate() {
            let (expected, (line_number, actual)) = both.or(b"", past_the_end);
            if gist(expected) != gist(actual) {
                return Some(Self { index, line_number, expected, actual });
            }
        }
        None
    }

    /// Is the actual line right as far as it goes?
    pub fn is_cut_short(&self) -> bool {
        !self.actual.ends_with(b"\n") && gist(self.expected).starts_with(&gist(self.actual))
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
            format!("Line {} of {stream}", self.line_number),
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
