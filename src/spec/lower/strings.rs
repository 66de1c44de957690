//! The forms that are strings of letters: `string`, `char`, `brackets` and `bigint`.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::Lowering;
use super::arguments::Arguments;
use super::scalars::{alphabet, quoted};
use crate::spec::alphabet::Alphabet;
use crate::spec::bigint::BigRange;
use crate::spec::error::Error;
use crate::spec::expr::Expr;
use crate::spec::schema::{Bounds, Kind, Length, Role, Str};
use crate::spec::syntax::{Node, Term};

/// Room for a bound of 10^1_000_000, even as estimated from the 4 bits of 10.
const MAX_BITS: usize = 4_000_100;

impl Lowering<'_> {
    pub(super) fn string(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["len", "distinct", "once", "some"])?;
        let distinct = arguments.flag("distinct");
        let term = arguments.required("its letters")?;
        let len = self.length(arguments.required_option("len")?)?;
        Ok(Kind::Str(Str { distinct, ..self.letters(term, len, Role::Plain, arguments)? }))
    }

    pub(super) fn char(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let alphabet = alphabet(arguments.required("its letters")?)?;
        let one = Bounds { lo: Expr::Int(1), hi: Expr::Int(1), text: "1".to_owned() };
        Ok(Kind::Char(Str::new(alphabet, self.length_within(one, arguments.span)?, Role::Plain)))
    }

    /// A string of the letters in `term`, with the options `once` and `some`.
    pub(super) fn letters(
        &mut self,
        term: &Term,
        len: Length,
        role: Role,
        arguments: &mut Arguments,
    ) -> Result<Str, Error> {
        let [once, some] = ["once", "some"].map(|name| arguments.option(name));
        let (marks, mut wanted) = (letter_set(once)?, letter_set(some)?);
        let alphabet = alphabet(term)?.without(&marks).ok_or_else(|| {
            Error::at(&term.span, "every letter is in `once`", "add one to fill the rest with")
        })?;
        wanted.retain(|letter| !marks.contains(letter));
        if let Some((letter, some)) =
            wanted.iter().find(|&&it| alphabet.position(it).is_none()).zip(some)
        {
            let cause = format!("{letter:?} is not among the letters");
            return Err(Error::at(&some.span, cause, "add it to them, or remove it here"));
        }
        Ok(Str { marks, some: wanted, ..Str::new(alphabet, len, role) })
    }

    pub(super) fn brackets(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["len"])?;
        let term = arguments.plain();
        let pairs = term.map_or(Ok("()"), |term| quoted(term, "\"()[]\""))?;
        let is_paired = |it: &Alphabet| {
            it.letters().len().is_multiple_of(2) && it.letters().iter().copied().eq(pairs.chars())
        };
        let alphabet = Alphabet::parse(pairs).ok().filter(is_paired).ok_or_else(|| {
            let help = "write each opening bracket and then its partner, as in \"()[]\"";
            let span = term.map_or(arguments.span, |term| &term.span);
            Error::at(span, "these are not pairs of different brackets", help)
        })?;
        let len = self.length(arguments.required_option("len")?)?;
        Ok(Kind::Str(Str::new(alphabet, len, Role::Brackets)))
    }

    pub(super) fn bigint(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let term = arguments.required("a range")?;
        let (lo, hi) = match &term.node {
            Node::Infix("..", from, to) => (big_constant(from)?, big_constant(to)?),
            _ => (big_constant(term)?, big_constant(term)?),
        };
        let text = self.quote(&term.span);
        if lo > hi {
            let cause = format!("the range `{text}` is empty");
            return Err(Error::at(&term.span, cause, "put the smaller end first"));
        }
        let range = BigRange { lo: lo.to_string(), hi: hi.to_string(), text };
        let (fewest, most) = range.digits();
        let [lo, hi] = [fewest, most].map(|digits| Expr::Int(digits as i128));
        let len =
            self.length_within(Bounds { lo, hi, text: format!("{fewest}..{most}") }, &term.span)?;
        let digits = Alphabet::parse("0-9").map_err(|cause| Error::at(&term.span, cause, ""))?;
        Ok(Kind::Str(Str::new(digits, len, Role::Number(Box::new(range)))))
    }
}

fn letter_set(term: Option<&Term>) -> Result<Vec<char>, Error> {
    let mut letters = Vec::from_iter(term.map_or(Ok(""), |it| quoted(it, "\"SE\""))?.chars());
    letters.sort_unstable();
    letters.dedup();
    Ok(letters)
}

fn big_constant(term: &Term) -> Result<IBig, Error> {
    let bits = |number: &IBig| number.unsigned_abs().bit_len();
    let value = match &term.node {
        Node::Int(number) => Some(IBig::from(*number)),
        Node::Prefix("(", inner) => Some(big_constant(inner)?),
        Node::Prefix("-", inner) => Some(-big_constant(inner)?),
        Node::Infix(symbol @ ("+" | "-" | "*" | "^"), a, b) => {
            let (a, b) = (big_constant(a)?, big_constant(b)?);
            match *symbol {
                "+" => Some(a + b),
                "-" => Some(a - b),
                "*" => (bits(&a) + bits(&b) <= MAX_BITS).then(|| a * b),
                _ => usize::try_from(b)
                    .ok()
                    .filter(|&power| power.saturating_mul(bits(&a).max(1)) <= MAX_BITS)
                    .map(|power| a.pow(power)),
            }
        }
        _ => None,
    };
    value.ok_or_else(|| {
        let help = "write a constant of up to a million digits, such as `10^1000 - 1`";
        Error::at(&term.span, "this cannot be a bound of `bigint`", help)
    })
}
