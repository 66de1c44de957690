//! `gen` and `validate`.

use crate::support::{run, run_on};

#[test]
fn what_gen_prints_is_valid_and_of_the_size_asked_for() {
    for (words, valid) in [
        ("mountain --size 1", "1 top"),
        ("mountain --size 100000 --seed 3", "100,000 tops"),
        ("scratchcards --size 1", "1 card"),
        ("scratchcards --size 1200", "1,200 cards"),
        ("scratchcards", "200 cards"),
    ] {
        let puzzle = words.split(' ').next().unwrap();
        let ran = run_on(&format!("validate {puzzle}"), run(&format!("gen {words}")).out);
        assert_eq!((ran.status, ran.out), (0, format!("valid: {valid}\n")));
    }
}

#[test]
fn a_default_deck_has_the_official_layout_and_a_real_part_two() {
    let deck = run("gen scratchcards --seed 11").out;
    let layout = regex::Regex::new(r"^Card [ \d]{2}\d:( [ \d]\d){10} \|( [ \d]\d){25}$").unwrap();
    assert!(deck.lines().all(|line| layout.is_match(line)), "{deck}");
    let total: u64 = run_on("solve scratchcards --part 2", &deck).out.trim().parse().unwrap();
    assert!((5_000_000..=16_000_000).contains(&total), "{total}");
    assert_ne!(deck, run("gen scratchcards --seed 12").out);
}

#[test]
fn gen_refuses_a_size_that_the_puzzle_does_not_have() {
    run("gen mountain --size 0").assert_error(2, "from 1 to 100000");
    run("gen mountain --size 100001").assert_error(2, "from 1 to 100000");
    run("gen hill").assert_error(2, "`hill`");
}

#[test]
fn validate_names_the_broken_constraint() {
    let long = format!("[{}1]", "0,".repeat(100_000));
    run_on("validate mountain", long).assert_error(1, "100000");
    run_on("validate mountain", "3\n1 2 1\n").assert_error(1, "2:3");
    let deck = run("gen scratchcards --size 20").out;
    let without_first = deck.split_once('\n').unwrap().1;
    run_on("validate scratchcards", without_first).assert_error(1, "ids count up from 1");
    run_on("validate scratchcards", "Card 1: 1 2 | 3 100\n").assert_error(1, "outside 1..99");
    run_on("validate scratchcards", "Card 1: 1 2 | 2 3\n").assert_error(1, "past the last card");
}

#[test]
fn validate_takes_what_notepad_saves() {
    let text = format!("\u{FEFF}{}", run("gen scratchcards --size 3").out.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run_on("validate scratchcards", utf16).out, "valid: 3 cards\n");
}

#[test]
fn a_file_that_cannot_be_read_is_not_an_invalid_input() {
    run("validate mountain absent.txt").assert_error(2, "cannot read absent.txt");
}
