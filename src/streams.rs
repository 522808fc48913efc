//! What a small golden file cannot show: typing, huge lines, and streams that fail.

use crate::outcome::{self, Outcome, PATIENCE};
use crate::program::{Program, Solution};
use crate::test;
use anyhow::{Context, Result, bail, ensure};
use itertools::iproduct;
use libtest_mimic::Trial;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use wait_timeout::ChildExt;

type Check = fn(Solution, &Program) -> Result<()>;

pub const CHECKS: &[(&str, Check)] = &[
    ("answers_each_typed_line", answers_each_typed_line),
    ("line_of_1_mib", line_of_1_mib),
    ("line_over_1_mib", line_over_1_mib),
    ("many_short_lines", many_short_lines),
    ("huge_trailer", huge_trailer),
    ("closed_pipe", closed_pipe),
    #[cfg(target_os = "linux")]
    ("full_disk", full_disk),
    #[cfg(target_os = "linux")]
    ("unreadable_input", unreadable_input),
];

const MIB: usize = 1 << 20;
const HAND: &str = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA";

pub fn tests() -> Vec<Trial> {
    iproduct!(Solution::ALL, CHECKS)
        .map(|(solution, (name, check))| {
            test(format!("{solution}::streams::{name}"), move || {
                check(solution, &solution.cargo_build())
            })
        })
        .collect()
}

/// A good line without its line end, and its published answer.
fn good_line(solution: Solution) -> (&'static str, &'static str) {
    match solution {
        Solution::ChineseMahjong => (HAND, "Case 1: 1S 4S FA\n"),
        Solution::WinningHands => ("9", "13259\n"),
    }
}

/// The input stays open throughout, so an answer or an exit that waits for more never comes.
fn answers_each_typed_line(solution: Solution, program: &Program) -> Result<()> {
    let (line, answer) = good_line(solution);
    let dialogue = match solution {
        Solution::ChineseMahjong => {
            vec![(line, answer), (line, "Case 2: 1S 4S FA\n"), ("0", "")]
        }
        Solution::WinningHands => vec![(line, answer)],
    };
    for line_end in ["\n", "\r\n", "\r"] {
        let mut child = piped(program).spawn()?;
        let mut stdout = BufReader::new(child.stdout.take().context("no stdout")?);
        let (sender, replies) = mpsc::sync_channel(0);
        thread::spawn(move || {
            loop {
                let mut reply = Vec::new();
                if stdout.read_until(b'\n', &mut reply).is_err() || sender.send(reply).is_err() {
                    break;
                }
            }
        });
        let talk = dialogue.iter().try_for_each(|&(line, answer)| {
            send(&mut child, &format!("{line}{line_end}"))?;
            let reply = replies.recv_timeout(PATIENCE).context("no answer")?;
            Outcome::answer(reply).must_be(&Outcome::answer(answer))
        });
        if talk.is_err() {
            child.kill()?;
        }
        let outcome = finish(child);
        talk.and_then(|()| outcome?.must_be(&Outcome::default()))
            .with_context(|| format!("with {line_end:?} line ends"))?;
    }
    Ok(())
}

fn line_of_1_mib(solution: Solution, program: &Program) -> Result<()> {
    let (line, answer) = good_line(solution);
    let input = " ".repeat(MIB - line.len()) + line + "\r\n";
    outcome::check(program, input.as_bytes(), &Outcome::answer(answer))
}

/// The line never ends and the input stays open, so a program that reads on will hang.
fn line_over_1_mib(solution: Solution, program: &Program) -> Result<()> {
    let (before, earned) = match solution {
        Solution::ChineseMahjong => good_line(solution),
        Solution::WinningHands => ("", ""),
    };
    let mut child = piped(program).spawn()?;
    send(&mut child, &format!("{before}\n{}", " ".repeat(MIB + 1)))?;
    finish(child)?.must_be(&Outcome::error(earned, "line 2: longer than 1 MiB\n"))
}

/// The limit is on lines, not on input, and a CRLF split between two reads is one line end.
fn many_short_lines(_: Solution, program: &Program) -> Result<()> {
    let lines = MIB / 2;
    let complaint = format!("line {}: longer than 1 MiB\n", lines + 1);
    for blank in ["  \n", "  \r", " \r\n"] {
        let input = blank.repeat(lines) + &" ".repeat(MIB + 1);
        outcome::check(program, input.as_bytes(), &Outcome::error("", &*complaint))
            .with_context(|| format!("after many lines of {blank:?}"))?;
    }
    Ok(())
}

fn huge_trailer(solution: Solution, program: &Program) -> Result<()> {
    let (line, answer) = good_line(solution);
    let input = format!("{line}\n0\n{}", "x".repeat(2 * MIB));
    outcome::check(program, input.as_bytes(), &Outcome::answer(answer))
}

fn closed_pipe(solution: Solution, program: &Program) -> Result<()> {
    let mut child = piped(program).spawn()?;
    drop(child.stdout.take());
    send(&mut child, &format!("{}\n0\n", good_line(solution).0))?;
    finish(child)?.must_be(&Outcome::default())
}

#[cfg(target_os = "linux")]
fn full_disk(solution: Solution, program: &Program) -> Result<()> {
    let complaint = "cannot write the output: No space left on device (os error 28)\n";
    for ending in ["\n", "\n0\n"] {
        let full = std::fs::File::options().write(true).open("/dev/full")?;
        let mut child = piped(program).stdout(full).spawn()?;
        send(&mut child, &format!("{}{ending}", good_line(solution).0))?;
        finish(child)?.must_be(&Outcome::error("", complaint))?;
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn unreadable_input(_: Solution, program: &Program) -> Result<()> {
    let child = piped(program).stdin(std::fs::File::open(env!("CARGO_MANIFEST_DIR"))?).spawn()?;
    let complaint = "cannot read the input: Is a directory (os error 21)\n";
    finish(child)?.must_be(&Outcome::error("", complaint))
}

fn piped(program: &Program) -> Command {
    let mut command = Command::new(&program.path);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Writes `text` and leaves the input open. A thread does it, in case `child` never reads.
fn send(child: &mut Child, text: &str) -> Result<()> {
    let (mut stdin, text) = (child.stdin.take().context("no stdin")?, text.to_owned());
    let (sender, written) = mpsc::channel();
    thread::spawn(move || sender.send(stdin.write_all(text.as_bytes()).map(|()| stdin)));
    match written.recv_timeout(PATIENCE) {
        Ok(Ok(stdin)) => child.stdin = Some(stdin),
        Ok(Err(error)) => ensure!(error.kind() == io::ErrorKind::BrokenPipe, error),
        Err(_) => return give_up(child),
    }
    Ok(())
}

/// Waits for `child` to exit without closing its input.
fn finish(mut child: Child) -> Result<Outcome> {
    let _open_input = child.stdin.take();
    if child.wait_timeout(PATIENCE)?.is_none() {
        give_up(&mut child)?;
    }
    child.wait_with_output()?.try_into()
}

fn give_up(child: &mut Child) -> Result<()> {
    child.kill()?;
    child.wait()?;
    bail!("hang: still running after {PATIENCE:?}")
}
