//! Where the answer is, and what a right one may differ in.

use super::{drafted, files, page};

const LINES: &str = "1 <= nums.length <= 9 | 1 <= nums[i] <= 9";

/// The manifest's value for `key`, as TOML.
fn setting(key: &str, story: &str, output: &str) -> Option<String> {
    let (keys, _) = files(&page(story, &[&format!("nums = [1,2] -> {output}")], LINES));
    keys.get(key).map(toml::Value::to_string)
}

#[test]
fn any_order_frees_the_inside_of_sets_and_not_of_sequences() {
    let compare = |story| setting("compare", story, "[[1,2]]");
    assert_eq!(compare("Return all subsets in any order.").unwrap(), r#"["any-order"]"#);
    assert_eq!(compare("Return all permutations in any order.").unwrap(), r#"["any-outer-order"]"#);
    assert_eq!(compare("You can pick the items in any order."), None);
    assert_eq!(compare("Return all pairs in ascending order."), None);
}

#[test]
fn an_order_that_is_not_stated_is_free_and_marked() {
    for story in ["Return the heaps in any order.", "Return all subsets."] {
        assert_eq!(setting("compare", story, "[[1,2]]").unwrap(), r#"["any-order"]"#);
        assert_eq!(drafted(&page(story, &["nums = [1] -> [[1]]"], LINES)).guessed.len(), 1);
    }
}

#[test]
fn many_answers_come_from_the_story_or_an_explanation() {
    let is_many = |story, output| setting("many_answers", story, output).is_some();
    assert!(is_many("If there are multiple answers, return any of them.", "[1]"));
    assert!(is_many("Rearrange nums.", "[1,2]\nExplanation: [2,1] is also accepted."));
    assert!(is_many("If nums has several dips, return the place of any of the dips.", "1"));
    assert!(!is_many("If there are multiple answers, return the smallest.", "[1]"));
    assert!(!is_many("Return them in any order.", "[1,2]\nExplanation: [2,1] is also accepted."));
}

#[test]
fn real_answers_stay_floats_and_get_a_tolerance() {
    let (keys, table) = files(&page("", &["nums = [2] -> 2.00000", "nums = [1] -> 1"], LINES));
    assert_eq!(
        (keys["tolerance"].as_float(), &*table),
        (Some(1e-5), "nums\tresult\n[2]\t2.0\n[1]\t1.0\n")
    );
    let stated = setting("tolerance", "Answers within 10-6 are accepted.", "1.5");
    assert_eq!(stated.unwrap().parse(), Ok(1e-6));
}

#[test]
fn in_place_is_set_only_where_nothing_else_is_returned() {
    assert_eq!(setting("in_place", "Reverse nums in-place.", "[2,1]").unwrap(), r#""nums""#);
    assert_eq!(setting("in_place", "Reverse nums in-place, and return it.", "[2,1]"), None);
}

#[test]
fn a_returned_length_makes_the_prefix_the_result() {
    let outputs =
        ["1, nums = [2,_]", "Return 1, and the first 1 elements of the array should be: [2]"];
    for output in outputs {
        let (keys, table) = files(&page("", &[&format!("nums = [1,2] -> {output}")], LINES));
        assert_eq!(
            (keys["in_place"].as_str(), keys["returns_length"].as_bool()),
            (Some("nums"), Some(true))
        );
        assert_eq!(table, "nums\tresult\n[1, 2]\t[2]\n");
    }
}

#[test]
fn a_way_that_nothing_singles_out_is_doubted_to_be_the_only_one() {
    let is_doubted = |story| {
        let guessed = super::drafted(&page(story, &["nums = [1,2] -> [2,1]"], LINES)).guessed;
        guessed.iter().any(|it| it.starts_with(crate::puzzle::ONE_ANSWER))
    };
    assert!(is_doubted("Rearrange nums such that no two neighbours are equal."));
    assert!(!is_doubted("Rearrange nums such that it is lexicographically largest."));
}
