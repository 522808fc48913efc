//! Which stream gets what, and what `cargo judge` does when stdout cannot be written.

use super::files::checkout_with_counts;
use super::run::{command, WHOLE_COMMAND_LIMITS};
use crate::running::process::{Ending, Process, Sink};
use crate::suites::screen::holds;
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use std::{fs::File, process::Stdio};

const RIGHT: &[&str] = &["echo", "10"];
const WRONG: &[&str] = &["sh", "-c", "echo last words >&2; echo 11"];

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::report_on_stdout", prints_a_whole_report_on_stdout),
        Quick.test("cargo_judge::error_on_stderr", prints_an_error_on_stderr),
        Quick.test("cargo_judge::closed_output", is_quiet_on_a_closed_pipe),
        Quick.test("cargo_judge::full_disk", names_a_full_disk),
    ];
    tests.map(linux_only).into()
}

/// Judges `program` at n = 4, and gives stdout. The status and all of stderr must be as given.
fn judge_into(sink: Sink, program: &[&str], status: i32, stderr: &str) -> Result<String> {
    let checkout = checkout_with_counts([4])?;
    let mut command = command(&checkout, &["winning_hands"])?;
    command.args(program);
    let outcome =
        Process::start(&mut command, Stdio::null(), sink, WHOLE_COMMAND_LIMITS)?.finish()?;
    let written = String::from_utf8(outcome.stderr)?;
    ensure!(written == stderr, "stderr holds {written:?}, and not {stderr:?}");
    let has_status = matches!(outcome.ending, Ending::Exited(end) if end.code() == Some(status));
    ensure!(has_status, "it ended: {:?}", outcome.ending);
    Ok(String::from_utf8(outcome.stdout)?)
}

fn prints_a_whole_report_on_stdout() -> Result<()> {
    let stdout = judge_into(Sink::Captured, WRONG, 101, "")?;
    holds(&stdout, ":\nlast words\n\nFrom ")?;
    holds(&stdout, "\nWrong answer\n")?;
    holds(&stdout, "\nActual:   11\\n\n           ^\n")
}

fn prints_an_error_on_stderr() -> Result<()> {
    let message = "cannot start \"./missing\": No such file or directory (os error 2)\n";
    let stdout = judge_into(Sink::Captured, &["./missing"], 101, message)?;
    ensure!(stdout.lines().count() == 1, "more than the program's name is in:\n{stdout}");
    Ok(())
}

/// As after `| head -1`.
fn is_quiet_on_a_closed_pipe() -> Result<()> {
    for (program, status) in [(RIGHT, 0), (WRONG, 101)] {
        judge_into(Sink::ClosedPipe, program, status, "")?;
    }
    Ok(())
}

fn names_a_full_disk() -> Result<()> {
    let message = "cannot write the verdict: No space left on device (os error 28)\n";
    for (program, status) in [(RIGHT, 0), (WRONG, 101)] {
        let full = File::options().write(true).open("/dev/full")?;
        judge_into(Sink::To(full.into()), program, status, message)?;
    }
    Ok(())
}
