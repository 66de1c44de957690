//! The forms that a solution gets as nodes: `linked_list`, `binary_tree` and `node`.

use super::Lowering;
use super::arguments::Arguments;
use super::lists::plain;
use crate::model::Type;
use crate::spec::error::Error;
use crate::spec::rules::{BinaryTree, Order, Rule};
use crate::spec::schema::{Kind, List, Pick, Schema};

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
        let item = self.schema(arguments.required("the form of its values")?)?;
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
        let term = arguments.required("a binary tree")?;
        match self.pick_from(term)? {
            Some(pick)
                if self.records[pick.source.level][pick.source.index].declared == Type::Tree =>
            {
                Ok(Kind::Pick(Pick { is_node: true, ..pick }))
            }
            _ => {
                let help = "name such a field; for an item of a list, write `pick(…)`";
                Err(Error::at(&term.span, "`node` needs an earlier `binary_tree`", help))
            }
        }
    }
}

fn require_integers(item: &Schema) -> Result<(), Error> {
    match item.ty().0 {
        Type::Int => Ok(()),
        ty => {
            let cause = format!("a node holds an integer, and this is of type {ty}");
            Err(Error::at(&item.span, cause, "write a form such as `int(-100..100)`"))
        }
    }
}
