//! `cargo judge`, ended by a signal. A script sends it, so it comes at a known point. The judge
//! gets a process group of its own, and `kill -INT 0` does to that group what Ctrl-C does.

use super::files::checkout_with_counts;
use super::run::{command, WHOLE_COMMAND_LIMITS};
use crate::running::process::{self, Ending};
use crate::suites::trial::Tier::Quick;
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use signal_hook::consts::{SIGINT, SIGKILL, SIGTERM};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::{env, fs, path::Path, process::Command};

/// It and its child ignore Ctrl-C. It runs the command that it is given, and then hangs. The hang
/// has an end only so that a failed test leaves nothing running.
const STUBBORN: &str = r#"trap '' INT; sleep 60 & echo $$ $! >ids; "$@"; wait; touch outlived"#;

pub fn tests() -> Vec<Trial> {
    vec![
        Quick.test("cargo_judge::ctrl_c_is_swallowed", || {
            stops_all("exec sh stubborn kill -INT 0", SIGINT)
        }),
        Quick.test("cargo_judge::ctrl_c_ends_only_the_wrapper", || {
            stops_all("sh stubborn kill -INT 0 & wait", SIGINT)
        }),
        Quick.test("cargo_judge::terminated", || {
            stops_all("exec sh stubborn kill -TERM $PPID", SIGTERM)
        }),
        Quick.test("cargo_judge::ctrl_c_outside_a_run", outside_a_run),
        Quick.test("cargo_judge::killed", leaves_no_files_when_killed),
    ]
}

/// The judge must die of `signal`, with no report.
fn ends_by(signal: i32, judge: &mut Command) -> Result<()> {
    let outcome = process::run(judge.process_group(0), b"", WHOLE_COMMAND_LIMITS)?;
    let has_died = matches!(outcome.ending, Ending::Exited(end) if end.signal() == Some(signal));
    let report = String::from_utf8_lossy(&outcome.stderr);
    ensure!(has_died && report.is_empty(), "it ended: {:?}\n{report}", outcome.ending);
    Ok(())
}

fn stops_all(script: &str, signal: i32) -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    checkout.write("stubborn", STUBBORN)?;
    let arguments = ["--time-limit", "600", "winning_hands", "sh", "-c", script];
    ends_by(signal, &mut command(&checkout, &arguments)?)?;
    ensure!(!checkout.path("outlived").exists(), "the judge waited for the program to end");
    for id in fs::read_to_string(checkout.path("ids"))?.split_whitespace() {
        ensure!(!Path::new("/proc").join(id).exists(), "process {id} is still there");
    }
    Ok(())
}

/// The judge is reading its one file, a named pipe, and would go on to report bad input in it.
fn outside_a_run() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let script = r#"file=testdata/winning_hands/judge/n_4.in; rm $file; mkfifo $file
        (kill -INT $$; echo four) >$file &
        exec "$0" --judge winning_hands true"#;
    let mut judge = Command::new("sh");
    judge.args(["-c", script]).arg(env::current_exe()?).current_dir(checkout.root());
    ends_by(SIGINT, &mut judge)
}

/// In the middle of a run, with no chance to tidy up.
fn leaves_no_files_when_killed() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let checkout = checkout_with_counts([4])?;
    let mut judge = command(&checkout, &["winning_hands", "sh", "-c", "kill -KILL $PPID"])?;
    ends_by(SIGKILL, judge.env("TMPDIR", folder.path()))?;
    ensure!(fs::read_dir(&folder)?.count() == 0, "temporary files were left");
    Ok(())
}
