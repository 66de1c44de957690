//! One small edit, within one line.

use std::ops::Range;

use regex::regex;

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    /// Counted from 1.
    pub line: usize,
    /// The bytes to replace, in order, and the text for each.
    pub(super) pieces: Vec<(Range<usize>, String)>,
    /// How many names and literals it changes. A change of operators alone counts as one.
    pub size: usize,
    /// The innermost spot that holds it. Without one it needs a build of its own.
    pub spot: Option<usize>,
}

/// The likeliest to mend a slip comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    Comparison,
    Word,
    OffByOne,
    Modulus,
    Rounding,
    /// Of a declaration, which no running program can switch.
    WiderType,
    WiderValue,
    Name,
    Operator,
    Swap,
    Removal,
    Limit,
    Constant,
    Variable,
    Doubling,
    VariableForConstant,
}

/// What the statement says, which an edit may use. Nothing comes from a reference.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub modulus: Option<u64>,
    /// The words in the examples' answers, such as `Yes`.
    pub words: Vec<String>,
    /// The words in the examples' inputs, of which a string may be a misspelling.
    pub spellings: Vec<String>,
}

impl Edit {
    /// The bytes `within` a text, edited, and where the new pieces are in that.
    pub(super) fn applied(&self, text: &str, within: Range<usize>) -> (String, Vec<Range<usize>>) {
        let (mut edited, mut added, mut done) = (String::new(), Vec::new(), within.start);
        for (range, with) in &self.pieces {
            edited += &text[done..range.start];
            added.push(edited.len()..edited.len() + with.len());
            edited += with;
            done = range.end;
        }
        (edited + &text[done..within.end], added)
    }

    pub(super) fn range(&self) -> Range<usize> {
        let end = self.pieces.last().map_or(0, |it| it.0.end);
        self.pieces.first().map_or(0, |it| it.0.start)..end
    }
}

pub fn word_count(text: &str) -> usize {
    regex!(r"[\w.]+").find_iter(text).count()
}
