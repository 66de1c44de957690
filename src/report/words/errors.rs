//! Why a puzzle or its reference cannot be used, and what to do about it.

use std::io::ErrorKind;

use super::build_errors::Subject;
use super::crashes::{crash_message, crash_trace};
use super::doubts::{doubt, first_few, many_answers};
use super::draft::draft_error;
use super::inferred;
use super::leeway::example_differs;
use super::program_faults::{program_fault, violation};
use super::project_errors::set_parts;
use super::quantities::{self, case_name, number};
use super::setup_errors::setup_error;
use super::unfinished;
use crate::check::{CheckError, ReferenceFault};
use crate::model::Reply;
use crate::puzzle::folder::MANIFEST;
use crate::puzzle::{Doubt, Puzzle, PuzzleError};
use crate::run::{End, PrepareError, ProjectError, SetupError};
use crate::text::{Diagnostic, Words, quoted, say, system_reason};

/// A message, and the file that it points into.
type Refusal = (Option<String>, Diagnostic);

fn refusal((cause, help): (Words, Words)) -> Refusal {
    (None, Diagnostic::new(cause).with_help(help))
}

pub fn check_error(error: &CheckError, puzzle: &Puzzle) -> Refusal {
    let (name, diagnostic) = plain_check_error(error, puzzle);
    match &puzzle.draft {
        Some(draft) if may_be_the_descriptions(error) => {
            let is_in_draft = name.as_ref().is_some_and(|it| it.ends_with(MANIFEST));
            match name {
                Some(_) if !is_in_draft => (name, diagnostic),
                _ => (None, draft_error(diagnostic, &draft.keep_command)),
            }
        }
        _ => (name, diagnostic),
    }
}

/// Whether editing the puzzle's files could mend it.
fn may_be_the_descriptions(error: &CheckError) -> bool {
    match error {
        CheckError::Puzzle(error) => {
            matches!(error, PuzzleError::InFile { .. } | PuzzleError::NeedsTolerance { .. })
        }
        CheckError::Reference { fault, .. } => !matches!(**fault, ReferenceFault::Unbuilt(_)),
        CheckError::InvalidOwnInput { .. } => true,
        _ => false,
    }
}

fn plain_check_error(error: &CheckError, puzzle: &Puzzle) -> Refusal {
    refusal(match error {
        CheckError::Puzzle(error) => return puzzle_error(error),
        CheckError::Unfinished(found) => unfinished::refusal(found),
        CheckError::Setup(error) => setup_error(error, Subject::Solution),
        CheckError::InvalidOwnInput { name, violation: broken } => (
            say!(
                "{name} breaks the puzzle's constraints: {violation}",
                "{name}의 입력이 제한 사항에 어긋납니다: {violation}",
                violation = violation(broken)
            ),
            match puzzle.doubts.iter().any(|it| matches!(it, Doubt::Guessed { .. })) {
                true => say!(
                    "the description has guesses: correct it if the input is valid, and else the \
                     input",
                    "입력 명세에 추측한 조건이 있습니다. 입력이 맞다면 명세를, 아니라면 입력을 \
                     고치세요"
                ),
                false => say!(
                    "a right solution may fail on such an input; correct it, or leave out --case",
                    "이런 입력에서는 맞는 풀이도 실패할 수 있습니다. 입력을 고치거나 --case \
                     옵션을 빼세요"
                ),
            },
        ),
        CheckError::Reference { name, fault } => reference_fault(name, fault, puzzle),
        CheckError::Disputed(disputes) => inferred::disputed(disputes, &puzzle.name),
        CheckError::NeverAgree { reference, expected, actual } => {
            inferred::never_agree(reference, [expected, actual])
        }
        CheckError::UnlikeAnswers { reference, expected, actual } => {
            inferred::unlike_answers(reference, [expected, actual])
        }
        CheckError::CrossedAnswers { reference, answer } => {
            inferred::crossed_answers(reference, answer)
        }
        CheckError::UnusedPattern => inferred::unused_pattern(),
    })
}

fn reference_fault(name: &str, fault: &ReferenceFault, puzzle: &Puzzle) -> (Words, Words) {
    let mut help = say!(
        "the puzzle is at fault, not the solution: fix the reference or the puzzle's description, \
         or name another program with --reference",
        "풀이가 아니라 문제 설정의 잘못입니다. 정답 코드나 입력 명세를 고치거나, --reference \
         옵션으로 다른 프로그램을 지정하세요"
    );
    if puzzle.is_inferred() {
        help = say!(
            "your solution is not at fault: fix the reference, or name another with --reference",
            "풀이의 잘못이 아닙니다. 정답 코드를 고치거나, --reference 옵션으로 다른 프로그램을 \
             지정하세요"
        );
    }
    let what = match fault {
        ReferenceFault::Unbuilt(PrepareError::Compile(log)) => {
            say!("does not compile:\n{log}", "컴파일 에러가 납니다.\n{log}", log = log.trim_end())
        }
        ReferenceFault::Unbuilt(PrepareError::Setup(error)) => {
            let (cause, help) = setup_error(error, Subject::Helper);
            let help = if is_about_its_input(error) { another_reference() } else { help };
            return (
                say!(
                    "cannot run the reference {name}: {cause}",
                    "정답 코드({name})를 실행할 수 없습니다: {cause}"
                ),
                help,
            );
        }
        ReferenceFault::MissesPart(part) => {
            help = say!(
                "name a reference that does, or say where its answer is with --answer-pattern",
                "그 파트를 푸는 정답 코드를 지정하거나, --answer-pattern 옵션으로 답의 위치를 지정하세요"
            );
            say!("does not answer part {part}", "파트 {part}의 답을 출력하지 않습니다")
        }
        ReferenceFault::HasSecondAnswer(line) => {
            help = set_parts();
            say!(
                "prints a second answer, as in {line}, which the examples do not have",
                "{line}처럼 예제에 없는 답을 하나 더 출력합니다",
                line = quoted(line)
            )
        }
        ReferenceFault::RefusesInput(end) => {
            help = say!(
                "check that {input} is whole and is this puzzle's, or name another reference",
                "{input} 파일이 이 문제의 온전한 입력인지 확인하거나, 다른 정답 코드를 지정하세요",
                input = puzzle.name
            );
            let what = match end {
                End::TimeLimit => say!("does not end in time", "제한 시간 안에 끝나지 않습니다"),
                end => no_answer(end).map(|text| text.trim_end().into()),
            };
            say!("fails on {input}: it {what}", "{input} 입력에서 {what}", input = puzzle.name)
        }
        ReferenceFault::Contradicts { example, expected, actual, leeway } => {
            if actual.lines().count() == 2 && actual.lines().any(|it| it == expected) {
                help = set_parts();
            }
            let (example, expected, actual) =
                (case_name(example), quoted(expected), quoted(actual));
            let what = say!(
                "contradicts {example}: it gives {actual}, not {expected}",
                "{example}의 답을 틀립니다. 기댓값은 {expected}, 실행 결과는 {actual}입니다"
            );
            if let Some(leeway) = leeway {
                return (
                    say!("the reference {name} {what}", "정답 코드 {name}: {what}"),
                    example_differs(*leeway),
                );
            } else if puzzle.draft.is_some() {
                let help = say!(
                    "name another program with --reference; or, if the task has many right \
                     answers, {advice}",
                    "--reference 옵션으로 다른 프로그램을 지정하세요. 정답이 여러 개인 문제라면 \
                     {advice}",
                    advice = many_answers()
                );
                return (say!("the reference {name} {what}", "정답 코드 {name}: {what}"), help);
            }
            what
        }
        ReferenceFault::Fails { end, input, size } => {
            let on = say!(
                "on {input} ({size})",
                "입력 {input}({size})에서",
                input = quoted(input.trim_end()),
                size = quantities::size(*size, None)
            );
            let what = match end {
                End::Crashed(crash) => {
                    let line = crash
                        .line
                        .as_ref()
                        .map(|line| say!(" at line {line}", "({line}번째 줄)", line = line.number));
                    say!(
                        "crashes{line} {on}: {crash}",
                        "{on} 런타임 에러가 납니다{line}: {crash}",
                        line = line.unwrap_or_default(),
                        crash = crash_message(crash)
                    )
                }
                End::Answered(replies) if replies.contains(&Reply::Unread) => no_answer(end),
                _ => say!("{what} {on}", "{on} {what}", what = no_answer(end)),
            };
            // An invalid input may be why it fails.
            Words::join(
                [vec![what], first_few(puzzle.doubts.iter().map(doubt), puzzle)].concat(),
                "\n",
            )
        }
        ReferenceFault::FailsToSolve(end) => {
            help = say!(
                "fix the reference, or give it a smaller input",
                "정답 코드를 고치거나 더 작은 입력을 넣으세요"
            );
            no_answer(end).map(|text| text.trim_end().into())
        }
        ReferenceFault::Overflows { input, expected, actual } => {
            help = say!(
                "if the statement bounds the answer, say so in the puzzle's description with \
                 `where` or `total`; otherwise widen the reference's types",
                "지문에 답의 범위가 있다면 입력 명세에 `where`나 `total`로 적고, 없다면 정답 \
                 코드의 자료형을 키우세요"
            );
            let (input, expected, actual) =
                (quoted(input.trim_end()), number(expected), number(actual));
            say!(
                "overflows on {input}: it gives {expected}, which is what a narrower type makes \
                 of the solution's {actual}",
                "입력 {input}에서 오버플로가 납니다. 정답 코드의 답({expected})은 풀이의 \
                 답({actual})을 더 작은 자료형에 담은 값입니다"
            )
        }
    };
    (say!("the reference {name} {what}", "정답 코드 {name}: {what}"), help)
}

/// The options that would help with these apply to the solution alone.
fn is_about_its_input(error: &SetupError) -> bool {
    matches!(error, SetupError::Project(it) if matches!(**it, ProjectError::IgnoresInput { .. }))
}

fn another_reference() -> Words {
    say!(
        "make a copy of it read input.txt or standard input, or name another reference",
        "정답 코드의 사본이 input.txt나 표준 입력을 읽게 고치거나, 다른 정답 코드를 지정하세요"
    )
}

fn no_answer(end: &End) -> Words {
    match end {
        End::Answered(replies) if replies.contains(&Reply::Unread) => {
            say!(
                "returns an array, whose length C does not tell",
                "배열을 반환하는데, C에서는 그 길이를 알 수 없습니다"
            )
        }
        End::Answered(_) => say!("returns nothing", "아무것도 반환하지 않습니다"),
        End::Crashed(crash) => {
            say!(
                "crashes: {message}\n{trace}",
                "런타임 에러가 납니다: {message}\n{trace}",
                message = crash_message(crash),
                trace = Words::join(crash_trace(crash), "\n")
            )
        }
        End::TimeLimit => say!("takes more than a day", "하루가 지나도 끝나지 않습니다"),
        End::MemoryLimit => say!("runs out of memory", "메모리 초과가 납니다"),
        End::OutputLimit => say!("prints without end", "끝없이 출력합니다"),
    }
}

pub fn puzzle_error(error: &PuzzleError) -> Refusal {
    refusal(match error {
        PuzzleError::InFile { path, diagnostic } => {
            return (Some(path.display().to_string()), diagnostic.clone());
        }
        PuzzleError::Unknown(name) => (
            say!(
                "there is no puzzle called {name}",
                "문제를 찾을 수 없습니다: {name}",
                name = quoted(name)
            ),
            say!(
                "name `mountain`, `scratchcards`, a folder with a puzzle.toml, or a statement's \
                 file",
                "`mountain`, `scratchcards`, puzzle.toml이 있는 폴더, 지문 파일 중 하나를 \
                 지정하세요"
            ),
        ),
        PuzzleError::Unreadable { path, error } => {
            let help = match error.kind() {
                ErrorKind::NotFound if path.ends_with(MANIFEST) => {
                    say!(
                        "start a puzzle with `puzzlebench new`",
                        "`puzzlebench new` 명령으로 문제 폴더를 만드세요"
                    )
                }
                _ => say!(
                    "check that it can be read, or move it out of the puzzle's folder",
                    "읽을 수 있는 파일인지 확인하거나, 문제 폴더 밖으로 옮기세요"
                ),
            };
            (
                say!(
                    "cannot read {path}: {error}",
                    "{path} 파일을 읽을 수 없습니다: {error}",
                    path = path.display(),
                    error = system_reason(error)
                ),
                help,
            )
        }
        PuzzleError::NoGenerator => (
            say!("this puzzle cannot generate inputs", "이 문제는 입력을 생성할 수 없습니다"),
            say!("describe its input in a puzzle.toml", "puzzle.toml에 입력 명세를 적으세요"),
        ),
        PuzzleError::NoSuchSize { size, sizes } => (
            say!(
                "this puzzle has no input of size {size}",
                "이 문제에는 크기가 {size}인 입력이 없습니다"
            ),
            say!(
                "give a --size from {least} to {most}",
                "--size 값을 {least} 이상 {most} 이하로 지정하세요",
                least = sizes.start(),
                most = sizes.end()
            ),
        ),
        PuzzleError::NeedsTolerance { expected, actual } => (
            say!(
                "cannot tell whether {actual} is close enough to {expected}",
                "실행 결과({actual})가 기댓값({expected})에 충분히 가까운지 판단할 수 없습니다"
            ),
            say!(
                "add the statement's `tolerance = 1e-6` to puzzle.toml, or `tolerance = 0`",
                "지문의 허용 오차를 puzzle.toml에 `tolerance = 1e-6`처럼 적거나, `tolerance = \
                 0`을 넣으세요"
            ),
        ),
        PuzzleError::Program { role, path, fault } => program_fault(*role, path, fault),
        PuzzleError::Setup(error) => setup_error(error, Subject::Helper),
    })
}
