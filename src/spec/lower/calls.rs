//! `calls("Stack", push(x: int(0..9)), pop(takes = push), len = 1..100)`: a list of rows, each of
//! which starts with the name of its method.

use std::sync::Arc;

use super::Lowering;
use super::arguments::Arguments;
use super::lists::{implied, plain};
use super::scalars::quoted;
use crate::model::{Class, Method, Parameter, Type, Value};
use crate::spec::error::{Error, brief, did_you_mean, nearest, use_one_of};
use crate::spec::rules::{Calls, MethodRule, Rule, SharedParameter};
use crate::spec::schema::{Kind, List, Record, Schema};
use crate::spec::syntax::{Argument, Call, Node, Term};
use crate::text::{Words, say};

const METHOD: &str = "put(key: int(0..9), value: int(0..9))";

impl Lowering<'_> {
    pub(super) fn calls(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["len", "sorted", "distinct"])?;
        let name = class_name(arguments.required(say!("the name of its class", "클래스 이름"))?)?;
        let terms = Vec::from_iter(std::iter::from_fn(|| arguments.plain()));
        if terms.is_empty() {
            return Err(arguments.missing(say!("at least one method", "하나 이상의 메서드")));
        }
        let names = method_names(&terms)?;
        let (mut rows, mut rules) = (Vec::new(), Vec::new());
        for term in terms {
            let (row, rule) = self.method(term, &names)?;
            rows.push(Schema { kind: Kind::Record(row), span: term.span.clone() });
            rules.push(rule);
        }
        let item = implied(Kind::OneOf(rows), arguments.span, 1);
        let rows = Vec::from_iter(item.rows().into_iter().map(|(_, row)| row));
        let shared = self.shared_parameters(arguments, &rows)?;
        let methods = names.iter().zip(rows).map(|(name, row)| signature(name, row)).collect();
        let class = Arc::new(Class { name, methods });
        let rule = Rule::Calls(Calls { class, methods: with_takers(rules), shared });
        let len = self.length(arguments.required_option("len")?)?;
        Ok(Kind::List(Box::new(List { rule, ..plain(item, len) })))
    }

    /// The method's row, its rule, and whether it takes what it needs.
    fn method(
        &mut self,
        term: &Term,
        names: &[&str],
    ) -> Result<(Record, (MethodRule, bool)), Error> {
        let call = as_method(term)?;
        let mut arguments = Arguments::new(call, &term.span, METHOD);
        let (takes, after) = (arguments.option("takes"), arguments.option("after"));
        if let (Some(_), Some(after)) = (takes, after) {
            let help = say!(
                "keep one: `takes` also waits for what it takes",
                "하나만 남기세요. `takes`도 꺼낼 것이 생길 때까지 기다립니다"
            );
            return Err(Error::at(
                &after.span,
                say!("`takes` does not go with `after`", "`takes`와 `after`는 함께 쓸 수 없습니다"),
                help,
            ));
        }
        let givers = takes.or(after).map(|term| self.methods_named(term, names)).transpose()?;
        let most = arguments.option("most").map(|it| self.setting(it, 1, i64::MAX)).transpose()?;
        let rule = MethodRule {
            givers: givers.unwrap_or_default(),
            takers: Vec::new(),
            most: most.map(i64::unsigned_abs),
        };
        if let Some(option) = arguments.other_option("where") {
            let cause = say!(
                "a method has no option `{option}`",
                "메서드에는 `{option}` 옵션이 없습니다",
                option = brief(option.text)
            );
            let help = say!(
                "write `name: form` for a parameter; the options are where, takes, after, most",
                "매개변수는 `name: form` 꼴로 적으세요. 쓸 수 있는 옵션은 where, takes, after, \
                 most입니다"
            );
            return Err(Error::at(&option.span, cause, help));
        }
        // The closing bracket is the one place in a method where no other schema can start.
        let span = term.span.end - 1..term.span.end;
        let name = Schema { kind: Kind::Const(Value::Str(call.name.text.to_owned())), span };
        let row = self.row_of(vec![name], arguments.members_if_any()?)?;
        Ok((row, (rule, takes.is_some())))
    }

    /// The numbers of the methods in `push` or `(pushFront, pushBack)`.
    fn methods_named(&self, term: &Term, names: &[&str]) -> Result<Vec<usize>, Error> {
        let terms = match &term.node {
            Node::Call(call) if is_tuple(call) => {
                call.arguments.iter().map(Argument::term).collect()
            }
            _ => vec![term],
        };
        let number = |term: &Term| {
            let name = self.quote(&term.span);
            names.iter().position(|known| *known == name).ok_or_else(|| {
                let cause = say!(
                    "there is no method `{name}`",
                    "`{name}` 메서드는 없습니다",
                    name = brief(&name)
                );
                Error::at(&term.span, cause, choices(&name, names))
            })
        };
        let mut numbers = terms.into_iter().map(number).collect::<Result<Vec<_>, _>>()?;
        numbers.sort_unstable();
        numbers.dedup();
        Ok(numbers)
    }

    fn shared_parameters(
        &self,
        arguments: &mut Arguments,
        rows: &[&Record],
    ) -> Result<Vec<SharedParameter>, Error> {
        let mut shared: Vec<SharedParameter> = Vec::new();
        for (option, sorted) in [("sorted", true), ("distinct", false)] {
            while let Some(term) = arguments.option(option) {
                let name = self.quote(&term.span);
                let (places, ty) = places(&name, term, rows)?;
                if sorted && ty != Type::Int {
                    let cause = say!(
                        "`sorted` needs an integer, and `{name}` is of type {ty}",
                        "`sorted`는 정수에만 쓸 수 있는데 `{name}`의 자료형은 {ty}입니다"
                    );
                    return Err(Error::at(
                        &term.span,
                        cause,
                        say!(
                            "name a parameter that is an `int(…)`",
                            "`int(…)` 형식인 매개변수를 지정하세요"
                        ),
                    ));
                }
                match shared.iter_mut().find(|known| known.name == name) {
                    Some(known) => known.distinct |= !sorted,
                    None => {
                        shared.push(SharedParameter { name, places, sorted, distinct: !sorted })
                    }
                }
            }
        }
        Ok(shared)
    }
}

fn class_name(term: &Term) -> Result<String, Error> {
    let help = say!(
        "write the name of the class first, as in \"LRUCache\"",
        "\"LRUCache\"처럼 클래스 이름을 맨 앞에 적으세요"
    );
    let name = quoted(term, &help)?;
    let is_name = name.starts_with(|c: char| !c.is_numeric())
        && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    match is_name {
        true => Ok(name.to_owned()),
        false => Err(Error::at(
            &term.span,
            say!("no class has such a name", "클래스 이름으로 쓸 수 없습니다"),
            help,
        )),
    }
}

fn as_method<'t, 'a>(term: &'t Term<'a>) -> Result<&'t Call<'a>, Error> {
    let help = match &term.node {
        Node::Call(call) if call.block.is_none() => return Ok(call),
        Node::Name(option @ ("sorted" | "distinct")) => {
            say!(
                "name the parameter, as in `{option} = t`",
                "`{option} = t`처럼 매개변수를 지정하세요"
            )
        }
        _ => say!("write it as in `{METHOD}` or `size()`", "`{METHOD}` 또는 `size()`처럼 적으세요"),
    };
    Err(Error::at(&term.span, say!("expected a method", "메서드가 와야 합니다"), help))
}

fn method_names<'a>(terms: &[&Term<'a>]) -> Result<Vec<&'a str>, Error> {
    let mut names = Vec::new();
    for term in terms {
        let name = &as_method(term)?.name;
        if names.contains(&name.text) {
            let cause = say!(
                "the method `{name}` is defined twice",
                "`{name}` 메서드가 두 번 정의되었습니다",
                name = brief(name.text)
            );
            return Err(Error::at(&name.span, cause, say!("remove one", "하나를 지우세요")));
        }
        names.push(name.text);
    }
    Ok(names)
}

fn is_tuple(call: &Call) -> bool {
    matches!(call.name.text, "takes" | "after") && !call.arguments.is_empty()
}

fn choices(name: &str, known: &[&str]) -> Words {
    match nearest(name, known.iter().copied()) {
        Some(meant) => did_you_mean(meant),
        None if known.is_empty() => say!("remove the option", "이 옵션을 지우세요"),
        None => use_one_of(known),
    }
}

/// Where each method has the parameter `name`, and its type, which must be the same in all.
fn places(name: &str, term: &Term, rows: &[&Record]) -> Result<(Vec<Option<usize>>, Type), Error> {
    let members = || rows.iter().flat_map(|row| &row.members).filter(|it| !it.name.is_empty());
    let mut types = members().filter(|it| it.name == name).map(|it| it.schema.ty().0);
    let Some(first) = types.next() else {
        let mut known = Vec::from_iter(members().map(|member| member.name.as_str()));
        known.sort_unstable();
        known.dedup();
        let cause = say!(
            "no method has a parameter `{name}`",
            "`{name}` 매개변수가 있는 메서드가 없습니다",
            name = brief(name)
        );
        return Err(Error::at(&term.span, cause, choices(name, &known)));
    };
    if let Some(other) = types.find(|ty| *ty != first) {
        let cause = say!(
            "`{name}` is of type {first} in one method, and {other} in another",
            "`{name}`의 자료형이 한 메서드에서는 {first}, 다른 메서드에서는 {other}입니다"
        );
        return Err(Error::at(
            &term.span,
            cause,
            say!("rename one of them", "한쪽의 이름을 바꾸세요"),
        ));
    }
    let places = rows.iter().map(|row| row.members.iter().position(|it| it.name == name));
    Ok((places.collect(), first))
}

fn signature(name: &str, row: &Record) -> Method {
    let parameters = row.members.iter().enumerate().skip(1).map(|(at, member)| Parameter {
        name: if member.name.is_empty() { format!("argument{at}") } else { member.name.clone() },
        ty: member.schema.declared_type().0,
    });
    Method { name: name.to_owned(), parameters: parameters.collect() }
}

/// Tells each method which ones take from the same givers.
fn with_takers(rules: Vec<(MethodRule, bool)>) -> Vec<MethodRule> {
    let complete = |(rule, _): &(MethodRule, bool)| {
        let competes = |&at: &usize| {
            let (other, takes) = &rules[at];
            *takes && other.givers.iter().any(|giver| rule.givers.contains(giver))
        };
        MethodRule { takers: (0..rules.len()).filter(competes).collect(), ..rule.clone() }
    };
    rules.iter().map(complete).collect()
}
