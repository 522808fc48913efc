//! What `cargo judge` shows. No failed write ends the run, since the reader may have gone, as in
//! `| head -1`, and the exit status must still give the result.

use std::io::{self, ErrorKind, IsTerminal, Write};
use terminal_size::{terminal_size_of, Width};

pub fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Prints a pass or a report. If it is lost, other than to a reader that has gone, stderr says why.
pub fn announce(verdict: &str) {
    match writeln!(io::stdout(), "{verdict}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the verdict: {error}"));
        }
        _ => {}
    }
}

/// Unlike `eprintln!`, this does not panic if the reader has gone.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A line on the terminal, if there is one, that is wiped when this is dropped.
pub struct Status {
    width: usize,
}

impl Status {
    /// Keeps the ASCII `text` on one row, since only its last could be wiped. The last column
    /// stays free: a Windows console can wrap as soon as a row is full.
    pub fn show(text: &str) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let width = match terminal_size_of(io::stderr()) {
            Some((Width(columns), _)) => text.len().min(columns.saturating_sub(1).into()),
            None => text.len(),
        };
        let _ = write!(io::stderr(), "{text:.width$}");
        Some(Self { width })
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
    }
}
