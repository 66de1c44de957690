//! A source that is ready to be edited.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use regex::regex;

use super::edit::{Edit, EditKind, Facts};
use super::editing::Editing;
use super::expressions::{is, is_table, within};
use super::numbers;
use super::propose::Proposer;
use super::spots::{Finder, Spot};
use super::switch::Switched;
use super::variables::Variables;
use crate::run::code::grammar::Grammar;
use crate::run::code::parsed::Code;

/// A judge takes less. Finding edits takes time that grows as the square of the length.
const LONGEST_SOURCE: usize = 128 << 10;

/// Code that says nothing about an answer.
const PASSED_OVER: &[&str] = &[
    "import_statement",
    "import_from_statement",
    "import_declaration",
    "package_declaration",
    "preproc_include",
    "preproc_function_def",
    "preproc_call",
    "template_argument_list",
    "ERROR",
];

#[derive(Clone)]
pub struct Editor {
    code: Code,
    grammar: &'static Grammar,
    editing: &'static Editing,
    spots: Vec<Spot>,
}

impl Editor {
    /// If the solution `is_function`, a harness treats its top level in ways of its own.
    pub fn new(
        code: &Code,
        grammar: &'static Grammar,
        editing: &'static Editing,
        is_function: bool,
    ) -> Option<Self> {
        let root = code.root().filter(|_| code.text.len() <= LONGEST_SOURCE)?;
        let only_functions = editing.only_functions || is_function;
        let finder = Finder { code, editing, is_indented: grammar.is_indented, only_functions };
        Some(Self { code: code.clone(), grammar, editing, spots: finder.spots(root) })
    }

    /// The same, with declarations left as they are.
    pub fn cautious(mut self) -> Self {
        self.spots.retain(|spot| !spot.is_initial);
        self
    }

    pub fn spot_count(&self) -> usize {
        self.spots.len()
    }

    /// The first line of a spot.
    pub fn line_of(&self, spot: usize) -> usize {
        self.spots[spot].lines.start
    }

    pub fn text_of(&self, spot: usize) -> &str {
        &self.code.text[self.spots[spot].range.clone()]
    }

    /// For each line that has a spot, whether it ran, given which spots did.
    pub fn lines_run(&self, has_run: impl Fn(usize) -> bool) -> BTreeMap<usize, bool> {
        let (mut lines, mut starts) = (BTreeMap::new(), BTreeMap::new());
        for (index, spot) in self.spots.iter().enumerate() {
            lines.extend(spot.lines.clone().map(|line| (line, has_run(index))));
            *starts.entry(spot.lines.start).or_default() |= has_run(index);
        }
        lines.extend(starts);
        lines
    }

    /// Whether a build takes far longer than a run.
    pub fn is_compiled(&self) -> bool {
        self.editing.widening.is_some()
    }

    /// How many of the first edits one build has room for. It is at least one.
    pub fn room_for(&self, edits: &[&Edit]) -> usize {
        let mut used = 0;
        let fits = |edit: &&&Edit| {
            used += 8 + edit.spot.map_or(0, |it| self.spots[it].range.len());
            used <= self.editing.room
        };
        edits.iter().take_while(fits).count().max(1).min(edits.len())
    }

    /// Each gives another text. They are in the order of their kinds, and then of the text.
    pub fn edits(&self, facts: &Facts) -> Vec<Edit> {
        let (code, editing, is_indented) = (&self.code, self.editing, self.grammar.is_indented);
        let Some(root) = code.root() else { return Vec::new() };
        let variables = Variables::of(code, root, is_indented);
        let mut proposer = Proposer { code, editing, facts, variables, is_indented, edits: vec![] };
        let moduli = numbers::moduli(&proposer);
        let is_quoted = |it| is(it, self.grammar.quoted);
        for node in
            within(root, |it| !is(it, self.grammar.quoted) && !is(it, PASSED_OVER) && !is_table(it))
        {
            proposer.visit(node, is_quoted(node));
            proposer.visit_number(node, &moduli);
        }
        let (mut edits, mut seen) = (proposer.edits, HashSet::new());
        edits.sort_by_key(|edit| edit.kind);
        let hasher = RandomState::new();
        edits.retain(|edit| seen.insert(hasher.hash_one((edit.line, self.change(edit).1))));
        for edit in &mut edits {
            let Range { start, end } = edit.range();
            let holds = |it: &Spot| it.range.start <= start && end <= it.range.end;
            edit.spot =
                self.spots.iter().rposition(holds).filter(|_| edit.kind != EditKind::WiderType);
        }
        edits
    }

    /// The whole text with this one edit.
    pub fn applied(&self, edit: &Edit) -> String {
        edit.applied(&self.code.text, 0..self.code.text.len()).0
    }

    /// Its line before and after, and the bytes that differ in each.
    pub fn change(&self, edit: &Edit) -> (String, String, [Vec<Range<usize>>; 2]) {
        let (text, range) = (&self.code.text, edit.range());
        let start = text[..range.start].rfind('\n').map_or(0, |it| it + 1);
        let end = text[range.end..].find('\n').map_or(text.len(), |it| range.end + it);
        let (after, added) = edit.applied(text, start..end);
        let removed = edit.pieces.iter().map(|(it, _)| it.start - start..it.end - start);
        let mut marks = [Vec::from_iter(removed), added];
        marks.iter_mut().for_each(|it| it.retain(|range| !range.is_empty()));
        let after = if after.trim().is_empty() { String::new() } else { after };
        (text[start..end].to_owned(), after, marks)
    }

    pub fn switched(&self, edits: &[&Edit]) -> Switched {
        let prologue = regex!(r#"\A(?:#!.*\n)?(?:\s*["'] +["'];?)?"#).find(&self.code.bare);
        let start = prologue.filter(|_| !self.editing.start.is_empty()).map_or(0, |it| it.end());
        let language = (self.editing, self.grammar.is_indented);
        Switched::new((&self.code.text, start), language, &self.spots, edits)
    }
}
