//! Outputs are written as templates. `{1}` and `{2}` are the right answers; `{w1}` and `{w2}` are
//! a little off; `{x}` follows the input and is far from both; `{t}` changes on every run.

use super::*;
use crate::run::Probe;
use regex::Regex;

const ANSWERS: [(u64, u64); 4] =
    [(9_214, 31_877), (8_106, 27_350), (11_473, 40_962), (9_214, 31_877)];
const FRESH: (u64, u64) = (7, 300);

fn print(template: &str, (one, two): (u64, u64), run: usize) -> Output {
    let dump = |format: fn(u64) -> String| (0..20 + one % 7).map(format).collect::<String>();
    let text = template
        .replace("{cards}", &dump(|card| format!("Card {card}: {} matches\n", card % 11)))
        .replace("{column}", &dump(|card| format!("{}\n", card % 11)))
        .replace("{list}", &dump(|card| format!("{card}, ")))
        .replace("{totals}", &(dump(|card| format!("now {card}\n")) + "now {1}\n"))
        .replace("{1,}", &crate::text::grouped(one))
        .replace("{1}", &one.to_string())
        .replace("{2}", &two.to_string())
        .replace("{w1}", &(one + 1).to_string())
        .replace("{w2}", &(two - 200).to_string())
        .replace("{x}", &(one / 9).to_string())
        .replace("{t}", &(37 * run + 5).to_string());
    let (errors, standard) = text.split_once("{stdout}").unwrap_or(("", &text));
    Output { standard: standard.to_owned(), errors: errors.to_owned() }
}

fn probe(answers: Vec<String>) -> Probe {
    Probe { values: Vec::new(), text: answers.concat(), size: 200, answers }
}

fn clues() -> Clues {
    Clues { parts: 2, examples: vec![vec!["13".into(), "30".into()]], ..Clues::default() }
}

/// What the learned places hold for a fresh input, as `part=value`.
fn learn(template: &str, clues: &Clues) -> Result<String, Doubt> {
    let sample = |(run, answers): (usize, (u64, u64))| Sample {
        probe: probe(vec![answers.0.to_string(), answers.1.to_string()]),
        is_full: true,
        output: print(template, answers, run),
    };
    let samples: Vec<Sample> = ANSWERS.into_iter().enumerate().map(sample).collect();
    let places = Places::learn(&samples, clues)?;
    let values = places.read(&print(template, FRESH, 9), &places.parts());
    let pairs = places.parts().into_iter().zip(values).map(|(part, it)| format!("{part}={it}"));
    Ok(pairs.collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn assert_all(expected: &str, templates: &[&str]) {
    let learned = |template: &&str| (template.to_string(), learn(template, &clues()));
    let wrong: Vec<_> =
        templates.iter().map(learned).filter(|it| it.1.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "expected {expected}: {wrong:#?}");
}

#[test]
fn right_answers_are_found_in_every_usual_dress() {
    assert_all(
        "1=7 2=300",
        &[
            "{1}\n{2}\n",
            "{1} {2}",
            "({1}, {2})\n",
            "{1},{2}\n",
            "{2}\n{1}\n",
            "Part 1: {1}\r\nPart 2: {2}\r\n",
            "Result 1: {1}, result 2: {2}\n",
            "sol1 : {1}\nsol2 : {2}\n",
            "1: {1}\n2: {2}\n",
            "Day 4.1: {1}\nDay 4.2: {2}\n",
            "Part One\n{1}\n\nPart Two\n{2}\n",
            "{1} is the answer to part 1\n{2} is the answer to part 2\n",
            "Part 1: {1}\nPart 1: {2}\n",
            "Part 1: {1} (expected 9214)\nPart 2: ({x}) {2}\n",
            "Part 1: {1}.0\nPart 2: {2}n\n",
            "Points: {1,}\nCards: {2}\n",
            "Ok({1})\nOk({2})\n",
            "first: {1} second: {2}\n",
            "It takes {1} seconds\nand then {2} s\n",
            "13\n30\n{1}\n{2}\n",
            "13\n{1}\n30\n{2}\n",
            "{1}\n{2}\n13\n30\n",
            "Part 1: 13\nPart 2: 30\nPart 1: {1}\nPart 2: {2}\n",
            "TASK 1\nf(...) = 13\nf(...) = {1}\n\nTASK 2\ng(...) = 30\ng(...) = {2}\n",
            "\x1b[32mPart 1\t\x1b[36m{t}ms\x1b[0m\t{1}\nPart 2\t{t}.5µs\t\x1b[1;92m{2}\x1b[0m\n",
            "Results part 1: {1}, Runtime (ms): 0.{t}\nResults part 2: {2}, Runtime (ms): 1.{t}\n",
            "Part 1: {1}\nPart 1 took {t}\nPart 2: {2}\nPart 2 took {t}\n",
            "{1}\n{t}\n{2}\n0.00{t}1\n",
            "Advent of Code 2023, day 4\n200 cards\n{cards}{1}\n[{list}]\n{2}\n",
            "{column}{1}\n{2}\n",
            "[{list}] {1}\n{2}\n",
            "{totals}{2}\n",
            "Part 1: 200 cards, {x} matches, worth {1}\nPart 2: {2}\n",
            "2023/12/04 06:00:05 Part one: {1}\n2023/12/04 06:00:07 Part two: {2}\n{stdout}",
        ],
    );
}

#[test]
fn thousands_may_be_set_apart_in_any_locales_way() {
    for separator in scan::SEPARATORS {
        let output = |(one, two): (u64, u64)| {
            let [one, two] =
                [one, two].map(|it| crate::text::grouped(it).replace(',', &separator.to_string()));
            Output { standard: format!("Teil 1: {one}\nTeil 2: {two}\n"), errors: String::new() }
        };
        let sample = |answers: (u64, u64)| Sample {
            probe: probe(vec![answers.0.to_string(), answers.1.to_string()]),
            is_full: true,
            output: output(answers),
        };
        let places = Places::learn(&ANSWERS.map(sample), &clues()).unwrap();
        assert_eq!(places.read(&output((107, 12_001_003)), &[1, 2]), ["107", "12001003"]);
    }
}

#[test]
fn a_part_that_is_not_printed_is_absent() {
    assert_all(
        "2=300",
        &[
            "{2}\n",
            "30\n{2}\n",
            "13\n30\n{2}\n",
            "200\n{2}\n",
            "/home/me/2023/04-cards/2.js\n-----\n{2}\n",
            "4.txt\n{2}\n",
            "Part 1: {2}\n",
            "{cards}Total: {2}\nTime: 0 ms\n",
            "{column}{2}\n",
        ],
    );
    assert_all(
        "1=7",
        &[
            "{1}\n",
            "13\n30\n{1}\n",
            "matches {x}\n{1}\n",
            "{1}\n{t}\n",
            "Part 1: {1}\nPart 2: not done\n",
            "{1}\n30\n",
        ],
    );
}

#[test]
fn a_wrong_part_is_not_taken_for_an_absent_one() {
    assert_all(
        "1=7 2=0",
        &[
            "{1}\n0\n",
            "{1} 0\n",
            "Part 1: {1}\nPart 2: 0\n",
            "13\n0\n{1}\n0\n",
            "1: {1}\n2: 0\n",
            "Part 1 (time {t}ms): {1}\nPart 2 (time {t}ms): 0\n",
            "{column}{1}\n0\n",
            "{1}\n{x}\n",
        ],
    );
    assert_all("1=0 2=300", &["0\n{2}\n", "sol1 : 0\nsol2 : {2}\n"]);
    assert_all("1=7 2=None", &["{1}\nNone\n", "Part 1: {1}\nPart 2: None\n"]);
    assert_all("1=7 2=1.300e+45", &["{1}\n1.{2}e+45\n", "Part one: {1}\nPart two: 1.{2}e+45\n"]);
    assert_all("2=200", &["Part 2: 200\n"]);
    assert_all("1=7 2=1", &["{1}\n1\n"]);
    assert_all("1=7 2=30", &["Part 1: {1}\nPart 2: 30\n"]);
    assert_all("1=7 2=7", &["Part 1: {1}\nPart 2: {1}\n"]);
    assert_all("1=7 2=100", &["Points {1}\nCards {w2}\n"]);
    assert_all("1=8 2=100", &["{w1}\n{w2}\n", "a {w1} b {w2}\n"]);
    assert_all("1=300 2=7", &["Part 1: {2}\nPart 2: {1}\n"]);
    assert_all("1=0 2=300", &["Part 1: {x} (expected 9214)\nPart 2: {2}\n"]);
    assert_all("1=9214 2=300", &["9214\n{2}\n"]);
    assert_all("2=100", &["{w2}\n"]);
    assert_all("1=7 2=0", &["first: {1} second: {x}\n", "Part 1: {1}\nPart 2, time: {x}\n"]);
    assert_all("1=7 2=0", &["Part 1: {1}\nPart 2: {x} seconds\n"]);
}

#[test]
fn a_right_number_in_debug_output_is_no_pass() {
    assert_all(
        "1=8 2=300",
        &["{totals}Part 1: {w1}\nPart 2: {2}\n", "Part 1 so far: {1}\nPart 1: {w1}\nPart 2: {2}\n"],
    );
    for (template, line) in [
        ("{totals}{w1}\n{2}\n", "9215"),
        ("{totals}0\n{2}\n", "0"),
        ("sum {1}\nAnswer: {w1}\nAnswer: {2}\n", "Answer: 9215"),
        ("{1}\n{stdout}{w1}\n{2}\n", "9215"),
        ("sum {1}\nPart 1: 0\nPart 2: {2}\n", "Part 1: 0"),
        ("Part 1: {w1} (max {1})\nPart 2: {2}\n", "Part 1: 9215 (max 9214)"),
        ("Part 1: {x} from [{w1}, {1}]\nPart 2: {2}\n", "Part 1: 1023 from [9215, 9214]"),
        ("Part 1: best [{1}]\nPart 1: {x}\nPart 2: {2}\n", "Part 1: 1023"),
        ("sum {1}\nmost {2}\nAnswer: {x}\n", "Answer: 1023"),
    ] {
        let doubt = Doubt::Unexplained { part: 1, line: line.into() };
        assert_eq!(learn(template, &clues()), Err(doubt), "{template}");
    }
}

#[test]
fn a_number_that_may_be_a_wrong_answer_is_never_ignored() {
    let doubt = Doubt::Unexplained { part: 2, line: "Cards: 1023".to_owned() };
    assert_eq!(learn("Points: {1}\nCards: {x}\n", &clues()), Err(doubt));
    assert!(learn("{1}\n{1}\n", &clues()).is_err());
    assert!(learn("{1}\n200\n", &clues()).is_err());
    assert!(learn("2023\n{2}\n", &clues()).is_err());
    assert!(learn("Points: {1}\nLeast time: {x}\n", &clues()).is_err());
    assert!(learn("Part 1: {1}\nPart 2: {x}0 seconds\n", &clues()).is_err());
    assert!(learn("sum {1}\nfewest 1000000000\n", &clues()).is_err());
    assert!(learn("sum {1}\ncards 200\n", &clues()).is_err());
    assert!(learn("Total points: {1}\nTotal cards: 0\n", &clues()).is_err());
    assert_eq!(learn("{x}\n", &clues()), Err(Doubt::NoAnswer));
    assert_eq!(learn("done\n", &clues()), Err(Doubt::NoAnswer));
}

#[test]
fn the_wanted_part_settles_a_doubt() {
    let wanting = |part| Clues { wanted: Some(part), likely_part: Some(part), ..clues() };
    assert_eq!(learn("Points: {1}\nCards: {x}\n", &wanting(1)).as_deref(), Ok("1=7"));
    assert_eq!(learn("{x}\n", &wanting(2)).as_deref(), Ok("2=0"));
}

#[test]
fn a_pattern_names_its_parts_by_group() {
    let with = |pattern| {
        let clues = Clues { pattern: Some(Regex::new(pattern).unwrap()), ..clues() };
        learn("a=13\na={1} b={x} c={2}\n", &clues)
    };
    assert_eq!(with(r"a=(\d+) b=(\d+)").as_deref(), Ok("1=7 2=0"));
    assert_eq!(with(r"b=(?<part2>\d+)|a=(?<part1>\d+)").as_deref(), Ok("1=7 2=0"));
    assert_eq!(with(r"b=(?<part2>\d+)").as_deref(), Ok("2=0"));
    assert_eq!(with(r"[ac]=(\d+)").as_deref(), Ok("1=7 2=300"));
    assert_eq!(with(r"z=(\d+) (\d+)"), Err(Doubt::NoAnswer));
}

#[test]
fn answers_that_are_not_numbers_are_found_too() {
    let read = |template: &str, answers: [&str; 3]| {
        let output =
            |answer: &str| Output { standard: template.replace("{}", answer), ..Output::default() };
        let sample = |answer: &str| Sample {
            probe: probe(vec![answer.to_owned()]),
            is_full: true,
            output: output(answer),
        };
        let clues = Clues { parts: 1, ..Clues::default() };
        let places = Places::learn(&[sample(answers[0]), sample(answers[1])], &clues).unwrap();
        places.read(&output(answers[2]), &[1]).concat().trim().to_owned()
    };
    assert_eq!(read("reading\nAnswer: {}\n", ["YES", "NO", "MAYBE"]), "MAYBE");
    assert_eq!(read("n = 3\n{}\n", ["1 2 3", "4 5", "6 7"]), "6 7");
    assert_eq!(read("{}\n", ["1 2\n3 4", "5\n6", "7\n8\n9"]), "7\n8\n9");
    assert_eq!(read("area {} m2\n", ["1.25", "3.5", "2.0"]), "2.0");
}

#[test]
fn a_file_name_can_name_a_part() {
    for name in
        ["part2", "part_two", "day04_2", "day4b", "2", "Day04Part2", "d4p2", "day14_p2", "d16_p02"]
    {
        assert_eq!(part_in_name(name, "day04"), Some(2), "{name}");
    }
    for name in ["day02", "day2", "day_2", "2", "main", "partition", "day12"] {
        assert_eq!(part_in_name(name, "2018"), None, "{name}");
    }
}

/// What is learned with no known answer, as from a reference, for a puzzle of so many parts.
fn learn_unaided(template: &str, parts: usize) -> Result<Vec<String>, Doubt> {
    learn_from_clues(template, &Clues { parts, ..Clues::default() })
}

fn learn_from_clues(template: &str, clues: &Clues) -> Result<Vec<String>, Doubt> {
    let sample = |(run, answers): (usize, (u64, u64))| Sample {
        probe: Probe { text: answers.0.to_string(), ..probe(Vec::new()) },
        is_full: true,
        output: print(template, answers, run),
    };
    let samples: Vec<Sample> = ANSWERS.into_iter().enumerate().map(sample).collect();
    let places = Places::learn(&samples, clues)?;
    Ok(places.read(&print(template, FRESH, 9), &places.parts()))
}

#[test]
fn with_no_known_answer_the_values_that_follow_the_input_are_the_parts() {
    for template in [
        "{1}\n{2}\n",
        "({1}, {2})\n",
        "Day 4 of 2023\nPoints: {1} in {t} ms\nCards: {2}\nTook {t}\n",
        "Part 2: {2}\nPart 1: {1}\nmatches: {x}\n",
        "{cards}Points {1,}\nCards {2}\n",
        "13\n{1}\n30\n{2}\n",
        "{1}\nbest time: {2}\n",
    ] {
        assert_eq!(learn_unaided(template, 2), Ok(vec!["7".into(), "300".into()]), "{template}");
    }
    assert_eq!(learn_unaided("Part 1: {1}\nPart 2: {x},{2}\n", 2).unwrap()[1], "0,300");
    assert_eq!(learn_unaided("Part 1: {1}\nPart 2: a{2}b\n", 2).unwrap()[1], "a300b");
    assert_eq!(learn_unaided("{1}\n4096\n", 2).unwrap(), ["7", "4096"]);
    assert_eq!(learn_unaided("1\n{2}\n", 2).unwrap(), ["1", "300"]);
    assert_eq!(learn_unaided("Part 1: {1}\nPart 2: 0\n", 2).unwrap(), ["7"]);
}

#[test]
fn with_no_known_answer_a_lone_value_or_a_third_is_a_doubt() {
    for template in ["{1}\n", "{x}\n{1}\n{2}\n", "{1} {2}\n{column}"] {
        assert!(learn_unaided(template, 2).is_err(), "{template}");
    }
}

#[test]
fn two_answers_together_are_the_answer_of_a_puzzle_with_one_part() {
    assert_eq!(learn_unaided("Part 1: {1}\nPart 2: {2}\n", 1).unwrap(), ["7\n300"]);
    let learn = |template| {
        let sample = |(run, (one, two)): (usize, (u64, u64))| Sample {
            probe: probe(vec![format!("{one}\n{two}")]),
            is_full: true,
            output: print(template, (one, two), run),
        };
        let samples: Vec<Sample> = ANSWERS.into_iter().enumerate().map(sample).collect();
        let places = Places::learn(&samples, &Clues { parts: 1, ..Clues::default() })?;
        Ok(places.read(&print(template, FRESH, 9), &[1]).concat())
    };
    assert_eq!(learn("Part 2: {2}\nPart 1: {1}\n").as_deref(), Ok("7\n300"));
    assert_eq!(learn("Part 1: {1}\nPart 2: -1\n").as_deref(), Ok("7\n-1"));
    assert_eq!(learn("Total: {2}\n"), Err(Doubt::OneOfTwo));
}

#[test]
fn the_wanted_part_is_not_the_other_one_for_being_the_only_one_that_changes() {
    let wanting = |part, template| {
        let (wanted, likely_part) = (Some(part), Some(part));
        learn_from_clues(template, &Clues { parts: 2, wanted, likely_part, ..Clues::default() })
    };
    for template in ["1 {2}\n", "Points: 1\nCards: {2}\n"] {
        assert!(wanting(1, template).is_err(), "{template}");
        assert_eq!(wanting(2, template).unwrap(), ["300"], "{template}");
    }
    assert!(wanting(2, "Points: {1}\nCards: 4\n").is_err());
    assert_eq!(wanting(1, "({1}, {2})\n").unwrap(), ["7"]);
    assert_eq!(wanting(1, "1\n{2}\n").unwrap(), ["1"]);
    assert_eq!(wanting(1, "Day 4: {1}\nTook {t}\n").unwrap(), ["7"]);
}
