//! Mutations and shapes keep inputs valid, and reach what draws do not.

use std::collections::{HashSet, VecDeque};

use rand::SeedableRng;

use super::properties::{DESCRIPTIONS, assert_valid_and_readable};
use super::{Rng, Spec, Style, Value, generate, ints, rows, show, spec, values};
use crate::spec::{Clues, Enlargement, PEAKS};

const WIDEST: [&str; 3] = [
    "x: int(-2^63..2^63 - 1); y: int(0..2^63 - 1)\na: list(int(-2^63..2^63 - 1), len = 0..9)",
    "x: int(0..0); y: int(-5..-1); z: float(0..10^18)\ns: string(\"a\", len = 0..3)",
    "x: bigint(-10^30..10^30)\np: permutation(1..9)",
];

/// A walk of mutations, each from the last.
fn walk(spec: &Spec, start: Vec<Value>, clues: Clues, steps: u64) -> Vec<Vec<Value>> {
    let mut seen = vec![start];
    for seed in 0..steps {
        let clues = Clues { other: &seen[seen.len() / 2], reach: 20, ..clues };
        let next = spec.mutate(&seen[seen.len() - 1], &clues, &mut Rng::seed_from_u64(seed));
        seen.extend(next);
    }
    seen
}

/// The children of one input.
fn children(description: &str, input: &str, clues: Clues) -> HashSet<String> {
    let (spec, input) = (spec(description), values(input));
    let clues = Clues { other: &input, reach: 20, ..clues };
    let child = |seed| spec.mutate(&input, &clues, &mut Rng::seed_from_u64(seed));
    (0..3_000).filter_map(child).map(|it| show(&it)).collect()
}

/// The drawn input under each of the description's structures.
fn structures(description: &str, size: usize) -> Vec<Vec<Value>> {
    let spec = spec(description);
    let drawn = generate(&spec, size, Style::Random, 0);
    let shapings = spec.shapings().into_iter().filter(|it| it.is_structure());
    shapings.filter_map(|it| spec.shape(&drawn, &[it])).collect()
}

#[test]
fn mutated_inputs_are_valid_and_most_tries_give_one() {
    let (numbers, words) = ([2, 1_000_000_007, i64::MAX], ["ab".to_owned(), "é\n".to_owned()]);
    let unequal = [(i64::MIN, i64::MAX), (0, 3), (97, 99)];
    let clues = Clues {
        numbers: &numbers,
        words: &words,
        unequal: &unequal,
        answers: &[i64::MIN],
        ..Clues::default()
    };
    for text in DESCRIPTIONS.iter().chain(&WIDEST) {
        let spec = spec(text);
        let steps = if WIDEST.contains(text) { 2_000 } else { 60 };
        let seen = walk(&spec, generate(&spec, 6, Style::Random, 1), clues, steps);
        assert!(seen.len() as u64 > steps / 2, "{} of {steps}: {text}", seen.len());
        let peaks = (0..PEAKS)
            .flat_map(|peak| walk(&spec, seen[0].clone(), Clues { peak: Some(peak), ..clues }, 1));
        peaks.chain(seen.clone()).for_each(|input| assert_valid_and_readable(text, &spec, &input));
    }
}

#[test]
fn shaped_enlarged_and_lowered_inputs_are_valid() {
    for text in DESCRIPTIONS.iter().chain(&WIDEST) {
        let spec = spec(text);
        let [model, drawn] = [2, 20].map(|size| generate(&spec, size, Style::Random, 2));
        let shaped = spec.shapings().into_iter().map(|it| spec.shape(&drawn, &[it]));
        let enlarged =
            [Enlargement::Stretch, Enlargement::Tile].map(|it| spec.enlarge(&drawn, &model, it));
        let lowered =
            spec.extents(&drawn).into_iter().map(|it| spec.lowered(&drawn, &it, it.amount / 2));
        let all = Vec::from_iter(shaped.chain(enlarged).chain(lowered).flatten());
        assert!(!all.is_empty(), "{text}");
        all.iter().for_each(|input| assert_valid_and_readable(text, &spec, input));
    }
}

#[test]
fn numbers_reach_the_edges_and_the_constants() {
    let clues = Clues { numbers: &[998_244_353], ..Clues::default() };
    let seen = children("n: int(1..10^18)", "5", clues);
    let seen = HashSet::<i64>::from_iter(seen.iter().map(|it| it.parse().unwrap()));
    for wanted in [(1 << 31) - 1, 1 << 32, (1 << 53) + 1, 998_244_354, 10_i64.pow(18) - 1] {
        assert!(seen.contains(&wanted), "{wanted}");
    }
    let mut large = seen.iter().filter(|&&it| it > 1 << 55);
    assert!(large.clone().any(|it| (it + 1).isqrt().pow(2) == it + 1), "no square less one");
    assert!(large.clone().any(|it| it % 998_244_353 == 0), "no multiple");
    assert!(large.any(|it| it % (720_720 * 17) == 0), "none with many divisors");
}

#[test]
fn the_peaks_are_the_greatest_special_numbers_within_the_bound() {
    let at =
        |peak| children("k: int(2..10^12)", "5", Clues { peak: Some(peak), ..Clues::default() });
    let seen = HashSet::<i64>::from_iter((0..PEAKS).flat_map(at).map(|it| it.parse().unwrap()));
    // The greatest primes below 10^12, 10^6 and 10^4 are 10^12 - 11, 999,983 and 9,973.
    let primes = [999_999_999_989, 999_983 * 999_983, 999_983 * 999_979, 9_973 * 9_973 * 9_973];
    for wanted in primes.into_iter().chain([999_999 * 999_999 - 1, (1 << 39) + 1]) {
        assert!(seen.contains(&wanted), "{wanted}");
    }
}

#[test]
fn targets_and_texts_come_from_other_values() {
    let sums = children(
        "a: list(int(1..10^9), len = 1..9); k: int(1..10^9)",
        "[1000003, 20000017, 7], 1",
        Clues::default(),
    );
    assert!(sums.contains("[1000003, 20000017, 7], 21000020"));
    let texts = "t: string(\"a-z\", len = 1..50); p: string(\"a-z\", len = 1..50)";
    let words = ["needle".to_owned()];
    let seen = children(texts, "\"qwerty\", \"abab\"", Clues { words: &words, ..Clues::default() });
    let is_piece = |it: &String| {
        let pattern = it.strip_prefix(r#""qwerty", ""#).map(|it| it.trim_end_matches('"'));
        pattern.is_some_and(|it| (2..6).contains(&it.len()) && "qwerty".contains(it))
    };
    assert!(seen.iter().any(is_piece));
    for wanted in [r#""qweewq", "abab""#, r#""ababab", "abab""#, r#""needle", "abab""#] {
        assert!(seen.contains(wanted), "{wanted}");
    }
}

#[test]
fn a_comparison_is_made_equal_by_the_difference_of_its_sides() {
    let clues = Clues { unequal: &[(1_234_567, 0)], ..Clues::default() };
    assert!(
        children("a: list(int(-10^9..10^9), len = 2)", "[1234000, 567]", clues)
            .contains("[1234000, -1234000]")
    );
}

#[test]
fn parallel_lists_grow_together() {
    let description = "n: int(1..9)\na: list(int(0..99), len = n)\nb: list(int(0..99), len = n)";
    assert!(
        children(description, "2, [11, 22], [33, 44]", Clues::default())
            .contains("3, [11, 22, 11], [33, 44, 33]")
    );
}

#[test]
fn one_maze_is_open_and_one_winds_through_half_of_its_cells() {
    let distance = |input: &Vec<Value>| {
        let grid = Vec::from_iter(
            input[0].as_list().unwrap().iter().map(|it| it.as_str().unwrap().as_bytes()),
        );
        let (mut queue, mut seen) = (VecDeque::from([(0_usize, 0_usize, 0)]), HashSet::new());
        assert!(b"SE".contains(&grid[0][0]));
        while let Some((row, column, steps)) = queue.pop_front() {
            match grid.get(row).and_then(|it| it.get(column)) {
                Some(b'S' | b'E') if steps > 0 && (row, column) != (0, 0) => return Some(steps),
                Some(b'.' | b'S' | b'E') if seen.insert((row, column)) => {
                    let near = [(1, 0), (-1, 0), (0, 1), (0, -1)];
                    queue.extend(near.map(|(y, x)| {
                        (row.wrapping_add_signed(y), column.wrapping_add_signed(x), steps + 1)
                    }));
                }
                _ => {}
            }
        }
        None
    };
    let mazes = structures("g: grid(\"#.\", rows = 21, cols = 21, once = \"SE\")", 21);
    let distances = HashSet::<i32>::from_iter(mazes[..4].iter().filter_map(distance));
    // Eleven corridors of 20 steps, and two steps from each to the next.
    assert!(distances.contains(&40) && distances.contains(&(11 * 20 + 10 * 2)), "{distances:?}");
}

#[test]
fn some_graph_makes_a_plain_queue_scan_each_edge_many_times() {
    let scans = |input: &Vec<Value>| {
        let (edges, start) = (rows(&input[3]), input[2].as_int().unwrap());
        let (mut best, mut queue, mut scans) = (vec![i64::MAX; 401], VecDeque::from([start]), 0);
        best[start as usize] = 0;
        while let Some(from) = queue.pop_front() {
            for edge in edges.iter().filter(|edge| edge[0] == from) {
                scans += 1;
                if best[from as usize] + edge[2] < best[edge[1] as usize] {
                    best[edge[1] as usize] = best[from as usize] + edge[2];
                    queue.extend((!queue.contains(&edge[1])).then_some(edge[1]));
                }
            }
        }
        scans
    };
    let description = "n: int(2..400); m: int(1..400); s: int(1..n)\ne: graph(n, len = m, directed, weight = int(1..10^9))";
    assert!(scans(&generate(&spec(description), 400, Style::Random, 0)) < 2 * 400);
    assert!(structures(description, 400).iter().map(scans).max() > Some(20 * 400));
}

#[test]
fn a_graph_falls_into_many_rings() {
    let is_in_rings = |input: &Vec<Value>| {
        let edges = rows(&input[2]);
        let degree = |vertex| edges.iter().filter(|it| it.contains(&vertex)).count();
        let is_short = |edge: &Vec<i64>| edge[0].abs_diff(edge[1]) < 4;
        let gaps = (1..100).filter(|&at| edges.iter().all(|it| (it[0] <= at) == (it[1] <= at)));
        (1..=100).all(|it| degree(it) == 2) && edges.iter().all(is_short) && gaps.count() == 32
    };
    let description = "n: int(100..100); m: int(1..100)\ne: graph(n, len = m)";
    assert!(structures(description, 100).iter().any(is_in_rings));
}

#[test]
fn queries_span_everything_and_keep_their_other_items() {
    let description = "n: int(99..99); q: int(2..99)\nqs: list(row(l: int(1..n), r: int(l..n), x: int(0..10^9)), len = q)";
    let queries = rows(&structures(description, 99)[0][2]);
    assert!(queries.iter().all(|it| it[..2] == [1, 99]) && queries[0][2] != queries[1][2]);
}

#[test]
fn a_small_input_is_stretched_or_tiled() {
    let spec = spec("n: int(1..6)\na: list(int(0..9), len = n)");
    let (drawn, model) = (generate(&spec, 6, Style::Max, 0), values("3, [1, 2, 3]"));
    let enlarged = |how| ints(&spec.enlarge(&drawn, &model, how).unwrap()[1]);
    assert_eq!(enlarged(Enlargement::Stretch), [1, 1, 2, 2, 3, 3]);
    assert_eq!(enlarged(Enlargement::Tile), [1, 2, 3, 1, 2, 3]);
}

#[test]
fn each_field_is_lowered_alone() {
    let spec = spec("k: int(1..99)\na: list(int(1..99), len = 1..9)");
    let input = values("80, [40, 20, 60, 8]");
    let halved = spec.extents(&input).into_iter().map(|it| {
        format!("{}: {}", it.name, show(&spec.lowered(&input, &it, it.amount / 2).unwrap()))
    });
    let expected = ["len(a): 80, [40, 20]", "k: 40, [40, 20, 60, 8]", "a[i]: 80, [20, 10, 30, 4]"];
    assert_eq!(Vec::from_iter(halved), expected);
}

#[test]
fn a_test_is_followed_by_a_copy_of_itself() {
    let description =
        "t: int(1..9)\ntests: cases(t) {\nn: int(1..9)\na: list(int(0..99), len = n)\n}";
    let seen = children(description, "1, [[3, [11, 22, 33]]]", Clues::default());
    assert!(seen.contains("2, [[3, [11, 22, 33]], [3, [11, 22, 33]]]"));
}
