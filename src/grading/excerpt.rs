//! The lines of stderr that a report shows. Neighbours in the excerpt were neighbours in stderr,
//! blank lines aside. There may be millions, so they are walked through and never collected.

use super::printable::{decode, lines, show};
use crate::running::capture::CUT_MARK;
use itertools::{chain, Itertools};
use std::collections::{BTreeMap, BTreeSet};

/// The most lines in an excerpt, the marks for its gaps included.
const ROOM: usize = 70;

/// Words that make a line worth showing, each with how many lines after it are too. The first
/// and the last line with each word are taken. All but the cut's mark are signs of an error.
const CLUES: [(&str, usize); 10] = [
    (CUT_MARK, 0),
    ("ERROR: AddressSanitizer", STACK_LINES),
    ("<== Memory access", 0),
    ("runtime error: ", STACK_LINES),
    ("Assertion", STACK_LINES),
    ("terminate called", STACK_LINES),
    // A full backtrace opens with some 40 lines of Rust's own.
    ("panicked at", 2 * STACK_LINES),
    ("Exception", STACK_LINES),
    ("Error", STACK_LINES),
    // A frame of Python's. The error comes after the last.
    ("  File ", STACK_LINES),
];
const STACK_LINES: usize = 26;
const LINES_BEFORE: usize = 3;

/// Which line it is, from 0, with identical lines in a row counted as one.
type Place = usize;

struct Clue {
    place: Place,
    lines_after: usize,
}

/// All of `stderr` if it fits the room, and otherwise stretches of it. There, identical lines in a
/// row fold into one with their count, and each gap says how many lines it leaves out.
pub fn excerpt(stderr: &[u8]) -> Vec<String> {
    if lines(stderr).nth(ROOM).is_none() {
        return lines(stderr).map(show).collect();
    }
    let chosen = choose(stderr);
    let folded = lines(stderr).dedup_with_count().enumerate();
    let mut shown = Vec::new();
    for (is_chosen, stretch) in &folded.chunk_by(|(place, _)| chosen.contains(place)) {
        let stretch = stretch.map(|(_place, count_and_line)| count_and_line);
        if is_chosen {
            shown.extend(stretch.map(|(count, line)| show_folded(line, count)));
        } else {
            shown.push(show_gap(stretch.map(|(count, _)| count).sum()));
        }
    }
    shown
}

/// Any program may print such a word, so this is a reason to withhold a hint, never to give one.
pub fn has_error_word(stderr: &[u8]) -> bool {
    let error_words = || CLUES.iter().map(|&(word, _)| word).filter(|&word| word != CUT_MARK);
    lines(stderr).map(decode).any(|text| error_words().any(|word| text.contains(word)))
}

/// Fills the room: a tenth for each end, then what is around the clues, and then more of the end.
fn choose(stderr: &[u8]) -> BTreeSet<Place> {
    let (clues, total) = find_clues(stderr);
    let tenth = ROOM / 10;
    let from_the_end = || (0..total).rev();
    let wanted = chain!(0..tenth, from_the_end().take(tenth), around(&clues), from_the_end());
    let mut chosen = BTreeSet::new();
    for place in wanted.filter(|&place| place < total) {
        chosen.insert(place);
        if lines_needed(&chosen) > ROOM {
            chosen.remove(&place);
            break;
        }
    }
    chosen
}

/// One for each place, and one to mark each gap between them.
fn lines_needed(chosen: &BTreeSet<Place>) -> usize {
    let gaps = chosen.iter().tuple_windows().filter(|&(&one, &next)| next - one > 1);
    chosen.len() + gaps.count()
}

/// The clues, in the table's order, and the number of places.
fn find_clues(stderr: &[u8]) -> (Vec<Clue>, usize) {
    let mut first_and_last = BTreeMap::new();
    let mut total = 0;
    for (place, line) in lines(stderr).dedup().enumerate() {
        let text = decode(line);
        for row in CLUES.iter().positions(|(word, _)| text.contains(word)) {
            let [_, last] = first_and_last.entry(row).or_insert([place, place]);
            *last = place;
        }
        total += 1;
    }
    let mut clues = Vec::new();
    for (row, both) in first_and_last {
        let (_, lines_after) = CLUES[row];
        clues.extend(both.map(|place| Clue { place, lines_after }));
    }
    (clues, total)
}

/// The places at and around `clues`, nearest first, so that they share the room evenly.
fn around(clues: &[Clue]) -> Vec<Place> {
    let mut places = Vec::new();
    for distance in 0..ROOM {
        for clue in clues.iter().filter(|clue| distance <= clue.lines_after) {
            places.push(clue.place + distance);
            if distance <= LINES_BEFORE {
                places.push(clue.place.saturating_sub(distance));
            }
        }
    }
    places
}

fn show_folded(line: &[u8], count: usize) -> String {
    match count {
        1 => show(line),
        _ => format!("{}  [{count} times in a row]", show(line)),
    }
}

fn show_gap(lines: usize) -> String {
    match lines {
        1 => "… 1 line left out".into(),
        _ => format!("… {lines} lines left out"),
    }
}
