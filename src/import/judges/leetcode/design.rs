//! The examples of a design problem: a list of methods, a list of their arguments, and the results.

use super::page::{Example, Page};
use super::pairs::{add_column, take_value, unreadable, without_last_nulls};
use crate::import::examples::{Design, Examples, Method};
use crate::import::pattern::pattern;
use crate::import::table::{MAX_FIELDS, Table, common_type};
use crate::model::{Type, Value};
use crate::spec::literal;
use crate::text::{Diagnostic, say};

/// A method's name and its arguments. An example's first call is of the constructor.
type Call = (String, Vec<Value>);

/// A method as the story declares it: each parameter's name, and the words for its type.
struct Signature {
    name: String,
    parameters: Vec<(String, String)>,
}

pub fn is_design(page: &Page) -> bool {
    page.examples.iter().any(|it| calls(it).is_some())
}

pub fn examples(page: &Page) -> Result<Examples, Diagnostic> {
    let (mut runs, mut results) = (Vec::new(), Vec::new());
    for (example, number) in page.examples.iter().zip(1..) {
        let calls = calls(example)
            .ok_or_else(|| unreadable(say!("input", "입력"), number, &example.input))?;
        let result = take_value(&example.output).filter(|it| it.0.length() == Some(calls.len()));
        results.push(
            result.ok_or_else(|| unreadable(say!("output", "출력"), number, &example.output))?.0,
        );
        runs.push(calls);
    }
    let signatures = signatures(page, &runs);
    // The table has a row for each call, with a null for each parameter that the call lacks.
    let rows = Vec::from_iter(runs.iter().flat_map(|run| run.iter().map(|call| (&run[0], call))));
    let mut columns: Vec<(&(String, String), Vec<Value>)> = Vec::new();
    let mut methods = Vec::new();
    let shared = signatures[0].parameters.len();
    for (index, signature) in signatures.iter().enumerate() {
        let mut fields = Vec::new();
        for (at, parameter) in signature.parameters.iter().enumerate() {
            let twin = columns.iter().skip(shared).position(|it| it.0 == parameter);
            let twin = twin.map(|it| it + shared).filter(|it| !fields.contains(it));
            let field = twin.unwrap_or(columns.len());
            if twin.is_none() {
                columns.push((parameter, vec![Value::Null; rows.len()]));
            }
            for (cell, &(first, call)) in columns[field].1.iter_mut().zip(&rows) {
                let call = if index == 0 { first } else { call };
                if let Some(value) = call.1.get(at).filter(|_| call.0 == signature.name) {
                    *cell = value.clone();
                }
            }
            fields.push(field);
        }
        methods.push(Method { name: signature.name.clone(), fields });
    }
    if columns.len() > MAX_FIELDS || methods.len() > MAX_FIELDS {
        return Err(unreadable(say!("input", "입력"), 1, &page.examples[0].input));
    }
    let mut table = Table::new(rows.len());
    for ((name, declared), values) in columns {
        let is_shown = values.iter().any(|it| *it != Value::Null && it.length() != Some(0));
        let is_real = common_type(&Vec::from_iter(values.iter().map(Value::view)))
            == Some(Type::Int)
            && declared_type(declared) == Type::Float;
        match is_shown && !is_real {
            true => add_column(&mut table, name, values)?,
            false => table.add_field(name, declared_type(declared), values),
        }
    }
    let class = methods.remove(0).name;
    let inputs = runs.iter().map(|run| input(run, &methods, &table)).collect();
    let design = Some(Design { class, shared, methods, inputs });
    Ok(Examples { table, layout: vec![1; shared], results, samples: Vec::new(), design })
}

/// The constructor's arguments, and then the list of calls.
fn input(run: &[Call], methods: &[Method], table: &Table) -> Vec<Value> {
    let typed =
        |(value, &field): (&Value, &usize)| literal::widen(value.clone(), &table.types[field]);
    let row = |(name, arguments): &Call| {
        let fields = methods.iter().filter(|it| it.name == *name).flat_map(|it| &it.fields);
        let arguments = arguments.iter().zip(fields).map(typed);
        Value::List([Value::Str(name.clone())].into_iter().chain(arguments).collect())
    };
    let calls = Value::List(run[1..].iter().map(row).collect());
    run[0].1.iter().cloned().chain([calls]).collect()
}

fn calls(example: &Example) -> Option<Vec<Call>> {
    let (names, rest) = take_value(&example.input)?;
    let (arguments, _) = take_value(rest.trim_start_matches([',', ' ']))?;
    let (names, arguments) = (names.as_list()?, arguments.as_list()?);
    let is_name = |name: &&str| pattern!(r"^[A-Za-z_][A-Za-z0-9_]*$").is_match(name);
    let calls = names.iter().zip(arguments.iter()).map(|(name, arguments)| {
        // Some examples give a method that takes nothing a null.
        let arguments = arguments.as_list()?.values().filter(|it| *it != Value::Null);
        Some((
            name.as_str().filter(is_name)?.to_owned(),
            arguments.map(without_last_nulls).collect(),
        ))
    });
    calls.collect::<Option<Vec<Call>>>().filter(|it| it.len() == names.len() && it.len() > 1)
}

/// The constructor, and then the methods that the story declares or the examples call.
fn signatures(page: &Page, runs: &[Vec<Call>]) -> Vec<Signature> {
    let declaration =
        pattern!(r"^(?:[0-9]\. )?([\w<>\[\], ]*[\w>\]] +)?([A-Za-z_]\w*) ?\(([^()]*)\)");
    let calls = || runs.iter().flatten();
    let mut declared: Vec<Signature> = Vec::new();
    for found in page.story.iter().filter_map(|it| declaration.captures(it)) {
        let (name, parameters) = (found[2].to_owned(), parameters(&found[3]));
        let has_type = found.get(1).is_some_and(|it| {
            pattern!(r"^(?:void|int|long|bool(?:ean)?|double|[sS]tring|char|List<.*>)[\[\]]* +$")
                .is_match(it.as_str())
        });
        let has_type = has_type
            || found.get(1).is_none()
                && !parameters.is_empty()
                && parameters.iter().all(|it| !it.1.is_empty());
        let call = calls().find(|it| it.0 == name);
        let fits = call.map_or(has_type, |it| it.1.len() == parameters.len());
        if fits && declared.iter().all(|it| it.name != name) {
            declared.push(Signature { name, parameters });
        }
    }
    for (name, arguments) in calls() {
        if declared.iter().all(|it| it.name != *name) && declared.len() <= MAX_FIELDS {
            let unnamed = |at| {
                (
                    if *name == runs[0][0].0 { format!("arg{at}") } else { format!("{name}_{at}") },
                    String::new(),
                )
            };
            let parameters = (1..=arguments.len().min(MAX_FIELDS + 1)).map(unnamed).collect();
            declared.push(Signature { name: name.clone(), parameters });
        }
    }
    declared.sort_by_key(|it| it.name != runs[0][0].0);
    declared
}

fn parameters(list: &str) -> Vec<(String, String)> {
    let parameters = pattern!(r"((?:<[^()]*?>|[^,<])*?)(\w+)(\[\])* *(?:,|$)").captures_iter(list);
    let parameter = |found: regex::Captures| {
        let ty = format!("{}{}", found[1].trim(), found.get(3).map_or("", |it| it.as_str()));
        (found[2].to_owned(), ty.to_lowercase())
    };
    parameters.map(parameter).collect()
}

fn declared_type(words: &str) -> Type {
    let item = match pattern!("string|char|double|float|bool").find(words).map(|it| it.as_str()) {
        Some("string" | "char") => Type::Str,
        Some("double" | "float") => Type::Float,
        Some(_) => Type::Bool,
        None => Type::Int,
    };
    words.matches(['[', '<']).take(8).fold(item, |item, _| Type::list(item))
}
