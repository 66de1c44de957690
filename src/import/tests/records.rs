//! Strings that are records or commands.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Drafted, drafted, statement};
use crate::spec::Rng;

fn logs(constraints: &str, logs: &str) -> Drafted {
    let table = format!("names | logs | result\n[\"al\", \"bo\", \"cy\"] | {logs} | 1");
    drafted(&statement(constraints, &table))
}

#[track_caller]
fn assert_form(drafted: &Drafted, form: &str) {
    assert!(drafted.input.contains(&format!("logs: list({form}, len")), "{drafted:#?}");
    assert!(drafted.guessed.iter().any(|guess| guess.starts_with("logs[i] has the parts")));
}

#[test]
fn words_from_an_earlier_list_are_picked_from_it_and_differ_if_they_always_do() {
    let template = "logs의 원소는 \"건이 받은이\" 형태입니다.";
    let form = "text(\"{건이} {받은이}\", 건이: pick(names), 받은이: pick(names)";
    let apart = logs(template, r#"["al bo", "cy al"]"#);
    assert_form(&apart, &format!("{form}, where = 건이 != 받은이)"));
    assert_eq!(apart.unread, [""; 0]);
    assert_form(&logs(template, r#"["al bo", "cy cy"]"#), &format!("{form})"));
}

#[test]
fn parts_have_the_names_and_bounds_that_the_statement_gives() {
    let constraints = "- logs[i]는 \"way far tag\" 형식의 문자열입니다.
  - way는 다음 중 하나입니다.\n    - U : 위\n    - D : 아래
  - 1 ≤ far < names의 길이\n  - tag는 길이가 1 이상 4 이하이며, 대문자로만 이루어져 있습니다.";
    let drafted = logs(constraints, r#"["U 2 AB"]"#);
    assert_form(
        &drafted,
        "text(\"{way} {far} {tag}\", way: one_of(\"U\", \"D\"), far: int(1..len(names) - 1), \
         tag: string(\"A-Z\", len = 1..4))",
    );
    assert_eq!(drafted.unread, [""; 0]);
}

#[test]
fn a_line_on_parts_that_a_template_cannot_say_is_marked() {
    let drafted =
        logs("logs[i]는 \"a b\" 형태입니다.\na < b\nb는 짝수입니다.", r#"["1 2", "3 8"]"#);
    assert_eq!(drafted.unread, ["a < b", "b는 짝수입니다."]);
}

#[test]
fn each_command_has_its_own_parts() {
    assert_form(
        &logs("", r#"["push 4", "pop", "push -7", "pop"]"#),
        "one_of(\"pop\", text(\"push {x1}\", x1: int(-7..4)))",
    );
    assert_form(
        &logs("", r#"["A 5", "A 9", "A 70", "A 3", "T 1", "T -1", "T 1", "T 1"]"#),
        "one_of(text(\"A {x1}\", x1: int(3..70)), text(\"T {x1}\", x1: one_of(1, -1)))",
    );
}

#[test]
fn times_and_dates_keep_their_zeros_and_their_ranges() {
    assert_form(
        &logs("", r#"["06:30 0071 IN", "18:05 0071 OUT", "09:00 4410 IN"]"#),
        "text(\"{x0_1:02}:{x0_2:02} {x1} {x2}\", x0_1: int(6..18), x0_2: int(0..59), \
         x1: one_of(\"0071\", \"4410\"), x2: one_of(\"IN\", \"OUT\"))",
    );
    assert_form(
        &logs("", r#"["2019.03.07", "2021.11.20"]"#),
        "text(\"{x0_1:04}.{x0_2:02}.{x0_3:02}\", x0_1: int(2019..2021), x0_2: int(1..12), \
         x0_3: int(1..28))",
    );
}

#[test]
fn free_text_is_no_record() {
    let stated = "logs[i]는 소문자와 공백으로 이루어져 있습니다.\n1 ≤ logs[i]의 길이 ≤ 20";
    let texts = [
        (stated, r#"["go on", "be it", "so far"]"#),
        ("", r#"["go on", "be it"]"#),
        ("", r#"["go on", "let it be", "so far"]"#),
        ("", r#"["a b", "a  ", " ab"]"#),
    ];
    for (constraints, text) in texts {
        assert!(logs(constraints, text).input.contains("logs: list(string("), "{text}");
    }
}

#[test]
fn any_jumble_of_words_gives_a_description_that_accepts_its_examples() {
    let words = [
        "al",
        "bo",
        "U",
        "7",
        "-3",
        "007",
        "-9223372036854775808",
        "{",
        "}",
        "\\\"",
        "\\\\",
        "09:30",
        "1.5",
        "가",
        "[a-z]",
        ",",
        "2020-01-31",
    ];
    let templates =
        ["", "logs[i]는 \"a b\" 형태입니다.\n1 ≤ b ≤ 9", "logs[i]는 \"[names] 1\" 형태입니다."];
    let rng = &mut Rng::seed_from_u64(2);
    for _ in 0..60 {
        let width = rng.random_range(1..4);
        let pools: Vec<Vec<&str>> =
            (0..width).map(|_| words.sample(rng, 2).copied().collect()).collect();
        let mut string =
            || Vec::from_iter(pools.iter().map(|it| *it.choose(rng).unwrap())).join(" ");
        let list = format!("[\"{}\", \"{}\", \"{}\"]", string(), string(), string());
        let drafted = logs(templates.choose(rng).unwrap(), &list);
        assert!(drafted.guessed.iter().any(|guess| guess.starts_with("logs[i]")), "{drafted:#?}");
    }
}
