//! Tells whether the words that no phrase explains may still restrict the input.
//!
//! A line under "Constraints" is there to restrict it, so all its words must be known to be idle.
//! Prose mostly explains, in any words at all, so there it takes a word that is known to restrict.

use crate::import::formula::expand;
use crate::import::pattern::pattern;

const IDLE: &str = "\
    a absolute across all alphabet alphabets also among an and any are array as at be both by \
    case cases character characters composed consist consisting consists contain containing \
    contains coordinates data decimal denote denotes directed do does e each edges either \
    element elements english event events every file for form forms from given graph guaranteed \
    has have having here hold holds i if in inclusive input inputs integer integers integral is \
    it it's its latin least length lengths letter letters made multiplied mutually number \
    numbers of on one only or order other over pair pairs pairwise per points problem queries \
    query real representation respectively satisfies satisfy satisfying sequence set sets single \
    so sorted statement string strings such sum test tests than that the then these this those \
    to total tuples undirected up value values vertices weighted where which whose with words";

/// Kana are particles and endings, which are idle unless they deny.
const IDLE_JAPANESE: &str = "\
    入力|与え|含ま|中の|全て|整数|数値|実数|値|文字列|文字|長さ|成[るり]|満た|及び|\
    グラフ|無向|有向|要素|各|総和|合計|テストケース|ケース|クエリ|対[しす]|\
    数列|互い|相|組|保証|構成|任意|全体|ファイル|表[しす]|[個和ぁ-ん]";

/// How many words of `text` are not known to be idle.
pub fn unknown_words(text: &str) -> usize {
    let denials = pattern!("ない|なく|ません|以外").find_iter(text).count();
    let text = pattern!(IDLE_JAPANESE).replace_all(text, " ");
    let words = pattern!(expand(r"[a-z']+|[^ ,.;:(){}。—⇒\-\x{E000}-\x{E7FF}]")).find_iter(&text);
    denials + words.filter(|word| IDLE.split_whitespace().all(|it| it != word.as_str())).count()
}

pub fn restricts(text: &str) -> bool {
    let words = pattern!(expand(concat!(
        r"[≤<≥>≠]|{R}|¿|picture|n't|{E}[ -]digit\b",
        r"|\b(?:assume|distinct|different|unique|sorted|increasing|decreasing|ascending",
        r"|descending",
        r"|chronological|clockwise|counterclockwise|convex|prime|coprime|permutation|tree",
        r"|connected|acyclic|divisib|multiple of|power of",
        r"|odd\b|even\b|exactly (?:one|once)|at (?:least|most)|exceed",
        r"|(?:more|less|[a-z]+er) than|[a-z]+est to (?:the )?[a-z]+est|never|always|must|cannot",
        r"|none\b|neither",
        r"|no\b|not\b|valid|correct|consistent|positive|negative|symmetric|palindrom",
        r"|(?:starts?|begins?|ends?) with {C}",
        r"|(?:first|last) (?:character|letter|digit|symbol)|first {E}[a-z ]* letters",
        r"|format\b|surround|border|(?:first|second) one (?:is|represents|denotes)|. \? .)"
    )));
    words.is_match(text)
}

/// Prose that has one of those words and restricts nothing.
pub fn harmless() -> &'static regex::Regex {
    pattern!(expand(concat!(
        r"\bnumber of [^,;(—]*?(?: and |[,;(—]|$)",
        r"|(?:numbered|indexed|labell?ed|enumerated)\b[^;(]*",
        r"|(?:do not|don't|not to) (?:use|write).*(?:specifi|%).*",
        r"|(?:no|without|not|n't)[a-z ]* (?:leading|trailing|extra)[a-z ]*",
        r"|without (?:the )?(?:quotes|spaces)|not separated[a-z ]*",
        r"|(?:the )?following formats?|no spaces",
        r"|(?:no|(?:not|n't) contain(?: any)?) other (?:characters|symbols)",
        r"|\bor not\b|connected (?:by|with|to)|assume that [a-z ]*numbered.*",
        r"|(?:in|of) (?:the|a|this) (?:tree|permutation)|tree's",
        r"|exactly one (?:space|line|integer|number|string)",
        r"|not? (?:any )?additional[a-z ]*"
    )))
}

/// "No two books have the same height", where that is neither a goal nor a rule of the game.
pub fn is_stated_fact(text: &str) -> bool {
    let states = pattern!(expand(concat!(
        r"(?:^|, |\band |known that )no {E} |\b(?:are|is) (?:all |pairwise )?(?:distinct|unique)\b",
        r"|\ball .* are (?:pairwise )?different|(?:possible to|can) (?:travel|get|reach|go|move)",
        r" (?:from|between) (?:any|every|each)|(?:at most|no more than) one (?:road|edge)"
    )));
    let is_wanted = pattern!(expand(concat!(
        r"\b(?:such|so that|wants?|needs?|should|must|if|whether|find|make|called|task|goal",
        r"|example|after|becomes?|print|output)\b"
    )));
    states.is_match(text) && !is_wanted.is_match(text)
}

/// Whether a sentence of the story promises something of the input.
pub fn is_guarantee(text: &str) -> bool {
    let promises = pattern!(concat!(
        r"guaranteed|guarantees?,? that",
        r"|(?:may|can) assume.*(?:input|given|answer|solution|always|exist)",
        r"|(?:solution|answer) always exists",
        r"|^(?:an?|the) (?:solution|answer) exists|(?:not|never) (?:be )?given as",
        r"|保証|与えられ(?:ない|ません)"
    ));
    let follows = pattern!(concat!(
        r"can be (?:shown|proved|proven)|can (?:show|prove)",
        r"|under (?:the|these)[a-z ]* constraints|constraints[a-z ]* guarantee",
        r"|not guaranteed|no guarantee|証明|制約(?:の?下|のもと)|保証されま?[せな]"
    ));
    promises.is_match(text) && !follows.is_match(text)
}
