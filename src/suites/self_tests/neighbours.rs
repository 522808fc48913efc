//! Whatever stderr holds, its excerpt can be read back against it from the first line to the
//! last. So neighbours stay neighbours, and the lines shown, folded and left out add up.

use crate::grading::excerpt::excerpt;
use crate::suites::trial::Tier::Quick;
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;
use std::iter;

const WORDS: [&str; 6] =
    ["Error", "panicked at", "Assertion", "  File x", "<== Memory access", "麻将"];

pub fn tests() -> Vec<Trial> {
    vec![Quick.test("harness::excerpts::neighbours_and_counts", neighbours_and_counts)]
}

fn neighbours_and_counts() -> Result<()> {
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let written = random_lines(rng);
        let ends = ["\n", "\r\n", "\n\n", "\n \t\n"];
        let stderr =
            written.iter().map(|line| line.clone() + ends[rng.usize(..ends.len())]).join("");
        let shown = excerpt(stderr.as_bytes());
        let context = || format!("Seed {seed}:\n{}", shown.join("\n"));
        ensure!(shown.len() <= 70, "{}\nIt is too long", context());
        ensure!(written.len() > 70 || shown == written, "{}\nIt would fit whole", context());
        read_back(&shown, &written).with_context(context)?;
    }
    Ok(())
}

/// Lines that differ, lines that come again, lines in a row, and words that pick a stretch.
fn random_lines(rng: &mut Rng) -> Vec<String> {
    let mut lines = Vec::new();
    for step in 0..rng.usize(..300) {
        let line = match rng.usize(..40) {
            0 => WORDS[rng.usize(..WORDS.len())].into(),
            1..=19 => rng.usize(..3).to_string(),
            _ => format!("step {step}"),
        };
        let count = if rng.usize(..20) == 0 { rng.usize(2..100) } else { 1 };
        lines.extend(iter::repeat(line).take(count));
    }
    lines
}

fn read_back(shown: &[String], written: &[String]) -> Result<()> {
    let mut rest = written;
    for line in shown {
        let (text, count) = meaning(line)?;
        ensure!((1..=rest.len()).contains(&count), "{line:?} has {} lines to match", rest.len());
        let matched;
        (matched, rest) = rest.split_at(count);
        if let Some(text) = text {
            ensure!(matched.iter().all(|line| line == text), "{line:?} stands for {matched:?}");
        }
    }
    ensure!(rest.is_empty(), "{} lines are not accounted for", rest.len());
    Ok(())
}

/// The text that a line of an excerpt stands for, unless it is a gap, and for how many lines.
fn meaning(line: &str) -> Result<(Option<&str>, usize)> {
    let number = |text: &str| text.split(' ').next().unwrap_or_default().parse();
    if let Some(gap) = line.strip_prefix("… ") {
        Ok((None, number(gap)?))
    } else if let Some((text, count)) = line.split_once("  [") {
        Ok((Some(text), number(count)?))
    } else {
        Ok((Some(line), 1))
    }
}
