//! What a report shows of stderr. The runs are made up, in the shape of real sanitizers' output,
//! so no test needs a C++ compiler or waits for a limit.

use crate::grading::{check::compare, report::text};
use crate::model::case::Case;
use crate::running::process::{Ending, Limit, Outcome};
use crate::suites::screen::{holds, is_short_enough, lacks, saved_path};
use crate::suites::trial::Tier::Quick;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use std::{fs, process::ExitStatus, time::Duration};

const OWN_FRAME: &str = "    #13 0x4012 in main main.cpp:12\n";

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::excerpts::error_after_debug_lines", error_after_debug_lines),
        Quick.test("harness::excerpts::among_many_variables", among_many_variables),
        Quick.test("harness::excerpts::short_stderr_is_whole", short_stderr_is_whole),
        Quick.test("harness::excerpts::awkward_lines", awkward_lines),
        Quick.test("harness::excerpts::after_each_limit", after_each_limit),
    ]
}

/// The report on a run that fails with `stderr`, all of which must be saved.
fn report(ending: Ending, stderr: &str) -> Result<String> {
    // The longest input that is shown.
    let case = Case::accepted("a\n".repeat(5), "right\n");
    let stdout = "wrong\n".into();
    let outcome = Outcome { stdout, stderr: stderr.into(), ending, time: Duration::ZERO };
    let report = text(&compare(&case, outcome).err().context("it passed")?);
    is_short_enough(&report)?;
    let saved = fs::read_to_string(saved_path(&report, "Stderr")?)?;
    ensure!(saved == stderr, "the saved stderr is:\n{saved}");
    Ok(report)
}

fn crash(stderr: &str) -> Result<String> {
    report(Ending::Exited(failed_status()), stderr)
}

fn failed_status() -> ExitStatus {
    #[cfg(unix)]
    use std::os::unix::process::ExitStatusExt;
    #[cfg(windows)]
    use std::os::windows::process::ExitStatusExt;
    ExitStatus::from_raw(6)
}

/// `count` lines, each `pattern` with the line's index for `{}`.
fn numbered(pattern: &str, count: usize) -> String {
    (0..count).map(|index| pattern.replace("{}", &index.to_string()) + "\n").join("")
}

fn error_after_debug_lines() -> Result<()> {
    let above = numbered("    #{} 0x70{} in strlen (/lib64/libasan.so.8+0x{})", 13);
    let error = format!("ERROR: SEGV\n{above}{OWN_FRAME}{}", numbered("more {}", 40));
    for debug_lines in [0, 9, 200] {
        for debug_line in ["debug {}", "{}"] {
            holds(
                &crash(&(numbered(debug_line, debug_lines) + &error))?,
                &error[..error.len() - 1],
            )?;
        }
    }
    // Lines with no letter are not repeats of each other.
    holds(&crash(&numbered("{}", 200))?, "\n197\n198\n199")
}

/// With a `map` and a `string` in `main`, g++ lists 60 to 100 variables.
fn among_many_variables() -> Result<()> {
    let error = format!("ERROR: stack-buffer-overflow\n{OWN_FRAME}");
    let nameless = numbered("    [{}0, {}8) '<unknown>'", 70);
    let culprit = "    [368, 373) 's' (line 9) <== Memory access at offset 373\n";
    let debug = numbered("debug {}", 200);
    let report = crash(&format!("{debug}{error}{nameless}{culprit}{nameless}ABORTING\n"))?;
    holds(&report, "debug 9\n… and the end, without repeats:\n")?;
    holds(&report, &format!("debug 199\n{error}{culprit}"))
}

fn short_stderr_is_whole() -> Result<()> {
    let stderr = "again\n".repeat(70);
    holds(&crash(&stderr)?, stderr.trim_end())
}

fn awkward_lines() -> Result<()> {
    let types = "std::map<麻将>, ".repeat(50);
    let report = crash(&format!("in tally({types}) main.cpp:12\n\x1b[2Jred\rbell\x07\n"))?;
    holds(&report, "\nin tally(std::map")?;
    holds(&report, ") main.cpp:12\n [2Jred bell ")?;
    lacks(&report, &types)
}

fn after_each_limit() -> Result<()> {
    let stderr = numbered("debug {}", 200) + &"AddressSanitizer:DEADLYSIGNAL\n".repeat(1000);
    for limit in [Limit::Time(Duration::from_secs(1)), Limit::Memory(32), Limit::Output] {
        let report = report(Ending::Stopped(limit), &stderr)?;
        holds(&report, &format!("{limit}\n"))?;
        holds(&report, "debug 199\nAddressSanitizer:DEADLYSIGNAL")?;
    }
    Ok(())
}
