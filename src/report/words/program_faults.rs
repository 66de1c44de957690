//! What is wrong with a puzzle's validator, generator or checker, and what to do about it.

use std::path::Path;

use super::build_errors::Subject;
use super::crashes::tool_failure;
use super::quantities::case_name;
use super::setup_errors::setup_error;
use crate::puzzle::{ProgramFault, Protocol, Role, Violation};
use crate::run::{PrepareError, Resource};
use crate::text::{Words, quoted, say};

pub fn program_fault(role: Role, path: &Path, fault: &ProgramFault) -> (Words, Words) {
    // Each Korean name ends in a vowel, so 를 follows it.
    let role = match role {
        Role::Validator => say!("validator", "밸리데이터"),
        Role::Generator => say!("generator", "제너레이터"),
        Role::Checker => say!("checker", "체커"),
    };
    let mut help = say!(
        "the puzzle is at fault: fix the {role}, or the description in puzzle.toml",
        "문제 설정의 잘못입니다. {role}나 puzzle.toml의 입력 명세를 고치세요"
    );
    let what = match fault {
        ProgramFault::Unbuilt(PrepareError::Compile(log)) => {
            say!("does not compile:\n{log}", "컴파일 에러가 납니다.\n{log}", log = log.trim_end())
        }
        ProgramFault::Unbuilt(PrepareError::Setup(error)) => {
            let (cause, help) = setup_error(error, Subject::Helper);
            return (
                say!("cannot run the {role}: {cause}", "{role}를 실행할 수 없습니다: {cause}"),
                help,
            );
        }
        ProgramFault::RunsOutOf(Resource::Stack) => say!("runs out of stack", "스택이 넘칩니다"),
        ProgramFault::RunsOutOf(Resource::Time) => say!("runs out of time", "시간 초과가 납니다"),
        ProgramFault::RunsOutOf(Resource::Memory) => {
            say!("runs out of memory", "메모리 초과가 납니다")
        }
        ProgramFault::RunsOutOf(Resource::Output) => {
            say!("runs out of room for output", "출력 초과가 납니다")
        }
        ProgramFault::RefusesExample { example, why } => {
            say!(
                "refuses {example}: {why}",
                "{example}의 입력을 거부합니다: {why}",
                example = case_name(example),
                why = tool_failure(why)
            )
        }
        ProgramFault::RefusesEverything => {
            help = say!(
                "tighten the description, or name a `generator`",
                "입력 명세를 더 엄격하게 적거나 `generator`를 지정하세요"
            );
            say!(
                "refuses every input that the description gave",
                "입력 명세로 만든 입력을 모두 거부합니다"
            )
        }
        ProgramFault::FailsToGenerate { seed, size, why } => {
            say!(
                "fails with the arguments {seed} {size}: {why}",
                "{seed} {size} 인자로 실행하면 실패합니다: {why}",
                why = tool_failure(why)
            )
        }
        ProgramFault::GeneratesInvalid { seed, size, violation: broken } => {
            say!(
                "prints an invalid input for {seed} {size}: {violation}",
                "{seed} {size} 인자로 실행하면 잘못된 입력을 출력합니다: {violation}",
                violation = violation(broken)
            )
        }
        ProgramFault::RefusesLayout { example, why } => {
            help = say!(
                "make `input` write each number and line as the file does; `gen` shows what it \
                 writes",
                "수와 줄이 파일과 똑같이 출력되도록 `input`을 고치세요. 어떻게 출력되는지는 `gen` \
                 명령으로 볼 수 있습니다"
            );
            let (example, why) = (case_name(example), tool_failure(why));
            say!(
                "accepts {example}, but not its values as the description writes them: {why}",
                "{example}의 입력은 받아들이지만, 같은 값을 입력 명세대로 출력하면 거부합니다: \
                 {why}"
            )
        }
        ProgramFault::RefusesExpected { input, why, has_answer_files } => {
            help = say!(
                "the puzzle is at fault: fix the expected answer, the reference that gave it, or \
                 the checker",
                "문제 설정의 잘못입니다. 기댓값이나 그 값을 낸 정답 코드, 또는 체커를 고치세요"
            );
            if *has_answer_files {
                help += say!(
                    ". If an .ans file is no right output, put one that is beside it as .out, and \
                     use no reference, whose output would stand for the .ans",
                    ". .ans 파일이 올바른 출력이 아니라면 올바른 출력을 .out 파일로 옆에 두고, \
                     정답 코드는 쓰지 마세요. 정답 코드의 출력은 .ans 파일을 대신합니다"
                );
            }
            say!(
                "refuses the expected answer to {input}: {why}",
                "입력 {input}의 기댓값을 거부합니다: {why}",
                input = shown(input),
                why = tool_failure(why)
            )
        }
        ProgramFault::OtherProtocol { declared, spoken, said } => {
            help = say!(
                "set `protocol = \"{name}\"` in puzzle.toml",
                "puzzle.toml에 `protocol = \"{name}\"` 설정을 넣으세요",
                name = spoken.name()
            );
            let sign = match said {
                Some(said) => say!(
                    "it says: {said}",
                    "메시지는 다음과 같습니다: {said}",
                    said = tool_failure(said)
                ),
                None => say!(
                    "it accepts with status {status}",
                    "정답일 때 종료 코드가 {status}입니다",
                    status = spoken.accepting_status()
                ),
            };
            let or = if *spoken == Protocol::Oj {
                say!(" or testlib", " 또는 testlib")
            } else {
                Words::default()
            };
            say!(
                "keeps to the protocol {spoken}{or}, not {declared}: {sign}",
                "{declared} 프로토콜이 아니라 {spoken}{or} 프로토콜을 따릅니다. {sign}",
                spoken = spoken.name(),
                declared = declared.name()
            )
        }
        ProgramFault::BlamesJury { input, expected, actual, why } => {
            help = say!(
                "the puzzle is at fault, not the solution: fix the expected answer, the reference \
                 that gave it, or the checker",
                "풀이가 아니라 문제 설정의 잘못입니다. 기댓값이나 그 값을 낸 정답 코드, 또는 \
                 체커를 고치세요"
            );
            let [input, expected, actual] = [input, expected, actual].map(|it| shown(it));
            say!(
                "blames the puzzle: {why}\nthe input is {input}, the expected answer {expected}, \
                 and the answer checked {actual}",
                "문제 쪽이 잘못되었다고 판정합니다: {why}\n입력은 {input}, 기댓값은 {expected}, \
                 채점한 답은 {actual}입니다",
                why = tool_failure(why)
            )
        }
        ProgramFault::ScoresAboveExpected { input, points, full } => {
            help = say!(
                "an answer is right if it scores as the expected one does: name a reference that \
                 gets full points, or a checker that only accepts or rejects",
                "기댓값과 점수가 같아야 정답입니다. 만점을 받는 정답 코드나, 맞고 틀림만 판정하는 \
                 체커를 지정하세요"
            );
            say!(
                "scores an answer to {input} {points}, and the expected one only {full}",
                "입력 {input}에서 어떤 답에는 {points}점을 주면서 기댓값에는 {full}점만 줍니다",
                input = shown(input)
            )
        }
        ProgramFault::FailsToCheck { input, actual, status, why } => {
            help = say!(
                "make the checker reject such an answer, with the status that its protocol gives \
                 to a wrong one",
                "이런 답에는 체커가 프로토콜에 정해진 오답 종료 코드를 내게 하세요"
            );
            let status =
                status.map(|it| say!(" with status {it}", "(종료 코드 {it})")).unwrap_or_default();
            let (input, actual) = (shown(input), shown(actual));
            say!(
                "fails{status} on the answer {actual} to {input}: {why}",
                "입력 {input}에 대한 답({actual})을 채점하다가 실패합니다{status}: {why}",
                why = tool_failure(why)
            )
        }
    };
    (say!("the {role} {path} {what}", "{role} {path}: {what}", path = path.display()), help)
}

fn shown(text: &str) -> String {
    quoted(text.trim_end())
}

pub fn violation(violation: &Violation) -> Words {
    match violation {
        Violation::Format(cause) => cause.clone(),
        Violation::Validator(why) => {
            say!("the validator says: {why}", "밸리데이터의 메시지: {why}", why = tool_failure(why))
        }
    }
}
