//! Values as a judge's table of examples writes them: `[[1, 2], [3, 4]]`, `"text"`, `true`.
//!
//! That is JSON, but for what people and other languages do to it: single or curly quotes,
//! `True`, a comma before the closing bracket.

use super::binary_tree::trimmed;
use super::cursor::Cursor;
use super::error::{Error, brief};
use crate::model::{Class, ListBuilder, Type, Value, ValueRef};
use crate::text::{Words, say};

const MAX_DEPTH: usize = 64;

/// Reads one value.
pub fn parse(text: &str) -> Result<Value, Error> {
    let mut reader = Reader { text, at: 0 };
    let value = reader.value(0)?;
    match reader.peek() {
        None => Ok(value),
        Some(_) => Err(reader.expected(say!("the end of the value", "값의 끝"))),
    }
}

/// Reads values with blanks, commas or bars between them, as in a row of a table.
pub fn parse_row(text: &str) -> Result<Vec<Value>, Error> {
    Ok(row(text, false)?.into_iter().map(|(_, value)| value).collect())
}

/// Reads a row in which each value may have a name before it: `nums = [2, 7], target = 9`.
pub fn parse_named_row(text: &str) -> Result<Vec<(Option<&str>, Value)>, Error> {
    row(text, true)
}

fn row(text: &str, takes_names: bool) -> Result<Vec<(Option<&str>, Value)>, Error> {
    let mut reader = Reader { text, at: 0 };
    let mut values = Vec::new();
    loop {
        while reader.eat('|') || (!values.is_empty() && reader.eat(',')) {}
        if reader.peek().is_none() {
            return Ok(values);
        }
        let name = takes_names.then(|| reader.name()).flatten();
        values.push((name, reader.value(0)?));
    }
}

/// Gives `value` the one spelling that `ty` has for it: floats for integers where it asks for floats,
/// and a tree with no nulls at its end.
pub fn widen(value: Value, ty: &Type) -> Value {
    match (value, ty) {
        (Value::Int(number), Type::Float) => Value::Float(number as f64),
        (Value::List(items), Type::List(item)) => {
            Value::List(items.view().values().map(|value| widen(value, item)).collect())
        }
        (Value::List(entries), Type::Tree) => Value::List(trimmed(entries)),
        (Value::List(calls), Type::Calls(class)) => {
            Value::List(calls.view().values().map(|call| widen_call(call, class)).collect())
        }
        (value, _) => value,
    }
}

fn widen_call(call: Value, class: &Class) -> Value {
    let Some(row) = call.as_list() else { return call };
    let name = row.get(0).and_then(ValueRef::as_str);
    let Some(method) = class.methods.iter().find(|it| Some(&*it.name) == name) else { return call };
    let mut types = [&Type::Str].into_iter().chain(method.parameters.iter().map(|it| &it.ty));
    Value::List(row.values().map(|it| widen(it, types.next().unwrap_or(&Type::Str))).collect())
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    /// Reads `name =`, if that comes next.
    fn name(&mut self) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        let (name, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_')?);
        let value = after.trim_start().strip_prefix('=').filter(|_| !name.is_empty())?;
        self.at = self.text.len() - value.len();
        Some(name)
    }

    fn peek(&mut self) -> Option<char> {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        self.text[self.at..].chars().next()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn expected(&mut self, what: Words) -> Error {
        let (width, found) = match self.peek() {
            Some(c) => {
                let word = self.text[self.at..].split_whitespace().next().unwrap_or_default();
                (c.len_utf8(), Words::verbatim(format!("`{}`", brief(word))))
            }
            None => (0, say!("nothing more", "내용의 끝")),
        };
        let help = say!(
            "write values as the judge shows them: 3, \"text\", true, [1, 2]",
            "채점 사이트에 나오는 대로 적으세요: 3, \"text\", true, [1, 2]"
        );
        Error::at(
            &(self.at..self.at + width),
            say!(
                "expected {what}, found {found}",
                "와야 할 것은 {what}인데, 실제로는 {found}입니다"
            ),
            help,
        )
    }

    fn value(&mut self, depth: usize) -> Result<Value, Error> {
        match self.peek() {
            Some('[') if depth < MAX_DEPTH => {
                self.at += 1;
                let mut items = ListBuilder::default();
                while !self.eat(']') {
                    items.push(self.value(depth + 1)?);
                    if !self.eat(',') && self.peek() != Some(']') {
                        return Err(self.expected(say!("`,` or `]`", "`,` 또는 `]`")));
                    }
                }
                Ok(Value::List(items.finish()))
            }
            Some(quote @ ('"' | '\'' | '“' | '‘')) => self.string(quote),
            _ => self.word(),
        }
    }

    fn word(&mut self) -> Result<Value, Error> {
        let rest = &self.text[self.at..];
        let ends = |c: char| c.is_whitespace() || matches!(c, ',' | ']' | '|');
        let word = &rest[..rest.find(ends).unwrap_or(rest.len())];
        let digits = word.replace('−', "-");
        let unsigned = digits.strip_prefix('-').unwrap_or(&digits);
        let value = match word {
            "true" | "True" | "TRUE" => Some(Value::Bool(true)),
            "false" | "False" | "FALSE" => Some(Value::Bool(false)),
            "null" | "None" => Some(Value::Null),
            // `1,000` must not pass for two values.
            _ if unsigned.starts_with("00") => None,
            _ if unsigned.bytes().all(|b| b.is_ascii_digit()) => {
                digits.parse().ok().map(Value::Int)
            }
            _ => digits.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Float),
        };
        let value = value.ok_or_else(|| self.expected(say!("a value", "값")))?;
        self.at += word.len();
        Ok(value)
    }

    fn string(&mut self, quote: char) -> Result<Value, Error> {
        let mut cursor = Cursor { text: self.text, at: self.at };
        if let Some(text) = cursor.quoted() {
            self.at = cursor.at;
            return Ok(Value::Str(text));
        }
        let closer = match quote {
            '“' => '”',
            '‘' => '’',
            same => same,
        };
        let inside = &self.text[self.at + quote.len_utf8()..];
        let Some(end) =
            inside.find([closer, '\n']).filter(|&end| inside[end..].starts_with(closer))
        else {
            let span = self.at..self.at + quote.len_utf8();
            let help = say!("end it with {closer}", "{closer} 기호로 닫으세요");
            return Err(Error::at(
                &span,
                say!("this string is never closed", "문자열이 닫히지 않았습니다"),
                help,
            ));
        };
        self.at += quote.len_utf8() + end + closer.len_utf8();
        Ok(Value::Str(inside[..end].to_owned()))
    }
}
