//! A puzzle that was drafted in memory, and so has no file to point at.

use super::quantities::{all_of, memory, time};
use crate::model::Limits;
use crate::puzzle::{Doubt, Puzzle};
use crate::text::{Diagnostic, Words, counted, say};

/// Where it came from, its judge and `limits`, and its marks.
pub fn draft_summary(puzzle: &Puzzle, limits: Limits) -> Words {
    let count = |is_kind: fn(&Doubt) -> bool| puzzle.doubts.iter().filter(|it| is_kind(it)).count();
    let marks = [
        (count(|it| matches!(it, Doubt::Unread { .. })), say!("unread line", "읽지 못한 줄")),
        (count(|it| matches!(it, Doubt::Guessed { .. })), say!("guessed point", "추측한 조건")),
    ];
    let marks = marks.into_iter().filter(|it| it.0 > 0).map(|(count, it)| counted(count, it));
    let marks = if puzzle.has_marks() {
        all_of(marks)
    } else {
        say!("no marks", "확인할 항목 없음")
    };
    let judge = puzzle.site.map(|judge| format!("{}, ", judge.name())).unwrap_or_default();
    let examples = counted(puzzle.cases.examples.len(), say!("example", "예제"));
    let added = puzzle.draft.as_ref().map(|it| it.added_examples).filter(|&it| it > 0);
    let examples = examples
        + added
            .map(|it| say!(" (the last {it} from test/)", "(마지막 {it}개는 test/ 폴더에서)"))
            .unwrap_or_default();
    let (time, memory) = (time(limits.time), memory(limits.memory));
    say!(
        "from {name}: {judge}{time}, {memory}, {examples}, {marks}",
        "{name}에서 작성: {judge}{time}, {memory}, {examples}, {marks}",
        name = puzzle.name
    )
}

/// An error about a draft, which `keep_command` writes. One with a place quotes the text there.
pub fn draft_error(error: Diagnostic, keep_command: &str) -> Diagnostic {
    let quote = error.place.map(|place| {
        say!("\nthe draft has: {text}", "\n초안의 해당 부분: {text}", text = place.excerpt.trim())
    });
    let keep = say!(
        "to get the draft as a puzzle.toml that you can edit, run: {keep_command}",
        "초안을 puzzle.toml로 저장해서 고치려면 다음을 실행하세요: {keep_command}"
    );
    let help = Words::join(error.help.into_iter().chain([keep]), "\n      ");
    Diagnostic::new(error.cause + quote.unwrap_or_default()).with_help(help)
}
