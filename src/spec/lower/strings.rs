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
use crate::text::{Words, say};

/// Room for a bound of 10^1_000_000, even as estimated from the 4 bits of 10.
const MAX_BITS: usize = 4_000_100;

impl Lowering<'_> {
    pub(super) fn string(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["len", "distinct", "once", "some"])?;
        let distinct = arguments.flag("distinct");
        let term = arguments.required(say!("its letters", "문자 집합"))?;
        let len = self.length(arguments.required_option("len")?)?;
        Ok(Kind::Str(Str { distinct, ..self.letters(term, len, Role::Plain, arguments)? }))
    }

    pub(super) fn char(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let alphabet = alphabet(arguments.required(say!("its letters", "문자 집합"))?)?;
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
            Error::at(
                &term.span,
                say!("every letter is in `once`", "모든 문자가 `once`에 들어 있습니다"),
                say!("add one to fill the rest with", "나머지 자리를 채울 문자를 추가하세요"),
            )
        })?;
        wanted.retain(|letter| !marks.contains(letter));
        if let Some((letter, some)) =
            wanted.iter().find(|&&it| alphabet.position(it).is_none()).zip(some)
        {
            let cause = say!(
                "{letter:?} is not among the letters",
                "{letter:?} 문자는 문자 집합에 없습니다"
            );
            return Err(Error::at(
                &some.span,
                cause,
                say!("add it to them, or remove it here", "문자 집합에 추가하거나 여기서 지우세요"),
            ));
        }
        Ok(Str { marks, some: wanted, ..Str::new(alphabet, len, role) })
    }

    pub(super) fn brackets(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["len"])?;
        let term = arguments.plain();
        let pairs = term.map_or(Ok("()"), |term| {
            quoted(term, &say!("write \"()[]\"", "\"()[]\"처럼 적으세요"))
        })?;
        let is_paired = |it: &Alphabet| {
            it.letters().len().is_multiple_of(2) && it.letters().iter().copied().eq(pairs.chars())
        };
        let alphabet = Alphabet::parse(pairs).ok().filter(is_paired).ok_or_else(|| {
            let help = say!(
                "write each opening bracket and then its partner, as in \"()[]\"",
                "\"()[]\"처럼 여는 괄호 바로 뒤에 그 짝을 적으세요"
            );
            let span = term.map_or(arguments.span, |term| &term.span);
            Error::at(
                span,
                say!("these are not pairs of different brackets", "서로 다른 괄호의 쌍이 아닙니다"),
                help,
            )
        })?;
        let len = self.length(arguments.required_option("len")?)?;
        Ok(Kind::Str(Str::new(alphabet, len, Role::Brackets)))
    }

    pub(super) fn bigint(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let term = arguments.required(say!("a range", "범위"))?;
        let (lo, hi) = match &term.node {
            Node::Infix("..", from, to) => (big_constant(from)?, big_constant(to)?),
            _ => (big_constant(term)?, big_constant(term)?),
        };
        let text = self.quote(&term.span);
        if lo > hi {
            let cause = say!("the range `{text}` is empty", "`{text}` 범위가 비어 있습니다");
            return Err(Error::at(
                &term.span,
                cause,
                say!("put the smaller end first", "작은 쪽을 먼저 적으세요"),
            ));
        }
        let range = BigRange { lo: lo.to_string(), hi: hi.to_string(), text };
        let (fewest, most) = range.digits();
        let [lo, hi] = [fewest, most].map(|digits| Expr::Int(digits as i128));
        let len =
            self.length_within(Bounds { lo, hi, text: format!("{fewest}..{most}") }, &term.span)?;
        let digits = Alphabet::parse("0-9")
            .map_err(|cause| Error::at(&term.span, cause, Words::default()))?;
        Ok(Kind::Str(Str::new(digits, len, Role::Number(Box::new(range)))))
    }
}

fn letter_set(term: Option<&Term>) -> Result<Vec<char>, Error> {
    let mut letters = Vec::from_iter(
        term.map_or(Ok(""), |it| quoted(it, &say!("write \"SE\"", "\"SE\"처럼 적으세요")))?.chars(),
    );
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
        let help = say!(
            "write a constant of up to a million digits, such as `10^1000 - 1`",
            "`10^1000 - 1`처럼 백만 자리 이하의 상수를 적으세요"
        );
        Error::at(
            &term.span,
            say!("this cannot be a bound of `bigint`", "`bigint`의 범위로 쓸 수 없는 값입니다"),
            help,
        )
    })
}
