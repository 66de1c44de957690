use super::{Style, Value, generate, ints, spec, widest};

#[test]
fn lists_reach_their_bounds_equal_values_and_sorted_runs() {
    let spec = spec("a: list(int(-10^9..10^9), len = 1..1000)");
    let list = |style| ints(&generate(&spec, 50, style, 3)[0]);
    assert_eq!(list(Style::Min), [-1_000_000_000; 50]);
    assert_eq!(list(Style::Max), [1_000_000_000; 50]);
    assert!(list(Style::Equal).windows(2).all(|pair| pair[0] == pair[1]));
    assert!(list(Style::Ascending).windows(2).all(|pair| pair[0] < pair[1]));
    assert!(list(Style::Descending).windows(2).all(|pair| pair[0] > pair[1]));
    assert!(list(Style::Alternating).windows(2).all(|pair| pair[0] == -pair[1] && pair[0] != 0));
    assert!(list(Style::Small).iter().all(|value| value.abs() < 200));
    assert!(!list(Style::Random).is_sorted());
}

#[test]
fn trees_include_paths_and_stars() {
    let spec = spec("n: int(1..1000)\nedges: tree(n)");
    let widths = Style::ALL.map(|style| widest(&generate(&spec, 60, style, 0)[1]));
    assert!(widths.contains(&2) && widths.contains(&60), "{widths:?}");
}

#[test]
fn small_graphs_are_sometimes_dense() {
    let spec = spec("n: int(2..1000); m: int(1..1000)\nedges: graph(n, len = m)");
    let counts = (0..60).map(|seed| generate(&spec, 20, Style::Random, seed));
    let dense = counts.filter(|input| input[0].as_int() < input[1].as_int()).count();
    assert!(dense >= 4, "{dense}");
}

#[test]
fn a_cap_is_reached_by_one_long_case_and_by_many_short_ones() {
    let spec = spec(
        "t: int(1..100)\nall: cases(t, sum(n) <= 1000) {\nn: int(1..1000)\na: list(bool, len = n)\n}",
    );
    let cases = |size| generate(&spec, size, Style::Random, 0)[0].as_int();
    assert_eq!((cases(1000), cases(100)), (Some(1), Some(100)));
}

#[test]
fn lengths_that_trade_off_each_get_their_turn() {
    let spec = spec("n: int(1..10^4); m: int(1..10^4 / n)\ng: grid(\"01\", rows = n, cols = m)");
    let heights: Vec<Value> =
        (0..20).map(|seed| generate(&spec, 10_000, Style::Mixed, seed).swap_remove(0)).collect();
    assert!(
        heights.contains(&Value::Int(1)) && heights.contains(&Value::Int(10_000)),
        "{heights:?}"
    );
}

#[test]
fn a_condition_is_met_at_its_edge() {
    let spec = spec(
        "n: int(1..100); m: int(1..100)\nwhere n * m <= 700\ng: grid(\"01\", rows = n, cols = m)",
    );
    assert_eq!(generate(&spec, 100, Style::Max, 0)[..2], [Value::Int(100), Value::Int(7)]);
}

#[test]
fn the_strings_of_a_list_differ_in_length() {
    let spec = spec("a: list(string(\"ab\", len = 1..9), len = 1..99)");
    let input = generate(&spec, 99, Style::Random, 0);
    let lengths: Vec<_> = input[0].as_list().unwrap().iter().filter_map(|it| it.length()).collect();
    assert!(lengths.contains(&1) && lengths.contains(&9), "{lengths:?}");
}

#[test]
fn a_list_of_nearly_all_pairs_ends_before_the_last_ones_are_found() {
    let spec = spec(
        "e: list(row(a: int(1..800), b: int(1..800), where = a != b), len = 0..639_200, distinct)",
    );
    let length = generate(&spec, 639_200, Style::Random, 0)[0].length().unwrap();
    assert!((500_000..639_000).contains(&length), "{length}");
}
