//! Examples that are sentences, such as `t가 "xy"이면 답은 2입니다`.

use crate::import::examples::Cells;
use crate::import::pattern::pattern;
use crate::import::table::MAX_FIELDS;

const LITERAL: &str =
    r#"(?:"[^"]*"|'[^']*'|\[[^가-힣=]*\]|-?[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|[Tt]rue|[Ff]alse)"#;

/// A row for each result that follows a value for every parameter. The first names them.
pub fn examples<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Cells> {
    let mention = pattern!(
        concat!(
            "(?:답|결과|결괏값|(?:반환|리턴|결과|return) ?값|answer|result|returns?)(?:[은는] | ?[=:] ?| is | )(?<answer>{L})",
            "|(?<returned>{L}) ?[을를] ?(?:return|리턴|반환)",
            "|(?<name>[A-Za-z_][A-Za-z0-9_]*)(?: ?[이가은는] | ?[=:] ?| is )(?<value>{L})",
            "|(?<bare>{L}) ?(?:이?라?면|일 ?때|[인일] ?경우)"
        )
        .replace("{L}", LITERAL)
    );
    let (mut names, mut rows) = (Vec::<String>::new(), Vec::new());
    let mut given: Vec<(String, String)> = Vec::new();
    for found in lines.flat_map(|line| mention.captures_iter(line)) {
        if let Some(result) = found.name("answer").or(found.name("returned")) {
            let given = std::mem::take(&mut given);
            if names.is_empty() {
                names = given.iter().map(|(name, _)| name.clone()).collect();
            }
            let value = |name: &String| Some(given.iter().find(|it| it.0 == *name)?.1.clone());
            let row: Option<Vec<String>> = names.iter().map(value).collect();
            let row = row.filter(|_| !given.is_empty());
            rows.extend(row.map(|row| [row, vec![result.as_str().to_owned()]].concat()));
        } else if let (Some(name), Some(value)) = (found.name("name"), found.name("value")) {
            // A later value of a name is a step of the working.
            if given.len() < MAX_FIELDS && given.iter().all(|it| it.0 != name.as_str()) {
                given.push((name.as_str().into(), value.as_str().into()));
            }
        } else if let ([name], Some(value), true) =
            (&names[..], found.name("bare"), given.is_empty())
        {
            given.push((name.clone(), value.as_str().into()));
        }
    }
    names.push("result".into());
    (!rows.is_empty()).then_some(Cells { names, rows })
}
