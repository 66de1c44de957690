//! Trees and graphs: lists of edges, and lists of parents.

use super::arguments::Arguments;
use super::lists::{implied, numbering, plain};
use super::{Lowering, unnamed};
use crate::model::Type;
use crate::spec::error::Error;
use crate::spec::expr::{Expr, Operator};
use crate::spec::rules::{Graph, Parents, Rule};
use crate::spec::schema::{Bounds, Kind, Length, List, Record};
use crate::spec::syntax::{Node, Term};
use crate::text::say;

impl Lowering<'_> {
    pub(super) fn graph(&mut self, arguments: &mut Arguments, tree: bool) -> Result<Kind, Error> {
        let span = arguments.span;
        let known: &[&str] = &[
            "from",
            "weight",
            "weights",
            "ordered",
            "len",
            "connected",
            "directed",
            "acyclic",
            "loops",
            "repeats",
        ];
        arguments.allow(if tree { &known[..4] } else { known })?;
        let connected = tree || arguments.flag("connected");
        let first = self.first_number(arguments)?;
        let term = arguments.required(say!("its number of vertices", "정점의 개수"))?;
        let mut graph =
            Graph { first, connected, ordered: arguments.flag("ordered"), ..Graph::default() };
        let (most, len) = if tree {
            self.vertices_but_one(term)?
        } else {
            [graph.directed, graph.acyclic, graph.loops, graph.repeats] =
                ["directed", "acyclic", "loops", "repeats"].map(|flag| arguments.flag(flag));
            graph.directed |= graph.acyclic;
            (self.typed(term, &Type::Int)?, self.length(arguments.required_option("len")?)?)
        };
        if graph.acyclic && graph.loops {
            return Err(Error::at(
                span,
                say!("a loop is a cycle", "자기 자신으로 가는 간선도 사이클입니다"),
                say!("remove `loops` or `acyclic`", "`loops`와 `acyclic` 중 하나를 지우세요"),
            ));
        }
        let end = self.vertex(first, &most, term);
        let mut parts = vec![implied(end.clone(), span, 2), implied(end, span, 3)];
        let edge = match arguments.option("weights") {
            Some(Term { node: Node::Call(call), span, .. })
                if call.name.text == "row" && call.block.is_none() =>
            {
                self.row_after(
                    parts,
                    &mut Arguments::new(call, span, "row(a: int(1..9), b: int(1..9))"),
                )?
            }
            Some(other) => {
                let help = say!(
                    "write `weights = row(a: int(1..9), b: int(1..9))`, or one as `weight = …`",
                    "`weights = row(a: int(1..9), b: int(1..9))`처럼 적으세요. 가중치가 하나라면 \
                     `weight = …` 옵션을 씁니다"
                );
                return Err(Error::at(
                    &other.span,
                    say!("`weights` takes a row", "`weights`에는 행을 적어야 합니다"),
                    help,
                ));
            }
            None => {
                let weight = arguments.option("weight");
                parts.extend(weight.map(|term| self.schema(term)).transpose()?);
                let members = parts.into_iter().map(unnamed).collect();
                Record { level: self.records.len(), members, is_block: false }
            }
        };
        let rule = Rule::Graph(Graph { vertices: (!tree).then_some(most), ..graph });
        Ok(Kind::List(Box::new(List { rule, ..plain(implied(Kind::Record(edge), span, 1), len) })))
    }

    pub(super) fn parents(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["from", "ordered", "root", "lines"])?;
        let first = self.first_number(arguments)?;
        let term = arguments.required(say!("its number of vertices", "정점의 개수"))?;
        let (ordered, per_line) = (arguments.flag("ordered"), arguments.flag("lines"));
        let (most, mut len) = self.vertices_but_one(term)?;
        let mut item = self.vertex(first, &most, term);
        let mut root = None;
        if let (Some(entry), Kind::Int(int)) = (arguments.option("root"), &mut item) {
            let mark = self.setting(entry, i64::MIN, i64::MAX)?;
            let Bounds { lo, hi, text } = &mut int.bounds;
            if !ordered && (first.into()..=self.survey.expr(hi).hi).contains(&mark.into()) {
                let help = say!(
                    "use a number that is no vertex, such as -1, or add `ordered`",
                    "-1처럼 정점 번호가 아닌 수를 쓰거나 `ordered`를 추가하세요"
                );
                return Err(Error::at(
                    &entry.span,
                    say!("this is also the number of a vertex", "정점 번호와 겹치는 값입니다"),
                    help,
                ));
            }
            *lo = Expr::Int(mark.min(first).into());
            *hi = Expr::binary(Operator::Max, hi.clone(), Expr::Int(mark.into()));
            *text = format!("{mark} or {text}");
            (root, len) = (Some(mark), self.length(term)?);
        } else {
            self.rooted.push(most);
        }
        let rule = Rule::Parents(Parents { first, ordered, root });
        let list = plain(implied(item, arguments.span, 1), len);
        Ok(Kind::List(Box::new(List { rule, per_line, ..list })))
    }

    /// The most vertices that `term` allows, and the length of a list with an item for all but one.
    fn vertices_but_one(&mut self, term: &Term) -> Result<(Expr, Length), Error> {
        let Bounds { lo, hi, text } = self.bounds(term, &Type::Int)?;
        let edges = Bounds { lo: lo.plus(-1), hi: hi.clone().plus(-1), text: text + " - 1" };
        Ok((hi, self.length_within(edges, &term.span)?))
    }

    /// The number of one of `count` vertices.
    fn vertex(&mut self, first: i64, count: &Expr, term: &Term) -> Kind {
        self.sets_length(count.references());
        self.counts.extend(count.references().iter().map(|name| name.id));
        numbering(first, count, &self.quote(&term.span))
    }
}
