//! A report for a person, on one screen.

mod failure;
mod pass;
mod why;

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::listing::Listing;
use super::sheet::{self, Keep, Sheet, Topic};
use super::words;
use crate::check::{Counterexample, Note, Report, Suggested, Verdict, Weakness};
use crate::puzzle::{CountUnit, Drafted, Puzzle};
use crate::run::InputMethod;
use crate::text::{Lang, Words, say, shell_word};
use failure::{INPUT_LINES, LONGEST_ARGUMENT, failure};
use pass::pass;

const DESCRIPTION_LINES: usize = 6;
/// Of the smallest failing input so far.
const LIVE_LINES: usize = 6;

/// `name` is the solution's, and `page` is where the report was written as one.
pub fn sheet(
    report: &Report,
    puzzle: &Puzzle,
    name: &str,
    saved: Option<&Path>,
    page: Option<&Path>,
    lang: Lang,
) -> Sheet {
    let colour = match report.verdict {
        Verdict::Pass if report.weaknesses.is_empty() => AnsiColor::Green,
        Verdict::Pass => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let headline = headline(report, puzzle, name);
    let mut sheet = Sheet::new(verdict(report), colour.on_default().bold(), headline);
    sheet.topic = Topic::Weakness;
    for weakness in &report.weaknesses {
        sheet.prose(say!("weakness", "한계"), words::weakness(weakness, puzzle));
    }
    sheet.gap();
    sheet.topic = Topic::Compiler;
    if let Some(log) = &report.compiler_log {
        sheet.block(say!("compiler", "컴파일러"), Words::verbatim(log.trim_end()), Keep::First(18));
    }
    match &report.counterexample {
        Some(found) => failure(&mut sheet, report, puzzle, found),
        None if report.verdict == Verdict::Pass => pass(&mut sheet, report, puzzle),
        None => {}
    }
    let (offer, edit) = match &report.suggested {
        Some(Suggested::NotAsked) => (report.suggested.as_ref(), None),
        other => (None, other.as_ref()),
    };
    edit.into_iter().for_each(|it| why::edit(&mut sheet, puzzle, it));
    sheet.topic = Topic::Notes;
    sheet.gap();
    for note in report.notes.iter().filter(|note| !is_said_above(report, note)) {
        sheet.prose(say!("note", "참고"), words::note(note, puzzle.unit));
    }
    if let Some(found) = &report.counterexample {
        let warnings = words::first_few(found.warnings.iter().map(words::warning), puzzle);
        warnings.into_iter().for_each(|warning| sheet.prose(say!("warning", "경고"), warning));
        next_steps(&mut sheet, puzzle, found, saved, lang);
    }
    if let Some(drafted) = puzzle.draft.as_ref().filter(|_| report.solution.is_some()) {
        draft(&mut sheet, report, puzzle, drafted);
    }
    sheet.topic = Topic::Next;
    if let Some(path) = page {
        sheet.line(say!("page", "보고서"), Style::new(), Words::verbatim(path.to_string_lossy()));
    }
    offer.into_iter().for_each(|it| sheet.prose(say!("next", "다음"), words::suggested(it)));
    sheet
}

/// The description that the user has not seen, and how to get it.
fn draft(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, draft: &Drafted) {
    sheet.topic = Topic::Draft;
    sheet.gap();
    sheet.prose(say!("drafted", "초안"), words::draft_summary(puzzle, report.limits));
    let lines = draft.description.lines().map(without_comment).filter(|it| !it.is_empty());
    let lines: Vec<String> = lines.map(sheet::start_of).collect();
    sheet.block(
        Words::default(),
        Words::verbatim(lines.join("\n")),
        Keep::First(DESCRIPTION_LINES),
    );
    sheet.line(say!("to edit", "초안 수정"), Style::new(), Words::verbatim(&draft.keep_command));
}

/// A `#` between quotes is a letter, as in `grid(".#", …)`.
fn without_comment(line: &str) -> &str {
    let code = regex::regex!(r##"^(?:[^"#]|"(?:[^"\\]|\\.)*")*"##).find(line);
    code.map_or(line, |code| code.as_str()).trim_end()
}

/// The smallest failing input so far, of which `excerpt` is the start.
pub fn failing(excerpt: &str, size: usize, unit: Option<CountUnit>, lang: Lang) -> String {
    let headline = say!(
        "{size}, the smallest so far",
        "{size}, 지금까지 찾은 가장 작은 반례",
        size = words::size(size, unit)
    );
    let mut sheet = Sheet::new(say!("failing", "실패"), Style::new(), headline);
    let mut shown: Vec<_> = excerpt.lines().take(LIVE_LINES).map(sheet::start_of).collect();
    shown.extend(excerpt.lines().nth(LIVE_LINES).map(|_| "…".into()));
    sheet.block(say!("input", "반례"), Words::verbatim(shown.join("\n")), Keep::First(LIVE_LINES));
    sheet.print(lang)
}

/// One reference is not enough to call a solution wrong, and no checker is not enough to pass it.
fn verdict(report: &Report) -> Words {
    if report.weaknesses.iter().any(|it| matches!(it, Weakness::NeedsChecker { .. })) {
        return words::unjudged();
    }
    let differs = report.notes.iter().find_map(|note| match note {
        Note::DiffersFrom(reference) => Some(words::differs_from(reference)),
        _ => None,
    });
    differs.unwrap_or_else(|| words::verdict_name(report.verdict))
}

fn is_said_above(report: &Report, note: &Note) -> bool {
    matches!(note, Note::DiffersFrom(_) | Note::Agrees { .. })
        || report.weaknesses.contains(&Weakness::Noted(note.clone()))
}

fn headline(report: &Report, puzzle: &Puzzle, name: &str) -> Words {
    let Some(solution) = &report.solution else { return Words::verbatim(name) };
    let style = match solution.method {
        InputMethod::Function if puzzle.signature.class().is_some() => say!("class", "클래스"),
        InputMethod::Function => say!("function", "함수"),
        InputMethod::Stdin => say!("program on standard input", "프로그램, 표준 입력"),
        InputMethod::Project => say!("program", "프로그램"),
    };
    let language = solution.language.map(|name| format!("{name} ")).unwrap_or_default();
    let parts = match solution.parts.as_slice() {
        _ if puzzle.signature.functions.len() == 1 => Words::default(),
        [part] => say!(", part {part} only", ", 파트 {part}만"),
        parts => {
            let numbers: Vec<_> = parts.iter().map(usize::to_string).collect();
            say!(
                ", parts {all}",
                ", 파트 {each}",
                all = numbers.join(" and "),
                each = numbers.join(", ")
            )
        }
    };
    // A function that has the puzzle's own name goes without saying.
    let is_chosen = |it: &&String| matches!(&puzzle.signature.functions[..], [name] if name != *it);
    let entry = solution.entry.as_ref().filter(is_chosen).map(|it| format!(" {it}"));
    say!(
        "{name} ({language}{style}{entry}{parts})",
        "{name} ({language}{style}{entry}{parts})",
        entry = entry.unwrap_or_default()
    )
}

fn next_steps(
    sheet: &mut Sheet,
    puzzle: &Puzzle,
    found: &Counterexample,
    saved: Option<&Path>,
    lang: Lang,
) {
    sheet.topic = Topic::Next;
    let lang = lang.pick("", " --lang ko");
    let explain = format!("puzzlebench explain {}{lang}", shell_word(&puzzle.name));
    let plain = Style::new();
    if let Some(path) = saved {
        let out = if found.expected_output.is_some() {
            say!(", and its answer as .out", " (기댓값은 .out 파일)")
        } else {
            Words::default()
        };
        sheet.line(
            say!("saved", "저장"),
            plain,
            say!("{path}{out}", "{path}{out}", path = path.display()),
        );
        if puzzle.explain_input.is_some() {
            let path = shell_word(&path.to_string_lossy());
            sheet.line(say!("see it", "해설"), plain, Words::verbatim(format!("{explain} {path}")));
        }
        return;
    }
    let brief =
        puzzle.explain_input.and_then(|brief| Some(brief(&puzzle.format.read(&found.input).ok()?)));
    match brief.filter(|text| text.len() <= LONGEST_ARGUMENT) {
        Some(text) => {
            let command = format!("{explain} --input {}", shell_word(text.trim_end()));
            for (index, line) in command.lines().enumerate() {
                let label = if index == 0 { say!("see it", "해설") } else { Words::default() };
                sheet.line(label, plain, Words::verbatim(line));
            }
        }
        None if puzzle.explain_input.is_some() => {
            sheet.line(
                say!("see it", "해설"),
                plain,
                say!(
                    "add --save DIR, then: {explain} DIR/NAME.in",
                    "--save DIR 옵션으로 저장한 뒤: {explain} DIR/NAME.in"
                ),
            );
        }
        _ if Listing::new(&found.input, INPUT_LINES).is_whole() => {}
        _ => sheet.prose(
            say!("note", "참고"),
            say!(
                "Add --save DIR to get the whole input.",
                "입력 전체를 보려면 --save DIR 옵션을 붙이세요."
            ),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_starts_outside_quotes() {
        let field = r##"s: grid(".#\"", rows = 2, square)"##;
        assert_eq!(without_comment(&format!("{field}  # a \"wall\"")), field);
        assert_eq!(without_comment("  # GUESSED: n is at most 9"), "");
    }
}
