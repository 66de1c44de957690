//! Strings that are records or commands, such as `"kim lee"` or `"U 2"`.
//!
//! A word gets what the statement says of it. For the rest it keeps close to the examples, since
//! any other word may mean nothing to a solution.

use super::describer::Describer;
use super::spelling::{self, Site};
use crate::import::constraints::Variant;
use crate::import::fact::{Expr, Fact, Operator, Place, Quantity};
use crate::import::pattern::pattern;
use crate::model::{Type, Value};
use crate::text::say;

/// The most words that are taken for all the choices there are.
const MAX_CHOICES: usize = 12;

/// A stretch of a template, and the name and form of each hole in it.
struct Piece {
    text: String,
    holes: Vec<(String, String)>,
}

impl Describer<'_> {
    /// The form of the strings at `place`, if the examples show them to have parts.
    pub(super) fn record(&mut self, place: &Place) -> Option<String> {
        let reading = self.facts.reading;
        let Some(record) = reading.records.iter().find(|it| it.place == *place) else {
            return self.guess_pick(place);
        };
        let forms = record.variants.iter().map(|it| self.template(place, it, record.separator));
        let forms: Vec<String> = forms.collect::<Option<_>>()?;
        let label = self.place_label(place);
        self.guesses.push(say!(
            "{label} has the parts that it has in the examples",
            "{label}의 구성은 예제와 같음"
        ));
        Some(if let [form] = &forms[..] { form.clone() } else { one_of(forms) })
    }

    fn template(&self, place: &Place, variant: &Variant, separator: char) -> Option<String> {
        let words = variant.first..variant.table.names.len();
        let pieces = words.clone().map(|field| Word { variant, field }.piece(self, place));
        let pieces: Vec<Piece> = pieces.collect::<Option<_>>()?;
        let text: Vec<&str> = pieces.iter().map(|piece| piece.text.as_str()).collect();
        let text = text.join(&separator.to_string());
        let holes = pieces.iter().flat_map(|piece| &piece.holes);
        let mut parts: Vec<String> = holes.map(|(name, form)| format!("{name}: {form}")).collect();
        if parts.is_empty() {
            return Some(string(&text.replace("{{", "{").replace("}}", "}")));
        }
        // Two names from one list, such as a sender and a receiver, tend to differ.
        let mut conditions = Vec::new();
        for (b, later) in words.clone().zip(&pieces) {
            for (a, earlier) in words.clone().zip(&pieces).take_while(|it| it.0 < b) {
                if let ([(first, form)], [(second, same)]) = (&earlier.holes[..], &later.holes[..])
                    && form == same
                    && form.starts_with("pick(")
                    && variant.table.inputs.iter().all(|input| input[a] != input[b])
                {
                    conditions.push(format!("{first} != {second}"));
                }
            }
        }
        parts.extend(
            (!conditions.is_empty()).then(|| format!("where = {}", conditions.join(" and "))),
        );
        Some(format!("text({}, {})", string(&text), parts.join(", ")))
    }
}

/// One word of a record, in all the examples.
#[derive(Clone, Copy)]
struct Word<'a> {
    variant: &'a Variant,
    field: usize,
}

impl<'a> Word<'a> {
    fn name(self) -> &'a str {
        &self.variant.table.names[self.field]
    }

    fn stated<T>(self, pick: impl Fn(&'a Fact) -> Option<T>) -> Option<T> {
        self.facts().find_map(pick)
    }

    fn facts(self) -> impl Iterator<Item = &'a Fact> {
        let is_about =
            move |fact: &&Fact| fact.quantities().iter().any(|it| it.place.field == self.field);
        self.variant.facts.iter().filter(is_about)
    }

    /// Its values, each once.
    fn seen(self) -> Vec<&'a Value> {
        let mut seen = Vec::new();
        for value in self.variant.table.inputs.iter().map(|input| &input[self.field]) {
            if !seen.contains(&value) {
                seen.push(value);
            }
        }
        seen
    }

    /// `record` is where the template stands, which settles what a bound may name.
    fn piece(self, describer: &Describer<'_>, record: &Place) -> Option<Piece> {
        let (table, place, seen) = (&self.variant.table, Place::field(self.field), self.seen());
        let hole = |form| {
            Some(Piece {
                text: format!("{{{}}}", self.name()),
                holes: vec![(self.name().into(), form)],
            })
        };
        let is_free = self.facts().next().is_none();
        let choices =
            |values: &[&Value]| one_of(values.iter().map(|it| spelling::literal(it)).collect());
        if let Some(all) =
            self.stated(|it| if let Fact::Choices(_, all) = it { Some(all) } else { None })
        {
            return hole(choices(&Vec::from_iter(all)));
        }
        let is_number = table.types[self.field] == Type::Int;
        let source =
            self.stated(|it| if let Fact::Pick(_, from) = it { Some(*from) } else { None });
        let shown = || {
            (0..record.field).find(|&it| !is_number && table.keeps(&Fact::Pick(place.clone(), it)))
        };
        if let Some(source) = source.or_else(shown) {
            return hole(format!("pick({})", table.names[source]));
        }
        let range = |of: &Quantity| self.range(of, describer, record);
        if is_number {
            let is_switch = is_free && seen.len() == 2 && table.inputs.len() > 3;
            return hole(if is_switch {
                choices(&seen)
            } else {
                format!("int({})", range(&place.value())?)
            });
        }
        let words: Vec<&str> = seen.iter().filter_map(|it| it.view().as_str()).collect();
        if let Some(piece) = stamp(self.name(), &words) {
            return Some(piece);
        }
        let is_plain = words.iter().all(|word| word.chars().all(char::is_alphabetic));
        let repeats = seen.len() < table.inputs.len() && seen.len() <= MAX_CHOICES;
        match words[..] {
            [word] if is_free => {
                Some(Piece { text: word.replace('{', "{{").replace('}', "}}"), holes: Vec::new() })
            }
            _ if is_free && (repeats || !is_plain) => hole(choices(&seen)),
            _ => {
                let stated = self.stated(|it| {
                    if let Fact::Letters(_, all) = it { Some(all.clone()) } else { None }
                });
                let letters = stated.unwrap_or_else(|| words.concat().chars().collect());
                hole(format!(
                    "string({}, len = {})",
                    spelling::alphabet(&letters),
                    range(&place.length())?
                ))
            }
        }
    }

    /// The stated bounds, and on a side that has none, the furthest that the examples go.
    fn range(self, of: &Quantity, describer: &Describer<'_>, record: &Place) -> Option<String> {
        let seen = self.variant.table.seen(of)?;
        let is_natural = self.facts().any(|fact| *fact == Fact::Natural(of.clone()));
        let side = |is_upper: bool| {
            let bounds = self.facts().filter_map(|fact| {
                let Fact::AtMost(small, large) = fact else { return None };
                let (own, bound) = if is_upper { (small, large) } else { (large, small) };
                let (_, shift) = own.shifted().filter(|it| it.0 == of)?;
                Some(bound.clone().plus(shift.saturating_neg()))
            });
            let least = if is_natural { seen.0.min(1) } else { seen.0 };
            let (tighter, shown) =
                if is_upper { (Operator::Min, seen.1) } else { (Operator::Max, least) };
            let bound = bounds.reduce(|a, b| Expr::binary(tighter, a, b));
            let site = Site::Bound { of: &record.value(), is_upper };
            describer.spell(&bound.unwrap_or(Expr::Number(shown)), site)
        };
        Some(format!("{}..{}", side(false)?, side(true)?))
    }
}

/// A time such as `09:05` or a date such as `2024.02.28`, with a hole for each number.
fn stamp(name: &str, words: &[&str]) -> Option<Piece> {
    let shape = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "0");
    let first = shape(words.first()?);
    let is_date = pattern!("^0000[-./]00[-./]00$").is_match(&first);
    let is_time = pattern!(r"^00(?::00){1,2}(?:\.0{1,3})?$").is_match(&first);
    if !(is_date || is_time) || words.iter().any(|word| shape(word) != first) {
        return None;
    }
    // A stamp that never varies is likely fixed by the statement.
    if let ([word], true) = (words, is_date) {
        return Some(Piece { text: (*word).to_owned(), holes: Vec::new() });
    }
    let mut piece = Piece { text: String::new(), holes: Vec::new() };
    let mut start = 0;
    for (at, group) in first.split_inclusive(|c| c != '0').enumerate() {
        let width = group.matches('0').count();
        let numbers =
            words.iter().filter_map(|word| word[start..start + width].parse::<u32>().ok());
        let (least, most) = (numbers.clone().min()?, numbers.max()?);
        // Every month has 28 days.
        let usual = match (at, is_date) {
            (0, _) => (least, most),
            (1, true) => (1, 12),
            (_, true) => (1, 28),
            _ if first[..start].ends_with(':') => (0, 59),
            _ => (0, 10u32.pow(width as u32) - 1),
        };
        let name = format!("{name}_{}", at + 1);
        piece.text += &format!("{{{name}:0{width}}}{}", &group[width..]);
        piece.holes.push((name, format!("int({}..{})", usual.0.min(least), usual.1.max(most))));
        start += group.len();
    }
    Some(piece)
}

fn one_of(forms: Vec<String>) -> String {
    format!("one_of({})", forms.join(", "))
}

fn string(text: &str) -> String {
    spelling::literal(&Value::Str(text.to_owned()))
}
