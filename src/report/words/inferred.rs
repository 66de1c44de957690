//! What `shrink` says that a check does not.

use super::quantities::all_of;
use super::references::response;
use crate::check::{Disputes, Dropped};
use crate::puzzle::Kept;
use crate::run::is_picture;
use crate::text::{Words, quoted, say};

const SHOWN_ROWS: usize = 12;
const SHOWN_COLUMNS: usize = 90;

pub fn validity(kept: &[Kept]) -> Words {
    let traits = match kept {
        [] => Words::default(),
        _ => say!(" It keeps {all}.", " 유지한 것: {all}.", all = all_of(kept.iter().map(name))),
    };
    say!(
        "Validity was inferred from your input and from what the reference accepts, so check this \
         one against the statement.{traits}",
        "입력이 올바른지는 주어진 입력과 정답 코드의 동작으로 추정했으니, 지문에 맞는지 \
         확인하세요.{traits}"
    )
}

fn name(kept: &Kept) -> Words {
    match kept {
        Kept::Sections => say!("the sections", "빈 줄로 나뉜 구역"),
        Kept::Templates => say!("the template of each line", "각 줄의 형식"),
        Kept::Width => say!("the width of lines", "줄의 너비"),
        Kept::Grid { is_square: true } => say!("a square grid", "정사각형 격자"),
        Kept::Grid { is_square: false } => say!("a grid", "격자"),
        Kept::Border => say!("its border", "격자의 테두리"),
        Kept::Letters(letters) => {
            say!(
                "its one {all}",
                "하나뿐인 {all} 칸",
                all = Vec::from_iter(letters.iter().map(|it| quoted(it))).join(", ")
            )
        }
        Kept::Maze { is_track: true } => say!("a single track", "갈림길 없는 하나의 길"),
        Kept::Maze { is_track: false } => {
            say!("a way between its letters", "문자 칸 사이를 잇는 길")
        }
        Kept::Counts => {
            say!("the numbers that count lines or items", "줄이나 원소의 개수를 나타내는 수")
        }
        Kept::Positions => say!("positions within their lists", "리스트 범위 안의 위치"),
        Kept::Tree => say!("a tree", "트리"),
        Kept::Connected => say!("a connected graph", "연결 그래프"),
        Kept::Lists => say!("the separators of lists", "리스트의 구분자"),
        Kept::Brackets => say!("balanced brackets", "괄호의 짝"),
        Kept::Ids => say!("ids that count up", "차례로 커지는 번호"),
        Kept::Names => say!("a definition for each name", "참조하는 이름의 정의"),
        Kept::Ranges => say!("the ranges of numbers", "수의 범위"),
        Kept::Table => say!("whole columns of a table", "표의 각 열"),
        Kept::Relations => say!("how the values of a line relate", "한 줄에 있는 값 사이의 관계"),
    }
}

/// A picture does not fit in a sentence.
fn shown(answer: &str) -> Words {
    if is_picture(answer) { say!("a picture", "그림") } else { Words::verbatim(quoted(answer)) }
}

fn agreed_answers(answers: &[(Option<usize>, String)]) -> Words {
    all_of(answers.iter().map(|(part, answer)| {
        let answer = shown(answer);
        part.map_or(answer.clone(), |it| say!("{answer} for part {it}", "파트 {it}: {answer}"))
    }))
}

pub fn agrees(references: &[String], answers: &[(Option<usize>, String)]) -> Words {
    say!(
        "It agrees with {names} on this input: {answers}.",
        "이 입력에서는 정답 코드({names})와 답이 같습니다. {answers}",
        names = all_of(references.iter().map(Words::verbatim)),
        answers = agreed_answers(answers)
    )
}

pub fn disputed(disputes: &Disputes, input: &str) -> (Words, Words) {
    (
        say!(
            "the references disagree on {input}: {responses}",
            "{input} 입력에서 정답 코드끼리 답이 다릅니다: {responses}",
            responses = all_of(disputes.responses.iter().map(|(name, it)| response(name, it)))
        ),
        say!("leave out the one that is wrong", "틀린 정답 코드를 빼세요"),
    )
}

pub fn cuts_refused(dropped: &Dropped, tried: usize) -> Words {
    say!(
        "The reference refused {count} of the {tried} smaller inputs that were tried. On the \
         shortest, {response}. Another reference may take more of them.",
        "시도한 작은 입력 {tried}개 가운데 {count}개를 정답 코드가 받아들이지 않았습니다. 그중 가장 \
         짧은 입력에서 {response}입니다. 다른 정답 코드를 쓰면 더 줄어들 수 있습니다.",
        count = dropped.failed,
        response = response(&dropped.reference, &dropped.response)
    )
}

pub fn cuts_given_up() -> Words {
    say!(
        "Some cuts failed alike, but they are still large and may be invalid, since most others \
         seem to be. With a second reference, those that both agree on would count.",
        "같은 식으로 실패하는 작은 입력도 있었지만 여전히 크고, 다른 입력 대부분처럼 잘못된 입력일 수 \
         있습니다. 정답 코드를 하나 더 주면 둘의 답이 같은 입력은 믿습니다."
    )
}

pub fn part_2_excused() -> Words {
    say!(
        "Part 2 was left aside, since a program gave no answer on smaller inputs. So this input may be \
         valid for part 1 alone.",
        "작은 입력에서 답을 내지 못하는 프로그램이 있어서 파트 2는 빼고 비교했습니다. 그래서 이 입력은 \
         파트 1에만 맞는 입력일 수 있습니다."
    )
}

pub fn one_value_of_list(reference: &str, list: &str) -> Words {
    say!(
        "{reference} prints {list}, and only one of those values was compared. See that it is the answer.",
        "정답 코드({reference})가 출력한 {list} 가운데 한 값만 비교했습니다. 그 값이 답이 맞는지 확인하세요.",
        list = quoted(list)
    )
}

/// As much of a picture as fits on a screen.
fn corner(picture: &str) -> String {
    let rows = picture.lines().take(SHOWN_ROWS).map(|it| format!("{it:.SHOWN_COLUMNS$}"));
    let shown = Vec::from_iter(rows).join("\n");
    if shown.len() < picture.len() { shown + "…" } else { shown }
}

pub fn never_agree(reference: &str, answers: [&String; 2]) -> (Words, Words) {
    if answers.iter().any(|it| is_picture(it)) {
        let [expected, actual] = answers.map(|it| corner(it));
        return (
            say!(
                "its picture differs from that of {reference}, but the two may only draw in \
                 different ways\nOn yours it gives:\n{actual}\n{reference} gives:\n{expected}",
                "정답 코드({reference})와 그림이 다르지만, 그리는 방식만 다른 것일 수 \
                 있습니다\n주어진 입력의 실행 결과:\n{actual}\n정답 코드의 답:\n{expected}"
            ),
            say!(
                "compare these by eye, and the other part with --part",
                "이 답은 눈으로 비교하고, 다른 파트는 --part 옵션으로 비교하세요"
            ),
        );
    }
    let [expected, actual] = answers.map(|it| quoted(it));
    (
        say!(
            "it differs from {reference} on smaller inputs too, so the two may not answer \
             the same question\nOn yours it gives {actual}, and {reference} gives {expected}.",
            "작게 줄인 입력에서도 정답 코드({reference})와 답이 달라서, 서로 다른 문제의 \
             답일 수 있습니다\n주어진 입력의 실행 결과는 {actual}, 정답 코드의 답은 {expected}입니다."
        ),
        say!(
            "if both answer the same part, name it with --part; to compare all that they print, add --judge",
            "같은 파트를 푸는 코드라면 --part 옵션으로 지정하고, 출력 전체를 비교하려면 --judge 옵션을 붙이세요"
        ),
    )
}

pub fn unlike_answers(reference: &str, answers: [&String; 2]) -> (Words, Words) {
    let [expected, actual] = answers.map(|it| quoted(it));
    (
        say!(
            "it gives {actual} where {reference} gives {expected}, so one of them may print more than \
             its answer",
            "실행 결과는 {actual}, 정답 코드({reference})의 답은 {expected}입니다. 어느 한쪽이 답이 아닌 \
             값도 함께 출력하는 것 같습니다"
        ),
        name_the_answers(),
    )
}

pub fn crossed_answers(reference: &str, answer: &str) -> (Words, Words) {
    (
        say!(
            "it gives {answer} for one part and {reference} for the other, so they may print their \
             parts in different orders",
            "같은 값({answer})을 정답 코드({reference})는 다른 파트의 답으로 냅니다. 파트를 출력하는 \
             순서가 서로 다른 것 같습니다",
            answer = quoted(answer)
        ),
        name_the_answers(),
    )
}

fn name_the_answers() -> Words {
    say!(
        "say where the answers are with --answer-pattern REGEX, with groups named `part1` and `part2`",
        "--answer-pattern REGEX 옵션에서 `part1`, `part2` 그룹으로 답의 위치를 지정하세요"
    )
}

pub fn unused_pattern() -> (Words, Words) {
    (
        say!(
            "--answer-pattern finds no answer in the output of any of the programs",
            "--answer-pattern 정규식으로 어느 프로그램의 출력에서도 답을 찾지 못했습니다"
        ),
        say!(
            "leave it out, since the answers are found without it",
            "이 옵션 없이도 답을 찾을 수 있으니 빼세요"
        ),
    )
}
