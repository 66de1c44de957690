//! The arguments of one form, handed out by name and position. One that is left over is an error.

use crate::spec::error::{Error, Span, brief, did_you_mean, nearest};
use crate::spec::syntax::{Argument, Call, Line, Node, Term, Word};
use crate::text::{Words, say};

pub struct Arguments<'t, 'a> {
    call: &'t Call<'a>,
    pub span: &'t Span,
    usage: &'static str,
    left: Vec<&'t Argument<'a>>,
    /// The options and flags of this form.
    known: &'static [&'static str],
}

/// What people write for an option, and the option.
const SYNONYMS: [(&str, &str); 10] = [
    ("size", "len"),
    ("count", "len"),
    ("edges", "len"),
    ("unique", "distinct"),
    ("ascending", "sorted"),
    ("columns", "cols"),
    ("width", "cols"),
    ("height", "rows"),
    ("sum", "total"),
    ("start", "from"),
];

type Named<'t, 'a> = (Option<&'t Word<'a>>, &'t Term<'a>);

/// The members of a row, and its conditions.
pub type RowParts<'t, 'a> = (Vec<Named<'t, 'a>>, Vec<&'t Term<'a>>);

impl<'t, 'a> Arguments<'t, 'a> {
    pub fn new(call: &'t Call<'a>, span: &'t Span, usage: &'static str) -> Self {
        Self { call, span, usage, left: call.arguments.iter().collect(), known: &[] }
    }

    /// Declares the form's options and flags, so that a misspelt one is reported as that, and not
    /// as a missing one.
    pub fn allow(&mut self, known: &'static [&'static str]) -> Result<(), Error> {
        self.known = known;
        let unknown = self.left.iter().find_map(|argument| match argument {
            Argument::Option(name, _) if !known.contains(&name.text) => Some(name),
            Argument::Member(name, _) if known.contains(&name.text) => Some(name),
            _ => None,
        });
        unknown.map_or(Ok(()), |name| Err(self.unknown(name.text, &name.span)))
    }

    fn take<T>(&mut self, wanted: impl Fn(&'t Argument<'a>) -> Option<T>) -> Option<T> {
        let (index, found) =
            self.left.iter().enumerate().find_map(|(index, a)| Some((index, wanted(a)?)))?;
        self.left.remove(index);
        Some(found)
    }

    /// The next argument that has no label.
    pub fn plain(&mut self) -> Option<&'t Term<'a>> {
        self.take(|argument| match argument {
            Argument::Plain(term) => Some(term),
            _ => None,
        })
    }

    /// The next argument that has no label and is a comparison.
    pub fn comparison(&mut self) -> Option<&'t Term<'a>> {
        self.take(|argument| match argument {
            Argument::Plain(term @ Term { node: Node::Infix(symbol, ..), .. }) => {
                symbol.starts_with(['<', '>', '=', '!']).then_some(term)
            }
            _ => None,
        })
    }

    pub fn required(&mut self, what: Words) -> Result<&'t Term<'a>, Error> {
        self.plain().ok_or_else(|| self.missing(what))
    }

    pub fn option(&mut self, wanted: &str) -> Option<&'t Term<'a>> {
        self.take(|argument| match argument {
            Argument::Option(name, term) if name.text == wanted => Some(term),
            _ => None,
        })
    }

    pub fn required_option(&mut self, wanted: &str) -> Result<&'t Term<'a>, Error> {
        self.option(wanted)
            .ok_or_else(|| self.missing(say!("`{wanted} = …`", "`{wanted} = …` 옵션")))
    }

    pub fn flag(&mut self, wanted: &str) -> bool {
        let is_flag = |term: &Term| matches!(term.node, Node::Name(name) if name == wanted);
        self.take(|a| matches!(a, Argument::Plain(term) if is_flag(term)).then_some(())).is_some()
    }

    pub fn block(&self) -> Result<&'t [Line<'a>], Error> {
        self.call.block.as_deref().ok_or_else(|| {
            self.missing(say!("a block of fields in braces", "중괄호로 묶은 필드 블록"))
        })
    }

    /// The name of the next option that is not `known`.
    pub fn other_option(&mut self, known: &str) -> Option<&'t Word<'a>> {
        self.take(|argument| match argument {
            Argument::Option(name, _) if name.text != known => Some(name),
            _ => None,
        })
    }

    /// All that is left, which must hold a member.
    pub fn members(&mut self) -> Result<RowParts<'t, 'a>, Error> {
        let parts = self.members_if_any()?;
        if parts.0.is_empty() {
            Err(self.missing(say!("at least one item", "하나 이상의 항목")))
        } else {
            Ok(parts)
        }
    }

    pub fn members_if_any(&mut self) -> Result<RowParts<'t, 'a>, Error> {
        let (mut members, mut conditions) = (Vec::new(), Vec::new());
        for argument in std::mem::take(&mut self.left) {
            match argument {
                Argument::Option(name, term) | Argument::Member(name, term)
                    if name.text == "where" =>
                {
                    conditions.push(term);
                }
                Argument::Option(Word { text, span }, _) => {
                    let cause = say!(
                        "`{form}` has no option `{text}`",
                        "`{form}`에는 `{text}` 옵션이 없습니다",
                        form = self.call.name.text
                    );
                    let help = say!(
                        "write `{text}: …` for an item, `where = …` for a condition",
                        "항목은 `{text}: …`, 조건은 `where = …` 꼴로 적으세요"
                    );
                    return Err(Error::at(span, cause, help));
                }
                Argument::Member(name, term) => members.push((Some(name), term)),
                Argument::Plain(term) => members.push((None, term)),
            }
        }
        Ok((members, conditions))
    }

    pub fn missing(&self, what: Words) -> Error {
        let name = &self.call.name;
        let help = say!("write it as in `{usage}`", "`{usage}`처럼 적으세요", usage = self.usage);
        Error::at(
            &name.span,
            say!(
                "`{form}` needs {what}",
                "`{form}`에 빠진 것이 있습니다: {what}",
                form = name.text
            ),
            help,
        )
    }

    fn unknown(&self, name: &str, span: &Span) -> Error {
        let form = self.call.name.text;
        if self.known.contains(&name) {
            let cause = say!(
                "`{name}` is repeated, or not written as `{form}` takes it",
                "`{name}` 옵션이 중복되었거나 `{form}`에 맞지 않는 꼴입니다"
            );
            let help = say!(
                "write an option once, as `{name} = …`, and a flag as `{name}` alone",
                "옵션은 `{name} = …` 꼴로 한 번만, 플래그는 `{name}`만 적으세요"
            );
            return Error::at(span, cause, help);
        }
        let synonym =
            SYNONYMS.iter().find(|(word, meant)| *word == name && self.known.contains(meant));
        let help = match synonym.map(|s| s.1).or_else(|| nearest(name, self.known.iter().copied()))
        {
            Some(meant) => did_you_mean(meant),
            None if name == "where" => {
                say!(
                    "put `where …` on a line of its own, or in a `row` or `list`",
                    "`where …` 조건은 별도의 줄이나 `row`, `list` 안에 적으세요"
                )
            }
            None if self.known.is_empty() => {
                say!("write it as in `{usage}`", "`{usage}`처럼 적으세요", usage = self.usage)
            }
            None => say!(
                "use one of its options: {options}",
                "쓸 수 있는 옵션: {options}",
                options = self.known.join(", ")
            ),
        };
        Error::at(
            span,
            say!(
                "`{form}` has no option `{name}`",
                "`{form}`에는 `{name}` 옵션이 없습니다",
                name = brief(name)
            ),
            help,
        )
    }

    pub fn finish(self) -> Result<(), Error> {
        match self.left.first() {
            None => Ok(()),
            Some(Argument::Option(name, _) | Argument::Member(name, _)) => {
                Err(self.unknown(name.text, &name.span))
            }
            Some(Argument::Plain(Term { node: Node::Name(name), span, .. })) => {
                Err(self.unknown(name, span))
            }
            Some(Argument::Plain(term)) => {
                let cause = say!(
                    "`{form}` has one argument too many",
                    "`{form}`의 인자가 너무 많습니다",
                    form = self.call.name.text
                );
                Err(Error::at(
                    &term.span,
                    cause,
                    say!("write it as in `{usage}`", "`{usage}`처럼 적으세요", usage = self.usage),
                ))
            }
        }
    }
}
