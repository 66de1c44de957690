//! A right and a wrong solution in each language and style, and files as untidy as real ones.

use serde_json::json;

use crate::support::{Desk, can_run, finish, puzzlebench};
use crate::{check, check_at, solution};

fn right_passes_and_wrong_fails(style: &str, extension: &str, language: &str) {
    let (name, right) =
        (format!("my.{extension}"), solution(&format!("{style}/right.{extension}")));
    let Some(ran) = check(&name, &right, &["--json", "--cases", "12"]) else { return };
    let report = ran.json();
    let seen = json!([
        report["verdict"],
        report["style"],
        report["language"],
        report["at_maximum"]["size"]
    ]);
    assert_eq!(seen, json!(["pass", style, language, 100_000]), "{ran:?}");

    // With no top it is right: 3 ways. With one it gives 5 for 4.
    let report = check(&name, &right.replace("(1 + ", "(1 + 2 * "), &["--json"]).unwrap().json();
    let found = &report["counterexample"];
    let seen = json!([report["verdict"], found["input"], found["expected"], found["actual"]]);
    assert_eq!(seen, json!(["wrong-answer", "1\n1\n", "4", "5"]), "{report}");
}

/// Each sample has global state that breaks a second call, a mutated argument, debug prints, and a
/// leftover test. It is saved as Korean Windows would save it, and checked in the C locale.
fn untidy_passes(extension: &str) {
    let name = format!("258705. 산\u{2005}모양 'a'_test.{extension}");
    if !can_run(&name) {
        return;
    }
    let desk = Desk::new();
    let text = solution(&format!("untidy/untidy.{extension}")).replace('\n', "\r\n");
    let bytes = encoding_rs::EUC_KR.encode(&text).0;
    std::fs::write(desk.path(&name), &bytes).unwrap();
    let command = puzzlebench().current_dir(desk.path("")).env("LC_ALL", "C");
    let ran = finish(command.args(["check", "mountain", &name, "--json", "--cases", "40"]));
    // A warm failure that a fresh process does not repeat would leave a note.
    let report = ran.json();
    let seen = json!([report["verdict"], report["style"], report["notes"]]);
    assert_eq!(seen, json!(["pass", "function", []]), "{ran:?}");
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
    assert_eq!(std::fs::read(desk.path(&name)).unwrap(), *bytes);
}

macro_rules! languages {
    ($($module:ident $extension:literal $name:literal)*) => {$(
        mod $module {
            #[test]
            fn a_right_function_passes_and_a_wrong_one_fails() {
                super::right_passes_and_wrong_fails("function", $extension, $name);
            }

            #[test]
            fn a_right_program_passes_and_a_wrong_one_fails() {
                super::right_passes_and_wrong_fails("stdin", $extension, $name);
            }

            #[test]
            fn an_untidy_file_passes_and_stays_as_it_was() {
                super::untidy_passes($extension);
            }
        }
    )*};
}

languages! {
    python "py" "Python"
    javascript "js" "JavaScript"
    typescript "ts" "TypeScript"
    csharp "cs" "C#"
    java "java" "Java"
    kotlin "kt" "Kotlin"
    cpp "cpp" "C++"
    c "c" "C"
    go "go" "Go"
    rust "rs" "Rust"
}

#[test]
fn each_part_gets_lines_or_text_as_it_needs_them() {
    for (name, parts) in [
        ("lines.py", json!([1, 2])),
        ("text.js", json!([2])),
        ("Day04.kt", json!([1, 2])),
        ("lines.c", json!([1])),
        ("text.rs", json!([1])),
    ] {
        if can_run(name) {
            let desk = Desk::new();
            desk.write(name, &solution(&format!("cards/{name}")));
            let report = check_at(&desk, &["scratchcards", name, "--json", "--cases", "60"]).json();
            let seen = json!([report["verdict"], report["style"], report["parts"]]);
            assert_eq!(seen, json!(["pass", "function", parts]), "{name}: {report}");
        }
    }
}

#[test]
fn a_file_that_is_both_runs_in_the_style_that_works() {
    let function = solution("function/right.py");
    let needs_its_globals = function.replace("in tops", "in shape");
    for (text, style) in [
        (format!("{function}\nprint(solution(*eval(input())))\n"), "function"),
        (
            format!(
                "{needs_its_globals}\ninput()\nshape = map(int, input().split())\nprint(solution(0, 0))"
            ),
            "stdin",
        ),
        (
            format!(
                "def solution():\n    {}\nsolution()",
                solution("stdin/right.py").replace('\n', "\n    ")
            ),
            "stdin",
        ),
    ] {
        let Some(ran) = check("both.py", &text, &["--json", "--cases", "12"]) else { return };
        assert_eq!(
            json!([ran.json()["verdict"], ran.json()["style"]]),
            json!(["pass", style]),
            "{text}"
        );
    }
}

#[test]
fn a_renamed_function_is_checked_and_the_report_says_so() {
    let text = solution("function/right.py").replace("solution", "tiling_solution");
    let Some(ran) =
        check("heapq.py", &format!("import heapq\nheapq.heapify([])\n{text}"), &["--cases", "12"])
    else {
        return;
    };
    ran.assert_shows(&["pass", "`tiling_solution` was checked, but the judge calls `solution`"]);
}

#[test]
fn files_beside_a_solution_are_found_and_their_state_is_fresh() {
    let counting = |text: &str| text.replace("return ways", "return ways + helper.count()");
    for (name, text, helper, helper_text) in [
        (
            "my.py",
            format!("import helper\n{}", counting(&solution("function/right.py"))),
            "helper.py",
            "import itertools\ncount = itertools.count().__next__\nopen(__file__ + '.log', 'w')\n",
        ),
        (
            "my.js",
            format!(
                "const helper = require('./helper');\n{}",
                counting(&solution("function/right.js"))
            ),
            "helper.js",
            "let calls = 0;\nexports.count = () => calls++;\n\
             require('fs').writeFileSync(__filename + '.log', '');\n",
        ),
        (
            "my.cpp",
            format!("#include \"lib/helper.h\"\n{}", counting(&solution("function/right.cpp"))),
            "lib/helper.h",
            "struct { int calls = 0; int count() { return calls++; } } helper;\n",
        ),
        (
            "Solution.java",
            solution("function/right.java").replace("return ways", "return ways + Helper.calls++"),
            "Helper.java",
            "class Helper { static int calls; }\n",
        ),
        ("my.py", format!("import helper\n{}", solution("stdin/right.py")), "helper.py", ""),
    ] {
        if can_run(name) {
            let desk = Desk::new();
            desk.write(name, &text);
            desk.write(helper, helper_text);
            let ran = check_at(&desk, &["mountain", name, "--json", "--cases", "12"]);
            assert_eq!(ran.json()["verdict"], "pass", "{name}: {ran:?}");
            assert!(!ran.out.contains("process of its own"), "{name}: {ran:?}");
            assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
        }
    }
}

#[test]
fn a_build_is_kept_by_content() {
    if !can_run("my.c") {
        return;
    }
    let (desk, right) = (Desk::new(), solution("function/right.c"));
    let builds_after = |name: &str, text: &str| {
        desk.write(name, text);
        let command =
            puzzlebench().current_dir(desk.path("")).env("XDG_CACHE_HOME", desk.path("cache"));
        let ran = finish(command.args(["check", "mountain", name, "--cases", "5"]));
        ran.assert_shows(&["pass"]);
        std::fs::read_dir(desk.path("cache/puzzlebench/builds")).unwrap().count()
    };
    let first = builds_after("my.c", &right);
    assert_eq!(builds_after("elsewhere/my.c", &right), first);
    // One build is the usual one, and one has sanitizers.
    assert_eq!(builds_after("my.c", &format!("{right}\nint other;")), first + 2);
}

#[test]
fn a_wrong_program_is_not_taken_for_a_function_because_of_a_helpers_name() {
    for (name, text) in [
        ("my.py", "def solution(n, t): print(n + 7)\nsolution(int(input()), input())"),
        (
            "my.js",
            "const solution = (text) => parseInt(text) + 7;\n\
             console.log(solution(require('fs').readFileSync(0, 'utf8')));",
        ),
    ] {
        let Some(ran) = check(name, text, &["--json"]) else { continue };
        let seen = json!([ran.json()["style"], ran.json()["counterexample"]["actual"]]);
        assert_eq!(seen, json!(["stdin", "8"]), "{ran:?}");
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    for name in ["right.c", "right.go"].into_iter().filter(|name| can_run(name)) {
        let desk = Desk::new();
        desk.write(name, &solution(&format!("function/{name}")));
        // No folder can be made below a file.
        let command =
            puzzlebench().current_dir(desk.path("")).env("XDG_CACHE_HOME", desk.path(name));
        finish(command.args(["check", "mountain", name, "--cases", "5"])).assert_shows(&["pass"]);
    }
}
