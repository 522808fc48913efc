//! What a fake solution has to work with. It gets the right output from the real solution.

use crate::model::problem::Problem;
use crate::running::program::Program;
use anyhow::Result;
use std::io::{self, Write};
use std::time::Duration;
use std::{fs, hint, path::Path, thread};

pub struct Fake {
    pub input: String,
    /// The right output.
    pub answer: String,
    /// How often this fake has been started, this time included.
    pub run_number: usize,
}

impl Fake {
    pub fn from_stdin(problem: Problem, counter: &Path) -> Result<Self> {
        let run_number = fs::read_to_string(counter)?.parse::<usize>()? + 1;
        fs::write(counter, run_number.to_string())?;
        let input = io::read_to_string(io::stdin())?;
        let outcome = Program::cargo_build(problem).run(input.as_bytes())?;
        Ok(Self { input, answer: String::from_utf8(outcome.stdout)?, run_number })
    }

    /// For `chinese_mahjong`: the lines before the closing `0`.
    pub fn hands(&self) -> usize {
        self.input.lines().count() - 1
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

pub fn hang_after(text: &str) {
    print!("{text}");
    io::stdout().flush().expect("stdout is a file");
    hang();
}

/// More different lines than any report shows, ending with `debug 199`.
pub fn debug_on_stderr() {
    for number in 0..200 {
        eprintln!("debug {number}");
    }
}

pub fn pause(milliseconds: usize) {
    thread::sleep(Duration::from_millis(milliseconds as u64));
}

/// Takes 3 GiB and then waits, so that a broken limit cannot take the machine down.
pub fn hog_memory() {
    let _block = hint::black_box(vec![1_u8; 3 << 30]);
    hang();
}

/// Prints 10 MB and then waits, so that a broken limit cannot fill the disk.
pub fn flood() {
    for _ in 0..1000 {
        print!("{:9999}", 0);
    }
    hang();
}
