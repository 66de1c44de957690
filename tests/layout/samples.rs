//! The rules find what they should in small crates.

use crate::imports::{self, Imports};
use crate::rules;

fn imports_of(files: &[(&str, &str)]) -> Imports {
    let src = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = src.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    imports::of_crate(src.path())
}

/// The cycles of a crate in which `b.rs` holds `text`, and `a.rs` imports from it.
fn cycles_with(text: &str) -> Vec<String> {
    rules::cycles(&imports_of(&[
        ("lib.rs", "mod run;"),
        ("run/mod.rs", "mod a; mod b; pub use a::{A, a}; pub use b::B;"),
        ("run/a.rs", "pub struct A; pub fn a(_: super::B) {}"),
        ("run/b.rs", &format!("pub struct B; {text}")),
    ]))
}

#[test]
fn a_cycle_is_found_however_the_import_is_written() {
    for (text, item) in [
        ("use super::a::A;", "A"),
        ("use crate::run::A as Other;", "A"),
        ("use crate::run::{self}; fn f(_: Vec<run::A>) {}", "A"),
        ("use super::*; fn f(_: A) {}", "A"),
        ("fn f() { super::a(B) }", "a"),
        ("fn f() { dbg!([crate::run::A]); }", "A"),
        ("mod inner { use super::super::A; }", "A"),
    ] {
        let edges = format!("run/a.rs -> run/b.rs (B)\n  run/b.rs -> run/a.rs ({item})");
        assert_eq!(cycles_with(text), [format!("a cycle of 2 files:\n  {edges}")], "{text}");
    }
}

#[test]
fn tests_comments_and_strings_import_nothing() {
    for text in [
        "#[cfg(test)] mod tests { use crate::run::A; }",
        "#[cfg(all(test, unix))] use super::A;",
        "/// See [`super::A`].\nfn f() { println!(\"super::A\") }",
    ] {
        assert_eq!(cycles_with(text), [""; 0], "{text}");
    }
}

#[test]
fn a_type_in_mod_rs_closes_a_cycle_only_if_mod_rs_uses_the_child() {
    for (code, cycles) in [("", 0), ("fn f() { child::g(Shared) }", 1)] {
        let imports = imports_of(&[
            ("lib.rs", "mod run;"),
            ("run/mod.rs", &format!("mod child; struct Shared; {code}")),
            ("run/child.rs", "pub fn g(_: super::Shared) {}"),
        ]);
        assert_eq!(rules::cycles(&imports).len(), cycles);
    }
}

#[test]
fn imports_against_the_order_of_folders_are_named() {
    let imports = imports_of(&[
        ("lib.rs", "mod check; mod explain; mod report; mod run;"),
        ("report/mod.rs", "pub struct Words(crate::check::Finding);"),
        ("check/mod.rs", "pub struct Finding(crate::run::Outcome);"),
        ("explain/mod.rs", "use crate::run::Outcome;"),
        ("run/mod.rs", "pub struct Outcome(crate::report::Words);"),
    ]);
    let expected =
        ["explain/mod.rs -> run/mod.rs (Outcome)", "run/mod.rs -> report/mod.rs (Words)"];
    assert_eq!(rules::upward(&imports), expected);
}
