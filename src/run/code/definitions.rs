//! Finds the definitions of functions in a syntax tree.

use tree_sitter::{Node, Tree};

use super::grammar::{self, Function, Grammar};

/// How many nodes deep a definition may lie. One within two classes lies about six deep.
const DEEPEST: usize = 64;

pub fn find(
    tree: &Tree,
    bare: &str,
    grammar: &Grammar,
    wanted: &dyn Fn(&str) -> bool,
) -> Vec<Function> {
    let mut found = Vec::new();
    let mut pending = vec![(tree.root_node(), Vec::new(), 0)];
    while let Some((node, mut owners, depth)) = pending.pop() {
        let function = defined(node, bare, grammar).filter(|function| wanted(&function.name));
        found.extend(function.map(|function| Function { owners: owners.clone(), ..function }));
        if depth == DEEPEST || [grammar.functions, grammar.lambdas].concat().contains(&node.kind())
        {
            continue;
        }
        let is_owner = grammar.owners.contains(&node.kind());
        if is_owner && let Some(name) = field(node, &["name", "trait", "type"]) {
            // Neither type arguments nor a qualified name's separators are part of a name.
            let path = bare[name.byte_range()].split('<').next().unwrap_or_default();
            owners.extend(path.split("::").map(|name| name.trim().to_owned()));
        }
        // What is defined in any other block is local to that block.
        let is_block = |it: &Node| it.kind() == "block" || bare[it.byte_range()].starts_with('{');
        let inner = children(node).filter(|it| it.child_count() > 0 && (is_owner || !is_block(it)));
        pending.extend(inner.map(|child| (child, owners.clone(), depth + 1)));
    }
    found.sort_by_key(|function| function.at);
    found
}

/// The function that `node` defines, or that it assigns to a name.
fn defined(node: Node, bare: &str, grammar: &Grammar) -> Option<Function> {
    let (function, name, list) = if grammar.functions.contains(&node.kind()) {
        let mut headers = std::iter::successors(Some(node), |it| inner_declarator(*it));
        let (header, list) = headers.find_map(|header| {
            Some((header, children(header).find(|it| it.kind() == grammar.parameters)?))
        })?;
        (node, field(header, &["name", "declarator"])?, Some(list))
    } else {
        let value =
            field(node, &["value", "right"]).filter(|it| grammar.lambdas.contains(&it.kind()))?;
        let name = field(node, &["name", "left"])?;
        (
            value,
            field(name, &["property"]).unwrap_or(name),
            field(value, &["parameters", "parameter"]),
        )
    };
    let prefix = bare[node.start_byte()..name.start_byte()].split_whitespace();
    let prefix = prefix.collect::<Vec<_>>().join(" ");
    let is_whole = list.is_none_or(|list| !list.has_error());
    let body = field(function, &["body"]).map(|body| body.start_byte());
    // An abstract method has no body, and an extension function needs a receiver.
    let has_body = body.is_some() || children(function).last()?.kind() != ";";
    let is_callable = has_body && !prefix.ends_with('.');
    let suffix = list.zip(body).and_then(|(list, body)| bare.get(list.end_byte()..body));
    (name.child_count() == 0 && is_whole && (is_callable || function != node)).then(|| Function {
        name: bare[name.byte_range()].to_owned(),
        at: name.start_byte(),
        prefix,
        parameters: list.map(|list| parameters(list, bare)).unwrap_or_default(),
        owners: Vec::new(),
        suffix: suffix.unwrap_or_default().trim().to_owned(),
        body,
        end: Some(function.end_byte()),
    })
}

/// A function that returns a pointer or a reference has its name and parameters inside that type.
fn inner_declarator(node: Node) -> Option<Node> {
    field(node, &["declarator"])
        .or_else(|| children(node).find(|it| it.kind().ends_with("_declarator")))
}

fn parameters(list: Node, bare: &str) -> Vec<String> {
    // Parameters that share a type, as in `a, b int`, are one node with commas of its own.
    let is_plain = |it: &Node| !bare[it.byte_range()].starts_with(['(', '[', '{']);
    let commas = children(list).filter(is_plain).flat_map(children).filter(|it| it.kind() == ",");
    let marks = children(list).filter(|it| ["(", ",", ")"].contains(&it.kind())).chain(commas);
    let mut cuts: Vec<_> = marks.map(|mark| (mark.start_byte(), mark.end_byte())).collect();
    cuts.extend([list.start_byte(), list.end_byte()].map(|edge| (edge, edge)));
    cuts.sort_unstable();
    grammar::parameters(cuts.windows(2).map(|pair| &bare[pair[0].1..pair[1].0]))
}

/// The first of these fields that `node` has.
fn field<'a>(node: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub fn children(node: Node) -> impl Iterator<Item = Node> {
    node.children(&mut node.walk()).collect::<Vec<_>>().into_iter()
}
