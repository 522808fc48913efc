//! Building a program, running it under limits, and saying what it got wrong.
//!
//! `check` goes through the steps: a `program` is run as a `process`, its outcome gets a
//! `verdict`, and a failure goes on to `shrink` and then to `report`.

pub mod build;
mod capture;
pub mod check;
pub mod difference;
mod family;
pub mod process;
pub mod program;
pub mod report;
pub mod shrink;
pub mod verdict;
