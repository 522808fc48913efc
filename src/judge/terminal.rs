//! What `cargo judge` shows. A failed write is let pass, since the reader may have gone, as in
//! `| head -1`, and the exit status must still give the result.

use std::io::{self, IsTerminal, Write};

pub fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// A line on the terminal, if there is one, that is wiped when this is dropped.
pub struct Status {
    width: usize,
}

impl Status {
    pub fn show(text: &str) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let _ = write!(io::stderr(), "{text}");
        Some(Self { width: text.len() })
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
    }
}
