//! Writes the `main` that calls a Rust solution, and the types that its judge would define.

use std::fmt::Write;

use regex::regex;

use crate::model::Class;
use crate::run::code::Code;
use crate::run::language::definition::Unit;
use crate::run::language::harness::Entry;
use crate::run::names::plain;

/// Each type's name, its definition, and what lets the harness build and read it.
const NODES: [(&str, &str, &str); 2] = [
    (
        "ListNode",
        "#[derive(PartialEq, Eq, Clone, Debug)] \
         pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> } \
         impl ListNode { pub fn new(val: i32) -> Self { Self { val, next: None } } }",
        "impl puzzlebench::Linked for ListNode { \
         fn make(val: i32, next: Option<Box<Self>>) -> Self { Self { val: val as _, next } } \
         fn parts(&self) -> (i64, Option<&Self>) { (self.val as _, self.next.as_deref()) } }",
    ),
    (
        "TreeNode",
        "#[derive(PartialEq, Eq, Debug)] pub struct TreeNode { pub val: i32, \
         pub left: puzzlebench::Link<TreeNode>, pub right: puzzlebench::Link<TreeNode> } \
         impl TreeNode { pub fn new(val: i32) -> Self { Self { val, left: None, right: None } } }",
        "impl puzzlebench::Tree for TreeNode { \
         fn make(val: i32) -> Self { Self { val: val as _, left: None, right: None } } \
         fn parts(&mut self) -> (i64, [&mut puzzlebench::Link<Self>; 2]) \
         { (self.val as _, [&mut self.left, &mut self.right]) } }",
    ),
];

/// What follows the solution's text.
pub fn appendix(unit: &Unit, entries: &[Entry]) -> String {
    let (code, mut text) = (&unit.main.code, String::new());
    // Some judges declare the type that the solution's `impl` is for.
    if regex!(r"\bimpl\s+Solution\b").is_match(&code.bare)
        && !regex!(r"\b(?:struct|enum|type|union)\s+Solution\b").is_match(&code.bare)
    {
        text += "\nstruct Solution;";
    }
    let is_judges = unit.conditions.is_leetcode() || unit.conditions.has_nodes;
    for (name, definition, access) in NODES {
        if unit.lacks_type(name) {
            text.extend(["\n", definition, access]);
        } else if is_judges && code.words().contains(name) {
            text.extend(["\n", access]);
        }
    }
    text += "\n#[path = \"puzzlebench_harness.rs\"] mod puzzlebench;\n";
    text += "fn main() { puzzlebench::serve(|puzzlebench_call| match puzzlebench_call.function {\n";
    for (index, entry) in entries.iter().enumerate() {
        let body = entry.class().map_or_else(|| of_function(entry), |it| of_class(code, entry, it));
        let _ = writeln!(text, "{index} => {{ {body} }}");
    }
    text + "_ => ::std::result::Result::Ok(()), }) }\n"
}

/// The statements that take so many arguments, and the names of those.
fn takes(count: usize) -> (String, Vec<String>) {
    let names: Vec<_> = (0..count).map(|index| format!("puzzlebench_{index}")).collect();
    (names.iter().map(|name| format!("let {name} = puzzlebench_call.take()?; ")).collect(), names)
}

fn of_function(entry: &Entry) -> String {
    let (path, (takes, mut names)) = (entry.function.path("::"), takes(entry.arity));
    let Some(place) = entry.changed() else {
        return format!("{takes}puzzlebench_call.give(|| {path}({}))", names.join(", "));
    };
    let kept = names[place].clone();
    let (ty, passed) = match entry.function.parameters[place].contains("&mut") {
        true => ("&mut _", format!("&mut *{kept}")),
        false => ("_", format!("::std::clone::Clone::clone(&{kept})")),
    };
    names[place] = passed;
    format!(
        "{}puzzlebench_call.give_list(2); puzzlebench_call.give(|| {path}({}))?; \
         puzzlebench_call.give(|| &{kept})",
        takes.replace(&format!("{kept} ="), &format!("{kept}: {ty} =")),
        names.join(", ")
    )
}

fn of_class(code: &Code, entry: &Entry, class: &Class) -> String {
    let (owner, (first, names)) = (&entry.function.name, takes(entry.arity - 1));
    let mut text = format!(
        "{first}let mut puzzlebench_it = puzzlebench_call.time(|| {owner}::new({})); \
         for _ in 0..puzzlebench_call.take_calls()? {{ match puzzlebench_call.take_method()? {{\n",
        names.join(", ")
    );
    for method in &class.methods {
        let spelled =
            code.functions(&|name| plain(name.trim_start_matches("r#")) == plain(&method.name));
        let own = spelled.iter().find(|it| it.owners.last() == Some(owner));
        let (name, (takes, names)) =
            (own.map_or(&method.name, |it| &it.name), takes(method.parameters.len()));
        let _ = writeln!(
            text,
            "puzzlebench_name if puzzlebench_name == {:?} => \
             {{ {takes}puzzlebench_call.give(|| puzzlebench_it.{name}({}))? }}",
            method.name,
            names.join(", ")
        );
    }
    text + "_ => {} } } ::std::result::Result::Ok(())"
}
