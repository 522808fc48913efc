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
  On Linux, stopping your command at a limit also stops the processes that it
  started, but not one that has detached itself.

Spacing and letter case:
  Both must be exact, except that CRLF equals LF and that winning_hands may
  leave out its final newline.
  A fault in them is reported after the last judge file, unless a file shows
  something worse. No more hands are dealt once there is one. With --all they
  are, and something worse among them comes first too. Meanwhile the status
  line says \"(failing)\". The report ends with what was checked, unless it has
  a hint or a time-out was forgiven.

Ctrl-C:
  It ends cargo judge at once, with no report. On Linux, your command and all
  that it has started, detached or not, then have one second to end before
  they are killed. The same follows if cargo is killed. On other systems, a
  program that ignores Ctrl-C may run on.

Shrinking:
  It tries no new input after 20 seconds, and keeps a time-out only if it
  repeats. Up to two more runs check a hint. Each run may take the whole time
  limit.

Your program's stderr:
  A report shows it, unless it is blank, and ends with the verdict and the
  evidence. After a crash or a run-time error, the last three lines of stdout
  come before it. Output that was never flushed may be missing from them.
  Stderr gets about 70 lines. If it is longer, you see its start, its end, and
  the lines around signs of an error, such as \"Exception\" or \"Assertion\".
  Lines keep their order, each gap says how many it leaves out, and only
  identical lines in a row fold, with their count.
  Blank lines and colour codes are left out, and so is the middle of a long
  line. A line of only colour codes shows as an empty row. Tabs and CRs show as
  spaces, and other control characters as escapes such as \\x01. The saved file
  has it all as it was written.

Floods:
  Past 64 MiB of stderr, only the first and the last 32 MiB are kept, with a
  mark between them that counts the bytes left out. A cut may split a line.
  Except on Linux, the rest takes disk space until the run ends.
  Your program's stdout and stderr are files, so reopening /dev/stderr or
  /dev/stdout can overwrite earlier output, as with `2> file`.

Output and status:
  Stdout gets the verdict: a pass, or the whole report of a failure, with what
  your program wrote. Stderr gets the status line, on a terminal, and errors
  that are no verdict, such as usage and \"cannot start\". If the verdict cannot
  be written, stderr says why, unless the cause is a closed pipe.
  The status is 0 if everything passes, and otherwise 101. Cargo then adds a
  line of its own on stderr, `error: test failed`.

Environment:
  Your program gets each of these, unless you have set that variable:
    ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0
    UBSAN_OPTIONS=print_stacktrace=1";

/// Runs your solution on input that the judge could give, and shrinks a failure.
#[derive(Parser)]
#[command(bin_name = "cargo judge", no_binary_name = true)]
#[command(arg_required_else_help = true, after_help = MORE_HELP)]
pub struct Arguments {
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,

    /// Deal all 80,000 hands, even after 20 seconds or wrong spacing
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
