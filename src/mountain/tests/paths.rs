//! Every back end, thread count and chunk size gives what the plain reader gives.

use proptest::prelude::*;
use proptest::sample::select;

use crate::mountain::{Method, Options, Solved, solve, tuned};
use crate::text::testing::{config, mutate, mutations};
use crate::text::{Origin, Progress, Tuning, every_tuning};

const GAPS: &[&str] =
    &["", " ", ",", ", ", ";", "\t", "\n", "\r", "\r\n", ",\n  ", ",\r\n    ", " ,  ", "\u{A0}"];

fn read(text: &[u8], tuning: Tuning) -> Result<Solved, String> {
    tuned::solve_origin(Origin::bytes(&text), &Options::new(), tuning, &Progress::default())
        .map_err(|error| format!("{error:?}"))
}

/// Tops, and a text for them. One gap may differ from the rest.
fn shapes() -> impl Strategy<Value = (Vec<bool>, Vec<u8>)> {
    let tops = prop::collection::vec(any::<bool>(), 3..1200);
    (tops, select(GAPS), 0..3, 3..2400usize).prop_map(|(tops, gap, form, odd)| {
        let mut list = String::new();
        for (index, &top) in tops.iter().enumerate() {
            list += if index == 0 { "" } else { gap };
            list += if index == odd && !gap.is_empty() { " " } else { "" };
            list.push(if top { '1' } else { '0' });
        }
        let text = match form {
            0 if !gap.is_empty() => format!("[{list}]"),
            1 => format!("n = {}\r\ntops = {list}", tops.len()),
            _ => format!("{}\n{list}\n", tops.len()),
        };
        (tops, text.into_bytes())
    })
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn valid_text_gives_the_count_of_its_tops((tops, text) in shapes(), chunk in 1..400usize) {
        let count = solve(&tops, &Options::new().method(Method::Dp)).unwrap();
        let expected = Ok(Solved { answers: vec![count], warnings: Vec::new() });
        for tuning in every_tuning(chunk) {
            prop_assert_eq!(&read(&text, tuning), &expected, "{:?}", tuning);
        }
    }

    #[test]
    fn mutated_text_reads_the_same_on_every_path(
        (_, text) in shapes(), edits in mutations(b"012 ,;\n\r[]x#\x80\xB0"), chunk in 1..400usize,
    ) {
        let text = mutate(text, &edits);
        let expected = read(&text, Tuning::plain());
        for tuning in every_tuning(chunk) {
            prop_assert_eq!(&read(&text, tuning), &expected, "{:?}", tuning);
        }
    }
}

#[test]
fn a_bad_byte_is_found_at_every_offset_of_a_vector() {
    for gap in ["", " ", ", ", ",\r\n"] {
        let text = format!("200\n{}", ["1"; 200].join(gap)).into_bytes();
        let width = gap.len() + 1;
        for at in 4 + 3 * width..4 + 70 * width {
            let mut text = text.clone();
            text[at] ^= if text[at] == b'1' { 2 } else { 1 };
            let expected = read(&text, Tuning::plain());
            assert!(expected.is_err() || text[at].is_ascii_control(), "{gap:?} at {at}");
            for tuning in every_tuning(1000) {
                assert_eq!(read(&text, tuning), expected, "{gap:?} at {at}, {tuning:?}");
            }
        }
    }
}

#[test]
fn threads_fold_their_stretches_in_order() {
    let tops: Vec<bool> = (0..150_000u64).map(|index| index.pow(3) % 1009 % 2 == 1).collect();
    let items: Vec<&str> = tops.iter().map(|&top| if top { "1" } else { "0" }).collect();
    // A second space stops the threads partway.
    let text = format!("{}  {}", items[..100_001].join(" "), items[100_001..].join(" "));
    let count = solve(&tops, &Options::new().method(Method::Dp)).unwrap();
    for tuning in every_tuning(9000) {
        assert_eq!(read(text.as_bytes(), tuning).unwrap().answers[0], count, "{tuning:?}");
    }
}
