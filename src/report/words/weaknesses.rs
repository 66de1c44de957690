//! What a pass does not show, and how to make it show more.

use super::notes::note;
use super::quantities::one_of;
use super::references::{disputes, dropped};
use super::unfinished;
use crate::check::{Note, Reach, Weakness};
use crate::puzzle::Puzzle;
use crate::text::{Words, counted, grouped, quoted, say};

const MOST_GUESSES: usize = 4;

/// What a person reads in the place of `pass`, where no answer could be judged.
pub fn unjudged() -> Words {
    say!("no crash, answers not judged", "런타임 에러 없음, 답은 채점하지 못함")
}

pub fn weakness(weakness: &Weakness, puzzle: &Puzzle) -> Words {
    let unit = puzzle.unit;
    let number = |number: &usize| grouped(*number as u64);
    let in_part = |part: &Option<usize>| {
        part.map(|it| say!(" in part {it}", "파트 {it}에서 ")).unwrap_or_default()
    };
    let of_examples = |missing: &[String]| {
        let answers = one_of(missing.iter().take(3).map(|it| quoted(it)).map(Words::verbatim));
        say!("{answers}, which the examples have", "예제에 나오는 답({answers})")
    };
    match weakness {
        Weakness::OneAnswer { part, answer, count, cases, missing } => {
            let share = if count == cases {
                say!("All", "모두")
            } else {
                say!("{count} of", "중 {count}개", count = number(count))
            };
            let answer = if answer.is_empty() {
                say!("an empty answer", "답이 빈 출력")
            } else {
                say!("the answer {answer}", "답이 {answer}", answer = quoted(answer))
            };
            let none = if missing.is_empty() {
                Words::default()
            } else {
                say!(
                    ", and none had {answers}",
                    " {answers}은 한 번도 나오지 않았습니다.",
                    answers = of_examples(missing)
                )
            };
            say!(
                "{share} {cases} generated cases had {answer}{part}{none}. To test other answers, \
                 name a generator that aims for them, or give such an input with --case.",
                "{part}생성한 케이스 {cases}개 {share}의 {answer}입니다.{none} 다른 답도 \
                 검사하려면 그런 답을 노리는 제너레이터를 지정하거나, 그런 입력을 --case 옵션으로 \
                 넣으세요.",
                cases = number(cases),
                part = in_part(part)
            )
        }
        Weakness::OneInput => say!(
            "Only this input was run. To search for another that fails, describe the puzzle and \
             use `puzzlebench check`.",
            "이 입력만 실행했습니다. 다른 반례를 찾으려면 입력 명세를 적고 `puzzlebench check` \
             명령을 쓰세요."
        ),
        Weakness::MissingAnswers { part, missing } => say!(
            "No generated case{part} had the answer {answers}. Name a generator that aims for it, \
             or give such an input with --case.",
            "{part}생성한 케이스에는 {answers}이 한 번도 나오지 않았습니다. 그 답을 노리는 \
             제너레이터를 지정하거나, 그런 입력을 --case 옵션으로 넣으세요.",
            part = in_part(part),
            answers = of_examples(missing)
        ),
        Weakness::LengthNotReached { name, reached, most } => say!(
            "The length of {name} may be up to {most}, but was at most {reached} in every case. \
             If it can be longer, name a generator that makes it so.",
            "{name}의 길이는 {most}까지 가능하지만, 모든 케이스에서 {reached} 이하였습니다. 더 \
             길어질 수 있다면 그런 입력을 만드는 제너레이터를 지정하세요.",
            name = quoted(name),
            most = number(most),
            reached = number(reached)
        ),
        Weakness::GuessedSize { line: None, comment } => say!(
            "The largest size is a guess ({comment}), so the judge's inputs may be larger. Keep \
             the draft, and write the statement's bound in it.",
            "최대 크기는 추측한 값이라서({comment}) 실제 채점 입력은 더 클 수 있습니다. 초안을 \
             저장하고 지문에 나온 범위를 적으세요."
        ),
        Weakness::GuessedSize { line: Some(line), comment } => say!(
            "The largest size is a guess (puzzle.toml:{line}: {comment}), so the judge's inputs \
             may be larger. Write the statement's bound there, and delete the mark.",
            "최대 크기는 추측한 값이라서(puzzle.toml:{line}: {comment}) 실제 채점 입력은 더 클 수 \
             있습니다. 그 자리에 지문에 나온 범위를 적고 표시를 지우세요."
        ),
        Weakness::Guesses(all) => {
            let rest = all.len().saturating_sub(MOST_GUESSES);
            let rest = (rest > 0).then(|| say!("and {rest} more", "그 밖에 {rest}개"));
            let shown = Vec::from_iter(all.iter().take(MOST_GUESSES).cloned().chain(rest));
            say!(
                "Every generated case keeps what the description only guesses, and the judge's \
                 may not: {guesses}. Hold each against the statement.",
                "생성한 케이스는 모두 추측한 조건을 따르지만, 실제 채점 입력은 그렇지 않을 수 \
                 있습니다: {guesses}. 하나씩 지문과 대조해 보세요.",
                guesses = Words::join(shown, "; ")
            )
        }
        Weakness::Repeats { repeats, cases } => say!(
            "The generator repeats itself: {repeats} draws gave an input that had been tried, so \
             only {cases} ran. If more inputs exist, name a generator that draws them from its \
             seed.",
            "제너레이터가 같은 입력을 되풀이합니다. 이미 시도한 입력이 {repeats}번 나와서 \
             {cases}만 실행했습니다. 다른 입력이 더 있다면 시드에 따라 다른 입력을 만드는 \
             제너레이터를 지정하세요.",
            repeats = number(repeats),
            cases = counted(*cases, say!("case", "케이스"))
        ),
        Weakness::NeedsChecker { equal, unjudged } => needs_checker(*equal, *unjudged, puzzle),
        Weakness::Noted(Note::Dropped(found)) => dropped(found, true),
        Weakness::Unfinished(found) => unfinished::search(found, unit),
        Weakness::ReferencesDisagree(found) => disputes(found),
        Weakness::Noted(noted @ Note::Unverified { reach, .. }) if *reach != Reach::NoReference => {
            say!(
                "{note} Give a faster program as a further --reference.",
                "{note} 더 빠른 프로그램을 --reference 옵션으로 하나 더 지정하세요.",
                note = note(noted, unit)
            )
        }
        Weakness::Noted(noted) => note(noted, unit),
    }
}

fn needs_checker(equal: usize, unjudged: usize, puzzle: &Puzzle) -> Words {
    let keep = puzzle.draft.as_ref().map(|it| {
        say!(
            "keep the draft with `{command}`, ",
            "`{command}` 명령으로 초안을 저장한 뒤, ",
            command = it.keep_command
        )
    });
    say!(
        "This task has many right answers, so only crashes and limits were checked: {equal} \
         equalled the expected one, and {unjudged} differed and could not be judged. To have them \
         judged, {keep}write a program that accepts any right answer, and name it in puzzle.toml, \
         as in `checker = \"checker.py\"`.",
        "정답이 여러 개인 문제라서 런타임 에러와 시간·메모리 제한만 확인했습니다. {equal}는 \
         기댓값과 같았고, {unjudged}개는 달라서 채점하지 못했습니다. 채점하려면 {keep}어떤 \
         정답이든 받아 주는 프로그램을 작성해 puzzle.toml에 `checker = \"checker.py\"`처럼 \
         지정하세요.",
        equal = counted(equal, say!("answer", "답")),
        unjudged = grouped(unjudged as u64),
        keep = keep.unwrap_or_default()
    )
}
