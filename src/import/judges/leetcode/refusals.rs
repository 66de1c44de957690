//! The problems that cannot be checked, each refused by the name of its kind.

use super::page::Page;
use crate::import::pattern::pattern;
use crate::text::Diagnostic;

const ALGORITHMS: &str =
    "only an algorithm problem, whose function or class gets the examples' values, can be checked";

fn refuse(kind: &str) -> Result<(), Diagnostic> {
    Err(Diagnostic::new(format!("this is {kind}")).with_help(ALGORITHMS))
}

pub fn other_input(what: &str) -> Diagnostic {
    Diagnostic::new(format!("this problem's function gets {what}, which cannot be described"))
        .with_help(
            "an argument can be a number, a string, a list, a ListNode or a TreeNode, as the \
             examples give it",
        )
}

/// Database and shell problems, whose examples are no values.
pub fn by_language(page: &Page) -> Result<(), Diagnostic> {
    let has_drawn_table = page.examples.iter().any(|it| it.input.contains("+---"));
    let has_schema = page.says(pattern!(r"(?i)^\|? ?Column Name[ |]+Type"));
    if !page.has_example_heading {
        Ok(())
    } else if has_drawn_table && page.says(pattern!("DataFrame")) {
        refuse("a pandas problem")
    } else if has_drawn_table && (has_schema || page.says(pattern!(r"^Table:|\bSQL\b"))) {
        refuse("a database problem, to be solved in SQL")
    } else if page.examples.is_empty() && page.says(pattern!(r"bash script|text file \w+\.txt")) {
        refuse("a shell problem")
    } else {
        Ok(())
    }
}

pub fn by_words(page: &Page) -> Result<(), Diagnostic> {
    let inputs =
        page.examples.iter().map(|it| pattern!(r#""[^"]*""#).replace_all(&it.input, "\"\""));
    let inputs = Vec::from_iter(inputs).concat();
    let threads = pattern!(concat!(
        r"(?i)thread-safe|multi-?threaded|(?:different|multiple|two|three|four|five|separate)",
        r" threads|\bthread [A-D]\b|kinds of threads|deadlock"
    ));
    let javascript = pattern!(concat!(
        r"JavaScript|JSON\.(?:parse|stringify)|valid JSON|\b(?:a|the",
        r"|new) [Pp]romise\b[^sd]|setTimeout",
        r"|(?:enhances?|to) all (?:arrays|functions|strings|date objects)",
        r"|generator (?:function|object)",
        r"|built-in Array\.|[Ll]odash|asynchronous function|return (?:a new|a counter) function",
        r"|function fn\b|should return (?:a new function|an object)"
    ));
    let api = pattern!(concat!(
        r"(?:pre-?defined|given an?|following|the|call|provided) API\b|[Ii]nteractive problem",
        r"|problem is interactive|\binterface [A-Z]|[A-Z]\w+ interface",
        r"|is an interface|NestedInteger",
        r"|nestedList|Iterator<|given an? (?:object|instance) (?:\w+ )?of ",
        r"(?:the )?class|\bread4\b|\brand7\b",
        r"|(?:don't|do not|not) have (?:direct )?access to|blindfolded",
        r"|helper function|Master\.guess",
        r"|hidden (?:grid|formula)|data structure of employee"
    ));
    if page.says(threads) {
        return refuse("a concurrency problem");
    }
    if page.says(javascript) || pattern!(r"=>|\bfunction\b|= ?\{|\bundefined\b").is_match(&inputs) {
        return refuse("one of LeetCode's JavaScript problems, on functions and objects");
    }
    if page.says(api) {
        return refuse("a problem with a hidden API, whose side puzzlebench cannot play");
    }
    let nodes = pattern!(concat!(
        r"(?:class|struct) Node\b|random pointer|parent pointer|[Qq]uad-?[Tt]ree",
        r"|(?:a|the) (?:[Cc]ircular|[Dd]oubly)[- ](?:[Dd]oubly[- ])?[Ll]inked",
        r"|PolyNode|polynomial linked",
        r"|Nary-Tree input|reference to its parent|RopeTreeNode"
    ));
    let is_n_ary =
        page.says(pattern!("(?i)n-ary tree")) && pattern!("^(?:root|tree) ").is_match(&inputs);
    let hidden = pattern!(concat!(
        r"is not passed as a parameter|not available to|not be given access to|cloned tree",
        r"|judge will (?:then )?create the linked"
    ));
    let round_trip = pattern!(concat!(
        r"(?:[Dd]esign|[Ii]mplement) (?:an algorithm|a class|the) (?:to )?",
        r"(?:serialize and deserialize",
        r"|encode)|encode and decode (?:methods|algorithms)"
    ));
    // With no calls in the examples, the judge drives the class in a way of its own.
    let class = pattern!(r"^Implement (?:the \w+ class|class \w+):");
    let is_function = !inputs.starts_with('[');
    match () {
        _ if page.says(round_trip) => Err(other_input("its own encoding back to decode")),
        _ if page.says(hidden) || is_function && page.says(class) => {
            Err(other_input("something other than the examples' input"))
        }
        _ if is_n_ary || is_function && page.says(nodes) => {
            Err(other_input("nodes other than ListNode and TreeNode"))
        }
        _ => Ok(()),
    }
}
