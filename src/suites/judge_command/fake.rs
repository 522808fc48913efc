//! A solution that is wrong to order: `--fake PROBLEM TRIGGER ACTION...`. It is right unless
//! its input contains the trigger.

use crate::model::rules::Problem;
use crate::running::{build::Program, process::Streams};
use anyhow::{bail, Result};
use std::io::{self, Read};
use std::{ffi::OsString, process, thread};

pub fn run(words: &[OsString]) -> Result<()> {
    let words = Vec::from_iter(words.iter().filter_map(|word| word.to_str()));
    let [name, trigger, action @ ..] = &words[..] else { bail!("too few words") };
    let Some(problem) = Problem::named(name) else { bail!("no such problem") };
    let input = io::read_to_string(io::stdin())?;
    let answer = Program::cargo_build(problem).run(Streams::File(input.as_bytes()))?.stdout;
    let answer = String::from_utf8(answer)?;
    match *action {
        _ if !input.contains(trigger) => print!("{answer}"),
        ["replace", from, to] => print!("{}", answer.replace(from, to)),
        ["chatter"] => {
            io::copy(&mut io::repeat(b'x').take(40 << 20), &mut io::stderr())?;
            print!("{}", answer.replace('\n', "\r\n"));
        }
        ["exit"] => {
            eprintln!("{}last words", "early words\n".repeat(100));
            process::exit(3);
        }
        ["abort"] => process::abort(),
        ["flood"] => drop(io::copy(&mut io::repeat(b'x'), &mut io::stdout())?),
        ["hang"] => loop {
            thread::park();
        },
        ["wrap"] => {
            let mut inner = Program::harness(&["--fake", name, "", "hang"])?.command().spawn()?;
            println!("{}", inner.id());
            inner.wait()?;
        }
        _ => bail!("no such action"),
    }
    Ok(())
}
