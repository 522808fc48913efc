//! The lines of a program's output that a report shows. There may be millions to choose from, so
//! they are walked through, and only those shown are kept and decoded.

use super::repeats::{keyed_lines, Key, Line};
use crate::running::capture::CUT_MARK;
use itertools::Itertools;
use lru::LruCache;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Java and Node give the error first. Python gives it last, and so does a sanitizer that comes
/// after debug lines.
const FIRST_LINES: usize = 10;
const DIVIDER: &str = "… and the end, with each repeated line shown only where it last came:";
/// What is shown of a long line. A sanitizer's frame has its `file:line` at the end.
const LINE_FIRST_CHARS: usize = 80;
const LINE_LAST_CHARS: usize = 60;
/// So many bytes hold more characters than are shown of any line.
const DECODED_BYTES: usize = 1024;

/// All of a short `output`. Of a longer one, its start and up to `last_lines` different lines.
pub fn start_and_end(output: &[u8], last_lines: usize) -> Vec<String> {
    let room = FIRST_LINES + 1 + last_lines;
    let mut shown = keyed_lines(output).take(room + 1).map(show_line).collect_vec();
    if shown.len() > room {
        shown.truncate(FIRST_LINES);
        shown.push(DIVIDER.into());
        let end = last_different(keyed_lines(output).skip(FIRST_LINES), last_lines);
        shown.extend(show_with_counts(&end, output));
    }
    shown
}

/// The `last_lines` of `output`, repeats and all.
pub fn end(output: &[u8], last_lines: usize) -> Vec<String> {
    keyed_lines(output).tail(last_lines).map(show_line).collect()
}

/// The last `count` different lines, in the order in which each last came.
fn last_different<'a>(lines: impl Iterator<Item = Line<'a>>, count: usize) -> Vec<Line<'a>> {
    let mut latest = LruCache::unbounded_with_hasher(FxBuildHasher);
    for line in lines {
        latest.put(line.key, line);
        if latest.len() > count {
            latest.pop_lru();
        }
    }
    // The cache gives the newest first.
    latest.iter().rev().map(|(_, &line)| line).collect()
}

/// Each of `lines`, with how often it comes in the whole `output`.
fn show_with_counts(lines: &[Line], output: &[u8]) -> Vec<String> {
    let mut counts: FxHashMap<Key, usize> = lines.iter().map(|line| (line.key, 0)).collect();
    let mut was_cut = false;
    for line in keyed_lines(output) {
        if let Some(count) = counts.get_mut(&line.key) {
            *count += 1;
        }
        was_cut |= line.text == CUT_MARK.as_bytes();
    }
    let at_least = if was_cut { "at least " } else { "" };
    let show = |&line: &Line| match (counts[&line.key], line.key) {
        (1, _) => show_line(line),
        (count, Key::Whole(_)) => format!("{}  [{at_least}{count} times in all]", show_line(line)),
        (count, Key::Entry(_)) => format!("{}  [{at_least}{count} such entries]", show_line(line)),
    };
    lines.iter().map(show).collect()
}

fn show_line(Line { text, .. }: Line) -> String {
    let start = decode(&text[..text.len().min(DECODED_BYTES)]);
    if start.chars().count() <= LINE_FIRST_CHARS + 1 + LINE_LAST_CHARS {
        return start;
    }
    let end = decode(&text[text.len().saturating_sub(DECODED_BYTES)..]);
    let first = start.chars().take(LINE_FIRST_CHARS);
    let last = end.chars().tail(LINE_LAST_CHARS);
    first.chain(['…']).chain(last).collect()
}

/// A control character becomes a space, so that it cannot act on the terminal.
fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(char::is_control, " ")
}
