//! Sorts a statement's lines by the heading that they are under.
//!
//! Pasted text does not show what is a heading, so headings are known by their words. One that is
//! not known stays a line of its section, and so cannot hide the constraints under it.

use super::markup::Line;
use super::pattern::pattern;

#[derive(Default)]
pub struct Sections {
    pub title: Option<String>,
    /// What comes before the constraints.
    pub story: Vec<Line>,
    pub constraints: Vec<Line>,
    /// The tighter constraints that only some of the judge's tests keep.
    pub subtask: Vec<Line>,
    pub examples: Vec<Line>,
    pub rest: Vec<Line>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Story,
    Constraints,
    Subtask,
    Examples,
    Rest,
}

/// A line's letters and digits, in lower case.
pub fn gist(line: &str) -> String {
    line.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn heading(line: &str) -> Option<Section> {
    let constraints = pattern!(concat!(
        r"^(\p{Hangul}{0,12}([제재]한|제약)(사항|조건)|제한|입력형식|매개변수설명",
        "|constraints?|restrictions?|limitations?|limits)$"
    ));
    let examples =
        pattern!("^(입출력(예|예제|예시)|예제입출력|예시|예제|(io|inputoutput)?examples?)$");
    let rest = pattern!(concat!(
        r"^((입출력예(제|시)?|예제|예시)(에대한)?설명|출력형식|제한시간안내|테스트케이스구성안내",
        "|(example)?explanations?)$|^출처프로그래머스"
    ));
    let gist = gist(line);
    if constraints.is_match(&gist) {
        Some(if gist.starts_with("정확성") { Section::Subtask } else { Section::Constraints })
    } else if examples.is_match(&gist) {
        Some(Section::Examples)
    } else {
        rest.is_match(&gist).then_some(Section::Rest)
    }
}

pub fn split(lines: Vec<Line>) -> Sections {
    let mut sections = Sections { title: title(&lines), ..Sections::default() };
    let mut section = Section::Story;
    for line in lines {
        if let Some(next) = heading(&line.text).filter(|_| !line.text.contains('\t')) {
            section = next;
            continue;
        }
        let lines = match section {
            Section::Examples => &mut sections.examples,
            _ if line.text.trim().is_empty() => continue,
            Section::Story => &mut sections.story,
            Section::Constraints => &mut sections.constraints,
            Section::Subtask => &mut sections.subtask,
            Section::Rest => &mut sections.rest,
        };
        lines.push(line);
    }
    sections
}

/// A Markdown title, or the short line over "문제 설명" on the page.
fn title(lines: &[Line]) -> Option<String> {
    let mut lines = lines.iter().map(|line| line.text.trim()).filter(|line| !line.is_empty());
    let (first, second) = (lines.next()?, lines.next()?);
    let saved = pattern!(r"^# +(?:\[(?i:level|unrated)[^\]]*\] *)?(.+?)(?: - [0-9]+)?$");
    let title = match saved.captures(first) {
        Some(saved) => saved.get(1)?.as_str(),
        None if matches!(gist(second).as_str(), "문제설명" | "description") => first,
        None => return None,
    };
    (heading(title).is_none() && gist(title) != "문제설명").then(|| title.to_owned())
}
