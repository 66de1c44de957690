//! The problems that cannot be checked, each refused by the name of its kind.

use super::page::Page;
use crate::import::pattern::pattern;
use crate::text::{Diagnostic, Words, say};

fn refuse(kind: Words) -> Result<(), Diagnostic> {
    Err(Diagnostic::new(say!("this is {kind}", "{kind}입니다")).with_help(say!(
        "only an algorithm problem, whose function or class gets the examples' values, can be \
         checked",
        "함수나 클래스가 예제의 값을 받는 알고리즘 문제만 검사할 수 있습니다"
    )))
}

pub fn other_input(what: Words) -> Diagnostic {
    Diagnostic::new(say!(
        "this problem's function gets {what}, which cannot be described",
        "이 문제의 함수는 입력 명세로 적을 수 없는 것을 받습니다: {what}"
    ))
    .with_help(say!(
        "an argument can be a number, a string, a list, a ListNode or a TreeNode, as the examples \
         give it",
        "인자로는 예제에 나온 그대로의 수, 문자열, 리스트, ListNode, TreeNode만 쓸 수 있습니다"
    ))
}

/// Database and shell problems, whose examples are no values.
pub fn by_language(page: &Page) -> Result<(), Diagnostic> {
    let has_drawn_table = page.examples.iter().any(|it| it.input.contains("+---"));
    let has_schema = page.says(pattern!(r"(?i)^\|? ?Column Name[ |]+Type"));
    if !page.has_example_heading {
        Ok(())
    } else if has_drawn_table && page.says(pattern!("DataFrame")) {
        refuse(say!("a pandas problem", "pandas 문제"))
    } else if has_drawn_table && (has_schema || page.says(pattern!(r"^Table:|\bSQL\b"))) {
        refuse(say!("a database problem, to be solved in SQL", "SQL로 푸는 데이터베이스 문제"))
    } else if page.examples.is_empty() && page.says(pattern!(r"bash script|text file \w+\.txt")) {
        refuse(say!("a shell problem", "셸 문제"))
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
        return refuse(say!("a concurrency problem", "동시성 문제"));
    }
    if page.says(javascript) || pattern!(r"=>|\bfunction\b|= ?\{|\bundefined\b").is_match(&inputs) {
        return refuse(say!(
            "one of LeetCode's JavaScript problems, on functions and objects",
            "함수와 객체를 다루는 LeetCode의 JavaScript 문제"
        ));
    }
    if page.says(api) {
        return refuse(say!(
            "a problem with a hidden API, whose side puzzlebench cannot play",
            "puzzlebench가 대신할 수 없는 숨은 API를 쓰는 문제"
        ));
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
        _ if page.says(round_trip) => {
            Err(other_input(say!("its own encoding back to decode", "직접 인코딩한 결과")))
        }
        _ if page.says(hidden) || is_function && page.says(class) => Err(other_input(say!(
            "something other than the examples' input",
            "예제의 입력이 아닌 값"
        ))),
        _ if is_n_ary || is_function && page.says(nodes) => Err(other_input(say!(
            "nodes other than ListNode and TreeNode",
            "ListNode나 TreeNode가 아닌 노드"
        ))),
        _ => Ok(()),
    }
}
