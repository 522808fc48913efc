//! `cargo judge`: runs anyone's solution as a judge would, and reports the smallest failure.

mod arguments;
mod cases;
mod hints;
mod locate;
#[cfg(target_os = "linux")]
pub mod parent;
mod printed_hands;
mod session;
pub mod terminal;
mod true_hands;

use crate::grading::{attempt::Entrant, verdict::Standard};
use crate::model::problem::{Problem, UVA_MAX_HANDS};
use crate::running::program::Program;
use anyhow::{Context, Result};
use arguments::Arguments;
use cases::{JudgeFiles, Labelled};
use session::{Session, Tally};
use std::time::{Duration, Instant};
use std::{env, ffi::OsString};
use terminal::{announce, say};

pub const DEALT_HANDS: usize = 80_000;
/// The judge files catch the usual bugs. Dealt hands are for rare ones, and get this long.
const DEALING_TIME: Duration = Duration::from_secs(20);

/// A judge does not mind a leak. Only a trace names the program's line after an abort, or a fault
/// inside the library. The legend would crowd the error out of the report.
const SANITIZER_DEFAULTS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

const OUR_BUILD: &str = "\
That is this crate's own program. In a shared target folder, cargo writes it
over any other of the same name.";

pub fn run(words: &[OsString], to_deal: usize) -> Result<()> {
    let Some(arguments) = arguments::parse(words)? else { return Ok(()) };
    let program = program(&arguments)?;
    say(&format!("Running {program} in {}", env::current_dir()?.display()));
    if locate::is_our_build(&program.path) {
        say(OUR_BUILD);
    }

    let standard = Standard::of_judge(arguments.problem);
    let mut session = Session::new(Entrant { program: &program, standard });
    let JudgeFiles { cases, summary } = cases::judge_files(arguments.problem)?;
    try_judge_files(&mut session, cases)?;
    let pass = match arguments.problem {
        Problem::WinningHands => {
            let tally = session.finish(&format!("Nothing worse shows for {summary}."))?;
            describe_pass(&summary, &tally)
        }
        Problem::ChineseMahjong => {
            let dealt = try_dealt_hands(&mut session, &arguments, to_deal)?;
            let tally = session.finish(&nothing_worse(&summary, dealt, to_deal))?;
            let total = tally.hands;
            let checked = format!("{summary} and {dealt} dealt hands, {total} hands in all");
            let mut pass = describe_pass(&checked, &tally);
            if dealt < to_deal {
                pass += &format!(
                    "\nDealing stopped after {DEALING_TIME:?}.\n\
                     To deal all {to_deal} hands, put --all before the problem's name."
                );
            }
            pass
        }
    };
    announce(&pass);
    Ok(())
}

fn program(arguments: &Arguments) -> Result<Program> {
    let (name, rest) = arguments.command.split_first().context("no command given")?;
    let mut program = Program::at(locate::locate(name)?);
    program.arguments = rest.into();
    program.variables = SANITIZER_DEFAULTS.into();
    program.variables.retain(|(name, _)| env::var_os(name).is_none());
    program.limits.time = arguments.time_limit;
    Ok(program)
}

fn try_judge_files(session: &mut Session, files: Vec<Labelled>) -> Result<()> {
    let total = files.len();
    for (number, file) in (1..).zip(files) {
        session.try_case(file, &format!("Judge file {number} of {total}"))?;
    }
    Ok(())
}

/// Gives the number of hands.
fn try_dealt_hands(session: &mut Session, arguments: &Arguments, to_deal: usize) -> Result<usize> {
    let started = Instant::now();
    let mut dealt = 0;
    for case in cases::dealt(to_deal) {
        let is_enough = session.has_held_back() || started.elapsed() > DEALING_TIME;
        if is_enough && !arguments.all {
            break;
        }
        dealt += UVA_MAX_HANDS;
        session.try_case(case, &format!("Dealt hands: {dealt} of {to_deal}"))?;
    }
    Ok(dealt)
}

/// What `chinese_mahjong` was tried on, for a report of spacing or letter case. It does not advise
/// `--all`: the fault must be mended anyway, and the next run then deals the hands.
fn nothing_worse(files: &str, dealt: usize, to_deal: usize) -> String {
    let advice = "mend this, and run again.";
    if dealt == 0 {
        return format!("The {files} show nothing worse.\nNo hands were dealt: {advice}");
    }
    let mut text = format!("The {files} and {dealt} dealt hands show nothing worse.");
    if dealt < to_deal {
        text += &format!("\nNo more hands were dealt: {advice}");
    }
    text
}

fn describe_pass(checked: &str, tally: &Tally) -> String {
    let seconds = tally.slowest_run.as_secs_f64();
    let mut pass = format!("Everything passed: {checked}.\nThe slowest run took {seconds:.3}s.");
    if tally.has_stalled {
        pass += "\nOne time-out did not repeat, and was forgiven.";
    }
    pass
}
