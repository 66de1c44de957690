//! The wordings of constraints in English and Japanese, as patterns for sentences.

use std::sync::LazyLock;

use regex::Regex;

use crate::import::fact::Trait;
use crate::import::formula::{Relation, expand};

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// The subject stands in this relation to the term.
    Is(Relation),
    /// It is at least the first term, and in this relation to the second.
    Between(Relation),
    AtLeast(i128),
    NotZero,
    Length,
    SameLength,
    Parity(i128),
    MultipleOf,
    Choices,
    Distinct,
    Sorted {
        is_descending: bool,
        is_strict: bool,
    },
    Permutation,
    /// Each value comes this often.
    Times(i128),
    Once,
    AtLeastOnce,
    Brackets,
    /// The letter that the subject names, or else the first or the last, is this one.
    Letter(Option<i128>),
    Graph(&'static [Trait]),
}

use Meaning::*;
use Relation::{AtMost, Greater, Less};

/// What the words allow, where a pattern would take them to demand it.
pub const PERMISSION: &str = concat!(
    r"(?:not necessar|(?:not|n't) (?:guaranteed|required|have to|need)",
    r"|\b(?:may|might) (?:[^an]|a[^s]|not be)",
    r"|\b(?:can|could) (?:also )?(?:contain|have|coincide|repeat|occur|appear",
    r"|intersect|overlap|be (?:equal|the same|empty|negative|zero|multi|more|several",
    r"|disconn))",
    r"|possibly|(?:is|are) allowed|possible that|とは限|可能性|こともあ",
    r"|場合もあ)[^;()。]*"
);

const NEGATION: &str = r"(?:no|not|n't|never|without|neither|nor)\b";

/// Earlier phrases are tried first.
const PHRASES: &[(&str, Meaning)] = &[
    (
        concat!(
            r"exactly (?:one\b|once)|only once|ちょうど ?{E} ?(?:つ|個|回|箇所)",
            r"|contains one {C}|ただ一つ"
        ),
        Once,
    ),
    (r"at least (?:one|once)\b|{E} ?(?:つ|個)以上|少なくとも ?{E} ?(?:つ|個)", AtLeastOnce),
    (r"exactly twice|ちょうど ?{E} ?(?:回|つ|個)ずつ", Times(2)),
    (
        concat!(
            r"(?:regular|correct|balanced|valid) (?:bracket|parenthes)[a-z]*(?: sequence",
            r"| string)?|正しい括弧列"
        ),
        Brackets,
    ),
    (
        concat!(
            r"(?:(?:does|do)(?: not|n't) )?(?:begins?|starts?) with (?:an? )?{V}",
            r"|first (?:character|letter|digit)(?: of [a-z ]*{N})? is (?:not )?{C}"
        ),
        Letter(Some(0)),
    ),
    (
        concat!(
            r"(?:(?:does|do)(?: not|n't) )?ends? with (?:an? )?{C}",
            r"|last (?:character|letter|digit)(?: of [a-z ]*{N})? is (?:not )?{C}"
        ),
        Letter(Some(-1)),
    ),
    (r"(?:\b(?:is|are) (?:not )?|は ?){C}(?:\.| ?である|$)", Letter(None)),
    (r"\btrees?\b|木", Graph(&[Trait::Tree])),
    (r"\bsimple\b|単純", Graph(&[Trait::NoLoops, Trait::NoRepeats])),
    (r"acyclic|\bdag\b|{NO}.* cycles?\b|閉路.*(?:ない|ません)", Graph(&[Trait::Acyclic])),
    (
        concat!(
            r"{NO}.*(?:loops?\b.*(?:multi|parallel|duplicate)",
            r"|(?:multi|parallel|duplicate).*loops?\b)[a-z -]*",
            r"|(?:多重辺.*ループ|ループ.*多重辺).*(?:ない|ません)"
        ),
        Graph(&[Trait::NoLoops, Trait::NoRepeats]),
    ),
    (
        r"{NO}.*(?:loops?\b|(?:to|with) itself)|自己ループ.*(?:ない|ません)",
        Graph(&[Trait::NoLoops]),
    ),
    (
        concat!(
            r"{NO}.*(?:multi-?|multiple |parallel |duplicate )(?:edges|roads)",
            r"|.*(?:at most|no more than|not more than) one (?:[a-z]+ )?(?:edge|road",
            r"|link)\b.*|多重辺.*(?:ない|ません)"
        ),
        Graph(&[Trait::NoRepeats]),
    ),
    (
        r"no {E} [^,;]*(?:connects?|joins?) the same (?:{E}|pair of) [a-z]+",
        Graph(&[Trait::NoRepeats]),
    ),
    (
        concat!(
            r"(?:^|[^y] )connected(?: graph| undirected| weighted| simple|[.,;]| and|$)",
            r"|連結|.*(?:travel|reach|\bget|\bgo|path|route|move).*(?:between|from) (?:any",
            r"|every|each).*|.*(?:any|every|each) .*(?:reachable|be reached) from.*",
            r"|.*from (?:any|every|each).*(?:reach|\bget)\b.*",
            r"|.*どの.*(?:行き来|移動|到達).*(?:できる|できます|可能)"
        ),
        Graph(&[Trait::Connected]),
    ),
    (
        concat!(
            r"permutation(?: of (?:the )?(?:[a-z]+ )?(?:from )?{E}(?:(?:, ?| to ",
            r"| and ){E})*)?|(?:{E},? ?)*(?:の順列|の並[べび]替え|を並[べび]替え[たて])"
        ),
        Permutation,
    ),
    (
        concat!(
            r"(?:same|equal) lengths?",
            r"|lengths?.* (?:are|is) (?:equal|the same)(?:$|[.,]| and)|長さ[はが]等し"
        ),
        SameLength,
    ),
    (
        r"(?:strictly )?(?:non-?increasing|non-?ascending)(?: order)?|広義単調減少",
        Sorted { is_descending: true, is_strict: false },
    ),
    (
        r"(?:sorted in )?(?:non-?decreasing|non-?descending)(?: order)?|広義単調増加",
        Sorted { is_descending: false, is_strict: false },
    ),
    (
        r"(?:strictly|is) (?:increasing|ascending)(?: order)?|狭義単調増加",
        Sorted { is_descending: false, is_strict: true },
    ),
    (
        r"strictly (?:decreasing|descending)(?: order)?|狭義単調減少",
        Sorted { is_descending: true, is_strict: true },
    ),
    (r"(?:increasing|ascending) order|昇順", Sorted { is_descending: false, is_strict: true }),
    (r"(?:increasing|ascending) order|昇順", Sorted { is_descending: false, is_strict: false }),
    (r"(?:decreasing|descending) order|降順", Sorted { is_descending: true, is_strict: false }),
    (
        concat!(
            r"(?:between|from|range(?: of)?) {E} (?:and|to|through) {E}",
            r"|{E} (?:to|through) {E}|{E} ?(?:文字|桁)?以上,? ?{E} ?(?:文字|桁)?以下"
        ),
        Between(AtMost),
    ),
    (r"{E} ?以上,? ?{E} ?未満", Between(Less)),
    (
        concat!(
            r"(?:at most|(?:not|n't|never) exceed(?:ing|s)?",
            r"|(?:no|not|n't)(?: be)? (?:more|greater|larger|longer|bigger) than|up to",
            r"|(?:less|smaller) (?:than )?or equal(?: to)?|(?:is|are) bounded by) {V}",
            r"|{E} or (?:less|fewer)|{E} ?(?:文字|桁)?(?:以下|を超えない)"
        ),
        Is(AtMost),
    ),
    (
        concat!(
            r"(?:at least|(?:no|not|n't)(?: be)? (?:less|smaller|fewer) than",
            r"|(?:greater|more) (?:than )?or equal(?: to)?) {E}|{E} or (?:more|greater)",
            r"|{E} ?(?:文字|桁)?以上"
        ),
        Is(Relation::AtLeast),
    ),
    (r"(?:strictly )?(?:less|smaller) than {E}|{E} ?未満", Is(Less)),
    (r"(?:strictly )?(?:greater|larger) than {E}|{E} ?より大き", Is(Greater)),
    (
        concat!(
            r"(?:lengths?|size)(?: of| is| equals| exactly| equal to|-)? ?{E}(?:$",
            r"|[^0-9]??)|{E}(?: [a-z]+){0,3} (?:characters|letters|symbols|digits)",
            r"|長さ[がは]? ?{E}|{E} ?文字の"
        ),
        Length,
    ),
    (r"\b(?:is|are|equals?|equal to) {E}\.?$", Is(Relation::Equal)),
    (r"non-?negative|非負", AtLeast(0)),
    (r"non-?zero", NotZero),
    (r"none of them is {E}", Is(Relation::Differs)),
    (r"positive|natural|non-?empty|not empty|正の?整数|空でない", AtLeast(1)),
    (r"\bodd\b|奇数", Parity(1)),
    (r"\beven\b|偶数", Parity(0)),
    (r"(?:multiples? of|divisible by) {E}|{E} ?の倍数", MultipleOf),
    (
        concat!(
            r"{V}(?:, ?{V})*,? ?(?:\bor\b|または|か) ?{V}",
            r"|one of {V}(?:,? (?:and )?{V})+|{V}(?:, ?{V})+ ?の(?:いずれか|どれか|どちらか)"
        ),
        Choices,
    ),
    (
        concat!(
            r"distinct|different|unique\b",
            r"|no {E} (?:[a-z]+ ){1,4}(?:coincide|match|are (?:the same|equal|identical)",
            r"|(?:are|is) (?:located )?(?:at|in) the same [a-z]+)|異なる|異なり"
        ),
        Distinct,
    ),
];

pub static ALL: LazyLock<Vec<(Regex, Meaning)>> = LazyLock::new(|| {
    let compile = |&(pattern, meaning): &(&str, Meaning)| {
        (
            Regex::new(&expand(&pattern.replace("{NO}", NEGATION)))
                .expect("the pattern is well formed"),
            meaning,
        )
    };
    PHRASES.iter().map(compile).collect()
});
