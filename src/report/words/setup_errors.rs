//! Why a program cannot be run.

use super::build_errors::{Subject, build_error};
use super::call_errors::{cannot_call, no_function, none_takes, wrong_arity};
use super::crashes::{crash_message, crash_trace};
use super::project_errors::project_error;
use crate::run::SetupError;
use crate::text::{Words, say, system_reason};

/// The cause, and what to do about it.
pub fn setup_error(error: &SetupError, subject: Subject) -> (Words, Words) {
    match error {
        SetupError::Build(error) => build_error(error, subject),
        SetupError::Scratch(why) => (
            say!(
                "cannot write a scratch file: {why}",
                "임시 파일을 쓸 수 없습니다: {why}",
                why = system_reason(why)
            ),
            say!(
                "free some disk space, or set TMPDIR to a folder that you can write to",
                "디스크 공간을 비우거나, TMPDIR 환경 변수에 쓰기 권한이 있는 폴더를 지정하세요"
            ),
        ),
        SetupError::Project(error) => project_error(error),
        SetupError::UnsupportedSystem => no_scratch_folder(say!(
            "running solutions needs Linux or macOS; on Windows, use WSL",
            "풀이를 실행하려면 Linux나 macOS가 필요합니다. Windows에서는 WSL을 쓰세요"
        )),
        SetupError::NoScratchFolder(why) => no_scratch_folder(system_reason(why)),
        SetupError::NoCurrentFolder(why) => (
            say!(
                "cannot find the current folder: {why}",
                "현재 폴더를 찾을 수 없습니다: {why}",
                why = system_reason(why)
            ),
            say!("change to another folder", "다른 폴더로 이동하세요"),
        ),
        SetupError::Halted => (
            say!(
                "the time ran out before a run had ended",
                "실행이 끝나기 전에 검사 시간이 다 되었습니다"
            ),
            say!("raise --budget", "--budget 값을 늘리세요"),
        ),
        SetupError::EmptyCommand => (
            say!("there is no command after `--`", "`--` 뒤에 명령이 없습니다"),
            say!("write one, such as `-- ./a.out`", "`-- ./a.out`처럼 명령을 적으세요"),
        ),
        SetupError::CommandNotFound { name, is_here } => (
            say!("cannot find the command `{name}`", "`{name}` 명령을 찾을 수 없습니다"),
            match is_here {
                true => say!("write it as ./{name}", "./{name} 형태로 적으세요"),
                false => say!(
                    "give a program on the PATH, or its path, with each argument as a word of its \
                     own",
                    "PATH에 있는 프로그램이나 프로그램의 경로를 적고, 인자는 하나씩 따로 적으세요"
                ),
            },
        ),
        SetupError::CommandDidNotStart { prints, crash } => {
            let said = say!(
                "{prints}\n{message}",
                "{prints}\n{message}",
                prints = prints.trim(),
                message = crash_message(crash)
            );
            let help = say!(
                "it runs in a scratch folder: name its files as arguments of their own or by \
                 absolute paths, or pass --root to have its project copied there",
                "명령은 임시 폴더에서 실행됩니다. 필요한 파일을 별도의 인자나 절대 경로로 적거나, \
                 --root 옵션으로 프로젝트가 복사되게 하세요"
            );
            (
                say!(
                    "the command could not start:\n{said}",
                    "명령을 시작하지 못했습니다:\n{said}",
                    said = said.map(|text| text.trim().into())
                ),
                help,
            )
        }
        SetupError::LackInRun(lack, crash) => {
            let (cause, help) = build_error(lack, subject);
            let place = crash_trace(crash).pop().map(|line| say!("\n{line}", "\n{line}"));
            (cause + place.unwrap_or_default(), help)
        }
        SetupError::OnlyAFunction { file } => (
            say!(
                "{file} is only a function, so it reads no file and prints no answer",
                "{file} 파일에는 함수만 있어서 파일을 읽거나 답을 출력하지 않습니다"
            ),
            say!(
                "drop --root, --input-path and --answer-pattern",
                "--root, --input-path, --answer-pattern 옵션을 빼세요"
            ),
        ),
        SetupError::NoFunction { file, signature } => no_function(file, signature),
        SetupError::NoneTakes { file, fields } => none_takes(file, fields),
        SetupError::WrongArity { file, function, parameters, signature } => {
            wrong_arity(file, function, *parameters, signature)
        }
        SetupError::NoFunctionForPart { file, part } => (
            say!(
                "{file} has no function for part {part}",
                "{file} 파일에 파트 {part}의 함수가 없습니다"
            ),
            say!("write one, or leave out --part", "함수를 작성하거나 --part 옵션을 빼세요"),
        ),
        SetupError::NoSuchPart { file, part } => (
            say!("{file} has no part {part}", "{file} 파일에 파트 {part}의 풀이가 없습니다"),
            say!("write that part", "그 파트를 작성하세요"),
        ),
        SetupError::CannotCall { file, function, why, arguments } => {
            cannot_call(file, function, why, arguments)
        }
        SetupError::UnreadableResult { function } => (
            say!(
                "the result of `{function}` could not be read",
                "`{function}` 함수의 반환값을 읽을 수 없습니다"
            ),
            say!(
                "do not write to file descriptors 3 and 4",
                "파일 디스크립터 3번과 4번에는 쓰지 마세요"
            ),
        ),
    }
}

fn no_scratch_folder(why: Words) -> (Words, Words) {
    let help = say!(
        "set TMPDIR to a folder that you can write to",
        "TMPDIR 환경 변수에 쓰기 권한이 있는 폴더를 지정하세요"
    );
    (say!("cannot make a scratch folder: {why}", "임시 폴더를 만들 수 없습니다: {why}"), help)
}
