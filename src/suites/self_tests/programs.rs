//! Grading, on small programs that are wrong.

use super::program;
use crate::grading::check::{check, compare};
use crate::grading::report::text;
use crate::inputs::dealer::Dealer;
use crate::model::case::{Case, Refusal};
use crate::model::{oracle::UVA, tiles};
use crate::running::program::Program;
use crate::suites::screen::{fails_with, holds, saved_path};
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use std::fs::{self, File};
use std::{ffi::OsString, io};

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::fails_on_any_difference", fails_on_any_difference),
        Quick.test("harness::fails_on_a_warning", fails_on_a_warning),
        Quick.test("harness::shows_the_first_wrong_hand", shows_the_first_wrong_hand),
        linux_only(Quick.test("harness::replaces_a_saved_file_whole", replaces_a_saved_file_whole)),
    ]
}

/// The arguments of `ACTOR`, which does as they say.
#[derive(Default)]
struct Act {
    stdout: &'static str,
    repeats: usize,
    stderr: &'static str,
    status: i32,
}

const ACTOR: &str = r#"
    let words: Vec<String> = std::env::args().collect();
    let [_, stdout, repeats, stderr, status] = &words[..] else { return };
    print!("{}", stdout.repeat(1 + repeats.parse::<usize>().unwrap()));
    eprint!("{stderr}");
    std::process::exit(status.parse().unwrap());
"#;

fn fails_on_any_difference() -> Result<()> {
    let mut actor = program(ACTOR)?;
    sees_each_difference(&mut actor, check).context("With `check`")?;
    let run_and_compare = |actor: &Program, case: &Case| compare(case, actor.run(&case.input)?);
    sees_each_difference(&mut actor, run_and_compare).context("With `compare`")
}

fn sees_each_difference(
    actor: &mut Program,
    grade: fn(&Program, &Case) -> Result<()>,
) -> Result<()> {
    let mut run = |case: &Case, Act { stdout, repeats, stderr, status }| {
        let words = [stdout, &repeats.to_string(), stderr, &status.to_string()];
        actor.arguments = words.map(OsString::from).into();
        grade(actor, case)
    };
    let prints = |stdout| Act { stdout, ..Act::default() };

    let good = &Case::accepted("", "a b\n");
    run(good, prints("a b\n"))?;
    fails_with(run(good, prints("a b \n")), "Expected: a·b\\n\nActual:   a·b·\\n\n")?;
    fails_with(run(good, prints("a b\r\n")), "Actual:   a·b\\r\\n\n")?;
    fails_with(run(good, prints("a b")), "Actual:   a·b\n")?;
    fails_with(run(good, prints("A b\n")), "wrong spacing or letter case")?;
    fails_with(run(good, Act { repeats: 100_000, ..prints("a b\n") }), "Line 2 of stdout")?;
    fails_with(run(good, Act { repeats: 2 << 20, ..prints("a b\n") }), "Too much output")?;
    fails_with(run(good, Act { stderr: "oh", ..prints("a b\n") }), "Wrong message on stderr")?;
    fails_with(run(good, Act { status: 1, ..prints("a b\n") }), "the status must be 0")?;

    let silent = &Case::accepted("", "");
    fails_with(run(silent, Act { status: 1, ..prints("") }), "Run-time error")?;

    let bad = &Case { refusal: Some(Refusal::OfLine(1)), ..Case::accepted("", "") };
    let refuses = |stderr| Act { stderr, status: 1, ..Act::default() };
    run(bad, refuses("line 1: oh\n"))?;
    fails_with(run(bad, refuses("line 2: oh\n")), "Wrong message on stderr")?;
    fails_with(run(bad, Act { status: 0, ..refuses("line 1: oh\n") }), "where 1 was expected")?;

    let exact = &Case::refused("", "", "line 1: oh\n");
    run(exact, refuses("line 1: oh\n"))?;
    for message in ["line 1: ah\n", "line 1: oh", "line 1: oh\nmore\n", ""] {
        fails_with(run(exact, refuses(message)), "Wrong message on stderr")?;
    }
    let earned = &Case::refused("", "a b\n", "line 2: oh\n");
    fails_with(run(earned, refuses("line 2: oh\n")), "Wrong answer")
}

fn fails_on_a_warning() -> Result<()> {
    fails_with(program("let unused = 0;"), "unused")
}

fn shows_the_first_wrong_hand() -> Result<()> {
    let never_ready = program(
        r#"for k in 1..std::io::stdin().lines().count() { println!("Case {k}: Not ready") }"#,
    )?;
    let mut hands = Dealer::new(UVA.rules).mixed_hands(200);
    hands.sort_by_key(|hand| UVA.waits(hand).count());
    let first_ready = hands.partition_point(|hand| UVA.waits(hand).count() == 0);
    let report = format!("{}\n0\n\nLine 1 of stdout", tiles::spell(&hands[first_ready]));
    fails_with(check(&never_ready, &Case::of_hands(&UVA, &hands)), &report)
}

/// Whoever has the earlier file open must not see it change.
fn replaces_a_saved_file_whole() -> Result<()> {
    let input = format!("saved twice by process {}", std::process::id());
    let fail = || {
        let result = check(&Program::at("true"), &Case::accepted(&*input, "1\n"));
        saved_path(&text(&result.err().context("it passed")?), "Input")
    };
    let path = fail()?;
    fs::write(&path, "earlier")?;
    let earlier = File::open(&path)?;
    holds(&fs::read_to_string(fail()?)?, &input)?;
    fs::remove_file(path)?;
    holds(&io::read_to_string(earlier)?, "earlier")
}
