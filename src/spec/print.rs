//! Writes an input as the text that a program reads from standard input.

use std::fmt::Write;

use super::layout::{Ending, int_row, is_block, resembles, spacing};
use super::scalar;
use super::schema::{Kind, Record, Schema, Spacing};
use crate::model::Value;

pub fn input(record: &Record, values: &[Value]) -> String {
    let mut printer = Printer { out: String::new(), line_is_new: true };
    printer.block(record, values, true);
    printer.out
}

struct Printer {
    out: String,
    line_is_new: bool,
}

impl Printer {
    fn block(&mut self, record: &Record, values: &[Value], ends_input: bool) {
        for (start, members) in record.lines() {
            let values = values.get(start..).unwrap_or_default();
            if let ([member], Some(value)) = (members, values.first()) {
                self.lines(&member.schema, value, ends_input && start + 1 == record.members.len());
                continue;
            }
            for (index, (member, value)) in members.iter().zip(values).enumerate() {
                self.in_line(&member.schema, value, index + 1 == members.len());
            }
            self.end_line();
        }
    }

    /// Writes a value that has its line, or its lines, to itself.
    fn lines(&mut self, schema: &Schema, value: &Value, ends_input: bool) {
        match (&schema.kind, value) {
            (Kind::Record(record), Value::List(values)) if is_block(schema) => {
                self.block(record, values, ends_input);
            }
            (Kind::List(list), Value::List(items)) if is_block(schema) => {
                let ending = list.ending_over_lines();
                if ending == Ending::Counted {
                    _ = writeln!(self.out, "{}", items.len());
                }
                let has_int_rows = int_row(&list.item).is_some();
                for (index, item) in items.iter().enumerate() {
                    if has_int_rows && let Value::List(cells) = item {
                        cells.iter().for_each(|cell| self.cell(&list.item, cell));
                        self.end_line();
                    } else {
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

    fn in_line(&mut self, schema: &Schema, value: &Value, ends_line: bool) {
        match (&schema.kind, value) {
            (Kind::List(list), Value::List(items)) => {
                if list.ending_in_line(ends_line) == Ending::Counted {
                    self.separate();
                    _ = write!(self.out, "{}", items.len());
                }
                for item in items {
                    if let Value::Int(_) = item {
                        self.cell(&list.item, item);
                    } else {
                        self.in_line(&list.item, item, false);
                    }
                }
            }
            (Kind::Record(record), Value::List(values)) => {
                for (index, (member, value)) in record.members.iter().zip(values).enumerate() {
                    self.in_line(&member.schema, value, ends_line && index + 1 == values.len());
                }
            }
            (Kind::OneOf(choices), Value::List(_)) => {
                let choice = choices.iter().find(|choice| resembles(choice, value));
                self.in_line(choice.unwrap_or(&choices[0]), value, ends_line);
            }
            (_, Value::Str(text)) if ends_line || spacing(schema) == Spacing::Word => {
                self.separate();
                self.out.push_str(text);
            }
            // A string that lands here is written in quotes.
            _ => self.cell(schema, value),
        }
    }

    #[inline]
    fn cell(&mut self, schema: &Schema, value: &Value) {
        self.separate();
        scalar::write(schema, value, &mut self.out);
    }

    fn separate(&mut self) {
        if !std::mem::take(&mut self.line_is_new) {
            self.out.push(' ');
        }
    }

    fn end_line(&mut self) {
        self.out.push('\n');
        self.line_is_new = true;
    }
}
