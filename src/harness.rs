//! The harness behind `cargo test` and `cargo bench`. It knows the solutions only as
//! processes. Each folder uses only those above it here.

/// What is right: the tiles, the rules, what any input means, and its true answer.
mod model {
    pub mod case;
    pub mod grammar;
    pub mod oracle;
    pub mod rules;
    pub mod tiles;
}

/// Where inputs come from.
mod inputs {
    pub mod dealer;
    pub mod golden;
    pub mod spelling;
}

/// Building a program, running it under limits, and saying what it got wrong.
mod running {
    pub mod build;
    pub mod process;
    pub mod report;
    pub mod trial;
    pub mod verdict;
}

#[cfg(feature = "peer")]
mod bench;
mod suites;

fn main() -> anyhow::Result<()> {
    #[cfg(feature = "peer")]
    match std::env::args().next_back().as_deref() {
        Some("--bench") => return bench::run(),
        Some("--peer") => return bench::peer::run(),
        _ => {}
    }
    suites::run()
}
