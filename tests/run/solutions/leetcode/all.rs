// pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicI32, Ordering};

type Tree = Option<Rc<RefCell<TreeNode>>>;

static TOTAL: AtomicI32 = AtomicI32::new(0);

impl Solution {
    fn spine(tree: &Tree, left: bool) -> Option<Box<ListNode>> {
        let node = tree.as_ref()?.borrow();
        let next = Self::spine(if left { &node.left } else { &node.right }, left);
        Some(Box::new(ListNode { val: node.val, next }))
    }

    pub fn spines(root: Tree, start: Tree) -> Vec<Option<Box<ListNode>>> {
        vec![Self::spine(&start, true), Self::spine(&start.unwrap().borrow().right, false)]
    }

    pub fn chain(lists: Vec<Option<Box<ListNode>>>) -> Tree {
        let mut tree = None;
        for mut list in lists {
            while let Some(node) = list {
                tree = Some(Rc::new(RefCell::new(TreeNode { right: tree, ..TreeNode::new(node.val) })));
                list = node.next;
            }
        }
        tree
    }

    pub fn flip(board: &mut Vec<Vec<char>>) {
        board.iter_mut().flatten().for_each(|cell| *cell = if *cell == 'X' { 'O' } else { 'X' });
    }

    pub fn dedupe(nums: &mut Vec<i32>) -> i32 {
        nums.dedup();
        nums.len() as i32
    }

    pub fn tie(tree: Tree) -> Tree {
        tree.as_ref()?.borrow_mut().left = tree.clone();
        tree
    }

    pub fn count(step: i32) -> i32 {
        TOTAL.fetch_add(step, Ordering::Relaxed) + step
    }

    pub fn squares(matrix: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
        matrix.iter().map(|row| row.iter().map(|cell| cell * cell).collect()).collect()
    }
}

struct Shelf(Vec<i32>);

impl Shelf {
    fn new(sizes: Vec<i32>) -> Self {
        Self(sizes)
    }

    fn add(&mut self, size: i32) {
        self.0.push(size);
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<i32>() as f64 / self.0.len() as f64
    }

    fn all_above(&self, limit: i32) -> Vec<i32> {
        self.0.iter().copied().filter(|size| *size > limit).collect()
    }
}
