//! Turns what a harness sent into the answer that a judge would compare.

use regex::regex;

use super::language::{Entry, Source};
use crate::model::{InPlace, Returned, Signature, Type, Value};

/// What that takes, for one function.
pub struct AnswerForm {
    in_place: Option<InPlace>,
    /// The answer is a linked list or a tree, or has some, so a null is an empty one.
    may_be_nodes: bool,
    /// The answer is one node, which goes by its value as the arguments do.
    is_one_node: bool,
    /// The result is declared as a node, in a language that would let it be anything.
    must_be_node: bool,
    /// For a design problem: the methods whose results nobody looks at.
    void_methods: Option<Vec<String>>,
}

impl AnswerForm {
    pub fn new(source: &Source, entry: &Entry, signature: &Signature) -> Self {
        let types = || entry.fields.iter().map(|field| &field.ty);
        let names_nodes = ["ListNode", "TreeNode"].iter().any(|it| source.code.text.contains(it));
        let function = &entry.function;
        let documented = source.code.documented_result(function).unwrap_or_default();
        let suffix = source.code.written(&function.suffix, function.at);
        let declared = [&function.prefix, suffix, documented].concat();
        let is_plain_list =
            regex!(r"\[|List|Array").is_match(&declared) && !declared.contains("Node");
        let node = regex!(r"^\W*(?:Optional\W+)?(?:List|Tree)Node\b[^\[]*$");
        let is_scalar = signature.results.is_list == Some(false);
        Self {
            in_place: entry.in_place,
            may_be_nodes: !is_scalar
                && !is_plain_list
                && (names_nodes || types().any(Type::has_nodes)),
            must_be_node: source.language.is_script
                && entry.in_place.is_none()
                && [suffix, documented].iter().any(|it| node.is_match(it)),
            is_one_node: is_scalar
                && types().any(|ty| [Type::Node, Type::list(Type::Node)].contains(ty)),
            void_methods: signature.class().map(|_| signature.results.void_methods.clone()),
        }
    }

    /// `is_node` if what was sent is a linked list or a tree.
    pub fn answer(&self, sent: Returned, is_node: bool, arguments: &[Value]) -> Returned {
        match (sent, self.in_place, &self.void_methods) {
            (plain @ (Returned::List(_) | Returned::Int(_)), ..)
                if self.must_be_node && !is_node =>
            {
                Returned::Other(format!("{plain} (not a node)"))
            }
            (Returned::List(results), _, Some(void)) => of_calls(results, arguments, void),
            (Returned::List(mut pair), Some(in_place), _) if pair.len() == 2 => {
                let changed = with_empty_lists(pair.remove(1));
                if in_place.returns_length { start_of(changed, &pair[0]) } else { changed }
            }
            (Returned::List(nodes), ..) if self.is_one_node => {
                nodes.into_iter().next().unwrap_or(Returned::Null)
            }
            (sent, ..) if self.is_one_node && is_null(&sent) => Returned::Null,
            (sent, ..) if self.may_be_nodes => with_empty_lists(sent),
            (sent, ..) => sent,
        }
    }
}

fn is_null(value: &Returned) -> bool {
    matches!(value, Returned::Other(text) if ["None", "null", "undefined"].contains(&&**text))
}

fn with_empty_lists(value: Returned) -> Returned {
    match value {
        Returned::List(items) => Returned::List(items.into_iter().map(with_empty_lists).collect()),
        value if is_null(&value) => Returned::List(Vec::new()),
        value => value,
    }
}

/// A length that the list does not have is shown after its items, and so is never right.
fn start_of(changed: Returned, length: &Returned) -> Returned {
    let Returned::List(mut items) = changed else { return changed };
    match length.to_string().parse() {
        Ok(length) if length <= items.len() => items.truncate(length),
        _ => items.push(Returned::Other(format!("(length {length})"))),
    }
    Returned::List(items)
}

/// The judge's list starts with a null for the constructor.
fn of_calls(results: Vec<Returned>, arguments: &[Value], void: &[String]) -> Returned {
    let calls = arguments.last().and_then(Value::as_list).into_iter().flat_map(|it| it.iter());
    let settled = results.into_iter().zip(calls).map(|(result, call)| {
        let name = call.method_name();
        let is_void = void.iter().any(|it| Some(it.as_str()) == name);
        if is_void || is_null(&result) { Returned::Null } else { result }
    });
    Returned::List([Returned::Null].into_iter().chain(settled).collect())
}
