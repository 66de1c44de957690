//! Reads `examples.tsv`: a judge's table of examples, as it is pasted.
//!
//! A row is a literal for each field and one for the result. A copied table has tabs between
//! its cells, an editor may turn those into spaces, and Markdown has `|`. All three are read.

use crate::model::{Type, Value};
use crate::puzzle::Input;
use crate::spec::{self, Field, literal};
use crate::text::{Diagnostic, Words, counted, quoted, say};

pub struct Row {
    pub line: usize,
    pub input: Input,
    /// One for each part.
    pub results: Vec<Value>,
}

/// What judges call the last column.
const RESULTS: [&str; 5] = ["result", "return", "answer", "output", "expected"];

/// Which columns hold what.
struct Layout {
    width: usize,
    /// The column of each field, and then that of the result.
    columns: Vec<usize>,
}

impl Layout {
    fn in_order(fields: &[Field]) -> Self {
        Self { width: fields.len() + 1, columns: (0..=fields.len()).collect() }
    }

    /// Columns go by name where the header names them all, and else by position.
    fn of(names: &[&str], fields: &[Field]) -> Result<Self, Words> {
        let column_of = |field: &Field| names.iter().position(|name| *name == field.name);
        if let Some(mut columns) = fields.iter().map(column_of).collect::<Option<Vec<_>>>() {
            let others: Vec<usize> = (0..names.len()).filter(|at| !columns.contains(at)).collect();
            let named: Vec<usize> =
                others.iter().copied().filter(|&at| is_result(names[at])).collect();
            if let (&[result], _) | (_, &[result]) = (&others[..], &named[..]) {
                columns.push(result);
                return Ok(Self { width: names.len(), columns });
            }
        }
        if names.len() != fields.len() + 1 {
            let (found, wanted) = (names.len(), fields.len() + 1);
            return Err(say!(
                "the table has {found} columns, and should have {wanted}",
                "표의 열은 {wanted}개여야 하는데 {found}개입니다"
            ));
        }
        let mut places = fields.iter().zip(0..);
        match places.find(|(field, at)| column_of(field).is_some_and(|found| found != *at)) {
            Some((field, _)) => Err(say!(
                "the column {name} is out of place",
                "{name} 열의 위치가 맞지 않습니다",
                name = quoted(&field.name)
            )),
            None => Ok(Self::in_order(fields)),
        }
    }
}

/// With two `parts`, the result is a list of both answers.
pub fn parse(text: &str, fields: &[Field], parts: usize) -> Result<Vec<Row>, Diagnostic> {
    let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
    let help = say!(
        "give the columns {names}, and then the result",
        "{names}, 결과 순서로 열을 적으세요",
        names = names.join(", ")
    );
    let mut layout = Layout::in_order(fields);
    let (mut rows, mut start) = (Vec::new(), 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let span = start..start + line.trim_end().len();
        start += line.len();
        let line = &text[span.clone()];
        let refusal = |cause| Diagnostic::at(text, span.clone(), cause).with_help(help.clone());
        if is_decoration(line) {
            continue;
        }
        if let Some(names) = header(line, &names) {
            layout = Layout::of(&names, fields).map_err(refusal)?;
            continue;
        }
        let mut cells = match tabbed_cells(line, &layout, fields) {
            Some(cells) => cells,
            None => {
                let cells =
                    literal::parse_row(line).map_err(|spec::Error { span: at, cause, help }| {
                        let at = at.unwrap_or(0..0);
                        let place = span.start + at.start..span.start + at.end;
                        Diagnostic { help, ..Diagnostic::at(text, place, cause) }
                    })?;
                if cells.len() != layout.width {
                    let (found, width) = (counted(cells.len(), say!("value", "값")), layout.width);
                    return Err(refusal(say!(
                        "this row has {found}, and should have {width}",
                        "이 행에는 {found}가 있는데, {width}개가 있어야 합니다"
                    )));
                }
                layout.columns.iter().map(|&column| cells[column].clone()).collect()
            }
        };
        let results = match cells.remove(fields.len()) {
            result if parts == 1 => vec![result],
            Value::List(both) if both.len() == 2 => both.view().to_vec(),
            _ => {
                let cause = say!(
                    "the puzzle has two parts, so this row needs two answers",
                    "파트가 둘인 문제라서 이 행에는 답이 두 개 있어야 합니다"
                );
                let help = say!(
                    "write the result as `[13, 30]`, with `null` for an answer that is not known",
                    "결과를 `[13, 30]`처럼 적고, 모르는 답은 `null`로 적으세요"
                );
                return Err(Diagnostic::at(text, span, cause).with_help(help));
            }
        };
        let input = cells.into_iter().zip(fields).map(|(it, field)| literal::widen(it, &field.ty));
        rows.push(Row { line: number, input: input.collect(), results });
    }
    Ok(rows)
}

fn is_result(name: &str) -> bool {
    RESULTS.contains(&name.to_lowercase().as_str())
}

/// A blank line, a comment, the table's heading, or a rule or fence of Markdown.
fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    line.starts_with('#')
        || line.starts_with("```")
        || line == "입출력 예"
        || line.chars().all(|c| c.is_whitespace() || "|-:".contains(c))
}

/// The names in a line that names the columns.
fn header<'a>(line: &'a str, fields: &[&str]) -> Option<Vec<&'a str>> {
    let has_tabs = line.contains('\t');
    let parts = line.split(|c: char| if has_tabs { c == '\t' } else { " |,".contains(c) });
    let names = parts.map(|name| name.trim().trim_matches('"')).filter(|name| !name.is_empty());
    let names: Vec<&str> = names.collect();
    let names_fields = fields.iter().all(|field| names.contains(field));
    let names_result = names.iter().any(|name| is_result(name));
    // A row of strings is all words too, so quoted words must leave no doubt.
    let is_header = match line.contains('"') {
        true => names_fields && names_result,
        false => names_fields || names.last().is_some_and(|last| is_result(last)),
    };
    let is_name = |name: &&str| name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    (is_header && names.len() > 1 && names.iter().all(is_name)).then_some(names)
}

/// The fields and then the result, from cells between tabs. Those show where they end, so a string
/// needs no quotes.
fn tabbed_cells(line: &str, layout: &Layout, fields: &[Field]) -> Option<Vec<Value>> {
    let cells: Vec<&str> = line.split('\t').map(str::trim).filter(|it| !it.is_empty()).collect();
    if cells.len() != layout.width {
        return None;
    }
    let types = fields.iter().map(|field| Some(&field.ty)).chain([None]);
    let cells: Vec<_> = layout.columns.iter().map(|&column| cells[column]).zip(types).collect();
    // Quotes around a number or a list are a spreadsheet's, and then it has quoted every cell.
    let is_saved = cells.iter().all(|(text, _)| text.starts_with('"'))
        && cells.iter().any(|(_, ty)| ty.is_some_and(|ty| *ty != Type::Str));
    let read = |(text, ty): (&str, _)| {
        // A spreadsheet also quotes a cell that has quotes, and doubles those inside.
        let unsaved =
            || cell(&text.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\""), ty);
        if is_saved { unsaved() } else { cell(text, ty).or_else(unsaved) }
    };
    cells.into_iter().map(read).collect()
}

/// The result has no type.
fn cell(text: &str, ty: Option<&Type>) -> Option<Value> {
    let bare = || Value::Str(text.to_owned());
    if ty == Some(&Type::Str) && !text.starts_with(['"', '\'', '“', '‘']) {
        return Some(bare());
    }
    // Alone, this is more likely a string result than Python's null.
    if text == "None" && ty.is_none() {
        return Some(bare());
    }
    let is_word = ty.is_none() && text.starts_with(char::is_alphabetic);
    literal::parse(text).ok().or_else(|| is_word.then(bare))
}
