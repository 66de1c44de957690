//! Mountain inputs as people have them. The answers are the judge's own examples.

use crate::support::{EXAMPLE, answer, encodings, solve};

#[test]
fn every_way_to_write_one_shape_gives_its_count() {
    for text in [
        "4\n1 1 0 1\n",
        "4 1 1 0 1",
        "4\r1 1 0 1\r",
        "4\n1\n1\n0\n1\n",
        "4\n1101\n",
        "4\n1 1\n0 1\n",
        "1 1 0 1\n",
        "1,1,0,1",
        "1;1;0;1\r\n",
        "1\t1\t0\t1\n",
        "1\n1\n0\n1\n",
        "1101\n",
        "\"1101\"",
        "[1, 1, 0, 1]",
        "[1 1 0 1]",
        "[\n  1, 1,\n  0, 1,\n]\n",
        "{1, 1, 0, 1}",
        "(1, 1, 0, 1)",
        "['1', '1', '0', '1']",
        "[true, true, false, true]",
        "[True, True, False, True]",
        "[1,\u{A0}1,\u{A0}0,\u{A0}1]",
        "\u{200B}［1，1，0，1］",
        "4, [1, 1, 0, 1]",
        "solution(4, [1,1,0,1])",
        "print(solution(4, [1, 1, 0, 1]))  # 149",
        "assert solution(4, [1, 1, 0, 1]) == 149",
        "4, [1, 1, 0, 1] -> 149",
        "System.out.println(new Solution().solution(4, new int[]{1, 1, 0, 1}));",
        "solution(n=4, tops=[1, 1, 0, 1])",
        "solution(4, new int[]{1, 1, 0, 1});",
        "solution(4, intArrayOf(1, 1, 0, 1))",
        "solution(4, []int{1, 1, 0, 1})",
        "solution(4, &[1, 1, 0, 1])",
        "n = 4\ntops = [1, 1, 0, 1]\n",
        "int n = 4;\nint[] tops = {1, 1, 0, 1};",
        "int tops[4] = {1, 1, 0, 1};",
        "vector<int> tops = {1, 1, 0, 1};",
        "let tops = vec![1, 1, 0, 1];",
        "tops: list[int] = [1, 1, 0, 1]",
        "{\"tops\": [1, 1, 0, 1], \"n\": 4}",
        "{\"n\": 4, \"tops\": [1, 1, 0, 1], \"result\": 149}",
        "4\t[1, 1, 0, 1]\t149\n",
        "n,tops,result\n4,\"[1, 1, 0, 1]\",149\n",
        "```\n4\n1 1 0 1\n```\n",
        "```text\n[1, 1, 0, 1]\n```",
        "# the first example\n4\n1 1 0 1 // four tops\n",
        "입력값 〉\t4, [1, 1, 0, 1]\n",
        "테스트 1\n입력값 〉\t4, [1, 1, 0, 1]\n기댓값 〉\t149\n실행 결과 〉\t테스트를 통과하였습니다.\n",
    ] {
        assert_eq!(solve("mountain", text), answer("149\n"), "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_count() {
    for text in ["4\n1 1 0 1\n", "입력값 〉\t4, [1, 1, 0, 1]\n"] {
        for bytes in encodings(text).into_iter().chain([encoding_rs::EUC_KR.encode(text).0.into()])
        {
            assert_eq!(solve("mountain", &bytes), answer("149\n"), "{bytes:?}");
        }
    }
}

#[test]
fn a_table_gives_an_answer_for_each_row() {
    for text in [
        "입출력 예\nn\ttops\tresult\n4\t[1, 1, 0, 1]\t149\n2\t[0, 1]\t11\n",
        "| n | tops | result |\n|---|---|---|\n| 4 | [1, 1, 0, 1] | 149 |\n| 2 | [0, 1] | 11 |\n",
        "[1, 1, 0, 1]\n[0, 1]\n",
        "[[1, 1, 0, 1], [0, 1]]",
        "4\n1 1 0 1\n2\n0 1\n",
    ] {
        assert_eq!(solve("mountain", text), answer("149\n11\n"), "{text:?}");
    }
}

#[test]
fn an_n_made_of_ones_and_zeros_is_no_top() {
    assert_eq!(solve("mountain", "1\n1\n"), answer("4\n"));
    assert_eq!(solve("mountain", "1\n0\n"), answer("3\n"));
    assert_eq!(solve("mountain", "10\n0 0 0 0 0 0 0 0 0 0\n"), answer("7704\n"));
}

#[test]
fn lines_joined_into_one_shape_get_a_warning() {
    let ran = solve("mountain", "1 1\n0 1\n");
    assert_eq!(ran.out, "149\n");
    ran.assert_says(&["warning", "one shape of 4 tops", "in.txt:2:1"]);
}

#[test]
fn an_empty_cell_at_either_end_gets_a_warning() {
    for (text, side) in [(",1,1,0,1", "before the first"), ("1,1,0,1,\n", "after the last")] {
        let ran = solve("mountain", text);
        assert_eq!(ran.out, "149\n");
        ran.assert_says(&["warning", side]);
    }
}

#[test]
fn bad_text_is_refused_with_its_place_and_cause() {
    for (text, cause, place) in [
        ("5\n1 1 0 1\n", "n is 5 but there are 4 tops", "1:1"),
        ("11\n101\n", "n is 11 but there are 3 tops", "1:1"),
        ("1\n1 1 0\n", "n is 1 but there are 3 tops", "1:1"),
        ("{\"tops\": [1, 1], \"n\": 4}", "n is 4 but there are 2 tops", "1:23"),
        ("4\n1 1 2 1\n", "a top is 0 or 1, not `2`", "2:5"),
        ("[1, 1, -1]", "not `-1`", "1:8"),
        ("[1, 10, 1]", "not `10`", "1:5"),
        ("[1, 0.5]", "not `0.5`", "1:5"),
        ("1 1 O 1", "not `O`", "1:5"),
        ("[1, 1, ..., 1]", "shortened", "1:8"),
        ("1,1,#N/A,1", "not `#N/A`", "1:5"),
        ("#REF!\t[1, 1]\t15\n2\t[0, 1]\t11\n", "`#REF!`", "1:1"),
        ("[1, , 1]", "a top is missing", "1:7"),
        ("[1, 1, 0,", "never closed", "1:1"),
        ("1 1", "either n = 1 with [1], or [1, 1]", "1:1"),
        ("[]", "no tops", "1:1"),
        ("4\n", "no tops follow", "1:1"),
        ("404 Not Found", "no tops here", "1:1"),
        (EXAMPLE, "scratchcards", "1:1"),
    ] {
        solve("mountain", text).assert_refused(&[cause, &format!("in.txt:{place}\n")]);
    }
    solve("mountain", "").assert_refused(&["the input is empty", "in.txt"]);
}

#[test]
fn code_that_would_change_the_list_is_refused_and_never_read_as_one() {
    for text in [
        "[1] * 5",
        "5 * [1]",
        "[0, 1] + [1]",
        "vec![1; 1]",
        "new int[1]",
        "vector<int>(1, 0)",
        "Array(1).fill(0)",
        "reversed([0, 1, 1])",
        "[0, 1, 1][::-1]",
        "[0, 1, 1][1]",
        "[0, 1, 1].reverse()",
        "tops = [0, 1]\ntops[0] = 1",
        "tops = [0, 1]\ntops.append(1)",
        "[1 for _ in range(10)]",
    ] {
        solve("mountain", text).assert_refused(&["in.txt:"]);
    }
}

#[test]
fn an_error_deep_in_a_long_line_is_short_and_exact() {
    let text = format!("[{}7, {}1]", "1, ".repeat(100_000), "0, ".repeat(100_000));
    let ran = solve("mountain", text);
    ran.assert_refused(&["in.txt:1:300002\n", "1, 7, 0"]);
    assert!(ran.err.len() < 400, "{}", ran.err);
}
