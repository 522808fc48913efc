//! `cargo judge`: runs anyone's solution as a judge would, and reports the smallest failure.

mod arguments;
mod cases;
mod terminal;

use crate::inputs::dealer::Kind;
use crate::model::problem::Problem;
use crate::running::verdict::{Entrant, Standard, Verdict};
use crate::running::{program::Program, report::Report, shrink::shrink};
use anyhow::{Context, Result};
use cases::Labelled;
use std::ffi::OsString;
use terminal::Status;

pub fn run(words: &[OsString]) -> Result<()> {
    let Some(arguments) = arguments::parse(words)? else { return Ok(()) };
    let (name, rest) = arguments.command.split_first().context("no command given")?;
    let mut program = Program::at(name);
    program.arguments = rest.into();
    program.limits.time = arguments.time_limit;
    let entrant = Entrant { program: &program, standard: Standard::Judge };

    let files = cases::judge_files(arguments.problem)?;
    run_stage(entrant, &format!("{} judge files", files.len()), &files)?;
    if arguments.problem == Problem::ChineseMahjong {
        for kind in Kind::ALL {
            run_stage(entrant, &format!("dealt {} hands", kind.name()), &cases::dealt(kind))?;
        }
    }
    println!("Everything passed.");
    Ok(())
}

fn run_stage(entrant: Entrant, stage: &str, cases: &[Labelled]) -> Result<()> {
    for (run, Labelled { case, origin }) in (1..).zip(cases) {
        let _status = Status::show(&format!("{stage}: run {run} of {}", cases.len()));
        let attempt = entrant.attempt(case)?;
        if attempt.verdict != Verdict::Right {
            return Err(Report::new(&shrink(entrant, attempt)?)).context(origin.clone());
        }
    }
    println!("ok: {stage}");
    Ok(())
}
