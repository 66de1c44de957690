//! The stack and the output that a run is allowed.

use snapbox::cmd::Command;

use super::desk;
use crate::support::{Desk, binary, can_run, finish, run};

/// The answer is the input. A million frames overflow every runtime's usual stack.
const DEPTH: &str = "n: int(1_000_000..1_000_000)";

/// Each frame holds at least 100 bytes, so it needs 100 MB or a little more.
const C_FUNCTION: &str = "int solution(int n) {\n\
    volatile char pad[100] = {1}; return n ? solution(n - 1) + pad[0] : 0; }\n";
const JAVA: &str = "public class Main {\n\
    static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }\n\
    public static void main(String[] args) {\n\
    System.out.println(depth(new java.util.Scanner(System.in).nextInt())); } }";
const JAVASCRIPT: &str = "const depth = (n) => (n ? depth(n - 1) + 1 : 0);\n\
    console.log(depth(Number(require('fs').readFileSync(0, 'utf8'))));";

fn c_program(opening: &str) -> String {
    let function = C_FUNCTION.replace("solution", "depth");
    format!(
        "#include <stdio.h>\n{function}\
         int main() {{ {opening} int n; scanf(\"%d\", &n); printf(\"%d\\n\", depth(n)); }}"
    )
}

fn deep(keys: &str, file: &str, source: &str) -> Desk {
    let example = [("p/test/1.in", "1000000\n"), ("p/test/1.out", "1000000\n"), (file, source)];
    desk(keys, DEPTH, &example)
}

#[track_caller]
fn assert_verdict(keys: &str, (file, source): (&str, &str), flags: &str, verdict: &str) {
    if can_run(file) {
        let ran = deep(keys, file, source).run(&format!("check p {file} --cases 1 --json {flags}"));
        assert_eq!(ran.json()["verdict"], verdict, "{keys} {file} {flags}: {ran:?}");
    }
}

/// Whether the system lets a native program have the 512 MiB that the tests count on.
fn allows_a_large_stack() -> bool {
    let limit = finish(Command::new("sh").args(["-c", "ulimit -Hs"])).out;
    limit.trim().parse::<u64>().map_or(true, |kib| kib >= 512 << 10)
}

#[test]
fn a_deep_recursion_passes_as_a_program_in_every_language() {
    let python = "import functools, sys\nsys.setrecursionlimit(10**7)\n\
        @functools.cache\ndef depth(n): return depth(n - 1) + 10 if n else 0\n\
        print(depth(int(input()) // 10))";
    let go = "package main\nimport \"fmt\"\n\
        func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }\n\
        func main() { var n int; fmt.Scan(&n); fmt.Println(depth(n)) }";
    let rust = "fn depth(n: u32) -> u32 { let pad = std::hint::black_box([1; 25]);\n\
        if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&pad)[0] } }\n\
        fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        println!(\"{}\", depth(text.trim().parse().unwrap())); }";
    let c = c_program("");
    let native = [("my.c", &*c), ("my.cpp", &c), ("my.py", python), ("my.rs", rust)];
    let on_the_systems_stack = native.into_iter().chain([("my.js", JAVASCRIPT)]);
    let programs = on_the_systems_stack.filter(|_| allows_a_large_stack());
    for program in programs.chain([("Main.java", JAVA), ("my.go", go)]) {
        assert_verdict("", program, "", "pass");
    }
}

#[test]
fn kotlin_gets_a_large_stack_too() {
    let source = "fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1\n\
        fun main() = println(depth(readln().trim().toInt()))";
    assert_verdict("", ("my.kt", source), "", "pass");
}

#[test]
fn a_program_with_named_files_gets_a_large_stack() {
    let opening = r#"freopen("deep.in", "r", stdin); freopen("deep.out", "w", stdout);"#;
    if allows_a_large_stack() {
        assert_verdict("", ("my.c", &c_program(opening)), "", "pass");
    }
}

#[test]
fn a_function_keeps_the_usual_stack_unless_the_puzzle_gives_more() {
    let java =
        "class Solution { int solution(int n) { return n == 0 ? 0 : solution(n - 1) + 1; } }";
    let javascript = "function solution(n) { return n ? solution(n - 1) + 1 : 0; }";
    for function in [("my.c", C_FUNCTION), ("Solution.java", java), ("my.js", javascript)] {
        assert_verdict("", function, "", "runtime-error");
        if allows_a_large_stack() {
            assert_verdict("stack_limit = 300", function, "", "pass");
        }
    }
}

#[test]
fn mountain_keeps_the_usual_stack_for_a_program() {
    if can_run("my.js") {
        let desk = Desk::new();
        desk.write("my.js", &JAVASCRIPT.replace("Number(", "1e6 + 0 * parseInt("));
        let report = desk.run("check mountain my.js --cases 1 --json").json();
        assert_eq!(report["verdict"], "runtime-error", "{report}");
    }
}

#[test]
fn the_key_outranks_the_flag_which_outranks_the_puzzles_judge() {
    let program = ("my.js", JAVASCRIPT);
    assert_verdict("judge = 'kattis'", program, "", "runtime-error");
    assert_verdict("stack_limit = 4", program, "--judge atcoder", "runtime-error");
    assert_verdict("judge = 'atcoder'", program, "--judge kattis", "runtime-error");
    if allows_a_large_stack() {
        assert_verdict("judge = 'kattis'", program, "--judge AtCoder", "pass");
    }
}

#[test]
fn a_reference_gets_a_large_stack_whatever_the_solution_gets() {
    if can_run("ref.c") && allows_a_large_stack() {
        for reference in [&*c_program(""), C_FUNCTION] {
            let desk = desk("stack_limit = 1", DEPTH, &[("ref.c", reference)]);
            let report = desk.run("check p --reference ref.c --cases 1 --json -- cat").json();
            assert_eq!(
                (&report["verdict"], &report["kinds"]["unverified"]),
                (&"pass".into(), &0.into())
            );
        }
    }
}

#[test]
fn a_stack_larger_than_the_machine_still_lets_runtimes_and_threads_start() {
    let threads = "import threading\n\
        go = threading.Event()\nfor _ in range(64): threading.Thread(target=go.wait).start()\n\
        go.set()\nprint(input())";
    let echo = "console.log(require('fs').readFileSync(0, 'utf8'))";
    for program in [("Main.java", JAVA), ("my.js", echo), ("my.py", threads)] {
        assert_verdict("stack_limit = 1048576\nmemory_limit = 256", program, "", "pass");
    }
}

#[test]
fn the_stack_is_clamped_to_the_hard_limit() {
    let (c, shallow) = (c_program(""), |source: &str| source.replace("n - 1) + ", "n - 5) + 5 * "));
    for (file, source) in
        [("my.c", &*c), ("my.js", JAVASCRIPT)].into_iter().filter(|it| can_run(it.0))
    {
        // 200,000 frames need more than the usual stack, and less than this one.
        for (source, verdict) in [(shallow(source), "pass"), (source.to_owned(), "runtime-error")] {
            let desk = deep("", file, &source);
            let limited = Command::new("sh")
                .args(["-c", "ulimit -Ss 8176 && ulimit -Hs 40000 && exec \"$@\"", "sh"])
                .arg(binary())
                .env("PUZZLEBENCH_FRESH", "1")
                .args(["check", "p", file, "--cases", "1", "--json"])
                .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
                .current_dir(desk.path(""));
            let ran = finish(limited);
            assert_eq!(ran.json()["verdict"], verdict, "{file}: {ran:?}");
        }
    }
}

/// The numbers up to 3,000,000 take 22.9 MB.
fn long_answer(keys: &str) -> Desk {
    let source = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\n\
        for (int i = 1; i <= n; i++) printf(\"%d\\n\", i); }";
    desk(keys, "n: int(3_000_000..3_000_000)", &[("my.c", source)])
}

#[test]
fn a_right_answer_of_22_mb_passes_unless_the_puzzle_allows_less() {
    if can_run("my.c") {
        let words = "check p my.c --reference my.c --cases 1";
        let report = long_answer("").run(&format!("{words} --json")).json();
        assert_eq!(
            (&report["verdict"], &report["kinds"]["unverified"]),
            (&"pass".into(), &0.into())
        );
        let ran = long_answer("output_limit = 2").run("check p my.c --cases 1");
        ran.assert_shows(&["prints more than 2"]);
    }
}

#[test]
fn a_bad_limit_or_judge_is_refused_at_its_place() {
    for key in ["stack_limit", "output_limit"] {
        for value in ["0", "-8", "nan", "inf", "1e30", "'64M'", "true"] {
            let ran = desk(&format!("{key} = {value}"), DEPTH, &[]).run("gen p");
            ran.assert_error(2, key);
            ran.assert_error(2, "MiB");
            ran.assert_error(2, "puzzle.toml:4:");
        }
    }
    desk("judge = 'atcodr'", DEPTH, &[]).run("gen p").assert_error(2, "did you mean `atcoder`?");
    desk("judge = 'check.py'", DEPTH, &[]).run("gen p").assert_error(2, "under `checker`");
    run("check mountain my.py --judge spoj").assert_error(2, "codeforces");
}
