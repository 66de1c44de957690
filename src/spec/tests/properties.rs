//! What must hold for every description: a list of real ones, and seeded random ones.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand::{RngExt, SeedableRng};

use super::{Decision, KTH, Rng, Spec, Style, Value, generate, show, spec};

pub const DESCRIPTIONS: &[&str] = &[
    KTH,
    "n: int(1..100_000)\ntops: list(int(0..1), len = n)",
    "a: int(-10^18..10^18); b: int(a..10^18)",
    "n: int(2..10, step = 2); flag: bool; x: float(-1..1); y: float(0..n, decimals = 2)",
    "n: int(2..1000); m: int(0..n)\nedges: list(row(u: int(1..n), v: int(1..n), where = u != v), len = m)",
    "s: string(\"a-z\", len = 0..10)\nt: string(\"a-c \", len = 0..len(s))\nk: int(1..5)",
    "s: string(\"a-f\", len = 1..6, distinct); t: string(\"가-힣 \", len = 0..3); k: int(0..1)",
    "n: int(1..500)\na: list(int(-500..500), len = n, distinct, sorted)\np: permutation(n)",
    "a: lines(int(1..9), len = 0..40, descending)\nb: lines(int(1..9), len = 0..40)",
    "maps: grid(\"OX\", rows = 5..100, cols = 5..100, once = \"SEL\")",
    "r: int(1..30); c: int(1..30)\nboard: grid(int(0..9), rows = r, cols = c)",
    "board: grid(\".#\", rows = 1..50, square)\nr: int(0..len(board) - 1)",
    "n: int(1..10^5)\nedges: tree(n, weight = int(1..10^9))\nroot: int(1..n)",
    "edges: tree(2..300, from = 0)",
    "n: int(2..200); m: int(n - 1..min(1000, n * (n - 1) / 2))\nroads: graph(n, len = m, connected)",
    "n: int(2..10^12)\nroads: graph(n, len = 0..100)",
    "n: int(1..50)\nroads: graph(n, len = 0..100, from = 0)",
    "names: list(string(\"a-z\", len = 1..10), len = 2..1000, distinct)
     reports: list(text(\"{a} {b}\", a: pick(names), b: pick(names), where = a != b), len = 1..2000)",
    "log: list(text(\"{h:02}:{m:02} {what}\", h: int(0..23), m: int(0..59), \
     what: one_of(\"IN\", \"OUT\")), len = 1..100, sorted)",
    "t: int(1..10^4)\ntests: cases(t, sum(n) <= 2000) {\nn: int(1..2000)\na: list(int(1..n), len = n)\n}",
    "n: int(1..99); q: int(1..99)
     asks: list(one_of(row(1, i: int(1..n), x: int(0..9)), row(\"sum\", l: int(1..n), r: int(l..n))), len = q)",
    "ragged: list(list(int(0..5), len = 0..20), len = 0..20, total = 60)\nlast: int(0..1)",
    "deep: list(list(list(bool, len = 0..3), len = 0..3), len = 1..4)",
    "w: words(string(\"ab\", len = 1..50), len = 1..50, total = 100)",
    "a: list(int(1..50), len = 1..50, total = 200)\nk: int(max(a)..sum(a))",
    "n: int(1..1000); m: int(1..1000)\nwhere n * m <= 2000\ng: grid(\"01\", rows = n, cols = m)",
    "n: int(1..200)\na: list(int(1..n), len = 2 * n)\nb: list(int(0..1), len = n - 1)",
    "head: linked_list(int(-9..9), len = 1..50, sorted)\nx: pick(head)\nk: int(head[0]..9); at: int(1..len(head))",
    "lists: list(linked_list(int(0..9), len = 0..20), len = 0..10, total = 50)",
    "a: binary_tree(int(-9..9), len = 0..300); b: binary_tree(one_of(0, 1), len = 0..len(a))",
    "root: binary_tree(int(0..999), len = 2..500, search)\np: node(root); q: node(root)\nwhere p != q",
    "n: int(1..99)\nroot: binary_tree(int(1..n), len = n, distinct, full)\nk: int(1..len(root))",
    "root: binary_tree(int(0..999), len = 2..300, perfect, search)",
    "trees: list(binary_tree(int(0..5), len = 0..40, complete), len = 1..9, total = 40)",
    "c: char(\"a \\\"\")\nword: list(char(\" a-c\"), len = 0..30); key: list(char(\"a-z\"), len = 1..30, distinct, sorted)",
    "board: grid(char(\".# \"), rows = 1..20, cols = 2..20, once = \"S\", some = \"#\")\nc: int(0..len(board[0]) - 1)",
    "g: grid(int(-99..99), rows = 1..900, cols = 1..900, cells = 900, sorted)",
    "m: int(1..500); n: int(1..500)\ng: grid(char(\"01\"), rows = m, cols = n, cells = 500)",
    "capacity: int(1..30)
     calls: calls(\"Cache\", put(key: int(0..99), value: int(0..capacity)), get(key: int(0..99)), len = 1..500)",
    "calls: calls(\"Stack\", pop(takes = push), top(after = push), push(x: int(-9..9)), size(most = 2), len = 0..500)",
    "calls: calls(\"Log\", list(t: int(1..10^9), s: string(\"a \", len = 0..5), a: list(int(0..9), len = 0..3)),
     sum(l: int(0..9), r: int(l..9), t: int(1..10^9), where = l != r), len = 1..99, sorted = t, distinct = t)",
];

pub fn assert_valid_and_readable(text: &str, spec: &Spec, input: &[Value]) {
    let printed = spec.print(input);
    assert_eq!(spec.validate(input), Ok(()), "{text}\n{}", show(input));
    assert_eq!(spec.read(&printed).as_deref(), Ok(input), "{text}\n{printed}");
    assert_eq!(
        spec.read(&printed.replace('\n', "\r\n")).as_deref(),
        Ok(input),
        "{text}\n{printed}"
    );
    let mut written = Vec::new();
    spec.write(input, &mut written).unwrap();
    assert_eq!(written, printed.as_bytes(), "{text}");
    assert!(spec.size_range().contains(&spec.size(input)), "{text}\n{printed}");
}

/// Shrinks under a gate that accepts an arbitrary half of what it is offered.
pub fn assert_shrinking_keeps_validity(text: &str, spec: &Spec, input: Vec<Value>) {
    let mut offered = HashSet::new();
    let mut last = input.clone();
    let shrunk = spec.shrink(input, &|| false, &mut |candidate| {
        assert_valid_and_readable(text, spec, candidate);
        assert!(spec.size(candidate) <= spec.size(&last), "{text}");
        assert!(offered.insert(candidate.to_vec()), "{text}");
        let fails = BuildHasherDefault::<DefaultHasher>::new().hash_one(candidate) % 2 == 0;
        if fails {
            last = candidate.to_vec();
        }
        Decision::keep_if(fails)
    });
    assert_eq!(shrunk, last, "{text}");
}

#[test]
fn generated_inputs_are_valid_and_read_back() {
    for text in DESCRIPTIONS {
        let spec = spec(text);
        for (style, seed) in Style::ALL.into_iter().zip(0..) {
            for size in [0, 1, 2, 3, 7, 30] {
                assert_valid_and_readable(text, &spec, &generate(&spec, size, style, seed));
            }
        }
    }
}

#[test]
fn a_long_input_is_written_in_pieces_as_it_is_printed() {
    let spec = spec("n: int(1..9000)\na: list(int(1..10^12), len = n)\nedges: tree(n)");
    let input = generate(&spec, 9000, Style::Random, 1);
    assert_valid_and_readable("", &spec, &input);
    assert!(spec.write(&input, &mut &mut [0; 100][..]).is_err());
}

#[test]
fn generation_reaches_the_least_and_the_greatest_size() {
    for text in DESCRIPTIONS {
        let spec = spec(text);
        for size in [*spec.size_range().start(), *spec.size_range().end()] {
            assert_eq!(spec.size(&generate(&spec, size, Style::Random, 1)), size, "{text}");
        }
    }
}

#[test]
fn shrinking_offers_only_valid_inputs_and_each_once() {
    for text in DESCRIPTIONS {
        let spec = spec(text);
        for (style, seed) in [Style::Random, Style::Mixed, Style::Max].into_iter().zip(0..) {
            assert_shrinking_keeps_validity(text, &spec, generate(&spec, 12, style, seed));
        }
    }
}

#[test]
fn an_input_that_always_fails_shrinks_to_the_least_size() {
    for text in DESCRIPTIONS {
        let spec = spec(text);
        let shrunk =
            spec.shrink(generate(&spec, 40, Style::Random, 5), &|| false, &mut |_| Decision::Keep);
        assert_eq!(spec.size(&shrunk), *spec.size_range().start(), "{text}\n{}", show(&shrunk));
    }
}

/// A random form, which may name the integer `n`.
fn random_form(rng: &mut Rng, depth: usize) -> String {
    let mut any = |choices: &[&'static str]| choices[rng.random_range(..choices.len())];
    let len = any(&["n", "0..2", "1..3", "2", "0", "0..n", "n + 1"]);
    let letters = any(&["ab", "a ", "a\\\"", "1-2"]);
    let list = any(&["list", "list", "lines", "words"]);
    let flag = any(&["", "", "", ", sorted", ", distinct"]);
    match rng.random_range(..if depth == 0 { 8u8 } else { 16 }) {
        0 => "int(-1..n)".into(),
        1 => "bool".into(),
        2 | 3 => format!("string(\"{letters}\", len = {len})"),
        4 => "one_of(\"\", \"x\", \"y z\")".into(),
        5 => format!("text(\"{{a}}-{{b}}\", a: int(0..1), b: string(\"{letters}\", len = {len}))"),
        6 => format!("grid(\"{letters}\", rows = {len}, cols = 0..2)"),
        7 => ["tree(n + 1)", "permutation(0..2)", "graph(n, len = 0..2)"]
            [rng.random_range(..3usize)]
        .into(),
        8 | 9 => format!("row({}, {})", random_form(rng, depth - 1), random_form(rng, depth - 1)),
        10 => format!("one_of(row(1, {}), row(2))", random_form(rng, depth - 1)),
        11 => format!("cases({len}) {{ {} }}", random_fields(rng, depth - 1)),
        _ => format!("{list}({}, len = {len}{flag})", random_form(rng, depth - 1)),
    }
}

fn random_fields(rng: &mut Rng, depth: usize) -> String {
    let joint = if rng.random() { "; " } else { "\n" };
    let field = |index| format!("f{index}: {}", random_form(rng, depth));
    (0..2).map(field).collect::<Vec<_>>().join(joint)
}

/// A random form whose items are tied to one another, in ways that need not go together.
fn random_rules(rng: &mut Rng) -> String {
    let mut any = |choices: &str| {
        let choices = Vec::from_iter(choices.split('|'));
        choices[rng.random_range(..choices.len())].to_owned()
    };
    let (len, count) = (any("n|0..3|2|2 * n|n + 1"), any("n|n + 1|3"));
    let int = any("-1..n|0..i|max(0, prev)..3|0..min(3, prev - 1)|0..6, step = 2|-2^63..2^63 - 1");
    let on_ints = "sorted|descending|distinct|sum = n|total = 3|each = 2|apart = a|where = item != i|where = item != prev";
    let on_rows =
        "distinct = x|distinct = (x, y)|sorted = y|descending = x|sum(x) == n|sum(x * y) <= 3";
    let edges = "directed|acyclic|loops|repeats|ordered|connected|weights = row(bool, int(0..n))";
    let (y, cells) = (any("0..2|x..2|max(0, prev(y))..3"), any("int(1..4)|\"ab\""));
    let forms = [
        format!("list(int({int}), len = {len}, index = i, {}, {})", any(on_ints), any(on_ints)),
        format!("lines(int(-1..3), len = {len}, {})", any(on_ints)),
        format!(
            "list(row(x: int(0..2), y: int({y})), len = {len}, {}, {})",
            any(on_rows),
            any(on_rows)
        ),
        format!("list(list(int(0..1), len = {}), len = {len}, index = i)", any("i|0..i|n - i")),
        format!("graph({count}, len = {len}, {}, {})", any(edges), any(edges)),
        format!(
            "parents({count}, {}, {})",
            any("from = 0|root = -1|root = 9"),
            any("ordered|lines")
        ),
        format!(
            "grid({cells}, rows = {len}, square, {})",
            any("distinct|symmetric|diagonal = 0|diagonal = \"-\"|some = \"b\"")
        ),
        format!(
            "string(\"abc\", len = {len}, {}, some = \"b\")\nwhere {}",
            any("distinct|once = \"S\""),
            any("f[-1] != \"a\"|count(f, \"a\") == n|true")
        ),
        format!("brackets(\"()[]\", len = {len})"),
        format!("bigint({}..{})", any("-10^2|-7|0|15"), any("-3|0|15|10^2")),
    ];
    let form = &forms[rng.random_range(..forms.len())];
    format!("a: list(int(0..1), len = 1)\nf: {form}")
}

#[test]
fn random_descriptions_keep_every_law() {
    let accepted = assert_laws(150, |rng, seed| random_fields(rng, seed as usize % 3));
    assert!(accepted > 120, "only {accepted} descriptions were accepted");
}

/// Random fields of nodes and letters, and perhaps calls with arguments of any form.
fn random_nodes(rng: &mut Rng) -> String {
    let mut any = |choices: &str| {
        let choices = Vec::from_iter(choices.split('|'));
        choices[rng.random_range(..choices.len())].to_owned()
    };
    let (len, flags) = (any("n|0..3|1..3|0|0..n|n + 1"), "search|distinct|full|complete|perfect");
    let item = any("int(0..2)|int(-1..n)|one_of(0, 5, 7)");
    let forms = [
        format!("binary_tree({item}, len = {len})"),
        format!("binary_tree({item}, len = {len}, {})", any(flags)),
        format!("binary_tree({item}, len = {len}, {}, full)", any("search|complete")),
        format!("linked_list({item}, len = {len})"),
        format!(
            "grid(char(\"{}\"), rows = {len}, cols = 0..2, {})",
            any("a |ab"),
            any("sorted|cells = n|some = \"a\"")
        ),
        "char(\" a\")".to_owned(),
    ];
    let form = any(&forms.join("|"));
    let form = any("@|list(@, len = 0..2)|row(@, bool)|words(@, len = n)").replace('@', &form);
    let (joint, rule) = (any("; |\n"), any("takes = f|after = (f, g)|most = 1"));
    let shared = any("|, sorted = t|, distinct = t|, distinct = x");
    match rng.random() {
        true => format!("f: {form}{joint}g: {}", random_form(rng, 0)),
        false => {
            let other = random_form(rng, 1);
            format!(
                "c: calls(\"C\", f(x: {form}), g(t: int(0..2), y: {other}), h({rule}), len = {len}{shared})"
            )
        }
    }
}

#[test]
fn random_nodes_and_calls_keep_every_law() {
    let accepted = assert_laws(100, |rng, _| random_nodes(rng));
    assert!(accepted > 90, "only {accepted} descriptions were accepted");
}

#[test]
fn random_rules_keep_every_law() {
    let accepted = assert_laws(100, |rng, _| random_rules(rng));
    assert!(accepted > 60, "only {accepted} descriptions were accepted");
}

/// Returns how many of the descriptions were accepted.
fn assert_laws(count: u64, fields: fn(&mut Rng, u64) -> String) -> usize {
    let mut accepted = 0;
    for seed in 0..count {
        let text = format!("n: int(0..2)\n{}", fields(&mut Rng::seed_from_u64(seed), seed));
        let Ok(spec) = Spec::parse(&text) else { continue };
        accepted += 1;
        for size in 0..4 {
            let input = generate(&spec, size, Style::Mixed, seed);
            assert_valid_and_readable(&text, &spec, &input);
            if let Some(all) = spec.enumerate(spec.size(&input), 100) {
                assert!(all.contains(&input), "{text}\n{} is left out", show(&input));
                all.iter().for_each(|input| assert_valid_and_readable(&text, &spec, input));
            }
        }
        assert_shrinking_keeps_validity(&text, &spec, generate(&spec, 3, Style::Random, seed));
    }
    accepted
}
