//! Links the command at a fixed address on Linux, so that it starts about as fast as `cat`.
//!
//! The Unicode and HTML tables that `check` and `new` use hold some 20,000 pointers. In a
//! position-independent program the loader rewrites each at every start, which takes longer than
//! the rest of a small `solve`. Shared libraries, the heap and the stack still get random addresses.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let [target, features] =
        ["TARGET", "CARGO_CFG_TARGET_FEATURE"].map(|name| env::var(name).unwrap_or_default());
    if target == "x86_64-unknown-linux-gnu" && !features.contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
