//! Reads an input's text back into values: the mirror of `print`.
//!
//! Lines matter, so a missing value is reported on its own line and never shifts the rest.
//! Runs of blanks, CRLF and blank lines that cannot mean anything are passed over.

use super::binary_tree::{has_parent, trimmed};
use super::cursor::Cursor;
use super::error::{Error, brief, count};
use super::layout::{Ending, has_text, int_row, is_block, line_has_text, spacing, tag};
use super::schema::{Kind, List, Member, Record, Schema, Spacing};
use super::scope::Scope;
use crate::model::{ListBuilder, Type, Value, ValueList};
use crate::text::{Words, say};

/// How many items may be read from no text at all, as empty lines cut from a file's end are.
const MAX_UNWRITTEN: usize = 1_000_000;

pub fn input(record: &Record, text: &str) -> Result<Vec<Value>, Error> {
    let mut reader = Reader { cursor: Cursor { text, at: 0 }, unwritten: 0, field: "" };
    let values = reader.block(record, &Scope::empty(), true)?;
    reader.cursor.skip_blank_lines();
    if !reader.cursor.input_is_over() {
        let cause = say!(
            "the input goes on after `{field}`, its last field",
            "마지막 필드인 `{field}` 뒤에도 입력이 더 있습니다",
            field = reader.field
        );
        return Err(Error::at(
            &reader.cursor.token().1,
            cause,
            say!("remove the rest, or fix a count", "나머지를 지우거나 개수를 고치세요"),
        ));
    }
    Ok(values)
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    unwritten: usize,
    /// The field being read, for messages.
    field: &'a str,
}

impl<'a> Reader<'a> {
    fn block(
        &mut self,
        record: &'a Record,
        scope: &Scope,
        last: bool,
    ) -> Result<Vec<Value>, Error> {
        let mut values = Vec::with_capacity(record.members.len());
        for (start, members) in record.lines() {
            if let [member] = members {
                self.field = &member.name;
                let last = last && start + 1 == record.members.len();
                let value =
                    self.lines(&member.schema, &scope.enter(record.level, &values), last)?;
                values.push(value);
                continue;
            }
            if line_has_text(members) {
                self.cursor.skip_blank_lines();
            }
            self.members(record, members, scope, &mut values, true)?;
            self.end_line()?;
        }
        Ok(values)
    }

    fn members(
        &mut self,
        record: &Record,
        members: &'a [Member],
        scope: &Scope,
        values: &mut Vec<Value>,
        ends_line: bool,
    ) -> Result<(), Error> {
        for (index, member) in members.iter().enumerate() {
            if record.is_block {
                self.field = &member.name;
            }
            let ends_line = ends_line && index + 1 == members.len();
            let value =
                self.in_line(&member.schema, &scope.enter(record.level, &*values), ends_line)?;
            values.push(value);
        }
        Ok(())
    }

    /// Reads a value that has its line, or its lines, to itself. Nothing follows the `last`.
    fn lines(&mut self, schema: &'a Schema, scope: &Scope, last: bool) -> Result<Value, Error> {
        match &schema.kind {
            Kind::Record(record) if record.is_block => {
                self.block(record, scope, last).map(|values| Value::List(values.into()))
            }
            Kind::List(list) if list.per_line => self.list_of_lines(list, scope, last),
            _ => {
                let unwritten = matches!(&schema.kind, Kind::List(list)
                    if list.len.bounds.is_exact() && list.len.bounds.lo.int(scope) == Some(0));
                if unwritten && !self.cursor.line_is_over() {
                    return Ok(Value::List(ValueList::default()));
                }
                if self.cursor.line_is_over() && has_text(schema) {
                    self.cursor.skip_blank_lines();
                }
                let value = self.in_line(schema, scope, true)?;
                self.end_line()?;
                Ok(value)
            }
        }
    }

    fn list_of_lines(&mut self, list: &'a List, scope: &Scope, last: bool) -> Result<Value, Error> {
        let field = self.field;
        let rest = &self.cursor.text[self.cursor.at..];
        let ending = match rest.lines().next().map(|line| line.trim().parse::<usize>()) {
            _ if !list.has_needless_count() => list.ending_over_lines(),
            Some(Ok(_)) => Ending::Counted,
            _ => Ending::Open,
        };
        let len = self.length(list, ending, scope)?;
        if ending == Ending::Counted {
            self.end_line()?;
        }
        let mut items = ListBuilder::default();
        let mut cells = int_row(&list.item).map(|width| vec![0; width]);
        while len != Some(items.len()) {
            if let Some(cells) = &mut cells
                && self.plain_row(cells)
            {
                items.push_ints(cells.iter().copied());
                continue;
            }
            if len.is_none() {
                if last && !is_block(&list.item) {
                    self.cursor.skip_blank_lines();
                }
                if self.cursor.end_line() {
                    break;
                }
            }
            let start = self.cursor.at;
            let item =
                list.after(items.view(), scope, |scope| self.lines(&list.item, scope, false));
            match (item, len) {
                (Err(_), Some(len)) if self.cursor.text[start..].trim().is_empty() => {
                    return Err(self.too_few(field, items.len(), len));
                }
                (item, _) => items.push(item?),
            }
            self.note_progress(start)?;
        }
        self.field = field;
        Ok(Value::List(items.finish()))
    }

    /// Reads the next line into `cells`, if it is so many short integers with single spaces between.
    fn plain_row(&mut self, cells: &mut [i64]) -> bool {
        let mut cursor = self.cursor;
        let fill = |cell: &mut i64| cursor.short_int().map(|number| *cell = number).is_some();
        let is_plain = cells.iter_mut().all(fill) && cursor.end_line();
        if is_plain {
            self.cursor = cursor;
        }
        is_plain
    }

    fn in_line(
        &mut self,
        schema: &'a Schema,
        scope: &Scope,
        ends_line: bool,
    ) -> Result<Value, Error> {
        match &schema.kind {
            Kind::Int(_) => self.int().map(Value::Int),
            Kind::List(list) if list.is_binary_tree() => self.binary_tree(list, scope, ends_line),
            Kind::List(list) => self.list_in_line(list, scope, ends_line),
            Kind::Record(record) => {
                let mut values = Vec::with_capacity(record.members.len());
                self.members(record, &record.members, scope, &mut values, ends_line)?;
                Ok(Value::List(values.into()))
            }
            _ => match (schema.ty().0, &schema.kind) {
                (Type::List(_), Kind::OneOf(choices)) => self.choice(choices, scope, ends_line),
                (Type::Int, _) => self.int().map(Value::Int),
                (Type::Float, _) => self.token(
                    || say!("a number", "수"),
                    |token| {
                        token
                            .parse()
                            .ok()
                            .filter(|number: &f64| number.is_finite())
                            .map(Value::Float)
                    },
                ),
                (Type::Bool, _) => self.token(
                    || say!("`true` or `false`", "`true` 또는 `false`"),
                    |token| match token {
                        "true" | "True" | "1" => Some(Value::Bool(true)),
                        "false" | "False" | "0" => Some(Value::Bool(false)),
                        _ => None,
                    },
                ),
                _ => self.string(spacing(schema), ends_line).map(Value::Str),
            },
        }
    }

    fn list_in_line(&mut self, list: &'a List, scope: &Scope, ends: bool) -> Result<Value, Error> {
        let len = self.length(list, list.ending_in_line(ends), scope)?;
        let mut items = ListBuilder::default();
        let holds_ints = matches!(list.item.kind, Kind::Int(_));
        while len != Some(items.len()) {
            if holds_ints && let Some(number) = self.cursor.short_int() {
                items.push(Value::Int(number));
                continue;
            }
            let (start, over) = (self.cursor.at, self.cursor.line_is_over());
            if over && len.is_none() {
                break;
            }
            let item =
                list.after(items.view(), scope, |scope| self.in_line(&list.item, scope, false));
            match (item, len) {
                (Err(_), Some(len)) if over => {
                    return Err(self.too_few(self.field, items.len(), len));
                }
                (item, _) => items.push(item?),
            }
            self.note_progress(start)?;
        }
        Ok(Value::List(items.finish()))
    }

    fn binary_tree(&mut self, list: &List, scope: &Scope, ends: bool) -> Result<Value, Error> {
        let len = self.length(list, list.ending_in_line(ends), scope)?;
        let (mut entries, mut nodes) = (ListBuilder::default(), 0);
        while len != Some(entries.len()) && !(len.is_none() && self.cursor.line_is_over()) {
            let (token, span) = { self.cursor }.token();
            let entry = self.token(
                || say!("a 64-bit integer or `null`", "64비트 정수 또는 `null`"),
                |token| match token {
                    "null" | "None" => Some(Value::Null),
                    _ => token.parse().ok().map(Value::Int),
                },
            )?;
            if entry != Value::Null {
                if !has_parent(entries.len(), nodes) {
                    let cause = say!(
                        "`{token}` is a child of a missing node of `{field}`",
                        "`{field}`의 `{token}` 노드는 부모가 없습니다",
                        field = self.field
                    );
                    let help = say!(
                        "list the tree level by level, with no entries for the children of a \
                         `null`",
                        "트리를 레벨 순서로 적되, `null`의 자식은 적지 마세요"
                    );
                    return Err(Error::at(&span, cause, help));
                }
                nodes += 1;
            }
            entries.push(entry);
        }
        Ok(Value::List(trimmed(entries.finish())))
    }

    /// Reads one of several rows, which their first token tells apart.
    fn choice(&mut self, choices: &'a [Schema], scope: &Scope, ends: bool) -> Result<Value, Error> {
        let (token, span) = { self.cursor }.token();
        match choices.iter().find(|choice| tag(choice).is_some_and(|tag| tag == token)) {
            Some(choice) => self.in_line(choice, scope, ends),
            None => {
                let tags: Vec<String> = choices.iter().filter_map(tag).collect();
                let cause = say!(
                    "`{token}` starts no row of `{field}`",
                    "`{field}`에는 `{token}` 값으로 시작하는 행이 없습니다",
                    token = brief(token),
                    field = self.field
                );
                Err(Error::at(
                    &span,
                    cause,
                    say!(
                        "start it with one of {tags}",
                        "다음 중 하나로 시작하세요: {tags}",
                        tags = tags.join(", ")
                    ),
                ))
            }
        }
    }

    fn length(&mut self, list: &List, end: Ending, scope: &Scope) -> Result<Option<usize>, Error> {
        match end {
            Ending::Open => Ok(None),
            Ending::Counted => self
                .token(|| say!("the number of items", "원소의 개수"), |t| t.parse().ok())
                .map(Some),
            Ending::Known => match list.len.steps(scope) {
                Some(len) => Ok(Some(usize::try_from(len.lo).unwrap_or(usize::MAX))),
                None => Err(Error::at(
                    &{ self.cursor }.token().1,
                    say!(
                        "`{length}` is no possible length for `{field}`",
                        "`{length}` 값은 `{field}`의 길이가 될 수 없습니다",
                        length = list.len.bounds.text,
                        field = self.field
                    ),
                    say!(
                        "fix the earlier value that it comes from",
                        "길이를 정하는 앞의 값을 고치세요"
                    ),
                )),
            },
        }
    }

    fn int(&mut self) -> Result<i64, Error> {
        match self.cursor.short_int() {
            Some(number) => Ok(number),
            None => {
                self.token(|| say!("a 64-bit integer", "64비트 정수"), |token| token.parse().ok())
            }
        }
    }

    fn string(&mut self, spacing: Spacing, ends_line: bool) -> Result<String, Error> {
        match spacing {
            Spacing::Word => {
                self.token(|| say!("a word", "단어"), |t| (!t.is_empty()).then(|| t.to_owned()))
            }
            Spacing::Words if self.cursor.line_is_over() => {
                self.token(|| say!("text", "문자열"), |_| None)
            }
            Spacing::Verbatim if ends_line => Ok(self.cursor.rest_of_line().to_owned()),
            _ if ends_line => Ok(self.cursor.rest_of_line().trim_matches([' ', '\t']).to_owned()),
            _ => match self.cursor.quoted() {
                Some(string) => Ok(string),
                None => self.string(Spacing::Word, false),
            },
        }
    }

    fn token<T>(
        &mut self,
        what: fn() -> Words,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        let (token, span) = self.cursor.token();
        parse(token).ok_or_else(|| {
            let (found, help) = match token {
                "" if self.cursor.input_is_over() => {
                    (say!("the end of the input", "입력의 끝"), say!("add it", "값을 추가하세요"))
                }
                "" => (
                    say!("the end of the line", "줄의 끝"),
                    say!("add it to this line", "이 줄에 값을 추가하세요"),
                ),
                _ => (
                    Words::verbatim(format!("`{}`", brief(token))),
                    say!(
                        "write plain values with spaces between them",
                        "값만 공백으로 구분해서 적으세요"
                    ),
                ),
            };
            Error::at(
                &span,
                say!(
                    "expected {what} for `{field}`, found {found}",
                    "`{field}` 자리에 와야 할 것은 {what}인데, 실제로는 {found}입니다",
                    field = self.field,
                    what = what()
                ),
                help,
            )
        })
    }

    fn end_line(&mut self) -> Result<(), Error> {
        if self.cursor.end_line() {
            return Ok(());
        }
        let (token, span) = self.cursor.token();
        let cause = say!(
            "`{token}` is one value too many for `{field}`",
            "`{field}` 뒤에 값이 더 있습니다: `{token}`",
            token = brief(token),
            field = self.field
        );
        Err(Error::at(
            &span,
            cause,
            say!(
                "remove it, move it to the next line, or fix a count",
                "지우거나, 다음 줄로 옮기거나, 개수를 고치세요"
            ),
        ))
    }

    fn too_few(&self, field: &str, found: usize, len: usize) -> Error {
        let cause = say!(
            "`{field}` ends after {items}, and should have {len}",
            "`{field}`의 원소는 {len}개여야 하는데 {found}개에서 끝납니다",
            items = count(found, "item")
        );
        Error::at(
            &(self.cursor.at..self.cursor.at),
            cause,
            say!("add the rest, or fix the count", "나머지를 추가하거나 개수를 고치세요"),
        )
    }

    /// Stops a huge count from being filled with items that take no text.
    fn note_progress(&mut self, start: usize) -> Result<(), Error> {
        self.unwritten += usize::from(self.cursor.at == start);
        if self.unwritten > MAX_UNWRITTEN {
            let cause = say!(
                "the input ends long before `{field}` does",
                "`{field}` 필드를 다 읽기 한참 전에 입력이 끝납니다",
                field = self.field
            );
            return Err(Error::at(
                &(start..start),
                cause,
                say!("add the rest, or fix the count", "나머지를 추가하거나 개수를 고치세요"),
            ));
        }
        Ok(())
    }
}
