//! The operating system's reasons for a failure.

use std::fmt::Display;
use std::io::{Error, ErrorKind};

use super::words::{Lang, Words};

const REASONS: [(ErrorKind, &str); 19] = [
    (ErrorKind::NotFound, "파일이나 폴더가 없습니다"),
    (ErrorKind::PermissionDenied, "권한이 없습니다"),
    (ErrorKind::IsADirectory, "파일이 아니라 폴더입니다"),
    (ErrorKind::NotADirectory, "폴더가 아닙니다"),
    (ErrorKind::AlreadyExists, "이미 있습니다"),
    (ErrorKind::DirectoryNotEmpty, "폴더가 비어 있지 않습니다"),
    (ErrorKind::ReadOnlyFilesystem, "읽기 전용 파일 시스템입니다"),
    (ErrorKind::StorageFull, "디스크 공간이 부족합니다"),
    (ErrorKind::QuotaExceeded, "디스크 할당량을 넘었습니다"),
    (ErrorKind::FileTooLarge, "파일이 너무 큽니다"),
    (ErrorKind::InvalidFilename, "파일 이름이 너무 길거나 잘못되었습니다"),
    (ErrorKind::ArgumentListTooLong, "인자 목록이 너무 깁니다"),
    (ErrorKind::ExecutableFileBusy, "실행 파일이 사용 중입니다"),
    (ErrorKind::OutOfMemory, "메모리가 부족합니다"),
    (ErrorKind::BrokenPipe, "파이프가 끊어졌습니다"),
    (ErrorKind::UnexpectedEof, "파일이 도중에 끝났습니다"),
    (ErrorKind::WouldBlock, "지금은 자원을 쓸 수 없습니다"),
    (ErrorKind::TimedOut, "제한 시간이 지났습니다"),
    (ErrorKind::InvalidInput, "인자가 잘못되었습니다"),
];

/// An `io::Error`, or the text of one. A rare reason, or a tool's, stays as it is.
pub fn system_reason(error: impl Display) -> Words {
    let text = error.to_string();
    let code = text.find("(os error ").map(|at| &text[at..]);
    let number = code.and_then(|it| it["(os error ".len()..].split(')').next()?.parse().ok());
    let kind = number.map(|number| Error::from_raw_os_error(number).kind());
    let known = REASONS.iter().find(|it| Some(it.0) == kind || it.0.to_string() == text);
    Words::each(|lang| match (lang, known, code) {
        (Lang::Korean, Some((_, reason)), Some(code)) => format!("{reason} {code}"),
        (Lang::Korean, Some((_, reason)), None) => (*reason).to_owned(),
        _ => text.clone(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_reason_is_translated_and_keeps_its_number() {
        let korean = |error: Error| system_reason(error).get(Lang::Korean).to_owned();
        assert_eq!(korean(Error::from_raw_os_error(2)), "파일이나 폴더가 없습니다 (os error 2)");
        assert_eq!(korean(ErrorKind::NotADirectory.into()), "폴더가 아닙니다");
        assert_eq!(korean(Error::other("a tool's words")), "a tool's words");
    }
}
