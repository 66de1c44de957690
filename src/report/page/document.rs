//! The page's sections, and which rows each one holds.

use maud::{Markup, html};

use super::{inputs, plot, rows, source};
use crate::check::{Report, Verdict};
use crate::explain;
use crate::puzzle::Puzzle;
use crate::report::sheet::{Row, Sheet, Topic};
use crate::text::{Lang, Words, printable, say};

const STYLE: &str = include_str!("page.css");

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Weaknesses,
    Compiler,
    Cases,
    Input,
    Answers,
    Cost,
    Why,
    Edit,
    Source,
    Second,
    Notes,
    Draft,
    Next,
}

impl Section {
    fn of(topic: Topic) -> Self {
        match topic {
            Topic::Weakness => Self::Weaknesses,
            Topic::Compiler => Self::Compiler,
            Topic::Cases => Self::Cases,
            Topic::Cost => Self::Cost,
            Topic::Input | Topic::Nearby => Self::Input,
            Topic::Answers => Self::Answers,
            Topic::Cause | Topic::Patterns => Self::Why,
            Topic::Lines => Self::Source,
            Topic::Edit => Self::Edit,
            Topic::Second => Self::Second,
            Topic::Notes => Self::Notes,
            Topic::Draft => Self::Draft,
            Topic::Next => Self::Next,
        }
    }

    /// Where a limit broke, the input is large and says little, so the cost comes first.
    fn all(verdict: Verdict) -> Vec<Self> {
        let middle = match verdict.is_limit() {
            true => [Self::Cost, Self::Why, Self::Input, Self::Answers],
            false => [Self::Input, Self::Answers, Self::Cost, Self::Why],
        };
        let last = [Self::Edit, Self::Source, Self::Second, Self::Notes, Self::Draft, Self::Next];
        [&[Self::Weaknesses, Self::Compiler, Self::Cases][..], &middle, &last].concat()
    }

    fn id_and_heading(self) -> (&'static str, Words) {
        match self {
            Self::Weaknesses => {
                ("weaknesses", say!("What this does not show", "이 검사로 알 수 없는 것"))
            }
            Self::Compiler => ("compiler", say!("The compiler's messages", "컴파일러 메시지")),
            Self::Cases => ("cases", say!("What was tried", "실행한 케이스")),
            Self::Input => ("input", say!("The input", "반례")),
            Self::Answers => ("answers", say!("The answers", "기댓값과 실행 결과")),
            Self::Cost => ("cost", say!("Time and memory", "시간과 메모리")),
            Self::Why => ("why", say!("Why it fails", "실패하는 이유")),
            Self::Edit => ("edit", say!("A small edit", "수정 제안")),
            Self::Source => ("source", say!("The source", "소스 코드")),
            Self::Second => ("second", say!("A second input", "다른 반례")),
            Self::Notes => ("notes", say!("Notes", "참고 사항")),
            Self::Draft => ("draft", say!("The draft", "문제 초안")),
            Self::Next => ("next", say!("What next", "다음 단계")),
        }
    }
}

/// `sheet` is the screen's for this report. `unbuilt` is the source of a solution that did not
/// build, which the report lacks.
pub fn render(
    report: &Report,
    puzzle: &Puzzle,
    sheet: &Sheet,
    unbuilt: Option<&str>,
    lang: Lang,
) -> String {
    let [headline, subject] = [&sheet.headline, &sheet.subject].map(|it| printable(it.get(lang)));
    let mood = match report.verdict {
        Verdict::Pass if report.weaknesses.is_empty() => "passing",
        Verdict::Pass => "doubtful",
        _ => "failing",
    };
    let text = report.solution.as_ref().map_or(unbuilt, |it| it.source.as_deref());
    let content = |section: Section| {
        let own = Vec::from_iter(sheet.rows.iter().filter(|it| Section::of(it.topic) == section));
        let below = match (section, &report.counterexample) {
            (Section::Input, Some(found)) => return inputs::render(&own, found, puzzle, lang),
            (Section::Answers, _) => return answers(&own, lang),
            (Section::Cost, _) => plot::render(report, puzzle, lang),
            (Section::Source, _) => source::render(text, report, lang),
            _ => html! {},
        };
        html! { (rows::list(&own, lang)) (below) }
    };
    let body = html! {
        header {
            h1 class=(mood) { (headline) }
            p.note { (subject) " · " (printable(&puzzle.name)) }
        }
        main.report {
            @for section in Section::all(report.verdict) {
                @let content = content(section);
                @let (id, heading) = section.id_and_heading();
                @if !content.0.is_empty() {
                    section id=(id) { h2 { (heading.get(lang)) } (content) }
                }
            }
        }
    };
    explain::frame(lang, &format!("{headline} · {subject}"), STYLE, None, body)
}

fn answers(own: &[&Row], lang: Lang) -> Markup {
    let is_answer = |row: &&Row| matches!(row.label.english(), "expected" | "actual");
    let (answers, rest): (Vec<&Row>, Vec<&Row>) = own.iter().copied().partition(is_answer);
    html! {
        @if !answers.is_empty() {
            div.pair {
                @for row in answers {
                    div.answer { h3 { (row.label.get(lang)) } (rows::answer(&row.content, lang)) }
                }
            }
        }
        (rows::list(&rest, lang))
    }
}
