//! Building a program, starting it, and holding it to limits. Nothing here judges its output.

pub mod build;
pub mod capture;
pub mod family;
pub mod process;
pub mod program;
