//! What a small golden file cannot show: typing, huge lines, and streams that fail.

use crate::grading::check::{check, compare};
use crate::model::case::Case;
use crate::model::problem::{Problem, MAX_LINE_BYTES};
use crate::running::process::{Process, Sink};
use crate::running::program::Program;
use crate::suites::typing::{converse, Turn};
use anyhow::{Context, Result};
use std::fs::File;

const HAND: &str = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA";
/// Their answers overflow any usual buffer.
const MANY_HANDS: usize = 5_000;

/// A good first line, without its line end.
fn first_turn(problem: Problem) -> Turn {
    match problem {
        Problem::ChineseMahjong => Turn::new(HAND, "Case 1: 1S 4S FA\n"),
        Problem::WinningHands => Turn::new("9", "13259\n"),
    }
}

pub fn pipes(problem: Problem, program: &Program) -> Result<()> {
    for line_end in ["\n", "\r\n"] {
        let turns = match problem {
            Problem::ChineseMahjong => typed_hands(line_end),
            Problem::WinningHands => vec![Turn::new(format!("9{line_end}"), "13259\n")],
        };
        answers_each_turn(program, &turns).context("Typed bit by bit")?;
    }
    for input in inputs_with_answers(problem) {
        into_a_closed_pipe(program, input).context("Into a closed pipe")?;
    }
    Ok(())
}

/// Each turn finishes one hand, and something different arrives along with it.
fn typed_hands(line_end: &str) -> Vec<Turn> {
    let (first_half, second_half) = HAND.split_at(18);
    let typed = [
        format!("{HAND}{line_end}"),
        format!("{HAND}{line_end}{line_end} {line_end}"),
        format!("{HAND}{line_end}{first_half}"),
        format!("{second_half}{line_end}{first_half}{line_end}"),
        // A CR is no line end, so it must not hold back the answer before it.
        format!("{second_half}{line_end}{HAND}\r"),
        "\n".into(),
    ];
    let mut turns = Vec::new();
    for (case, text) in (1..).zip(typed) {
        turns.push(Turn::new(text, &format!("Case {case}: 1S 4S FA\n")));
    }
    turns.push(Turn::new(format!("0{line_end}"), ""));
    turns
}

fn answers_each_turn(program: &Program, turns: &[Turn]) -> Result<()> {
    let mut case = Case::accepted("", "");
    for turn in turns {
        case.input.extend(turn.typed.bytes());
        case.stdout += &turn.answer;
    }
    compare(&case, converse(program, turns, Sink::Captured)?)
}

/// An answer has to be written before a wait for more, at the end, before an error, and in bulk.
fn inputs_with_answers(problem: Problem) -> Vec<String> {
    let line = first_turn(problem).typed + "\n";
    match problem {
        Problem::ChineseMahjong => vec![
            line.clone(),
            format!("{line}0\n"),
            format!("{line}junk\n"),
            line.repeat(MANY_HANDS) + "0\n",
        ],
        Problem::WinningHands => vec![line],
    }
}

fn into_a_closed_pipe(program: &Program, input: String) -> Result<()> {
    let outcome = converse(program, &[Turn::new(&input, "")], Sink::ClosedPipe)?;
    compare(&Case::accepted(input, ""), outcome)
}

pub fn huge_input(problem: Problem, program: &Program) -> Result<()> {
    let Turn { typed: line, answer } = first_turn(problem);
    let padding = " ".repeat(MAX_LINE_BYTES - line.len() - "\r\n".len());
    let longest_line = format!("{padding}{line}\r\n");
    check(program, &Case::accepted(&*longest_line, &answer))?;
    check(program, &Case::refused(format!(" {longest_line}"), "", &refusal_of_long_line(1)))?;

    let junk_after_the_end = format!("{line}\n0\n{}", "x".repeat(2 * MAX_LINE_BYTES));
    check(program, &Case::accepted(junk_after_the_end, &answer))?;

    // The limit is on lines, not on input. Blank lines count in the line number, with LF or CRLF.
    let blank_lines = MAX_LINE_BYTES / 2;
    let message = refusal_of_long_line(blank_lines + 1);
    for blank in ["  \n", " \r\n"] {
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
    compare(&Case::refused(input, &first.answer, &refusal_of_long_line(2)), outcome)
}

fn too_long() -> String {
    " ".repeat(MAX_LINE_BYTES + 1)
}

fn refusal_of_long_line(line_number: usize) -> String {
    format!("line {line_number}: longer than {MAX_LINE_BYTES} bytes\n")
}

/// These need Linux's devices, messages and shell.
pub fn redirections(problem: Problem, program: &Program) -> Result<()> {
    for input in inputs_with_answers(problem) {
        onto_a_full_disk(program, input).context("Onto a full disk")?;
    }
    if problem == Problem::ChineseMahjong {
        answers_come_before_the_error(program).context("With 2>&1")?;
    }
    #[cfg(unix)]
    stops_at_the_first_end(problem, program).context("With more to read after a Ctrl-D")?;
    from_a_folder(program).context("From a folder")
}

/// A terminal can be read again after it has reported the end of input. So can a datagram socket,
/// where an empty message stands for the Ctrl-D.
#[cfg(unix)]
fn stops_at_the_first_end(problem: Problem, program: &Program) -> Result<()> {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};

    let Turn { typed: line, answer } = first_turn(problem);
    for typed in [format!("{line}\n"), line] {
        let (keyboard, terminal) = UnixDatagram::pair()?;
        for message in [&typed, "", "junk\n"] {
            keyboard.send(message.as_bytes())?;
        }
        let stdin = OwnedFd::from(terminal).into();
        let process =
            Process::start(&mut program.command(), stdin, Sink::Captured, program.limits)?;
        compare(&Case::accepted(typed, &answer), process.finish()?)?;
    }
    Ok(())
}

fn answers_come_before_the_error(program: &Program) -> Result<()> {
    let mut merged = Program::at("sh");
    let script = r#""$0" 2>&1; echo "status $?""#;
    merged.arguments = vec!["-c".into(), script.into(), program.path.clone().into()];
    let printed =
        "Case 1: 1S 4S FA\nline 2: the input ends after 1 of a hand's 13 tiles\nstatus 1\n";
    check(&merged, &Case::accepted(format!("{HAND}\nFA 0\n"), printed))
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
