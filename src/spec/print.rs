//! Writes an input as the text that a program reads from standard input.

use std::fmt::Write;
use std::io;

use super::layout::{Ending, int_row, is_block, resembles, spacing};
use super::scalar;
use super::schema::{Kind, Record, Schema, Spacing};
use crate::model::{IntsRef, ListRef, Value, ValueRef};

/// About how many bytes are gathered for one write.
const PIECE: usize = 1 << 16;

pub fn input(record: &Record, values: &[Value]) -> String {
    let mut printer = Printer { out: String::new(), line_is_new: true, sink: None };
    printer.block(record, values.into(), true);
    printer.out
}

pub fn write(record: &Record, values: &[Value], out: &mut dyn io::Write) -> io::Result<()> {
    let mut result = Ok(());
    let mut sink = |piece: &str| {
        if result.is_ok() {
            result = out.write_all(piece.as_bytes());
        }
    };
    let mut printer = Printer { out: String::new(), line_is_new: true, sink: Some(&mut sink) };
    printer.block(record, values.into(), true);
    let rest = printer.out;
    sink(&rest);
    result
}

struct Printer<'a> {
    out: String,
    line_is_new: bool,
    /// Takes `out` whenever that is long.
    sink: Option<&'a mut dyn FnMut(&str)>,
}

impl Printer<'_> {
    fn block(&mut self, record: &Record, values: ListRef, ends_input: bool) {
        for (start, members) in record.lines() {
            if let ([member], Some(value)) = (members, values.get(start)) {
                self.lines(&member.schema, value, ends_input && start + 1 == record.members.len());
                continue;
            }
            for (index, member) in members.iter().enumerate() {
                let Some(value) = values.get(start + index) else { break };
                self.in_line(&member.schema, value, index + 1 == members.len());
            }
            self.end_line();
        }
    }

    /// Writes a value that has its line, or its lines, to itself.
    fn lines(&mut self, schema: &Schema, value: ValueRef, ends_input: bool) {
        match (&schema.kind, value) {
            (Kind::Record(record), ValueRef::List(values)) if is_block(schema) => {
                self.block(record, values, ends_input);
            }
            (Kind::List(list), ValueRef::List(items)) if is_block(schema) => {
                let ending = list.ending_over_lines();
                if ending == Ending::Counted {
                    _ = writeln!(self.out, "{}", items.len());
                }
                if let (ListRef::Rows(rows), Some(_)) = (items, int_row(&list.item)) {
                    for row in rows.iter() {
                        self.ints(row);
                        self.end_line();
                    }
                } else {
                    for (index, item) in items.iter().enumerate() {
                        self.lines(&list.item, item, ends_input && index + 1 == items.len());
                    }
                }
                if ending == Ending::Open && !ends_input {
                    self.end_line();
                }
            }
            _ => {
                self.in_line(schema, value, true);
                self.end_line();
            }
        }
    }

    fn in_line(&mut self, schema: &Schema, value: ValueRef, ends_line: bool) {
        match (&schema.kind, value) {
            (Kind::List(list), ValueRef::List(items)) => {
                if list.ending_in_line(ends_line) == Ending::Counted {
                    self.separate();
                    _ = write!(self.out, "{}", items.len());
                }
                match items {
                    ListRef::Ints(ints) => self.ints(ints),
                    _ => items.iter().for_each(|item| self.in_line(&list.item, item, false)),
                }
            }
            (Kind::Record(record), ValueRef::List(values)) => {
                for (index, (member, value)) in record.members.iter().zip(values.iter()).enumerate()
                {
                    self.in_line(&member.schema, value, ends_line && index + 1 == values.len());
                }
            }
            (Kind::OneOf(choices), ValueRef::List(_)) => {
                let choice = choices.iter().find(|choice| resembles(choice, value));
                self.in_line(choice.unwrap_or(&choices[0]), value, ends_line);
            }
            (_, ValueRef::Str(text)) if ends_line || spacing(schema) == Spacing::Word => {
                self.separate();
                self.out.push_str(text);
            }
            // A string that lands here is written in quotes.
            _ => {
                self.separate();
                scalar::write(schema, value, &mut self.out);
            }
        }
    }

    #[inline]
    fn ints(&mut self, ints: IntsRef) {
        for number in ints.iter() {
            self.separate();
            self.out.push_str(itoa::Buffer::new().format(number));
        }
    }

    #[inline]
    fn separate(&mut self) {
        if let Some(sink) = &mut self.sink
            && self.out.len() >= PIECE
        {
            sink(&self.out);
            self.out.clear();
        }
        if !std::mem::take(&mut self.line_is_new) {
            self.out.push(' ');
        }
    }

    fn end_line(&mut self) {
        self.out.push('\n');
        self.line_is_new = true;
    }
}
