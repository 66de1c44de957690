//! Sequences of calls, held against the structures that they are meant for.

use std::collections::HashSet;

use super::{Style, Value, assert_refused, complaint, generate, shrunk_from_many, spec, values};
use crate::model::{Type, ValueRef};

const CACHE: &str = "capacity: int(1..3000)
calls: calls(\"Cache\", put(key: int(0..10^9), value: int(0..10^5)), get(key: int(0..10^9)), len = 1..10^5)";
const STACK: &str = "calls: calls(\"Stack\", push(x: int(0..1)), pop(takes = push), top(after = push), len = 0..999)";
const TRIE: &str = "calls: calls(\"Trie\", insert(word: string(\"a-z\", len = 1..20)),
    startsWith(prefix: string(\"a-z\", len = 1..20)), len = 1..999)";
const CLOCK: &str =
    "calls: calls(\"Clock\", ping(t: int(1..10^9)), add(id: int(1..500), t: int(1..10^9)),
    reset(most = 2), len = 1..400, sorted = t, distinct = t, distinct = id)";

/// Each call's method, and its first argument or else a null.
fn calls(input: &[Value]) -> Vec<(&str, ValueRef<'_>)> {
    let rows = input.last().unwrap().as_list().unwrap().iter().map(|it| it.as_list().unwrap());
    rows.map(|row| (row.at(0).as_str().unwrap(), row.get(1).unwrap_or(ValueRef::Null))).collect()
}

fn in_every_style(description: &str, size: usize) -> Vec<Vec<Value>> {
    let spec = spec(description);
    let styles = Style::ALL.repeat(2).into_iter().zip(0..);
    styles.map(|(style, seed)| generate(&spec, size, style, seed)).collect()
}

/// How many calls of `reader` have an argument that `matches` that of an earlier other call.
fn hits(input: &[Value], reader: &str, matches: fn(ValueRef, ValueRef) -> bool) -> usize {
    let calls = calls(input);
    let is_hit = |&at: &usize| {
        calls[at].0 == reader
            && calls[..at].iter().any(|it| it.0 != reader && matches(it.1, calls[at].1))
    };
    (0..calls.len()).filter(is_hit).count()
}

fn is_long_proper_prefix(word: ValueRef, prefix: ValueRef) -> bool {
    let [word, prefix] = [word, prefix].map(|it| it.as_str().unwrap());
    prefix.len() >= 3 && word != prefix && word.starts_with(prefix)
}

#[test]
fn the_field_describes_the_class_and_each_call_has_a_line() {
    let spec = spec(
        "calls: calls(\"Notes\", count(), list(most: string(\"a \", len = 0..3), at: list(float(0..9), len = 0..2)),
         pick(t: binary_tree(int(0..9), len = 0..3)), len = 1..9)",
    );
    let Type::Calls(class) = &spec.fields()[0].ty else { panic!("{:?}", spec.fields()) };
    let shown = class.methods.iter().map(|method| {
        let parameters = method.parameters.iter().map(|it| format!("{}: {}", it.name, it.ty));
        format!("{}({})", method.name, Vec::from_iter(parameters).join(", "))
    });
    assert_eq!(class.name, "Notes");
    assert_eq!(
        Vec::from_iter(shown),
        ["count()", "list(most: string, at: list(float))", "pick(t: binary_tree)"]
    );
    let input =
        values(r#"[["list", " a", [1.5]], ["count"], ["list", "", []], ["pick", [1, null, 2]]]"#);
    assert_eq!(spec.print(&input), "list \" a\" 1.5\ncount\nlist \"\"\npick 1 null 2\n");
    assert!(spec.has_types(&input));
    assert_eq!(spec.read(&spec.print(&input)), Ok(input));
}

#[test]
fn enumeration_counts_the_walks_that_never_go_below_empty() {
    let spec = spec(STACK);
    // For each depth of the stack, the sequences that end there.
    let mut ways = [1, 0, 0, 0, 0, 0, 0];
    for size in 0..6 {
        assert_eq!(spec.enumerate(size, 5000).unwrap().len(), ways.iter().sum::<usize>());
        ways = std::array::from_fn(|depth| {
            let pushed_or_looked = if depth > 0 { 2 * ways[depth - 1] + ways[depth] } else { 0 };
            pushed_or_looked + ways.get(depth + 1).unwrap_or(&0)
        });
    }
}

#[test]
fn a_stack_is_never_read_while_empty_and_at_times_grows_tall() {
    let mut tallest = 0;
    for input in in_every_style(STACK, 200) {
        let mut depth = 0;
        assert_eq!(calls(&input).len(), 200);
        for (method, _) in calls(&input) {
            assert!(method == "push" || depth > 0);
            depth += i32::from(method == "push") - i32::from(method == "pop");
            tallest = tallest.max(depth);
        }
    }
    assert!(tallest >= 100, "{tallest}");
}

#[test]
fn times_rise_and_ids_differ_over_all_methods() {
    let mut gaps = HashSet::new();
    for input in in_every_style(CLOCK, 300) {
        let rows =
            Vec::from_iter(input[0].as_list().unwrap().iter().map(|it| it.as_list().unwrap()));
        let times = Vec::from_iter(rows.iter().filter_map(|row| row.at(row.len() - 1).as_int()));
        let ids = Vec::from_iter(rows.iter().filter(|row| row.len() == 3).map(|row| row.at(1)));
        assert!(rows.len() == 300 && times.len() >= 298 && times.is_sorted_by(|a, b| a < b));
        assert_eq!(HashSet::<_>::from_iter(&ids).len(), ids.len());
        gaps.extend(times.windows(2).map(|two| two[1] - two[0]));
    }
    assert!([1, 100, 1000].iter().all(|gap| gaps.contains(gap)));
}

#[test]
fn calls_meet_even_among_countless_keys_and_words() {
    for seed in 0..5 {
        let input = generate(&spec(CACHE), 100, Style::Random, seed);
        assert!(hits(&input, "get", |put, got| put == got) >= 3);
    }
    let words = (0..5).map(|seed| generate(&spec(TRIE), 100, Style::Random, seed));
    assert!(words.map(|it| hits(&it, "startsWith", is_long_proper_prefix)).sum::<usize>() >= 5);
}

#[test]
fn an_invalid_call_is_named() {
    let cases = [
        (
            STACK,
            r#"[["push", 1], ["pop"], ["top"]]"#,
            r#"calls[2] is ["top"], with nothing left from an earlier `push`"#,
        ),
        (STACK, r#"[["push", 2]]"#, "calls[0].x is 2, outside 0..1"),
        (STACK, r#"[["push"]]"#, r#"calls[0] is ["push"], but `push` takes 1 argument"#),
        (STACK, r#"[["peek"]]"#, r#"calls[0] is ["peek"], which calls no method of Stack"#),
        (
            CLOCK,
            r#"[["ping", 5], ["add", 1, 4]]"#,
            r#"calls[1] is ["add", 1, 4], whose t is out of order after 5"#,
        ),
        (
            CLOCK,
            r#"[["ping", 5], ["ping", 5]]"#,
            r#"calls[1] is ["ping", 5], with the same t as an earlier call"#,
        ),
        (
            CLOCK,
            r#"[["reset"], ["reset"], ["reset"]]"#,
            r#"calls[2] is ["reset"], past the limit of 2 calls of `reset`"#,
        ),
    ];
    for (description, input, cause) in cases {
        assert_eq!(complaint(description, input), cause);
    }
}

#[test]
fn methods_that_take_from_the_same_givers_share_them() {
    let spec =
        spec("c: calls(\"Deque\", a(), b(), x(takes = (a, b)), y(takes = (b, a)), len = 1..9)");
    assert_eq!(spec.validate(&values(r#"[["a"], ["y"], ["b"], ["x"]]"#)), Ok(()));
    assert!(spec.validate(&values(r#"[["a"], ["y"], ["x"]]"#)).is_err());
}

#[test]
fn mistakes_in_calls_are_placed() {
    let cases = [
        ("calls(\"A\", f(), len = 1)\nn: int(1..9)", "calls", "must be the last field"),
        ("list(calls(\"A\", f(), len = 1), len = 1)", "calls", "must be the last field"),
        ("calls(f(), len = 1)", "f()", "expected a string"),
        ("calls(\"A B\", f(), len = 1)", "\"A B\"", "no class has such a name"),
        ("calls(\"A\", len = 1)", "calls", "at least one method"),
        ("calls(\"A\", f, len = 1)", "f", "expected a method"),
        ("calls(\"A\", f(), f(), len = 1)", "f", "defined twice"),
        ("calls(\"A\", f(), g(takes = h), len = 1)", "h", "no method `h`"),
        ("calls(\"A\", f(), g(takes = f, after = f), len = 1)", "f", "does not go with"),
        ("calls(\"A\", f(x = int(1..9)), len = 1)", "x", "no option `x`"),
        ("calls(\"A\", f(x: bool), len = 1, sorted = t)", "t", "no method has a parameter `t`"),
        ("calls(\"A\", f(t: bool), g(t: 1), len = 1, sorted = t)", "t", "in one method"),
        ("calls(\"A\", f(t: bool), len = 1, sorted = t)", "t", "needs an integer"),
        ("calls(\"A\", f(takes = f), len = 1)", "calls", "cannot be satisfied"),
    ];
    for (form, place, cause) in cases {
        assert_refused(&format!("c: {form}"), place, cause);
    }
}

#[test]
fn shrinking_drops_calls_and_keeps_arguments_that_belong_together() {
    let has_hit =
        |input: &[Value]| hits(input, "get", |put, got| put == got && put > ValueRef::Int(6)) > 0;
    assert_eq!(shrunk_from_many(CACHE, 60, has_hit), [r#"1, [["put", 7, 0], ["get", 7]]"#]);
    let pops_twice =
        |input: &[Value]| calls(input).windows(2).any(|two| two[0].0 == "pop" && two[1].0 == "pop");
    assert_eq!(
        shrunk_from_many(STACK, 40, pops_twice),
        [r#"[["push", 0], ["push", 0], ["pop"], ["pop"]]"#]
    );
    let has_prefix = |input: &[Value]| hits(input, "startsWith", is_long_proper_prefix) > 0;
    assert_eq!(
        shrunk_from_many(TRIE, 40, has_prefix),
        [r#"[["insert", "aaaa"], ["startsWith", "aaa"]]"#]
    );
    let is_equal = |input: &[Value]| hits(input, "startsWith", |word, other| word == other) > 0;
    assert_eq!(shrunk_from_many(TRIE, 40, is_equal), [r#"[["insert", "a"], ["startsWith", "a"]]"#]);
}
