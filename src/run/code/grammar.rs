//! What a language says of its syntax, and what is found with that.

/// A tree-sitter grammar, and its kinds of nodes, as its `node-types.json` names them.
#[derive(Clone, Copy, Debug)]
pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// Strings and characters, with their quotes.
    pub quoted: &'static [&'static str],
    /// The contents of those strings that have more around them than quotes.
    pub unquoted: &'static [&'static str],
    /// Code that the grammar keeps as one piece of text, such as the body of a macro.
    pub unparsed: &'static [&'static str],
    pub functions: &'static [&'static str],
    /// Functions that get their name from an assignment.
    pub lambdas: &'static [&'static str],
    /// The list of a function's parameters.
    pub parameters: &'static str,
    /// Classes, modules and the like, whose functions can be called from outside.
    pub owners: &'static [&'static str],
    /// Whether blocks are marked by indentation, and not by braces.
    pub is_indented: bool,
}

impl Grammar {
    pub const fn new(parser: fn() -> tree_sitter::Language) -> Self {
        Self {
            parser,
            quoted: &[],
            unquoted: &[],
            unparsed: &[],
            functions: &[],
            lambdas: &[],
            parameters: "parameters",
            owners: &[],
            is_indented: false,
        }
    }
}

/// The definition of a function that is not local to another.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    /// Where the name starts.
    pub at: usize,
    /// What precedes the name in its declaration: modifiers, a keyword or the result's type.
    pub prefix: String,
    pub parameters: Vec<String>,
    /// What stands between the parameters and the body, such as the result's type.
    pub suffix: String,
    /// The classes and modules around it, outermost first.
    pub owners: Vec<String>,
    /// Where its body starts, if that is known.
    pub body: Option<usize>,
    /// Where it ends, if that is known.
    pub end: Option<usize>,
}

impl Function {
    /// The name with its owners', as in `Solution::solve`.
    pub fn path(&self, separator: &str) -> String {
        [&self.owners[..], std::slice::from_ref(&self.name)].concat().join(separator)
    }

    pub fn takes_exactly(&self, arity: usize) -> bool {
        self.parameters.len() == arity
    }

    /// As [`Self::takes_exactly`], where parameters may have defaults or gather the rest.
    pub fn takes_with_defaults(&self, arity: usize) -> bool {
        let gathers = |text: &String| text.starts_with('*') || text.starts_with("...");
        let all = &self.parameters;
        let required = all.iter().take_while(|text| !gathers(text) && !text.contains('=')).count();
        required <= arity && (arity <= all.len() || all.iter().any(gathers))
    }
}

/// The parameters among the pieces between a list's commas.
pub fn parameters<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    pieces.map(str::trim).filter(|it| !["", "void"].contains(it)).map(str::to_owned).collect()
}

pub fn is_balanced(bare: &str) -> bool {
    let count = |bracket| bare.matches(bracket).count();
    [('(', ')'), ('[', ']'), ('{', '}')].iter().all(|&(open, close)| count(open) == count(close))
}
