//! Solutions as LeetCode's editor has them. Each language's sample answers every puzzle here, so the
//! entry is also chosen by its parameters' names. The examples' answers were worked out on paper.

use serde_json::{Value, json};

use crate::support::{Desk, can_run};
use crate::{check_at, solution};

/// The keys of its `puzzle.toml`, and its table of examples.
type Puzzle = (&'static str, &'static str);

const SPINES: Puzzle = (
    "input = '''root: binary_tree(int(-9..9), len = 1..9, distinct)\nstart: node(root)'''",
    "[3,9,2,null,null,5,7,-1]\t2\t[[2,5,-1],[7]]\n[1]\t1\t[[1],[]]",
);
const CHAIN: Puzzle = (
    "input = 'lists: list(linked_list(int(0..9), len = 0..5), len = 0..5)'",
    "[[1,2],[],[3]]\t[3,null,2,null,1]\n[[]]\t[]",
);
const FLIP: Puzzle = (
    "input = 'board: grid(char(\"XO\"), rows = 1..5, cols = 1..5)'",
    r#"[["X","O","O"],["O","O","X"]]	[["O","X","X"],["X","X","O"]]"#,
);
const DEDUPE: Puzzle = (
    "in_place = 'nums'\nreturns_length = true\ninput = 'nums: list(int(0..5), len = 1..9, sorted)'",
    "[1,1,2,4,4]\t[1,2,4]",
);
const SQUARES: Puzzle = (
    "input = 'matrix: list(list(int(0..10^7), len = 0..4), len = 1..4)'",
    "[[10000000,2],[],[3]]\t[[100000000000000,4],[],[9]]",
);
const SHELF: Puzzle = (
    "input = '''sizes: list(int(0..9), len = 1..3)\n\
     calls: calls(\"Shelf\", add(size: int(0..9)), mean(), allAbove(limit: int(0..9)), len = 1..20)'''",
    r#"[1,2]	[["add",4],["mean"],["allAbove",1],["allAbove",4]]	[null,null,2.33333,[2,4],[]]"#,
);
const TIE: Puzzle = ("input = 'tree: binary_tree(int(1), len = 1)'", "[1]\t[1]");
const COUNT: Puzzle = ("input = 'step: int(1..9)'", "3\t3\n5\t5");

fn desk((keys, examples): Puzzle, name: &str, text: &str) -> Desk {
    let desk = Desk::new();
    desk.write("puzzle.toml", &format!("judge = 'leetcode'\n{keys}\n"));
    desk.write("examples.tsv", examples);
    desk.write(name, text);
    desk.write("right/all.py", &solution("leetcode/all.py"));
    desk
}

fn report(puzzle: Puzzle, name: &str, text: &str, options: &[&str]) -> Value {
    let desk = desk(puzzle, name, text);
    check_at(&desk, &[&[".", name, "--json", "--cases", "25"], options].concat()).json()
}

fn every_kind_of_entry_is_called(extension: &str) {
    let (name, text) = (format!("my.{extension}"), solution(&format!("leetcode/all.{extension}")));
    if !can_run(&name) || !can_run("all.py") {
        return;
    }
    for (puzzle, entry) in [
        (SPINES, "spines"),
        (CHAIN, "chain"),
        (FLIP, "flip"),
        (DEDUPE, "dedupe"),
        (SQUARES, "squares"),
        (SHELF, "shelf"),
    ] {
        let report = report(puzzle, &name, &text, &["--reference", "right/all.py"]);
        let called = report["entry"].as_str().map(str::to_lowercase);
        assert_eq!(json!([report["verdict"], called]), json!(["pass", entry]), "{report}");
    }

    let tied = report(TIE, &name, &text, &[]);
    let seen = json!([tied["verdict"], tied["counterexample"]["actual"]]);
    assert_eq!(seen, json!(["wrong-answer", "[1, (cycle)]"]), "{tied}");

    let counted = report(COUNT, &name, &text, &[]);
    let found = &counted["counterexample"];
    let seen = json!([counted["cause"], found["earlier"], found["input"], found["actual"]]);
    assert_eq!(seen, json!(["kept-state", ["3\n"], "5\n", "8"]), "{counted}");
}

macro_rules! languages {
    ($($name:ident $extension:literal)*) => {$(
        #[test]
        fn $name() {
            every_kind_of_entry_is_called($extension);
        }
    )*};
}

languages! {
    in_python "py"
    in_javascript "js"
    in_typescript "ts"
    in_java "java"
    in_kotlin "kt"
    in_csharp "cs"
    in_cpp "cpp"
    in_c_too "c"
    in_go "go"
    in_rust "rs"
}

#[test]
fn a_design_problem_shrinks_to_its_first_wrong_call() {
    if !can_run("my.py") {
        return;
    }
    let text = solution("leetcode/all.py").replace("size > limit", "size > limit or size == 7");
    let desk = desk(SHELF, "my.py", &text);
    let ran = check_at(&desk, &[".", "my.py", "--reference", "right/all.py"]);
    ran.assert_shows(&[
        r#"["Shelf","allAbove"] [[[7]],[7]]"#,
        "first at call 1, allAbove(7): expected [], actual [7]",
    ]);
}

#[test]
fn a_length_that_the_list_lacks_is_a_wrong_answer() {
    let text =
        "class Solution:\n    def f(self, nums):\n        nums[:] = [1, 2, 4]\n        return 4";
    if can_run("my.py") {
        let actual = &report(DEDUPE, "my.py", text, &[])["counterexample"]["actual"];
        assert!(actual.as_str().unwrap().ends_with("(length 4)]"), "{actual}");
    }
}

#[test]
fn a_helper_is_never_checked_in_place_of_its_caller() {
    let text = "class Solution:\n    def same(self, step):\n        return step\n\n    \
                def outer(self, n):\n        return self.middle(n, 1)\n\n    \
                def middle(self, a, b):\n        return self.same(a) + b\n";
    if can_run("my.py") {
        let report = report(COUNT, "my.py", text, &[]);
        assert_eq!(json!([report["entry"], report["verdict"]]), json!(["outer", "wrong-answer"]));
    }
}

#[test]
fn the_examples_choose_between_functions_that_look_alike() {
    let text = "const half = (step) => step / 2;\nconst whole = (step) => step;\n";
    if can_run("my.js") {
        let ran = check_at(&desk(COUNT, "my.js", text), &[".", "my.js"]);
        ran.assert_shows(&[
            "JavaScript function whole",
            "weakness `whole` was checked",
            "as well on the examples as `half`",
        ]);
    }
}

#[test]
fn lines_stay_the_users_own() {
    for (name, text) in [
        ("my.py", "class Solution:\n    def f(self, step) -> List:\n        return deque().pop()"),
        ("my.ts", "type N = number;\nfunction f(step: N): N {\n    return [][0].x;\n}"),
        ("my.java", "class Solution {\nint f(int step) {\nreturn new Stack<Integer>().pop(); }}"),
        ("my.cs", "class Solution {\nint F(int step) {\nreturn step > 0 ? throw new() : 0; }}"),
        ("my.go", "func f(step int) int {\nvar a sort.IntSlice\nreturn a[step] }"),
        (
            "my.cpp",
            "struct Solution {\nint f(int step) {\nreturn *(volatile int *)(size_t)step; }};",
        ),
    ] {
        if can_run(name) {
            let report = report(COUNT, name, text, &[]);
            assert_eq!(report["counterexample"]["line"], 3, "{name}: {report}");
        }
    }
}

#[test]
fn a_tree_may_be_as_deep_as_it_is_large() {
    let puzzle = ("input = 'root: binary_tree(int(0), len = 1..10^5)'", "[0,0]\t2");
    for (name, text) in [
        ("my.py", "def f(root): return 1 + f(root.left) + f(root.right) if root else 0"),
        ("my.js", "const f = (root) => (root ? 1 + f(root.left) + f(root.right) : 0);"),
        (
            "my.java",
            "class Solution { int f(TreeNode t) { return t == null ? 0 : 1 + f(t.left) + f(t.right); } }",
        ),
    ] {
        if can_run(name) {
            let desk = desk(puzzle, name, text);
            desk.write("test/deep.in", &format!("0{}\n", " null 0".repeat(99_999)));
            desk.write("test/deep.out", "100000\n");
            let ran = check_at(&desk, &[".", name, "--json", "--cases", "3"]);
            assert_eq!(ran.json()["verdict"], "pass", "{name}: {ran:?}");
        }
    }
}

#[test]
fn a_result_counts_as_it_was_before_the_next_call() {
    let puzzle = (
        "input = 'calls: calls(\"Box\", grow(), len = 2)'",
        r#"[["grow"],["grow"]]	[null,[1],[2]]"#,
    );
    for (name, text) in [
        ("my.py", "class Box:\n def __init__(s): s.a = [0]\n def grow(s): s.a[0] += 1; return s.a"),
        ("my.js", "class Box { a = [0]; grow() { this.a[0]++; return this.a; } }"),
        ("my.java", "class Box { int[] a = {0}; int[] grow() { a[0]++; return a; } }"),
        ("my.cs", "class Box { int[] a = {0}; int[] Grow() { a[0]++; return a; } }"),
    ] {
        if can_run(name) {
            assert_eq!(report(puzzle, name, text, &[])["verdict"], "pass", "{name}");
        }
    }
}

#[test]
fn nodes_of_a_tree_may_come_in_a_list() {
    let input = "input = '''root: binary_tree(int(0..9), len = 2, distinct)\n\
                 nodes: list(node(root), len = 1)'''";
    for (name, text) in [
        ("my.py", "def f(root, nodes): return nodes[0]"),
        ("my.js", "const f = (root, nodes) => nodes[0];"),
    ] {
        if can_run(name) {
            let report = report((input, "[1,2]\t[2]\t2"), name, text, &[]);
            assert_eq!(report["verdict"], "pass", "{name}: {report}");
        }
    }
}

#[test]
fn a_function_that_is_passed_on_or_named_solution_is_a_helper_too() {
    for body in ["max(map(self.solution, [step])) + 1", "self.solution(step) + 1"] {
        let text = format!(
            "class Solution:\n def solution(self, step): return step\n def f(self, step): return {body}"
        );
        if can_run("my.py") {
            assert_eq!(report(COUNT, "my.py", &text, &[])["entry"], "f", "{body}");
        }
    }
}

#[test]
fn nothing_is_no_answer_where_a_list_is_declared() {
    let empty = ("input = 'root: binary_tree(int(0), len = 0)'", "[]\t[]");
    for (name, text) in [
        ("my.js", "/** @return {number[]} */\nvar f = function (root) { if (root) return [0]; };"),
        ("my.py", "def f(root):\n \"\"\":rtype: List[int]\"\"\"\n pass"),
    ] {
        if can_run(name) {
            assert_eq!(report(empty, name, text, &[])["verdict"], "wrong-answer", "{name}");
        }
    }
}

#[test]
fn kept_state_may_show_as_a_hang() {
    let text = "seen = []\ndef f(step):\n while seen: pass\n seen.append(1)\n return step";
    if can_run("my.py") {
        let report = report(COUNT, "my.py", text, &["--time-limit", "0.3"]);
        assert_eq!(
            json!([report["verdict"], report["cause"]]),
            json!(["time-limit", "kept-state"])
        );
    }
}

#[test]
fn elsewhere_a_function_without_a_result_and_a_name_like_a_nodes_stay_the_solutions_own() {
    for (name, text) in [
        (
            "my.rs",
            "enum TreeNode {} fn solution(n: i64) { println!(\"{:.1}\", 2.0 * n as f64); }\n\
             fn main() { solution(std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()) }",
        ),
        ("my.c", "enum { TreeNode = 2 }; int solution(int n) { return TreeNode * n; }"),
    ] {
        if can_run(name) {
            let desk = crate::doubling_desk(&[(name, text)]);
            desk.write("puzzle.toml", "input = 'n: int(1..3)'\ntolerance = 1e-6");
            let ran = crate::check_double(&desk, name, &[], &[]);
            assert_eq!(ran.json()["verdict"], "pass", "{ran:?}");
        }
    }
}

#[test]
fn the_manuals_transcript_is_true() {
    if can_run("mine.py") && can_run("accepted.java") {
        let desk = Desk::new();
        desk.copy(&crate::support::root().join("examples/leetcode"), "");
        let page = include_str!("../../docs/leetcode.md").replace("\r\n", "\n");
        let block = page.split_once("$ puzzlebench ").unwrap().1.split_once("```").unwrap().0;
        let (command, shown) = block.split_once('\n').unwrap();
        assert_eq!(desk.run(command).out, shown);
    }
}

#[test]
fn a_plain_list_is_no_answer_where_a_node_is_declared() {
    if can_run("my.py") {
        let report = report(TIE, "my.py", "def f(tree) -> 'TreeNode': return [1]", &[]);
        assert_eq!(report["counterexample"]["actual"], "[1] (not a node)");
    }
}

#[test]
fn an_earlier_attempt_under_a_longer_name_is_not_the_entry() {
    if can_run("my.py") {
        let report = report(
            COUNT,
            "my.py",
            "def countOld(step): return step\ndef count(step): return 0",
            &[],
        );
        assert_eq!(json!([report["entry"], report["verdict"]]), json!(["count", "wrong-answer"]));
    }
}
