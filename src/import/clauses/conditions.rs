//! The words that make a sentence hold only sometimes: "if", "or", "in a query of type 2".

use super::names::Names;
use super::relations::is_about_indices;
use crate::import::formula::{Chain, Piece, Relation, Sentence, Term, expand};
use crate::import::pattern::pattern;

/// Overwrites a stretch with blanks, so that every place in the text stays where it is.
pub fn blank(text: &mut String, span: std::ops::Range<usize>) {
    text.replace_range(span.clone(), &" ".repeat(span.len()));
}

/// The kinds of query that the sentence is about, whose words are taken out of `text`.
pub fn scope(names: Names, sentence: &Sentence, text: &mut String) -> Vec<String> {
    let scope = pattern!(expand(concat!(
        r"(?:(?:first|second|third|fourth|fifth|{E}-(?:st|nd|rd|th)),? (?:and ",
        r"|or )?)+(?:type|kind|format)s?",
        r"|(?:type|kind)s?[ -]{V}(?:,? (?:and |or )?{V})*",
        r"|(?:{E}, ?)*{E} ?(?:種類目|番目|つ目)の(?:形式の)?",
        r"|(?:タイプ|種類|形式|クエリ) ?{E}(?:, ?{E})*(?: ?の)?"
    )));
    let Some(found) = scope.find(text).filter(|_| names.bindings.iter().any(|it| it.tag.is_some()))
    else {
        return Vec::new();
    };
    let ordinals = ["first", "second", "third", "fourth", "fifth"]
        .into_iter()
        .zip(1..)
        .filter(|it| found.as_str().contains(it.0));
    let tag = |term: &Term| {
        if let Term::Code(tag) = term {
            Some(tag.clone())
        } else {
            term.as_number().map(|it| it.to_string())
        }
    };
    let tags = sentence
        .terms(found.as_str())
        .into_iter()
        .filter_map(tag)
        .chain(ordinals.map(|it| it.1.to_string()))
        .collect();
    blank(text, found.range());
    tags
}

/// Makes one relation of `x = 1 or x = 2`, and of `x_i ≠ x_j or y_i ≠ y_j`.
pub fn join_alternatives(sentence: &mut Sentence) {
    let either = pattern!(expand(
        r"{R}(?:,? ?(?:\bor\b|または|か|,) ?{R})*,? ?(?:\bor\b|または|か) ?(?:{R}|{V})"
    ));
    let Some(span) = either.find(&sentence.text).map(|it| it.range()) else { return };
    let stretch = &sentence.text[span.clone()];
    let chains = sentence.chains(stretch);
    let sides = |side: usize| Vec::from_iter(chains.iter().flat_map(|it| it.groups[side].clone()));
    let are_all = |relation| chains.iter().all(|it| it.relations == [relation]);
    let (left, mut right) = (sides(0), sides(1));
    right.extend(sentence.terms(stretch).into_iter().cloned());
    let joined = if are_all(Relation::Equal) && left.iter().all(|it| *it == left[0]) {
        Chain::single(left[0].clone(), Relation::In, Term::Set(right))
    } else if are_all(Relation::Differs) && left.len() == right.len() {
        Chain::single(Term::Tuple(left), Relation::Differs, Term::Tuple(right))
    } else {
        return;
    };
    let mark = sentence.add(Piece::Chain(joined));
    blank(&mut sentence.text, span.clone());
    sentence
        .text
        .replace_range(span.start..span.start + mark.len_utf8(), mark.encode_utf8(&mut [0; 4]));
}

/// Takes out of `text` the relations that only say how indices run, with their "if".
pub fn drop_indices(names: Names, sentence: &Sentence, text: &mut String) {
    let quantifier = pattern!(expand(concat!(
        r"(?:\b(?:if|when|whenever|such that|where) \(?)?({R})(?: ?(?:⇒|ならば|なら",
        r"|のとき|の時))?"
    )));
    let spans = quantifier
        .captures_iter(text)
        .filter(|it| is_about_indices(names, sentence.chains(&it[1])[0]));
    for span in Vec::from_iter(spans.map(|it| it.get_match().range())) {
        blank(text, span);
    }
}

/// Prose has "some" and "after" in its explanations, where they set no condition.
pub fn is_conditional(text: &str, is_strict: bool) -> bool {
    let always = pattern!(expand(concat!(
        r"\b(?:if|when|whenever|unless|otherwise|except|exists?)\b|{R},? or {R}",
        r"|⇒|なら|とき|場合|時|存在|{R} ?(?:または|か) ?{R}"
    )));
    always.is_match(text)
        || is_strict
            && pattern!(expand(r"\b(?:there (?:is|are)|some|after|before)\b")).is_match(text)
}
