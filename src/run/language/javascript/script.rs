//! Turns a file into the body of a function that the harness can run again, line for line.

use std::ops::Range;

use regex::regex;
use tree_sitter::Node;

use crate::run::code::{Code, children};
use crate::run::language::harness::Entry;

type Edit = (Range<usize>, String);

pub fn for_harness(code: &Code, entries: &[Entry]) -> String {
    // Each entry returns at once while the top level runs, however a leftover test reaches it.
    let blocks = entries
        .iter()
        .filter_map(|it| it.function.body)
        .filter(|at| code.bare[*at..].starts_with('{'));
    let guard = "if (puzzlebenchTopLevel.skipsCalls) return;";
    let guards = blocks.map(|at| (at + 1..at + 1, guard.to_owned()));
    // Statements that try it out would leave traces in its global state, and take its time.
    let trials =
        code.outer_nodes(&["expression_statement"]).filter(|it| is_trial(code, *it, entries));
    let trials = trials.map(|trial| (trial.byte_range(), ";".to_owned()));
    code.edited(guards.chain(trials).chain(module_edits(code)))
}

/// A statement that returns the whole program as a function. It takes one line before the first.
pub fn for_program(code: &Code) -> String {
    let start = if is_module(code) { "async function () { 'use strict';" } else { "function () {" };
    format!("return {start}\n{}\n}}", code.edited(module_edits(code)))
}

pub fn is_module(code: &Code) -> bool {
    code.nodes(&["import_statement", "export"]).next().is_some()
}

fn module_edits(code: &Code) -> Vec<Edit> {
    let kinds = ["hash_bang_line", "import_statement", "export_statement", "member_expression"];
    code.nodes(&kinds).filter_map(|node| without_modules(code, node)).collect()
}

/// Whether a statement is one call, which is or holds a call of an entry.
fn is_trial(code: &Code, statement: Node, entries: &[Entry]) -> bool {
    let callee = statement.child(0).map_or("", |call| code.field(call, "function"));
    let mut calls = regex!(r"(\w+)\s*\(").captures_iter(&code.bare[statement.byte_range()]);
    regex!(r"^[\w.]+$").is_match(callee)
        && calls.any(|call| entries.iter().any(|entry| entry.function.name == call[1]))
}

/// What a function's body has for a node that only a module or a file may hold.
fn without_modules(code: &Code, node: Node) -> Option<Edit> {
    let with = match node.kind() {
        "member_expression" if code.text_of(node) != "import.meta.url" => return None,
        "member_expression" => "puzzlebenchTopLevel.url".to_owned(),
        "import_statement" => {
            let module = format!(
                "puzzlebenchTopLevel.require({})",
                code.text_of(node.child_by_field_name("source")?)
            );
            let clauses = children(node).filter(|it| it.kind() == "import_clause");
            let bind = |names: Node| {
                let names = code.bare[names.byte_range()].replace('\n', " ");
                let names = regex!(r"\*\s*as\s+").replace(&names, "").replace(" as ", ": ");
                format!("const {names} = {module};")
            };
            let bindings: String =
                clauses.flat_map(children).filter(Node::is_named).map(bind).collect();
            if bindings.is_empty() { module + ";" } else { bindings }
        }
        _ => {
            let kept =
                node.child_by_field_name("declaration").or(node.child_by_field_name("value"));
            let end = kept.map_or(node.end_byte(), |kept| kept.start_byte());
            return Some((node.start_byte()..end, ";".to_owned()));
        }
    };
    Some((node.byte_range(), with))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::code::Function;

    fn script(text: &str) -> String {
        let function = Function { name: "f".into(), ..Function::default() };
        let code = Code::new(text.into(), super::super::JAVASCRIPT.grammar);
        for_harness(
            &code,
            &[Entry { part: 1, function, arity: 1, fields: Vec::new(), in_place: None }],
        )
    }

    #[test]
    fn only_whole_top_level_trials_are_blanked() {
        let kept = "const g = x =>\n  f(x);\nfunction f(n) {\n  f(n - 1);\n}\ninit();\n";
        assert_eq!(script(&format!("{kept}console.log(f(\n1))\nf(2);")), format!("{kept};\n\n;"));
    }

    #[test]
    fn a_module_becomes_a_script_with_the_same_lines() {
        let module =
            "import fs, {\n a as b } from 'fs';\nexport default function f() {}\nexport { f };";
        let wanted =
            "const fs = require('fs');const {  a: b } = require('fs');\n\n;function f() {}\n;";
        assert_eq!(script(module), wanted.replace("require", "puzzlebenchTopLevel.require"));
    }
}
