//! Shows a failure on one screen: its kind, its input, the first difference, and why.

use super::process::Limit;
use super::verdict::{Failure, Fault};
use crate::model::{reasons, tiles, tiles::Hand};
use anyhow::{anyhow, Error};
use itertools::Itertools;
use std::{fs, hash::BuildHasher, iter};

const WIDTH: usize = 68;
const INPUT_LINES: usize = 5;
const STDERR_LINES: usize = 4;
const REASONS: usize = 3;
/// How much of a long line is shown before its first difference.
const LEAD_BYTES: usize = 40;

/// An error with all its context, outermost first.
pub fn text(error: &Error) -> String {
    error.chain().join("\n")
}

/// The report, as an error from which the `Fault` can be had back.
pub fn report(Failure { case, outcome, fault, only_together }: &Failure) -> Error {
    let (line, hands) = (first_wrong_line(case.stdout.as_bytes(), &outcome.stdout), case.hands());
    let mut text = show_input(&case.input, &hands, line);
    text += &difference("stdout", &case.stdout, &outcome.stdout);
    match (fault, hands.get(line), lines(&outcome.stdout).nth(line)) {
        (Fault::WrongAnswer, Some(hand), Some(answer)) => {
            let mistakes = reasons::mistakes(case.oracle, hand, &String::from_utf8_lossy(answer));
            text.extend(mistakes.iter().take(REASONS).flat_map(|mistake| [mistake, "\n"]));
        }
        (Fault::Crash(_), ..) => text += &show_end(&String::from_utf8_lossy(&outcome.stderr)),
        (Fault::NotRefused | Fault::WrongMessage, ..) => {
            text += &difference("stderr", &case.stderr, &outcome.stderr);
        }
        _ => {}
    }
    if *only_together {
        let is_slow = matches!(fault, Fault::Stopped(Limit::Time(_)));
        text += &format!(
            "\nNo hand was found to fail alone, but these {} fail together.\n\
             Something is probably carried over between cases{}.",
            hands.len(),
            if is_slow { ", or every case is slow" } else { "" },
        );
    }
    anyhow!("{}", text.trim_end()).context(*fault)
}

/// Short, plain input is shown ready to paste. Any other is saved, and its wrong hand is shown.
fn show_input(input: &[u8], hands: &[Hand], wrong: usize) -> String {
    let is_plain = input.iter().all(|&byte| matches!(byte, b'\n' | b' '..=b'~'));
    if is_plain && lines(input).count() <= INPUT_LINES && input.len() <= INPUT_LINES * WIDTH {
        return format!("\nInput:\n{}", String::from_utf8_lossy(input));
    }
    let name = rustc_hash::FxBuildHasher.hash_one(input) as u32;
    let path = format!("{}/failed-{name:08x}.in", env!("CARGO_TARGET_TMPDIR"));
    let place = fs::write(&path, input)
        .map_or_else(|e| format!("not saved ({e})"), |()| format!("saved as {path}"));
    let hand = hands.get(wrong..=wrong).map_or(String::new(), |hand| {
        format!("\nThe hand of case {}:\n{}", wrong + 1, tiles::input_text(hand))
    });
    format!("\nInput, {place}:\n{}\n{hand}", visible(input))
}

fn show_end(stderr: &str) -> String {
    let end = stderr.trim_end().lines().tail(STDERR_LINES);
    let end = end.map(|line| format!("{:.160}\n", line.replace(char::is_control, " "))).join("");
    if end.is_empty() {
        "\nNothing was written to stderr.\n".into()
    } else {
        format!("\nThe end of stderr:\n{end}")
    }
}

/// The first line of `stream` that differs, if any, with a mark under the first wrong byte.
pub fn difference(stream: &str, expected: &str, actual: &[u8]) -> String {
    let line = first_wrong_line(expected.as_bytes(), actual);
    let [wanted, got] =
        [expected.as_bytes(), actual].map(|text| lines(text).nth(line).unwrap_or(b""));
    if wanted == got {
        return String::new();
    }
    let column = iter::zip(wanted, got).take_while(|(a, b)| a == b).count();
    let start = column.saturating_sub(LEAD_BYTES);
    let mark = " ".repeat(visible(&wanted[start..column]).chars().count()) + "^";
    let show =
        |text: &[u8]| if text.is_empty() { "(nothing)".into() } else { visible(&text[start..]) };
    let (number, wanted, got) = (line + 1, show(wanted), show(got));
    format!("\nLine {number} of {stream}\nExpected: {wanted}\nActual:   {got}\n          {mark}\n")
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
