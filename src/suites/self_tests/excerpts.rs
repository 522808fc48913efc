//! What a report shows of stderr. The runs are made up, in the shape of real programs' output,
//! so no test needs another language's tools or waits for a limit.

use crate::grading::{check::compare, report::text};
use crate::model::case::Case;
use crate::running::process::{Ending, Limit, Outcome};
use crate::suites::screen::{holds, is_short_enough, lacks, saved_path, split_report};
use crate::suites::trial::Tier::Quick;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use libtest_mimic::Trial;
use std::{fs, process::ExitStatus, time::Duration};

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("harness::excerpts::after_every_failure", after_every_failure),
        Quick.test("harness::excerpts::before_the_verdict", before_the_verdict),
        Quick.test("harness::excerpts::errors_among_debug_lines", errors_among_debug_lines),
        Quick.test("harness::excerpts::debug_lines_like_errors", debug_lines_like_errors),
        Quick.test("harness::excerpts::among_many_variables", among_many_variables),
        Quick.test("harness::excerpts::below_a_full_backtrace", below_a_full_backtrace),
        Quick.test("harness::excerpts::lines_keep_their_order", lines_keep_their_order),
        Quick.test("harness::excerpts::lines_that_differ_in_gbk", lines_that_differ_in_gbk),
        Quick.test("harness::excerpts::short_stderr_is_whole", short_stderr_is_whole),
        Quick.test("harness::excerpts::long_lines", long_lines),
        Quick.test("harness::excerpts::terminal_codes", terminal_codes),
        Quick.test("harness::excerpts::numbers_printed_as_bytes", numbers_printed_as_bytes),
    ]
}

/// The report on a run that should have printed `right`. All of `stderr` must be saved.
fn report(ending: Ending, stdout: &str, stderr: &[u8]) -> Result<String> {
    // The longest input that is shown.
    let case = Case::accepted("a\n".repeat(5), "right\n");
    let outcome =
        Outcome { stdout: stdout.into(), stderr: stderr.into(), ending, time: Duration::ZERO };
    let report = text(&compare(&case, outcome).err().context("it passed")?);
    is_short_enough(&report)?;
    let saved = fs::read(saved_path(&report, "Stderr")?)?;
    ensure!(saved == stderr, "the saved stderr is:\n{}", String::from_utf8_lossy(&saved));
    Ok(report)
}

fn crash(stderr: impl AsRef<[u8]>) -> Result<String> {
    report(exit(1), "wrong\n", stderr.as_ref())
}

fn exit(code: u8) -> Ending {
    #[cfg(unix)]
    let status: ExitStatus = std::os::unix::process::ExitStatusExt::from_raw(i32::from(code) << 8);
    #[cfg(windows)]
    let status: ExitStatus = std::os::windows::process::ExitStatusExt::from_raw(code.into());
    Ending::Exited(status)
}

/// `count` lines, each `pattern` with the line's index for `{}`.
fn numbered(pattern: &str, count: usize) -> String {
    (0..count).map(|index| pattern.replace("{}", &index.to_string()) + "\n").join("")
}

/// What an error looks like, and what a report must have of it.
struct Trace {
    text: String,
    error: &'static str,
    own_line: &'static str,
}

/// `OWN` stands for the user's file and line, `ERROR` for the error, and `FRAMES` for the rest of
/// a deep recursion.
fn traces() -> Vec<Trace> {
    let trace = |shape: &str, error, own_line, frames: &str| {
        let text = shape.replace("ERROR", error).replace("OWN", own_line);
        Trace { text: text.replace("FRAMES", &numbered(frames, 500)), error, own_line }
    };
    let java_frames = "\tat Main.f(Main.java:1)\n\tat Main.g(Main.java:2)";
    let python_frames = "  File \"m.py\", line 1, in f\n    g()\n  File \"m.py\", line 2\n    f()";
    let python = "Traceback (most recent call last):\nFRAMES  File OWN\n    h()\n    ^^^\nERROR\n";
    let sanitizer_frames = "    #{} 0x4011 in f main.cpp:1";
    let sanitizer = "==7==ERROR\n    #0 0x7f in malloc\n    #1 0x40 in h OWN\nFRAMES";
    let rust = "thread 'main' panicked at OWN:\nERROR\nstack backtrace:\nFRAMES";
    vec![
        trace("a.out: OWN: int main(): ERROR\n", "Assertion `n' failed.", "main.cpp:7", ""),
        trace("terminate called after throwing\n  what(): ERROR\n", "map::at", "", ""),
        trace(sanitizer, "ERROR: AddressSanitizer: SEGV", "main.cpp:7", sanitizer_frames),
        trace("OWN: ERROR\nFRAMES", "runtime error: overflow", "main.cpp:7:5", sanitizer_frames),
        trace(rust, "index out of bounds", "m.rs:7:5", "  {}: m::f\n      at ./m.rs:1:5"),
        trace("ERROR\n\tat OWN\nFRAMES", "ArithmeticException", "Main.java:7", java_frames),
        trace("ERROR\n\tat OWN\nFRAMES", "StackOverflowError", "Main.java:7", java_frames),
        trace(python, "RecursionError: too deep", "\"m.py\", line 7", python_frames),
        trace(python, "StopIteration", "\"m.py\", line 7", python_frames),
        trace("OWN\nf();\n^\n\nERROR\nFRAMES", "RangeError", "m.js:7", "    at f (m.js:1:{})"),
    ]
}

fn errors_among_debug_lines() -> Result<()> {
    for Trace { text, error, own_line } in traces() {
        for (before, after) in [(0, 0), (300, 0), (0, 300), (300, 300)] {
            let stderr = numbered("debug {}", before) + &text + &numbered("later {}", after);
            let report = crash(stderr)?;
            holds(&report, error)?;
            holds(&report, own_line)?;
        }
    }
    Ok(())
}

/// A run for each verdict, with and without a wrong line.
fn failures() -> impl Iterator<Item = (Ending, &'static str)> {
    let limits = [Limit::Time(Duration::from_secs(1)), Limit::Memory(32), Limit::Output];
    let endings = [exit(0), exit(1)].into_iter().chain(limits.map(Ending::Stopped));
    endings.cartesian_product(["", "ri", "right\n", "RIGHT\n", "wrong\n"])
}

fn after_every_failure() -> Result<()> {
    let stderr = numbered("debug {}", 200);
    let shown = format!(":\n{}… 131 lines left out\ndebug 138\n", numbered("debug {}", 7));
    for (ending, stdout) in failures() {
        let report = report(ending, stdout, stderr.as_bytes())?;
        holds(&report, &shown)?;
        holds(&report, "\ndebug 199\n\n")?;
    }
    Ok(())
}

/// One debug line for each tile, narrow and wide.
fn before_the_verdict() -> Result<()> {
    for ((ending, stdout), width) in failures().cartesian_product([1, 200]) {
        let stderr = numbered(&format!("tile {{}}: {}", "0".repeat(width)), 34);
        let report = report(ending, stdout, stderr.as_bytes())?;
        let (shown, rest) = split_report(&report);
        holds(shown, stderr.trim_end())?;
        let after_verdict = rest.split("\n\n").nth(1).unwrap_or_default();
        ensure!(after_verdict.starts_with("Input, "), "the verdict is not next:\n{report}");
    }
    Ok(())
}

fn debug_lines_like_errors() -> Result<()> {
    let caught = numbered("NumberFormatException {}", 300);
    let error = "ArithmeticException\n\tat Main.main(Main.java:7)\n";
    let report = crash(caught + error + &numbered("later {}", 300))?;
    holds(&report, "\nArithmeticException\n at Main.main(Main.java:7)\n")?;
    holds(&report, "\nlater 299")
}

/// With a `map` and a `string` in `main`, g++ lists 60 to 100 variables.
fn among_many_variables() -> Result<()> {
    let error = "ERROR: AddressSanitizer: stack-buffer-overflow\n    #0 0x40 in main main.cpp:12\n";
    let nameless = numbered("    [{}0, {}8) '<unknown>'", 70);
    let culprit = "    [368, 373) 's' (line 9) <== Memory access at offset 373\n";
    let debug = numbered("debug {}", 200);
    let report = crash(format!("{debug}{error}{nameless}{culprit}{nameless}ABORTING\n"))?;
    holds(&report, &format!("debug 199\n{error}"))?;
    holds(&report, &format!(" lines left out\n{culprit}… "))?;
    holds(&report, "\n    [690, 698) '<unknown>'\nABORTING")
}

/// With `RUST_BACKTRACE=full`, after a panic that names a line of the standard library.
fn below_a_full_backtrace() -> Result<()> {
    let panic = "thread 'main' panicked at library/alloc/src/raw_vec.rs:28:5:\n";
    let (debug, frames) = (numbered("debug {}", 200), numbered("  {}: 0x55 - std::rt", 46));
    holds(&crash(format!("{debug}{panic}{frames}    at m.rs:7:22\n{frames}"))?, "m.rs:7:22")
}

fn lines_keep_their_order() -> Result<()> {
    let ranks = "1\n0\n2\n0\n1\n0\n1";
    holds(&crash(numbered("step {}", 100) + ranks)?, &format!("step 99\n{ranks}"))?;
    let stuck = format!("clue\n{}end\nstuck\n", "stuck\r\n\n".repeat(1000));
    holds(&crash(stuck)?, ":\nclue\nstuck  [1000 times in a row]\nend\nstuck")
}

/// As UTF-8, both are the same unreadable characters.
fn lines_that_differ_in_gbk() -> Result<()> {
    let (characters, bamboo) = (b"1\xcd\xf2\n", b"1\xcc\xf5\n");
    let report = crash([numbered("step {}", 70).as_bytes(), characters, bamboo].concat())?;
    holds(&report, "step 69\n1\u{fffd}\u{fffd}\n1\u{fffd}\u{fffd}")
}

fn short_stderr_is_whole() -> Result<()> {
    let stderr = "again\n".repeat(70);
    holds(&crash(&stderr)?, stderr.trim_end())
}

fn long_lines() -> Result<()> {
    let assertion = "a.out: main.cpp:12: bool dfs(std::vector<int>&): Assertion `n' failed.";
    // The longer lines are decoded only at their ends.
    for (character, count) in ["x", "麻", "🀄"].into_iter().cartesian_product([300, 200_000]) {
        let ends = format!("{}…{}", character.repeat(80), character.repeat(160 - assertion.len()));
        for written in [character.into(), format!("\x1b[31m{character}\x1b[0m")] {
            holds(&crash(written.repeat(count) + assertion)?, &format!(":\n{ends}{assertion}"))?;
        }
    }
    let longest_whole = "麻".repeat(241);
    holds(&crash(&longest_whole)?, &longest_whole)
}

fn terminal_codes() -> Result<()> {
    let coloured = "\x1b[1;31m\x1b[Kleft\x1b[m = 3\n\x1b[0m\t\n";
    let others = "\x1b[2J\x1b]0;title\x07a\rb\t\u{9b}c\x7f\n";
    let report = crash(format!("{coloured}{others}"))?;
    holds(&report, ":\nleft = 3\n \n\\x1b[2J\\x1b]0;title\\x07a b \\xc2\\x9bc\\x7f\n")?;
    lacks(&report, "\x1b")
}

/// C++ prints a `uint8_t` as a character, and tile 27 is then ESC.
fn numbers_printed_as_bytes() -> Result<()> {
    holds(&crash([1, 2, 0, 3, 4])?, ":\n\\x01\\x02\\x00\\x03\\x04\n")?;
    holds(&crash([1; 300])?, &format!(":\n{}…{}\n", r"\x01".repeat(80), r"\x01".repeat(160)))?;
    holds(&crash("\x1a北\n\x1b东\n\x1b\n\x1c南\n")?, ":\n\\x1a北\n\\x1b东\n\\x1b\n\\x1c南\n")
}
