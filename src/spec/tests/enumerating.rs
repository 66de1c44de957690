use std::collections::HashSet;

use super::{show, spec};

#[test]
fn the_counts_are_those_of_combinatorics() {
    let cases = [
        ("n: int(1..10^5)\ntops: list(int(0..1), len = n)", 10, 1 << 10),
        ("p: permutation(1..9)", 5, 120),
        // Choices of 3 from 6, without and with repeats.
        ("a: list(int(1..6), len = 1..9, sorted, distinct)", 3, 20),
        ("a: list(int(1..6), len = 1..9, sorted)", 3, 56),
        // Cayley's 4^2 trees, each with its 3 edges in any order and either way round.
        ("n: int(1..99)\nedges: tree(n)", 3, 16 * 6 * 8),
        // Two marks and two free cells in 2 × 2, and two marks in 1 × 2 or 2 × 1.
        ("g: grid(\"OX\", rows = 1..9, cols = 1..9, once = \"SE\")", 2, 12 * 4 + 2 + 2),
        ("a: int(-9..9); b: int(-9..9)", 2, 25 - 9),
        ("s: string(\"ab\", len = 0..9); t: string(\"ab\", len = 0..9)", 2, 7 * 7 - 3 * 3),
        // Sums of three positive parts up to 5: C(5, 3).
        ("a: list(int(1..9), len = 3, total = 5)", 3, 10),
    ];
    for (description, size, count) in cases {
        let all = spec(description).enumerate(size, 5000).expect(description);
        assert_eq!(all.len(), count, "{description}");
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), count, "{description}");
    }
}

#[test]
fn the_simplest_come_first() {
    let all = spec("a: list(int(-1..1), len = 1..9)").enumerate(1, 10).unwrap();
    assert_eq!(all.iter().map(|input| show(input)).collect::<Vec<_>>(), ["[0]", "[1]", "[-1]"]);
}

#[test]
fn what_cannot_be_listed_in_full_is_not_listed() {
    assert_eq!(spec("a: list(int(0..1), len = 1..99)").enumerate(10, 1023), None);
    assert_eq!(spec("a: list(int(1..10^18), len = 1..9)").enumerate(1, 1000), None);
    assert_eq!(spec("a: list(float(0..1), len = 1..9)").enumerate(1, 1000), None);
}
