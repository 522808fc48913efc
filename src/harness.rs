//! The harness behind `cargo test`, `cargo judge` and `cargo bench`. It knows the solutions
//! only as processes. The three jobs stand on `model`, `inputs` and `running`.

/// What is right: the tiles, the rules, what any input means, and its true answer.
mod model {
    pub mod case;
    pub mod grammar;
    pub mod oracle;
    pub mod reasons;
    pub mod rules;
    pub mod tiles;
}

/// Where inputs come from.
mod inputs {
    pub mod dealer;
    pub mod golden;
    pub mod spelling;
}

/// Building a program, running it under limits, and saying what it got wrong.
mod running {
    pub mod build;
    pub mod check;
    pub mod process;
    pub mod report;
    pub mod trial;
    pub mod verdict;
}

#[cfg(feature = "peer")]
mod bench;
mod judge;
mod suites;

use anyhow::Result;
use itertools::Itertools;
use std::{env, ffi::OsString, process::ExitCode};

/// After any other status, cargo adds a paragraph of its own to the message.
const FAILED: u8 = 101;

fn main() -> ExitCode {
    let Err(error) = run(&env::args_os().skip(1).collect_vec()) else { return ExitCode::SUCCESS };
    eprintln!("{}", running::report::text(&error));
    ExitCode::from(FAILED)
}

fn run(arguments: &[OsString]) -> Result<()> {
    match arguments {
        [job, rest @ ..] if job == "--judge" => judge::run(rest),
        [job, rest @ ..] if job == "--fake" => suites::judge_command::fake::run(rest),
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
