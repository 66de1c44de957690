//! A build is used again until something that it depends on changes.

use super::{assert_verdict, check_with, doubling, wrap};

const USES_FACTOR: &str = "#include <lib/factor.h>\nint solution(int n) { return FACTOR * n; }\n";

#[test]
fn a_header_outside_the_project_counts_when_it_changes_or_is_hidden() {
    let Some(desk) = doubling() else { return };
    let elsewhere = crate::support::Desk::new();
    desk.write("my.c", USES_FACTOR);
    elsewhere.write("first/lib/other.h", "");
    elsewhere.write("second/lib/factor.h", "#include \"value.h\"\n");
    let folders = std::env::join_paths(["first", "second"].map(|it| elsewhere.path(it))).unwrap();
    for (header, factor, verdict) in [
        ("second/lib/value.h", 2, "pass"),
        ("second/lib/value.h", 3, "wrong-answer"),
        ("first/lib/factor.h", 2, "pass"),
    ] {
        elsewhere.write(header, &format!("#define FACTOR {factor}\n"));
        assert_verdict(&check_with(&desk, "my.c", &[("CPATH", folders.clone().into())]), verdict);
    }
}

#[test]
fn the_include_path_counts_and_may_be_relative() {
    let Some(desk) = doubling() else { return };
    desk.write("my.cpp", USES_FACTOR);
    desk.write("two/lib/factor.h", "#define FACTOR 2\n");
    desk.write("three/lib/factor.h", "#define FACTOR 3\n");
    for (folder, verdict) in [("two", "pass"), ("three", "wrong-answer")] {
        let ran = check_with(&desk, "my.cpp", &[("CPLUS_INCLUDE_PATH", folder.into())]);
        assert_verdict(&ran, verdict);
    }
}

#[test]
fn a_header_that_was_asked_for_counts_when_it_appears() {
    let Some(desk) = doubling() else { return };
    let asks =
        "#if __has_include(<lib/three.h>)\n#define FACTOR 3\n#else\n#define FACTOR 2\n#endif";
    desk.write("my.c", &format!("{asks}\nint solution(int n) {{ return FACTOR * n; }}\n"));
    for (header, verdict) in [("other.h", "pass"), ("three.h", "wrong-answer")] {
        desk.write(&format!("include/lib/{header}"), "");
        assert_verdict(&check_with(&desk, "my.c", &[("CPATH", desk.path("include"))]), verdict);
    }
}

#[test]
fn the_compiler_behind_an_unchanged_wrapper_counts_and_is_not_run_twice() {
    let Some(desk) = doubling() else { return };
    desk.write("my.c", "int solution(int n) { return FACTOR * n; }\n");
    let line =
        r#"case "$*" in *my.c*) echo >> "$0.runs";; esac; exec "$real" $(cat "$0.flags") "$@""#;
    let path = [wrap(&desk, "gcc", line)];
    let runs = |factor, verdict| {
        desk.write("bin/gcc.flags", &format!("-DFACTOR={factor}"));
        desk.write("bin/gcc.runs", "");
        assert_verdict(&check_with(&desk, "my.c", &path), verdict);
        desk.read("bin/gcc.runs").len()
    };
    assert!(runs(2, "pass") > 0);
    assert_eq!(runs(2, "pass"), 0);
    assert!(runs(3, "wrong-answer") > 0);
}

#[test]
fn a_compile_error_lasts_only_until_its_header_is_mended() {
    let Some(desk) = doubling() else { return };
    desk.write("my.c", USES_FACTOR);
    for (text, verdict) in [("", "compile-error"), ("#define FACTOR 2\n", "pass")] {
        desk.write("include/lib/factor.h", text);
        assert_verdict(&check_with(&desk, "my.c", &[("CPATH", desk.path("include"))]), verdict);
    }
}

#[test]
fn the_order_in_which_a_compiler_lists_its_macros_is_no_change() {
    let Some(desk) = doubling() else { return };
    let shuffles = r#"case "$*" in *-dM*) "$real" "$@" | sort -R;; *) exec "$real" "$@";; esac"#;
    let variables = [wrap(&desk, "gcc", shuffles), ("XDG_CACHE_HOME", desk.path("cache"))];
    desk.write("my.c", "int solution(int n) { return 2 * n; }");
    let builds = || {
        assert_verdict(&check_with(&desk, "my.c", &variables), "pass");
        desk.path("cache/puzzlebench/builds").read_dir().unwrap().count()
    };
    assert_eq!(builds(), builds());
}
