//! The command line of `cargo judge`.

use crate::model::problem::Problem;
use anyhow::{bail, Result};
use clap::Parser;
use std::{ffi::OsString, time::Duration};

const MORE_HELP: &str = "\
cargo judge exists only inside this crate's folder. Relative paths start at the
top of it, beside Cargo.toml, even from a subfolder. For example:

  cargo judge chinese_mahjong ../mine/a.out
  cargo judge chinese_mahjong java -DONLINE_JUDGE=true -cp ../mine Main
  cargo judge winning_hands python3 ../mine/count.py";

/// Runs your solution on input that the judge could give, and shrinks a failure.
#[derive(Parser)]
#[command(bin_name = "cargo judge", no_binary_name = true)]
#[command(arg_required_else_help = true, after_help = MORE_HELP)]
pub struct Arguments {
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,

    /// Deal all 80,000 hands, instead of stopping after 20 seconds
    #[arg(long)]
    pub all: bool,

    /// What it solves
    pub problem: Problem,

    /// Your program and its arguments, run as they are, with no shell
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    pub command: Vec<OsString>,
}

/// `None` if the user only asked for help, and has had it.
pub fn parse(words: &[OsString]) -> Result<Option<Arguments>> {
    match Arguments::try_parse_from(words) {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => bail!("{}", error.to_string().trim_end()),
        Err(help) => {
            let _ = help.print();
            Ok(None)
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().map(Duration::try_from_secs_f64);
    match seconds {
        Ok(Ok(limit)) if !limit.is_zero() => Ok(limit),
        _ => bail!("it needs a number of seconds above 0"),
    }
}
