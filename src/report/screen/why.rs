//! The rows that go past the failing input: the nearest passing one, patterns, lines and an edit.

use std::ops::Range;

use crate::check::{Counterexample, Lines, Suggested, changed_lines, changed_tokens};
use crate::puzzle::Puzzle;
use crate::report::listing::Listing;
use crate::report::sheet::{self, Keep, Sheet, Topic};
use crate::report::{notation, words};
use crate::text::{Words, quoted, say};

/// Inputs up to this long go into a sentence.
const SHORT_INPUT: usize = 24;
const SHORT_ANSWER: usize = 40;
const MOST_HUNKS: usize = 4;
const HUNK_LINES: usize = 4;
const SUSPECT_LINES: usize = 4;

pub fn nearby(sheet: &mut Sheet, puzzle: &Puzzle, found: &Counterexample) {
    let Some(nearby) = &found.why.nearby else { return };
    sheet.topic = Topic::Nearby;
    let label = say!("nearby", "근처 입력");
    let answer = match nearby.answer.trim() {
        answer if !is_quotable(answer, SHORT_ANSWER) => Words::default(),
        answer => say!(" with the answer {answer}", " (답: {answer})", answer = quoted(answer)),
    };
    let literals = [&found.input, &nearby.input].map(|it| notation::of(puzzle, it));
    let [old, new] = match &literals {
        [Some(old), Some(new)] => [old, new],
        _ => [&found.input, &nearby.input],
    };
    let is_short = |text: &&str| is_quotable(text, SHORT_INPUT);
    if let [Some(old), Some(new)] =
        [old, new].map(|it| Some(it.trim_end_matches(['\r', '\n'])).filter(is_short))
    {
        let [old, new] = [old, new].map(quoted);
        let text = say!(
            "{old} fails, {new} passes{answer}",
            "{old} 입력은 틀리고, {new} 입력은 맞습니다{answer}"
        );
        return sheet.prose(label, text);
    }
    sheet.prose(
        label,
        say!(
            "after this change, the input passes{answer}",
            "입력을 이렇게 바꾸면 맞습니다{answer}"
        ),
    );
    let lines = [old, new].map(|it| Vec::from_iter(it.lines()));
    let names = if literals[0].is_some() { &[][..] } else { &found.why.line_names };
    let hunks = changed_lines(old, new);
    for hunk in hunks.iter().take(MOST_HUNKS) {
        let texts = [0, 1].map(|side| lines[side][hunk[side].clone()].join("\n"));
        let has_both = hunk.iter().all(|it| !it.is_empty());
        let [removed, added] =
            if has_both { changed_tokens(&texts[0], &texts[1]) } else { Default::default() };
        let names = names.get(hunk[0].clone()).unwrap_or_default().to_vec();
        let has_carets = added.is_empty() && hunk[0].len() == hunk[1].len();
        if !hunk[0].is_empty() {
            sheet.listing(
                Words::default(),
                Listing { names, has_carets, ..signed("- ", &texts[0], removed) },
            );
        }
        if !hunk[1].is_empty() {
            sheet.listing(Words::default(), signed("+ ", &texts[1], added));
        }
    }
    if hunks.len() > MOST_HUNKS {
        sheet.prose(
            Words::default(),
            say!(
                "… and more; --json has the whole input.",
                "… 이하 생략. 입력 전체는 --json 옵션으로 볼 수 있습니다."
            ),
        );
    }
}

/// Whether a sentence can hold it, blanks and all.
pub fn is_quotable(text: &str, longest: usize) -> bool {
    (1..=longest).contains(&text.len()) && text.split(' ').eq(text.split_whitespace())
}

fn signed(sign: &'static str, text: &str, marks: Vec<Range<usize>>) -> Listing {
    Listing { sign, marks, has_carets: true, ..Listing::new(&format!("{text}\n"), HUNK_LINES) }
}

pub fn patterns(sheet: &mut Sheet, found: &Counterexample) {
    sheet.topic = Topic::Patterns;
    for pattern in &found.why.patterns {
        sheet.prose(say!("pattern", "패턴"), words::pattern(pattern));
    }
}

pub fn suspects(sheet: &mut Sheet, lines: &Lines) {
    sheet.topic = Topic::Lines;
    let Some((last, _)) = lines.suspects.last() else { return };
    let width = last.to_string().len();
    let line =
        |(number, code): &(usize, String)| sheet::start_of(&format!("{number:>width$}: {code}"));
    let code = Vec::from_iter(lines.suspects.iter().map(line)).join("\n");
    sheet.prose(say!("lines", "관련 줄"), words::suspects(lines));
    sheet.block(Words::default(), Words::verbatim(code), Keep::First(SUSPECT_LINES));
}

pub fn edit(sheet: &mut Sheet, puzzle: &Puzzle, suggested: &Suggested) {
    sheet.topic = Topic::Edit;
    sheet.gap();
    sheet.prose(say!("edit", "수정 제안"), words::suggested(suggested));
    let Some(edit) = suggested.edit() else { return };
    let indent = edit.before.len() - edit.before.trim_start().len();
    let sides = [("- ", &edit.before), ("+ ", &edit.after)].into_iter().zip(&edit.changes);
    for (index, ((sign, line), marks)) in sides.enumerate().filter(|it| !it.1.0.1.is_empty()) {
        let marks =
            marks.iter().map(|it| it.start.saturating_sub(indent)..it.end.saturating_sub(indent));
        let has_carets = index == 1 || (edit.changes[1].is_empty() && !edit.after.is_empty());
        let listing = signed(sign, line.get(indent..).unwrap_or(line), marks.collect());
        sheet.listing(Words::default(), Listing { has_carets, ..listing });
    }
    for weakness in &edit.weaknesses {
        sheet.prose(say!("weakness", "한계"), words::weakness(weakness, puzzle));
    }
}
