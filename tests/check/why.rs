//! What a failure's report says past the failing input.

use serde_json::{Value, json};

use crate::support::{Desk, Ran, can_run};

/// Checks `mine` against `right`, both in Python, under this description.
fn check(input: &str, right: &str, mine: &str, flags: &str) -> Option<Ran> {
    let desk = Desk::new();
    desk.write("p/puzzle.toml", &format!("reference = 'right.py'\ninput = '''{input}'''"));
    desk.write("p/right.py", right);
    desk.write("my.py", mine);
    can_run("my.py").then(|| desk.run(&format!("check p my.py {flags}")))
}

fn found(input: &str, right: &str, mine: &str) -> Option<Value> {
    Some(check(input, right, mine, "--json")?.json()["counterexample"].take())
}

fn function(parameters: &str, result: &str) -> String {
    format!("def solution({parameters}):\n    return {result}\n")
}

#[track_caller]
fn assert_pattern(found: &Value, start: &str) {
    let patterns = found["patterns"].as_array().unwrap();
    assert!(patterns.len() <= 3);
    assert!(patterns.iter().any(|it| it.as_str().unwrap().starts_with(start)), "{patterns:#?}");
}

#[test]
fn a_tie_is_named_with_its_neighbour_its_effect_and_its_line() {
    let input = "a: int(3..1000); b: int(3..1000); k: int(1..1000)";
    let mine =
        "def solution(a, b, k):\n    if a == b:\n        return a - 1\n    return max(a, b)\n";
    let Some(found) = found(input, &function("a, b, k", "max(a, b)"), mine) else { return };
    let numbers = |text: &Value| {
        Vec::from_iter(
            text.as_str().unwrap().split_whitespace().map(|it| it.parse::<i64>().unwrap()),
        )
    };
    let (failing, nearby) = (numbers(&found["input"]), numbers(&found["nearby"]["input"]));
    assert_eq!(failing.iter().zip(&nearby).map(|(a, b)| a.abs_diff(*b)).sum::<u64>(), 1);
    assert_eq!(found["nearby"]["answer"], nearby[0].max(nearby[1]).to_string());
    assert_pattern(
        &found,
        "Fails only when `a == b`: 48 of 48 fresh inputs like that fail, and 0 of 48",
    );
    assert_pattern(&found, "A wrong number is always 1 too small");
    assert_pattern(&found, "`k` does not matter");
    assert_eq!(found["lines"], json!({ "run": [2, 3], "only_failing": [3] }));
}

#[test]
fn a_field_that_matters_at_one_value_is_not_said_not_to() {
    let input = "a: int(1..1000); k: int(1..10^9)";
    let mine = function("a, k", "a + (a % 7 == 0 and k > 1)");
    let Some(found) = found(input, &function("a, k", "a"), &mine) else { return };
    assert!(!found["patterns"].to_string().contains("does not matter"), "{found}");
}

#[test]
fn a_second_fault_ends_a_sentence_about_the_first() {
    let input = "n: int(1..50)\na: list(int(1..9), len = n)";
    let mine = function("n, a", "sum(a) + (n == 1 or n % 3 == 0)");
    let Some(found) = found(input, &function("n, a", "sum(a)"), &mine) else { return };
    assert!(!found["patterns"].to_string().contains("n == 1"), "{found}");
    assert_eq!(found["lines"]["only_failing"], json!([]));
}

#[test]
fn a_fault_far_from_the_counterexample_ends_the_sentences_that_it_goes_against() {
    let input = "n: int(1..10^5)\na: list(int(1..99), len = n)";
    let mine = function("n, a", "sum(a) + (n == 1) + 2 * (n > 500)");
    let Some(found) = found(input, &function("n, a", "sum(a)"), &mine) else { return };
    assert_eq!(found["size"], 1);
    assert!(!found["patterns"].to_string().contains("Fails only when"), "{found}");
    assert_pattern(&found, "A wrong number is always too large");
}

#[test]
fn runs_with_no_known_answer_are_neither_passes_nor_failures() {
    let desk = Desk::new();
    desk.write("p/puzzle.toml", "input = 'n: int(1..10^6)'");
    desk.write("my.py", &function("n", "1 // (n % 3)"));
    if can_run("my.py") {
        let found = desk.run("check p my.py --json").json()["counterexample"].take();
        assert_eq!((&found["nearby"], &found["patterns"]), (&Value::Null, &json!([])));
    }
}

#[test]
fn a_wrong_line_is_traced_to_its_query_past_those_that_print_nothing() {
    let input = "q: int(4..9)\nqueries: list(row(kind: int(1..2), x: int(1..9)), len = q)";
    let program = |factor| {
        format!(
            "total, asked = 0, 0\nfor _ in range(int(input())):\n    kind, x = map(int, input().split())\n    \
             total += x\n    asked += kind == 2\n    if kind == 2: print(x, total * {factor})\nprint(end='')\n"
        )
    };
    let (right, mine) = (program("1"), program("(1 + (asked == 2 and _ > 1))"));
    let Some(found) = found(input, &right, &mine) else { return };
    let rows = found["input"].as_str().unwrap().lines().skip(1).enumerate();
    let (index, _) = rows.filter(|it| it.1.starts_with('2')).nth(1).unwrap();
    let difference = &found["difference"];
    assert_eq!((&difference["line"], &difference["token"]), (&json!(2), &json!(2)));
    assert_eq!(difference["item"], json!({ "field": "queries", "index": index }));
}

#[test]
fn a_test_case_is_named_and_each_line_has_its_names() {
    let input = "t: int(3..5)\ntests: cases(t) {\n n: int(1..3)\n a: list(int(1..9), len = n)\n}";
    let program = |extra| {
        format!(
            "for t in range(int(input())):\n    input()\n    print(sum(map(int, input().split())) + {extra})\n"
        )
    };
    let Some(ran) = check(input, &program("0"), &program("(t == 1)"), "") else { return };
    ran.assert_shows(&["first at line 2, in test case 2 (`tests[1]`)", "← t", "← tests[2]: a"]);
}

#[test]
fn a_result_differs_at_its_indexes_and_a_string_at_its_letter() {
    let table = |last| function("n", &format!("[[n], [0, n, {last}]]"));
    let Some(found) = found("n: int(1..9)", &table(1), &table(2)) else { return };
    assert_eq!(found["difference"]["index"], json!([1, 2]));
    let text = |letter| function("n", &format!("'ab{letter}' + 'z' * 20"));
    let ran = check("n: int(1..9)", &text('c'), &text('X'), "").unwrap();
    ran.assert_shows(&["first at letter 3: expected `c`, actual `X`"]);
}

#[test]
fn a_blank_in_a_returned_string_is_a_letter_and_an_escape_is_one() {
    for (right, mine, wanted) in [
        ("' '", "''", "letter 1: expected a blank, actual the end"),
        (
            "['x', '가\\n 나']",
            "['x', '가\\n  나']",
            "`[1]`, letter 4: expected `나`, actual a blank",
        ),
        ("['1', 'a']", "[1, 'b']", "index `[0]`: expected `\"1\"`, actual `1`"),
        ("['[', ']']", "['[']", "index `[1]`: expected `\"]\"`, actual the end"),
        ("[[1], [2, 3]]", "[[1]]", "index `[1]`: expected `[2, 3]`, actual the end"),
    ] {
        let [right, mine] = [right, mine].map(|it| function("n", it));
        let Some(ran) = check("n: int(1..9)", &right, &mine, "") else { return };
        ran.assert_shows(&[wanted]);
    }
}

#[test]
fn a_token_too_many_or_too_few_is_not_blamed_on_the_next_test_case() {
    let program = |first: &str| format!("input()\nprint({first})\ninput()\nprint(3, input())\n");
    let right = "for t in range(int(input())):\n    print(2 + t, input())\n";
    for (first, wanted) in [
        (
            "2",
            "line 1, token 2, in test case 1 (`tests[0]`): expected `7`, actual the end of the line",
        ),
        ("2, 7, 0", "line 1, token 3: expected the end of the line, actual `0`"),
        ("2, 7, 3", "line 1, token 3: expected the end of the line, actual `3`"),
        ("'2\\n5'", "line 1, token 2, in test case 1 (`tests[0]`): expected `7`, actual `5`"),
        ("'2 7\\n0'", "line 2: expected `3`, actual `0`"),
    ] {
        let input = "t: int(2)\ntests: cases(t) {\n n: int(7)\n}";
        let Some(found) = check(input, right, &program(first), "") else { return };
        let shown = Vec::from_iter(found.out.split_whitespace()).join(" ");
        assert!(shown.contains(wanted), "{shown}");
    }
}

#[test]
fn a_long_answer_keeps_each_row_that_differs_and_a_row_has_its_column() {
    let program = |rows| {
        format!("input()\nfor i in range(30): print('......#.' if i in {rows} else '.' * 8)\n")
    };
    let Some(ran) = check("n: int(1..9)", &program("(10, 20)"), &program("()"), "") else { return };
    ran.assert_shows(&["first at line 11, letter 7: expected `#`, actual `.`", "more lines"]);
    assert_eq!(ran.out.matches("......#.").count(), 2, "{}", ran.out);
}

#[test]
fn a_query_has_a_name_for_each_of_its_tokens() {
    let input = "queries: list(one_of(row(1, x: int(1..9)), row(2, l: int(1..9))), len = 1)";
    let Some(ran) = check(input, "print(1, input())", "print(2, input())", "") else { return };
    ran.assert_shows(&["← queries[0]: _ x"]);
}

#[test]
fn a_small_grid_shows_whole_and_a_tall_one_keeps_the_row_that_matters() {
    for rows in [25, 200] {
        let input = format!("g: list(string(\"ab\", len = 5), len = {rows})");
        let right = function("g", "int(g[12][2] == 'b')");
        let Some(ran) = check(&input, &right, &function("g", "0"), "--cases 50") else { return };
        let (shown, _) = ran.out.split_once("expected").unwrap();
        assert!(shown.contains("aabaa   ← g[12]"), "{shown}");
        assert_eq!(shown.contains("more lines"), rows > 40, "{shown}");
    }
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let input = "n: int(1..50)\na: list(int(1..20), len = n)";
    let (right, mine) = (function("n, a", "len(set(a))"), function("n, a", "n"));
    let [one, three] = ["1", "3"].map(|it| check(input, &right, &mine, &format!("--jobs {it}")));
    let (Some(one), Some(three)) = (one, three) else { return };
    one.assert_shows(&["Fails only when `a` has the same item twice"]);
    assert_eq!(one.out, three.out);
}
