//! Reads the numbers, quantities and arithmetic of a clause: `10^9`, `tops의 길이 - 1`.
//!
//! Korean spacing varies, so the patterns allow a blank wherever one is seen.

use regex::Regex;

use super::names::{Names, is_name_part};
use crate::import::fact::{Expr, Measure, Operator, Place, Quantity, Step};
use crate::import::pattern::pattern;
use crate::model::Type;

const MAX_DEPTH: usize = 8;

/// A position in a clause. A reading that fails leaves it anywhere, so callers try on a copy.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub names: &'a Names<'a>,
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Skips blanks and what `pattern` matches there, and gives its first group or all of it.
    pub fn eat(&mut self, pattern: &Regex) -> Option<&'a str> {
        let rest = self.rest.trim_start();
        let found = pattern.captures(rest)?;
        self.rest = &rest[found[0].len()..];
        found.get(1).or(found.get(0)).map(|group| group.as_str())
    }

    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut copy = *self;
        let result = read(&mut copy)?;
        *self = copy;
        Some(result)
    }

    /// One expression, or a name that stands for several quantities.
    pub fn term(&mut self) -> Option<Vec<Expr>> {
        let several = self.attempt(|it| it.quantities().filter(|all| all.len() > 1));
        match several {
            Some(several) => Some(several.into_iter().map(Expr::Of).collect()),
            None => self.attempt(|it| it.sum(0)).map(|expr| vec![expr]),
        }
    }

    fn sum(&mut self, depth: usize) -> Option<Expr> {
        let mut sum = self.product(depth)?;
        while let Some((sign, term)) =
            self.attempt(|it| Some((it.eat(pattern!("^[-+]"))?, it.product(depth)?)))
        {
            sum = Expr::binary(
                if sign == "+" { Operator::Add } else { Operator::Subtract },
                sum,
                term,
            );
        }
        Some(sum)
    }

    fn product(&mut self, depth: usize) -> Option<Expr> {
        let mut product = self.power(depth)?;
        while let Some((sign, factor)) =
            self.attempt(|it| Some((it.eat(pattern!("^(?:[*×/]|x )"))?, it.power(depth)?)))
        {
            // `10 x 10` is the size of a grid, where `2 x 10^5` is a number.
            let is_small = |it: &Expr| matches!(it, Expr::Number(..10_000));
            if sign != "/" && is_small(&product) && is_small(&factor) {
                return None;
            }
            let operator = if sign == "/" { Operator::Divide } else { Operator::Multiply };
            product = Expr::binary(operator, product, factor);
        }
        Some(product)
    }

    fn power(&mut self, depth: usize) -> Option<Expr> {
        if depth > MAX_DEPTH {
            return None;
        }
        if self.eat(pattern!("^-")).is_some() {
            return Some(Expr::binary(Operator::Subtract, Expr::Number(0), self.power(depth + 1)?));
        }
        let base = self.operand(depth)?;
        match self.eat(pattern!(r"^\^")) {
            Some(_) => Some(Expr::binary(Operator::Power, base, self.power(depth + 1)?)),
            None => Some(base),
        }
    }

    fn operand(&mut self, depth: usize) -> Option<Expr> {
        if let Some(opening) = self.eat(pattern!(r"^(?:min|max)?\(")) {
            let mut inner = self.sum(depth + 1)?;
            if opening != "(" {
                self.eat(pattern!("^,"))?;
                let operator = if opening == "min(" { Operator::Min } else { Operator::Max };
                inner = Expr::binary(operator, inner, self.sum(depth + 1)?);
            }
            return self.eat(pattern!(r"^\)")).map(|_| inner);
        }
        if let Some(number) = self.attempt(Self::number) {
            return Some(Expr::Number(number));
        }
        let [quantity] = self.quantities()?.try_into().ok()?;
        Some(Expr::Of(quantity))
    }

    fn number(&mut self) -> Option<i128> {
        let digits = self.eat(pattern!(r"^(?:[0-9]{1,3}(?:[,_][0-9]{3})+|[0-9]+)"))?;
        let number: i128 = digits.replace([',', '_'], "").parse().ok()?;
        let scale = pattern!(
            r"^(?:e([0-9]{1,2})|(천만|백만|십만|만|억|천) ?(?:[개명]? ?(?:이[상하]|미만)|[≤<]|$))"
        );
        let Some(scale) = scale.captures(self.rest) else { return Some(number) };
        let word = scale.get(1).or(scale.get(2))?;
        self.rest = &self.rest[word.end()..];
        let words = ["천", "만", "십만", "백만", "천만", "억"];
        let zeros = words.iter().zip(3..).find(|it| *it.0 == word.as_str()).map(|it| it.1);
        number.checked_mul(10i128.checked_pow(zeros.or(word.as_str().parse().ok())?)?)
    }

    fn quantities(&mut self) -> Option<Vec<Quantity>> {
        if let Some(english) = self.attempt(|it| it.english(0)) {
            return Some(vec![english]);
        }
        self.rest = self.rest.trim_start();
        let (width, meant) = self.names.at_start(self.rest)?;
        self.rest = &self.rest[width..];
        let Ok([quantity]) = <[Quantity; 1]>::try_from(meant.clone()) else { return Some(meant) };
        let own = self.narrowed(quantity.clone());
        Some(vec![if own == quantity { self.shared_ending(&own).unwrap_or(own) } else { own }])
    }

    /// In `a, b의 길이`, the ending belongs to `a` too.
    fn shared_ending(mut self, bare: &Quantity) -> Option<Quantity> {
        while self.names.table.has_length(&bare.place) {
            self.eat(pattern!("^[,와과]"))?;
            self.rest = self.rest.trim_start();
            self.rest = &self.rest[self.names.at_start(self.rest)?.0..];
            if self.rest.starts_with('[') {
                break;
            }
            let narrowed = self.narrowed(bare.clone());
            if narrowed != *bare {
                return Some(narrowed);
            }
        }
        None
    }

    /// `the length of each element of words`, `len(words)`, `|s|`.
    fn english(&mut self, depth: usize) -> Option<Quantity> {
        let table = self.names.table;
        let inner = |it: &mut Self| {
            let nested = it.attempt(|it| it.english(depth + 1).filter(|_| depth < MAX_DEPTH));
            nested.or_else(|| {
                it.eat(pattern!("^(?:the )?(?:(?:array|list|string) )?"));
                it.rest = it.rest.trim_start();
                let (width, meant) = it.names.at_start(it.rest)?;
                it.rest = &it.rest[width..];
                Some(it.narrowed(meant.into_iter().next()?))
            })
        };
        let length = pattern!(
            r"^(?i:(?:the )?(?:(?:length|size) of |number of (?:elements|items|rows) (?:in|of) )|len\(|\|)"
        );
        let items = pattern!(concat!(
            r"^(?i:(?:each of the |all of the |all the |each |every |all |the )?",
            r"(?:element|item|value|number|string|row)s? (?:of|in) )"
        ));
        if let Some(opening) = self.eat(length) {
            let of = inner(self).filter(|q| q.measure == Measure::Value)?.place;
            if !opening.ends_with(' ') {
                self.eat(pattern!(r"^[)|]"))?;
            }
            return table.has_length(&of).then(|| of.length());
        }
        self.eat(items)?;
        let of = inner(self).filter(|q| q.measure == Measure::Value)?.place;
        table.is_list(&of).then(|| of.each().value())
    }

    /// Follows `[i]`, `의 원소`, `의 길이` and the like as far as they fit the type.
    pub fn narrowed(&mut self, mut quantity: Quantity) -> Quantity {
        while quantity.measure == Measure::Value
            && let Some(next) = self.attempt(|it| it.step(&quantity.place))
        {
            quantity = next;
        }
        self.eat(pattern!("^(?:의 ?)?범위"));
        if pattern!("^ +(?:배열|문자열|리스트)(?:에는|은|는)").is_match(self.rest) {
            self.eat(pattern!("^(?:배열|문자열|리스트)"));
        }
        quantity
    }

    fn step(&mut self, place: &Place) -> Option<Quantity> {
        let table = self.names.table;
        let (is_list, has_length) = (table.is_list(place), table.has_length(place));
        if let Some(index) = self.eat(pattern!(r"^\[ *(\w+) *\]")) {
            let step = index.parse().map_or(Step::Each, Step::At);
            let is_free = step != Step::Each || self.names.field(index).is_none();
            return (is_list && is_free).then(|| place.then(step).value());
        }
        if self.eat(pattern!(r"^(?:\.(?:length|size)(?:\(\))?|'s length)")).is_some() {
            return has_length
                .then(|| place.length())
                .filter(|_| !self.rest.starts_with(is_name_part));
        }
        self.eat(if is_list { pattern!("^(?:배열|리스트)") } else { pattern!("^문자열") });
        let is_inside =
            self.eat(pattern!("^(?:의|에 ?(?:들어 ?있는|담긴|있는))")).is_some_and(|it| it != "의");
        // "The numbers in it" are its items only if they are all numbers.
        let noun = pattern!("^ *(?:각 ?|모든 ?)?(?:(문자열)|숫자|정수|수)").captures(self.rest);
        let has_strings = table.type_at(&table.leaves(place)) == Some(&Type::Str);
        if noun.is_some_and(|noun| noun.get(1).is_some() != has_strings) {
            return None;
        }
        let count = pattern!(
            r"^(?:(?:원소|숫자|정수|문자열|행)들?의? ?(?:개수|수)|(?:세로 ?(?:\(행\))?|행) ?(?:길이|크기))"
        );
        let width = pattern!(r"^(?:(?:가로 ?(?:\(열\))?|(?:각 )?열) ?(?:길이|크기)|열의 ?개수)");
        let sum = pattern!("^(?:모든 )?원소들?의? ?(?:총합|합)");
        let item = pattern!("^(?:(?:각각의|각|모든) ?)?(?:원소|요소)들?|^(?:각|모든) ?행");
        let leaf = pattern!("^(?:(?:각|모든) ?(?:수|숫자|값|정수|칸)|(?:각 ?|모든 ?)?문자열)들?");
        if is_list && self.eat(count).is_some() {
            Some(place.length())
        } else if is_list && table.has_length(&place.each()) && self.eat(width).is_some() {
            Some(place.each().length())
        } else if table.type_at(place) == Some(&Type::list(Type::Int)) && self.eat(sum).is_some() {
            Some(Quantity { place: place.clone(), measure: Measure::Sum })
        } else if is_list && self.eat(item).is_some() {
            Some(place.each().value())
        } else if is_list
            && self
                .eat(if is_inside {
                    pattern!("^(?:각|모든)? ?(?:숫자|정수|수|값|문자열)들?")
                } else {
                    leaf
                })
                .is_some()
        {
            Some(table.leaves(place).value())
        } else if has_length && self.eat(pattern!("^(?:길이|크기|자릿수)")).is_some() {
            Some(place.length())
        } else {
            // A string's "elements" are its letters, and what is said of them is said of it.
            let is_letters = !is_list && self.rest.trim_start().starts_with("원소는");
            let value = if is_letters && has_length {
                pattern!("^원소")
            } else if has_length {
                pattern!("^값")
            } else {
                pattern!("^(?:값|크기)")
            };
            self.eat(value).filter(|_| !is_list || !place.path.is_empty()).map(|_| place.value())
        }
    }
}
