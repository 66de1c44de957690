//! The terminal form: its width, colour, length and languages.

use unicode_width::UnicodeWidthStr;

use crate::support::{Case, SIX_CARDS, cards, cards_from, run, tops, unwrapped};

fn cases() -> [Case; 6] {
    [
        Case::new("mountain", "[1]"),
        Case::new("mountain", tops(&[1, 0, 0], 45)),
        Case::new("mountain", tops(&[0], 1200)),
        Case::new("scratchcards", SIX_CARDS),
        Case::new("scratchcards", cards([0])),
        Case::new("scratchcards", cards_from(10u64.pow(19), (0..150).map(|i| i % 13))),
    ]
}

#[test]
fn no_line_is_wider_than_the_terminal() {
    for case in cases() {
        for width in [24, 41, 80, 131] {
            for options in [&["--lang", "en"][..], &["--lang", "ko"], &["--all"]] {
                let mut command = case.command("explain", options);
                let text = run(command.env("COLUMNS", width.to_string())).success().stdout;
                let wide = text.lines().find(|line| line.width() > width);
                assert_eq!(wide, None, "at {width} columns with {options:?}");
            }
        }
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    for case in cases() {
        let plain = case.explain(&[]).success().stdout;
        let coloured =
            run(case.command("explain", &[]).env("CLICOLOR_FORCE", "1")).success().stdout;
        assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
        let stripped = anstream::adapter::strip_str(&coloured).to_string();
        assert!(stripped.lines().map(str::trim_end).eq(plain.lines()));
    }
}

#[test]
fn a_long_input_shows_its_head_and_tail_until_asked_for_all() {
    let inputs = [
        (Case::new("mountain", tops(&[0], 30)), "12 0 ", "steps 11 to 26 left out"),
        (Case::new("scratchcards", cards([1; 30])), "15 16 15 ", "16 cards left out"),
    ];
    for (case, middle_row, notice) in inputs {
        let has_middle =
            |text: &str| text.lines().any(|line| unwrapped(line).starts_with(middle_row));
        let short = case.explain(&[]).success().stdout;
        assert!(
            short.contains(notice) && short.contains("--all") && !has_middle(&short),
            "{short}"
        );
        let all = case.explain(&["--all"]).success().stdout;
        assert!(has_middle(&all) && !all.contains("left out") && !all.contains("--all"), "{all}");
    }
}

#[test]
fn the_formula_is_worked_with_the_input_s_own_numbers() {
    let text = unwrapped(&Case::new("mountain", "[1,1,0,1]").explain(&[]).success().stdout);
    assert!(text.contains("4 1 3×26 + 2×15 = 108 26 + 15 = 41 149 149"), "{text}");
}

#[test]
fn korean_leaves_no_english_but_the_names_in_code() {
    let names =
        "input txt tops top free taken total mod enumerate memo double Python all seed tiling";
    for case in cases() {
        let svg = case.written("a.svg", &["--lang", "ko"]);
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let labels =
            svg.descendants().filter(|node| node.has_tag_name("text")).filter_map(|n| n.text());
        let page = case.written("a.html", &["--lang", "ko"]);
        let body = &page[page.find("<body").unwrap()..page.find("<script").unwrap()];
        let prose = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
        let terminal = case.explain(&["--lang", "ko"]).success().stdout;
        assert!(page.contains("<html lang=\"ko\">"));
        for text in labels.chain(prose).chain([terminal.as_str()]) {
            let is_english = |word: &&str| {
                word.len() > 2
                    && word.contains(char::is_lowercase)
                    && !names.split(' ').any(|n| n == *word)
            };
            assert_eq!(
                text.split(|c: char| !c.is_ascii_alphabetic()).find(is_english),
                None,
                "{text}"
            );
        }
    }
}
