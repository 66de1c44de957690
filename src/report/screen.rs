//! A report for a person, on one screen.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::english::{self, case_name, crash_message, crash_trace};
use super::notation;
use super::sheet::{self, Keep, Sheet};
use crate::check::{Counterexample, Difference, Law, Note, Report, Usage, Verdict, Weakness};
use crate::model::Limits;
use crate::puzzle::{CountUnit, Drafted, Puzzle};
use crate::run::InputMethod;
use crate::text::{grouped, plural, quoted, shell_word};

const INPUT_LINES: usize = 6;
const DESCRIPTION_LINES: usize = 6;
const ANSWER_LINES: usize = 2;
const BRANCH_LINES: usize = 5;
/// An input goes into the `explain` command up to this length: four cards.
const LONGEST_ARGUMENT: usize = 480;

pub fn render(report: &Report, puzzle: &Puzzle, name: &str, saved: Option<&Path>) -> String {
    let colour = match report.verdict {
        Verdict::Pass if report.weaknesses.is_empty() => AnsiColor::Green,
        Verdict::Pass => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let headline = headline(report, puzzle, name);
    let mut sheet = Sheet::new(&verdict(report), colour.on_default().bold(), &headline);
    for weakness in &report.weaknesses {
        sheet.prose("weakness", &english::weakness(weakness, puzzle));
    }
    sheet.gap();
    if let Some(log) = &report.compiler_log {
        sheet.block("compiler", log.trim_end(), Keep::First(18));
    }
    match &report.counterexample {
        Some(found) => failure(&mut sheet, report, puzzle, found),
        None if report.verdict == Verdict::Pass => pass(&mut sheet, report, puzzle),
        None => {}
    }
    sheet.gap();
    for note in report.notes.iter().filter(|note| !is_said_above(report, note)) {
        sheet.prose("note", &english::note(note, puzzle.unit));
    }
    if let Some(found) = &report.counterexample {
        let warnings = english::first_few(found.warnings.iter().map(english::warning), puzzle);
        warnings.iter().for_each(|warning| sheet.prose("warning", warning));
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
    sheet.prose("drafted", &english::draft_summary(puzzle, report.limits));
    let lines = draft.description.lines().map(without_comment).filter(|it| !it.is_empty());
    let lines: Vec<String> = lines.map(sheet::start_of).collect();
    sheet.block("", &lines.join("\n"), Keep::First(DESCRIPTION_LINES));
    sheet.line("to edit", Style::new(), &draft.keep_command);
}

/// A `#` between quotes is a letter, as in `grid(".#", …)`.
fn without_comment(line: &str) -> &str {
    let code = regex::regex!(r##"^(?:[^"#]|"(?:[^"\\]|\\.)*")*"##).find(line);
    code.map_or(line, |code| code.as_str()).trim_end()
}

/// The smallest failing input so far, of which `excerpt` is the start.
pub fn failing(excerpt: &str, size: usize, unit: Option<CountUnit>) -> String {
    let headline = format!("{}, the smallest so far", english::size(size, unit));
    let mut sheet = Sheet::new("failing", Style::new(), &headline);
    let mut shown: Vec<_> = excerpt.lines().take(INPUT_LINES).map(sheet::start_of).collect();
    shown.extend(excerpt.lines().nth(INPUT_LINES).map(|_| "…".into()));
    sheet.block("input", &shown.join("\n"), Keep::First(INPUT_LINES));
    sheet.finish()
}

/// One reference is not enough to call a solution wrong, and no checker is not enough to pass it.
fn verdict(report: &Report) -> String {
    if report.weaknesses.iter().any(|it| matches!(it, Weakness::NeedsChecker { .. })) {
        return english::UNJUDGED.into();
    }
    let differs = report.notes.iter().find_map(|note| match note {
        Note::DiffersFrom(reference) => Some(english::differs_from(reference)),
        _ => None,
    });
    differs.unwrap_or_else(|| report.verdict.name().to_owned())
}

fn is_said_above(report: &Report, note: &Note) -> bool {
    matches!(note, Note::DiffersFrom(_))
        || report.weaknesses.contains(&Weakness::Noted(note.clone()))
}

fn headline(report: &Report, puzzle: &Puzzle, name: &str) -> String {
    let Some(solution) = &report.solution else { return name.to_owned() };
    let style = match solution.method {
        InputMethod::Function if puzzle.signature.class().is_some() => "class",
        InputMethod::Function => "function",
        InputMethod::Stdin => "program on standard input",
        InputMethod::Project => "program",
    };
    let language = solution.language.map(|name| format!("{name} ")).unwrap_or_default();
    let parts = match solution.parts.as_slice() {
        _ if puzzle.signature.functions.len() == 1 => String::new(),
        [part] => format!(", part {part} only"),
        parts => {
            let numbers: Vec<_> = parts.iter().map(usize::to_string).collect();
            format!(", parts {}", numbers.join(" and "))
        }
    };
    // A function that has the puzzle's own name goes without saying.
    let is_chosen = |it: &&String| matches!(&puzzle.signature.functions[..], [name] if name != *it);
    let entry = solution.entry.as_ref().filter(is_chosen).map(|it| format!(" {it}"));
    format!("{name} ({language}{style}{}{parts})", entry.unwrap_or_default())
}

fn pass(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle) {
    let tally = report.tally;
    let through = tally.exhaustive_through.map(|size| english::size(size, puzzle.unit));
    let but = if tally.dropped > 0 { " that was not dropped" } else { "" };
    let through =
        through.map(|size| format!(" (every input through {size}{but})")).unwrap_or_default();
    let count = |number: usize| grouped(number as u64);
    let random = tally.random - tally.mutated - tally.remembered;
    let kinds = [
        (tally.own, "your own".to_owned()),
        (tally.remembered, format!("{} remembered", count(tally.remembered))),
        (tally.examples, plural(tally.examples as u64, "example")),
        (tally.exhaustive, format!("{} small{through}", count(tally.exhaustive))),
        (random, format!("{} random", count(random))),
        (tally.extreme, format!("{} extreme", count(tally.extreme))),
        (tally.mutated, format!("{} mutated", count(tally.mutated))),
        (tally.maximum, format!("{} of the maximum size", count(tally.maximum))),
    ];
    let kinds: Vec<_> = kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1).collect();
    sheet.prose("cases", &format!("{}: {}", count(tally.cases()), kinds.join(", ")));
    if let Some(usage) = report.at_maximum {
        let Limits { time, memory, .. } = report.limits;
        let limits = format!("{} and {}", english::time(time), english::memory(memory));
        sheet.prose("largest", &format!("{}; the limits are {limits}", cost(usage, puzzle)));
    }
    let growth = match report.growth.map(|growth| growth.law) {
        Some(Law::Polynomial { exponent }) => format!("time grows as size^{exponent:.1}"),
        Some(Law::Exponential { factor }) => {
            format!("each step multiplies the time by {factor:.1}")
        }
        None => "none that stands out from the noise".to_owned(),
    };
    sheet.prose("growth", &growth);
    if !report.by_field.is_empty() {
        let fields = english::by_field(&report.by_field);
        sheet.prose("steps", &format!("grow as {fields}, not counting what libraries do"));
    }
    if let Some(unreached) = report.unreached.as_ref().filter(|it| !it.branches.is_empty()) {
        sheet.prose("untested", &english::unreached(unreached));
        let lines = unreached.branches.iter().map(|it| sheet::start_of(&english::branch(it)));
        sheet.block("", &Vec::from_iter(lines).join("\n"), Keep::First(BRANCH_LINES));
    }
}

fn cost(usage: Usage, puzzle: &Puzzle) -> String {
    let memory = usage.memory.map(|bytes| format!(" and {}", english::memory(bytes)));
    let size = english::size(usage.size, puzzle.unit);
    format!("{}{} at {size}", english::time(usage.time), memory.unwrap_or_default())
}

fn failure(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle, found: &Counterexample) {
    let how = match report.verdict {
        _ if !found.earlier.is_empty() => "right when it runs alone",
        _ if found.is_minimal => "the smallest that fails",
        _ if found.is_published => "as the statement gives it",
        Verdict::TimeLimit | Verdict::MemoryLimit => "where the limit breaks",
        _ => "shrunk",
    };
    let size = english::size(found.size, puzzle.unit);
    let cases = plural(report.tally.cases() as u64, "case");
    let origin = found
        .origin
        .as_ref()
        .map_or(format!("in {cases}"), |name| format!("with {}", case_name(name)));
    if let Some(last) = found.earlier.last() {
        let earlier = match found.earlier.len() {
            1 => "this input runs first, in the same process".into(),
            count => format!("{count} inputs run first, in the same process; the last is"),
        };
        sheet.prose("earlier", &earlier);
        input(sheet, puzzle, last);
    }
    sheet.prose("input", &format!("{size}, {how}; found {origin}"));
    let is_literal = input(sheet, puzzle, &found.input);
    if let Some(call) = call(report, puzzle, found).filter(|_| !is_literal) {
        sheet.block("call", &call, Keep::First(1));
    }

    let part = found.part.map(|part| format!("  (part {part})")).unwrap_or_default();
    let source = match english::listed(found.references.iter().cloned(), "and") {
        names if names.is_empty() => names,
        names => format!("  (by {names})"),
    };
    let answer =
        |text: &str| if text.trim().is_empty() { "nothing".into() } else { text.to_owned() };
    if let Some(expected) = &found.expected {
        sheet.block("expected", &(answer(expected) + &part + &source), Keep::First(ANSWER_LINES));
    }
    let actual = match report.verdict {
        Verdict::TimeLimit => format!("no answer within {}", english::time(report.limits.time)),
        Verdict::MemoryLimit => {
            format!("needs more than {}", english::memory(report.limits.memory))
        }
        Verdict::OutputLimit => {
            let limit = english::memory(report.limits.output as u64);
            // A built-in puzzle has no file to set it in.
            let key = if puzzle.explain_input.is_none() { ", the `output_limit`" } else { "" };
            format!("prints more than {limit}{key}")
        }
        _ => match (&found.actual, &found.crash) {
            (None, Some(crash)) => sheet::start_of(&crash_message(crash)),
            (actual, _) => answer(actual.as_deref().unwrap_or_default()),
        },
    };
    sheet.block("actual", &actual, Keep::First(ANSWER_LINES));
    if let Some(wrong) = &found.wrong_call {
        let [call, expected, actual] =
            [&wrong.call, &wrong.expected, &wrong.actual].map(|it| sheet::start_of(it));
        let place = format!("first at call {}, {call}", grouped(wrong.number as u64));
        sheet.prose("differs", &format!("{place}: expected {expected}, actual {actual}"));
    } else if let (Some(expected), Some(actual)) = (&found.expected, &found.actual)
        && !(sheet::fits(expected, ANSWER_LINES) && sheet::fits(actual, ANSWER_LINES))
        && let Some(difference) = first_difference(expected, actual)
    {
        sheet.prose("differs", &difference);
    }
    if let Some(message) = &found.checker_message {
        sheet.prose("checker", &english::tool_failure(message));
    }
    if let Some(usage) = found.last_within {
        sheet.prose("within", &cost(usage, puzzle));
    }
    if !report.by_field.is_empty() {
        sheet.prose("growth", &format!("time grows as {}", english::by_field(&report.by_field)));
    }
    if let Some(crash) = &found.crash {
        let frames: Vec<_> =
            crash_trace(crash).iter().map(|frame| sheet::start_of(frame)).collect();
        sheet.block("trace", &frames.join("\n"), Keep::Last(4));
    }
    sheet.block("prints", found.prints.trim_end(), Keep::Last(3));

    if let Some(cause) = &report.cause {
        sheet.gap();
        sheet.line("cause", AnsiColor::Yellow.on_default().bold(), cause.name());
        let (evidence, advice) = english::cause(cause, puzzle.unit);
        sheet.prose("", &evidence);
        sheet.prose("try", &advice);
    }
    found.second.iter().for_each(|it| second(sheet, puzzle, it));
}

/// Its answers are shown if they are short. The JSON has them whole.
fn second(sheet: &mut Sheet, puzzle: &Puzzle, second: &Difference) {
    let Difference { input, size, expected, actual } = second;
    let is_short = |text: &String| (1..=30).contains(&text.len()) && !text.contains('\n');
    let answers = match is_short(expected) && is_short(actual) {
        true => format!(": expected {expected}, actual {actual}"),
        false => String::new(),
    };
    sheet.gap();
    let size = english::size(*size, puzzle.unit);
    sheet.prose("second", &format!("{size}, where they differ too{answers}"));
    self::input(sheet, puzzle, input);
}

/// Shows an input, and says whether that was as its judge's literals.
fn input(sheet: &mut Sheet, puzzle: &Puzzle, text: &str) -> bool {
    let literals = notation::of(puzzle, text);
    sheet.block("", literals.as_deref().unwrap_or(text), Keep::Ends(INPUT_LINES));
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
fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let tokens = |text| str::split_whitespace(text).map(Some).chain([None]);
    let (index, pair) =
        tokens(expected).zip(tokens(actual)).enumerate().find(|(_, (a, b))| a != b)?;
    let show = |token: Option<&str>| token.map_or_else(|| "the end".to_owned(), quoted);
    let place = grouped(index as u64 + 1);
    Some(format!("first at token {place}: expected {}, actual {}", show(pair.0), show(pair.1)))
}

fn next_steps(sheet: &mut Sheet, puzzle: &Puzzle, found: &Counterexample, saved: Option<&Path>) {
    let explain = format!("puzzlebench explain {}", shell_word(&puzzle.name));
    let plain = Style::new();
    if let Some(path) = saved {
        let out = if found.expected_output.is_some() { ", and its answer as .out" } else { "" };
        sheet.line("saved", plain, &format!("{}{out}", path.display()));
        if puzzle.explain_input.is_some() {
            let path = shell_word(&path.to_string_lossy());
            sheet.line("see it", plain, &format!("{explain} {path}"));
        }
        return;
    }
    let brief =
        puzzle.explain_input.and_then(|brief| Some(brief(&puzzle.format.read(&found.input).ok()?)));
    match brief.filter(|text| text.len() <= LONGEST_ARGUMENT) {
        Some(text) => {
            let command = format!("{explain} --input {}", shell_word(text.trim_end()));
            for (index, line) in command.lines().enumerate() {
                sheet.line(if index == 0 { "see it" } else { "" }, plain, line);
            }
        }
        None if puzzle.explain_input.is_some() => {
            sheet.line("see it", plain, &format!("add --save DIR, then: {explain} DIR/NAME.in"));
        }
        _ if sheet::fits(&found.input, INPUT_LINES) => {}
        _ => sheet.prose("note", "Add --save DIR to get the whole input."),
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
