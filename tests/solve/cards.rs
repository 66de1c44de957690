//! Scratchcards inputs as people have them.

use crate::support::{EXAMPLE, answer, encodings, run, solve};

const ANSWERS: &str = "Part 1: 13\nPart 2: 30\n";

fn each_line(wrap: impl Fn(&str) -> String) -> String {
    EXAMPLE.lines().map(wrap).collect()
}

#[test]
fn every_way_to_paste_the_example_gives_its_answers() {
    let squeezed = EXAMPLE.replace("  ", " ");
    for text in [
        EXAMPLE.into(),
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replacen('\n', "\r\n", 3),
        EXAMPLE.trim_end().into(),
        format!("{} \n", EXAMPLE.trim_end()),
        format!("\n{}", EXAMPLE.replace('\n', "\n\n")),
        each_line(|line| format!("    {line}\n")),
        each_line(|line| format!("> {line}\n")),
        each_line(|line| format!("    \"{line}\",\n")),
        squeezed.replace(' ', "\t"),
        squeezed.replace(" | ", "|"),
        squeezed,
        EXAMPLE.replace(' ', "\u{A0}"),
        EXAMPLE.to_lowercase(),
        EXAMPLE.replace("3:  1", "3: 01"),
        format!("```text\n{EXAMPLE}```\n"),
        format!("--- Day 4: Scratchcards ---\n\n{EXAMPLE}"),
        format!("{EXAMPLE}# 13 and 30\n\u{1A}"),
    ] {
        assert_eq!(solve("scratchcards", &text), answer(ANSWERS), "{text:?}");
    }
    for bytes in encodings(EXAMPLE) {
        assert_eq!(solve("scratchcards", &bytes), answer(ANSWERS), "{bytes:?}");
    }
}

#[test]
fn cards_need_not_be_like_the_official_ones() {
    let seventy = (1..=70).map(|number| number.to_string()).collect::<Vec<_>>().join(" ");
    let most = u64::MAX;
    for (text, part1, part2) in [
        (
            "Card 1: 41, 48, 83 | 83, 41, 6\nCard 2: 1, 2, 3 | 4, 5, 6\nCard 3: 1, 2, 3 | 4, 5, 6",
            "2",
            5,
        ),
        ("Card 1: 100 4000000000 | 4000000000 10\nCard 2: 1 2 | 3 4\n", "1", 3),
        (&format!("Card 1: {most} | {most} {}\n", most - 1), "1", 1),
        (&format!("Card 1: {seventy} | {seventy}\n"), "590295810358705651712", 1),
        ("Card 1: 5 6 | 5 5\nCard 2: 1 2 | 3 4\nCard 3: 1 2 | 3 4\n", "2", 5),
        ("Card 1: 5 5 | 7 7\nCard 2: 1 2 | 3 4\n", "0", 2),
    ] {
        let expected = format!("Part 1: {part1}\nPart 2: {part2}\n");
        assert_eq!(solve("scratchcards", text), answer(&expected), "{text:?}");
    }
}

#[test]
fn a_lost_line_or_a_cut_one_gets_an_answer_and_a_warning() {
    let third = EXAMPLE.lines().nth(2).unwrap();
    let ran = solve("scratchcards", EXAMPLE.replace(&format!("{third}\n"), ""));
    assert_eq!((ran.status, ran.out.as_str()), (0, "Part 1: 11\nPart 2: 17\n"));
    ran.assert_says(&["warning: card 4 follows card 2", "in.txt:3:6\n"]);

    for (lost, says) in [(10, "5 held numbers where earlier cards have 8"), (2, "lost a digit")] {
        let ran = solve("scratchcards", &EXAMPLE[..EXAMPLE.len() - lost]);
        assert_eq!((ran.status, ran.out.as_str()), (0, ANSWERS));
        ran.assert_says(&[says, "in.txt:6:"]);
    }
}

#[test]
fn a_damaged_card_is_refused_with_its_place_and_cause() {
    for (from, to, cause, place) in [
        ("61 | 61", "61 61", "expected a bar", "2:47"),
        ("Card 1", "Crad 1", "expected `Card`", "1:1"),
        ("Card 2:", "Card 2", "expected a colon", "2:8"),
        ("41 92", "41 9z", "`9z` is not a number", "4:12"),
        ("58  5", "58 -5", "`-5` is not a number", "4:41"),
        ("41 92", "41 9.2", "`9.2` is not a number", "4:12"),
        ("41 92", "41 1,092", "one number or several", "4:12"),
        ("41 92", "41 18446744073709551616", "too large", "4:12"),
        ("Card 4", "oops\nCard 4", "not a card", "4:1"),
        ("\nCard 4", " Card 4", "a second card", "3:50"),
        ("76 51", "76\n51", "expected `Card`", "5:1"),
    ] {
        let ran = solve("scratchcards", EXAMPLE.replace(from, to));
        ran.assert_refused(&[cause, &format!("in.txt:{place}\n")]);
    }
}

#[test]
fn another_kind_of_file_is_named_for_what_it_is() {
    solve("scratchcards", "Please log in first.\n").assert_refused(&["no cards", "`Please log in"]);
    solve("scratchcards", "").assert_refused(&["the input is empty"]);
    solve("scratchcards", "[1, 1, 0, 1]").assert_refused(&["mountain"]);
}

#[test]
fn a_card_may_fill_a_mebibyte_and_no_more() {
    let line = |length: usize| format!("Card 1: 7 | 7{}\n", " ".repeat(length - 13));
    assert_eq!(run("solve scratchcards --part 1", line(1 << 20)), answer("1\n"));
    solve("scratchcards", line((1 << 20) + 1)).assert_refused(&["1 MiB", "in.txt:1:"]);
}
