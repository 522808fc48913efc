//! An input, with what a right solution does on it.

use super::counts;
use super::grammar::{self, LineNumber};
use super::oracle::{Oracle, UVA};
use super::problem::Problem;
use super::tiles::{self, Hand};

#[derive(Clone)]
pub struct Case {
    pub question: Question,
    pub input: Vec<u8>,
    pub stdout: String,
    /// For bad input only: the solution prints this on stderr, and exits with status 1.
    pub refusal: Option<Refusal>,
}

/// What an input asks. Only hands can be shrunk, and only waits explained.
#[derive(Clone, Copy)]
pub enum Question {
    /// The waits of the input's hands, by this oracle's rules.
    Waits(&'static Oracle),
    /// Anything else, such as a count.
    Other,
}

#[derive(Clone)]
pub enum Refusal {
    /// This message, byte for byte.
    Exactly(String),
    /// `line N: `, and then any cause.
    OfLine(LineNumber),
}

impl Case {
    pub fn accepted(input: impl Into<Vec<u8>>, stdout: &str) -> Self {
        Self {
            question: Question::Other,
            input: input.into(),
            stdout: stdout.into(),
            refusal: None,
        }
    }

    /// Bad input, with the answers that are `earned` before its fault.
    pub fn refused(input: impl Into<Vec<u8>>, earned: &str, message: &str) -> Self {
        Self { refusal: Some(Refusal::Exactly(message.into())), ..Self::accepted(input, earned) }
    }

    pub fn of_hands(oracle: &'static Oracle, hands: &[Hand]) -> Self {
        let stdout = tiles::output_text(hands.iter().map(|hand| oracle.waits(hand).collect()));
        let input = tiles::input_text(hands).into();
        Self { question: Question::Waits(oracle), input, stdout, refusal: None }
    }

    pub fn of_n(n: u64) -> Self {
        Self::of_count(n, counts::count(n))
    }

    pub fn of_count(n: u64, count: u128) -> Self {
        Self::accepted(format!("{n}\n"), &format!("{count}\n"))
    }

    /// What the grammar and the oracle say that a solution must do with any `input`.
    pub fn of_input(problem: Problem, input: Vec<u8>) -> Self {
        match problem {
            Problem::ChineseMahjong => {
                let reading = grammar::read_hands(UVA.rules, &input);
                let refusal = reading.bad_line.map(Refusal::OfLine);
                Self { input, refusal, ..Self::of_hands(&UVA, &reading.hands) }
            }
            Problem::WinningHands => match grammar::read_n(&input) {
                Ok(n) => Self { input, ..Self::of_n(n) },
                Err(line) => {
                    Self { refusal: Some(Refusal::OfLine(line)), ..Self::accepted(input, "") }
                }
            },
        }
    }

    /// The hands that must be answered.
    pub fn hands(&self) -> Vec<Hand> {
        match self.question {
            Question::Waits(oracle) => grammar::read_hands(oracle.rules, &self.input).hands,
            Question::Other => Vec::new(),
        }
    }
}
