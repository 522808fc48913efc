//! Respelt input gets the clean answer. Corrupt input gets the right answer or one clear error.

use crate::grammar::{self, BadLine};
use crate::outcome::{Outcome, PATIENCE};
use crate::program::{Compiler, Program, Solution};
use crate::tiles::{self, Deal};
use crate::{counts, dealer, oracle, spelling, test};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;

const INPUTS: usize = 1000;
const MAX_ERROR_BYTES: usize = 300;

/// An input, the output that it has earned, and the line that spoils it, if any.
struct Example {
    input: Vec<u8>,
    stdout: String,
    bad_line: Option<BadLine>,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Respell,
    Corrupt,
}

pub fn tests() -> Vec<Trial> {
    let changes = [("respelt_input", Change::Respell), ("corrupt_input", Change::Corrupt)];
    (Solution::ALL.into_iter().cartesian_product(changes))
        .map(|(solution, (name, change))| {
            test(format!("{solution}::properties::{name}"), move || check_all(solution, change))
        })
        .collect()
}

fn check_all(solution: Solution, change: Change) -> Result<()> {
    let mut rng = Rng::with_seed(14);
    let examples = match solution {
        Solution::ChineseMahjong => hand_examples(change, &mut rng),
        Solution::WinningHands => (0..INPUTS).map(|_| n_example(change, &mut rng)).collect(),
    };
    if change == Change::Corrupt {
        let bad = examples.iter().filter(|example| example.bad_line.is_some()).count();
        ensure!((INPUTS / 10..INPUTS * 9 / 10).contains(&bad), "a poor mix: {bad} inputs are bad");
    }
    let pasted = solution.pasted_build(&Compiler::default())?;
    for (build, program) in [("cargo", solution.cargo_build()), ("pasted", pasted)] {
        for example in &examples {
            check(&program, example).with_context(|| {
                format!("the {build} build, on this input:\n{}\n", printf(&example.input))
            })?;
        }
    }
    Ok(())
}

fn hand_examples(change: Change, rng: &mut Rng) -> Vec<Example> {
    let (mut examples, mut earned) = (Vec::new(), Vec::new());
    for _ in 0..INPUTS {
        let mut deals: Vec<Deal> = (0..rng.u8(..=4)).map(|_| dealer::mixed(rng)).collect();
        let (mut input, mut bad_line) = (spelling::respell_deals(&deals, rng), None);
        if change == Change::Corrupt {
            input = spelling::corrupt(input, rng);
            (deals, bad_line) = grammar::read_deals(&input);
        }
        examples.push(Example { input, stdout: String::new(), bad_line });
        earned.push(deals);
    }
    let mut waits = oracle::waits(&earned.concat()).into_iter();
    for (example, deals) in examples.iter_mut().zip(earned) {
        example.stdout = tiles::output_text(&waits.by_ref().take(deals.len()).collect_vec());
    }
    examples
}

fn n_example(change: Change, rng: &mut Rng) -> Example {
    let n = counts::random_n(rng);
    let (mut input, mut meaning) = (spelling::respell_n(n, rng), Ok(n));
    if change == Change::Corrupt {
        input = spelling::corrupt(input, rng);
        meaning = grammar::read_n(&input);
    }
    let stdout = meaning.map_or(String::new(), |n| format!("{}\n", oracle::count(n)));
    Example { input, stdout, bad_line: meaning.err() }
}

fn check(program: &Program, example: &Example) -> Result<()> {
    let actual = Outcome::of(program, &example.input, PATIENCE)?;
    let Some(line) = example.bad_line else {
        return actual.must_be(&Outcome::answer(&*example.stdout));
    };
    let error = String::from_utf8_lossy(&actual.stderr);
    let cause = error.strip_prefix(&format!("line {line}: ")).and_then(|e| e.strip_suffix('\n'));
    let is_clear = |cause: &str| {
        (1..MAX_ERROR_BYTES).contains(&cause.len()) && !cause.contains(char::is_control)
    };
    ensure!(cause.is_some_and(is_clear), "expected one short error for line {line}, got {error:?}");
    actual.must_be(&Outcome::error(&*example.stdout, &*actual.stderr))
}

/// A shell command that prints `bytes`.
fn printf(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'\n' => "\\n".into(),
        _ if byte == b' ' || byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("printf '{}'", bytes.iter().map(escape).join(""))
}
