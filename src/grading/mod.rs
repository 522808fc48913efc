//! Judging what a program printed, and showing what it got wrong.
//!
//! `check` goes through the steps: an `attempt` gets a `verdict`, and a failure goes on to
//! `shrink`, and then to `report`.

pub mod answer;
pub mod attempt;
pub mod audit;
pub mod check;
pub mod difference;
pub mod excerpt;
pub mod printable;
pub mod report;
pub mod shrink;
pub mod verdict;
