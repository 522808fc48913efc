//! Cargo goes by file times alone, so in a shared target folder it would take one checkout's
//! programs for another's. Naming this checkout's own path makes it build them again.

fn main() {
    let checkout = std::env::current_dir().expect("cargo runs this in the checkout");
    println!("cargo:rerun-if-changed={}", checkout.join("Cargo.toml").display());
}
