//! The forms of a page, and the problems that are refused.

use super::{draft, drafted, files, page};

const COPIED: &str =
    "Description\nEditorial\n12. Longest Rope\nSolved\nEasy\nTopics\nCompanies\nHint
You are given an array ropes where ropes[i] = [lefti, righti], and an integer k.\u{a0}Return the \
total modulo 109 + 7.\n\u{a0}\nExample 1:\n\nInput: ropes = [[1,3],\n  [2,2]], k = -4\nOutput: 2
Explanation: Output is 2.\n\nConstraints:\n\n1 <= ropes.length <= 2 * 104\nropes[i].length == 2
0 <= lefti <= righti <= 109\n-231 <= k <= 231 - 1\n\nFollow up: Can you do it with k < 5?
Seen this question in a real interview before?\n1/5\nAccepted\n1,204\nHint 1\nReturn any of them.";

const HTML: &str = r#"<h2><a href="/p">12. Longest Rope</a></h2><h3>Easy</h3><hr><div>
<p>You are given an array <code>ropes</code> where <code>ropes[i] = [left<sub>i</sub>,
right<sub>i</sub>]</code>, and an integer <code>k</code>. Return <em>the total</em>
<strong>modulo</strong> <code>10<sup>9 </sup>+ 7</code>.</p>
<p><strong class="example">Example 1:</strong></p>
<div class="example-block"><p><strong>Input:</strong> <span>ropes = [[1,3],[2,2]], k = -4</span></p>
<p><strong>Output:</strong> <span>2</span></p></div>
<p><strong>Constraints:</strong></p><ul>
<li><code>1 &lt;= ropes.length &lt;= 2 * 10<sup>4</sup></code></li>
<li><code>ropes[i].length == 2</code></li>
<li><code>0 &lt;= left<sub>i</sub> &lt;= right<sub>i</sub> &lt;= 10<sup>9</sup></code></li>
<li><code>-2<sup>31</sup> &lt;= k &lt;= 2<sup>31</sup> - 1</code></li></ul></div>

## Solutions

It is guaranteed that sorting works, so return any of them."#;

const MARKDOWN: &str = r"# [12. Longest Rope](https://example.com/p)

You are given an array `ropes` where `ropes[i] = [left_i, right_i]`, and an integer `k`.
Return _the total **modulo** _`10^9 + 7`.

**Example 1:**

**Input: **ropes = \[\[1,**3**\],\[2,2\]\], k = -4
**Output:** `2`

**Constraints:**

*   <code>1 <= ropes.length <= 2 * 10<sup>4</sup></code>
- `ropes[i].length == 2`
- `0 ≤ left_i ≤ right_i ≤ 10⁹`
- `-2^31 <= k <= 2^31 - 1`
";

#[test]
fn copied_text_html_and_markdown_give_one_folder() {
    let input = "ropes: list(row(left: int(0..10^9), right: int(left..10^9)), len = 1..20_000)\n\
        k: int(-2_147_483_648..2_147_483_647)\n";
    let expected = format!(
        "title = 'Longest Rope'\njudge = 'leetcode'\nmodulus = 1000000007\ninput = '''{input}'''"
    );
    let squeezed =
        COPIED.replace("[[1,3],\n", "[[1,3],").replace("\nOutput", " Output").replace('\n', "\r");
    for text in [COPIED, HTML, MARKDOWN, &squeezed] {
        let examples = "ropes\tk\tresult\n[[1, 3], [2, 2]]\t-4\t2\n".to_owned();
        assert_eq!(files(text), (expected.parse().unwrap(), examples));
        let drafted = drafted(text);
        assert!(drafted.unread.is_empty() && drafted.guessed.is_empty(), "{drafted:?}");
    }
}

#[test]
fn a_number_in_html_is_never_a_flattened_power() {
    let text = HTML.replace("2 * 10<sup>4</sup>", "104");
    assert!(drafted(&text).input.contains("len = 1..104"));
}

#[test]
fn a_string_keeps_what_looks_like_markup() {
    let text = page("Tidy s.", &[r#"s = "a**b, c = [" -> "<b>a</b>""#], "1 <= s.length <= 20");
    assert_eq!(files(&text).1, "s\tresult\n\"a**b, c = [\"\t\"<b>a</b>\"\n");
}

#[test]
fn an_example_that_cannot_be_read_is_left_out_with_a_mark() {
    let text = page("Count.", &["n = 1 -> 1", "n = 2 -> see the picture"], "1 <= n <= 9");
    assert_eq!(drafted(&text).guessed, ["example 2 can be left out, as its output was not read"]);
    let error = draft(&page("Count.", &["n = [1 -> 1"], ""), "test").err().unwrap();
    assert_eq!(error.cause(), "cannot read the input of example 1: `n = [1`");
}

#[test]
fn problems_that_cannot_be_checked_are_refused_by_name() {
    let table = "\n+----+\n| id |\n+----+ -> \n+----+";
    let cases = [
        ("Table: Pets\n| Column Name | Type |", table, "SQL"),
        ("DataFrame pets", table, "pandas"),
        ("Two different threads share the bell.", "n = 1 -> 1", "concurrency"),
        ("Call it twice.", "fn = (x) => x -> 1", "JavaScript"),
        ("You are given an API bool isStale(day).", "n = 5, stale = 4 -> 4", "hidden API"),
        ("Given the root of an n-ary tree.", "root = [1,null,2] -> 2", "nodes other than"),
        ("Note that pos is not passed as a parameter.", "head = [1], pos = 0 -> 1", "other than"),
        ("Split s.", r#"s = "a\tb" -> 1"#, "tabs or line ends"),
        ("Design an algorithm to encode a shelf.", "s = \"a\" -> \"a\"", "its own encoding"),
    ];
    for (story, example, kind) in cases {
        let error = draft(&page(story, &[example], "1 <= n <= 9"), "test").err().unwrap();
        assert!(error.cause().contains(kind) && error.help.is_some(), "{}", error.cause());
    }
    let shell = draft("Write a bash script to count lines.\nExample:\n3", "test").err().unwrap();
    assert_eq!(shell.cause(), "this is a shell problem");
}

#[test]
fn a_story_about_threads_or_an_api_is_no_reason_to_refuse() {
    for story in ["A single-threaded CPU runs n jobs.", "Design and implement an API for n shops."]
    {
        assert_eq!(drafted(&page(story, &["n = 1 -> 1"], "1 <= n <= 9")).input, "n: int(1..9)");
    }
}

#[test]
fn a_page_that_is_cut_anywhere_gives_a_draft_or_an_error() {
    for text in [COPIED, HTML, MARKDOWN] {
        for (end, _) in text.char_indices().step_by(13) {
            if let Ok(draft) = draft(&text[..end], "test") {
                draft.files[0].1.parse::<toml::Table>().unwrap();
            }
        }
    }
}
