//! The examples of a function: `Input: nums = [2,7], target = 9` and `Output: [0,1]`.

use super::page::{Example, Page};
use crate::import::examples::Examples;
use crate::import::pattern::pattern;
use crate::import::table::{MAX_FIELDS, Table, common_type};
use crate::model::{Value, ValueRef};
use crate::spec::literal;
use crate::text::{Diagnostic, Words, quoted, say};

type Arguments = Vec<(String, Value)>;

/// An example that cannot be read is left out, with a mark, as long as another can.
pub fn examples(page: &Page, guesses: &mut Vec<Words>) -> Result<Examples, Diagnostic> {
    let (mut pairs, mut trouble) = (Vec::<(Arguments, Value)>::new(), None);
    for (example, number) in page.examples.iter().zip(1..) {
        let count = pairs.first().map(|it| it.0.len());
        let input = arguments(&example.input).filter(|it| count.is_none_or(|n| n == it.len()));
        let (part, text) = match (input, result(example)) {
            (Some(input), Some(result)) => {
                pairs.push((input, result));
                continue;
            }
            (None, _) => (say!("input", "입력"), &example.input),
            _ => (say!("output", "출력"), &example.output),
        };
        guesses.push(say!(
            "example {number} can be left out, as its {part} was not read",
            "예제 {number}번은 {part}을 읽지 못해 빼도 된다고 봄"
        ));
        trouble.get_or_insert_with(|| unreadable(part, number, text));
    }
    let Some((first, _)) = pairs.first() else {
        return Err(trouble.unwrap_or_else(|| unreadable(say!("input", "입력"), 1, "")));
    };
    let mut table = Table::new(pairs.len());
    for (at, (name, _)) in first.iter().enumerate() {
        // An example may misspell a name, or have the arguments in another order.
        let own =
            |all: &Arguments| all.iter().find(|it| it.0 == *name).unwrap_or(&all[at]).1.clone();
        add_column(&mut table, name, pairs.iter().map(|it| own(&it.0)).collect())?;
    }
    let results = Vec::from_iter(pairs.into_iter().map(|it| it.1));
    let results = match common_type(&Vec::from_iter(results.iter().map(Value::view))) {
        Some(ty) => results.into_iter().map(|it| literal::widen(it, &ty)).collect(),
        None => results,
    };
    let layout = vec![1; table.names.len()];
    Ok(Examples { table, layout, results, samples: Vec::new(), design: None })
}

pub fn add_column(table: &mut Table, name: &str, values: Vec<Value>) -> Result<(), Diagnostic> {
    let ty = common_type(&Vec::from_iter(values.iter().map(Value::view))).ok_or_else(|| {
        Diagnostic::new(say!(
            "the examples of {name} mix types",
            "예제에서 {name} 값의 자료형이 섞여 있습니다",
            name = quoted(name)
        ))
        .with_help(say!(
            "only numbers, strings, booleans and even lists of them can be described",
            "수, 문자열, 불리언과, 이들을 같은 깊이로 담은 리스트만 입력 명세로 적을 수 있습니다"
        ))
    })?;
    if values.iter().any(|it| has_control(it.view())) {
        let cause = say!(
            "the examples of {name} have tabs or line ends in a string",
            "예제에서 {name} 값의 문자열에 탭이나 줄바꿈이 있습니다",
            name = quoted(name)
        );
        return Err(Diagnostic::new(cause).with_help(say!(
            "a description's alphabet cannot hold those",
            "입력 명세의 문자 집합에는 그런 문자를 넣을 수 없습니다"
        )));
    }
    table.add_field(name, ty, values);
    Ok(())
}

fn has_control(value: ValueRef) -> bool {
    value.as_str().is_some_and(|it| it.contains(char::is_control))
        || value.as_list().is_some_and(|it| it.iter().any(has_control))
}

pub fn unreadable(part: Words, number: usize, text: &str) -> Diagnostic {
    let line = quoted(text.lines().next().unwrap_or_default());
    Diagnostic::new(say!(
        "cannot read the {part} of example {number}: {line}",
        "예제 {number}번의 {part}을 읽을 수 없습니다: {line}"
    ))
    .with_help(say!(
        "write it as LeetCode does, as in `Input: nums = [1,2], s = \"ab\"` and `Output: 3`",
        "LeetCode처럼 `Input: nums = [1,2], s = \"ab\"`, `Output: 3` 꼴로 적으세요"
    ))
}

/// Old statements give a lone argument no name.
fn arguments(input: &str) -> Option<Arguments> {
    let (mut rest, mut arguments) = (input.trim(), Vec::new());
    while !rest.is_empty() && arguments.len() < MAX_FIELDS {
        let name = pattern!(r"^([A-Za-z_][\w]*) *[=:]\s*").captures(rest);
        let (value, after) = match take_value(&rest[name.as_ref().map_or(0, |it| it[0].len())..]) {
            Some(found) => found,
            // A caption may follow the arguments.
            None if name.is_none() && !arguments.is_empty() => break,
            None => return None,
        };
        let unnamed = || format!("arg{}", arguments.len() + 1);
        arguments
            .push((name.map_or_else(unnamed, |it| it[1].to_owned()), without_last_nulls(value)));
        rest = after.trim_start_matches(|c: char| c.is_whitespace() || ",;.".contains(c));
    }
    (!arguments.is_empty()).then_some(arguments)
}

/// A tree may be written with nulls after its last node.
pub fn without_last_nulls(value: Value) -> Value {
    let Some(items) = value.as_list().filter(|it| it.contains(ValueRef::Null)) else {
        return value;
    };
    let nulls = items.iter().rev().take_while(|it| *it == ValueRef::Null).count();
    Value::List(items.values().take(items.len() - nulls).collect())
}

/// The literal that `text` starts with, and what follows it.
pub fn take_value(text: &str) -> Option<(Value, &str)> {
    let text = text.trim_start();
    let pieces = pattern!(r#""(?:[^"\\]|\\.)*"|“[^”]*”|'[^']*'|[\[\]]|[^\s,;\[\]]+"#);
    let mut depth = 0;
    let end = pieces.find_iter(text).find(|piece| {
        depth += i32::from(piece.as_str() == "[") - i32::from(piece.as_str() == "]");
        depth <= 0
    })?;
    let (written, rest) = text.split_at(end.end());
    let written = written.trim_end_matches('.');
    // A long string may be broken over lines.
    let value = literal::parse(written).or_else(|_| literal::parse(&written.replace('\n', "")));
    Some((value.ok()?, rest))
}

fn result(example: &Example) -> Option<Value> {
    match prefix(example) {
        Some((_, prefix)) => Some(prefix),
        None => Some(take_value(&example.output)?.0),
    }
}

/// For a function that returns a length: the argument's name if it is given, and the items that
/// count.
pub fn prefix(example: &Example) -> Option<(Option<String>, Value)> {
    let shown = pattern!(r"^([0-9]+), *(\w+) *= *(\[[^\]]*\])").captures(&example.output);
    if let Some(found) = shown {
        let items = pattern!(r",? *\\?_").replace_all(&found[3], "");
        let items = literal::parse(&items).ok()?;
        let items = items.as_list()?.values().take(found[1].parse().ok()?).collect();
        return Some((Some(found[2].to_owned()), Value::List(items)));
    }
    let told = pattern!(r"the first (?:[0-9]+ )?(?:character|element)s? of [\w ]+ should be:? *");
    let length = pattern!(r"^(?:Return )?([0-9]+)\b").captures(&example.output)?;
    let text = [&example.output, &example.explanation]
        .into_iter()
        .find_map(|text| Some(&text[told.find(text)?.end()..]))?;
    let (items, _) = take_value(text)?;
    (items.as_list()?.len().to_string() == length[1]).then_some((None, items))
}
