//! Finds the first line on which two texts differ, and shows it.

use itertools::Itertools;
use std::iter;

/// The most bytes shown of a line.
pub const WIDTH: usize = 68;
/// How much of a long line is shown before its first wrong byte.
const LEAD_BYTES: usize = 40;

/// Two lines that should be the same.
pub struct Difference<'a> {
    /// Which of the expected lines this is, from 0.
    pub index: usize,
    /// The number of the actual line, from 1.
    pub line_number: usize,
    pub expected: Line<'a>,
    pub actual: Line<'a>,
}

pub struct Line<'a> {
    /// With its line end. A missing line is empty.
    pub text: &'a [u8],
    /// Where it parts from the other line.
    column: usize,
}

impl<'a> Difference<'a> {
    pub fn first(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        for (index, both) in lines(expected).zip_longest(lines(actual)).enumerate() {
            let (expected, actual) = both.or_default();
            if expected != actual {
                let column = shared_length(expected, actual);
                let [expected, actual] = [expected, actual].map(|text| Line { text, column });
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
                let shared = shared_length(&gist(expected), &gist(actual));
                let [expected, actual] = [expected, actual].map(|text| Line::after(shared, text));
                return Some(Self { index, line_number, expected, actual });
            }
        }
        None
    }

    /// Could more output still make the actual line right, spacing and letter case aside?
    pub fn is_only_unfinished(&self) -> bool {
        !self.actual.text.ends_with(b"\n")
            && gist(self.expected.text).starts_with(&gist(self.actual.text))
    }

    /// Does the actual line come after all the expected ones?
    pub fn is_extra_line(&self) -> bool {
        self.expected.text.is_empty()
    }

    /// Both lines of the `stream` named, with a mark under the first wrong byte.
    pub fn show(&self, stream: &str) -> String {
        [
            format!("Line {} of {stream}", self.line_number),
            format!("Expected: {}", self.expected.show()),
            format!("Actual:   {}", self.actual.show()),
            format!("          {}", self.actual.caret()),
        ]
        .join("\n")
    }
}

impl<'a> Line<'a> {
    /// `text`, of whose gist the first `shared` bytes are right.
    fn after(shared: usize, text: &'a [u8]) -> Self {
        let columns = || text.iter().positions(|byte| !byte.is_ascii_whitespace());
        let end = columns().next_back().map_or(0, |last| last + 1);
        Self { text, column: columns().nth(shared).unwrap_or(end) }
    }

    fn show(&self) -> String {
        match self.text {
            [] => "(nothing)".into(),
            text => visible(&text[self.first_shown()..]),
        }
    }

    fn caret(&self) -> String {
        let lead = visible(&self.text[self.first_shown()..self.column]);
        " ".repeat(lead.chars().count()) + "^"
    }

    fn first_shown(&self) -> usize {
        self.column.saturating_sub(LEAD_BYTES)
    }
}

fn shared_length(one: &[u8], other: &[u8]) -> usize {
    iter::zip(one, other).take_while(|(a, b)| a == b).count()
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// `text` without its spacing and letter case.
pub fn gist(text: &[u8]) -> Vec<u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase).collect()
}

/// The start of `bytes`, with a space as `·`, and line ends and unprintable bytes as escapes.
pub fn visible(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(WIDTH)];
    let more = if bytes.len() > WIDTH { "…" } else { "" };
    start.iter().copied().map(visible_byte).join("") + more
}

/// A backslash is doubled, so that a printed `\n` differs from a line end.
fn visible_byte(byte: u8) -> String {
    match byte {
        b' ' => "·".into(),
        b'\'' | b'"' => char::from(byte).into(),
        _ => byte.escape_ascii().to_string(),
    }
}
