//! Decides whether a description can be worked with: small enough, and met by some input.

use super::description::{Field, MAX_VALUES, Spec};
use super::enumerate;
use super::error::{Error, Span};
use super::generate::{self, Stuck};
use super::interval::Interval;
use super::rules::Rule;
use super::schema::{Kind, Member, Record};
use super::scope::Id;
use super::size::Measure;
use super::survey::Survey;
use crate::model::Type;
use crate::text::{grouped, say};

/// A description whose least input is larger than this is not tried out before it is used.
const MAX_TRIAL_VALUES: i128 = 300_000;

pub fn admit(mut record: Record, text: &str) -> Result<Spec, Error> {
    refuse_misplaced_calls(&mut record)?;
    let (mut length_setters, mut has_picks) = (Vec::new(), false);
    record.visit(&mut |schema| {
        has_picks |= matches!(schema.kind, Kind::Pick(_));
        if matches!(&schema.kind, Kind::Int(int) if int.sets_length) {
            length_setters.push(schema.id());
        }
    });
    let mut survey = Survey::default();
    let extent = survey.record(&record);
    if extent.values.hi > MAX_VALUES {
        refuse_if_huge(&record, &length_setters, &survey)?;
    }
    let measure = if extent.longest.is_some() { Measure::Longest } else { Measure::Magnitude };
    let most = if measure == Measure::Longest { MAX_VALUES } else { i64::MAX.into() };
    let sizes = extent.size().clamp(0, most);
    let span = text.len() - text.trim_start().len()..text.trim_end().len();
    let sizes = sizes.lo as u64..=sizes.hi as u64;
    let field = |member: &Member| {
        let (ty, is_uniform) = member.schema.declared_type();
        Field { name: member.name.clone(), ty, is_uniform }
    };
    let fields = record.members.iter().map(field).collect();
    Ok(Spec { record, span, fields, measure, sizes, length_setters, has_picks, fallback: None })
}

/// Refuses calls anywhere but in the last field: the fields before them construct the object.
fn refuse_misplaced_calls(input: &mut Record) -> Result<(), Error> {
    let last = input.members.last().map(|member| member.schema.id());
    let mut misplaced = None;
    input.visit(&mut |schema| {
        let is_calls = matches!(&schema.kind, Kind::List(it) if matches!(it.rule, Rule::Calls(_)));
        if is_calls && Some(schema.id()) != last {
            misplaced.get_or_insert(schema.span.clone());
        }
    });
    misplaced.map_or(Ok(()), |span| {
        let help = say!(
            "make it a field of its own, after the constructor's arguments",
            "생성자 인자 뒤에 별도의 필드로 적으세요"
        );
        Err(Error::at(
            &span,
            say!(
                "`calls` must be the last field of the input",
                "`calls`는 입력의 마지막 필드여야 합니다"
            ),
            help,
        ))
    })
}

/// Intervals alone overrate lengths that trade off, as in `m: int(1..10^6 / n)`. So the integers
/// that set lengths are held at a few values each, and only what is too large then is refused.
fn refuse_if_huge(record: &Record, setters: &[Id], whole: &Survey) -> Result<(), Error> {
    let mut trials = vec![Vec::new()];
    for (index, &id) in setters.iter().enumerate() {
        let range = whole.named.get(&id).map_or(Interval::point(0), |extent| extent.number);
        let mut samples = vec![range.hi];
        if index < 4 {
            samples.extend([range.lo, range.hi / 2, range.hi.max(0).isqrt()]);
        }
        let with = |pins: &Vec<_>, value| [&pins[..], &[(id, Interval::point(value))]].concat();
        trials = trials.iter().flat_map(|pins| samples.iter().map(|&v| with(pins, v))).collect();
    }
    for pins in trials {
        let mut survey = Survey::pinning(pins);
        let values = survey.record(record).values.hi;
        let largest = record.members.iter().max_by_key(|m| survey.named[&m.schema.id()].values.hi);
        if let Some(largest) = largest.filter(|_| values > MAX_VALUES && survey.ruled_out.is_none())
        {
            let amount = match values {
                ..1_000_000_000_000_000_000 => {
                    say!("up to {count}", "{count}개", count = grouped(values as u64))
                }
                _ => say!("more than 10^18", "10^18개 너머"),
            };
            let name = &largest.name;
            let help = match largest.schema.declared_type().0 {
                Type::Calls(_) => {
                    say!(
                        "shorten `{name}`, or the lists and strings in its methods",
                        "`{name}`의 길이나 메서드에 넘기는 리스트와 문자열의 길이를 줄이세요"
                    )
                }
                _ => say!(
                    "shorten `{name}`, or cap it with `total = …` or `sum(n) <= …`",
                    "`{name}`의 길이를 줄이거나 `total = …` 또는 `sum(n) <= …` 조건으로 제한하세요"
                ),
            };
            return Err(Error::at(
                &largest.schema.span,
                say!(
                    "the description asks for {amount} values, past the limit of 10^8",
                    "입력 명세에 필요한 값이 {amount}까지 늘어나 한도인 10^8개를 넘습니다"
                ),
                help,
            ));
        }
    }
    Ok(())
}

/// Finds one valid input, and moves the least size past those that provably have none.
pub fn find_an_input(spec: &mut Spec) -> Result<(), Error> {
    let mut survey = Survey::default();
    if survey.record(&spec.record).values.lo > MAX_TRIAL_VALUES {
        return survey.ruled_out.map_or(Ok(()), |span| Err(unsatisfied(&span)));
    }
    for _ in 0..4 {
        let (least, most) = spec.sizes.clone().into_inner();
        match enumerate::inputs(spec, least, 200).map(|inputs| inputs.into_iter().next()) {
            Some(None) if least < most => spec.sizes = least + 1..=most,
            Some(Some(input)) => {
                spec.fallback = Some(input);
                return Ok(());
            }
            _ => break,
        }
    }
    spec.fallback = Some(generate::any_input(spec).map_err(|Stuck(span)| unsatisfied(span))?);
    Ok(())
}

fn unsatisfied(span: &Span) -> Error {
    let cause = say!(
        "the description cannot be satisfied: no input was found that meets this",
        "입력 명세를 만족할 수 없습니다. 이 조건에 맞는 입력을 찾지 못했습니다"
    );
    let help = say!(
        "loosen it, or use bounds, as in `b: int(a + 1..n)`; for rare inputs, name a `generator`",
        "조건을 완화하거나 `b: int(a + 1..n)`처럼 범위로 적으세요. 드문 입력이라면 `generator`를 \
         지정하세요"
    );
    Error::at(span, cause, help)
}
