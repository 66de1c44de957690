//! How a run failed.

use crate::run::{Crash, CrashReason, Exit, ToolFailure, TraceLine};
use crate::text::{Words, say};

/// One line, such as `IndexError: list index out of range` or `killed by SIGSEGV`.
pub fn crash_message(crash: &Crash) -> Words {
    let message = match &crash.reason {
        CrashReason::Said(text) => Words::verbatim(text),
        CrashReason::Exit(Exit::Code(status)) => {
            say!("exited with status {status}", "종료 코드 {status}")
        }
        CrashReason::Exit(Exit::Signal(Some(name))) => {
            say!("killed by {name}", "{name} 시그널로 종료")
        }
        CrashReason::Exit(Exit::Signal(None)) => say!("killed by a signal", "시그널로 종료"),
        CrashReason::ExitBeforeReturn { status, function } => {
            say!(
                "exited with status {status} before `{function}` returned",
                "`{function}` 함수가 반환하기 전에 종료(종료 코드 {status})"
            )
        }
        CrashReason::ThreadDied => say!("a thread died", "스레드 비정상 종료"),
        CrashReason::UnknownException => say!("an exception", "예외 발생"),
        CrashReason::ThrewValue(value) => say!("threw {value}", "{value} 예외 발생"),
        CrashReason::ReturnedError(error) => {
            say!("returned the error: {error}", "에러 반환: {error}")
        }
        CrashReason::AssertionFailed(claim) => {
            say!("the assertion `{claim}` failed", "단언문 `{claim}` 실패")
        }
        CrashReason::IndexPastEnd => {
            say!("an index past the end of a container", "컨테이너 범위를 벗어난 인덱스")
        }
        CrashReason::EmptyContainer => {
            say!("an item taken from an empty container", "빈 컨테이너의 원소에 접근")
        }
        CrashReason::DeepRecursion => {
            say!("stack overflow (segmentation fault)", "스택 오버플로(세그멘테이션 폴트)")
        }
        CrashReason::LargeLocals => {
            say!(
                "the stack is too small for the local variables (segmentation fault)",
                "지역 변수가 스택보다 큼(세그멘테이션 폴트)"
            )
        }
        CrashReason::InterpreterStack => {
            say!(
                "the interpreter's own stack overflowed (segmentation fault)",
                "인터프리터 자체의 스택 오버플로(세그멘테이션 폴트)"
            )
        }
    };
    message.map(|text| shortened(text, 300))
}

/// The user's own frames, outermost first.
pub fn crash_trace(crash: &Crash) -> Vec<Words> {
    let frame = |TraceLine { line, is_repeated }: &TraceLine| {
        let again =
            if *is_repeated { say!("  (repeated)", "  (반복)") } else { Words::default() };
        Words::verbatim(format!("{}:{}: {}", line.file, line.number, shortened(&line.text, 120)))
            + again
    };
    crash.trace.iter().map(frame).collect()
}

pub fn tool_failure(failure: &ToolFailure) -> Words {
    match failure {
        ToolFailure::Said(line) => Words::verbatim(line),
        ToolFailure::Silent => say!("exited with status 0", "종료 코드 0"),
        ToolFailure::Crashed(crash) => {
            let place = crash.line.as_ref().map(|it| {
                say!(
                    " at line {line}, `{text}`",
                    " ({line}번째 줄, `{text}`)",
                    line = it.number,
                    text = it.text
                )
            });
            crash_message(crash) + place.unwrap_or_default()
        }
    }
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

pub fn clause(crash: &Crash) -> Words {
    crash_message(crash).map(|text| text.trim_end().trim_end_matches('.').to_owned())
}

/// The Korean `witness` is a condition, which ends in -면.
pub fn stops(witness: Words, crash: &Crash) -> Words {
    let place = crash.line.as_ref().map(|line| {
        say!(" at {file}:{line}", " {file}:{line}에서", file = line.file, line = line.number)
    });
    say!(
        "{witness} stops{place} with {crash}.",
        "{witness}{place} 멈춥니다: {crash}.",
        place = place.unwrap_or_default(),
        crash = clause(crash)
    )
}
