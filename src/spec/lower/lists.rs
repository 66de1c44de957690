//! Lists, permutations and cases, and the options that they share.

use super::arguments::Arguments;
use super::frames::{no_member, row_members, type_of};
use super::{Lowering, hints};
use crate::model::Type;
use crate::spec::error::{Error, Span};
use crate::spec::expr::Expr;
use crate::spec::rules::{Key, Order, Rule};
use crate::spec::schema::{Bounds, Int, Kind, Length, List, Schema};
use crate::spec::scope::Reference;
use crate::spec::syntax::{Argument, Line, Node, Term};
use crate::text::say;

/// A list that asks nothing more of its items. Numbers and letters share a line, and the rest have one each.
pub fn plain(item: Schema, len: Length) -> List {
    let per_line =
        matches!(item.ty().0, Type::Str | Type::List(_)) && !matches!(item.kind, Kind::Char(_));
    List {
        omits_count: false,
        item,
        len,
        per_line,
        is_linked: false,
        distinct: false,
        order: None,
        caps: Vec::new(),
        rule: Rule::Plain,
        sort_key: None,
        keys: Vec::new(),
        apart: Vec::new(),
        frame: None,
    }
}

/// A part that its form implies. It starts `offset` bytes into the form, to have an id of its own.
pub fn implied(kind: Kind, form: &Span, offset: usize) -> Schema {
    Schema { kind, span: form.start + offset..form.end }
}

/// The integers that number `count` things from `first`.
pub fn numbering(first: i64, count: &Expr, count_text: &str) -> Kind {
    let text = format!("{first}..{count_text}{}", if first == 0 { " - 1" } else { "" });
    let bounds = Bounds { lo: Expr::Int(first.into()), hi: count.clone().plus(first - 1), text };
    Kind::Int(Int { bounds, step: 1, sets_length: false, is_count: false, position_in: None })
}

impl Lowering<'_> {
    pub(super) fn list(&mut self, arguments: &mut Arguments, form: &str) -> Result<Kind, Error> {
        arguments.allow(&[
            "len",
            "distinct",
            "sorted",
            "descending",
            "total",
            "sum",
            "each",
            "apart",
            "index",
            "where",
        ])?;
        // These may come before the items' form.
        let distinct = arguments.flag("distinct");
        let order = match (arguments.flag("sorted"), arguments.flag("descending")) {
            (_, true) => Some(Order::Descending),
            (sorted, _) => sorted.then_some(Order::Ascending),
        };
        let term = arguments.required(say!("the form of its items", "원소의 형식"))?;
        let len = self.length(arguments.required_option("len")?)?;
        self.open_list(arguments, &len, type_of(term), row_members(term))?;
        let mut list = List { distinct, order, ..plain(self.schema(term)?, len) };
        self.close_list(arguments, &mut list)?;
        self.keys(arguments, &mut list)?;
        list.per_line = form == "lines" || (form == "list" && list.per_line);
        for (option, is_exact) in [("total", false), ("sum", true)] {
            if let Some(term) = arguments.option(option) {
                list.caps.push(self.sum_of_items(term, &list.item, is_exact)?);
            }
        }
        while let Some(term) = arguments.comparison() {
            list.caps.push(self.sum_of_rows(term, &list.item)?);
        }
        while let Some(term) = arguments.option("apart") {
            list.apart.push(self.apart(term, &list.item)?);
        }
        if let Some(term) = arguments.option("each") {
            list.rule = self.each(term, &list, self.records.len())?;
        }
        self.require_enough_values(&list, arguments.span)?;
        Ok(finished(list))
    }

    pub(super) fn require_enough_values(&mut self, list: &List, span: &Span) -> Result<(), Error> {
        if let (Kind::Int(int), true) = (&list.item.kind, list.distinct) {
            let range = self.survey.schema(&list.item).number;
            let choices = (range.hi - range.lo) / i128::from(int.step) + 1;
            let needed = self.survey.expr(&list.len.bounds.lo).lo;
            if needed > choices {
                let cause = say!(
                    "{needed} distinct items cannot come from {choices} values",
                    "값이 {choices}가지뿐이라 서로 다른 원소 {needed}개를 만들 수 없습니다"
                );
                return Err(Error::at(
                    span,
                    cause,
                    say!(
                        "widen the range or shorten the list",
                        "범위를 넓히거나 리스트의 길이를 줄이세요"
                    ),
                ));
            }
        }
        Ok(())
    }

    pub(super) fn first_number(&mut self, arguments: &mut Arguments) -> Result<i64, Error> {
        arguments.option("from").map_or(Ok(1), |term| self.setting(term, 0, 1))
    }

    pub(super) fn permutation(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["from", "index", "where"])?;
        let first = self.first_number(arguments)?;
        let len = self.length(arguments.required(say!("its length", "길이"))?)?;
        let item = implied(numbering(first, &len.bounds.hi, &len.bounds.text), arguments.span, 1);
        let rule = Rule::Permutation { first };
        self.open_list(arguments, &len, Type::Int, Vec::new())?;
        let mut list = List { distinct: true, rule, ..plain(item, len) };
        self.close_list(arguments, &mut list)?;
        Ok(finished(list))
    }

    pub(super) fn cases(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["distinct", "sorted", "descending", "index"])?;
        let len = self.length(arguments.required(say!("their number", "테스트 케이스의 개수"))?)?;
        let lines = arguments.block()?;
        let fields = lines.iter().flat_map(|line| match line {
            Line::Fields(fields) => &fields[..],
            Line::Where(_) => &[],
        });
        let members = fields.map(|(name, term)| (Some(name), term)).collect();
        self.open_list(arguments, &len, Type::list(Type::Int), members)?;
        let block = self.block(lines, arguments.span)?;
        let mut list = plain(implied(Kind::Record(block), arguments.span, 1), len);
        self.close_list(arguments, &mut list)?;
        self.keys(arguments, &mut list)?;
        while let Some(term) = arguments.plain() {
            list.caps.push(self.sum_of_rows(term, &list.item)?);
        }
        Ok(finished(list))
    }

    /// `distinct`, `sorted` and `descending`, alone or with the members that they are about.
    fn keys(&mut self, arguments: &mut Arguments, list: &mut List) -> Result<(), Error> {
        list.distinct |= arguments.flag("distinct");
        while let Some(term) = arguments.option("distinct") {
            list.keys.push(self.key(term, &list.item)?);
        }
        for (name, order) in [("sorted", Order::Ascending), ("descending", Order::Descending)] {
            if arguments.flag(name) {
                list.order = Some(order);
            } else if let Some(term) = arguments.option(name) {
                (list.order, list.sort_key) = (Some(order), Some(self.key(term, &list.item)?));
            }
        }
        Ok(())
    }

    fn key(&self, term: &Term, item: &Schema) -> Result<Key, Error> {
        let Kind::Record(row) = &item.kind else {
            let help = say!(
                "write the option alone, as in `distinct` or `sorted`",
                "`distinct`나 `sorted`처럼 옵션 이름만 적으세요"
            );
            return Err(Error::at(
                &term.span,
                say!(
                    "only a list of rows has members to name",
                    "항목은 행의 리스트에서만 지정할 수 있습니다"
                ),
                help,
            ));
        };
        let terms = match &term.node {
            Node::Call(call) if call.name.text == "distinct" && !call.arguments.is_empty() => {
                call.arguments.iter().map(Argument::term).collect()
            }
            _ => vec![term],
        };
        let names = || row.members.iter().map(|member| member.name.as_str());
        let member = |term: &Term| {
            let name = self.quote(&term.span);
            names()
                .position(|known| known == name)
                .ok_or_else(|| no_member(&name, &term.span, names()))
        };
        let members = terms.into_iter().map(member).collect::<Result<_, _>>()?;
        Ok(Key { members, text: self.quote(&term.span) })
    }

    fn apart(&mut self, term: &Term, item: &Schema) -> Result<(Reference, String), Error> {
        match self.expr(term)? {
            (Expr::Name(other), ty) if ty == Type::list(item.ty().0) => {
                Ok((other, self.quote(&term.span)))
            }
            _ => {
                let cause = say!(
                    "`apart` needs an earlier list with items of the same type",
                    "`apart`에는 원소의 자료형이 같고 앞에서 정의한 리스트가 필요합니다"
                );
                Err(Error::at(
                    &term.span,
                    cause,
                    say!(
                        "name such a field, as in `apart = a`",
                        "`apart = a`처럼 그런 필드를 지정하세요"
                    ),
                ))
            }
        }
    }

    fn each(&mut self, term: &Term, list: &List, scope_level: usize) -> Result<Rule, Error> {
        let is_outer = |end: &Expr| end.references().iter().all(|name| name.level < scope_level);
        match &list.item.kind {
            Kind::Int(int) if is_outer(&int.bounds.lo) && is_outer(&int.bounds.hi) => {
                Ok(Rule::Each(self.typed(term, &Type::Int)?))
            }
            _ => {
                let help = say!(
                    "write it as in `list(int(1..n), len = 2 * n, each = 2)`",
                    "`list(int(1..n), len = 2 * n, each = 2)`처럼 적으세요"
                );
                Err(Error::at(
                    &term.span,
                    say!(
                        "`each` needs integers of one range",
                        "`each`는 범위가 일정한 정수에만 쓸 수 있습니다"
                    ),
                    help,
                ))
            }
        }
    }
}

fn finished(mut list: List) -> Kind {
    hints::link_items(&mut list);
    Kind::List(Box::new(list))
}
