//! Building a program, running it under limits, and saying what it got wrong.
//!
//! `check` goes through the steps: a `program` is run as a `process`, that `attempt` gets a
//! `verdict`, and a failure goes on to `shrink`, to a `diagnosis`, and last to `report`.

pub mod attempt;
pub mod build;
mod capture;
pub mod check;
pub mod diagnosis;
pub mod difference;
mod family;
pub mod process;
pub mod program;
pub mod report;
mod shrink;
pub mod verdict;
