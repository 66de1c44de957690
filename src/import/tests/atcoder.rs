//! Format blocks, and the constraints under their own heading.

use super::drafted;
use super::programs::{assert_drafts, atcoder, one_line};

#[track_caller]
fn assert_read(constraints: &str, format: &str, inputs: &[&str], input: &str) {
    assert_drafts(&atcoder("Count them.", constraints, format, inputs), input);
}

const LIST: &str = "N\nA_1 A_2 \\ldots A_N";
const EDGES: &str = "N M\nu_1 v_1\n\\vdots\nu_M v_M";

#[test]
fn a_bound_may_be_any_arithmetic_on_other_values() {
    assert_read(
        "$2 \\le N \\le 2\\times 10^{5}$\n$0 \\leq M \\leq \\min\\left(\\frac{N(N-1)}{2}, 5\\,000\\right)$\n$|X| < 2^{31}$",
        "N M X",
        &["3 3 -7"],
        "N: int(2..200_000); M: int(0..min(N * (N - 1) / 2, 5000)); X: int(-2_147_483_647..2_147_483_647)",
    );
    assert_read(
        "$1 \\le H, W$\n$HW \\le 10^6$",
        "H W",
        &["2 3"],
        "H: int(1..10^6); W: int(1..10^6 / H)",
    );
}

#[test]
fn a_comma_lists_subjects_or_starts_another_chain() {
    assert_read("$1 \\le a, b \\le 9$", "a b", &["1 2"], "a: int(1..9); b: int(1..9)");
    assert_read(
        "$0 < a \\le 100,100 \\le b \\le 1,000$",
        "a b",
        &["1 200"],
        "a: int(1..100); b: int(100..1000)",
    );
}

#[test]
fn each_wording_of_order_and_difference_gives_its_option() {
    for (line, options) in [
        ("$A_1 < A_2 < \\cdots < A_N$", "distinct, sorted"),
        ("$A_i \\geq A_{i+1}$ $(1 \\le i < N)$", "descending"),
        ("$A_i \\neq A_j$ if $i \\neq j$.", "distinct"),
        ("$i \\neq j \\implies A_i \\neq A_j$", "distinct"),
        ("$A_i$ are pairwise distinct.", "distinct"),
        ("$A_i$ は相異なる", "distinct"),
        ("$\\sum_{i=1}^N A_i \\le 500$", "total = 500"),
        ("$A_1 + A_2 + \\dots + A_N = 12$", "sum = 12"),
    ] {
        let sample = if options == "descending" { "3 / 5 4 3" } else { "3 / 3 4 5" };
        let constraints = format!("$1 \\le N \\le 9$\n$1 \\le A_i \\le 10$\n{line}");
        assert_read(
            &constraints,
            LIST,
            &[sample],
            &format!("N: int(1..9) / A: list(int(1..10), len = N, {options})"),
        );
    }
}

#[test]
fn an_item_may_be_bounded_by_its_index_its_neighbour_or_its_twin() {
    let bounds = "$2 \\le N \\le 9$\n";
    assert_read(
        &format!("{bounds}$1 \\le P_i < i$"),
        "N\nP_2 \\ldots P_N",
        &["4 / 1 2 2"],
        "N: int(2..9) / P: list(int(1..i + 1), len = N - 1, index = i)",
    );
    assert_read(
        &format!("{bounds}$1 \\le A_i \\le 50$\n$A_i + 2 \\le A_{{i+1}}$"),
        LIST,
        &["3 / 1 3 9"],
        "N: int(2..9) / A: list(int(max(1, prev + 2)..50), len = N)",
    );
    assert_read(
        &format!("{bounds}$1 \\le B_i \\le A_i \\le 50$"),
        &format!("{LIST}\nB_1 \\ldots B_N"),
        &["2 / 4 5 / 4 1"],
        "N: int(2..9) / A: list(int(1..50), len = N) / B: list(int(1..A[i]), len = N, index = i)",
    );
}

#[test]
fn the_words_for_a_graph_choose_its_form() {
    let bounds = "$2 \\le N \\le 9$\n$1 \\le M \\le 20$\n$1 \\le u_i, v_i \\le N$\n";
    for (story, line, flags) in [
        ("", "The given graph is simple and connected.", ", connected"),
        ("", "One can travel between any two towns.", ", connected, loops, repeats"),
        ("", "与えられるグラフは単純である", ""),
        ("You are given a directed graph.", "The graph has no cycles.", ", acyclic, repeats"),
        ("You are given a simple undirected graph.", "$u_i < v_i$", ", ordered"),
    ] {
        let page = atcoder(story, &format!("{bounds}{line}"), EDGES, &["3 2 / 1 2 / 2 3"]);
        assert_drafts(
            &page,
            &format!("N: int(2..9); M: int(1..20) / rows: graph(N, len = M{flags})"),
        );
    }
    assert_read(
        "$2 \\le N \\le 9$\n$1 \\le u_i, v_i \\le N$\n$1 \\le w_i \\le 5$\nThe graph is a tree.",
        "N\nu_1 v_1 w_1\n:\nu_{N-1} v_{N-1} w_{N-1}",
        &["3 / 1 2 5 / 3 2 1"],
        "N: int(2..9) / rows: tree(N, weight = int(1..5))",
    );
    assert_drafts(
        &atcoder(
            "You are given a rooted tree.",
            "$2 \\le N \\le 9$\n$1 \\le P_i < i$",
            "N\nP_2 \\ldots P_N",
            &["4 / 1 2 2"],
        ),
        "N: int(2..9) / P: parents(N, ordered)",
    );
}

#[test]
fn the_samples_tell_a_grid_of_letters_from_one_of_numbers() {
    let format = "H W\nS_{1,1} \\ldots S_{1,W}\n\\vdots\nS_{H,1} \\ldots S_{H,W}";
    let size = "$1 \\le H, W \\le 9$\n";
    assert_read(
        &format!(
            "{size}$S_{{i,j}}$ is `.`, `#`, `S` or `G`.\nEach of `S` and `G` occurs exactly once."
        ),
        format,
        &["2 3 / S.# / ..G"],
        "H: int(1..9); W: int(1..9) / S: grid(\"GS#.\", rows = H, cols = W, once = \"SG\")",
    );
    assert_read(
        &format!("{size}$S_{{i,j}} \\in \\lbrace 0, 1 \\rbrace$"),
        format,
        &["2 3 / 0 1 1 / 1 0 0"],
        "H: int(1..9); W: int(1..9) / S: grid(int(0..1), rows = H, cols = W)",
    );
}

#[test]
fn strings_of_digits_and_long_integers_are_no_machine_integers() {
    assert_read(
        "$S$ is a string of length between $1$ and $20$ consisting of `0` and `1`.",
        "S",
        &["101"],
        "S: string(\"01\", len = 1..20)",
    );
    assert_read(
        "$S$ は英小文字からなる長さ $3$ 以上 $10^5$ 以下の文字列",
        "S",
        &["abc"],
        "S: string(\"a-z\", len = 3..100_000)",
    );
    assert_read("$0 \\le X < 10^{1000}$", "X", &["12"], "X: bigint(0..10^1000 - 1)");
}

#[test]
fn rows_may_carry_their_length_or_form_a_triangle() {
    assert_read(
        "$1 \\le N \\le 9$\n$1 \\le k_i \\le 5$\n$1 \\le x_{i,1} < \\dots < x_{i,k_i} \\le 7$\n$\\sum k_i \\le 20$",
        "N\nk_1 x_{1,1} \\ldots x_{1,k_1}\n\\vdots\nk_N x_{N,1} \\ldots x_{N,k_N}",
        &["2 / 1 4 / 3 1 2 7"],
        "N: int(1..9) / rows: list(row(k: int(1..5), x: list(int(1..7), len = k, distinct, sorted)), len = N, sum(k) <= 20)",
    );
    assert_read(
        "$2 \\le N \\le 9$\n$0 \\le D_{i,j} \\le 7$",
        "N\nD_{1,2} \\ldots D_{1,N}\n\\vdots\nD_{N-1,N}",
        &["4 / 1 2 3 / 4 5 / 6"],
        "N: int(2..9) / D: list(list(int(0..7), len = N - i - 1), len = N - 1, index = i)",
    );
}

#[test]
fn each_kind_of_query_has_its_own_bounds() {
    assert_read(
        "$1 \\le Q \\le 9$\nIn a query of the first type, $1 \\le x \\le y \\le 50$.\nIn a query of type $2$, $0 \\le x \\le 3$.",
        "Q\n\\mathrm{query}_1\n\\vdots\n\\mathrm{query}_Q\n\n1 x y\n\n2 x",
        &["2 / 1 4 9 / 2 0"],
        "Q: int(1..9) / queries: list(one_of( / row(1, x: int(1..50), y: int(x..50)), / row(2, x: int(0..3)), / ), len = Q)",
    );
}

#[test]
fn test_cases_get_the_cap_on_their_sum() {
    assert_read(
        "$1 \\le T \\le 100$\n$1 \\le N \\le 1000$\n$1 \\le A_i \\le 5$\nThe sum of $N$ over all test cases is at most $2000$.",
        &format!("T\n\\text{{case}}_1\n\\vdots\n\\text{{case}}_T\n\n{LIST}"),
        &["2 / 1 / 4 / 2 / 1 5"],
        "T: int(1..100) / tests: cases(T, sum(N) <= 2000) { / N: int(1..1000) / A: list(int(1..5), len = N) / }",
    );
}

#[test]
fn a_constraint_that_is_not_understood_to_its_end_is_marked() {
    for line in [
        "$N$ is a prime.",
        "$1 \\le N \\le \\sqrt{A_1}$",
        "$N \\le 9!$",
        "If $N = 3$, then $A_i \\le 7$.",
        "$A_i \\le A_j + 5$",
        "Some $A_i$ is even.",
        "$A_i$ は $3$ の倍数でない",
        "$N$ can be written as a sum of two squares.",
    ] {
        let constraints = format!("$1 \\le N \\le 9$\n$1 \\le A_i \\le 10$\n{line}");
        let drafted = drafted(&atcoder("", &constraints, LIST, &["3 / 4 2 2"]));
        assert_eq!(drafted.unread.len(), 1, "{line}\n{drafted:#?}");
    }
}

#[test]
fn a_line_that_a_sample_breaks_is_left_out_and_says_so() {
    let drafted = drafted(&atcoder("", "$1 \\le N \\le 2$", "N", &["3"]));
    assert_eq!(drafted.unread, ["1 ≤ N ≤ 2 (as it was read, an example breaks this)"]);
}

#[test]
fn a_promise_in_the_story_is_marked_and_a_consequence_is_not() {
    let marks = |story| drafted(&atcoder(story, "$1 \\le N \\le 9$", "N", &["3"])).unread;
    assert_eq!(
        marks("Find a path. It is guaranteed that one exists."),
        ["It is guaranteed that one exists."]
    );
    assert_eq!(marks("答えが存在することは保証されます。").len(), 1);
    assert!(
        marks("It can be proved that the answer always exists. He wants to guarantee a win.")
            .is_empty()
    );
}

#[test]
fn with_an_unread_line_a_list_keeps_what_all_samples_share() {
    let page = |line: &str, inputs| {
        atcoder("", &format!("$1 \\le N \\le 9$\n$1 \\le A_i \\le 50$\n{line}"), LIST, inputs)
    };
    let rising: &[&str] = &["4 / 1 3 8 9", "3 / 2 5 7"];
    let options = |line, inputs| {
        one_line(&drafted(&page(line, inputs))).split_once("len = N").unwrap().1.to_owned()
    };
    assert_eq!(options("The heights $A$ form a staircase.", rising), ", distinct, sorted)");
    assert_eq!(
        options("The heights $A$ form a staircase.", &["4 / 1 3 3 9", "3 / 2 5 7"]),
        ", sorted)"
    );
    assert_eq!(options("$N$ is a prime.", rising), ")");
    assert_eq!(options("", rising), ")");
}

#[test]
fn a_sample_gets_the_output_that_has_its_number() {
    let page = atcoder("", "$1 \\le N \\le 9$", "N", &[]);
    let block = |label: &str, text: &str| format!("```{label}\n{text}\n```\n\n");
    let blocks = [
        ("input1", "1"),
        ("output1", "10"),
        ("output1", "a picture"),
        ("input2", "2"),
        ("input3", "3"),
        ("output3", "30"),
    ];
    let page = page + &blocks.map(|(label, text)| block(label, text)).concat();
    let files = super::draft(&page, "test").unwrap().files;
    assert_eq!(Vec::from_iter(files[1..].iter().map(|it| it.1.trim())), ["1", "10", "3", "30"]);
}

#[test]
fn none_of_them_is_a_value() {
    let constraints = "$-9 \\le X, Y \\le 9$\n$X$ and $Y$ are distinct, and none of them is $0$.";
    let input = "X: int(-9..9); Y: int(-9..9) / where X != 0 / where Y != 0 / where X != Y";
    assert_read(constraints, "X Y", &["1 2"], input);
}

#[test]
fn an_unread_line_on_travel_keeps_the_roads_connected() {
    let bounds = "$2 \\le N \\le 9$\n$1 \\le M \\le 20$\n$1 \\le u_i, v_i \\le N$";
    let constraints = format!("{bounds}\nOne can travel among the $N$ towns at will.");
    let page =
        atcoder("", &constraints, EDGES, &["4 3 / 1 2 / 2 3 / 4 2", "3 3 / 1 2 / 2 3 / 1 3"]);
    assert!(
        one_line(&drafted(&page)).contains("graph(N, len = M, connected"),
        "{:#?}",
        drafted(&page)
    );
}
