//! The harness behind `cargo test`, `cargo judge` and `cargo bench`. It knows the solutions
//! only as processes. Its three jobs, `suites`, `judge` and `bench`, stand on `model`, `inputs`,
//! `running` and `grading`, and never use each other.

#[cfg(feature = "peer")]
mod bench;
mod grading;
mod inputs;
mod judge;
mod model;
mod running;
mod suites;

use anyhow::Result;
use grading::report::{self, Report};
use itertools::Itertools;
use judge::terminal;
use std::{env, ffi::OsString, process::ExitCode};

/// After any other status, cargo adds a paragraph of its own to the message.
const FAILED: u8 = 101;

fn main() -> ExitCode {
    let arguments = env::args_os().skip(1).collect_vec();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    let text = report::text(&error);
    if error.is::<Report>() {
        terminal::announce(&text);
    } else {
        terminal::complain(&text);
    }
    ExitCode::from(FAILED)
}

fn run(arguments: &[OsString]) -> Result<()> {
    match arguments {
        #[cfg(target_os = "linux")]
        [job, rest @ ..] if job == "--judge" => {
            let status = judge::parent::run(rest)?;
            std::process::exit(status.code().unwrap_or(FAILED.into()))
        }
        #[cfg(target_os = "linux")]
        [job, rest @ ..] if job == "--child-judge" => judge::parent::run_child(rest),
        #[cfg(not(target_os = "linux"))]
        [job, rest @ ..] if job == "--judge" => judge::run(rest, judge::DEALT_HANDS),
        // For the tests: a judge that deals few hands, and the programs that it judges.
        [job, rest @ ..] if job == "--brief-judge" => judge::run(rest, 100),
        [job, rest @ ..] if job == "--fake" => suites::cargo_judge::run_fake(rest),
        #[cfg(feature = "peer")]
        [job] if job == "--peer" => bench::peer::run(),
        #[cfg(feature = "peer")]
        [.., job] if job == "--bench" => bench::run(),
        #[cfg(not(feature = "peer"))]
        [.., job] if job == "--bench" => {
            println!("The benchmark needs its peer: cargo bench --features peer");
            Ok(())
        }
        _ => suites::run(),
    }
}
