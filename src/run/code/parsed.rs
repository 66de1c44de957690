//! A text with its syntax tree.

use std::collections::HashSet;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tree_sitter::{
    Node, ParseOptions, ParseState, Parser, Query, QueryCursor, StreamingIterator, Tree,
};

use super::grammar::{self, Function, Grammar};
use super::{definitions, recovery};

/// A solution parses in milliseconds, but recovering from errors can take quadratic time. A text
/// that takes longer than this goes without a tree.
const LONGEST_PARSE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Code {
    pub text: String,
    /// The text with blanks for comments and for the contents of strings, byte for byte, so that a
    /// search for a word finds only code, and every offset holds for the real text.
    pub bare: String,
    /// Where the contents of each string are.
    pub strings: Vec<Range<usize>>,
    grammar: &'static Grammar,
    tree: Option<Tree>,
}

impl Code {
    pub fn new(text: String, grammar: &'static Grammar) -> Self {
        // A grammar may take a `/*` in a macro's string for a comment, and lose the code after it.
        let is_cut = |it: Node| {
            is(it, grammar.unparsed)
                && text[it.end_byte()..].starts_with("/*")
                && text[it.byte_range()].matches('"').count() % 2 == 1
        };
        let mut tree = parse(&text, grammar);
        if !grammar.unparsed.is_empty() && walk(&tree, |_| true).any(is_cut) {
            tree = None;
        }
        let mut code =
            Self { bare: text.clone(), text, strings: Vec::new(), grammar, tree: tree.clone() };
        let is_comment = |node: Node| node.kind().ends_with("comment");
        let is_hidden =
            |it: Node| is_comment(it) || is(it, grammar.quoted) || is(it, grammar.unquoted);
        // After an error a grammar may pair the wrong quotes, so plain strings are left to recovery.
        let is_doubtful = !code.is_parsed() && !grammar.is_indented;
        let mut has_gaps = is_doubtful;
        for node in walk(&tree, |node| !is_hidden(node)) {
            let range = node.byte_range();
            match is(node, grammar.quoted) {
                true if is_doubtful && code.text[range.clone()].starts_with('"') => {}
                true => code.hide(inside_quotes(&code.text, range), true),
                false if is_hidden(node) => code.hide(range, !is_comment(node)),
                false => has_gaps |= is(node, grammar.unparsed),
            }
        }
        if has_gaps {
            for range in recovery::comments_and_strings(&code.bare) {
                match code.text[range.clone()].starts_with('/') {
                    true => code.hide(range, false),
                    false => code.hide(inside_quotes(&code.text, range), true),
                }
            }
            code.strings.sort_by_key(|range| range.start);
            code.strings.dedup_by_key(|range| range.start);
        }
        code
    }

    fn hide(&mut self, range: Range<usize>, is_string: bool) {
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let blanks: String = self.text[range.clone()].bytes().map(blank).collect();
        self.bare.replace_range(range.clone(), &blanks);
        self.strings.extend(is_string.then_some(range));
    }

    pub fn literals(&self) -> impl Iterator<Item = &str> {
        self.strings.iter().map(|range| &self.text[range.clone()])
    }

    /// The first group of each match, for a pattern that sees no comments and blank strings.
    pub fn captures<'a>(&'a self, pattern: &'a regex::Regex) -> impl Iterator<Item = &'a str> {
        pattern
            .captures_iter(&self.bare)
            .filter_map(|found| Some(&self.text[found.get(1)?.range()]))
    }

    pub fn words(&self) -> HashSet<&str> {
        words(&self.bare).collect()
    }

    /// Whether the grammar understood all of it. If not, it may still be a valid program.
    pub fn is_parsed(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| !tree.root_node().has_error())
    }

    pub(super) fn root(&self) -> Option<Node<'_>> {
        self.tree.as_ref().map(Tree::root_node)
    }

    pub fn is_balanced(&self) -> bool {
        grammar::is_balanced(&self.bare)
    }

    /// The nodes of these kinds, in the order of the text.
    pub fn nodes(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'_>> {
        walk(&self.tree, |_| true).filter(move |node| kinds.contains(&node.kind()))
    }

    /// As [`Self::nodes`], without those that lie within braces.
    pub fn outer_nodes(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'_>> {
        let is_open = |node: Node| node.child(0).is_none_or(|first| first.kind() != "{");
        walk(&self.tree, is_open).filter(move |node| kinds.contains(&node.kind()))
    }

    /// Whether a tree-sitter query matches anywhere. It must capture a node.
    pub fn has(&self, query: &str) -> bool {
        let Some(tree) = &self.tree else { return false };
        Query::new(&tree.language(), query).is_ok_and(|query| {
            let mut cursor = QueryCursor::new();
            cursor.matches(&query, tree.root_node(), self.text.as_bytes()).next().is_some()
        })
    }

    /// A piece of the bare text from `start` on, with its strings, as in Python's `-> "TreeNode"`.
    pub fn written(&self, piece: &str, start: usize) -> &str {
        let at = self.bare[start..].find(piece).map(|offset| start + offset);
        at.and_then(|at| self.text.get(at..at + piece.len())).unwrap_or_default()
    }

    pub fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of a node's field, without quotes. It is empty if there is no such field.
    pub fn field(&self, node: Node, name: &str) -> &str {
        let text = node.child_by_field_name(name).map_or("", |child| self.text_of(child));
        text.trim_matches(['"', '\'', '`'])
    }

    /// The functions whose name is `wanted`, in the order of the text.
    pub fn functions(&self, wanted: &dyn Fn(&str) -> bool) -> Vec<Function> {
        let mut found = self.definitions(wanted);
        // A constructor has the name of its class.
        found.retain(|function| function.owners.last() != Some(&function.name));
        found
    }

    /// The same, with constructors.
    pub fn definitions(&self, wanted: &dyn Fn(&str) -> bool) -> Vec<Function> {
        let in_tree = |tree: &Tree| definitions::find(tree, &self.bare, self.grammar, wanted);
        let mut found = self.tree.as_ref().map(in_tree).unwrap_or_default();
        if !self.is_parsed() {
            // After an error, braces say where a class ends more reliably than the tree does.
            let place = if self.grammar.is_indented { found.len() } else { 0 };
            found.splice(place..place, recovery::find(&self.bare, self.grammar, wanted));
            found.sort_by_key(|function| function.at);
            found.dedup_by_key(|function| function.at);
        }
        found
    }

    pub fn main_function(&self) -> Option<Function> {
        self.functions(&|name| name == "main").into_iter().min_by_key(|main| main.owners.len())
    }

    /// Whether a `return` of the function's own has a value. One whose end is not known may have.
    pub fn returns_a_value(&self, function: &Function) -> bool {
        let Some(end) = function.end else { return true };
        let kinds = [self.grammar.functions, self.grammar.lambdas].concat();
        let is_own = |statement: &Node| {
            let mut around = std::iter::successors(statement.parent(), Node::parent);
            let owner = around.find(|it| is(*it, &kinds));
            owner.is_some_and(|it| {
                it.end_byte() == end && it.start_byte() <= function.body.unwrap_or(0)
            })
        };
        let has_value =
            |it: Node| self.bare[it.byte_range()].trim_end_matches([';', ' ', '\n']) != "return";
        self.nodes(&["return_statement"]).filter(is_own).any(has_value)
    }

    /// Whether it defines a class or a type of this name.
    pub fn defines_type(&self, name: &str) -> bool {
        let definition = regex::regex!(
            r"\b(?:class|struct|type|record|interface)\s+(\w+)\s*(?:[{(:<=]|(?:struct|extends|implements|final)\b)"
        );
        let alias = regex::regex!(r"(?:\b(?:enum|using|typealias)\s|\})\s*(\w+)\s*[{=;]");
        let in_group = regex::regex!(r"(\w+)\s+struct\s*\{");
        [definition, alias, in_group]
            .into_iter()
            .flat_map(|it| self.captures(it))
            .any(|it| it == name)
    }

    /// The type of its result, as the JSDoc before it or the docstring within it gives it.
    pub fn documented_result(&self, function: &Function) -> Option<&str> {
        let comment = regex::regex!(r"@returns?\s*\{([^}]+)[^/]*\*/\s*\w+\s*$");
        let docstring = regex::regex!(r#"^"""[^"]*:rtype: *(\S+)"#);
        let found = comment.captures(&self.text[..function.at]);
        Some(found.or_else(|| docstring.captures(&self.text[function.body?..]))?.get(1)?.as_str())
    }

    /// The text with `with` for the first group of each match, outside comments and strings.
    pub fn replaced(&self, pattern: &regex::Regex, with: &str) -> String {
        let groups = pattern.captures_iter(&self.bare).filter_map(|found| found.get(1));
        self.edited(groups.map(|group| (group.range(), with.to_owned())))
    }

    /// The text with stretches replaced. Their line breaks are kept, so that line numbers hold.
    /// An edit that starts inside another is dropped.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, with) in edits {
            let Some(kept) = self.text.get(done..range.start) else { continue };
            text.extend([kept, &with].into_iter().chain(self.text[range.clone()].matches('\n')));
            done = range.end;
        }
        text + &self.text[done..]
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// A node's named children, without comments.
pub fn parts(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|it| !it.is_extra()).collect()
}

fn parse(text: &str, grammar: &Grammar) -> Option<Tree> {
    let (mut parser, deadline) = (Parser::new(), Instant::now() + LONGEST_PARSE);
    parser.set_language(&(grammar.parser)()).expect("the grammar suits this tree-sitter");
    let mut goes_on = |_: &ParseState| match Instant::now() < deadline {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let options = ParseOptions::new().progress_callback(&mut goes_on);
    parser.parse_with_options(
        &mut |at, _| text.as_bytes().get(at..).unwrap_or_default(),
        None,
        Some(options),
    )
}

fn is(node: Node, kinds: &[&str]) -> bool {
    node.is_named() && kinds.contains(&node.kind())
}

/// Each node before its children, which are visited if it `enters`. There is no recursion, since
/// a tree is as deep as the text makes it.
fn walk(tree: &Option<Tree>, enters: impl Fn(Node) -> bool) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = tree.as_ref().map(Tree::walk);
    std::iter::from_fn(move || {
        let at = cursor.as_mut()?;
        let node = at.node();
        if !(enters(node) && at.goto_first_child()) {
            while !at.goto_next_sibling() {
                if !at.goto_parent() {
                    cursor = None;
                    break;
                }
            }
        }
        Some(node)
    })
}

/// What lies between the first quote of a literal and its last, as in `f"""text"""` or `r#"text"#`.
fn inside_quotes(text: &str, literal: Range<usize>) -> Range<usize> {
    let whole = &text[literal.clone()];
    let Some(open) = whole.find(['"', '\'', '`']) else { return literal };
    let quote = &whole[open..=open];
    let width = if whole[open..].starts_with(&quote.repeat(3)) { 3 } else { 1 };
    let start = literal.start + open + width;
    start
        ..text[start..literal.end]
            .rfind(&quote.repeat(width))
            .map_or(literal.end, |end| start + end)
}
