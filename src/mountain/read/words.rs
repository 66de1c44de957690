//! The words around a pasted shape: which ones are known, and which lines are only prose.
//!
//! A word beside the data must be known, since an unknown one may change it: `reversed([0, 1])`.

use super::cursor::is_blank;

/// What a word says about the value after it.
#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    N,
    Tops,
    /// The judge's answer, which is skipped.
    Result,
    /// A call whose arguments are the tops, such as `intArrayOf`.
    ListMaker,
    /// A keyword, a type, or a call that passes its arguments on.
    Filler,
    Unknown,
}

const FILLERS: &str = "input 입력 입력값 solution print println log assert new let var val const mut \
    auto final static int integer long bool boolean number usize i32 i64 u8 list array intarray \
    vector vec";

/// What a spreadsheet shows in place of a value. As a comment, it would hide the rest of its row.
const CELL_ERRORS: [&str; 8] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];

pub fn meaning(word: &str) -> Word {
    let word = word.to_lowercase();
    let name = word.split(['<', '!']).next().unwrap_or_default();
    match name.rsplit(['.', ':']).next().unwrap_or_default() {
        "n" => Word::N,
        "tops" | "top" => Word::Tops,
        "result" | "answer" | "return" | "expected" | "output" | "출력" | "기댓값" => {
            Word::Result
        }
        "of" | "aslist" | "listof" | "arrayof" | "intarrayof" | "mutablelistof" => Word::ListMaker,
        name if FILLERS.split(' ').any(|filler| filler == name) => Word::Filler,
        _ => Word::Unknown,
    }
}

/// The word that starts `text`, with its path and type arguments: `std::vector<int>`, `vec!`.
pub fn word(text: &str) -> &str {
    let is_part = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '!' | '<');
    let mut end = 0;
    loop {
        end += text[end..].find(|c| !is_part(c)).unwrap_or(text.len() - end);
        match &text[end..] {
            rest if rest.starts_with("::") => end += 2,
            rest if rest.starts_with('>') && text[..end].contains('<') => return &text[..=end],
            _ => return &text[..end],
        }
    }
}

/// The digits that start `text`.
pub fn digits(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())]
}

/// What a person would point at as the next thing in `text`.
pub fn token(text: &str) -> &str {
    let is_end = |c: char| is_blank(c) || "\n,;|[](){}".contains(c);
    let end = text.char_indices().skip(1).find(|&(_, c)| is_end(c));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// `true` or `false` at the start of `text`, and its length.
pub fn boolean(text: &str) -> Option<(bool, usize)> {
    let word = word(text).to_ascii_lowercase();
    word.parse().ok().map(|top| (top, word.len()))
}

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

/// The signs between a name and its value. The judge prints `〉`.
pub fn is_assignment(c: char) -> bool {
    matches!(c, '=' | ':' | '〉' | '\u{232A}' | '>')
}

/// The width of the sign that starts `text`, if it is one that stands before a result.
pub fn result_sign(text: &str) -> Option<usize> {
    let sign = ["===", "==", "=>", "->", "→"].into_iter().find(|sign| text.starts_with(sign))?;
    Some(sign.chars().count())
}

/// `text` from its first character that is no separator.
pub fn after_gap(text: &str) -> &str {
    text.trim_start_matches(|c| is_blank(c) || matches!(c, '\n' | ',' | ';' | '|'))
}

/// Whether the rest of the line is a comment or a Markdown code fence.
pub fn is_comment(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    let fence = line.strip_prefix("```").or(line.strip_prefix("~~~"));
    // "```1 1 0 1```" holds tops, and is no fence.
    let names_language = |rest: &str| {
        let rest = rest.trim_matches(['`', '~', ' ']);
        rest.is_empty() || rest.starts_with(char::is_alphabetic) && !rest.contains([' ', '=', '('])
    };
    let is_cell_error = CELL_ERRORS.iter().any(|error| line.starts_with(error));
    line.starts_with('#') && !is_cell_error
        || line.starts_with("//")
        || fence.is_some_and(names_language)
}

/// Whether a line is a title, a table's header or a sentence, with nothing in it like a shape.
pub fn is_prose(line: &str) -> bool {
    let pieces = || line.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty());
    let words = || pieces().filter(|piece| piece.starts_with(char::is_alphabetic));
    if !line.contains(|c: char| c.is_numeric() || "[]{}()".contains(c)) {
        // A lone `l` or `O` is a mistyped top, and a `#` that is no comment a broken cell.
        return !matches!(line.trim(), "l" | "I" | "O" | "o" | "i") && !line.starts_with('#');
    }
    let has_own_words =
        words().any(|word| word.chars().nth(1).is_some() && meaning(word) == Word::Unknown);
    has_own_words && !has_data(line)
}

fn has_data(line: &str) -> bool {
    let is_top = |piece: &str| matches!(piece, "0" | "1");
    let cells: Vec<&str> =
        line.split(|c| is_blank(c) || ",;|".contains(c)).filter(|cell| !cell.is_empty()).collect();
    let opens_list = line.match_indices(is_opener).any(|(at, _)| {
        let inside = after_gap(&line[at + 1..]);
        let after_number = after_gap(&inside[digits(inside).len()..]);
        let is_remark =
            after_number.starts_with(char::is_alphabetic) || !inside.starts_with(['0', '1']);
        inside.is_empty() || boolean(inside).is_some() || !is_remark
    });
    let names_a_value = line.match_indices(is_assignment).any(|(at, _)| {
        let name =
            line[..at].trim_end_matches(is_blank).rsplit(|c: char| !c.is_alphanumeric()).next();
        let has_number =
            after_gap(line[at..].trim_start_matches(is_assignment)).starts_with(char::is_numeric);
        has_number && matches!(meaning(name.unwrap_or_default()), Word::N | Word::Tops)
    });
    let has_bit_string = line
        .split(|c: char| !c.is_ascii_digit())
        .any(|number| number.len() >= 4 && number.trim_matches(['0', '1']).is_empty());
    opens_list
        || names_a_value
        || has_bit_string
        || line.contains("tops.")
        || cells.first().is_some_and(|cell| is_top(cell))
        || cells.windows(2).any(|pair| is_top(pair[0]) && is_top(pair[1]))
}
