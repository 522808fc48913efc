//! Limits, stopping and capture, on small programs that misbehave.

use super::program;
use crate::running::build::{compile, rustc};
use crate::running::capture::Capture;
use crate::running::process::{Ending, Limit, Limits, Process, Sink};
use crate::running::program::Program;
use crate::suites::trial::{linux_only, Tier::Quick};
use crate::suites::typing::{converse, Turn};
use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, panic, thread};
use tempfile::NamedTempFile;

pub fn tests() -> Vec<Trial> {
    let on_linux = [
        Quick.test("harness::stops_a_program_at_a_limit", || stops_all(at_a_limit)),
        Quick.test("harness::stops_a_program_after_an_error", || stops_all(drop)),
        Quick.test("harness::stops_a_program_in_a_panic", || stops_all(in_a_panic)),
        Quick.test("harness::limits_memory_behind_wrappers", limits_memory_behind_wrappers),
        Quick.test("harness::limits_memory_under_any_name", limits_memory_under_any_name),
        Quick.test("harness::limits_memory_after_main_ends", limits_memory_after_main_ends),
        Quick.test("harness::counts_threads_memory_once", counts_threads_memory_once),
        Quick.test("harness::cuts_a_huge_stderr", cuts_a_huge_stderr),
        Quick.test("harness::forgets_the_cut_on_reopening", forgets_the_cut_on_reopening),
    ];
    let mut tests = Vec::from(on_linux.map(linux_only));
    tests.push(Quick.test("harness::stops_a_program_that_never_reads", never_reads));
    tests
}

fn never_reads() -> Result<()> {
    let mut sleeper = program("loop { std::thread::park() }")?;
    sleeper.limits.time = Duration::from_millis(100);
    let input = " ".repeat(1 << 22);
    let from_a_file = sleeper.run(input.as_bytes())?;
    let typed = converse(&sleeper, &[Turn::new(input, "an answer")], Sink::Captured)?;
    for ending in [from_a_file.ending, typed.ending] {
        ensure!(
            ending == Ending::Stopped(Limit::Time(sleeper.limits.time)),
            "it ended: {ending:?}"
        );
    }
    Ok(())
}

/// Starts a sleeper behind two wrappers, which print too much. `end_the_run` must end all three.
fn stops_all(end_the_run: fn(Process)) -> Result<()> {
    let ids = NamedTempFile::new()?;
    let script = r#"sleep 60 & echo $PPID $$ $! >"$0"; head -c 5000000 /dev/zero; wait"#;
    let mut wrapper = Command::new("sh");
    wrapper.args(["-c", r#"sh -c "$@" & wait"#, "sh", script]).arg(ids.path());
    let mut process = Process::start(&mut wrapper, Stdio::null(), Sink::Captured, Limits::USUAL)?;
    process.wait_for_output(1)?;
    let ids = fs::read_to_string(ids)?;
    ensure!(ids.split_whitespace().count() == 3, "it gave these ids: {ids:?}");
    end_the_run(process);
    // A killed process takes a moment to go.
    let killed = Instant::now();
    for id in ids.split_whitespace() {
        while fs::read_link(format!("/proc/{id}/exe")).is_ok() {
            ensure!(killed.elapsed() < Limits::USUAL.time, "process {id} is still running");
            thread::sleep(Duration::from_millis(10));
        }
    }
    Ok(())
}

fn at_a_limit(process: Process) {
    let _ = process.finish();
}

/// `resume_unwind` is a panic with no message.
fn in_a_panic(process: Process) {
    let _ = panic::catch_unwind(move || {
        let _running = process;
        panic::resume_unwind(Box::new(()))
    });
}

/// It ends by itself, so that a failed test leaves nothing running.
const HOG: &str =
    "let _block = vec![1_u8; 64 << 20]; std::thread::sleep(std::time::Duration::from_secs(10));";

fn runs_out_of_memory(mut hog: Program) -> Result<()> {
    hog.limits = Limits { memory_mib: 32, ..Limits::HEAVY_WORK };
    let ending = hog.run(b"")?.ending;
    ensure!(ending == Ending::Stopped(Limit::Memory(32)), "it ended: {ending:?}");
    Ok(())
}

fn limits_memory_behind_wrappers() -> Result<()> {
    let hog = program(HOG)?;
    let two_wrappers = r#"("$0" & wait) & wait"#;
    let mut wrapper = Program::at("sh");
    wrapper.arguments = vec!["-c".into(), two_wrappers.into(), hog.path.clone().into()];
    runs_out_of_memory(wrapper)
}

/// Linux keeps 15 bytes of a name, which splits a character of this one.
fn limits_memory_under_any_name() -> Result<()> {
    let hog = program(HOG)?;
    let renamed = hog.path.with_file_name("UVa11210中国麻将");
    fs::rename(&hog.path, &renamed)?;
    runs_out_of_memory(Program::at(renamed))
}

/// The worker takes its memory only once the first thread is gone.
fn limits_memory_after_main_ends() -> Result<()> {
    let source = format!(
        r#"#![no_main]
        extern "C-unwind" {{ fn pthread_exit(result: *mut u8) -> !; }}
        #[no_mangle]
        extern "C-unwind" fn main() {{
            std::thread::spawn(|| {{
                while std::fs::read_link("/proc/self/exe").is_ok() {{}}
                {HOG}
            }});
            unsafe {{ pthread_exit(std::ptr::null_mut()) }}
        }}"#
    );
    runs_out_of_memory(compile(&rustc(), &["--edition=2021"], &source)?)
}

/// Each of the nine threads reports the whole 16 MiB. The pause lets the harness look.
fn counts_threads_memory_once() -> Result<()> {
    let mut threaded = program(
        "let _block = vec![1_u8; 16 << 20];
        for _ in 0..8 { std::thread::spawn(|| loop { std::thread::park() }); }
        std::thread::sleep(std::time::Duration::from_millis(300));",
    )?;
    threaded.limits.memory_mib = 64;
    let ending = threaded.run(b"")?.ending;
    ensure!(matches!(ending, Ending::Exited(status) if status.success()), "it ended: {ending:?}");
    Ok(())
}

/// A debug line in an endless loop must not fill the disk. This program writes 100 MiB, and waits
/// until they take less space.
fn cuts_a_huge_stderr() -> Result<()> {
    let chatty = program(
        r#"use std::os::unix::fs::MetadataExt;
        eprint!("first words{}", "x".repeat(100 << 20));
        while std::fs::metadata("/dev/stderr").unwrap().blocks() * 512 > 80 << 20 {}
        eprint!("last words");"#,
    )?;
    let stderr = chatty.run(b"")?.stderr;
    ensure!(stderr.starts_with(b"first words"), "the start is lost");
    ensure!(stderr.ends_with(b"last words"), "it was not cut, or the end is lost");
    ensure!(!stderr.contains(&0), "the cut added NUL bytes");
    Ok(())
}

/// Reopening empties the file. What follows must be whole, though it reaches into the old middle.
fn forgets_the_cut_on_reopening() -> Result<()> {
    let capture = Capture::new()?;
    let run = |script| Command::new("sh").args(["-c", script]).stderr(capture.writer()?).status();
    run("truncate -s 200M /dev/stderr")?;
    #[cfg(target_os = "linux")]
    capture.free_middle()?;
    run("(yes | head -c 40000000; echo THE END) >/dev/stderr")?;
    let written = "y\n".repeat(20_000_000) + "THE END\n";
    ensure!(capture.read_both_ends()? == written.as_bytes(), "what came after it is not whole");
    Ok(())
}
