//! Tasks with many right answers, and no checker.

use super::*;
use crate::check::Weakness;

/// Any item is a right answer. The example and the reference give different ones.
fn any_item(solution: Program) -> Report {
    let puzzle = list_folder("many_answers = true", "3\t[7, 8, 9]\t8").puzzle().unwrap();
    let references = vec![("a", program(|items| Act::answer(items[0])))];
    check_against(&puzzle, &Options::default(), &program(solution), references).unwrap()
}

#[test]
fn another_answer_is_counted_and_never_called_wrong() {
    let report = any_item(|items| Act::answer(items[items.len() - 1]));
    assert_eq!(gist(&report), ("pass", "-", 0));
    let [Weakness::NeedsChecker { equal: equal @ 1.., unjudged: unjudged @ 1.. }] =
        report.weaknesses[..]
    else {
        panic!("{:?}", report.weaknesses)
    };
    assert_eq!((equal + unjudged, &report.notes), (report.tally.cases(), &vec![]));
}

#[test]
fn a_crash_is_still_found() {
    let report =
        any_item(|it| if it.len() < 9 { Act::answer(-1) } else { Act::crash(CrashKind::Other) });
    assert_eq!(gist(&report), ("runtime-error", "-", 9));
    assert_eq!(report.notes, [Note::AnswersUnjudged]);
}
