//! Writes a source in which each spot asks, as it runs, whether to be itself or one of its edits.
//!
//! `x = a + b;` becomes `{ if (is_chosen(3)) { …its edits… } else { x = a + b; } }`, and the edits
//! are the leaves of a binary search for the chosen number. So one build serves hundreds of edits,
//! and with none it shows which lines run. Each edit has lines of its own, so that a compiler's
//! messages say which it refuses.

use std::collections::BTreeSet;
use std::ops::Range;

use regex::regex;

use super::edit::Edit;
use super::editing::Editing;
use super::spots::{Form, Spot};

#[derive(Default)]
pub struct Switched {
    pub text: String,
    /// The line that the text has come to, counted from 0.
    line: usize,
    /// The lines of each edit, and then those of all the edits of its spot.
    lines: Vec<[Range<usize>; 2]>,
}

/// An edit's number and its spot's text.
type Leaf = (usize, String);

impl Switched {
    /// The edits are numbered from 0, in their order. `start` is where the first statement may go.
    pub(super) fn new(
        (text, start): (&str, usize),
        (editing, is_indented): (&Editing, bool),
        spots: &[Spot],
        edits: &[&Edit],
    ) -> Self {
        let mut writer = Writer { out: Self::default(), editing, is_indented };
        writer.out.lines.resize(edits.len(), [0..0, 0..0]);
        writer.push(&text[..start]);
        writer.push(editing.start);
        let ends = spots.iter().enumerate().map(|(index, it)| (it.range.end, false, !index));
        let starts = spots.iter().enumerate().map(|(index, it)| (it.range.start, true, index));
        let mut done = start;
        for (at, opens, order) in BTreeSet::from_iter(ends.chain(starts)) {
            writer.push(&text[done.min(at)..at]);
            done = at;
            if !opens {
                writer.close(&spots[!order]);
                continue;
            }
            let spot = &spots[order];
            let own = edits.iter().enumerate().filter(|(_, edit)| edit.spot == Some(order));
            let leaves =
                own.map(|(number, edit)| (number, edit.applied(text, spot.range.clone()).0));
            writer.open(order, spot, Vec::from_iter(leaves), &text[spot.range.clone()]);
        }
        writer.push(&text[done..]);
        writer.out
    }

    /// The edits that a compiler's messages point at. Where they point between the edits of a spot,
    /// as at a clash of their types, that is all of them.
    pub fn refused(&self, log: &str) -> BTreeSet<usize> {
        let place = regex!(
            r"(?m)^\S.*?:(\d+):(?:\d+:)? +(?:(?:fatal )?error|required from here)|^  File .*, line (\d+)|^\S.*:(\d+)$"
        );
        let mut refused = BTreeSet::new();
        for found in place.captures_iter(log) {
            let Ok(line) = found.extract::<1>().1[0].parse::<usize>() else { continue };
            let at = |depth: usize| {
                let holds =
                    |number: &usize| self.lines[*number][depth].contains(&(line.max(1) - 1));
                Vec::from_iter((0..self.lines.len()).filter(holds))
            };
            refused.extend(Some(at(0)).filter(|it| !it.is_empty()).unwrap_or_else(|| at(1)));
        }
        refused
    }
}

struct Writer<'a> {
    out: Switched,
    editing: &'a Editing,
    is_indented: bool,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.out.line += text.matches('\n').count();
        self.out.text += text;
    }

    /// Writes all that comes before the spot's own text.
    fn open(&mut self, index: usize, spot: &Spot, leaves: Vec<Leaf>, own: &str) {
        let test = self.editing.is_chosen.replace('@', &(index + 1).to_string());
        let (first, unused) = (self.out.line, [(usize::MAX, own.to_owned())]);
        let all = if leaves.is_empty() { &unused[..] } else { &leaves };
        match &spot.form {
            Form::Line { starts_line: false, indent } => self.push(&format!("\n{indent}")),
            Form::Statement => self.push("{ "),
            _ => {}
        }
        self.branch(&spot.form, &test, |writer, form| writer.search(form, all));
        if let Form::Expression { cast } = &spot.form {
            self.push(&format!("{cast}("));
        }
        for (number, _) in leaves {
            self.out.lines[number][1] = first..self.out.line + 1;
        }
    }

    fn close(&mut self, spot: &Spot) {
        self.push(match spot.form {
            // A statement with no semicolon may end in a comment.
            Form::Statement => "\n} }",
            Form::Line { .. } => "",
            Form::Expression { .. } => "))",
        });
    }

    /// Writes a choice up to where its second branch begins.
    fn branch(&mut self, form: &Form, test: &str, first: impl FnOnce(&mut Self, &Form)) {
        let (before, inner, after) = match form {
            Form::Statement => (format!("if ({test}) {{"), form.clone(), "} else { ".into()),
            Form::Line { indent, .. } => {
                let inner = Form::Line { indent: format!("{indent} "), starts_line: true };
                (format!("if {test}:\n{indent} "), inner, format!("\n{indent}else: "))
            }
            Form::Expression { .. } if self.is_indented => {
                (" (".into(), form.clone(), format!(" if {test} else "))
            }
            Form::Expression { .. } => (format!("({test} ? "), form.clone(), " : ".into()),
        };
        self.push(&before);
        first(self, &inner);
        self.push(&after);
    }

    fn search(&mut self, form: &Form, leaves: &[Leaf]) {
        let (low, high) = leaves.split_at(leaves.len() / 2);
        let Some((number, text)) = high.first() else { return };
        if low.is_empty() {
            return self.leaf(form, *number, text);
        }
        let test = format!("{} < {number}", self.editing.choice);
        self.branch(form, &test, |writer, form| writer.search(form, low));
        match form {
            Form::Line { indent, .. } => {
                self.push(&format!("\n{indent} "));
                self.search(&Form::Line { indent: format!("{indent} "), starts_line: true }, high);
            }
            _ => {
                self.search(form, high);
                self.push(if matches!(form, Form::Statement) { "}" } else { ")" });
            }
        }
    }

    fn leaf(&mut self, form: &Form, number: usize, text: &str) {
        let (before, after) = match form {
            Form::Statement => ("\n".into(), "\n"),
            Form::Line { .. } => (String::new(), if text.is_empty() { "pass" } else { "" }),
            Form::Expression { cast } => (format!("\n{cast}("), ")\n"),
        };
        self.push(&before);
        let first = self.out.line;
        self.push(text);
        if let Some(lines) = self.out.lines.get_mut(number) {
            lines[0] = first..self.out.line + 1;
        }
        self.push(after);
    }
}
