//! The rules' inputs reach their extremes, and a failure among them shrinks to its core.

use std::collections::HashSet;

use super::shrinking::shrunk;
use super::{Style, Value, generate, ints, rows, spec};

/// What `measure` makes of the last field, in each style.
fn over_styles<T>(description: &str, size: usize, measure: impl Fn(&Value) -> T) -> Vec<T> {
    let spec = spec(description);
    Style::ALL
        .iter()
        .map(|&style| measure(generate(&spec, size, style, 3).last().unwrap()))
        .collect()
}

fn nesting(text: &Value) -> i64 {
    let steps = text.as_str().unwrap().chars().map(|it| if "([".contains(it) { 1 } else { -1 });
    steps.fold((0, 0), |(depth, most), step| (depth + step, most.max(depth + step))).1
}

/// The most edges on a directed path, or more than there are if there is a cycle.
fn longest_path(edges: &Value) -> usize {
    let edges = rows(edges);
    let mut reached = HashSet::<i64>::from_iter(edges.iter().map(|edge| edge[0]));
    let advance = |_: &usize| {
        reached =
            edges.iter().filter(|edge| reached.contains(&edge[0])).map(|edge| edge[1]).collect();
        !reached.is_empty()
    };
    (0..=edges.len()).take_while(advance).count()
}

fn height(parents: &Value) -> usize {
    let parents = ints(parents);
    let up = |&vertex: &i64| (vertex > 1).then(|| parents[vertex as usize - 2]);
    parents.iter().map(|&it| std::iter::successors(Some(it), up).count()).max().unwrap_or(0)
}

#[test]
fn trees_dags_and_brackets_are_both_flat_and_deep() {
    let heights = over_styles("p: parents(2..51)", 50, height);
    assert!(heights.contains(&1) && heights.contains(&50), "{heights:?}");
    let paths = over_styles("e: graph(51, len = 50, acyclic, connected)", 50, longest_path);
    assert!(paths.contains(&1) && paths.contains(&50), "{paths:?}");
    let paths = over_styles("e: graph(50, len = 50, directed)", 50, longest_path);
    assert!(paths.contains(&51), "{paths:?}");
    let depths = over_styles("s: brackets(len = 2..100)", 100, nesting);
    assert!(
        depths.contains(&1) && depths.contains(&50) && (3..30).contains(&depths[0]),
        "{depths:?}"
    );
}

#[test]
fn a_sparse_graph_has_the_loops_and_repeats_that_it_may() {
    let edges = &over_styles("e: graph(10^9, len = 100, loops, repeats)", 100, rows)[0];
    assert!(edges.iter().any(|edge| edge[0] == edge[1]));
    assert!(HashSet::<&Vec<i64>>::from_iter(edges).len() < 100);
}

#[test]
fn a_rising_list_spreads_over_its_range() {
    let list = &over_styles("a: list(int(max(1, prev)..10^6), len = 101)", 101, ints)[0];
    assert!((300_000..700_000).contains(&list[50]), "{list:?}");
}

#[test]
fn long_integers_reach_both_ends() {
    let numbers =
        over_styles("x: bigint(-10^40 + 1..10^40 - 2)", 40, |it| it.as_str().unwrap().to_owned());
    assert!(numbers.contains(&format!("-{}", "9".repeat(40))));
    assert!(numbers.contains(&format!("{}8", "9".repeat(39))));
}

#[test]
fn a_failure_shrinks_to_its_core() {
    type Fails = fn(&[Value]) -> bool;
    let cases: [(&str, Fails, &str); 10] = [
        (
            "n: int(1..99); m: int(0..99)\ne: graph(n, len = m, acyclic)",
            |it| longest_path(&it[2]) >= 3,
            "4, 3, [[1, 2], [3, 1], [4, 3]]",
        ),
        ("n: int(1..99)\np: parents(n)", |it| height(&it[1]) >= 3, "4, [1, 2, 3]"),
        (
            "n: int(1..99)\np: parents(n)\nw: list(int(0..9), len = n - 1)",
            |it| {
                ints(&it[1])
                    .into_iter()
                    .zip(ints(&it[2]))
                    .any(|(parent, weight)| parent > 1 && weight == 7)
            },
            "3, [3, 1], [7, 0]",
        ),
        (
            "n: int(1..99); s: int(1..999)\na: list(int(1..9), len = n, sum = s)",
            |it| ints(&it[2]).contains(&7),
            "1, 7, [7]",
        ),
        (
            "a: list(int(-99..99), len = 1..99, sum = 0)",
            |it| ints(&it[0]).iter().any(|&a| a > 50),
            "[51, -51]",
        ),
        (
            "n: int(1..99)\na: list(int(1..n), len = 2 * n, each = 2)",
            |it| ints(&it[1]).chunks(2).any(|two| two[0] != two[1]),
            "2, [2, 1, 1, 2]",
        ),
        (
            "a: list(row(l: int(max(1, prev(r) + 1)..999), r: int(l..999)), len = 1..99)",
            |it| rows(&it[0]).iter().skip(1).any(|row| row[1] - row[0] >= 5),
            "[[1, 1], [2, 7]]",
        ),
        (
            "n: int(1..50)\na: list(row(k: int(1..9), b: list(int(10..19), len = k)), len = n, sum(k) <= 99)",
            |it| it[1].to_string().contains("17"),
            "1, [[1, [17]]]",
        ),
        (
            "n: int(1..99)\ns: brackets(\"()[]\", len = n)",
            |it| nesting(&it[1]) >= 3,
            "6, \"((()))\"",
        ),
        (
            "x: bigint(1..10^99)",
            |it| it[0].as_str().unwrap().parse::<i64>().is_err(),
            "\"9300000000000000000\"",
        ),
    ];
    let found = cases.map(|(description, fails, _)| shrunk(description, 60, fails).0);
    assert_eq!(found, cases.map(|case| case.2));
}
