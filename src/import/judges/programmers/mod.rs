//! Programmers' page, as it is pasted or as BaekjoonHub saves it.
//!
//! Pasted text does not show what is a heading, so headings are known by their words. One that is
//! not known stays a line of its section, and so cannot hide the constraints under it.

mod prose;

use crate::import::examples::{Cells, Examples, Sample};
use crate::import::markup::{Line, gist};
use crate::import::pattern::pattern;
use crate::import::settings::Settings;
use crate::import::statement::Statement;
use crate::import::table::MAX_FIELDS;
use crate::model::{Judge, Value};
use crate::spec::literal;
use crate::text::{Diagnostic, counted, quoted, say};

pub fn read(lines: &[Line]) -> Result<Option<Statement>, Diagnostic> {
    let sections = split(lines);
    let examples = match table(&sections)? {
        Some(cells) => Some(Examples::from_cells(cells)?),
        None => Examples::from_samples(&names(&sections), samples(&sections)),
    };
    let examples = examples.or_else(|| in_prose(&sections));
    let Sections { story, mut constraints, mut subtask, rest, .. } = sections;
    // Beside the limits of the efficiency tests, the tighter ones only tell how it is scored.
    if lines.iter().any(|it| heading(&it.text).is_some() && gist(&it.text).starts_with("효율성"))
    {
        subtask.clear();
    }
    // Without a heading of its own, the table follows the constraints.
    if sections.examples.is_empty() {
        let table = constraints.iter().position(|line| is_header(&line.text));
        constraints.truncate(table.unwrap_or(constraints.len()));
    }
    let settings = Settings {
        title: title(lines),
        judge: Some(Judge::Programmers),
        time_limit: time_limit(&rest).map(f64::from),
        modulus: examples
            .as_ref()
            .and_then(|it| modulus(story.iter().chain(&constraints), &it.results)),
        ..Settings::default()
    };
    Ok(examples.map(|examples| Statement { settings, story, constraints, subtask, examples }))
}

pub fn no_examples() -> Diagnostic {
    Diagnostic::new(say!("the statement has no table of examples, and no sections on input and \
                          output", "지문에 입출력 예 표도, 입력과 출력을 설명하는 부분도 없습니다"))
        .with_help(
            say!("copy an AtCoder, Codeforces, LeetCode or Programmers page down to the end of \
                  its examples; on Programmers that is the table under 입출력 예, whose last \
                  column is `result`, `return` or `answer`", "AtCoder, Codeforces, LeetCode, 프로그래머스의 문제 페이지를 예제 끝까지 복사하세요. 프로그래머스에서는 입출력 예 아래의 표까지이며, 표의 마지막 열은 `result`, `return`, `answer` 중 하나입니다"),
        )
}

/// The lines under each heading.
#[derive(Default)]
struct Sections {
    story: Vec<Line>,
    constraints: Vec<Line>,
    subtask: Vec<Line>,
    examples: Vec<Line>,
    rest: Vec<Line>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Story,
    Constraints,
    Subtask,
    Examples,
    Rest,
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

/// A note that the page has changed, which may come right after a sample's output.
fn is_notice(line: &str) -> bool {
    pattern!("^ *※ *(?:공지[ :-]*)?[0-9]{4}년.*(?:수정|추가|변경|리뉴얼)").is_match(line)
}

fn split(lines: &[Line]) -> Sections {
    let mut sections = Sections::default();
    let mut section = Section::Story;
    for line in lines {
        if let Some(next) = heading(&line.text).filter(|_| !line.text.contains('\t')) {
            section = next;
            continue;
        }
        let lines = match section {
            _ if is_notice(&line.text) => continue,
            Section::Examples => &mut sections.examples,
            _ if line.text.trim().is_empty() => continue,
            Section::Story => &mut sections.story,
            Section::Constraints => &mut sections.constraints,
            Section::Subtask => &mut sections.subtask,
            Section::Rest => &mut sections.rest,
        };
        lines.push(line.clone());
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

/// The number that the statement asks for the answer modulo, if the results agree.
fn modulus<'a>(lines: impl Iterator<Item = &'a Line>, results: &[Value]) -> Option<u64> {
    let asked = pattern!(concat!(
        r"(?:^|[^0-9,+^ ],?) *([0-9][0-9,]{3,}) *(?:\([^()]*\) *)?(?:으로|로) *나눈 *나머지(?: *값)?[을를] *(?:return|리턴|반환|구)",
        r"|(?i:return).*modulo ([0-9][0-9,]{2,}[0-9])(?:\.?$|\. )"
    ));
    let found = lines.filter_map(|line| asked.captures(&line.text)).next()?;
    let modulus: i64 = found.get(1).or(found.get(2))?.as_str().replace(',', "").parse().ok()?;
    let is_reduced = |result: &Value| result.as_int().is_some_and(|result| result < modulus);
    (modulus >= 2 && results.iter().all(is_reduced)).then_some(modulus as u64)
}

/// The seconds that the judge allows, unless it has stricter tests whose limit it does not tell.
fn time_limit(lines: &[Line]) -> Option<u32> {
    let stated = pattern!(r"^ *정확성 *테스트 *: *([1-9][0-9]?) *초 *$");
    let seconds = lines.iter().find_map(|line| stated.captures(&line.text))?[1].parse().ok()?;
    lines.iter().all(|line| !line.text.contains("효율성")).then_some(seconds)
}

/// The table of examples, in whichever form and section the page has it.
fn table(sections: &Sections) -> Result<Option<Cells>, Diagnostic> {
    let Sections { examples, constraints, rest, story, .. } = sections;
    let mut cells = upright(examples).or_else(|| labelled(examples, constraints));
    for lines in [examples, constraints, rest, story] {
        if cells.is_none() {
            cells = across(lines, std::ptr::eq(lines, examples))?;
        }
    }
    Ok(cells)
}

/// The examples that sentences give, under their heading or else after "for example".
fn in_prose(sections: &Sections) -> Option<Examples> {
    let Sections { examples, constraints, story, rest, .. } = sections;
    let told = story.iter().chain(constraints);
    let told = told
        .filter_map(|it| Some(&it.text[it.text.find("예를").or(it.text.find("For example"))?..]));
    let cells = prose::examples(examples.iter().chain(rest).map(|line| line.text.as_str()));
    Examples::from_cells(cells.or_else(|| prose::examples(told))?).ok()
}

fn is_result(name: &str) -> bool {
    matches!(gist(name).as_str(), "result" | "return" | "answer" | "output" | "결과" | "출력")
}

fn is_header(line: &str) -> bool {
    header(line, false).is_some()
}

/// The names in a header, and which of them are the fields and the result. Right under the
/// examples' heading, the result may have any name.
fn header(line: &str, is_expected: bool) -> Option<(Vec<&str>, std::ops::Range<usize>)> {
    let has_tabs = line.contains('\t');
    let mut names: Vec<&str> = if has_tabs {
        line.trim().split('\t').map(|name| name.trim().trim_matches('*')).collect()
    } else {
        line.split_whitespace().collect()
    };
    let is_name = |name: &&str| pattern!(r"^[A-Za-z_][A-Za-z0-9_]*$").is_match(name);
    let last = names.len().checked_sub(1)?;
    // As in `도시 이름(cities)`.
    let glossed = pattern!(r"^[\p{Hangul} ]+\(([A-Za-z_][A-Za-z0-9_]*)\)$");
    let is_glossed = names[..last].iter().all(|name| glossed.is_match(name));
    for name in &mut names {
        *name = glossed.captures(name).map_or(name, |found| found.extract::<1>().1[0]);
    }
    let result = names.iter().rposition(|name| is_result(name));
    let result = result.filter(|&at| names[at + 1..].iter().all(|name| !is_name(name)));
    let result = result
        .or((is_expected && has_tabs && (is_glossed || is_name(&names[last]))).then_some(last))?;
    let first = usize::from(result > 1 && ["no", "예제", "번호", ""].contains(&&*gist(names[0])));
    let fields = &names[first..result];
    let is_sure = is_expected && has_tabs || fields.iter().all(is_name);
    (is_sure && (has_tabs || result == last) && (1..=MAX_FIELDS).contains(&fields.len()))
        .then_some((names, first..result + 1))
}

/// The first table that has a row for each example.
fn across(lines: &[Line], is_expected: bool) -> Result<Option<Cells>, Diagnostic> {
    let lines: Vec<&str> =
        lines.iter().map(|line| line.text.as_str()).filter(|l| !l.trim().is_empty()).collect();
    for (at, line) in lines.iter().enumerate() {
        let Some((names, kept)) = header(line, is_expected && at == 0) else { continue };
        let mut rows = Vec::new();
        for line in lines[at + 1..].iter().take_while(|line| !is_header(line) || line.contains('"'))
        {
            let cells = cells(line);
            let is_row =
                line.contains('\t') || pattern!(r#"^ *[-\["0-9][^\p{Hangul}]*$"#).is_match(line);
            if cells.len() == names.len() {
                rows.push(cells[kept.clone()].to_vec());
            } else if is_row && (is_expected || !rows.is_empty()) {
                let (number, wanted) = (rows.len() + 1, counted(names.len(), say!("value", "값")));
                return Err(Diagnostic::new(say!(
                    "example {number} does not have the header's {wanted}: {line}",
                    "예제 {number}번에는 표의 머리글대로 {wanted}가 있어야 합니다: {line}",
                    line = quoted(&line.replace('\t', " "))
                ))
                .with_help(say!(
                    "put each example on one line, with a tab between its values",
                    "예제는 한 줄에 하나씩 적고, 값은 탭으로 구분하세요"
                )));
            } else {
                break;
            }
        }
        if !rows.is_empty() {
            let names = names[kept].iter().map(|&name| name.to_owned()).collect();
            return Ok(Some(Cells { names, rows }));
        }
    }
    Ok(None)
}

/// An editor may have turned the tabs into spaces.
fn cells(line: &str) -> Vec<String> {
    if line.contains('\t') {
        return line.trim().split('\t').map(|cell| cell.trim().to_owned()).collect();
    }
    let line = pattern!(r"(^| )-?[0-9]{1,3}(,[0-9]{3})+\b").replace_all(
        line,
        |number: &regex::Captures| match line.contains(['[', '"']) {
            true => number[0].to_owned(),
            false => number[0].replace(',', ""),
        },
    );
    literal::parse_row(&line).unwrap_or_default().iter().map(Value::to_string).collect()
}

/// Tables that have a row for each parameter, one table for each example.
fn upright(lines: &[Line]) -> Option<Cells> {
    let lines: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let tables = lines.split(|line| gist(line) == "매개변수값").skip(1).map(|table| {
        let rows = table.iter().map_while(|line| line.split_once('\t'));
        rows.map(|(name, cell)| (name.trim().to_owned(), cell.trim().to_owned())).unzip()
    });
    let (names, rows): (Vec<Vec<String>>, Vec<Vec<String>>) = tables.unzip();
    let first = names.first()?;
    let is_whole = (2..MAX_FIELDS).contains(&first.len()) && is_result(first.last()?);
    (is_whole && names.iter().all(|other| other == first))
        .then(|| Cells { names: first.clone(), rows })
}

/// Pairs of `입력: …` and `출력: …`, for one parameter, which the constraints name first.
fn labelled(lines: &[Line], constraints: &[Line]) -> Option<Cells> {
    let text = lines.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join("\n");
    let pairs = pattern!(r"(?m)^입력:((?s:.*?))^출력:(.*)$").captures_iter(&text);
    let cells =
        |pair: regex::Captures<'_>| pair.extract::<2>().1.map(|it| it.trim().to_owned()).into();
    let rows: Vec<Vec<String>> = pairs.map(cells).collect();
    let words = constraints
        .iter()
        .flat_map(|line| pattern!("[A-Za-z_][A-Za-z0-9_]*").find_iter(&line.text));
    let name = words.map(|word| word.as_str()).find(|&word| word != "solution")?;
    (!rows.is_empty() && rows.len() == text.matches("입력:").count())
        .then(|| Cells { names: vec![name.into(), "result".into()], rows })
}

/// The examples of a program that reads standard input, under `입력 #1` and `출력 #1`.
fn samples(sections: &Sections) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    let mut is_output = false;
    for line in sections.examples.iter().filter(|line| !line.text.starts_with("```")) {
        let label = gist(&line.text);
        match (label.trim_end_matches(|c: char| c.is_ascii_digit()), samples.last_mut()) {
            ("입력", _) => {
                samples.push(Sample { input: String::new(), output: String::new() });
                is_output = false;
            }
            ("출력", _) => is_output = true,
            (_, Some(Sample { input, output })) => {
                *if is_output { output } else { input } += &format!("{}\n", line.text);
            }
            (_, None) => {}
        }
    }
    for text in samples.iter_mut().flat_map(|sample| [&mut sample.input, &mut sample.output]) {
        *text = format!("{}\n", text.trim_matches('\n'));
    }
    samples.retain(|sample| !sample.output.trim().is_empty());
    samples
}

/// The names that the constraints have, in the order in which the story brings them up.
fn names(sections: &Sections) -> Vec<&str> {
    let name = pattern!(r"[A-Za-z_][A-Za-z0-9_]*");
    let start = sections.story.iter().rposition(|line| gist(&line.text) == "문제설명").unwrap_or(0);
    let [told, constrained] = [&sections.story[start..], &sections.constraints].map(|lines| {
        let words = lines.iter().flat_map(|line| name.find_iter(&line.text));
        words.map(|word| word.as_str()).take(1000).collect::<Vec<_>>()
    });
    let mut names = Vec::new();
    for &word in told.iter().chain(&constrained) {
        if constrained.contains(&word) && !names.contains(&word) {
            names.push(word);
        }
    }
    names
}
