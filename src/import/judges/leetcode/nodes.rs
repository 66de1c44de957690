//! Tells which arguments are linked lists, binary trees and nodes. An example shows only a list of
//! numbers, or one number.

use super::page::Page;
use super::refusals;
use crate::import::fact::{Fact, Kind, Place};
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::{Type, ValueRef};
use crate::text::{Diagnostic, say};

pub fn kinds(page: &Page, table: &Table) -> Result<Vec<Fact>, Diagnostic> {
    let mut facts = Vec::new();
    for field in (0..table.names.len()).map(Place::field) {
        let Some((list, _)) = table.leaves(&field).parent() else { continue };
        match (container(page, table, &list), table.type_at(&list.each())) {
            (Some(kind), Some(Type::Int)) => facts.push(Fact::Is(list, kind)),
            (Some(_), _) => {
                return Err(refusals::other_input(say!(
                    "nodes that hold no integers",
                    "값이 정수가 아닌 노드"
                )));
            }
            (None, _) => {}
        }
    }
    let tree = facts.iter().find_map(|it| match it {
        Fact::Is(place, Kind::Tree) if place.path.is_empty() => Some(place.field),
        _ => None,
    });
    let Some(tree) = tree else { return Ok(facts) };
    for field in (tree + 1..table.names.len()).filter(|&it| is_node(page, &table.names[it])) {
        let node = table.leaves(&Place::field(field));
        if facts.contains(&Fact::Is(Place::field(field), Kind::Tree)) {
            continue;
        }
        if !table.keeps(&Fact::Pick(node.clone(), tree)) {
            return Err(refusals::other_input(say!(
                "a node that may be outside its tree",
                "트리 밖에 있을 수도 있는 노드"
            )));
        }
        facts.extend([Fact::Is(node.clone(), Kind::Node), Fact::Pick(node, tree)]);
    }
    Ok(facts)
}

/// What the innermost lists of a field stand for.
fn container(page: &Page, table: &Table, list: &Place) -> Option<Kind> {
    let name = &table.names[list.field];
    let mut lists = table.examples().flat_map(|it| it.values(list)).filter_map(ValueRef::as_list);
    if lists.any(|it| it.contains(ValueRef::Null)) {
        return Some(Kind::Tree);
    }
    let has_trees = page.says(pattern!(r"(?i)binary (?:search |expression )?tree|\bBST|TreeNode"))
        || name.starts_with("root") && page.says(pattern!(r"\btree\b"));
    let has_links = page.says(pattern!(r"(?i)linked[- ]list|ListNode"));
    if !list.path.is_empty() {
        let is_linked = has_links && name == "lists";
        let are_roots = has_trees && name == "trees" && page.says(pattern!("root nodes"));
        return is_linked.then_some(Kind::Linked).or(are_roots.then_some(Kind::Tree));
    }
    // The constraints give an array a length or an index, and count the nodes of the others.
    let is_array = page.constraints.iter().any(|line| {
        let uses = pattern!(r"(\w+)(?:\.length|\[)").captures_iter(line);
        uses.into_iter().any(|it| it[1] == **name)
    });
    let counts_nodes = page.says(pattern!(r"(?i)node\.val|number of (?:the )?nodes"));
    let is_root = pattern!(r"(?i)root|^tree[0-9]?$").is_match(name);
    let is_head = pattern!(r"(?i)head|^(?:l|list)[0-9AB]$").is_match(name);
    let is_told = !is_array && counts_nodes && !is_node(page, name);
    match () {
        _ if is_root && has_trees => Some(Kind::Tree),
        _ if is_head && (has_links || counts_nodes) => Some(Kind::Linked),
        _ if is_told && has_trees && page.says(pattern!(r"\broots\b")) => Some(Kind::Tree),
        _ if is_told && has_links && page.says(pattern!(r"\bheads\b")) => Some(Kind::Linked),
        _ => None,
    }
}

/// Whether the story calls `name` a node, and nowhere an integer.
fn is_node(page: &Page, name: &str) -> bool {
    let calls = |pattern: &regex::Regex| {
        let found = page.story.iter().flat_map(|it| pattern.captures_iter(it));
        found.into_iter().any(|it| it.iter().flatten().skip(1).any(|it| it.as_str() == name))
    };
    let as_node = pattern!(r"(?:\bnodes?|TreeNode(?: objects)?),? (\w+)(?: and (\w+))?");
    let as_number = pattern!(r"(?:integers?(?: array| value)?|values?|int),? (\w+)(?: and (\w+))?");
    pattern!("^(?:[pqu]|target|nodes?)$").is_match(name) && calls(as_node) && !calls(as_number)
}
