//! What the statement says of the answer: where it is, and what a right one may differ in.

use super::page::Page;
use super::pairs;
use crate::import::examples::Examples;
use crate::import::fact::{Fact, Kind, Place};
use crate::import::pattern::pattern;
use crate::import::settings::{InPlace, Settings};
use crate::model::{Judge, Value, ValueRef};
use crate::puzzle::ONE_ANSWER;
use crate::text::{Words, say};

pub fn settings(
    page: &Page,
    examples: &Examples,
    kinds: &[Fact],
    guesses: &mut Vec<Words>,
) -> Settings {
    let results = &examples.results;
    let in_place = in_place(page, examples, kinds);
    // A design problem's result is the list of what its calls return.
    let depth = results.iter().map(|it| depth(it.view())).max().unwrap_or(0);
    let free_order = page.told().find(|it| frees_order(it)).cloned().or_else(|| noted_order(page));
    let is_ordinary_list = depth > 0 && examples.design.is_none();
    let has_links = kinds.iter().any(|it| matches!(it, Fact::Is(_, Kind::Linked)));
    let mut many_answers = many_answers(page, free_order.is_some());
    let compare = match &free_order {
        Some(_) if is_ordinary_list => Some(order(page, depth, guesses)),
        Some(sentence) if depth > 1 || results.iter().all(|it| it.as_str().is_some()) => {
            many_answers.get_or_insert_with(|| sentence.clone());
            None
        }
        None if is_ordinary_list && many_answers.is_none() && !has_links && asks_for_all(page) => {
            guesses.push(say!(
                "the answer's items may come in any order, as none is asked for",
                "순서를 요구하지 않으므로 답의 원소는 어떤 순서여도 됨"
            ));
            Some(order(page, depth, guesses))
        }
        _ => None,
    };
    let is_built = depth > 0 || results.iter().all(|it| it.as_str().is_some());
    if is_built && many_answers.is_none() && examples.design.is_none() {
        guesses.extend(
            asks_for_some(page)
                .map(|it| say!("{ONE_ANSWER} {it}", "정답은 하나뿐이라고 봄. 지문의 문장: {it}")),
        );
    }
    Settings {
        modulus: modulus(page),
        tolerance: results.iter().any(|it| has_float(it.view())).then(|| tolerance(page)).flatten(),
        compare: compare.into_iter().collect(),
        many_answers,
        in_place,
        ..Settings::default()
    }
}

fn depth(value: ValueRef) -> usize {
    value.as_list().map_or(0, |items| 1 + items.iter().map(depth).max().unwrap_or(0))
}

fn has_float(value: ValueRef) -> bool {
    matches!(value, ValueRef::Float(_))
        || value.as_list().is_some_and(|it| it.iter().any(has_float))
}

fn tolerance(page: &Page) -> Option<f64> {
    let stated = pattern!(r"(?:within|error|less than)[a-z ]* 10\^-([1-9])\b");
    let digits = page.told().find_map(|it| stated.captures(it));
    digits.and_then(|it| format!("1e-{}", &it[1]).parse().ok()).or(Judge::LeetCode.tolerance())
}

fn modulus(page: &Page) -> Option<u64> {
    let asked = pattern!(r"(?i)\bmod(?:ulo)?\b[ (]*(?:10\^9 ?\+ ?([79])|([0-9][0-9_,]{2,}[0-9]))");
    let found = page.story.iter().find_map(|it| asked.captures(it))?;
    match (found.get(1), found.get(2)) {
        (Some(last), _) => Some(1_000_000_000 + last.as_str().parse::<u64>().ok()?),
        (_, whole) => whole?.as_str().replace([',', '_'], "").parse().ok().filter(|&it| it > 1),
    }
}

/// "You can sell the balls in any order" is a rule of the story, and frees nothing.
fn frees_order(sentence: &str) -> bool {
    pattern!(concat!(
        r"(?i)(?:\breturn|answer|output|result).*\b(?:any|arbitrary) order|in any order.*\breturn",
        r"|order of (?:the |your )?(?:output|answer|result|elements|returned).*(?:",
        r"(?:not|n't) matter",
        r"|may be changed|can be changed)|order (?:does not|doesn't) matter"
    ))
    .is_match(sentence)
        && !pattern!(r"(?i)return (?:true|the (?:min|max)imum (?:number|cost|total))")
            .is_match(sentence)
}

fn noted_order(page: &Page) -> Option<String> {
    let frees = pattern!(concat!(
        r"order of the (?:output|answer|result).* (?:not|n't) matter|return",
        r"(?:ed)? .*in any order"
    ));
    let mut notes = page.examples.iter().flat_map(|it| it.explanation.lines());
    notes.find(|it| frees.is_match(it)).map(str::to_owned)
}

/// "Rearrange it such that …", with no word anywhere that picks one of the ways.
fn asks_for_some(page: &Page) -> Option<&String> {
    let some = pattern!(
        r"(?i)\b(?:re(?:arrange|order|construct)|arrange|construct|(?:return|find) an?)\b.*\b(?:such|so) that\b"
    );
    let picks =
        pattern!(r"(?i)lexicograph|smallest|largest|unique|preserv|maximi|\w\[i\] (?:is|==?) ");
    page.story
        .iter()
        .find(|it| some.is_match(it))
        .filter(|_| !page.told().any(|it| picks.is_match(it)))
}

/// "Return all …", with no word on their order anywhere.
fn asks_for_all(page: &Page) -> bool {
    let all =
        pattern!(r"(?i)\b(?:return|find|generate) (?:an? (?:list|array) (?:of|containing) )?all\b");
    let order = pattern!(r"(?i)\border\b|sorted|lexicograph|\bith\b|\w\[i\]");
    page.story.iter().any(|it| all.is_match(it)) && !page.story.iter().any(|it| order.is_match(it))
}

/// Whether the order within each item is free too. If the words do not say, it is: the other
/// mistake would call a right solution wrong.
fn order(page: &Page, depth: usize, guesses: &mut Vec<Words>) -> &'static str {
    let sets = pattern!(concat!(
        r"(?i)subsets|combinations|triplets|quadruplets|anagrams|group (?:the|all)|connections",
        r"|list of groups"
    ));
    let sequences = pattern!(concat!(
        r"(?i)permutations|paths|pairs|coordinates|cells|sequences|partition|board|trees|points",
        r"|sorted order|squares|\w\[[ij]\] ?=|\w\[[ij]\]\[0\]"
    ));
    let asked =
        page.story.iter().filter(|it| pattern!(r"(?i)return|find|group|answer").is_match(it));
    let asked = Vec::from_iter(asked.map(String::as_str)).join(" ");
    match (sets.find(&asked), sequences.find(&asked)) {
        _ if depth < 2 => "any-order",
        (Some(set), Some(sequence)) if sequence.start() < set.start() => "any-outer-order",
        (Some(_), _) => "any-order",
        (None, Some(_)) => "any-outer-order",
        (None, None) => {
            guesses.push(say!(
                "the order within each item of the answer is free too",
                "답의 각 원소 안의 순서도 상관없음"
            ));
            "any-order"
        }
    }
}

/// The sentence that allows several answers. An explanation that shows another order is none.
fn many_answers(page: &Page, has_free_order: bool) -> Option<String> {
    let any = pattern!(concat!(
        r"(?i)\b(?:return|output|print|find|construct) (?:any|either)\b(?: [^o]| of| one|\.|$)",
        r"|(?:multiple|several|many|more than one) (?:\w+ ){0,2}(?:answer|solution",
        r"|result)s?\b.*\b(?:any",
        r"|either)\b(?: [^o]| of| one|\.|$)|\bany (?:answer which|valid \w+ ",
        r"(?:will be|is) accepted)",
        r"|any of them (?:will be|is|are) (?:accepted|considered)|returns? (?:a |the )?random\b",
        r"|randomly (?:picks?|shuffle|return|generate)|(?:pick|generates?) a (?:uniform )?random ",
        r"|\bif\b.*\b(?:multiple|several|more than one)\b.*\breturn\b.*\bany (?:of|one)\b",
        r"|convert it to a height-balanced|return one of the"
    ));
    let also = pattern!(concat!(
        r"(?i)also (?:be )?(?:an? )?(?:accepted|acceptable|(?:valid|correct",
        r"|possible) (?:answer|output",
        r"|solution)|considered correct)|\b(?:another|other) (?:accepted|valid",
        r"|correct|possible) (?:answer",
        r"|output|solution)|(?:is|are) also (?:correct|a solution)|would ",
        r"(?:also )?be accepted|are accepted"
    ));
    let told = page.told().find(|it| any.is_match(it)).cloned();
    let mut notes =
        page.examples.iter().flat_map(|it| it.explanation.lines().chain(it.output.lines()));
    let has_parts = page.examples.iter().any(|it| it.output.starts_with(['[', '"']));
    told.or_else(|| {
        let note = notes.find(|it| has_parts && !has_free_order && also.is_match(it))?;
        Some(note.to_owned())
    })
}

fn in_place(page: &Page, examples: &Examples, kinds: &[Fact]) -> Option<InPlace> {
    let table = &examples.table;
    let is_array = |field: &usize| {
        let place = Place::field(*field);
        table.is_list(&place)
            && !kinds.iter().any(|it| matches!(it, Fact::Is(it, _) if *it == place))
    };
    let first = (0..table.names.len()).find(is_array).filter(|_| examples.design.is_none())?;
    if let Some((name, _)) = page.examples.iter().find_map(pairs::prefix) {
        let name = name.filter(|it| table.names.contains(it));
        let argument = name.unwrap_or_else(|| table.names[first].clone());
        return Some(InPlace { argument, returns_length: true });
    }
    let says_so = pattern!(r"(?i)\bin[- ]place\b|not return anything|stored inside the array");
    let denial = pattern!(r"(?i)not (?:need to |be )?return(?:ed)?");
    let returns = |it: &String| pattern!(r"(?i)\breturn").is_match(&denial.replace_all(it, ""));
    let is_alike = |(input, result): (&Vec<Value>, &Value)| {
        result.view().is_of(&table.types[first]) && input[first].length() == result.length()
    };
    (page.story.iter().any(|it| says_so.is_match(it))
        && !page.story.iter().any(returns)
        && table.inputs.iter().zip(&examples.results).all(is_alike))
    .then(|| InPlace { argument: table.names[first].clone(), returns_length: false })
}
