//! What a small golden file cannot show: typing, huge lines, and streams that fail.

use crate::model::case::Case;
use crate::model::problem::{Problem, MAX_LINE_BYTES};
use crate::running::check::{check, compare};
use crate::running::process::{Process, Sink};
use crate::running::program::Program;
use crate::suites::typing::{converse, Turn};
use anyhow::{Context, Result};
use std::fs::File;

const HAND: &str = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA";

/// A good first line, without its line end.
fn first_turn(problem: Problem) -> Turn {
    match problem {
        Problem::ChineseMahjong => Turn::new(HAND, "Case 1: 1S 4S FA\n"),
        Problem::WinningHands => Turn::new("9", "13259\n"),
    }
}

pub fn pipes(problem: Problem, program: &Program) -> Result<()> {
    for line_end in ["\n", "\r\n", "\r"] {
        typed_line_by_line(problem, program, line_end).context("Typed line by line")?;
    }
    into_a_closed_pipe(problem, program).context("Into a closed pipe")
}

fn typed_line_by_line(problem: Problem, program: &Program, line_end: &str) -> Result<()> {
    let mut turns = vec![first_turn(problem)];
    if problem == Problem::ChineseMahjong {
        turns.push(Turn::new(HAND, "Case 2: 1S 4S FA\n"));
        turns.push(Turn::new("0", ""));
    }
    let mut case = Case::accepted("", "");
    for turn in &mut turns {
        turn.typed += line_end;
        case.input.extend(turn.typed.bytes());
        case.stdout += &turn.answer;
    }
    compare(&case, converse(program, &turns, Sink::Captured)?)
}

fn into_a_closed_pipe(problem: Problem, program: &Program) -> Result<()> {
    let input = first_turn(problem).typed + "\n0\n";
    let outcome = converse(program, &[Turn::new(&input, "")], Sink::ClosedPipe)?;
    compare(&Case::accepted(input, ""), outcome)
}

pub fn huge_input(problem: Problem, program: &Program) -> Result<()> {
    let Turn { typed: line, answer } = first_turn(problem);
    let padding = " ".repeat(MAX_LINE_BYTES - line.len());
    let longest_line = format!("{padding}{line}\r\n");
    check(program, &Case::accepted(longest_line, &answer))?;

    let junk_after_the_end = format!("{line}\n0\n{}", "x".repeat(2 * MAX_LINE_BYTES));
    check(program, &Case::accepted(junk_after_the_end, &answer))?;

    // The limit is on lines, not on input, and a CRLF split between two reads is one line end.
    let blank_lines = MAX_LINE_BYTES / 2;
    let message = format!("line {}: longer than 1 MiB\n", blank_lines + 1);
    for blank in ["  \n", "  \r", " \r\n"] {
        check(program, &Case::refused(blank.repeat(blank_lines) + &too_long(), "", &message))?;
    }
    endless_line(problem, program).context("An endless line")
}

/// Line 2 is refused as soon as it is too long, and an answer to line 1 is kept.
fn endless_line(problem: Problem, program: &Program) -> Result<()> {
    let first = match problem {
        Problem::ChineseMahjong => first_turn(problem),
        Problem::WinningHands => Turn::new("", ""),
    };
    let input = first.typed + "\n" + &too_long();
    let outcome = converse(program, &[Turn::new(&input, "")], Sink::Captured)?;
    compare(&Case::refused(input, &first.answer, "line 2: longer than 1 MiB\n"), outcome)
}

fn too_long() -> String {
    " ".repeat(MAX_LINE_BYTES + 1)
}

/// These need Linux's devices and messages.
pub fn failing_devices(problem: Problem, program: &Program) -> Result<()> {
    for end in ["\n", "\n0\n"] {
        onto_a_full_disk(program, first_turn(problem).typed + end).context("Onto a full disk")?;
    }
    from_a_folder(program).context("From a folder")
}

fn onto_a_full_disk(program: &Program, input: String) -> Result<()> {
    let full = File::options().write(true).open("/dev/full")?;
    let outcome = converse(program, &[Turn::new(&input, "")], Sink::To(full.into()))?;
    let message = "cannot write the output: No space left on device (os error 28)\n";
    compare(&Case::refused(input, "", message), outcome)
}

fn from_a_folder(program: &Program) -> Result<()> {
    let folder = File::open(".")?.into();
    let process = Process::start(&mut program.command(), folder, Sink::Captured, program.limits)?;
    let message = "cannot read the input: Is a directory (os error 21)\n";
    compare(&Case::refused("", "", message), process.finish()?)
}
