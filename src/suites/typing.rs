//! Runs a program as someone at a keyboard does. Stdin stays open to the end, so an answer or
//! an exit that waits for more input never comes.

use crate::running::process::{Outcome, Process, Sink};
use crate::running::program::Program;
use anyhow::{Context, Result};
use std::process::{ChildStdin, Stdio};
use std::{io::Write, sync::mpsc, thread};

/// Some text to type, and the answer to wait for before typing more.
pub struct Turn {
    pub typed: String,
    pub answer: String,
}

impl Turn {
    pub fn new(typed: impl Into<String>, answer: &str) -> Self {
        Self { typed: typed.into(), answer: answer.into() }
    }
}

pub fn converse(program: &Program, turns: &[Turn], sink: Sink) -> Result<Outcome> {
    let mut process = Process::start(&mut program.command(), Stdio::piped(), sink, program.limits)?;
    let keyboard = keyboard(process.take_piped_stdin().context("no stdin")?);
    let mut answer_bytes = 0;
    for turn in turns {
        // If the process has stopped reading, its outcome will say why.
        let _ = keyboard.send(turn.typed.clone());
        answer_bytes += turn.answer.len();
        // More typing could draw a late answer out, and hide that it was late.
        if !process.wait_for_output(answer_bytes)? {
            break;
        }
    }
    process.finish()
}

/// Writes to `stdin` until dropped. It has a thread of its own, in case the process never reads.
fn keyboard(mut stdin: ChildStdin) -> mpsc::Sender<String> {
    let (keyboard, typed) = mpsc::channel::<String>();
    thread::spawn(move || typed.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    keyboard
}
