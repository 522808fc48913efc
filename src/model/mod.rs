//! What is right: the tiles, the rules, what any input means, and its true answer.
//! Nothing here reads a file or starts a process.

pub mod case;
pub mod counts;
pub mod grammar;
pub mod oracle;
pub mod problem;
pub mod reasons;
pub mod rules;
pub mod tiles;
