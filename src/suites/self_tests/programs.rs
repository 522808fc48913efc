//! The harness, on small programs that misbehave.

use crate::grading::check::{check, compare};
use crate::grading::report::text;
use crate::inputs::dealer::Dealer;
use crate::model::case::{Case, Refusal};
use crate::model::{oracle::UVA, tiles};
use crate::running::build::{compile, rustc};
use crate::running::process::{Ending, Limit, Sink};
use crate::running::program::Program;
use crate::suites::screen::{fails_with, holds, saved_path};
use crate::suites::trial::{linux_only, Tier::Quick};
use crate::suites::typing::{converse, Turn};
use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use std::fs::{self, File};
use std::time::{Duration, Instant};
use std::{ffi::OsString, io, thread};

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::fails_on_any_difference", fails_on_any_difference),
        Quick.test("harness::fails_on_a_warning", fails_on_a_warning),
        Quick.test("harness::shows_the_first_wrong_hand", shows_the_first_wrong_hand),
        Quick.test("harness::stops_a_program_that_never_reads", stops_a_program_that_never_reads),
        linux_only(Quick.test("harness::replaces_a_saved_file_whole", replaces_a_saved_file_whole)),
        linux_only(Quick.test("harness::cuts_a_huge_stderr", cuts_a_huge_stderr)),
        linux_only(Quick.test("harness::stops_a_wrapped_program", stops_a_wrapped_program)),
        linux_only(
            Quick.test("harness::limits_memory_behind_a_wrapper", limits_memory_behind_a_wrapper),
        ),
    ]
}

fn program(main_body: &str) -> Result<Program> {
    compile(&rustc(), &["--edition=2021"], &format!("fn main() {{ {main_body} }}"))
}

/// `program`, started by a shell script that first prints its process id.
fn wrapped(program: &Program) -> Program {
    let mut wrapper = Program::at("sh");
    wrapper.arguments =
        vec!["-c".into(), r#""$0" & echo $!; wait"#.into(), program.path.clone().into()];
    wrapper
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

fn stops_a_program_that_never_reads() -> Result<()> {
    let mut sleeper = program("loop { std::thread::park() }")?;
    sleeper.limits.time = Duration::from_millis(100);
    let input = " ".repeat(1 << 22);
    let from_a_file = sleeper.run(input.as_bytes())?;
    let typed = converse(&sleeper, &[Turn::new(input, "an answer")], Sink::Captured)?;
    for ending in [from_a_file.ending, typed.ending] {
        ensure!(
            ending == Ending::Stopped(Limit::Time(sleeper.limits.time)),
            "it ended: {ending:?}"
        );
    }
    Ok(())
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

/// A debug line in an endless loop must not fill the disk. This program writes 100 MiB, and waits
/// until they take less space.
fn cuts_a_huge_stderr() -> Result<()> {
    let chatty = program(
        r#"use std::os::unix::fs::MetadataExt;
        eprint!("first words{}", "x".repeat(100 << 20));
        while std::fs::metadata("/dev/stderr").unwrap().blocks() * 512 > 80 << 20 {}
        eprint!("last words");"#,
    )?;
    let stderr = chatty.run(b"")?.stderr;
    ensure!(stderr.starts_with(b"first words"), "the start is lost");
    ensure!(stderr.ends_with(b"last words"), "it was not cut, or the end is lost");
    ensure!(!stderr.contains(&0), "the cut added NUL bytes");
    Ok(())
}

fn stops_a_wrapped_program() -> Result<()> {
    let sleeper = program("loop { std::thread::park() }")?;
    let mut wrapper = wrapped(&sleeper);
    wrapper.limits.time = Duration::from_millis(500);
    let id: u32 = String::from_utf8(wrapper.run(b"")?.stdout)?.trim().parse()?;
    // A killed process takes a moment to go.
    let killed = Instant::now();
    while fs::read_link(format!("/proc/{id}/exe")).is_ok() {
        ensure!(killed.elapsed() < Duration::from_secs(10), "process {id} is still running");
        thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

fn limits_memory_behind_a_wrapper() -> Result<()> {
    let hog = program("let _block = vec![1_u8; 64 << 20]; loop { std::thread::park() }")?;
    let mut wrapper = wrapped(&hog);
    wrapper.limits.memory_mib = 32;
    let ending = wrapper.run(b"")?.ending;
    ensure!(ending == Ending::Stopped(Limit::Memory(32)), "it ended: {ending:?}");
    Ok(())
}
