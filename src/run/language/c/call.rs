//! Appends the call of its functions to a C or C++ solution.
//!
//! The call comes after the solution's macros, such as `#define int long long`. A word that it takes
//! from a function's signature must mean what it meant there, and every other word what it means
//! in the language. So the first kind is saved at the function and restored, and the second undefined.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::Write;

use regex::regex;

use crate::run::code::{Code, words};

pub struct Call {
    /// Where the function's name is.
    pub at: usize,
    pub statements: String,
    /// The parts of the statements that come from the solution.
    pub borrowed: String,
}

/// The solution's text, then `helpers`, and a `main` that makes the call which it is asked for.
pub fn append(code: &Code, helpers: &str, calls: &[Call]) -> String {
    let (mut cases, mut saves) = (String::new(), Vec::new());
    // Macros are restored from a stack, so the last function comes first.
    let mut numbered: Vec<_> = calls.iter().enumerate().collect();
    numbered.sort_by_key(|(_, call)| Reverse(call.at));
    for (index, Call { at, statements, borrowed }) in numbered {
        let later = regex!(r"#\s*(?:define|undef)\s+(\w+)").captures_iter(&code.text[*at..]);
        let later: BTreeSet<_> = later.map(|found| found.extract::<1>().1[0]).collect();
        for word in later.into_iter().filter(|word| words(borrowed).any(|it| it == *word)) {
            saves.push((*at..*at, format!(r#" _Pragma("push_macro(\"{word}\")") "#)));
            let _ = writeln!(cases, "#pragma pop_macro(\"{word}\")");
        }
        let _ = writeln!(cases, "if (puzzlebench_function() == {index}) {{\n{statements}}}");
    }
    let ours = format!(
        "{helpers}static void puzzlebench_call(void) {{\n{cases}}}\n\
         puzzlebench_status main(void) {{ return puzzlebench_main(puzzlebench_call); }}\n"
    );
    let borrowed: BTreeSet<_> = calls.iter().flat_map(|call| words(&call.borrowed)).collect();
    let is_free = |word: &&str| regex!("^[a-z_]").is_match(word) && !borrowed.contains(word);
    let free: BTreeSet<_> = words(&ours).filter(is_free).collect();
    let undefined: String = free.iter().map(|word| format!("#undef {word}\n")).collect();
    format!("{}\n\n#line 1 \"puzzlebench-call.c\"\n{undefined}{ours}", code.edited(saves))
}

/// The statements that make each call of a design problem, given those for each method.
pub fn dispatch<'a>(methods: impl Iterator<Item = (&'a str, String)>) -> String {
    let case = |(name, body)| format!("if (puzzlebench_take_call({name:?})) {{\n{body}}} else ");
    format!(
        "puzzlebench_size puzzlebench_left = puzzlebench_take_list();\n\
         puzzlebench_give_count('l', puzzlebench_left);\n\
         while (puzzlebench_left--) {{\n{}break;\n}}\npuzzlebench_stop();\n",
        methods.map(case).collect::<String>()
    )
}
