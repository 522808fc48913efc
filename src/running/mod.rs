//! Building a program, starting it, and holding it to limits. Nothing here judges its output.

pub mod build;
pub mod capture;
mod family;
pub mod interrupt;
pub mod process;
pub mod program;
