//! What each runtime says of a crash becomes a verdict, a cause and the user's own line.

use serde_json::json;

use crate::support::can_run;
use crate::{Desk, check};

/// The fault is on the second line of each.
#[track_caller]
fn assert_crash(name: &str, text: &str, cause: Option<&str>, says: &str) {
    let Some(ran) = check(name, text, &[]) else { return };
    let second = text.lines().nth(1).unwrap().trim();
    ran.assert_shows(&[says, &format!("{name}:2: {second}")]);
    assert!(!ran.out.to_lowercase().contains("harness") && !ran.out.contains("mirror"), "{ran:?}");
    let named = ran.out.lines().find_map(|line| line.trim().strip_prefix("cause"));
    assert_eq!((ran.status, named.map(str::trim)), (1, cause), "{ran:?}");
}

#[test]
fn an_index_past_the_end_is_named_with_its_line() {
    for (name, text, says) in [
        ("my.py", "def solution(n, tops):\n  return tops[n]", "IndexError"),
        ("in.py", "n = int(input())\nprint([][n])", "IndexError"),
        (
            "my 1.java",
            "class Solution { int solution(int n, int[] t) {\nreturn t[n]; } }",
            "Index 1",
        ),
        ("my.kt", "fun solution(n: Int, t: List<Int>) =\nt[n]", "IndexOutOfBounds"),
        (
            "my 1.cs",
            "class Solution { int solution(int n, int[] t) {\nreturn t[n]; } }",
            "IndexOut",
        ),
        ("in.cs", "var t = Console.ReadLine();\nConsole.WriteLine(t[9]);", "IndexOutOfRange"),
        ("at.cpp", "int solution(int n, std::vector<int> t) {\nreturn t.at(n); }", "out_of_range"),
        ("my_test.go", "func solution(n int, t []int) int {\nreturn t[n] }", "out of range"),
        ("my.rs", "fn solution(n: usize, t: Vec<i32>) -> i32 {\nt[n] }", "out of bounds"),
    ] {
        assert_crash(name, text, Some("out-of-bounds"), says);
    }
}

#[test]
fn sanitizers_find_an_index_that_does_not_crash() {
    for (name, text) in [
        ("my.cpp", "int solution(int n, std::vector<int> t) {\nreturn t[n] & 1; }"),
        ("my.c", "int solution(int n, int t[]) {\nreturn t[n] & 1; }"),
        ("table.c", "int a[9][2]; int solution(int n, int t[]) {\nreturn a[0][n + 1]; }"),
        (
            "in.c",
            "#include <stdio.h>\nint a[1], n; int main() { scanf(\"%d\", &n); printf(\"%d\", a[n] & 1); }",
        ),
    ] {
        if can_run(name) {
            let desk = Desk::new();
            desk.write(name, text);
            let ran = desk.run(&format!("check mountain {name}"));
            ran.assert_shows(&[&format!("sanitizers stops at {name}:2")]);
        }
    }
}

#[test]
fn a_stack_overflow_is_named_with_its_line() {
    let raised = "import sys, functools; sys.setrecursionlimit(10**5)\n\
                  f = functools.cache(lambda n: f(n + 1))\ndef solution(n, t): return f(0)";
    let threaded = "import threading; input()\ndef f(): f()\nthreading.Thread(target=f).start()";
    for (name, text) in [
        ("my.py", "def solution(n, t):\n  return solution(n, t)"),
        ("raised.py", raised),
        ("threaded.py", threaded),
        ("my.js", "function solution(n, t) {\nreturn solution(n, t) + 1; }"),
        ("my.java", "class Solution { int solution(int n, int[] t) {\nreturn solution(n, t); } }"),
        (
            "my.c",
            "volatile int v;\nint solution(int n, int *t) { v = solution(n + v, t); return v; }",
        ),
    ] {
        assert_crash(name, text, Some("recursion-depth"), "runtime-error");
    }
    for (name, text) in [
        ("my.rs", "fn solution(n: i32, t: &[i32]) -> i32 { std::hint::black_box(solution(n, t)) }"),
        (
            "my.go",
            "import \"runtime/debug\"\nfunc init() { debug.SetMaxStack(1 << 20) }\nfunc solution(n int, t []int) int { return solution(n, t) }",
        ),
    ] {
        let Some(ran) = check(name, text, &["--json"]) else { continue };
        assert_eq!(ran.json()["cause"], "recursion-depth", "{ran:?}");
    }
}

#[test]
fn a_stack_filled_without_recursion_gets_no_cause() {
    let spread = "function solution(n, t) {\nreturn Math.max(...Array(1e6)); }";
    assert_crash("spread.js", spread, None, "RangeError");
    let large = "int solution(int n, int *t) { volatile int a[90000000];\n\
                 for (int i = 0; i < 90000000; i += 999) a[i] = n; return a[n]; }";
    let Some(ran) = check("large.c", large, &[]) else { return };
    ran.assert_shows(&["too small for the local variables"]);
    assert!(!ran.out.contains("recursion"), "{ran:?}");
}

#[test]
fn another_crash_has_its_line_and_no_cause() {
    assert_crash("my.py", "def solution(n, t):\n  return {}[n]", None, "KeyError: 1");
    assert_crash("my.js", "const solution = (n, t) =>\nt[n].x;", None, "TypeError");
    assert_crash("in.js", "process.stdin;\nnull.x;", None, "TypeError");
    assert_crash(
        "my.c",
        "int solution(int n, int *t) {\nreturn *(int *)(long)n; }",
        None,
        "SIGSEGV",
    );
    let in_static = "class Solution { int solution(int n, int[] t) { return a; }\nstatic int a = Integer.parseInt(\"\"); }";
    assert_crash("my.java", in_static, None, "NumberFormatException");
}

#[test]
fn leaving_before_the_return_is_a_runtime_error() {
    for (name, text) in [
        ("my.c", "#include <stdlib.h>\nint solution(int n, int *t) { exit(0); }"),
        ("my.js", "function solution(n, t) { process.exit(0); }"),
    ] {
        let Some(ran) = check(name, text, &[]) else { continue };
        ran.assert_shows(&["runtime-error", "exited with status 0 before `solution` returned"]);
    }
}

#[test]
fn prints_are_shown_beside_a_failure() {
    for (name, text) in [
        ("my.py", "def solution(n, t):\n  print('n is', n)"),
        ("my.js", "function solution(n, t) { console.log('n is', n); }"),
        (
            "my.java",
            "class Solution { int solution(int n, int[] t) { System.out.print(\"n is \" + n); return 0; } }",
        ),
        (
            "my.c",
            "#include <stdio.h>\nint solution(int n, int *t) { printf(\"n is %d\", n); return 0; }",
        ),
        ("my.rs", "fn solution(n: i32, t: &[i32]) -> i32 { print!(\"n is {n}\"); 0 }"),
    ] {
        let Some(ran) = check(name, text, &[]) else { continue };
        ran.assert_shows(&["wrong-answer", "prints n is 1"]);
    }
}

#[test]
fn a_compile_error_quotes_the_users_file_and_line() {
    for (name, text, says) in [
        ("my 1.py", "\ndef solution(n, t)\n  return 1", "\"my 1.py\", line 2"),
        ("my 1.js", "function solution(n, t) {\nreturn 1 +; }", "my 1.js:2"),
        (
            "my 1.java",
            "class Solution { int solution(int n, int[] t) {\nreturn x; } }",
            "my 1.java:2",
        ),
        ("my 1.kt", "fun solution(n: Int, t: IntArray): Int =\nx", "my 1.kt:2"),
        ("my 1.cpp", "int solution(int n, int *t) {\nreturn x; }", "my 1.cpp:2"),
        ("open.c", "int solution(int n, int *t) {\nreturn 1;", "open.c:"),
        ("my 1.go", "func solution(n int, t []int) int {\nreturn x }", "my 1.go:2"),
        ("my 1.rs", "fn solution(n: i32, t: &[i32]) -> i32 {\nx }", "my 1.rs:2"),
    ] {
        let Some(ran) = check(name, text, &["--json"]) else { continue };
        let report = ran.json();
        assert_eq!(json!([ran.status, report["verdict"]]), json!([1, "compile-error"]), "{ran:?}");
        let log = report["compiler_log"].as_str().unwrap();
        assert!(log.contains(says) && !log.contains("puzzlebench"), "{log}");
    }
}

#[test]
fn prints_survive_a_time_limit() {
    let text = "def solution(n, t):\n  print('n is', n)\n  while True: pass";
    let Some(ran) = check("my.py", text, &["--time-limit", "0.3"]) else { return };
    ran.assert_shows(&["time-limit", "prints n is 1"]);
}
