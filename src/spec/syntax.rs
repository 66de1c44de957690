//! The grammar. Forms such as `list(…)` and arithmetic share one syntax of calls and operators,
//! and `lower` gives it meaning.
//!
//! ```text
//! block    = line { newline line }
//! line     = "where" term | name ":" term { ";" name ":" term }
//! term     = operands joined by  ..  or  and  comparisons  + -  * / %  ^   (loosest first)
//! operand  = number | string | name | call | "(" term ")" | operand "[" term "]"
//! call     = name "(" [ argument { "," argument } ] ")" [ "{" block "}" ]
//! argument = [ name ( "=" | ":" ) ] term
//! ```

use super::error::{Error, Span, brief};
use super::token::{Token, tokenize};
use crate::text::{Words, say};

/// How deep brackets may nest around the innermost form.
const MAX_DEPTH: usize = 32;
/// How tall a term's tree may grow, which bounds the recursion of everything that walks it.
const MAX_HEIGHT: usize = 100;

#[derive(Debug)]
pub struct Term<'a> {
    pub node: Node<'a>,
    pub span: Span,
    height: usize,
}

#[derive(Debug)]
pub enum Node<'a> {
    Int(i128),
    Float(f64),
    Str(String),
    Name(&'a str),
    Prefix(&'static str, Box<Term<'a>>),
    /// Indexing is the operator `[`.
    Infix(&'static str, Box<Term<'a>>, Box<Term<'a>>),
    Call(Call<'a>),
}

#[derive(Debug)]
pub struct Call<'a> {
    pub name: Word<'a>,
    pub arguments: Vec<Argument<'a>>,
    pub block: Option<Vec<Line<'a>>>,
}

#[derive(Clone, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Debug)]
pub enum Argument<'a> {
    Plain(Term<'a>),
    /// `len = 3`
    Option(Word<'a>, Term<'a>),
    /// `u: int(1..n)`
    Member(Word<'a>, Term<'a>),
}

#[derive(Debug)]
pub enum Line<'a> {
    Fields(Vec<(Word<'a>, Term<'a>)>),
    Where(Term<'a>),
}

pub fn parse(text: &str) -> Result<Vec<Line<'_>>, Error> {
    let mut parser = Parser { text, tokens: tokenize(text)?, at: 0, depth: 0, operators: 0 };
    parser.block(&Token::End)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Span)>,
    at: usize,
    /// Brackets that are open.
    depth: usize,
    /// Operators whose right side is being read.
    operators: usize,
}

/// An operator's canonical spelling and how tightly it binds.
fn infix(token: &Token) -> Option<(&'static str, u8)> {
    Some(match *token {
        Token::Symbol("..") => ("..", 1),
        Token::Symbol("||") | Token::Name("or") => ("or", 2),
        Token::Symbol("&&") | Token::Name("and") => ("and", 3),
        Token::Symbol(symbol @ ("<" | "<=" | ">" | ">=" | "==" | "!=")) => (symbol, 4),
        Token::Symbol(symbol @ ("+" | "-")) => (symbol, 5),
        Token::Symbol(symbol @ ("*" | "/" | "%")) => (symbol, 6),
        Token::Symbol("^") => ("^", 7),
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> &Token<'a> {
        &self.tokens[(self.at + ahead).min(self.tokens.len() - 1)].0
    }

    fn span(&self) -> Span {
        self.tokens[self.at].1.clone()
    }

    fn eat(&mut self, token: &Token) -> bool {
        let found = self.peek(0) == token;
        self.at += usize::from(found && *token != Token::End);
        found
    }

    fn expected(&self, what: Words, help: Words) -> Error {
        let found = match self.peek(0) {
            Token::Newline => say!("the end of the line", "줄의 끝"),
            Token::End => say!("the end of the description", "입력 명세의 끝"),
            _ => Words::verbatim(format!("`{}`", brief(&self.text[self.span()]))),
        };
        Error::at(
            &self.span(),
            say!(
                "expected {what}, found {found}",
                "와야 할 것은 {what}인데, 실제로는 {found}입니다"
            ),
            help,
        )
    }

    fn block(&mut self, end: &Token) -> Result<Vec<Line<'a>>, Error> {
        let mut lines = Vec::new();
        loop {
            while self.eat(&Token::Newline) {}
            if self.eat(end) {
                return Ok(lines);
            }
            if *self.peek(0) == Token::End {
                return Err(self.expected(
                    Words::verbatim("`}`"),
                    say!("close the block of `cases` with `}}`", "`cases` 블록을 `}}`로 닫으세요"),
                ));
            }
            lines.push(self.line()?);
            if ![&Token::Newline, &Token::End, end].contains(&self.peek(0)) {
                let help = match self.peek(0) {
                    Token::Symbol(")") => {
                        say!("remove it: no `(` is open here", "열려 있는 `(`가 없으니 지우세요")
                    }
                    Token::Symbol("=") => {
                        say!("to compare, write `==`", "비교하려면 `==`를 쓰세요")
                    }
                    Token::Name("where") => say!(
                        "put `where …` on a line of its own",
                        "`where …` 조건은 별도의 줄에 적으세요"
                    ),
                    _ => say!(
                        "join the fields of one line with `;`, or start a new line",
                        "한 줄의 필드는 `;`으로 잇거나, 줄을 바꾸세요"
                    ),
                };
                return Err(self.expected(say!("the end of the line", "줄의 끝"), help));
            }
        }
    }

    fn line(&mut self) -> Result<Line<'a>, Error> {
        if self.eat(&Token::Name("where")) {
            self.eat(&Token::Symbol("="));
            return Ok(Line::Where(self.term(0)?));
        }
        let mut fields = Vec::new();
        loop {
            let help = || {
                say!(
                    "write a field as `name: form`, such as `n: int(1..100)`",
                    "필드는 `name: form` 꼴로 적으세요. 예: `n: int(1..100)`"
                )
            };
            let name = self
                .word()
                .ok_or_else(|| self.expected(say!("a field's name", "필드 이름"), help()))?;
            if !self.eat(&Token::Symbol(":")) {
                return Err(self.expected(Words::verbatim("`:`"), help()));
            }
            fields.push((name, self.term(0)?));
            if !self.eat(&Token::Symbol(";")) || matches!(self.peek(0), Token::Newline | Token::End)
            {
                return Ok(Line::Fields(fields));
            }
        }
    }

    fn word(&mut self) -> Option<Word<'a>> {
        let Token::Name(text) = *self.peek(0) else { return None };
        let span = self.span();
        self.at += 1;
        Some(Word { text, span })
    }

    /// Finishes a term that began at byte `start` and ends with the token just read.
    fn finish(&self, start: usize, node: Node<'a>) -> Result<Term<'a>, Error> {
        let span = start..self.tokens[self.at - 1].1.end;
        let height = 1 + match &node {
            Node::Prefix(_, operand) => operand.height,
            Node::Infix(_, left, right) => left.height.max(right.height),
            Node::Call(call) => call.arguments.iter().map(|a| a.term().height).max().unwrap_or(0),
            _ => 0,
        };
        if height > MAX_HEIGHT {
            return Err(too_long(&span));
        }
        Ok(Term { node, span, height })
    }

    /// Reads a term whose operators all bind at least as tightly as `tightness`.
    fn term(&mut self, tightness: u8) -> Result<Term<'a>, Error> {
        let start = self.span().start;
        let mut left = self.operand()?;
        while let Some((operator, binds)) = infix(self.peek(0)).filter(|op| op.1 >= tightness) {
            self.at += 1;
            let right = self.right_side(if operator == "^" { binds } else { binds + 1 })?;
            left = self.finish(start, Node::Infix(operator, Box::new(left), right))?;
        }
        Ok(left)
    }

    fn right_side(&mut self, tightness: u8) -> Result<Box<Term<'a>>, Error> {
        self.operators += 1;
        if self.operators > MAX_HEIGHT {
            return Err(too_long(&self.span()));
        }
        let term = self.term(tightness)?;
        self.operators -= 1;
        Ok(Box::new(term))
    }

    fn operand(&mut self) -> Result<Term<'a>, Error> {
        let span = self.span();
        let token = self.peek(0).clone();
        self.at += 1;
        let node = match token {
            Token::Int(number) => Node::Int(number),
            Token::Float(number) => Node::Float(number),
            Token::Str(text) => Node::Str(text),
            Token::Symbol("-") => Node::Prefix("-", self.right_side(7)?),
            Token::Name("not") => Node::Prefix("not", self.right_side(4)?),
            Token::Symbol("(") => Node::Prefix("(", Box::new(self.bracketed(")")?)),
            Token::Name(text) if self.eat(&Token::Symbol("(")) => {
                Node::Call(self.call(Word { text, span: span.clone() })?)
            }
            Token::Name(text) => Node::Name(text),
            _ => {
                self.at -= 1;
                let help = match self.tokens[self.at - 1].0 {
                    Token::Symbol("..") => say!(
                        "give both ends of the range, as in `1..100`",
                        "`1..100`처럼 범위의 양 끝을 모두 적으세요"
                    ),
                    _ if token == Token::Symbol("[") => say!(
                        "describe a list as `list(T, len = n)`",
                        "리스트는 `list(T, len = n)` 꼴로 적으세요"
                    ),
                    _ => say!(
                        "write a number, a field's name or a form such as `int(1..100)`",
                        "수, 필드 이름, `int(1..100)` 같은 형식 중 하나를 적으세요"
                    ),
                };
                return Err(self.expected(say!("a value", "값"), help));
            }
        };
        let mut term = self.finish(span.start, node)?;
        while self.eat(&Token::Symbol("[")) {
            let index = Box::new(self.bracketed("]")?);
            term = self.finish(span.start, Node::Infix("[", Box::new(term), index))?;
        }
        Ok(term)
    }

    /// Counts the bracket just read, and returns its place.
    fn open(&mut self) -> Result<Span, Error> {
        let span = self.tokens[self.at - 1].1.clone();
        if self.depth > MAX_DEPTH {
            let cause = say!(
                "the description nests past {MAX_DEPTH} levels",
                "입력 명세의 중첩이 {MAX_DEPTH}단계를 넘습니다"
            );
            return Err(Error::at(
                &span,
                cause,
                say!(
                    "flatten it, or use a `generator` program",
                    "중첩을 줄이거나 `generator` 프로그램을 쓰세요"
                ),
            ));
        }
        self.depth += 1;
        Ok(span)
    }

    fn close(&mut self, opened: &Span, closer: &'static str) -> Result<(), Error> {
        self.depth -= 1;
        if self.eat(&Token::Symbol(closer)) {
            return Ok(());
        }
        let between = &self.text[self.tokens[self.at - 1].1.end.min(self.span().start)..];
        let new_field = between.trim_start_matches([' ', '\t', '\r']).starts_with(['\n', '#']);
        Err(match self.peek(0) {
            Token::Symbol("=") => self.expected(
                Words::verbatim(format!("`{closer}`")),
                say!("to compare, write `==`", "비교하려면 `==`를 쓰세요"),
            ),
            token if new_field || matches!(token, Token::End | Token::Symbol(";")) => Error::at(
                opened,
                say!("this bracket is never closed", "괄호가 닫히지 않았습니다"),
                say!("add `{closer}`", "`{closer}` 괄호를 추가하세요"),
            ),
            _ => self.expected(
                say!("`,` or `{closer}`", "`,` 또는 `{closer}`"),
                say!("separate arguments with commas", "인자는 쉼표로 구분하세요"),
            ),
        })
    }

    fn bracketed(&mut self, closer: &'static str) -> Result<Term<'a>, Error> {
        let opened = self.open()?;
        let term = self.term(0)?;
        self.close(&opened, closer)?;
        Ok(term)
    }

    fn call(&mut self, name: Word<'a>) -> Result<Call<'a>, Error> {
        let opened = self.open()?;
        let mut arguments = Vec::new();
        while *self.peek(0) != Token::Symbol(")") {
            arguments.push(self.argument()?);
            if name.text != "one_of" {
                self.refuse_thousands_comma()?;
            }
            if !self.eat(&Token::Symbol(",")) {
                break;
            }
        }
        self.close(&opened, ")")?;
        let mut block = None;
        if self.eat(&Token::Symbol("{")) {
            self.open()?;
            block = Some(self.block(&Token::Symbol("}"))?);
            self.depth -= 1;
        }
        Ok(Call { name, arguments, block })
    }

    /// `min(n, 100,000)` would otherwise be read, in silence, as three arguments.
    fn refuse_thousands_comma(&self) -> Result<(), Error> {
        if let [(Token::Int(_), left), (Token::Symbol(","), _), (Token::Int(_), right), ..] =
            &self.tokens[self.at - 1..]
            && right.start == left.end + 1
            && right.len() == 3
        {
            let (before, after) = (&self.text[left.clone()], &self.text[right.clone()]);
            let help = say!(
                "write `{before}_{after}`, or put a space after the comma",
                "`{before}_{after}`처럼 적거나 쉼표 뒤에 공백을 넣으세요"
            );
            return Err(Error::at(
                &(left.start..right.end),
                say!("a comma splits this number", "쉼표 때문에 수가 둘로 나뉩니다"),
                help,
            ));
        }
        Ok(())
    }

    fn argument(&mut self) -> Result<Argument<'a>, Error> {
        let (label, span) = (self.peek(0).clone(), self.span());
        let (Token::Name(text), &Token::Symbol(sign @ ("=" | ":"))) = (&label, self.peek(1)) else {
            if self.eat(&Token::Name("where")) {
                return Ok(Argument::Option(Word { text: "where", span }, self.term(0)?));
            }
            return Ok(Argument::Plain(self.term(0)?));
        };
        self.at += 2;
        let (name, start) = (Word { text, span }, self.span().start);
        let takes_several = matches!(name.text, "distinct" | "takes" | "after");
        let term = if takes_several && sign == "=" && self.eat(&Token::Symbol("(")) {
            // The members in `distinct = (x, y)` are read as the arguments of a call.
            let members = self.call(name.clone())?;
            self.finish(start, Node::Call(members))?
        } else {
            self.term(0)?
        };
        Ok(if sign == "=" { Argument::Option(name, term) } else { Argument::Member(name, term) })
    }
}

impl<'a> Argument<'a> {
    pub fn term(&self) -> &Term<'a> {
        let (Self::Plain(term) | Self::Option(_, term) | Self::Member(_, term)) = self;
        term
    }
}

fn too_long(span: &Span) -> Error {
    let cause = say!(
        "this expression has more than {MAX_HEIGHT} levels of operators",
        "식의 연산자 중첩이 {MAX_HEIGHT}단계를 넘습니다"
    );
    Error::at(
        span,
        cause,
        say!(
            "shorten it, or move the condition to a `validator` program",
            "식을 줄이거나 조건을 `validator` 프로그램으로 옮기세요"
        ),
    )
}
