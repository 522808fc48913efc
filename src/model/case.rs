//! An input, with what a right solution does on it.

use super::oracle::{self, Oracle, UVA};
use super::{grammar, tiles, tiles::Hand};

#[derive(Clone)]
pub struct Case {
    pub input: Vec<u8>,
    pub stdout: String,
    /// Empty for good input. A message that ends in `ANY_CAUSE` fixes only its line number.
    pub stderr: String,
    /// Holds the rules by which the input is read.
    pub oracle: &'static Oracle,
}

pub const ANY_CAUSE: &str = "<a short, printable cause>\n";

impl Case {
    pub fn new(input: impl Into<Vec<u8>>, stdout: &str, stderr: &str) -> Self {
        Self { input: input.into(), stdout: stdout.into(), stderr: stderr.into(), oracle: &UVA }
    }

    pub fn of_hands(oracle: &'static Oracle, hands: &[Hand]) -> Self {
        let waits = hands.iter().map(|hand| oracle.waits(hand).collect());
        Self { oracle, ..Self::new(tiles::input_text(hands), &tiles::output_text(waits), "") }
    }

    pub fn of_n(n: u64) -> Self {
        Self::new(format!("{n}\n"), &format!("{}\n", oracle::count(n)), "")
    }

    /// The hands that must be answered. Input for `winning_hands` has none.
    pub fn hands(&self) -> Vec<Hand> {
        grammar::read_hands(self.oracle.rules, &self.input).0
    }
}
