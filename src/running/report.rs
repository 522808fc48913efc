//! Shows a failure on one screen.

use super::process::Outcome;
use crate::model::{case::Case, tiles};
use anyhow::Result;
use std::{fs, hash::BuildHasher, iter};

const WIDTH: usize = 68;
const INPUT_LINES: usize = 5;
/// How much of a long line is shown before its first difference.
const LEAD_BYTES: usize = 40;

/// The input, its first wrong hand, and the first difference in what was printed.
pub fn details(case: &Case, outcome: &Outcome) -> Result<String> {
    let (mut text, hands) = (show_input(&case.input)?, case.hands());
    let line = first_wrong_line(case.stdout.as_bytes(), &outcome.stdout);
    if let Some(hand) = hands.get(line..=line).filter(|_| hands.len() > 1) {
        text += &format!("\nThe hand of case {}:\n{}", line + 1, tiles::input_text(hand));
    }
    text += &difference("stdout", &case.stdout, &outcome.stdout);
    Ok(text + &difference("stderr", &case.stderr, &outcome.stderr))
}

/// Short, plain input is shown ready to paste. Any other is saved in a file.
fn show_input(input: &[u8]) -> Result<String> {
    let is_plain = input.iter().all(|&byte| matches!(byte, b'\n' | b' '..=b'~'));
    if is_plain && lines(input).count() <= INPUT_LINES && input.len() <= INPUT_LINES * WIDTH {
        return Ok(format!("\nInput:\n{}", String::from_utf8_lossy(input)));
    }
    let name = rustc_hash::FxBuildHasher.hash_one(input) as u32;
    let path = format!("{}/failed-{name:08x}.in", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, input)?;
    Ok(format!("\nInput, saved as {path}:\n{}\n", visible(input)))
}

/// The first line of `stream` that differs, if any.
pub fn difference(stream: &str, expected: &str, actual: &[u8]) -> String {
    let line = first_wrong_line(expected.as_bytes(), actual);
    let [wanted, got] =
        [expected.as_bytes(), actual].map(|text| lines(text).nth(line).unwrap_or(b""));
    if wanted == got {
        return String::new();
    }
    let start =
        iter::zip(wanted, got).take_while(|(a, b)| a == b).count().saturating_sub(LEAD_BYTES);
    let [wanted, got] = [wanted, got].map(|text| visible(&text[start..]));
    format!("\nLine {} of {stream}\nExpected: {wanted}\nActual:   {got}\n", line + 1)
}

/// How many whole lines the two texts have in common at the start.
pub fn first_wrong_line(expected: &[u8], actual: &[u8]) -> usize {
    iter::zip(lines(expected), lines(actual)).take_while(|(a, b)| a == b).count()
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The start of `bytes`, with a space as `·`, and line ends and unprintable bytes as escapes.
fn visible(bytes: &[u8]) -> String {
    let start = bytes[..bytes.len().min(WIDTH)].escape_ascii().to_string().replace(' ', "·");
    start + if bytes.len() > WIDTH { "…" } else { "" }
}
