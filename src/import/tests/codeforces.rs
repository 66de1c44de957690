//! Inputs that are told in sentences.

use super::programs::{assert_drafts, codeforces, one_line};
use super::{draft, drafted};
use crate::import::{Sample, Source, drafts};

#[track_caller]
fn assert_read(sentences: &str, inputs: &[&str], input: &str) {
    assert_drafts(&codeforces("Count them.", sentences, "Print the answer.", inputs), input);
}

const N: &str =
    "The first line contains an integer $n$ ($1 \\le n \\le 50$) — the number of boxes.\n";

#[test]
fn names_in_an_explanation_are_no_values() {
    assert_read(
        "The first line contains two integers $n$ and $k$ ($1 \\le k \\le n \\le 50$) — the length of the array $a$ and the number of distinct colours.\n\
         The second line has $n$ integers $a_1, a_2, \\dots, a_n$ ($0 \\le a_i < k$), where $a_i$ is the colour of the $i$-th box.",
        &["3 2 / 0 1 1"],
        "n: int(1..50); k: int(1..n) / a: list(int(0..k - 1), len = n)",
    );
}

#[test]
fn the_samples_show_where_the_lines_end() {
    let sentence = "The input holds the integers $a$, $b$ and $c$ ($1 \\le a, b, c \\le 9$).";
    assert_read(sentence, &["1 2 / 3"], "a: int(1..9); b: int(1..9) / c: int(1..9)");
    let weights =
        format!("{N}The next $n$ lines contain $n$ integers $w_i$ ($1 \\le w_i \\le 9$).");
    assert_read(&weights, &["3 / 1 / 2 / 3"], "n: int(1..50) / w: lines(int(1..9), len = n)");
    assert_read(
        &weights,
        &["2 / 1 2 / 3 4"],
        "n: int(1..50) / w: grid(int(1..9), rows = n, cols = n)",
    );
}

#[test]
fn values_with_no_name_get_their_bounds_from_words() {
    assert_read(
        &format!(
            "{N}The second line holds $n$ distinct positive integers that do not exceed $1000$."
        ),
        &["2 / 7 3"],
        "n: int(1..50) / a: list(int(1..1000), len = n, distinct)",
    );
    assert_read(
        "The only line contains a non-empty string of lowercase Latin letters. Its length is at most $200$.",
        &["hello"],
        "s: string(\"a-z\", len = 1..200)",
    );
}

#[test]
fn test_cases_hold_the_rest_and_share_a_cap() {
    assert_read(
        "Each test contains multiple test cases. The first line contains their number $t$ ($1 \\le t \\le 10^4$).\n\
         The first line of each test case contains $n$ and $m$ ($1 \\le n, m \\le 1000$).\n\
         Each of the next $n$ lines contains $m$ characters, each `.` or `*`.\n\
         It is guaranteed that the sum of $n \\cdot m$ over all test cases does not exceed $10^6$.",
        &["2 / 1 2 / .* / 2 1 / * / ."],
        "t: int(1..10_000) / tests: cases(t, sum(n * m) <= 10^6) { / n: int(1..1000); m: int(1..1000) / s: grid(\"*.\", rows = n, cols = m) / }",
    );
}

#[test]
fn two_kinds_of_row_may_use_the_same_names() {
    assert_read(
        &format!(
            "{N}Each of the next $n - 1$ lines contains two integers $u$ and $v$ ($1 \\le u, v \\le n$). It is guaranteed that these edges form a tree.\n\
             The next line contains $q$ ($1 \\le q \\le 9$). Then $q$ lines follow, each with two integers $u$ and $v$ ($0 \\le u < v \\le 5$)."
        ),
        &["3 / 1 2 / 3 2 / 2 / 0 5 / 1 2"],
        "n: int(1..50) / rows: tree(n) / q: int(1..9) / rows_: list(row(u: int(0..4), v: int(u + 1..5)), len = q)",
    );
}

#[test]
fn listed_kinds_of_query_become_choices() {
    assert_read(
        &format!(
            "{N}The next $n$ lines hold one query each:\n\
             - $1$ $l$ $r$ ($1 \\le l \\le r \\le 9$) — paint them;\n- $2$ $x$ ($1 \\le x \\le 7$) — look at it."
        ),
        &["2 / 1 2 3 / 2 7"],
        "n: int(1..50) / queries: list(one_of( / row(1, l: int(1..9), r: int(l..9)), / row(2, x: int(1..7)), / ), len = n)",
    );
}

#[test]
fn what_is_only_allowed_is_not_demanded() {
    for remark in [
        "The values are not necessarily distinct.",
        "Some of them may be equal.",
        "They are not guaranteed to be sorted.",
    ] {
        assert_read(
            &format!(
                "{N}The next line contains $n$ integers $a_i$ ($1 \\le a_i \\le 9$). {remark}"
            ),
            &["4 / 1 2 3 4", "3 / 5 6 7"],
            "n: int(1..50) / a: list(int(1..9), len = n)",
        );
    }
}

#[test]
fn prose_that_may_restrict_the_input_is_marked() {
    for remark in [
        "It is guaranteed that an answer exists.",
        "No three of them lie on one line.",
        "The number $n$ is prime.",
        "Also <img class=\"tex-formula\" src=\"x.png\"> holds.",
    ] {
        let drafted = drafted(&codeforces("", &format!("{N}{remark}"), "", &["7"]));
        assert_eq!(drafted.unread.len(), 1, "{remark}\n{drafted:#?}");
    }
}

#[test]
fn a_fact_that_only_the_story_states_is_read_or_marked() {
    let input = format!("{N}The next line contains $n$ integers $h_i$ ($1 \\le h_i \\le 99$).");
    let page = |story| drafted(&codeforces(story, &input, "", &["2 / 5 3"]));
    assert!(page("All heights are distinct.").input.ends_with("distinct)"));
    assert_eq!(page("No two books have the same height.").unread.len(), 1);
    let goal = page("Change them so that all heights are distinct.");
    assert!(goal.unread.is_empty() && !goal.input.contains("distinct"));
}

#[test]
fn a_phrase_that_is_read_does_not_hide_the_rest_of_its_sentence() {
    let edges = "The first line contains $n$ and $m$ ($2 \\le n, m \\le 9$). The next $m$ lines contain $u$ and $v$ ($1 \\le u, v \\le n$).";
    let page = |input: &str, sample| drafted(&codeforces("", input, "", &[sample]));
    let graph = |more| page(&format!("{edges} It is guaranteed that {more}."), "3 2 / 1 2 / 2 3");
    let simple = graph(
        "there are no self-loops and multiple edges, so a path between any two has new roads",
    );
    assert!(!simple.input.contains("repeats"), "{simple:#?}");
    assert_eq!(
        graph("no road is red and that one can travel between any two towns").unread.len(),
        1
    );
    let list = format!("{N}The next line contains $n$ integers $p_i$ ($1 \\le p_i \\le n$).");
    assert_eq!(
        page(
            &format!("{list} It is guaranteed that $p$ is a permutation and is unsorted."),
            "2 / 2 1"
        )
        .unread
        .len(),
        1
    );
}

#[test]
fn where_the_words_fail_the_samples_give_the_layout_with_a_mark() {
    let page =
        codeforces("", "See the samples.", "", &["3 2 / 5 6 7 / 1 2 / 2 3", "4 1 / 9 8 9 8 / 4 4"]);
    let drafted = drafted(&page);
    let layout = regex::Regex::new(
        r"^n: int.*; m: int.* / a: list\(int.*, len = n.* / rows: list\(row\(x: .*, y: .*, len = m",
    );
    assert!(layout.unwrap().is_match(&one_line(&drafted)), "{drafted:#?}");
    assert!(drafted.guessed.iter().any(|it| it.contains("inferred from the samples")));
}

#[test]
fn layouts_that_the_samples_cannot_tell_apart_are_all_offered() {
    let text = codeforces("", "See the samples.", "", &["3 3 / 5 6 7", "2 2 / 1 1"]);
    let all = drafts(&Source { text: &text, name: "", samples: Vec::new() }).unwrap();
    let has = |length: &str| all.iter().any(|it| it.input.contains(length));
    assert!(has("len = n") && has("len = m"), "{}", all.len());
}

#[test]
fn saved_samples_count_and_come_once() {
    let text = codeforces("", N, "", &["7"]);
    let sample = |input: &str| Sample { input: input.into(), output: "1\n".into() };
    let samples = vec![sample("7\n"), sample("9\n")];
    let draft = drafts(&Source { text: &text, name: "", samples }).unwrap().remove(0);
    let inputs = draft.files.iter().filter(|it| it.0.ends_with(".in")).map(|it| it.1.as_str());
    assert_eq!(Vec::from_iter(inputs), ["7\n", "9\n"]);
}

#[test]
fn a_page_that_cannot_be_drafted_says_why() {
    let cause = |page: &str| draft(page, "").err().unwrap().to_string();
    assert!(
        cause(&codeforces("This is an interactive problem.", N, "", &["7"]))
            .contains("interactive")
    );
    assert!(cause(&codeforces("", N, "", &[])).contains("has no examples"));
    assert!(cause(&codeforces("", N, "", &["7", "7 8 / 9"])).contains("no layout"));
    assert!(draft(&codeforces("Five cards of one suit make a flush.", N, "", &["7"]), "").is_ok());
}

#[test]
fn denials_comparisons_and_counts_of_digits_are_marked() {
    for line in [
        "It doesn't have a zero.",
        "It does not have a zero.",
        "It is a five digit code.",
        "Each is bigger than the last.",
        "They go from smallest to largest.",
    ] {
        let page = codeforces("", &format!("{N}{line}"), "Print the answer.", &["12"]);
        assert_eq!(drafted(&page).unread, [line]);
    }
}

#[test]
fn digits_with_no_leading_zero_start_with_another() {
    let input = |sentences: &str, inputs| {
        one_line(&drafted(&codeforces("", sentences, "Print it.", inputs)))
    };
    let counted = format!("{N}The next line has a string $s$ of $n$ digits.");
    let digits = "n: int(1..50) / s: string(\"0-9\", len = n)";
    assert_eq!(
        input(&format!("{counted} There are no leading zeros."), &["3 / 409"]),
        format!("{digits} / where s[0] != \"0\"")
    );
    assert_eq!(input(&format!("{counted} It may have leading zeros."), &["3 / 409"]), digits);
}

#[test]
fn long_integers_in_one_chain_keep_its_ends_and_a_mark() {
    let line = "The line has integers $a$ and $b$ ($1 \\le a \\le b \\le 10^{100}$).";
    let drafted = drafted(&codeforces("", line, "Print it.", &["1 2"]));
    assert_eq!(one_line(&drafted), "a: bigint(1..10^100); b: bigint(1..10^100)");
    assert_eq!(drafted.unread.len(), 1);
}

#[test]
fn a_time_of_day_keeps_its_parts() {
    let page = codeforces("", "The line has the time.", "Print it.", &["00:05", "23:59"]);
    let input = one_line(&drafted(&page));
    assert_eq!(input, "s: text(\"{x0_1:02}:{x0_2:02}\", x0_1: int(0..23), x0_2: int(0..59))");
}

#[test]
fn the_output_is_read_even_where_the_input_has_no_formula() {
    for (output, key) in [
        ("The absolute error may be $10^{-6}$.", "tolerance = 1e-6"),
        ("The case of the letters does not matter.", "compare = [\"any-case\"]"),
        ("An answer is considered correct even if it has a leading zero.", "many_answers = true"),
    ] {
        let page = codeforces("", "The line has an integer.", output, &["1"]);
        let manifest = &draft(&page, "test").unwrap().files[0].1;
        assert!(manifest.lines().any(|it| it == key), "{manifest}");
    }
}

#[test]
fn one_pair_fewer_than_towns_is_guessed_to_be_a_tree_if_every_sample_is_one() {
    let roads =
        format!("{N}Each of the next $n - 1$ lines has $u$ and $v$ ($1 \\le u, v \\le n$).");
    let drafted = |input| drafted(&codeforces("", &roads, "Print it.", &[input]));
    let tree = drafted("3 / 1 2 / 3 2");
    assert_eq!(one_line(&tree), "n: int(1..50) / rows: tree(n)");
    assert_eq!(tree.guessed, ["rows is a tree, as in every example"]);
    assert!(!drafted("3 / 1 2 / 2 1").input.contains("tree"));
}

#[test]
fn a_sample_that_is_cut_off_is_refused() {
    let page = codeforces("", N, "Print it.", &[])
        + "Sample Input 1\n```\n1\n```\nSample Output 1\n```\n1";
    let error = draft(&page, "test").err().unwrap();
    assert_eq!(error.cause(), "a sample starts with ``` and never ends");
}
