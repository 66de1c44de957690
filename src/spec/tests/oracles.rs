//! A rule lets through exactly the inputs that a plain loop does, and names what breaks it.

use super::{Value, ints, rows, show, spec, values};

/// `strict` must list and accept just those inputs of `loose`, at this size, that pass `oracle`.
fn assert_selects(strict: &str, loose: &str, size: usize, oracle: impl Fn(&Value) -> bool) {
    let (text, strict) = (strict, spec(&format!("a: {strict}")));
    let mut all = spec(&format!("a: {loose}")).enumerate(size, 20_000).unwrap();
    for input in &all {
        assert_eq!(strict.validate(input).is_ok(), oracle(&input[0]), "{text}: {}", show(input));
    }
    all.retain(|input| oracle(&input[0]));
    let mut listed = strict.enumerate(size, 20_000).expect(text);
    all.sort();
    listed.sort();
    assert!(!all.is_empty() && listed == all, "{text}");
}

fn all_differ<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items = Vec::from_iter(items);
    (0..items.len()).all(|at| !items[..at].contains(&items[at]))
}

#[test]
fn rules_on_integers() {
    let check = |strict, oracle: &dyn Fn(&[i64]) -> bool| {
        assert_selects(strict, "list(int(-1..4), len = 4)", 4, |list| oracle(&ints(list)));
    };
    let within = |a: &[i64], lo, hi| a.iter().all(|it| (lo..=hi).contains(it));
    let rising = |a: &[i64]| a.iter().zip(1..).all(|(&it, most)| (1..=most).contains(&it));
    check("list(int(1..i + 1), len = 4, index = i)", &rising);
    check("list(int(max(0, prev + 1)..4), len = 4)", &|a| {
        a[0] >= 0 && a.is_sorted_by(|x, y| x < y)
    });
    check("list(int(-1..4), len = 4, where = abs(item - prev) < 2, where = item != 0)", &|a| {
        !a.contains(&0) && a.is_sorted_by(|x, y| x.abs_diff(*y) < 2)
    });
    check("list(int(-1..4), len = 4, sum = 2)", &|a| a.iter().sum::<i64>() == 2);
    check("list(int(1..2), len = 4, each = 2)", &|a| within(a, 1, 2) && a.iter().sum::<i64>() == 6);
    check("list(int(-1..4), len = 4)\nwhere a[-2] == count(a, 4)", &|a| {
        a[2] == a.iter().filter(|&&it| it == 4).count() as i64
    });
    check("permutation(4, index = i, where = item != i + 1)", &|a| {
        within(a, 1, 4) && all_differ(a.iter()) && a.iter().zip(1..).all(|(&it, at)| it != at)
    });
    check("parents(5, ordered)", &rising);
    check("parents(4, root = -1, from = 0)", &|a| {
        let up = |vertex: i64, _| if vertex < 0 { vertex } else { a[vertex as usize] };
        let roots = a.iter().filter(|&&it| it == -1).count();
        within(a, -1, 3) && roots == 1 && (0..4).all(|vertex| (0..4).fold(vertex, up) == -1)
    });
}

#[test]
fn rules_on_rows() {
    let check = |strict: &str, oracle: &dyn Fn(&[Vec<i64>]) -> bool| {
        let loose = "list(row(int(1..3), int(1..3)), len = 3)";
        assert_selects(strict, loose, 3, |list| oracle(&rows(list)));
    };
    let list = |options| format!("list(row(x: int(1..3), y: int(1..3)), len = 3, {options})");
    check(&list("distinct = (y, x)"), &|a| all_differ(a.iter()));
    check(&list("distinct = x, descending = y"), &|a| {
        all_differ(a.iter().map(|it| it[0])) && a.is_sorted_by_key(|it| -it[1])
    });
    check(&list("sum(y) == 5"), &|a| a.iter().map(|it| it[1]).sum::<i64>() == 5);
    let no_loop = |a: &[Vec<i64>]| a.iter().all(|it| it[0] != it[1]);
    check("graph(3, len = 3, directed)", &|a| no_loop(a) && all_differ(a.iter()));
    check("graph(3, len = 3, loops, ordered)", &|a| {
        a.iter().all(|it| it[0] <= it[1]) && all_differ(a.iter())
    });
    check("graph(3, len = 3, repeats, connected)", &|a| {
        no_loop(a) && (1..=3).all(|it| a.concat().contains(&it))
    });
    check("graph(3, len = 3, acyclic, repeats)", &|a| {
        let orders = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];
        orders
            .iter()
            .any(|rank| a.iter().all(|it| rank[it[0] as usize - 1] < rank[it[1] as usize - 1]))
    });
}

#[test]
fn rules_on_grids_and_strings() {
    let loose = "grid(int(0..4), rows = 2, square)";
    assert_selects("grid(int(0..4), rows = 2, square, distinct)", loose, 2, |grid| {
        all_differ(rows(grid).concat().into_iter())
    });
    assert_selects(
        "grid(int(1..4), rows = 2, square, symmetric, diagonal = 0)",
        loose,
        2,
        |grid| matches!(rows(grid).concat()[..], [0, above @ 1..=4, below, 0] if above == below),
    );
    let check = |strict, loose, oracle: fn(&str) -> bool| {
        assert_selects(strict, loose, 4, |text| oracle(text.as_str().unwrap()));
    };
    check(
        "string(\"ab\", len = 4, once = \"S\", some = \"b\")",
        "string(\"abS\", len = 4)",
        |text| text.matches('S').count() == 1 && text.contains('b'),
    );
    check("brackets(\"()[]\", len = 4)", "string(\"()[]\", len = 4)", |text| {
        (0..2).fold(text.to_owned(), |rest, _| rest.replace("()", "").replace("[]", "")).is_empty()
    });
    let numbers = spec("x: bigint(-10^2..5 * 7)");
    let listed = (1..=3).flat_map(|size| numbers.enumerate(size, 200).unwrap());
    let mut listed =
        Vec::from_iter(listed.map(|it| it[0].as_str().unwrap().parse::<i64>().unwrap()));
    listed.sort_unstable();
    assert_eq!(listed, Vec::from_iter(-100..=35));
}

#[test]
fn the_place_that_breaks_a_rule_is_named() {
    let rows = "list(row(x: int(1..9), y: int(1..9)), len = 2";
    let cases = [
        ("graph(3, len = 2, acyclic)", "[[2, 3], [3, 2]]", "a has a cycle through vertex 2"),
        ("tree(2, ordered)", "[[2, 1]]", "a[0] names vertex 2 before the lower 1"),
        (
            "tree(2, weights = row(c: int(1..9), d: int(c..9)))",
            "[[2, 1, 5, 4]]",
            "a[0].d is 4, outside c..9 = 5..9",
        ),
        (
            &format!("{rows}, distinct = y)"),
            "[[1, 2], [3, 2]]",
            "a[1] is [3, 2], with the same y as item 0",
        ),
        (
            &format!("{rows}, sorted = y)"),
            "[[1, 2], [3, 1]]",
            "a[1] has y = 1, out of order after 2",
        ),
        (&format!("{rows}, sum(x) == 5)"), "[[1, 2], [3, 1]]", "a has sum(x) = 4, not 5"),
        (
            "list(int(1..9), len = 2, where = item != prev)",
            "[3, 3]",
            "a[1] is 3, which breaks `item != prev`",
        ),
        ("list(int(1..2), len = 4, each = 2)", "[1, 2, 2, 2]", "a has 1 1 time, not 2"),
        (
            "list(bool, len = 1)\nb: list(bool, len = 1, apart = a)",
            "[true], [true]",
            "b[0] is true, which is in `a` too",
        ),
        ("string(\".#\", len = 2, some = \"#\")", "\"..\"", "a has no '#'"),
        (
            "grid(int(0..9), rows = 2, square, symmetric)",
            "[[0, 1], [2, 0]]",
            "a[0][1] is 1, but cell [1][0] is 2",
        ),
        (
            "grid(\"o\", rows = 2, square, diagonal = \"-\")",
            r#"["--", "o-"]"#,
            "a[0][1] is \"-\", which belongs on the diagonal",
        ),
        ("parents(3)", "[3, 2]", "a[0] is 3, so vertex 2 does not lead to the root"),
        ("parents(2, root = 0)", "[0, 0]", "a[1] is 0, a second root"),
        ("brackets(len = 4)", "\"())(\"", "a has ')' at position 2, which has no partner"),
        (
            "bigint(1..10^30)",
            "\"007\"",
            "a is 007, not an integer in plain digits with no leading zero",
        ),
    ];
    for (form, input, cause) in cases {
        assert_eq!(
            spec(&format!("a: {form}")).validate(&values(input)).unwrap_err().cause.to_string(),
            cause
        );
    }
}

#[test]
fn a_field_wins_over_prev_and_item() {
    let spec =
        spec("prev: int(2); item: int(1..9)\na: list(int(prev..9), len = 2, where = item > 5)");
    let holds = |input| spec.validate(&values(input)).is_ok();
    assert_eq!(["2, 6, [5, 2]", "2, 6, [1, 2]", "2, 5, [9, 9]"].map(holds), [true, false, false]);
}
