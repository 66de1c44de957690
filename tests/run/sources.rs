//! Finding a function in its source, and its toolchain on the `PATH`.

use std::os::unix::fs::symlink;

use crate::support::{Desk, can_run, finish, puzzlebench};
use crate::{check, check_at, solution};

#[test]
fn a_bracket_in_a_regular_expression_hides_no_function() {
    let helper = "function opens(text) { return /[{(]/.test(text); }\n";
    let text = helper.to_owned() + &solution("function/right.js");
    let Some(ran) = check("my.js", &text, &["--json", "--cases", "5"]) else { return };
    assert_eq!(ran.json()["verdict"], "pass", "{ran:?}");
}

#[test]
fn a_slip_that_the_grammar_cannot_parse_is_a_compile_error() {
    for (name, text) in [
        ("my.py", "def solution(n, tops)\n    return n\n"),
        ("my.js", "var solution = function (n, tops) { return n +* ; };"),
        ("my.c", "struct P { int x }\nint solution(int n, int tops[]) { return n +; }"),
    ] {
        let Some(ran) = check(name, text, &["--json"]) else { continue };
        assert_eq!(ran.json()["verdict"], "compile-error", "{ran:?}");
    }
}

#[test]
fn a_file_on_the_path_that_cannot_be_executed_is_skipped() {
    let desk = Desk::new();
    desk.write("my.js", &solution("function/right.js"));
    desk.write("node", "notes on Node.js");
    let command = puzzlebench().current_dir(desk.path("")).env("PATH", desk.path(""));
    let ran = finish(command.args(["check", "mountain", "my.js"]));
    ran.assert_error(2, "`node` is not on the PATH");
}

#[test]
fn a_link_on_the_path_is_started_under_its_own_name() {
    let desk = Desk::new();
    desk.write("my.py", &solution("function/right.py"));
    symlink(which::which("false").unwrap(), desk.path("python3")).unwrap();
    let command = puzzlebench().current_dir(desk.path("")).env("PATH", desk.path(""));
    let ran = finish(command.args(["check", "mountain", "my.py"]));
    ran.assert_error(2, "`python3` failed");
}

#[test]
fn a_file_that_is_included_inside_an_expression_is_found() {
    if !can_run("my.c") {
        return;
    }
    let desk = Desk::new();
    let table = "int primes[] = {\n#include \"primes.inc\"\n};\n";
    desk.write("my.c", &(table.to_owned() + &solution("function/right.c")));
    desk.write("primes.inc", "2, 3, 5\n");
    let ran = check_at(&desk, &["mountain", "my.c", "--json", "--cases", "5"]);
    assert_eq!(ran.json()["verdict"], "pass", "{ran:?}");
}

#[test]
fn a_header_in_a_linked_folder_finds_what_is_above_its_real_place() {
    if !can_run("my.c") {
        return;
    }
    let desk = Desk::new();
    desk.write("p/puzzle.toml", "input = 'n: int(1..3)'");
    desk.write("p/examples.tsv", "2\t3\n");
    desk.write("library/step.h", "#define STEP 1\n");
    desk.write("library/common/all.h", "#include \"../step.h\"\n");
    desk.write(
        "work/my.c",
        "#include \"common/all.h\"\nint solution(int n) { return n + STEP; }\n",
    );
    symlink("../library/common", desk.path("work/common")).unwrap();
    assert_eq!(desk.run("check p work/my.c --json").json()["verdict"], "pass");
}
