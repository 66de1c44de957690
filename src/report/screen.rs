//! A report for a person, on one screen.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::notation;
use super::sheet::{self, Keep, Sheet};
use super::words::{self, case_name, crash_message, crash_trace};
use crate::check::{Counterexample, Difference, Law, Note, Report, Usage, Verdict, Weakness};
use crate::model::Limits;
use crate::puzzle::{CountUnit, Drafted, Puzzle};
use crate::run::InputMethod;
use crate::text::{Lang, Words, counted, grouped, quoted, say, shell_word};

const INPUT_LINES: usize = 6;
const DESCRIPTION_LINES: usize = 6;
const ANSWER_LINES: usize = 2;
const BRANCH_LINES: usize = 5;
/// An input goes into the `explain` command up to this length: four cards.
const LONGEST_ARGUMENT: usize = 480;

pub fn render(
    report: &Report,
    puzzle: &Puzzle,
    name: &str,
    saved: Option<&Path>,
    lang: Lang,
) -> String {
    let colour = match report.verdict {
        Verdict::Pass if report.weaknesses.is_empty() => AnsiColor::Green,
        Verdict::Pass => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let headline = headline(report, puzzle, name);
    let mut sheet = Sheet::new(lang, verdict(report), colour.on_default().bold(), headline);
    for weakness in &report.weaknesses {
        sheet.prose(say!("weakness", "한계"), words::weakness(weakness, puzzle));
    }
    sheet.gap();
    if let Some(log) = &report.compiler_log {
        sheet.block(say!("compiler", "컴파일러"), Words::verbatim(log.trim_end()), Keep::First(18));
    }
    match &report.counterexample {
        Some(found) => failure(&mut sheet, report, puzzle, found),
        None if report.verdict == Verdict::Pass => pass(&mut sheet, report, puzzle),
        None => {}
    }
    sheet.gap();
    for note in report.notes.iter().filter(|note| !is_said_above(report, note)) {
        sheet.prose(say!("note", "참고"), words::note(note, puzzle.unit));
    }
    if let Some(found) = &report.counterexample {
        let warnings = words::first_few(found.warnings.iter().map(words::warning), puzzle);
        warnings.into_iter().for_each(|warning| sheet.prose(say!("warning", "경고"), warning));
        next_steps(&mut sheet, puzzle, found, saved);
    }
    if let Some(drafted) = puzzle.draft.as_ref().filter(|_| report.solution.is_some()) {
        draft(&mut sheet, report, puzzle, drafted);
    }
    sheet.finish()
}

/// The description that the user has not seen, and how to get it.
fn draft(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, draft: &Drafted) {
    sheet.gap();
    sheet.prose(say!("drafted", "초안"), words::draft_summary(puzzle, report.limits));
    let lines = draft.description.lines().map(without_comment).filter(|it| !it.is_empty());
    let lines: Vec<String> = lines.map(sheet::start_of).collect();
    sheet.block(
        Words::default(),
        Words::verbatim(lines.join("\n")),
        Keep::First(DESCRIPTION_LINES),
    );
    sheet.line(say!("to edit", "수정하기"), Style::new(), Words::verbatim(&draft.keep_command));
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
    let mut sheet = Sheet::new(lang, say!("failing", "실패"), Style::new(), headline);
    let mut shown: Vec<_> = excerpt.lines().take(INPUT_LINES).map(sheet::start_of).collect();
    shown.extend(excerpt.lines().nth(INPUT_LINES).map(|_| "…".into()));
    sheet.block(say!("input", "반례"), Words::verbatim(shown.join("\n")), Keep::First(INPUT_LINES));
    sheet.finish()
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
    matches!(note, Note::DiffersFrom(_))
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

fn pass(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle) {
    let tally = report.tally;
    let through = tally.exhaustive_through.map(|size| words::size(size, puzzle.unit));
    let but = if tally.dropped > 0 {
        say!(" that was not dropped", ", 버린 입력 제외")
    } else {
        Words::default()
    };
    let through = through
        .map(|size| say!(" (every input through {size}{but})", "({size}까지 전부{but})"))
        .unwrap_or_default();
    let count = |number: usize| grouped(number as u64);
    let random = tally.random - tally.mutated - tally.remembered;
    let kinds = [
        (tally.own, say!("your own", "직접 넣은 입력")),
        (tally.remembered, say!("{n} remembered", "이전 반례 {n}개", n = count(tally.remembered))),
        (tally.examples, counted(tally.examples, say!("example", "예제"))),
        (
            tally.exhaustive,
            say!("{n} small{through}", "작은 입력 {n}개{through}", n = count(tally.exhaustive)),
        ),
        (random, say!("{n} random", "랜덤 입력 {n}개", n = count(random))),
        (tally.extreme, say!("{n} extreme", "극단적인 입력 {n}개", n = count(tally.extreme))),
        (tally.mutated, say!("{n} mutated", "변형한 입력 {n}개", n = count(tally.mutated))),
        (
            tally.maximum,
            say!("{n} of the maximum size", "최대 크기 입력 {n}개", n = count(tally.maximum)),
        ),
    ];
    let kinds: Vec<_> = kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1).collect();
    sheet.prose(
        say!("cases", "케이스"),
        say!(
            "{total}: {kinds}",
            "총 {total}개: {kinds}",
            total = count(tally.cases()),
            kinds = Words::join(kinds, ", ")
        ),
    );
    if let Some(usage) = report.at_maximum {
        let Limits { time, memory, .. } = report.limits;
        let limits = say!(
            "{time} and {memory}",
            "{time}, {memory}",
            time = words::time(time),
            memory = words::memory(memory)
        );
        sheet.prose(
            say!("largest", "최대 크기"),
            say!(
                "{cost}; the limits are {limits}",
                "{cost} (제한: {limits})",
                cost = cost(usage, puzzle)
            ),
        );
    }
    let growth = match report.growth.map(|growth| growth.law) {
        Some(Law::Polynomial { exponent }) => {
            say!("time grows as size^{exponent:.1}", "실행 시간이 크기^{exponent:.1}에 비례합니다")
        }
        Some(Law::Exponential { factor }) => {
            say!(
                "each step multiplies the time by {factor:.1}",
                "크기가 1 커질 때마다 실행 시간이 {factor:.1}배가 됩니다"
            )
        }
        None => {
            say!("none that stands out from the noise", "측정 오차를 넘는 증가는 보이지 않습니다")
        }
    };
    sheet.prose(say!("growth", "증가율"), growth);
    if !report.by_field.is_empty() {
        let fields = words::by_field(&report.by_field);
        sheet.prose(
            say!("steps", "연산 횟수"),
            say!(
                "grow as {fields}, not counting what libraries do",
                "{fields}에 비례합니다(라이브러리 내부 연산 제외)"
            ),
        );
    }
    if let Some(unreached) = report.unreached.as_ref().filter(|it| !it.branches.is_empty()) {
        sheet.prose(say!("untested", "미실행"), words::unreached(unreached));
        let lines = unreached.branches.iter().map(|it| words::branch(it).map(sheet::start_of));
        sheet.block(Words::default(), Words::join(lines, "\n"), Keep::First(BRANCH_LINES));
    }
}

fn cost(usage: Usage, puzzle: &Puzzle) -> Words {
    let memory = usage
        .memory
        .map(|bytes| say!(" and {memory}", ", {memory}", memory = words::memory(bytes)));
    let size = words::size(usage.size, puzzle.unit);
    say!(
        "{time}{memory} at {size}",
        "{size}에서 {time}{memory}",
        time = words::time(usage.time),
        memory = memory.unwrap_or_default()
    )
}

fn failure(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, found: &Counterexample) {
    let how = match report.verdict {
        _ if !found.earlier.is_empty() => {
            say!("right when it runs alone", "단독으로 실행하면 맞는 입력")
        }
        _ if found.is_minimal => say!("the smallest that fails", "가장 작은 반례"),
        _ if found.is_published => say!("as the statement gives it", "지문에 나온 그대로"),
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            say!("where the limit breaks", "제한을 넘기 시작하는 크기")
        }
        _ => say!("shrunk", "줄인 반례"),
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
        input(sheet, puzzle, last);
    }
    sheet.prose(
        say!("input", "반례"),
        say!("{size}, {how}; found {origin}", "{size}, {how} ({origin} 발견)"),
    );
    let is_literal = input(sheet, puzzle, &found.input);
    if let Some(call) = call(report, puzzle, found).filter(|_| !is_literal) {
        sheet.block(say!("call", "호출"), Words::verbatim(call), Keep::First(1));
    }

    let part =
        found.part.map(|part| say!("  (part {part})", "  (파트 {part})")).unwrap_or_default();
    let source = match words::all_of(found.references.iter().map(Words::verbatim)) {
        names if names.is_empty() => names,
        names => say!("  (by {names})", "  ({names} 기준)"),
    };
    let answer = |text: &str| {
        if text.trim().is_empty() { say!("nothing", "(없음)") } else { Words::verbatim(text) }
    };
    if let Some(expected) = &found.expected {
        sheet.block(
            say!("expected", "기댓값"),
            answer(expected) + part + source,
            Keep::First(ANSWER_LINES),
        );
    }
    let actual = match report.verdict {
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
            let key = if puzzle.explain_input.is_none() {
                say!(", the `output_limit`", "(`output_limit`)")
            } else {
                Words::default()
            };
            say!("prints more than {limit}{key}", "{limit}{key}보다 많이 출력합니다")
        }
        _ => match (&found.actual, &found.crash) {
            (None, Some(crash)) => crash_message(crash).map(sheet::start_of),
            (actual, _) => answer(actual.as_deref().unwrap_or_default()),
        },
    };
    sheet.block(say!("actual", "실행 결과"), actual, Keep::First(ANSWER_LINES));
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
    } else if let (Some(expected), Some(actual)) = (&found.expected, &found.actual)
        && !(sheet::fits(expected, ANSWER_LINES) && sheet::fits(actual, ANSWER_LINES))
        && let Some(difference) = first_difference(expected, actual)
    {
        sheet.prose(say!("differs", "차이"), difference);
    }
    if let Some(message) = &found.checker_message {
        sheet.prose(say!("checker", "체커"), words::tool_failure(message));
    }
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
    if let Some(crash) = &found.crash {
        let frames: Vec<_> =
            crash_trace(crash).iter().map(|frame| frame.map(sheet::start_of)).collect();
        sheet.block(say!("trace", "호출 스택"), Words::join(frames, "\n"), Keep::Last(4));
    }
    sheet.block(say!("prints", "출력"), Words::verbatim(found.prints.trim_end()), Keep::Last(3));

    if let Some(cause) = &report.cause {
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
    found.second.iter().for_each(|it| second(sheet, puzzle, it));
}

/// Its answers are shown if they are short. The JSON has them whole.
fn second(sheet: &mut Sheet, puzzle: &Puzzle, second: &Difference) {
    let Difference { input, size, expected, actual } = second;
    let is_short = |text: &String| (1..=30).contains(&text.len()) && !text.contains('\n');
    let answers = match is_short(expected) && is_short(actual) {
        true => say!(
            ": expected {expected}, actual {actual}",
            ": 기댓값 {expected}, 실행 결과 {actual}"
        ),
        false => Words::default(),
    };
    sheet.gap();
    let size = words::size(*size, puzzle.unit);
    sheet.prose(
        say!("second", "다른 반례"),
        say!(
            "{size}, where they differ too{answers}",
            "{size}, 이 입력에서도 답이 다릅니다{answers}"
        ),
    );
    self::input(sheet, puzzle, input);
}

/// Shows an input, and says whether that was as its judge's literals.
fn input(sheet: &mut Sheet, puzzle: &Puzzle, text: &str) -> bool {
    let literals = notation::of(puzzle, text);
    sheet.block(
        Words::default(),
        Words::verbatim(literals.as_deref().unwrap_or(text)),
        Keep::Ends(INPUT_LINES),
    );
    literals.is_some()
}

/// The input as a function gets it, which shows blanks, empty lists and where each argument ends.
/// A built-in puzzle has its `explain` command for that.
fn call(report: &Report, puzzle: &Puzzle, found: &Counterexample) -> Option<String> {
    let entry = report.solution.as_ref()?.entry.as_ref()?;
    if puzzle.explain_input.is_some() || found.input.len() > LONGEST_ARGUMENT {
        return None;
    }
    let input = puzzle.format.read(&found.input).ok()?;
    let arguments: Vec<String> = input.iter().map(ToString::to_string).collect();
    let call = format!("{entry}({})", arguments.join(", "));
    sheet::fits(&call, 1).then_some(call)
}

/// For answers too long to show whole.
fn first_difference(expected: &str, actual: &str) -> Option<Words> {
    let tokens = |text| str::split_whitespace(text).map(Some).chain([None]);
    let (index, pair) =
        tokens(expected).zip(tokens(actual)).enumerate().find(|(_, (a, b))| a != b)?;
    let show = |token: Option<&str>| {
        token.map_or_else(|| say!("the end", "(끝)"), |it| Words::verbatim(quoted(it)))
    };
    let place = grouped(index as u64 + 1);
    Some(say!(
        "first at token {place}: expected {expected}, actual {actual}",
        "{place}번째 토큰에서 처음 다릅니다: 기댓값 {expected}, 실행 결과 {actual}",
        expected = show(pair.0),
        actual = show(pair.1)
    ))
}

fn next_steps(sheet: &mut Sheet, puzzle: &Puzzle, found: &Counterexample, saved: Option<&Path>) {
    let lang = sheet.lang().pick("", " --lang ko");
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
        _ if sheet::fits(&found.input, INPUT_LINES) => {}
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
