//! What this machine lacks is status 2, and what the source lacks is a compile error.

use std::process::Command;

use super::{assert_verdict, check, check_with, doubling};
use crate::support::Desk;

const FUNCTION: &str = "int solution(int n) { return 2 * n; }\n";
const PROGRAM: &str = "#include <stdio.h>\n\
    int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";

fn run(desk: &Desk, line: &str) -> bool {
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(desk.path("")).output().unwrap().status.success()
}

#[test]
fn a_missing_header_is_named_with_what_to_install() {
    let Some(desk) = doubling() else { return };
    for (name, header, rest, says) in [
        ("my.cpp", "<fmt/absent.h>", FUNCTION, "libfmt-dev"),
        ("my.cpp", "<atcoder/absent>", PROGRAM, "ac-library"),
        ("my.cpp", "\"boost/absent.hpp\"", PROGRAM, "libboost-dev"),
        ("my.cpp", "<ext/absent.hpp>", FUNCTION, "install GCC"),
        ("my.c", "<absent_library.h>", FUNCTION, "if the name is a slip"),
    ] {
        let ran = check(&desk, name, &format!("#include {header}\n{rest}"));
        ran.assert_error(2, &format!("`{}` is not installed", &header[1..header.len() - 1]));
        ran.assert_error(2, says);
    }
}

#[test]
fn a_helper_program_that_misses_a_header_says_what_to_install() {
    let Some(desk) = doubling() else { return };
    desk.write("p/puzzle.toml", "input = 'n: int(1..9)'\nvalidator = 'valid.cpp'");
    desk.write("p/valid.cpp", "#include \"boost/absent.hpp\"\nint main() {}\n");
    check(&desk, "my.c", FUNCTION).assert_error(2, "libboost-dev");
}

#[test]
fn a_missing_header_is_found_once_it_is_installed() {
    let Some(desk) = doubling() else { return };
    let (library, include) = (Desk::new(), "#include <absent_library.h>\n");
    desk.write("my.c", &format!("{include}{FUNCTION}"));
    let check = || check_with(&desk, "my.c", &[("CPATH", library.path(""))]);
    check().assert_error(2, "is not installed");
    library.write("absent_library.h", "");
    assert_verdict(&check(), "pass");
}

#[test]
fn a_header_elsewhere_in_the_project_is_not_missing() {
    let Some(desk) = doubling() else { return };
    desk.write("CMakeLists.txt", "");
    desk.write("include/helpers.h", "");
    let text = format!("#include \"helpers.h\"\n{PROGRAM}");
    assert_verdict(&check(&desk, "src/my.cpp", &text), "pass");
    assert_verdict(&check(&desk, "src/my.cpp", &format!("{text}slip")), "compile-error");
}

#[test]
fn a_mistake_in_the_source_stays_a_compile_error() {
    let Some(desk) = doubling() else { return };
    for (name, start) in [
        ("my.cpp", "#include <iostram>"),
        ("my.cpp", "#include <bits/stdc+.h>"),
        ("my.c", "#include <stdoi.h>"),
        ("my.c", "#include <vector>"),
        ("my.cpp", "std::vectr<int> v;"),
        ("my.cpp", "std::span<int> header_forgotten;"),
        ("my.cpp", "int x = println(1);"),
        ("my.c", "#include <unistd.h>\nint declared(void); int f(void) { return declared(); }"),
    ] {
        let ran = check(&desk, name, &format!("{start}\n{PROGRAM}"));
        assert_verdict(&ran, "compile-error");
    }
}

/// Whether each source is too new depends on the compiler, so the compiler is asked.
#[test]
fn a_source_that_is_too_new_for_the_compiler_is_no_verdict() {
    let Some(desk) = doubling() else { return };
    for start in [
        "#include <print>",
        "#include <flat_map>",
        "#include <string>\n#if __has_include(<format>)\n#include <format>\n#endif\n\
         auto text = std::format(\"{}\", 1);",
        "#include <vector>\nvoid f(std::vector<int> a, std::vector<int> b) { a.append_range(b); }",
        "auto f = [](this auto self, int n) -> int { return n ? self(n - 1) : 0; };",
        "struct F { static int operator()(int n) { return n; } };",
    ] {
        let ran = check(&desk, "my.cpp", &format!("{start}\n{PROGRAM}"));
        match run(&desk, "g++ -std=gnu++2b -fsyntax-only my.cpp") {
            true => assert_verdict(&ran, "pass"),
            false => ran.assert_error(2, "is too old for this source"),
        }
    }
}

#[test]
fn a_name_that_may_be_new_or_mistaken_is_said_to_be_either() {
    let Some(desk) = doubling() else { return };
    let start = "#include <bits/stdc++.h>\nusing namespace std;\nvoid f() { println(\"{}\", 1); }";
    let ran = check(&desk, "my.cpp", &format!("{start}\n{PROGRAM}"));
    desk.write("probe.cpp", "#include <print>");
    match run(&desk, "g++ -std=gnu++2b -E probe.cpp") {
        true => assert_verdict(&ran, "pass"),
        false => ran.assert_error(2, "may be too old"),
    }
}

#[test]
fn a_library_that_is_not_linked_is_no_verdict_and_can_be_named() {
    let Some(desk) = doubling() else { return };
    let library = Desk::new();
    library.write("twice.h", "#include \"inner.h\"\n");
    library.write("inner.h", "extern int twice(int n);\n");
    library.write("twice.c", "int twice(int n) { return 2 * n; }\n");
    desk.write("my.c", "#include <twice.h>\nint solution(int n) {\n return twice(n);\n}\n");
    let check = |flags: &str| {
        let paths = [("CPATH", library.path("")), ("LIBRARY_PATH", library.path(""))];
        check_with(&desk, "my.c", &[&paths[..], &[("LDLIBS", flags.into())]].concat())
    };
    check("").assert_error(2, "add it to LDLIBS");
    check("-ltwice").assert_error(2, "`libtwice` is not installed");
    assert!(run(&library, "gcc -c twice.c && ar rcs libtwice.a twice.o"));
    assert_verdict(&check("-ltwice"), "pass");
}

#[test]
fn a_known_library_gets_its_flags_without_being_named() {
    let Some(desk) = doubling() else { return };
    let library = Desk::new();
    let header = "namespace fmt { int twice(int n);\n#ifdef FMT_HEADER_ONLY\n\
        int twice(int n) { return 2 * n; }\n#endif\n}\n";
    library.write("fmt/core.h", header);
    desk.write("my.cpp", "#include <fmt/core.h>\nint solution(int n) { return fmt::twice(n); }\n");
    assert_verdict(&check_with(&desk, "my.cpp", &[("CPATH", library.path(""))]), "pass");
}

#[test]
fn what_only_clang_can_build_is_no_compile_error() {
    let Some(desk) = doubling() else { return };
    let text = "int solution(int n) { int a[n][n]; [&] { a[0][0] = 2 * n; }(); return a[0][0]; }";
    let ran = check(&desk, "my.cpp", text);
    match ran.status {
        2 => ran.assert_error(2, "GCC cannot build this source"),
        _ => assert_verdict(&ran, "pass"),
    }
}
