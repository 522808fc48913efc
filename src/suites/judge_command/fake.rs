//! What a fake solution has to work with. It gets the right output from the real solution.

use crate::model::problem::Problem;
use crate::running::program::Program;
use anyhow::Result;
use std::{io, thread};

pub struct Fake {
    pub input: String,
    /// The right output.
    pub answer: String,
}

impl Fake {
    pub fn from_stdin(problem: Problem) -> Result<Self> {
        let input = io::read_to_string(io::stdin())?;
        let outcome = Program::cargo_build(problem).run(input.as_bytes())?;
        Ok(Self { input, answer: String::from_utf8(outcome.stdout)? })
    }

    pub fn print_answer(&self) {
        print!("{}", self.answer);
    }

    pub fn print_replacing(&self, right: &str, wrong: &str) {
        print!("{}", self.answer.replace(right, wrong));
    }

    /// Misbehaves if the input holds `trigger`, and is right otherwise.
    pub fn only_on(&self, trigger: &str, misbehave: impl FnOnce()) {
        if self.input.contains(trigger) {
            misbehave();
        } else {
            self.print_answer();
        }
    }
}

pub fn hang() {
    loop {
        thread::park();
    }
}

pub fn flood() {
    loop {
        print!("{:9999}", 0);
    }
}
