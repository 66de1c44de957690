//! The rows of a failure: its input, its answers and its cause.

use std::collections::HashMap;

use anstyle::AnsiColor;

use super::pass::cost;
use super::why;
use crate::check::{Cause, Counterexample, Difference, Report, Verdict, changed_tokens};
use crate::puzzle::Puzzle;
use crate::report::listing::{Listing, MOST_KEPT};
use crate::report::notation;
use crate::report::sheet::{self, Keep, Sheet, Topic};
use crate::report::words::{self, case_name, crash_message, crash_trace};
use crate::text::{Words, counted, grouped, say};

/// In an input that was shrunk this far, any line may be the one that matters.
pub const INPUT_LINES: usize = 40;
/// A small grid shows whole.
const ANSWER_LINES: usize = 12;
/// An input goes into a command up to this length: four cards.
pub const LONGEST_ARGUMENT: usize = 480;

pub fn failure(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, found: &Counterexample) {
    failing_input(sheet, report, puzzle, found);
    answers(sheet, report, puzzle, found);
    aftermath(sheet, report, puzzle, found);
    sheet.gap();
    why::nearby(sheet, puzzle, found);
    why::patterns(sheet, found);
    found.why.lines.iter().for_each(|lines| why::suspects(sheet, lines));
    report.cause.iter().for_each(|it| cause(sheet, puzzle, it));
    found.second.iter().for_each(|it| second(sheet, puzzle, it));
}

fn failing_input(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, found: &Counterexample) {
    sheet.topic = Topic::Input;
    let how = match report.verdict {
        _ if !found.earlier.is_empty() => {
            say!("right when it runs alone", "단독으로 실행하면 맞는 입력")
        }
        _ if found.is_minimal => say!("the smallest that fails", "실패하는 가장 작은 입력"),
        _ if found.is_published => say!("as the statement gives it", "지문에 나온 그대로"),
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            say!("where the limit breaks", "제한을 넘기 시작하는 크기")
        }
        _ => say!("shrunk", "줄인 입력"),
    };
    let size = words::size(found.size, puzzle.unit);
    let cases = counted(report.tally.cases(), say!("case", "케이스"));
    let origin = found.origin.as_ref().map_or(say!("in {cases}", "{cases} 만에"), |name| {
        say!("with {name}", "{name}에서", name = case_name(name))
    });
    if let Some(last) = found.earlier.last() {
        let earlier = match found.earlier.len() {
            1 => say!(
                "this input runs first, in the same process",
                "같은 프로세스에서 이 입력을 먼저 실행합니다"
            ),
            count => say!(
                "{count} inputs run first, in the same process; the last is",
                "같은 프로세스에서 입력 {count}개를 먼저 실행합니다. 그중 마지막 입력:"
            ),
        };
        sheet.prose(say!("earlier", "앞선 입력"), earlier);
        sheet.listing(Words::default(), input(puzzle, last));
    }
    let whole = words::size(*puzzle.cases.sizes.end(), puzzle.unit);
    let summary = match (puzzle.is_inferred(), &puzzle.name) {
        (true, name) if found.is_own => say!(
            "{size}, all of {name}: no valid cut was found to fail alike",
            "{size}, {name} 전체 (같은 식으로 실패하는 더 작고 올바른 입력을 찾지 못함)"
        ),
        (true, name) if size == whole => {
            say!("{size}, shrunk from {name}", "{size}, {name}에서 줄인 입력")
        }
        (true, name) => say!(
            "{size}, shrunk from the {whole} of {name}",
            "{size}, {name}({whole})에서 줄인 입력"
        ),
        (false, _) => say!("{size}, {how}; found {origin}", "{size}, {how} ({origin} 발견)"),
    };
    sheet.prose(say!("input", "반례"), summary);
    sheet.listing(Words::default(), counterexample(puzzle, found));
    let is_literal = notation::of(puzzle, &found.input).is_some();
    if let Some(call) = call(report, puzzle, found).filter(|_| !is_literal) {
        sheet.block(say!("call", "호출"), Words::verbatim(call), Keep::First(1));
    }
}

fn answers(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, found: &Counterexample) {
    sheet.topic = Topic::Answers;
    let part =
        found.part.map(|part| say!("  (part {part})", "  (파트 {part})")).unwrap_or_default();
    let source = match words::all_of(found.references.iter().map(Words::verbatim)) {
        names if names.is_empty() => names,
        names => say!("  (by {names})", "  ({names} 기준)"),
    };
    let difference = found.why.difference.as_ref();
    let sentence = difference.and_then(|it| words::difference(it, found));
    let differing = differing_lines(found);
    let answer = |sheet: &mut Sheet, label, (side, text): (usize, &str), ending| {
        let worded = words::answer(text);
        if worded != Words::verbatim(text) {
            return sheet.block(label, worded + ending, Keep::First(ANSWER_LINES));
        }
        let marks = Vec::from_iter(difference.map(|it| it.marked(side, text)));
        let has_carets = side == 1 && sentence.is_some();
        let (kept, whole) = (differing.clone(), Listing::new(text, ANSWER_LINES));
        let listing = Listing { marks, has_carets, ending, kept, ..whole };
        sheet.listing(label, listing);
    };
    if let Some(expected) = &found.expected {
        answer(sheet, say!("expected", "기댓값"), (0, expected), part + source);
    }
    let label = say!("actual", "실행 결과");
    match no_answer(report, puzzle, found) {
        Some(ending) => sheet.block(label, ending, Keep::First(2)),
        None => {
            answer(sheet, label, (1, found.actual.as_deref().unwrap_or_default()), Words::default())
        }
    }
    if let Some(wrong) = &found.wrong_call {
        let [call, expected, actual] =
            [&wrong.call, &wrong.expected, &wrong.actual].map(|it| sheet::start_of(it));
        let place = say!(
            "first at call {number}, {call}",
            "{number}번째 호출 {call}에서 처음 다릅니다",
            number = grouped(wrong.number as u64)
        );
        sheet.prose(
            say!("differs", "차이"),
            say!(
                "{place}: expected {expected}, actual {actual}",
                "{place}: 기댓값 {expected}, 실행 결과 {actual}"
            ),
        );
    } else if let Some(sentence) = sentence {
        sheet.prose(say!("differs", "차이"), sentence);
    }
    if let Some(message) = &found.checker_message {
        sheet.prose(say!("checker", "체커"), words::tool_failure(message));
    }
}

/// Those in which two answers of as many lines differ, if they are few.
fn differing_lines(found: &Counterexample) -> Vec<usize> {
    let [expected, actual] =
        [&found.expected, &found.actual].map(|it| it.as_deref().unwrap_or_default().lines());
    let is_aligned = expected.clone().count() == actual.clone().count();
    let differ = |(a, b): (&str, &str)| !a.split_whitespace().eq(b.split_whitespace());
    let lines = expected.zip(actual).enumerate().filter(|it| differ(it.1)).map(|it| it.0);
    if is_aligned { if_few(lines) } else { Vec::new() }
}

/// These lines, or none if a listing could not keep them all.
fn if_few(lines: impl Iterator<Item = usize>) -> Vec<usize> {
    let lines = Vec::from_iter(lines.take(MOST_KEPT + 1));
    if lines.len() <= MOST_KEPT { lines } else { Vec::new() }
}

/// How the run ended, if that was with no answer.
fn no_answer(report: &Report, puzzle: &Puzzle, found: &Counterexample) -> Option<Words> {
    Some(match report.verdict {
        Verdict::TimeLimit => say!(
            "no answer within {limit}",
            "{limit} 안에 답이 나오지 않습니다",
            limit = words::time(report.limits.time)
        ),
        Verdict::MemoryLimit => {
            say!(
                "needs more than {limit}",
                "메모리를 {limit}보다 많이 씁니다",
                limit = words::memory(report.limits.memory)
            )
        }
        Verdict::OutputLimit => {
            let limit = words::memory(report.limits.output as u64);
            // A built-in puzzle has no file to set it in.
            let key = if puzzle.explain_input.is_none() && !puzzle.is_inferred() {
                say!(", the `output_limit`", "(`output_limit`)")
            } else {
                Words::default()
            };
            say!("prints more than {limit}{key}", "{limit}{key}보다 많이 출력합니다")
        }
        _ => crash_message(found.crash.as_ref().filter(|_| found.actual.is_none())?)
            .map(sheet::start_of),
    })
}

/// What the run cost, and what it left behind.
fn aftermath(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, found: &Counterexample) {
    sheet.topic = Topic::Cost;
    if let Some(usage) = found.last_within {
        sheet.prose(say!("within", "제한 이내"), cost(usage, puzzle));
    }
    if !report.by_field.is_empty() {
        sheet.prose(
            say!("growth", "증가율"),
            say!(
                "time grows as {fields}",
                "실행 시간이 {fields}에 비례합니다",
                fields = words::by_field(&report.by_field)
            ),
        );
    }
    sheet.topic = Topic::Answers;
    if let Some(crash) = &found.crash {
        let frames: Vec<_> =
            crash_trace(crash).iter().map(|frame| frame.map(sheet::start_of)).collect();
        sheet.block(say!("trace", "호출 스택"), Words::join(frames, "\n"), Keep::Last(4));
    }
    sheet.block(say!("prints", "출력"), Words::verbatim(found.prints.trim_end()), Keep::Last(3));
}

fn cause(sheet: &mut Sheet, puzzle: &Puzzle, cause: &Cause) {
    sheet.topic = Topic::Cause;
    sheet.gap();
    sheet.line(
        say!("cause", "원인"),
        AnsiColor::Yellow.on_default().bold(),
        words::cause_name(cause),
    );
    let (evidence, advice) = words::cause(cause, puzzle.unit);
    sheet.prose(Words::default(), evidence);
    sheet.prose(say!("try", "해결 방법"), advice);
}

/// Its answers are shown if they are short. The JSON has them whole.
fn second(sheet: &mut Sheet, puzzle: &Puzzle, second: &Difference) {
    let Difference { input, size, expected, actual } = second;
    let is_short = |text| why::is_quotable(text, 30);
    let answers = match is_short(expected) && is_short(actual) {
        true => say!(
            ": expected {expected}, actual {actual}",
            ": 기댓값 {expected}, 실행 결과 {actual}"
        ),
        false => Words::default(),
    };
    sheet.topic = Topic::Second;
    sheet.gap();
    let size = words::size(*size, puzzle.unit);
    let summary = match puzzle.is_inferred() {
        true => say!(
            "{size} of your input, unchanged, where they differ too{answers}",
            "주어진 입력에서 그대로 가져온 {size}, 이 입력에서도 답이 다릅니다{answers}"
        ),
        false => say!(
            "{size}, where they differ too{answers}",
            "{size}, 이 입력에서도 답이 다릅니다{answers}"
        ),
    };
    sheet.prose(say!("second", "다른 반례"), summary);
    sheet.listing(Words::default(), self::input(puzzle, input));
}

/// An input, as its judge's literals if it has such.
fn input(puzzle: &Puzzle, text: &str) -> Listing {
    Listing::new(notation::of(puzzle, text).as_deref().unwrap_or(text), INPUT_LINES)
}

/// A long one keeps the place where the nearest passing input differs, and the query at fault.
fn counterexample(puzzle: &Puzzle, found: &Counterexample) -> Listing {
    let (mut listing, why) = (input(puzzle, &found.input), &found.why);
    if let Some(nearby) = &why.nearby {
        let [marks, _] = changed_tokens(&listing.text, &input(puzzle, &nearby.input).text);
        listing.marks = marks;
    }
    if listing.text == found.input {
        listing.names.clone_from(&why.line_names);
        let item = why.difference.as_ref().and_then(|it| it.item.as_ref());
        let item = item.map(|it| format!("{}[{}]", it.field, it.index));
        let is_its = |name: &str| item.as_ref().is_some_and(|it| name.starts_with(it));
        listing.kept =
            (0..why.line_names.len()).filter(|&it| is_its(&why.line_names[it])).collect();
    }
    listing.kept.extend(odd_lines(&listing.text));
    listing
}

/// Shrinking makes the lines that do not matter alike. These are the others, if they are few.
fn odd_lines(text: &str) -> Vec<usize> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    text.lines().for_each(|line| *counts.entry(line).or_default() += 1);
    let most = counts.values().copied().max().unwrap_or(0);
    let odd = text.lines().enumerate().filter(|it| counts[it.1] < most).map(|it| it.0);
    if_few(odd)
}

/// The input as a function gets it, which shows blanks, empty lists and where each argument ends.
/// A built-in puzzle has its `explain` command for that.
fn call(report: &Report, puzzle: &Puzzle, found: &Counterexample) -> Option<String> {
    let entry = report.solution.as_ref()?.entry.as_ref()?;
    let takes_text = puzzle.signature.fields().is_empty() || puzzle.signature.has_parts();
    if puzzle.explain_input.is_some()
        || puzzle.is_inferred()
        || takes_text
        || found.input.len() > LONGEST_ARGUMENT
    {
        return None;
    }
    let input = puzzle.format.read(&found.input).ok()?;
    let arguments: Vec<String> = input.iter().map(ToString::to_string).collect();
    let call = format!("{entry}({})", arguments.join(", "));
    Listing::new(&call, 1).is_whole().then_some(call)
}
