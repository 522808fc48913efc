//! The command line of `cargo judge`.

use crate::model::problem::Problem;
use anyhow::{bail, Result};
use clap::Parser;
use std::{ffi::OsString, time::Duration};

const MORE_HELP: &str = "\
cargo judge exists only inside this crate's folder. Relative paths start at the
top of it, beside Cargo.toml, even from a subfolder. For example:

  cargo judge chinese_mahjong ../mine/a.out
  cargo judge winning_hands java -Xmx1500m -DONLINE_JUDGE=true -cp ../mine Main
  cargo judge winning_hands python3 ../mine/count.py

Finding your program:
  A bare chinese_mahjong or winning_hands is the file at the top of the clone,
  or else the command on your PATH, leaving out cargo's target folder. That
  command can be an installed copy of ours. Any other bare name is first a
  command, then a file. The first line printed names the file that was chosen.
  In a shared target folder, cargo writes our programs over any of yours that
  have the same names.

Limits:
  The time limit is by the clock, so time suspended by Ctrl-Z counts.
  One time-out in all is forgiven, if the output so far is right (spacing and
  letter case aside) and a second try ends in time.
  A run may print 4 MiB and, on Linux, hold 2 GiB of resident memory. For deep
  recursion in C or C++ on Linux, try `ulimit -s 262144` first.
  Java needs -Xmx1500m to bound its heap, or a JVM on a large machine lets
  garbage pile up past the memory limit.

Stopping:
  On Linux, a limit also stops the processes that your command started, unless
  they have detached themselves. Ctrl-C, or killing cargo, stops them all. On
  other systems, a program that ignores Ctrl-C may run on.

Shrinking:
  It tries no new input after 20 seconds, and keeps a time-out only if it
  repeats. Up to two more runs check a hint. Each run may take the whole time
  limit.

Your program's stderr:
  A report shows about 70 lines of it: if there are more, the start, the end
  and what looks like an error. The saved file has it as it was written, but
  past 64 MiB only the first and the last 32 MiB are kept. Stdout and stderr
  are files, so reopening /dev/stdout or /dev/stderr can overwrite earlier
  output, as with `2> file`.
  After a wrong count, a kept line is read as a hand if it is n digits that add
  up to 14, leaving out spaces, tabs, commas, square brackets and parentheses.

Output and status:
  Stdout gets a pass or a report. Stderr gets errors that are no verdict, such
  as \"cannot start\", and on a terminal a status line. That says \"(failing)\"
  while wrong spacing or letter case waits to be reported.
  The status is 0 if everything passes, and otherwise 101. Cargo then adds a
  line of its own on stderr, `error: test failed`.

Environment:
  Your program gets each of these, unless you have set that variable:
    ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0
    UBSAN_OPTIONS=print_stacktrace=1

README.md says how output is compared, and how to build in each language.";

/// Runs your solution on input that the judge could give, and shrinks a failure.
#[derive(Parser)]
#[command(bin_name = "cargo judge", no_binary_name = true)]
#[command(arg_required_else_help = true, after_help = MORE_HELP)]
pub struct Arguments {
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,

    /// Deal all 80,000 hands, however long it takes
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
