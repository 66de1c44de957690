//! How values are stored.

use std::sync::Arc;

use super::ints::Ints;
use super::rows::Rows;

/// One argument or result. A row and a grid are lists; an input is one value per field.
///
/// Floats compare and hash by their bits, so that values can be cached and deduplicated.
#[derive(Clone, Debug)]
pub enum Value {
    Int(i64),
    Float(f64),
    Bool(bool),
    Str(String),
    List(ValueList),
    /// A missing child in a binary tree, or what a call without a result gives.
    Null,
}

/// A list, whose clones share its items.
#[derive(Clone, Debug, Default)]
pub struct ValueList(pub(super) Arc<Store>);

/// A list that is still growing.
#[derive(Default)]
pub struct ListBuilder(pub(super) Store);

/// A list has the first of these forms that holds all its items.
#[derive(Clone, Debug)]
pub(super) enum Store {
    Ints(Ints),
    Rows(Box<Rows>),
    Values(Vec<Value>),
}

impl Default for Store {
    fn default() -> Self {
        Self::Ints(Ints::default())
    }
}
