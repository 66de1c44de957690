//! Reads `examples.tsv`: a judge's table of examples, as it is pasted.
//!
//! A row is a literal for each field and one for the result. Tabs part the cells of a copied
//! table, but an editor may turn them into spaces and Markdown has bars, so any of those will do.

use crate::puzzle::Input;
use crate::spec::{Field, Type, Value, literal};
use crate::text::{Diagnostic, plural, quoted};

pub struct Row {
    pub line: usize,
    pub input: Input,
    pub result: Value,
}

/// What judges call the last column.
const RESULTS: [&str; 5] = ["result", "return", "answer", "output", "expected"];

pub fn parse(text: &str, fields: &[Field]) -> Result<Vec<Row>, Diagnostic> {
    // The field in each column.
    let mut columns: Vec<usize> = (0..fields.len()).collect();
    let (mut rows, mut start) = (Vec::new(), 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let span = start..start + line.trim_end().len();
        start += line.len();
        let line = &text[span.clone()];
        if is_decoration(line) {
            continue;
        }
        if let Some(names) = header(line, fields) {
            columns = match_columns(&names, fields)
                .map_err(|(cause, help)| Diagnostic::at(text, span, cause).with_help(help))?;
            continue;
        }
        let types: Vec<&Type> = columns.iter().map(|&field| &fields[field].ty).collect();
        let mut cells = cells(line, &types).map_err(|error| {
            let at = error.span.unwrap_or(0..0);
            let place = span.start + at.start..span.start + at.end;
            Diagnostic { help: error.help, ..Diagnostic::at(text, place, error.cause) }
        })?;
        let found = plural(cells.len() as u64, "value");
        let Some(result) = cells.pop().filter(|_| cells.len() == fields.len()) else {
            let cause = format!("this row has {found}, and should have {}", fields.len() + 1);
            return Err(Diagnostic::at(text, span, cause).with_help(wanted_columns(fields)));
        };
        let mut cells: Vec<(usize, Value)> = columns.iter().copied().zip(cells).collect();
        cells.sort_by_key(|&(field, _)| field);
        let input = cells.into_iter().map(|(field, cell)| literal::widen(cell, &fields[field].ty));
        rows.push(Row { line: number, input: input.collect(), result });
    }
    Ok(rows)
}

/// A blank line, a comment, the table's heading, or the rule under a Markdown header.
fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    line.starts_with('#')
        || line == "입출력 예"
        || line.chars().all(|c| c.is_whitespace() || "|-:".contains(c))
}

fn wanted_columns(fields: &[Field]) -> String {
    let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
    format!("give the columns {}, and then the result", names.join(", "))
}

/// The names in a line that names the columns.
fn header<'a>(line: &'a str, fields: &[Field]) -> Option<Vec<&'a str>> {
    let parts = line.split(|c: char| c.is_whitespace() || "|,;".contains(c));
    let names: Vec<&str> = parts.filter(|name| !name.is_empty()).collect();
    let is_name =
        |name: &&str| name.trim_matches('"').starts_with(|c: char| c.is_alphabetic() || c == '_');
    let names_field = |name: &str| fields.iter().any(|field| field.name == name.trim_matches('"'));
    let (last, others) = names.split_last()?;
    // A row of strings is all words too, so a header must also have the words of one.
    let is_header = if line.contains('"') {
        RESULTS.contains(&last.trim_matches('"')) && others.iter().all(|name| names_field(name))
    } else {
        RESULTS.contains(&last.to_lowercase().as_str())
            || others.iter().all(|name| names_field(name))
    };
    (is_header && !others.is_empty() && names.iter().all(is_name))
        .then(|| names.iter().map(|name| name.trim_matches('"')).collect())
}

/// Columns go by name where all are named as fields, and else by position.
fn match_columns(names: &[&str], fields: &[Field]) -> Result<Vec<usize>, (String, String)> {
    if names.len() != fields.len() + 1 {
        let (found, wanted) = (names.len(), fields.len() + 1);
        let cause = format!("the table has {found} columns, and should have {wanted}");
        return Err((cause, wanted_columns(fields)));
    }
    let names = &names[..fields.len()];
    let field_named = |name: &&str| fields.iter().position(|field| field.name == *name);
    if fields.iter().all(|field| names.contains(&field.name.as_str())) {
        return Ok(names.iter().filter_map(field_named).collect());
    }
    match names.iter().zip(0..).find(|(name, at)| field_named(name).is_some_and(|it| it != *at)) {
        Some((name, _)) => {
            Err((format!("the column {} is out of place", quoted(name)), wanted_columns(fields)))
        }
        None => Ok((0..fields.len()).collect()),
    }
}

fn cells(line: &str, types: &[&Type]) -> Result<Vec<Value>, crate::spec::Error> {
    let mut tabbed: Vec<&str> = line.split('\t').map(str::trim).collect();
    tabbed.retain(|cell| !cell.is_empty());
    let cell = |(column, text): (usize, &&str)| cell(text, types.get(column).copied());
    if tabbed.len() == types.len() + 1
        && let Some(cells) = tabbed.iter().enumerate().map(cell).collect()
    {
        return Ok(cells);
    }
    literal::parse_row(line)
}

/// A cell between tabs, which shows where it ends even if it is a string without quotes. The
/// result has no type.
fn cell(text: &str, ty: Option<&Type>) -> Option<Value> {
    let is_quoted = text.starts_with(['"', '\'', '“', '‘']);
    match literal::parse(text) {
        _ if ty == Some(&Type::Str) && !is_quoted => Some(Value::Str(text.to_owned())),
        Ok(value) => Some(value),
        Err(_) if ty.is_none() && text.starts_with(char::is_alphabetic) => {
            Some(Value::Str(text.to_owned()))
        }
        // A spreadsheet saves a cell that has quotes in quotes, and doubles those inside.
        Err(_) => {
            literal::parse(&text.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\"")).ok()
        }
    }
}
