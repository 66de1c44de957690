//! A clause with each term, quoted string and `[a, b]` replaced by one character, and no blanks.
//!
//! What is left is its grammar, which short patterns can match whole: `n은 1 이상 100 이하입니다`
//! becomes `◻은◻이상◻이하입니다`.

use super::names::{Names, is_name_part, members};
use super::terms::Cursor;
use crate::import::fact::{Expr, Fact, Measure, Place, Quantity, Step};
use crate::import::pattern::pattern;
use crate::model::Type;

/// Where the private-use characters of each kind of item start.
const TERMS: u32 = 0xE000;
const STRINGS: u32 = 0xE400;
const ROWS: u32 = 0xE800;

/// A pattern for skeletons, in which `{E}` is a term, `{S}` a string, `{V}` either and `{R}` a row.
pub fn expand(pattern: &str) -> String {
    pattern
        .replace("{E}", r"[\x{E000}-\x{E3FF}]")
        .replace("{S}", r"[\x{E400}-\x{E7FF}]")
        .replace("{V}", r"[\x{E000}-\x{E7FF}]")
        .replace("{R}", r"[\x{E800}-\x{EBFF}]")
}

#[derive(Default)]
pub struct Skeleton {
    pub text: String,
    terms: Vec<Vec<Expr>>,
    strings: Vec<String>,
    /// What remarks such as `(= n)` say.
    pub facts: Vec<Fact>,
    pub aliases: Vec<(String, Quantity)>,
}

/// What a clause that starts with "each element" or "the length" is about.
#[derive(Clone, Default)]
pub struct Implied {
    pub list: Option<Place>,
    pub measured: Option<Place>,
}

impl Skeleton {
    /// `clause` must be shorter than 1024 characters, so that each item has a character.
    pub fn new(clause: &str, names: &Names<'_>, implied: &Implied) -> Self {
        let mut skeleton = Self::default();
        let mut cursor = Cursor { names, rest: clause.trim() };
        let is_korean = pattern!(r"\p{Hangul}").is_match(clause);
        while let Some(first) = cursor.rest.chars().next() {
            if !skeleton.item(&mut cursor, implied) {
                let word = cursor.rest.split(|c| !is_name_part(c)).next().unwrap_or_default();
                if word.is_empty() {
                    let is_reserved = ('\u{E000}'..='\u{F8FF}').contains(&first);
                    skeleton.text.push(if is_reserved { '?' } else { first });
                } else if is_korean {
                    skeleton.string(word);
                } else {
                    skeleton.text += &word.to_lowercase();
                }
                cursor.rest = &cursor.rest[word.len().max(first.len_utf8())..];
            }
            cursor.rest = cursor.rest.trim_start();
        }
        skeleton
    }

    fn mark(&mut self, kind: u32, number: usize) {
        self.text.extend(char::from_u32(kind + number as u32));
    }

    fn string(&mut self, text: &str) {
        self.mark(STRINGS, self.strings.len());
        self.strings.push(text.to_owned());
    }

    fn item(&mut self, cursor: &mut Cursor<'_>, implied: &Implied) -> bool {
        let row = |it: &mut Cursor<'_>| {
            Some(members(it.eat(pattern!(r"^\[([^\[\]]+,[^\[\]]+)\]"))?)?.len())
        };
        if let Some(width) = cursor.attempt(row) {
            self.mark(ROWS, width);
            return true;
        }
        if let Some(quoted) = cursor.eat(pattern!(r#"^(?:"[^"]*"|'[^']*')"#)) {
            let inside = &quoted[1..quoted.len() - 1];
            match cursor.names.aliases.get(inside) {
                Some(meant) => self.term(meant.iter().cloned().map(Expr::Of).collect()),
                None => self.string(inside),
            }
            return true;
        }
        // As in `1 ≤ n = the length ≤ 100`.
        let name_first = cursor.attempt(|it| {
            let name = it.eat(pattern!(r"^([A-Za-z]\w*) *="))?;
            it.names.at_start(name).is_none().then_some((name, it.term()?))
        });
        let (name, term) = name_first.unzip();
        let term = term.or_else(|| cursor.term()).or_else(|| self.unnamed(cursor, implied));
        let Some(term) = term else { return false };
        if let [Expr::Of(quantity)] = &term[..] {
            let remarks: Vec<&str> = std::iter::from_fn(|| cursor.attempt(remark)).collect();
            for name in name.into_iter().chain(remarks) {
                self.name(name, quantity, cursor.names);
            }
        }
        self.term(term);
        true
    }

    fn term(&mut self, term: Vec<Expr>) {
        self.mark(TERMS, self.terms.len());
        self.terms.push(term);
    }

    fn name(&mut self, name: &str, quantity: &Quantity, names: &Names<'_>) {
        // One letter for the length of every item says that they all have the same.
        if let Some((list, Step::Each)) = quantity.place.parent()
            && quantity.measure == Measure::Length
            && name.is_ascii()
        {
            self.facts.push(Fact::Rectangular(list));
        }
        if let Some(field) = names.field(name) {
            self.facts
                .extend(Fact::equal(quantity.clone().into(), Place::field(field).value().into()));
        } else if names.at_start(name).is_none() {
            self.aliases.push((name.to_owned(), quantity.clone()));
        }
    }

    /// A subject that leaves its field unsaid. It stands first, or after the first bound.
    fn unnamed(&self, cursor: &mut Cursor<'_>, implied: &Implied) -> Option<Vec<Expr>> {
        pattern!(expand("^(?:{E}[≤<])?$")).find(&self.text)?;
        // "All elements" and "the strings" may reach past the last field that was named.
        let table = cursor.names.table;
        let fields = || (0..table.names.len()).map(Place::field);
        let rivals = match pattern!("^(?:모든 ?)?(문자열)|^(?:모든|(?i:all|every))")
            .captures(cursor.rest)
        {
            Some(it) if it.get(1).is_some() => {
                fields().filter(|f| table.type_at(&table.leaves(f)) == Some(&Type::Str)).count()
            }
            Some(_) => fields().filter(|field| table.is_list(field)).count(),
            None => 0,
        };
        if rivals > 1 {
            return None;
        }
        let english = |it: &mut Cursor<'_>| {
            it.eat(pattern!(r"^(?i:each|every|all) (?:element|item|value)s?\b"))?;
            Some(implied.list.as_ref()?.each().value())
        };
        let korean = |it: &mut Cursor<'_>| {
            let is_length = it.rest.starts_with("길이") || it.rest.starts_with("크기");
            let place = if is_length { &implied.measured } else { &implied.list };
            let whole = place.as_ref()?.value();
            Some(it.narrowed(whole.clone())).filter(|narrowed| *narrowed != whole)
        };
        let the_string = |it: &mut Cursor<'_>| {
            it.eat(pattern!("^문자열"))?;
            let field = fields().find(|field| table.type_at(field) == Some(&Type::Str))?;
            it.rest.starts_with(['은', '의']).then(|| it.narrowed(field.value()))
        };
        let quantity = cursor.attempt(english).or_else(|| cursor.attempt(korean));
        let quantity = quantity.or_else(|| cursor.attempt(the_string))?;
        (quantity.measure != Measure::Sum).then(|| vec![quantity.into()])
    }

    /// The terms in a stretch of the text, each with all that it stands for.
    pub fn terms(&self, text: &str) -> Vec<Expr> {
        text.chars().filter_map(|c| self.term_at(c)).flatten().cloned().collect()
    }

    pub fn term_at(&self, c: char) -> Option<&[Expr]> {
        self.terms.get((c as u32).checked_sub(TERMS)? as usize).map(Vec::as_slice)
    }

    pub fn string_at(&self, c: char) -> Option<&str> {
        self.strings.get((c as u32).checked_sub(STRINGS)? as usize).map(String::as_str)
    }

    /// The width of the first row in a stretch of the text.
    pub fn width(text: &str) -> Option<usize> {
        let row = pattern!(expand("{R}")).find(text)?.as_str().chars().next()?;
        Some((row as u32 - ROWS) as usize)
    }
}

/// Another name for the quantity just read: `(= n)`, `(the number of roads)`, or `= n` before the
/// next relation. Words that could be a constraint are no name.
fn remark<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let bracketed = pattern!(r"^\( *(?:= *|즉, *)?(\p{Alphabetic}[\w ]*?) *\)");
    let name = cursor.eat(bracketed).or_else(|| {
        let name =
            cursor.eat(pattern!(r"^= *([A-Za-z][A-Za-z0-9_]*|\p{Hangul}[\p{Hangul} ]*)"))?.trim();
        let is_last = pattern!(r"^ *(?:[≤<=]|$)").is_match(cursor.rest);
        (is_last && cursor.names.at_start(name).is_none()).then_some(name)
    })?;
    let constrains = pattern!(concat!(
        r" [0-9]|[홀짝배소약]수|자연수|이[상하내]|미만|초과|제외|중복|정렬|다[른르]|같|아[닌니]|양의|음의|[최항]",
        r"|(?i:\b(?:odd|even|prime|positive|negative|distinct|unique|sorted|not|only|at|multiple)\b)"
    ));
    (!constrains.is_match(name)).then_some(name)
}
