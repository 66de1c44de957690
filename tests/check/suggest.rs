//! `--suggest`: an edit in each language, and what keeps a wrong one from being shown.

use serde_json::{Value, json};

use crate::support::{Desk, can_run};

/// Few enough inputs that a whole search is quick. The answer is how many items reach `k`.
const PUZZLE: &str =
    "reference = 'right.py'\ninput = '''n: int(1..3); k: int(0..3)\na: list(int(0..3), len = n)'''";
const RIGHT: &str = "def solution(n, k, a):\n    return sum(it >= k for it in a)\n";

/// Each has code that a switched build could break, and one slip, on the line with `SLIP`.
const PYTHON: &str = r#""""Counts."""
import sys
count = 0
def note(item):
    global count
    if item > k: count += 1; return  # SLIP
    count += 0 * n
n, k = map(int, input().split())
for item in (int(it)
             for it in sys.stdin.read().split()):
	note(item)
print(count)
"#;

const JAVA: &str = r#"import java.util.*;
public class Main {
    static final int ONE = 1;
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), item;
        Integer none = new HashMap<Integer, Integer>().get(n);
        long count = 0;
        for (int i = 0; i < n; i++) {
            item = in.nextInt();
            if (item >= n) count += ONE; else continue; // SLIP
        }
        System.out.println(none == null ? count : -1);
    }
}"#;

const C: &str = r#"#include <stdio.h>
int a[9];
int main(void) {
    int n, k, count = 0, i;
    scanf("%d %d", &n, &k);
    for (i = 0; i < n; i++) scanf("%d", &a[i]);
    for (i = 1; i < n; i++) if (a[i] >= k) count++; /* SLIP */
    printf("%d\n", count);
    return 0;
}"#;

const CPP: &str = r#"#include <iostream>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define INT(x) int x; std::cin >> x
int main() {
    INT(n); INT(k);
    int a[3], count = 0;
    rep(i, n) std::cin >> a[i];
    rep(i, n - 1) { // SLIP
        if (a[i] >= k) count++;
    }
    std::cout << count << "\n";
}"#;

const JAVASCRIPT: &str = r#"function solution(n, k, a) {
  let count = 0
  a.forEach((item) => {
    count += Math.max(item, k) === k ? 1 : 0 // SLIP
  })
  return count
}
console.log(solution(1, 1, [1]).toFixed())
"#;

fn desk(file: &str, source: &str) -> Option<Desk> {
    let desk = Desk::new();
    desk.write("p/puzzle.toml", PUZZLE);
    desk.write("p/right.py", RIGHT);
    desk.write(file, source);
    (can_run("right.py") && can_run(file)).then_some(desk)
}

/// The edit must be the one given, and leave the file alone.
#[track_caller]
fn assert_suggests(file: &str, source: &str, (old, new): (&str, &str)) {
    let Some(desk) = desk(file, source) else { return };
    let report = desk.run(&format!("check p {file} --suggest --json")).json();
    let (index, line) = source.lines().enumerate().find(|it| it.1.contains("SLIP")).unwrap();
    // There are 4 values of `k`, and 4 + 16 + 64 lists.
    let wanted = json!({ "line": index + 1, "before": line, "after": line.replacen(old, new, 1), "cases": 336 });
    assert_eq!(report["suggestion"], wanted, "{}", report["edits"]);
    assert!(report["counterexample"]["lines"]["run"].is_array());
    assert_eq!(desk.read(file), source);
}

#[test]
fn python_gets_a_comparison() {
    assert_suggests("my.py", PYTHON, (">", ">="));
}

#[test]
fn java_gets_another_variable() {
    assert_suggests("Main.java", JAVA, (">= n", ">= k"));
}

#[test]
fn c_gets_a_bound() {
    assert_suggests("my.c", C, ("i = 1", "i = 0"));
}

#[test]
fn cpp_gets_a_bound_inside_a_macro() {
    assert_suggests("my.cpp", CPP, ("n - 1", "n"));
}

#[test]
fn a_javascript_function_gets_min_for_max() {
    assert_suggests("my.js", JAVASCRIPT, ("max", "min"));
}

#[test]
fn a_type_is_widened_in_a_build_of_its_own() {
    let source = "#include <iostream>\nint main() {\n    long long a, b;\n    std::cin >> a >> b;\n    \
                  int sum = a + b;\n    std::cout << sum;\n}\n";
    let Some(desk) = desk("my.cpp", source) else { return };
    desk.write(
        "p/puzzle.toml",
        "reference = 'right.py'\ninput = 'a: int(0..10^12); b: int(0..10^12)'",
    );
    desk.write("p/right.py", "def solution(a, b):\n    return a + b\n");
    let report = desk.run("check p my.cpp --suggest --json").json();
    assert_eq!(report["suggestion"]["after"], "    long long sum = a + b;");
}

#[test]
fn an_edit_that_passes_the_small_cases_and_fails_a_large_one_is_not_shown() {
    let mine = "def solution(n, a):\n    return sum(a[1:]) + len(a[5000:])\n";
    let Some(desk) = desk("my.py", mine) else { return };
    let input = "input = '''n: int(1..6000)\na: list(int(1..9), len = n)'''";
    desk.write("p/puzzle.toml", &format!("reference = 'right.py'\n{input}"));
    desk.write("p/right.py", "def solution(n, a):\n    return sum(a)\n");
    let report = desk.run("check p my.py --suggest --json").json();
    assert_eq!(report["suggestion"], Value::Null);
    let summary = report["edits"]["summary"].as_str().unwrap();
    assert!(summary.contains("passed the known cases, and then failed a search"), "{summary}");
}

#[test]
fn a_hang_gets_an_edit() {
    let mine = "def solution(n, k, a):\n    count = i = 0\n    while i < n:\n        count += a[0] >= k\n        \
                a = a[1:] + a[:1]\n        i += 0  # SLIP\n    return count\n";
    let Some(desk) = desk("my.py", mine) else { return };
    let report = desk.run("check p my.py --suggest --json --time-limit 0.5").json();
    assert_eq!(report["suggestion"]["after"], "        i += 1  # SLIP", "{report}");
}

#[test]
fn it_is_off_by_default_and_the_last_line_mentions_it() {
    let Some(desk) = desk("my.py", PYTHON) else { return };
    assert!(desk.run("check p my.py").out.lines().last().unwrap().contains("--suggest"));
    let report = desk.run("check p my.py --json").json();
    assert_eq!((&report["suggestion"], &report["edits"]), (&Value::Null, &Value::Null));
    let ran = desk.run("check p my.py --suggest");
    ran.assert_shows(&["a copy passes 336 cases", "- if item > k:", "+ if item >= k:"]);
    assert_eq!(ran.status, 1);
}

#[test]
fn it_says_why_no_edit_is_tried() {
    let Some(desk) = desk("my.py", PYTHON) else { return };
    desk.run("check p --suggest -- python3 my.py")
        .assert_shows(&["None was tried: that takes a source"]);
    desk.write("p/puzzle.toml", PUZZLE.split_once('\n').unwrap().1);
    desk.write("my.py", "def solution(n, k, a):\n    return a[n]\n");
    desk.run("check p my.py --suggest").assert_shows(&["None was tried: to test one"]);
}
