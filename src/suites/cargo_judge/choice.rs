//! `cargo judge` runs the program that its user means, and says which that is.

use super::files::checkout_with_counts;
use super::run::{judge, Judged};
use crate::model::problem::Problem::WinningHands;
use crate::running::program::Program;
use crate::suites::checkout::Checkout;
use crate::suites::screen::{holds, lacks};
use crate::suites::trial::{linux_only, Tier::Quick};
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use std::{env, path::PathBuf};

const RIGHT: &str = "#!/bin/sh\necho 10\n";
const WRONG: &str = "#!/bin/sh\necho 999\n";

pub fn tests() -> Vec<Trial> {
    let tests = [
        Quick.test("cargo_judge::our_name_is_first_a_file", our_name_is_first_a_file),
        Quick.test("cargo_judge::our_name_is_then_a_command", our_name_is_then_a_command),
        Quick.test("cargo_judge::other_name_is_first_a_command", other_name_is_first_a_command),
        Quick.test("cargo_judge::source_file", says_to_compile_a_source_file),
        Quick.test("cargo_judge::quoted_command", says_to_drop_the_quotes),
        Quick.test_of(WinningHands, "cargo_judge::our_build", says_when_the_program_is_ours),
    ];
    tests.map(linux_only).into()
}

fn judge_in(checkout: &Checkout, name: &str, path: &[PathBuf]) -> Result<Judged> {
    let mut command = checkout.harness(&["--judge", "winning_hands", name])?;
    judge(command.env("PATH", env::join_paths(path)?))
}

/// The first line of `screen` must name this `file`.
fn ran(screen: &str, file: PathBuf) -> Result<()> {
    holds(screen.lines().next().unwrap_or(""), &format!("Running {:?}", file.to_string_lossy()))
}

/// On Windows, cargo itself puts this folder on `PATH`.
fn our_build_folder() -> Result<PathBuf> {
    Ok(Program::cargo_build(WinningHands).path.parent().context("no folder")?.into())
}

fn our_name_is_first_a_file() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    checkout.write_executable("bin/winning_hands", RIGHT)?;
    checkout.write_executable("winning_hands", WRONG)?;
    // An empty entry stands for the current folder.
    let path = [our_build_folder()?, checkout.path("bin"), PathBuf::new()];
    let screen = judge_in(&checkout, "winning_hands", &path)?.failure()?;
    holds(&screen, "Actual:   999")?;
    ran(&screen, checkout.path("winning_hands"))
}

/// But never the one in the target folder.
fn our_name_is_then_a_command() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let path = [our_build_folder()?, checkout.path("bin")];
    holds(&judge_in(&checkout, "winning_hands", &path)?.error()?, "no command of yours")?;
    checkout.write_executable("bin/winning_hands", RIGHT)?;
    ran(&judge_in(&checkout, "winning_hands", &path)?.pass()?, checkout.path("bin/winning_hands"))
}

fn other_name_is_first_a_command() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    let path = [checkout.path("bin")];
    checkout.write_executable("mine", WRONG)?;
    ran(&judge_in(&checkout, "mine", &path)?.failure()?, checkout.path("mine"))?;
    checkout.write_executable("bin/mine", RIGHT)?;
    ran(&judge_in(&checkout, "mine", &path)?.pass()?, checkout.path("bin/mine"))?;
    // A path is never looked up.
    let screen = judge_in(&checkout, "./mine", &path)?.failure()?;
    holds(&screen, &format!("\"./mine\" in {}\n", checkout.root().display()))
}

fn says_to_compile_a_source_file() -> Result<()> {
    let checkout = checkout_with_counts([4])?;
    checkout.write("a.cpp", "int main() {}\n")?;
    // On some file systems every file is marked executable.
    checkout.write_executable("a.py", "print(10)\n")?;
    for name in ["./a.cpp", "a.cpp", "./a.py"] {
        holds(&judge_in(&checkout, name, &[])?.error()?, "compile it, or put its interpreter")?;
    }
    Ok(())
}

fn says_to_drop_the_quotes() -> Result<()> {
    let advice = "Drop the quotes";
    let checkout = checkout_with_counts([4])?;
    let path = [checkout.path("bin")];
    checkout.write_executable("bin/python3", RIGHT)?;
    for name in ["python3 ../mine/count.py", "python3 count.py", "bin/python3 -u count.py"] {
        holds(&judge_in(&checkout, name, &path)?.error()?, advice)?;
    }
    // A file's name may hold a space, whether it is there or not.
    lacks(&judge_in(&checkout, "./my count", &path)?.error()?, advice)?;
    checkout.write_executable("python3 copy", RIGHT)?;
    holds(&judge_in(&checkout, "python3 copy", &path)?.pass()?, "Everything passed")
}

fn says_when_the_program_is_ours() -> Result<()> {
    let notice = "this crate's own program";
    let checkout = checkout_with_counts([4])?;
    holds(&judge_in(&checkout, env!("CARGO_BIN_EXE_winning_hands"), &[])?.pass()?, notice)?;
    holds(&judge_in(&checkout, env!("CARGO_BIN_EXE_chinese_mahjong"), &[])?.failure()?, notice)?;
    checkout.write_executable("target/debug/winning_hands", RIGHT)?;
    lacks(&judge_in(&checkout, "target/debug/winning_hands", &[])?.pass()?, notice)
}
