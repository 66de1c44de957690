//! The forms that a solution gets as nodes: `linked_list`, `binary_tree` and `node`.

use super::Lowering;
use super::arguments::Arguments;
use super::lists::plain;
use crate::model::Type;
use crate::spec::error::Error;
use crate::spec::rules::{BinaryTree, Order, Rule};
use crate::spec::schema::{Kind, List, Pick, Schema};
use crate::text::say;

impl Lowering<'_> {
    pub(super) fn linked_list(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        let mut kind = self.list(arguments, "list")?;
        if let Kind::List(list) = &mut kind {
            require_integers(&list.item)?;
            list.is_linked = true;
        }
        Ok(kind)
    }

    pub(super) fn binary_tree(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        const OPTIONS: [&str; 6] = ["len", "distinct", "search", "complete", "perfect", "full"];
        arguments.allow(&OPTIONS)?;
        let [distinct, search, complete, perfect, full] =
            ["distinct", "search", "complete", "perfect", "full"].map(|it| arguments.flag(it));
        let item = self.schema(arguments.required(say!("the form of its values", "값의 형식"))?)?;
        require_integers(&item)?;
        let list = List {
            distinct: distinct || search,
            order: search.then_some(Order::Ascending),
            rule: Rule::BinaryTree(BinaryTree { complete: complete || perfect, perfect, full }),
            ..plain(item, self.length(arguments.required_option("len")?)?)
        };
        self.require_enough_values(&list, arguments.span)?;
        Ok(Kind::List(Box::new(list)))
    }

    pub(super) fn node(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let term = arguments.required(say!("a binary tree", "이진 트리"))?;
        match self.pick_from(term)? {
            Some(pick)
                if self.records[pick.source.level][pick.source.index].declared == Type::Tree =>
            {
                Ok(Kind::Pick(Pick { is_node: true, ..pick }))
            }
            _ => {
                let help = say!(
                    "name such a field; for an item of a list, write `pick(…)`",
                    "그런 필드의 이름을 적으세요. 리스트의 원소는 `pick(…)`으로 고릅니다"
                );
                Err(Error::at(
                    &term.span,
                    say!(
                        "`node` needs an earlier `binary_tree`",
                        "`node`에는 앞에서 정의한 `binary_tree`가 필요합니다"
                    ),
                    help,
                ))
            }
        }
    }
}

fn require_integers(item: &Schema) -> Result<(), Error> {
    match item.ty().0 {
        Type::Int => Ok(()),
        ty => {
            let cause = say!(
                "a node holds an integer, and this is of type {ty}",
                "노드의 값은 정수여야 하는데 {ty} 자료형입니다"
            );
            Err(Error::at(
                &item.span,
                cause,
                say!(
                    "write a form such as `int(-100..100)`",
                    "`int(-100..100)` 같은 형식을 적으세요"
                ),
            ))
        }
    }
}
