//! The harness must fail when it should, and say why. `.ci/check-harness` tries it under cargo.

use crate::inputs::{dealer, golden, golden::FOLDERS};
use crate::model::{case::Case, case::ANY_CAUSE, oracle::UVA, rules::Problem, tiles};
use crate::running::build::{compile, run_tool, rustc, Program};
use crate::running::process::{self, Limit, Streams};
use crate::running::{check::check, trial::fails_with, trial::test, trial::test_of};
use anyhow::{ensure, Result};
use itertools::iproduct;
use std::{env, fs, process::Command, time::Duration};

pub fn tests() -> Vec<libtest_mimic::Trial> {
    vec![
        test("harness::fails_on_any_difference", fails_on_any_difference),
        test("harness::fails_on_a_warning", || fails_with(&program("let unused = 0;"), "unused")),
        test("harness::stops_a_program_that_never_reads", stops_a_program_that_never_reads),
        test("harness::shows_the_first_wrong_hand", shows_the_first_wrong_hand),
        test_of(
            Problem::WinningHands,
            "harness::reads_the_checkout_that_it_is_in",
            reads_the_checkout_that_it_is_in,
        ),
    ]
}

fn program(body: &str) -> Result<Program> {
    compile(&rustc(), &["--edition=2021"], &format!("fn main() {{ {body} }}"))
}

fn fails_on_any_difference() -> Result<()> {
    let (good, bad) = (Case::new("", "a b\n", ""), Case::new("", "", &format!("1: {ANY_CAUSE}")));
    for (case, body, report) in [
        (&good, r#"println!("a b ")"#, "Expected: a·b\\n\nActual:   a·b·\\n\n"),
        (&good, r#"println!("a b\r")"#, "Actual:   a·b\\r\\n\n"),
        (&good, r#"print!("a b")"#, "Actual:   a·b\n"),
        (&good, r#"print!("{}", "a b\n".repeat(1_000_000))"#, "Line 2 of stdout"),
        (&good, r#"loop { print!("{:9999}", 0) }"#, "Endless output: stopped at 4 MiB"),
        (&good, r#"println!("a b"); eprint!("oh")"#, "Wrong message on stderr"),
        (&good, r#"println!("a b"); std::process::exit(1)"#, "Crash"),
        (&bad, r#"eprintln!("1: oh")"#, "where 1 was expected"),
        (&bad, r#"eprintln!("2: oh"); std::process::exit(1)"#, "Wrong message on stderr"),
    ] {
        fails_with(&check(&program(body)?, case), report)?;
    }
    check(&program(r#"println!("a b")"#)?, &good)
}

fn stops_a_program_that_never_reads() -> Result<()> {
    let (program, limit) = (program("loop { std::thread::park() }")?, Duration::from_millis(100));
    let input = [" ".repeat(1 << 22)];
    for streams in [Streams::File(input[0].as_bytes()), Streams::Typed(&input)] {
        let ending = process::run(&mut program.command(), streams, limit)?.ending;
        ensure!(ending == Err(Limit::Time(limit)), "it ended with {ending:?}");
    }
    Ok(())
}

fn shows_the_first_wrong_hand() -> Result<()> {
    let body =
        r#"for k in 1..std::io::stdin().lines().count() { println!("Case {k}: Not ready") }"#;
    let mut hands = dealer::deal(dealer::mixed, UVA.rules, 200);
    hands.sort_by_key(|hand| UVA.waits(hand).count());
    let first = hands.partition_point(|hand| UVA.waits(hand).count() == 0);
    let report = format!("{}\nLine 1 of stdout", tiles::input_text(&hands[first..=first]));
    fails_with(&check(&program(body)?, &Case::of_hands(&UVA, &hands)), &report)
}

/// This very harness, run in a new folder, must judge the files there.
fn reads_the_checkout_that_it_is_in() -> Result<()> {
    let (checkout, harness) = (tempfile::tempdir()?, env::current_exe()?);
    let root = checkout.path().join("testdata");
    let run = |filter| run_tool(Command::new(&harness).arg(filter).current_dir(&checkout));
    for (problem, folder) in iproduct!(Problem::ALL, FOLDERS) {
        let input = root.join(problem.name()).join(folder).join("case.in");
        fails_with(&run("sample"), "cannot read")?;
        fs::create_dir_all(root.join(problem.name()).join(folder))?;
        fails_with(&run("sample"), "no cases in")?;
        golden::files(&input).iter().try_for_each(|file| fs::write(file, "1\n"))?;
    }
    fails_with(&run("sample"), "no test matches")?;
    fails_with(&run("winning_hands::judge::case"), "Wrong answer")?;
    for (stray, report) in [
        ("winning_hands/judge/lone.in", "lone.out"),
        ("winning_hands/judge/lone.out", "orphan"),
        ("winning_hands/judge/case.err", "orphan"),
        ("winning_hands/case.in", "orphan"),
        ("notes.txt", "orphan"),
    ] {
        fs::write(root.join(stray), "")?;
        fails_with(&run("testdata::layout"), report)?;
        fs::remove_file(root.join(stray))?;
    }
    run("testdata::layout").map(drop)
}
