//! Builds and writes linked lists and binary trees, whose types are the solution's.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Write as _;
use std::rc::Rc;

use super::{Answer, Argument, Call, Unfit};

/// A node of a linked list.
pub trait Linked {
    /// The node with this value, in front of a list.
    fn make(value: i32, next: Option<Box<Self>>) -> Self;
    /// Its value and the next node.
    fn parts(&self) -> (i64, Option<&Self>);
}

/// A tree, which may be empty.
pub type Link<T> = Option<Rc<RefCell<T>>>;

/// A node of a binary tree.
pub trait Tree: Sized + 'static {
    /// A leaf.
    fn make(value: i32) -> Self;
    /// Its value and its children.
    fn parts(&mut self) -> (i64, [&mut Link<Self>; 2]);
}

/// The nodes of the last tree, among which a later argument may name one. They are held weakly,
/// since a solution may unwrap them.
pub type LastTree = Vec<std::rc::Weak<dyn Any>>;

impl<T: Linked> Argument for Option<Box<T>> {
    fn take(call: &mut Call) -> Result<Self, Unfit> {
        let values = call.take::<Vec<i32>>()?.into_iter().rev();
        Ok(values.fold(None, |next, value| Some(Box::new(T::make(value, next)))))
    }
}

impl<T: Tree> Argument for Link<T> {
    fn take(call: &mut Call) -> Result<Self, Unfit> {
        if call.is_at("i") {
            let value: i64 = call.take()?;
            let mut nodes = call.last_tree.iter().filter_map(|it| it.upgrade()?.downcast().ok());
            return Ok(nodes.find(|node: &Rc<RefCell<T>>| node.borrow_mut().parts().0 == value));
        }
        let mut nodes: Vec<Rc<RefCell<T>>> = Vec::new();
        for place in 0..call.next::<Self, usize>("l")? {
            if call.is_at("n") {
                call.next::<Self, String>("n")?;
                continue;
            }
            let node = Rc::new(RefCell::new(T::make(call.take()?)));
            if let Some(child) = place.checked_sub(1) {
                *nodes[child / 2].borrow_mut().parts().1[child % 2] = Some(node.clone());
            }
            nodes.push(node);
        }
        call.last_tree = nodes.iter().map(|node| Rc::downgrade(node) as _).collect();
        Ok(nodes.into_iter().next())
    }
}

impl<T: Linked> Answer for Box<T> {
    fn write_missing(out: &mut String) {
        out.push_str("l0\n");
    }

    fn write(&self, out: &mut String) {
        let nodes = std::iter::successors(Some(&**self), |node| node.parts().1);
        nodes.map(|node| node.parts().0).collect::<Vec<_>>().write(out);
    }
}

impl<T: Tree> Answer for Rc<RefCell<T>> {
    fn write_missing(out: &mut String) {
        out.push_str("l0\n");
    }

    fn write(&self, out: &mut String) {
        let (mut nodes, mut places) = (Vec::from([self.clone()]), HashMap::new());
        places.insert(Rc::as_ptr(self), 0);
        let (mut body, mut done) = (String::new(), 0);
        while let Some(node) = nodes.get(done).cloned() {
            let mut node = node.borrow_mut();
            let (value, children) = node.parts();
            value.write(&mut body);
            for child in children {
                let place = child.as_ref().map_or(-1, |child| {
                    *places.entry(Rc::as_ptr(child)).or_insert_with(|| {
                        nodes.push(child.clone());
                        nodes.len() as i64 - 1
                    })
                });
                place.write(&mut body);
            }
            done += 1;
        }
        let _ = std::write!(out, "t{done}\n{body}");
    }
}
