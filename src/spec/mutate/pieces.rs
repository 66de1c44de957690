//! Chooses a list or a string of an input to rearrange, and another to take pieces from.

use super::splices::{Graft, Within};
use super::{Mutator, walk};
use crate::model::{Type, Value};
use crate::spec::generate::any_value;
use crate::spec::schema::{Kind, Schema};
use crate::spec::scope::Id;

/// A string of digits is given numbers up to this, which is past every integer type's end.
const WIDEST: i128 = (1 << 64) + 1;

/// A list or a string of an input.
struct Sequence {
    schema: Id,
    ty: Type,
    items: Vec<Value>,
}

impl Mutator<'_> {
    pub(super) fn rearrange(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let (own, others) = (self.sequences(input), self.sequences(self.clues.other));
        let mut schemas = Vec::from_iter(own.iter().map(|it| it.schema));
        schemas.sort_unstable();
        schemas.dedup();
        let schema = *self.dice.pick(&schemas)?;
        let places = Vec::from_iter((0..own.len()).filter(|&at| own[at].schema == schema));
        let place = *self.dice.pick(&places)?;

        let like = |it: &&Sequence| it.ty == own[place].ty;
        let donors = Vec::from_iter(match self.dice.below(3) {
            0 => others.iter().filter(like).collect(),
            _ => {
                Vec::from_iter(own.iter().filter(|it| like(it) && !std::ptr::eq(*it, &own[place])))
            }
        });
        let mut donor = self.dice.pick(&donors).map_or(&own[place].items, |it| &it.items).clone();
        let (mut input, mut count) = (input.to_vec(), 0);
        walk::each(self.spec, &mut input, &mut |schema, value, scope| {
            count += usize::from(is_sequence(schema));
            if !is_sequence(schema) || count != place + 1 {
                return;
            } else if self.dice.one_in(12) {
                let reach = 2 + self.dice.up_to(2 * own[place].items.len() as u64);
                let new = any_value(schema, scope, reach, self.dice.up_to(u64::MAX));
                return new.into_iter().for_each(|new| *value = new);
            }
            if let Kind::Str(string) = &schema.kind {
                let fits = |word: &&String| word.chars().all(|it| string.allows(it));
                let words = Vec::from_iter(self.clues.words.iter().filter(fits));
                if let Some(word) = self.dice.pick(&words).filter(|_| self.dice.one_in(2)) {
                    donor = walk::items(&Value::Str((*word).clone())).unwrap_or_default();
                }
            }
            if let Kind::Str(string) = &schema.kind
                && ('0'..='9').all(|digit| string.allows(digit))
                && self.dice.one_in(if string.alphabet.letters().len() == 10 { 3 } else { 8 })
                && let Some(number) =
                    self.edge(if string.allows('-') { -WIDEST } else { 0 }, WIDEST)
            {
                return *value = Value::Str(number.to_string());
            }
            let mut items = own[place].items.clone();
            match self.dice.one_in(2) {
                true => self
                    .dice
                    .pick(&Within::ALL)
                    .into_iter()
                    .for_each(|it| it.apply(&mut items, &mut self.dice)),
                false => self
                    .dice
                    .pick(&Graft::ALL)
                    .into_iter()
                    .for_each(|it| it.apply(&mut items, &donor, &mut self.dice)),
            }
            items.truncate(self.clues.reach.max(own[place].items.len()));
            walk::set_items(value, items);
        });
        self.mend(input)
    }

    /// Gives one string a period or borders, and builds another from it, as a pattern and its text.
    pub(super) fn match_up(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let mut own = self.sequences(input);
        let texts = Vec::from_iter((0..own.len()).filter(|&at| own[at].ty == Type::Str));
        let pattern = *self.dice.pick(&texts)?;
        let text =
            *self.dice.pick(&Vec::from_iter(texts.into_iter().filter(|&it| it != pattern)))?;
        own[pattern].items.truncate(3 + self.dice.below(8));
        self.dice.pick(&Within::PATTERNS)?.apply(&mut own[pattern].items, &mut self.dice);
        let donor = own[pattern].items.clone();
        self.dice.pick(&Graft::TEXTS)?.apply(&mut own[text].items, &donor, &mut self.dice);
        let (mut input, mut all) = (input.to_vec(), own.into_iter().enumerate());
        walk::each(self.spec, &mut input, &mut |schema, value, _| {
            let next = is_sequence(schema).then(|| all.next()).flatten();
            if let Some((_, own)) = next.filter(|it| it.0 == pattern || it.0 == text) {
                walk::set_items(value, own.items);
            }
        });
        self.mend(input)
    }

    fn sequences(&self, input: &[Value]) -> Vec<Sequence> {
        let mut found = Vec::new();
        walk::each(self.spec, &mut input.to_vec(), &mut |schema, value, _| {
            if is_sequence(schema) {
                let items = walk::items(value).unwrap_or_default();
                found.push(Sequence { schema: schema.id(), ty: schema.ty().0, items });
            }
        });
        found
    }
}

fn is_sequence(schema: &Schema) -> bool {
    matches!(schema.kind, Kind::List(_) | Kind::Str(_))
}
