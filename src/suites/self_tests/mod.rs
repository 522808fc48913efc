//! The harness must fail when it should, and say why. `.ci/check-harness` tries it under cargo.

mod checkouts;
mod excerpts;
mod neighbours;
mod programs;
mod reports;

use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let mut tests = programs::tests();
    tests.extend(checkouts::tests());
    tests.extend(reports::tests());
    tests.extend(excerpts::tests());
    tests.extend(neighbours::tests());
    tests
}
