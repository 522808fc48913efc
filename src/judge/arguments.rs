//! The command line of `cargo judge`.

use crate::model::rules::Problem;
use crate::running::build::{Program, Standard};
use crate::running::process::TIME_LIMIT;
use anyhow::{bail, Context, Result};
use std::{ffi::OsString, time::Duration};

pub const USAGE: &str = "\
Usage: cargo judge [--time-limit SECONDS] PROBLEM COMMAND [ARGUMENT...]

Runs your solution on input that the judge could give, and shows the smallest that fails.

  PROBLEM       chinese_mahjong or winning_hands
  COMMAND       is run with its arguments as they are, with no shell
  --time-limit  the seconds that one run may take (default: 10)

Relative paths are relative to the folder that holds this crate's Cargo.toml,
wherever you type the command. For example:

  cargo judge chinese_mahjong ./a.out
  cargo judge winning_hands python3 count.py";

pub fn parse(arguments: &[OsString]) -> Result<(Problem, Program)> {
    let first = arguments.first().and_then(|first| first.to_str()).unwrap_or("");
    let (limit, rest) = match (first.strip_prefix("--time-limit="), arguments) {
        (Some(seconds), [_, rest @ ..]) => (parse_limit(seconds)?, rest),
        (_, [_, seconds, rest @ ..]) if first == "--time-limit" => {
            (parse_limit(&seconds.to_string_lossy())?, rest)
        }
        _ if first == "--time-limit" => bail!("--time-limit needs a number of seconds"),
        _ if first.starts_with('-') => {
            bail!("unknown option {first:?}: the only one is --time-limit")
        }
        _ => (TIME_LIMIT, arguments),
    };
    let choices = "expected chinese_mahjong or winning_hands";
    let (name, command) =
        rest.split_first().with_context(|| format!("no problem given: {choices}"))?;
    let problem = name.to_str().and_then(Problem::named);
    let problem = problem.with_context(|| format!("unknown problem {name:?}: {choices}"))?;
    let [path, arguments @ ..] = command else {
        bail!("no command given: try cargo judge {} ./a.out", problem.name());
    };
    let mut program = Program::new(path, arguments.into());
    program.standard = Standard::Judge(limit);
    Ok((problem, program))
}

fn parse_limit(seconds: &str) -> Result<Duration> {
    let limit = seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.filter(|limit| !limit.is_zero());
    limit
        .with_context(|| format!("--time-limit needs a number of seconds above 0, not {seconds:?}"))
}
