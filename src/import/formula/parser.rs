//! The grammar of formulas, by recursive descent.
//!
//! ```text
//! chain   = group relation group { relation group }
//! group   = sum { "," sum }
//! sum     = product { ( "+" | "-" ) product }
//! product = power { [ "×" | "/" | "%" ] power }
//! power   = "-" power | atom [ "^" script ]
//! atom    = number | name { "_" script | "[" group "]" } | code | dots | "(" group ")"
//!         | "|" sum "|" | set | fraction | "min" "(" group ")" | "Σ" product
//! ```

use super::term::{Chain, Name, Relation, Term};
use super::token::{Kind, Token, tokenize};
use crate::spec::Operator;

const MAX_DEPTH: usize = 12;
/// No more of a line is read, which bounds the height of a term too.
pub const MAX_TOKENS: usize = 600;

/// A place among tokens. A reading that fails leaves it anywhere, so callers try on a copy.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub rest: &'a [Token],
    depth: usize,
    in_bars: bool,
}

/// The items of a line of a format block, each with whether a blank is before it.
pub fn items(line: &str) -> Option<Vec<(Term, bool)>> {
    let tokens = tokenize(line);
    let (mut parser, mut items) = (Parser::new(&tokens), Vec::new());
    while let Some(token) = parser.rest.first() {
        let term = match &token.kind {
            Kind::Word(word) => Term::Code(word.clone()),
            Kind::Mark(':' | '・') | Kind::Sign(':') => Term::Dots,
            Kind::Mark(sign) | Kind::Sign(sign @ ('+' | '-' | '?' | '!' | '.')) => {
                Term::Code(sign.to_string())
            }
            _ => {
                items.push((parser.atom()?, token.follows_blank));
                continue;
            }
        };
        items.push((term, token.follows_blank));
        parser.rest = &parser.rest[1..];
    }
    Some(items)
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self { rest: &tokens[..tokens.len().min(MAX_TOKENS)], depth: 0, in_bars: false }
    }

    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut copy = Self { depth: self.depth + 1, ..*self };
        let result = read(&mut copy)?;
        self.rest = copy.rest;
        Some(result)
    }

    fn next(&mut self) -> Option<&'a Kind> {
        self.rest.split_off_first().map(|token| &token.kind)
    }

    fn eat(&mut self, signs: &str) -> Option<char> {
        self.attempt(|it| match it.next()? {
            Kind::Sign(sign) if signs.contains(*sign) => Some(*sign),
            _ => None,
        })
    }

    fn relation(&mut self) -> Option<Relation> {
        Some(match self.eat("<≤=≠≥>∈∉")? {
            '<' => Relation::Less,
            '≤' => Relation::AtMost,
            '=' => Relation::Equal,
            '≠' => Relation::Differs,
            '≥' => Relation::AtLeast,
            '>' => Relation::Greater,
            '∈' => Relation::In,
            _ => Relation::NotIn,
        })
    }

    /// One chain. It ends before a comma that starts another, as in `0 < n ≤ 9, 1 < m ≤ 5`.
    pub fn chain(&mut self) -> Option<Chain> {
        let first = self.group()?;
        let is_repeated = |(at, term): (usize, &Term)| first[..at].contains(term);
        if first.len() > 1
            && (!first.iter().all(Term::is_subject) || first.iter().enumerate().any(is_repeated))
        {
            return None;
        }
        let mut chain = Chain { groups: vec![first], relations: Vec::new() };
        while let Some((relation, group)) = self.attempt(|it| it.link(&chain)) {
            chain.relations.push(relation);
            chain.groups.push(group);
        }
        if let ([Relation::In], [subjects, range]) = (&chain.relations[..], &chain.groups[..])
            && let [Term::Tuple(ends)] = &range[..]
            && let [least, most] = &ends[..]
        {
            let groups = vec![vec![least.clone()], subjects.clone(), vec![most.clone()]];
            return Some(Chain { groups, relations: vec![Relation::AtMost; 2] });
        }
        (!chain.relations.is_empty()).then_some(chain)
    }

    fn link(&mut self, chain: &Chain) -> Option<(Relation, Vec<Term>)> {
        let relation = self.relation()?;
        if relation == Relation::In && self.eat("[").is_some() {
            let ends = self.group()?;
            return self.eat("]").map(|_| (relation, vec![Term::Tuple(ends)]));
        }
        let mut ahead = *self;
        let group = ahead.group()?;
        let is_first = chain.relations.is_empty();
        let are_subjects = group.iter().all(Term::is_subject);
        let is_whole = match { ahead }.relation() {
            Some(next) => {
                are_subjects
                    && (next.is_order() && relation.is_order()
                        || is_first && chain.names().is_empty())
            }
            None if relation == Relation::Equal => is_first && group[0].as_name().is_none(),
            None => is_first && are_subjects && chain.names().is_empty(),
        };
        Some((relation, if is_whole { self.group()? } else { vec![self.sum()?] }))
    }

    fn group(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.sum()?];
        while let Some(term) = self.attempt(|it| {
            // Dots often lack a comma on one side.
            let is_by_dots = terms.last() == Some(&Term::Dots) || { *it }.eat("…").is_some();
            (it.eat(",").is_some() || is_by_dots).then(|| it.sum())?
        }) {
            terms.push(term);
        }
        Some(terms)
    }

    pub fn sum(&mut self) -> Option<Term> {
        let mut sum = self.product()?;
        while let Some((sign, term)) = self.attempt(|it| Some((it.eat("+-")?, it.product()?))) {
            sum = Term::binary(
                if sign == '+' { Operator::Add } else { Operator::Subtract },
                sum,
                term,
            );
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.power()?;
        while let Some((operator, factor)) = self.attempt(|it| match it.eat("×*/%") {
            Some('/') => Some((Operator::Divide, it.power()?)),
            Some('%') => Some((Operator::Remainder, it.power()?)),
            Some(_) => Some((Operator::Multiply, it.power()?)),
            None => Some((Operator::Multiply, it.unsigned_factor(&product)?)),
        }) {
            product = Term::binary(operator, product, factor);
        }
        Some(product)
    }

    /// A factor with no sign before it, as in `2n` and `n(n - 1)`.
    fn unsigned_factor(&mut self, before: &Term) -> Option<Term> {
        let token = self.rest.first().filter(|token| token.continues)?;
        let is_near = !token.follows_blank || before.as_number().is_some();
        let can_start = match token.kind {
            Kind::Name(_) => is_near,
            Kind::Sign('|') => is_near && !self.in_bars,
            Kind::Sign(sign) => "(⁄⌊".contains(sign),
            _ => false,
        };
        let is_factor = |term: &Term| !matches!(term, Term::Tuple(_) | Term::Dots | Term::Code(_));
        (can_start && is_factor(before)).then(|| self.power())?.filter(is_factor)
    }

    fn power(&mut self) -> Option<Term> {
        if self.depth > MAX_DEPTH * 3 {
            return None;
        }
        if self.eat("-").is_some() {
            let operand = self.attempt(Self::power)?;
            return Some(Term::binary(Operator::Subtract, Term::Number(0), operand));
        }
        let base = self.atom()?;
        if self.eat("^").is_none() {
            return Some(base);
        }
        let [exponent] = self.script()?.try_into().ok()?;
        Some(Term::binary(Operator::Power, base, exponent))
    }

    /// What follows `_` or `^`: a group in braces, or one token.
    fn script(&mut self) -> Option<Vec<Term>> {
        if self.eat("{(").is_some() {
            return self.closed("})");
        }
        let sign = if self.eat("-").is_some() { -1 } else { 1 };
        match self.next()? {
            Kind::Number(number) => Some(vec![Term::Number(sign * number)]),
            Kind::Name(name) => Some(vec![Term::name(name)]),
            _ => None,
        }
    }

    /// A group, and the sign that closes it.
    fn closed(&mut self, closers: &str) -> Option<Vec<Term>> {
        self.attempt(|it| {
            it.in_bars = closers == "|";
            let terms = it.group()?;
            it.eat(closers).map(|_| terms)
        })
    }

    fn only(&mut self, closers: &str) -> Option<Term> {
        <[Term; 1]>::try_from(self.closed(closers)?).ok().map(|[term]| term)
    }

    fn atom(&mut self) -> Option<Term> {
        Some(match self.next()? {
            Kind::Number(number) => Term::Number(*number),
            Kind::Real(number) => Term::Real(*number),
            Kind::Code(text) => Term::Code(text.clone()),
            Kind::Name(name)
                if matches!(name.as_str(), "min" | "max") && self.eat("({⦃").is_some() =>
            {
                let operator = if name == "min" { Operator::Min } else { Operator::Max };
                self.closed(")}⦄")?.into_iter().reduce(|a, b| Term::binary(operator, a, b))?
            }
            Kind::Name(name) => Term::Name(self.name(name)?),
            Kind::Sign('…' | '⋮') => Term::Dots,
            Kind::Sign('(') => match <[Term; 1]>::try_from(self.closed(")")?) {
                Ok([term]) => term,
                Err(terms) => Term::Tuple(terms),
            },
            Kind::Sign('{') => match <[Term; 1]>::try_from(self.closed("}")?) {
                Ok([term]) => term,
                Err(terms) => Term::Set(terms),
            },
            Kind::Sign('⦃') => Term::Set(self.closed("⦄")?),
            Kind::Sign('⌊') => self.only("⌋")?,
            Kind::Sign('|') => Term::Bars(self.only("|")?.into()),
            Kind::Sign('⁄') => {
                let [above] = self.script()?.try_into().ok()?;
                let [below] = self.script()?.try_into().ok()?;
                Term::binary(Operator::Divide, above, below)
            }
            Kind::Sign('Σ') => {
                while self.eat("_^").is_some() {
                    self.skip_script()?;
                }
                Term::Sum(self.attempt(Self::product)?.into())
            }
            _ => return None,
        })
    }

    fn skip_script(&mut self) -> Option<()> {
        let mut open = usize::from(*self.next()? == Kind::Sign('{'));
        while open > 0 {
            match self.next()? {
                Kind::Sign('{') => open += 1,
                Kind::Sign('}') => open -= 1,
                _ => {}
            }
        }
        Some(())
    }

    fn name(&mut self, base: &str) -> Option<Name> {
        let mut name = Name::plain(base);
        loop {
            let is_near = self.rest.first().is_some_and(|it| it.continues && !it.follows_blank);
            if self
                .attempt(|it| {
                    it.eat("^");
                    it.eat("'")
                })
                .is_some()
            {
                name.base.push('\'');
            } else if self.eat("_").is_some() {
                name.indices.extend(self.script()?);
            } else if is_near
                && let Some(indices) = self.attempt(|it| it.eat("[").and_then(|_| it.closed("]")))
            {
                name.indices.extend(indices);
            } else if is_near
                && name.indices.is_empty()
                && let Kind::Number(number) = self.rest[0].kind
            {
                self.next();
                name.indices.push(Term::Number(number));
            } else {
                return Some(name);
            }
        }
    }
}
