//! The `judge` files that these tests run on. They are not those of `testdata`, where a user's
//! new case could change which failure comes first.

use crate::inputs::golden::{Folder, Golden};
use crate::model::case::Case;
use crate::model::problem::Problem::{self, ChineseMahjong, WinningHands};
use crate::suites::checkout::Checkout;
use anyhow::Result;

/// The two hands of UVa's sample.
pub const SAMPLE: &str = "1S 1S 2S 2S 2S 3S 3S 3S 7S 8S 9S FA FA";
pub const NOT_READY: &str = "1S 2S 3S 4S 5S 6S 7S 8S 9S 1T 3T 5T 7T";

pub const FIFTH_COPY: &str = "2W 2W 2W 2W 1S 2S 3S 4S 5S 6S 7T 8T 9T";
pub const SEVEN_PAIRS: &str = "1T 1T 4T 4T 7T 7T 2S 2S 8S 8S 5W 5W FA";
pub const ORPHANS: &str = "1T 9T 1S 9S 1W 9W DONG NAN XI BEI ZHONG FA BAI";

pub fn checkout_for(problem: Problem) -> Result<Checkout> {
    match problem {
        ChineseMahjong => checkout_with_hands(),
        WinningHands => checkout_with_counts(1..=5),
    }
}

pub fn checkout_with_counts(values: impl IntoIterator<Item = u64>) -> Result<Checkout> {
    let checkout = Checkout::empty()?;
    for n in values {
        add(&checkout, WinningHands, &format!("n_{n}"), &format!("{n}\n"))?;
    }
    Ok(checkout)
}

fn checkout_with_hands() -> Result<Checkout> {
    let checkout = Checkout::empty()?;
    add(&checkout, ChineseMahjong, "sample", &format!("{SAMPLE}\n{NOT_READY}\n0\n"))?;
    let awkward = format!("{FIFTH_COPY}\n{SEVEN_PAIRS}\n{NOT_READY}\n{ORPHANS}\n0\n");
    add(&checkout, ChineseMahjong, "awkward", &awkward)?;
    Ok(checkout)
}

/// With the oracle's answer.
fn add(checkout: &Checkout, problem: Problem, name: &str, input: &str) -> Result<()> {
    let file = Golden { problem, folder: Folder::Judge, name: name.into() };
    checkout.write(file.input_path(), input)?;
    checkout.write(file.output_path(), &Case::of_input(problem, input.into()).stdout)
}
