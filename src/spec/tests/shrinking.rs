//! How small a failure gets, and in how many runs.

use super::{Decision, KTH, Style, Value, generate, ints, rows, show, spec, widest};

/// Shrinks the first failing input of about `size`, and counts the runs.
pub fn shrunk(description: &str, size: usize, fails: impl Fn(&[Value]) -> bool) -> (String, usize) {
    let spec = spec(description);
    let mut inputs = (0..200).map(|seed| generate(&spec, size, Style::Random, seed));
    let input = inputs.find(|input| fails(input)).expect("some input fails");
    let mut runs = 0;
    let smallest = spec.shrink(input, &|| false, &mut |candidate| {
        runs += 1;
        Decision::keep_if(fails(candidate))
    });
    (show(&smallest), runs)
}

#[test]
fn a_stop_ends_shrinking_with_the_last_input_kept() {
    let spec = spec(KTH);
    for asked in 1..30 {
        let mut kept = generate(&spec, 40, Style::Random, 1);
        let mut count = 0;
        let smallest = spec.shrink(kept.clone(), &|| false, &mut |candidate| {
            count += 1;
            if count >= asked {
                return Decision::Stop;
            } else if spec.size(candidate) >= 20 {
                kept = candidate.to_vec();
            }
            Decision::keep_if(kept == candidate)
        });
        assert_eq!((smallest, count), (kept, asked));
    }
}

#[test]
fn nothing_is_offered_once_it_is_late() {
    let (spec, offers) = (spec(KTH), std::cell::Cell::new(0));
    spec.shrink(generate(&spec, 40, Style::Random, 1), &|| offers.get() == 3, &mut |_| {
        offers.update(|count| count + 1);
        Decision::Skip
    });
    assert_eq!(offers.get(), 3);
}

#[test]
fn an_overflow_shrinks_to_the_fewest_largest_values() {
    let (input, runs) = shrunk("n: int(1..10^5)\na: list(int(0..1), len = n)", 20_000, |input| {
        ints(&input[1])
            .iter()
            .try_fold(1i32, |product, a| product.checked_mul(2 + *a as i32 * 14))
            .is_none()
    });
    assert_eq!(input, "8, [1, 1, 1, 1, 1, 1, 1, 1]");
    assert!(runs < 200, "{runs} runs");
}

#[test]
fn a_threshold_is_found_exactly() {
    let fails = |input: &[Value]| input[0].as_int() >= Some(123_456_789);
    assert_eq!(shrunk("n: int(1..10^18); k: int(-5..5)", usize::MAX, fails).0, "123456789, 0");
}

#[test]
fn equal_values_stay_equal_and_order_is_kept() {
    let repeats = |input: &[Value]| ints(&input[0]).windows(2).any(|pair| pair[0] == pair[1]);
    assert_eq!(shrunk("a: list(int(1..100), len = 1..500)", 500, repeats).0, "[1, 1]");
    let falls = |input: &[Value]| !ints(&input[0]).is_sorted();
    assert_eq!(shrunk("a: list(int(1..10^9), len = 1..500)", 500, falls).0, "[2, 1]");
    assert_eq!(shrunk("a: permutation(1..500)", 500, falls).0, "[2, 1]");
}

#[test]
fn positions_follow_the_list_that_they_point_into() {
    let fails = |input: &[Value]| rows(&input[1]).iter().any(|command| command[2] == 3);
    assert_eq!(shrunk(KTH, 100, fails).0, "[1, 1, 1], [[1, 3, 3]]");
}

#[test]
fn parallel_lists_lose_the_same_items() {
    let description = "n: int(1..999)\na: list(int(0..9), len = n)\nb: list(int(0..9), len = n)";
    let fails =
        |input: &[Value]| ints(&input[1]).into_iter().zip(ints(&input[2])).any(|p| p == (7, 4));
    assert_eq!(shrunk(description, 500, fails).0, "1, [7], [4]");
}

#[test]
fn a_tree_stays_a_tree() {
    let (input, _) = shrunk("n: int(1..999)\nedges: tree(n)", 200, |input| widest(&input[1]) >= 3);
    assert_eq!(input, "4, [[1, 2], [1, 3], [1, 4]]");
}

#[test]
fn a_grid_keeps_its_marks() {
    let description = "g: grid(\"OX\", rows = 1..50, cols = 1..50, once = \"S\")";
    let fails = |input: &[Value]| input[0].to_string().contains("XSX");
    assert_eq!(shrunk(description, 30, fails).0, "[\"XSX\"]");
}

#[test]
fn one_case_of_many_is_kept() {
    let description =
        "t: int(1..50)\nall: cases(t) {\nn: int(1..50)\na: list(int(1..99), len = n)\n}";
    assert_eq!(
        shrunk(description, 50, |input| input[1].to_string().contains("77")).0,
        "1, [[1, [77]]]"
    );
}

#[test]
fn picks_follow_the_names_that_they_pick() {
    let description = "names: list(string(\"a-z\", len = 1..9), len = 1..50, distinct)
        calls: list(pick(names), len = 1..50)";
    let fails =
        |input: &[Value]| input[1].as_list().unwrap().to_vec().windows(2).any(|p| p[0] != p[1]);
    assert_eq!(shrunk(description, 50, fails).0, r#"["a", "b"], ["a", "b"]"#);
}
