//! The forms that a statement comes in, and its examples.

use super::{draft, drafted, statement};

const SAVED: &str = r#"# [level 2] 우표 모으기 - 12345

### 성능 요약

메모리: 10.1 MB, 시간: 0.02 ms

### 문제 설명

<p>방법의 수를 1,000,003으로 나눈 나머지를 return 하세요.</p>
<table><tr><th>x</th><th>result</th></tr><tr><td>1</td><td>2</td></tr></table>

<h5><strong>[제한사항]</strong></h5>

<ul>
<li>0&lt;<code>price</code> ≤ 10<sup>9</sup></li>
<li>0<marks의 길이 ≤
20

<ul>
<li><code>marks</code>의 원소는 "&lt;", "a&amp;b" 중 하나입니다.</li>
</ul></li>
</ul>

<h5>입출력 예</h5>
<table class="table">
  <thead><tr>
<th>price</th>
<th style="text-align: center"><code>marks</code></th>
<th>return</th>
</tr></thead>
  <tbody><tr>
<td>1,500</td>
<td>["&lt;",<br>"a&amp;b"]</td>
<td>4</td>
</tr></tbody>
</table>
<h5>제한시간 안내</h5>
<ul><li>정확성 테스트 : 7초</li></ul>
"#;

const PASTED: &str = "우표 모으기
문제 설명
수가 크므로, 1,000,003으로 나눈 나머지를 return 하세요.
제한 사항
0<price ≤ 10⁹
0<marks의 길이 ≤\u{a0}20
marks의 원소는 “<”, “a&b” 중 하나입니다.

입출력 예
price\tmarks\treturn
1,500\t[\"<\", \"a&b\"]\t4
제한시간 안내
정확성 테스트 : 7초
";

const MARKDOWN: &str = r#"# 우표 모으기
Return the number of ways modulo 1,000,003.

## Constraints
* 0 < `price` <= 10<sup>9</sup>
* 0 < `marks.length` <= 20
  * Each element of `marks` is one of "<", "a&b".

## Examples
| price | marks | answer |
|---|:-:|---|
| 1500 | `["<", "a&b"]` | 4 |

## 제한시간 안내
- 정확성 테스트 : 7초
"#;

#[test]
fn html_pasted_text_and_markdown_give_the_same_folder() {
    let spaced = PASTED.replace('\t', "    ").replace("1,500", "1500");
    for text in [SAVED, PASTED, &PASTED.replace('\n', "\r\n"), &spaced, MARKDOWN] {
        let drafted = drafted(text);
        let input = "price: int(1..10^9)\nmarks: list(one_of(\"<\", \"a&b\"), len = 1..20)";
        assert_eq!(
            (&*drafted.input, drafted.unread.len() + drafted.guessed.len()),
            (input, 0),
            "{text}"
        );
        let files = draft(text, "test").unwrap().files;
        let keys =
            "title = \"우표 모으기\"\njudge = \"programmers\"\nmodulus = 1000003\ntime_limit = 7\n";
        assert!(files[0].1.contains(keys), "{}", files[0].1);
        assert_eq!(files[1].1, "price\tmarks\tresult\n1500\t[\"<\", \"a&b\"]\t4\n");
    }
}

#[test]
fn each_layout_of_examples_gives_the_same_table() {
    let layouts = [
        "word | result\n\"ab\" | 1\n\"7\" | 2",
        "word | answer\nab | 1\n7 | 2",
        "no | word | result | 설명\n예1 | \"ab\" | 1 | 짧다\n예2 | \"7\" | 2 | 더 짧다",
        "word | score\n'ab' | 1\n'7' | 2\n입출력 예 설명\nword | score\n\"zz\" | 3",
        "매개변수 | 값\nword | \"ab\"\n출력 | 1\n매개변수 | 값\nword | \"7\"\n출력 | 2",
        "낱말(word) | 점수\n\"ab\" | 1\n\"7\" | 2",
        "입력: \"ab\"\n출력: 1\n입력:\n\"7\"\n출력: 2",
    ];
    for layout in layouts {
        let files = draft(&statement("1 ≤ word의 길이 ≤ 5", layout), "test").unwrap().files;
        assert_eq!(files[1].1, "word\tresult\n\"ab\"\t1\n\"7\"\t2\n", "{layout}");
    }
}

#[test]
fn a_type_comes_from_all_the_examples() {
    let table = "x | rows | where | result\n1 | [] | true | 0\n2.5 | [[], [\"a\"]] | false | 0";
    let input = drafted(&statement("", table)).input;
    let starts = ["x: float(", "rows: list(list(string(", "_where: bool"];
    assert!(input.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{input}");
}

#[test]
fn samples_of_standard_input_keep_their_lines() {
    let text = "문제 설명\n글자 c를 가로 w, 세로 h로 찍으세요.\n제한사항\n1 ≤ h, w ≤ 9\nc는 \"*\" 또는 \"#\"입니다.
        입출력 예\n입력 #1\n\n*\n2 1\n출력 #1\n\n **\n";
    assert_eq!(drafted(text).input, "c: one_of(\"*\", \"#\")\nw: int(1..9); h: int(1..9)");
    let files = draft(text, "test").unwrap().files;
    let samples = [("test/sample-1.in", "*\n2 1\n"), ("test/sample-1.out", " **\n")];
    assert_eq!(files[1..], samples.map(|(name, text)| (name.to_owned(), text.to_owned())));
}

#[test]
fn an_example_that_cannot_be_read_is_an_error_and_not_left_out() {
    let refusals = [
        ("a | result\n[1] | 1\n[2, | 2", "cannot read `a` of example 2"),
        ("a | result\n[1] | 1\n3 | 2", "the examples of `a` mix types"),
        ("a b result\n1 2 3\n[4 5 6", "example 2 does not have"),
        ("a | result\n99999999999999999999 | 1", "cannot read `a` of example 1"),
    ];
    for (table, cause) in refusals {
        let error = draft(&statement("", table), "test").err().unwrap();
        assert!(error.cause().contains(cause), "{}", error.cause());
    }
}

#[test]
fn examples_in_sentences_give_a_table() {
    let one = "word\tresult\n\"ab\"\t1\n\"7\"\t2\n";
    let two = "a\tb\tresult\n[1, 2]\t3\t6\n";
    let texts = [
        (statement("", "word가 \"ab\"이면 답은 1입니다.\nword가 \"7\"일 때 결과는 2입니다."), one),
        ("예를 들어 word가 \"ab\"면 1을 return하고 \"7\"이라면 2를 return합니다.".into(), one),
        (statement("", "a = [1, 2], b = 3인 경우, 1 + 2 + 3 = 6이므로 6을 리턴합니다."), two),
        (statement("", "If a is [1, 2] and b is 3, the answer is 6."), two),
    ];
    for (text, table) in texts {
        assert_eq!(draft(&text, "test").unwrap().files[1].1, table, "{text}");
    }
    assert!(draft("n이 0이면 -1을 return 합니다.", "test").is_err());
}

#[test]
fn a_notice_after_a_sample_is_not_its_output() {
    let text =
        statement("1 ≤ n ≤ 9", "입력 #1\n3\n출력 #1\n6\n※ 2020년 1월 2일 그림이 수정되었습니다.");
    assert_eq!(draft(&text, "test").unwrap().files[2].1, "6\n");
}
