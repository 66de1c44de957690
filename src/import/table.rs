//! The names, types and examples in a statement's table.

use super::markup::Line;
use super::pattern::pattern;
use super::sections::{Sections, gist};
use crate::spec::{Type, Value, literal};
use crate::text::{Diagnostic, plural, quoted};

/// More than any judge's function takes.
pub const MAX_FIELDS: usize = 50;

pub struct Table {
    pub names: Vec<String>,
    pub types: Vec<Type>,
    /// For each example, a value for each field.
    pub inputs: Vec<Vec<Value>>,
}

/// The cells of a table as they are written. The last column is the result.
struct Cells {
    names: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// The table and its results, unless the statement has none.
pub fn find(sections: &Sections) -> Result<Option<(Table, Vec<Value>)>, Diagnostic> {
    let Sections { examples, constraints, rest, story, .. } = sections;
    let mut cells = upright(examples).or_else(|| labelled(examples, constraints));
    for lines in [examples, constraints, rest, story] {
        if cells.is_none() {
            cells = across(lines, std::ptr::eq(lines, examples))?;
        }
    }
    let Some(Cells { names, rows }) = cells else { return Ok(None) };
    let mut table =
        Table { names: Vec::new(), types: Vec::new(), inputs: vec![Vec::new(); rows.len()] };
    let column = |at: usize| column(&names[at], rows.iter().map(|row| row[at].as_str()).collect());
    for (at, name) in names[..names.len() - 1].iter().enumerate() {
        let values = column(at)?;
        let ty = common_type(&values.iter().collect::<Vec<_>>()).ok_or_else(|| {
            Diagnostic::new(format!("the examples of {} mix types", quoted(name)))
                .with_help("check that column of the table")
        })?;
        for (input, value) in table.inputs.iter_mut().zip(values) {
            input.push(literal::widen(value, &ty));
        }
        table.add_field(name, ty);
    }
    Ok(Some((table, column(names.len() - 1)?)))
}

impl Table {
    /// Adds a field, with a name that a description can have.
    pub fn add_field(&mut self, name: &str, ty: Type) {
        let mut name = identifier(name);
        while self.names.contains(&name) {
            name.push('_');
        }
        self.names.push(name);
        self.types.push(ty);
    }
}

/// `text` as a name in a description.
pub fn identifier(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|w| !w.is_empty());
    let name = words.collect::<Vec<_>>().join("_");
    let is_keyword = ["where", "and", "or", "not", "true", "false", "bool"].contains(&&*name);
    if name.starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_keyword {
        name
    } else {
        format!("_{name}")
    }
}

fn is_result(name: &str) -> bool {
    matches!(gist(name).as_str(), "result" | "return" | "answer" | "output" | "결과" | "출력")
}

pub fn is_header(line: &str) -> bool {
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
                let (number, wanted) = (rows.len() + 1, plural(names.len() as u64, "value"));
                return Err(Diagnostic::new(format!(
                    "example {number} does not have the header's {wanted}: {}",
                    quoted(&line.replace('\t', " "))
                ))
                .with_help("put each example on one line, with a tab between its values"));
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

/// A column with any bare word in it holds strings without their quotes.
fn column(name: &str, cells: Vec<&str>) -> Result<Vec<Value>, Diagnostic> {
    let parse = |cell: &str| match pattern!(r"^-?[0-9]{1,3}(,[0-9]{3})+$").is_match(cell) {
        true => literal::parse(&cell.replace(',', "")),
        false => literal::parse(cell),
    };
    let is_marked = |cell: &str| cell.starts_with(['[', '"', '\'', '“', '‘']);
    let is_number = |cell: &str| pattern!(r"^-?[1-9][0-9,]*$").is_match(cell);
    let is_bare = cells.iter().any(|c| !is_marked(c) && !is_number(c) && parse(c).is_err());
    let value = |(row, cell): (usize, &&str)| match parse(cell) {
        _ if is_bare && !is_marked(cell) => Ok(Value::Str((*cell).to_owned())),
        Ok(value) => Ok(value),
        Err(error) => {
            let cause = format!("cannot read {} of example {}: {error}", quoted(name), row + 1);
            Err(Diagnostic { help: error.help, ..Diagnostic::new(cause) })
        }
    };
    cells.iter().enumerate().map(value).collect()
}

/// The type that all of `values` have. The items of lists that are all empty count as integers.
pub fn common_type(values: &[&Value]) -> Option<Type> {
    let all = |is: fn(&Value) -> bool| values.iter().all(|value| is(value));
    if all(|value| matches!(value, Value::Int(_))) {
        Some(Type::Int)
    } else if all(|value| matches!(value, Value::Int(_) | Value::Float(_))) {
        Some(Type::Float)
    } else if all(|value| matches!(value, Value::Bool(_))) {
        Some(Type::Bool)
    } else if all(|value| matches!(value, Value::Str(_))) {
        Some(Type::Str)
    } else {
        let lists: Option<Vec<&[Value]>> = values.iter().map(|value| value.as_list()).collect();
        common_type(&lists?.into_iter().flatten().collect::<Vec<_>>()).map(Type::list)
    }
}
