//! What `cargo judge` shows while it works.

use std::io::{self, IsTerminal};

/// A line on the terminal, if there is one, that is wiped when this is dropped.
pub struct Status {
    width: usize,
}

impl Status {
    pub fn show(text: &str) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        eprint!("{text}");
        Some(Self { width: text.len() })
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        eprint!("\r{}\r", " ".repeat(self.width));
    }
}
