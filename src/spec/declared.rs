//! The type that a solution declares for a value, where that says more than the value's build: a
//! list of integers may stand for a `ListNode` or a `TreeNode`.

use super::rules::Rule;
use super::schema::{Kind, Schema};
use crate::model::Type;

impl Schema {
    /// Like [`Schema::ty`], with linked lists, trees, nodes and calls as such.
    pub fn declared_type(&self) -> (Type, bool) {
        let list = match &self.kind {
            Kind::Pick(pick) if pick.is_node => return (Type::Node, true),
            Kind::List(list) => list,
            _ => return self.ty(),
        };
        match &list.rule {
            _ if list.is_linked => (Type::Linked, true),
            Rule::BinaryTree(_) => (Type::Tree, true),
            Rule::Calls(calls) => {
                let mut members = list.item.rows().into_iter().flat_map(|(_, row)| &row.members);
                (Type::Calls(calls.class.clone()), members.all(|member| member.schema.ty().1))
            }
            _ => {
                let (item, is_uniform) = list.item.declared_type();
                (Type::list(item), is_uniform)
            }
        }
    }
}
