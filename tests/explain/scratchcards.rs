//! The scratchcards' matches and cascade.

use serde_json::{Value, json};

use crate::support::{Case, SIX_CARDS, cards, cards_from, column, unwrapped};

fn pile(input: impl AsRef<[u8]>) -> Case {
    Case::new("scratchcards", input)
}

#[test]
fn the_official_example_has_its_matches_points_and_instances() {
    let json = pile(SIX_CARDS).json(&[]);
    let first = json!({"id": 1, "matches": [83, 86, 17, 48], "points": "8", "instances": "1",
                       "wins": [2, 3, 4, 5], "sources": []});
    assert_eq!(json["cards"][0], first);
    assert_eq!(column(&json["cards"], "points"), json!(["8", "2", "2", "1", "0", "0"]));
    assert_eq!(column(&json["cards"], "instances"), json!(["1", "2", "4", "8", "14", "1"]));
    assert_eq!([&json["part1"], &json["part2"]], ["13", "30"]);
}

#[test]
fn the_terminal_marks_matches_and_names_sources_without_colour() {
    let text = unwrapped(&pile(SIX_CARDS).explain(&[]).success().stdout);
    assert!(text.contains("4 1 1 13 41 92 73 [84] 69 | 59 [84] 76 51 58 5 54 83"), "{text}");
    assert!(text.contains("5 - 14 1 original + 1 from #1 + 4 from #3 + 8 from #4"), "{text}");
}

#[test]
fn answers_past_every_machine_integer_agree_with_solve() {
    let case = pile(cards((0..700).map(|i| if i == 3 { 200 } else { i * 7 % 11 })));
    let json = case.json(&[]);
    assert_eq!(json["part1"], case.solved(&["--part", "1"]));
    assert_eq!(json["part2"], case.solved(&["--part", "2"]));
    assert!(json["part2"].as_str().unwrap().len() > 40);
}

#[test]
fn a_count_is_exact_again_after_a_cascade_of_huge_ones_ends() {
    let case = pile(cards((0..300).rev().map(|left: u64| left.min(10)).chain([1, 0])));
    let text = unwrapped(&case.explain(&[]).success().stdout);
    assert!(text.contains("302 - 2 1 original + 1 from #301"), "{text}");
}

#[test]
fn json_that_would_be_gigabytes_says_what_it_leaves_null() {
    let run = pile(cards(vec![3; 25_000])).explain(&["--json"]).success();
    let json: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!([&json["part1"], &json["cards"][3]["instances"]], ["100000", "8"]);
    assert_eq!([&json["part2"], &json["cards"][24_999]["instances"]], [&Value::Null; 2]);
    assert!(run.stderr.contains("are null"));
}

#[test]
fn many_cards_or_huge_ones_make_a_small_page_that_says_what_it_left_out() {
    let inputs = [
        (cards(vec![3; 100_000]), "99,750 between are left out"),
        (cards([300; 300]), "(261 more left out)"),
        (cards_from(10u64.pow(19), [300; 300]), "more sources left out"),
    ];
    for (input, notice) in inputs {
        let page = pile(input).written("a.html", &[]);
        assert!(page.len() < 2_000_000, "{}", page.len());
        assert!(page.contains(notice), "{notice}");
    }
}

#[test]
fn bars_are_as_high_as_the_logarithm_of_their_instances() {
    let svg = pile(SIX_CARDS).written("a.svg", &[]);
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let bars = svg.descendants().filter(|node| node.attribute("class") == Some("bar"));
    let heights: Vec<f64> =
        bars.map(|bar| bar.attribute("height").unwrap().parse().unwrap()).collect();
    let doubling = (heights[3] - heights[0]) / 3.0;
    assert!(heights.len() == 6 && heights[0] > 0.0 && doubling > 10.0);
    for (height, instances) in heights.iter().zip([1.0, 2.0, 4.0, 8.0, 14.0, 1.0f64]) {
        assert!((height - heights[0] - doubling * instances.log2()).abs() < 0.3, "{heights:?}");
    }
}
