//! Traced builds: they take each language's syntax, say what no case reached, and decide nothing.

use serde_json::{Value, json};

use crate::support::{Desk, can_run};

const PUZZLE: &str =
    "reference = 'right.py'\ninput = '''n: int(1..9)\na: list(int(1..10^9), len = n)'''";

/// Each sums `a`. `NEVER` is on a line whose condition no input meets, and `RARE` is added to the sum
/// where a comparison is equal that no draw makes so.
const PYTHON: &str = r#"from __future__ import annotations
class Sum:
    def __init__(self): self.total = 0
    def add(self, *items):
        for it in items: self.total += it if 0 < it <= 10**9 else 0  # NEVER
n = int(input()); a = [int(it) for it in input().split() if(it)]; s = Sum(); i = 0
while True:
    if (j := i) >= n: break
    s.add(a[j]); i += 1
if __name__ == "__main__":
    print(f"{s.total if n > 0 else 0}"[:0], s.total + (RARE if a[0] - a[-1] == n * 77777 else 0), sep="")
"#;

const JAVA: &str = r#"import java.util.*;
public class Main {
    static final int MOST = 1 > 0 ? 9 : 0;
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in); List<Integer> a = new ArrayList<>();
        int n = in.nextInt(), next; long total = 0;
        while (true) { if (a.size() < n && (next = in.nextInt()) > 0) a.add(next); else break; }
        for (Integer it : a) if (it != null) total += it;
        if (total < 0L) total = 0; // NEVER
        Object o = a; if (o instanceof List && n > MOST) return;
        switch (n % 2) { case 0: break; default: }
        System.out.println(total + (a.get(0) - a.get(n - 1) == n * 77777 ? RARE : 0));
    }
}"#;

const C: &str = r#"#include <stdio.h>
#if 1 > 0
struct { unsigned bit : 1; } flags; int a[2 > 1 ? 9 : 0];
#endif
#define unsigned int
int main(void) {
    static int once = 1 < 2; int n, *p = a; long long total = 0; scanf("%d", &n);
    for (; p < a + n && p != 0; p++) scanf("%d", p), total += *p;
    if (flags.bit == once) total = 0; /* NEVER */
    switch (n % 2) { case 0: break; default: break; }
    printf("%lld\n", total + (a[0] - a[n - 1] == n * 77777 ? RARE : 0));
}"#;

const CPP: &str = r#"#include <iostream>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define int long long
constexpr int most(int a, int b) { return a < b ? b : a; }
signed main() {
    int n, total = 0; std::cin >> n; std::vector<int> a(n); static_assert(most(1, 2) > 1, "");
    rep(i, n) { if (std::cin >> a[i]) total += 0; }
    for (auto it = a.begin(); it != a.end(); ++it) if constexpr (most(1, 2) == 2) total += *it;
    for (int it : a) if (int copy = it; copy < 0) total = 0; // NEVER
    std::cout << total + (a[0] - a[n - 1] == n * 77777 ? RARE : 0) << "\n";
}"#;

fn check(file: &str, source: &str) -> Value {
    let desk = Desk::new();
    desk.write("puzzle.toml", PUZZLE);
    desk.write("right.py", "def solution(n, a): return sum(a)");
    desk.write(file, source);
    desk.run(&format!("check . {file} --json --cases 900")).json()
}

fn assert_traced(file: &str, source: &str, never: &str) {
    if !can_run(file) || !can_run("right.py") {
        return;
    }
    let line = source.lines().position(|it| it.contains("NEVER")).unwrap() + 1;
    let right = check(file, &source.replace("RARE", "0"));
    let branches = right["unreached"]["branches"].as_array().unwrap_or_else(|| panic!("{right}"));
    let places = Vec::from_iter(branches.iter().map(|it| json!([it["line"], it["never"]])));
    assert_eq!(places, [json!([line, never])], "{right}");

    let wrong = check(file, &source.replace("RARE", "1"));
    let input = wrong["counterexample"]["input"].as_str().unwrap_or_else(|| panic!("{wrong}"));
    let numbers = Vec::from_iter(input.split_whitespace().map(|it| it.parse::<i64>().unwrap()));
    assert_eq!(numbers[1] - numbers[numbers.len() - 1], numbers[0] * 77_777);
}

#[test]
fn python_is_traced() {
    assert_traced("my.py", PYTHON, "false");
}

#[test]
fn java_is_traced() {
    assert_traced("Main.java", JAVA, "true");
}

#[test]
fn c_is_traced() {
    assert_traced("my.c", C, "true");
}

#[test]
fn cpp_is_traced() {
    assert_traced("my.cpp", CPP, "true");
}

#[test]
fn a_function_is_traced_as_a_program_is() {
    let sources = [
        ("my.py", "def solution(n, a):\n    return 0 if n > 9 else sum(a)"),
        (
            "my.c",
            "long long solution(int n, int a[], int a_len) {\nlong long s = 0; if (n > 9) return 0; while (n--) s += a[n]; return s; }",
        ),
        (
            "Solution.java",
            "class Solution { long solution(int n, int[] a) {\nlong s = 0; if (n > 9) return 0; for (int it : a) s += it; return s; } }",
        ),
    ];
    for (file, source) in sources.into_iter().filter(|it| can_run(it.0) && can_run("right.py")) {
        let branches = json!([{ "line": 2, "never": "true", "text": "n > 9" }]);
        assert_eq!(check(file, source)["unreached"]["branches"], branches, "{file}");
    }
}

#[test]
fn a_fault_of_the_traced_build_alone_is_no_failure() {
    if can_run("my.py") {
        let source = "import os\ndef solution(n, a):\n    return sum(a) + (n > 4 and 'PUZZLEBENCH_TRACE' in os.environ)";
        let report = check("my.py", source);
        assert_eq!(
            (&report["verdict"], &report["notes"]),
            (&json!("pass"), &json!([])),
            "{report}"
        );
    }
}

#[test]
fn a_language_with_no_trace_claims_nothing_about_branches() {
    if can_run("my.js") && can_run("right.py") {
        let report = check(
            "my.js",
            "function solution(n, a) { return n > 9 ? 0 : a.reduce((x, y) => x + y); }",
        );
        assert_eq!((&report["verdict"], &report["unreached"]), (&json!("pass"), &Value::Null));
        assert!(report["kinds"]["mutated"].as_u64() > Some(0));
    }
}

#[test]
fn code_after_a_return_that_is_always_taken_is_unreached() {
    if can_run("my.py") {
        let report = check(
            "my.py",
            "def solution(n, a):\n    if n < 10:\n        return sum(a)\n    return -1",
        );
        assert_eq!(
            report["unreached"]["branches"],
            json!([{ "line": 2, "never": "false", "text": "n < 10" }])
        );
    }
}

#[test]
fn a_copy_that_cannot_be_traced_is_said() {
    if can_run("my.py") {
        let source = "import os\ndef solution(n, a):\n    return sum(a) if 'PUZZLEBENCH_TRACE' not in os.environ else 0";
        let report = check("my.py", source);
        assert_eq!((&report["verdict"], &report["unreached"]), (&json!("pass"), &Value::Null));
        assert!(report["notes"].to_string().contains("branches were not counted"), "{report}");
    }
}
