//! What a report shows of stderr. The runs are made up, in the shape of real sanitizers' output,
//! so no test needs a C++ compiler or waits for a limit.

use crate::grading::{check::compare, report::text};
use crate::model::case::Case;
use crate::running::capture::CUT_MARK;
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
        Quick.test("harness::excerpts::above_a_deep_stack", above_a_deep_stack),
        Quick.test("harness::excerpts::own_lines_that_differ", own_lines_that_differ),
        Quick.test("harness::excerpts::lines_that_differ_in_gbk", lines_that_differ_in_gbk),
        Quick.test("harness::excerpts::counts_of_repeats", counts_of_repeats),
        Quick.test("harness::excerpts::short_stderr_is_whole", short_stderr_is_whole),
        Quick.test("harness::excerpts::awkward_lines", awkward_lines),
        Quick.test("harness::excerpts::after_each_limit", after_each_limit),
    ]
}

/// The report on a run that fails with `stderr`, all of which must be saved.
fn report(ending: Ending, stderr: &[u8]) -> Result<String> {
    // The longest input that is shown.
    let case = Case::accepted("a\n".repeat(5), "right\n");
    let stdout = "wrong\n".into();
    let outcome = Outcome { stdout, stderr: stderr.into(), ending, time: Duration::ZERO };
    let report = text(&compare(&case, outcome).err().context("it passed")?);
    is_short_enough(&report)?;
    let saved = fs::read(saved_path(&report, "Stderr")?)?;
    ensure!(saved == stderr, "the saved stderr is:\n{}", String::from_utf8_lossy(&saved));
    Ok(report)
}

fn crash(stderr: impl AsRef<[u8]>) -> Result<String> {
    report(Ending::Exited(failed_status()), stderr.as_ref())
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
            holds(&crash(numbered(debug_line, debug_lines) + &error)?, error.trim_end())?;
        }
    }
    Ok(())
}

/// With a `map` and a `string` in `main`, g++ lists 60 to 100 variables.
fn among_many_variables() -> Result<()> {
    let error =
        format!("ERROR: stack-buffer-overflow\n{OWN_FRAME}  This frame has 141 object(s):\n");
    let nameless = numbered("    [{}0, {}8) '<unknown>'", 70);
    let culprit = "    [368, 373) 's' (line 9) <== Memory access at offset 373\n";
    let debug = numbered("debug {}", 200);
    let report = crash(format!("{debug}{error}{nameless}{culprit}{nameless}ABORTING\n"))?;
    holds(&report, "debug 9\n… and the end, ")?;
    holds(&report, &format!("debug 199\n{error}{culprit}"))?;
    holds(&report, "\n    [690, 698) '<unknown>'  [140 such entries]\nABORTING")
}

fn above_a_deep_stack() -> Result<()> {
    let debug = numbered("debug {}", 200);
    let calls = ["0x4011 in f main.cpp:3", "0x4022 in g main.cpp:4"];
    let frames = (0..250).map(|depth| format!("    #{depth} {}\n", calls[depth % 2])).join("");
    holds(
        &crash(format!("{debug}ERROR: stack-overflow\n{frames}"))?,
        "ERROR: stack-overflow\n    \
         #248 0x4011 in f main.cpp:3  [125 such entries]\n    \
         #249 0x4022 in g main.cpp:4  [125 such entries]",
    )?;

    let panic = "index out of bounds\nstack backtrace:\n";
    let frames = numbered("  {}: main::dfs\n             at ./main.rs:3:5", 100);
    let report = crash(format!("{debug}{panic}{frames}"))?;
    holds(&report, &format!("{panic}  99: main::dfs  [100 such entries]\n"))
}

/// However they start, and even after a sanitizer's list.
fn own_lines_that_differ() -> Result<()> {
    let steps = numbered("step {}", 70);
    let starts = ["{}T", "{}", "[{}]", "#{}", "    #{}", "   {}:", "    [{}, 9)"];
    let mut batches = starts.map(|start| numbered(&format!("{start} 'tried'"), 27)).to_vec();
    batches.push(numbered("{}", 27));
    batches.push((0..27).map(|depth| " ".repeat(depth) + "tried\n").join(""));
    for batch in batches {
        for list in ["", "    #0 0x4012 in main main.cpp:12\n\n"] {
            let report = crash(format!("{steps}{list}{batch}"))?;
            holds(&report, batch.trim_end())?;
            lacks(&report, "times in all")?;
            lacks(&report, "such entries")?;
        }
    }
    Ok(())
}

/// As UTF-8, both are the same unreadable characters.
fn lines_that_differ_in_gbk() -> Result<()> {
    let (characters, bamboo) = (b"1\xcd\xf2\n", b"1\xcc\xf5\n");
    let report = crash([numbered("step {}", 70).as_bytes(), characters, bamboo].concat())?;
    holds(&report, "step 69\n1\u{fffd}\u{fffd}\n1\u{fffd}\u{fffd}")
}

fn counts_of_repeats() -> Result<()> {
    let stuck = "stuck\n".repeat(174_644);
    holds(&crash(&stuck)?, ":\nstuck  [174644 times in all]")?;
    let cut = format!("{stuck}{CUT_MARK}\nstuck\n");
    holds(&crash(cut)?, "\nstuck  [at least 174645 times in all]")?;

    let cycle = "in f\r\nin g\r\n".repeat(500);
    holds(
        &crash(format!("{}clue\n{cycle}in f\nend\n", numbered("step {}", 70)))?,
        "step 69\nclue\nin g  [500 times in all]\nin f  [501 times in all]\nend",
    )?;
    // More different lines than are shown come between the two.
    holds(&crash(numbered("step {}", 200) + "step 20\n")?, "step 199\nstep 20  [2 times in all]")
}

fn short_stderr_is_whole() -> Result<()> {
    let stderr = "again\n".repeat(70);
    holds(&crash(&stderr)?, stderr.trim_end())
}

fn awkward_lines() -> Result<()> {
    // The longer line is decoded only at its ends.
    for types in [50, 5_000].map(|count| "std::map<麻将>, ".repeat(count)) {
        let report = crash(format!("in tally({types}) main.cpp:12\n\x1b[2Jred\rbell\x07\n"))?;
        holds(&report, "\nin tally(std::map")?;
        holds(&report, ") main.cpp:12\n [2Jred bell ")?;
        lacks(&report, &types)?;
        lacks(&report, "\u{fffd}")?;
    }
    Ok(())
}

fn after_each_limit() -> Result<()> {
    let stderr = numbered("debug {}", 200) + &"AddressSanitizer:DEADLYSIGNAL\n".repeat(1000);
    for limit in [Limit::Time(Duration::from_secs(1)), Limit::Memory(32), Limit::Output] {
        let report = report(Ending::Stopped(limit), stderr.as_bytes())?;
        holds(&report, &format!("{limit}\n"))?;
        holds(&report, "debug 199\nAddressSanitizer:DEADLYSIGNAL  [1000 times in all]")?;
    }
    Ok(())
}
