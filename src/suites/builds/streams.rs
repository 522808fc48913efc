//! What a small golden file cannot show: typing, huge lines, and streams that fail.

use crate::model::{case::Case, rules::Problem, rules::MAX_LINE_BYTES};
use crate::running::process::Streams::{self, Typed, TypedTo};
use crate::running::{build::Program, check::check, check::compare};
use anyhow::{Context, Result};
use std::{fs::File, process::Stdio};

pub fn check_all(problem: Problem, program: &Program) -> Result<()> {
    let hand = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA";
    let (lines, answers) = match problem {
        Problem::ChineseMahjong => {
            (vec![hand, hand, "0"], vec!["Case 1: 1S 4S FA\n", "Case 2: 1S 4S FA\n"])
        }
        Problem::WinningHands => (vec!["9"], vec!["13259\n"]),
    };
    let (line, answer, too_long) = (lines[0], answers[0], " ".repeat(MAX_LINE_BYTES + 1));
    let expect =
        |what: &'static str, streams: Streams, input: String, stdout: &str, stderr: &str| {
            compare(&Case::new(input, stdout, stderr), program.run(streams)?).context(what)
        };

    // Typed input stays open, so an answer or an exit that waits for more never comes.
    for end in ["\n", "\r\n", "\r"] {
        let texts = Vec::from_iter(lines.iter().map(|line| format!("{line}{end}")));
        expect("Typed line by line", Typed(&texts), texts.concat(), &answers.concat(), "")?;
    }
    let (first, earned) = if problem == Problem::WinningHands { ("", "") } else { (line, answer) };
    let texts = [format!("{first}\n{too_long}")];
    expect(
        "An endless line",
        Typed(&texts),
        texts.concat(),
        earned,
        "line 2: longer than 1 MiB\n",
    )?;

    check(program, &Case::new(format!("{}{line}\r\n", &too_long[line.len() + 1..]), answer, ""))?;
    check(
        program,
        &Case::new(format!("{line}\n0\n{}", "x".repeat(2 * MAX_LINE_BYTES)), answer, ""),
    )?;
    // The limit is on lines, not on input, and a CRLF split between two reads is one line end.
    for blank in ["  \n", "  \r", " \r\n"] {
        let complaint = format!("line {}: longer than 1 MiB\n", MAX_LINE_BYTES / 2 + 1);
        check(program, &Case::new(blank.repeat(MAX_LINE_BYTES / 2) + &too_long, "", &complaint))?;
    }

    let closed = [format!("{line}\n0\n")];
    expect("Into a closed pipe", TypedTo(&closed, Stdio::piped()), closed.concat(), "", "")?;
    if cfg!(target_os = "linux") {
        let complaint = "cannot write the output: No space left on device (os error 28)\n";
        for texts in [[format!("{line}\n")], closed] {
            let full = File::options().write(true).open("/dev/full")?.into();
            expect("Onto a full disk", TypedTo(&texts, full), texts.concat(), "", complaint)?;
        }
        let complaint = "cannot read the input: Is a directory (os error 21)\n";
        expect(
            "From a folder",
            Streams::From(File::open(".")?.into()),
            String::new(),
            "",
            complaint,
        )?;
    }
    Ok(())
}
