//! Why a program cannot be checked where it sits in its project.

use super::crashes::{crash_message, crash_trace};
use crate::run::{End, LastOutput, ProjectError, Unclear};
use crate::text::{Words, say};

const SHOWN_LINES: usize = 10;

/// The cause, and what to do about it.
pub fn project_error(error: &ProjectError) -> (Words, Words) {
    match error {
        ProjectError::AbsolutePath(path) => absolute(Words::verbatim(path)),
        ProjectError::AbsoluteOutput(path) => (
            say!(
                "it would overwrite the absolute path {path}, so it was not run",
                "절대 경로({path})의 파일을 덮어쓰는 코드라서 실행하지 않았습니다"
            ),
            say!(
                "make its paths relative, such as \"output.txt\"",
                "\"output.txt\"처럼 상대 경로를 쓰세요"
            ),
        ),
        ProjectError::PathInHome => {
            absolute(say!("of a file in your home folder", "홈 폴더 안의 파일"))
        }
        ProjectError::NoProbes => (
            say!(
                "the puzzle has no input to try the program on",
                "프로그램을 시험해 볼 입력이 문제에 없습니다"
            ),
            say!("add an example to the puzzle", "문제에 예제를 추가하세요"),
        ),
        ProjectError::MissingModule(line, command) => (
            say!(
                "it needs something that is not installed, or not in its project:\n{line}",
                "설치되지 않았거나 프로젝트에 없는 모듈이 필요합니다:\n{line}"
            ),
            say!(
                "install it{command} or activate its environment; if it is your own file, pass \
                 the folder that holds both as --root",
                "모듈을 설치하거나{command} 가상 환경을 활성화하세요. 직접 만든 파일이라면 두 \
                 파일이 모두 들어 있는 폴더를 --root 옵션으로 지정하세요",
                command = command
                    .as_ref()
                    .map(|command| say!(" with `{command}`", "(`{command}`)"))
                    .unwrap_or_default()
            ),
        ),
        ProjectError::AssertsOneAnswer(line) => (
            say!(
                "it asserts the answer to one input, so it stops on any other:\n{file}:{number}: \
                 {text}",
                "특정 입력의 답을 assert로 확인하고 있어서 다른 입력에서는 \
                 멈춥니다:\n{file}:{number}: {text}",
                file = line.file,
                number = line.number,
                text = line.text
            ),
            say!(
                "print the answer there instead, while you check",
                "검사하는 동안에는 그 자리에서 답을 출력하게 하세요"
            ),
        ),
        ProjectError::IgnoresInput { input_path, example, printed } => {
            let cause = match input_path {
                Some(path) => {
                    say!(
                        "its output does not change with the input at {path}",
                        "{path} 파일의 입력을 바꿔도 출력이 달라지지 않습니다",
                        path = path.display()
                    )
                }
                None => say!(
                    "cannot find where it reads its input: its output never changed with it",
                    "입력을 어디서 읽는지 찾을 수 없습니다. 입력을 바꿔도 출력이 달라지지 않습니다"
                ),
            };
            let help = match example {
                Some(example) => say!(
                    "if it reads only the example, switch it to the real input, or add \
                     --input-path {example}",
                    "예제만 읽고 있다면 실제 입력을 읽게 바꾸거나, --input-path {example} 옵션을 \
                     붙이세요"
                ),
                None => say!(
                    "name the file that it reads with --input-path PATH, or give its command \
                     after `--`, with {{input}} for the case's file",
                    "읽는 파일을 --input-path PATH 옵션으로 지정하거나, `--` 뒤에 실행 명령을 \
                     적고 입력 파일 자리에 {{input}}을 쓰세요"
                ),
            };
            (say!("{cause}\n{output}", "{cause}\n{output}", output = excerpt(printed)), help)
        }
        ProjectError::UnclearAnswers { why, parts, right, printed } => {
            let (cause, help) = unclear(why, *parts);
            (
                say!(
                    "{cause}\n{output}{right}",
                    "{cause}\n{output}{right}",
                    output = excerpt(printed),
                    right = right_answers(right)
                ),
                help,
            )
        }
        ProjectError::FailedOnProbes => (
            say!(
                "it failed on the inputs that its output is learned from, so its answers cannot \
                 be found",
                "출력 형식을 알아내려고 넣은 입력에서 실패해서 답의 위치를 찾을 수 없습니다"
            ),
            say!(
                "say where they are with --answer-pattern REGEX",
                "--answer-pattern REGEX 옵션으로 답의 위치를 지정하세요"
            ),
        ),
    }
}

fn absolute(path: Words) -> (Words, Words) {
    let cause = say!(
        "it reads the absolute path {path}, so its input cannot be replaced without changing your \
         own files",
        "절대 경로({path})에서 입력을 읽기 때문에, 원래 파일을 건드리지 않고는 입력을 바꿀 수 \
         없습니다"
    );
    let help = say!(
        "make the path relative, or take it from an argument or from the source file's own place",
        "상대 경로로 바꾸거나, 경로를 인자로 받거나, 소스 파일의 위치를 기준으로 구하세요"
    );
    (cause, help)
}

fn unclear(why: &Unclear, parts: usize) -> (Words, Words) {
    let example = match parts {
        1 => r"'Total: (\d+)'",
        _ => r"'Points: (?<part1>\d+)|Total: (?<part2>\d+)'",
    };
    let pattern =
        say!("--answer-pattern REGEX, such as {example}", "--answer-pattern REGEX (예: {example})");
    match why {
        Unclear::PatternFindsNothing => (
            say!(
                "--answer-pattern finds no answer in its output",
                "--answer-pattern 정규식으로 출력에서 답을 찾지 못했습니다"
            ),
            say!(
                "put a group around each answer, as in {pattern}",
                "답마다 괄호로 그룹을 만드세요: {pattern}"
            ),
        ),
        Unclear::NoAnswer(Some(part)) => (
            say!(
                "cannot find an answer to part {part} in its output",
                "출력에서 파트 {part}의 답을 찾을 수 없습니다"
            ),
            say!(
                "leave out --part, or say where it is with {pattern}",
                "--part 옵션을 빼거나 답의 위치를 지정하세요: {pattern}"
            ),
        ),
        Unclear::NoAnswer(None) if parts > 1 => (
            say!(
                "cannot tell where its answers are in its output, or which part they answer",
                "출력의 어디가 답인지, 어느 파트의 답인지 알 수 없습니다"
            ),
            say!(
                "name its part with --part, or say where they are with {pattern}",
                "--part 옵션으로 파트를 지정하거나 답의 위치를 지정하세요: {pattern}"
            ),
        ),
        Unclear::NoAnswer(None) => (
            say!(
                "cannot tell where its answer is in its output",
                "출력의 어디가 답인지 알 수 없습니다"
            ),
            say!("say where it is with {pattern}", "답의 위치를 지정하세요: {pattern}"),
        ),
        Unclear::Line { part, line } if parts > 1 => (
            say!(
                "cannot tell whether `{line}` is its answer to part {part}",
                "`{line}` 줄이 파트 {part}의 답인지 알 수 없습니다"
            ),
            say!(
                "name the one part that it answers with --part, or say where the answers are with \
                 {pattern}",
                "한 파트만 푼다면 --part 옵션으로 지정하고, 아니라면 답의 위치를 지정하세요: \
                 {pattern}"
            ),
        ),
        Unclear::OneOfTwo => (
            say!(
                "it prints one answer, and the right output has two",
                "올바른 출력에는 답이 둘인데, 답을 하나만 출력합니다"
            ),
            set_parts(),
        ),
        Unclear::Line { line, .. } => (
            say!(
                "cannot tell whether `{line}` is its answer",
                "`{line}` 줄이 답인지 알 수 없습니다"
            ),
            say!("say where the answer is with {pattern}", "답의 위치를 지정하세요: {pattern}"),
        ),
    }
}

pub fn set_parts() -> Words {
    say!(
        "if the puzzle has two parts, add `parts = 2` to puzzle.toml",
        "파트가 둘인 문제라면 puzzle.toml에 `parts = 2`를 넣으세요"
    )
}

fn right_answers(answers: &[String]) -> Words {
    // A part that the reference does not answer is empty.
    let is_short = |it: &&String| (1..40).contains(&it.len()) && !it.contains('\n');
    let short: Vec<_> = answers.iter().filter(is_short).cloned().collect();
    match &short[..] {
        [] => Words::default(),
        [one] => {
            say!("\nThe right answer to that input is {one}.", "\n그 입력의 정답은 {one}입니다.")
        }
        all => say!(
            "\nThe right answers to that input are {both}.",
            "\n그 입력의 정답은 {each}입니다.",
            both = all.join(" and "),
            each = all.join(", ")
        ),
    }
}

fn excerpt(printed: &LastOutput) -> Words {
    let mut lines = Vec::from_iter(printed.lines.iter().map(Words::verbatim));
    match &printed.end {
        End::Crashed(crash) => {
            lines.extend(crash_trace(crash).into_iter().chain([crash_message(crash)]));
        }
        End::TimeLimit => {
            lines.push(say!("(it was stopped, as it did not end)", "(끝나지 않아서 중단했습니다)"))
        }
        End::MemoryLimit | End::OutputLimit => {
            lines.push(say!("(it was stopped at a limit)", "(제한에 걸려 중단했습니다)"))
        }
        End::Answered(_) => {}
    }
    let shown = |line: &str| {
        let cut = if line.chars().nth(120).is_some() { "…" } else { "" };
        format!("\n  {}{cut}", line.trim_end().chars().take(120).collect::<String>())
    };
    let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
    let end = Words::join(last.iter().map(|line| line.map(shown)), "");
    match lines.len() {
        0 => say!("It printed nothing.", "아무것도 출력하지 않았습니다."),
        1..=SHOWN_LINES => say!("It printed:{end}", "출력한 내용:{end}"),
        _ => say!("Its output ended:{end}", "출력의 끝부분:{end}"),
    }
}
