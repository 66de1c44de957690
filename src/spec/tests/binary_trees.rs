//! Linked lists and binary trees, held against a plain recursive tree.

use std::collections::{HashSet, VecDeque};

use super::{
    Style, Value, assert_refused, complaint, generate, literal, show, shrunk_from_many, spec,
    values,
};
use crate::model::Type;

#[derive(Clone, Default, PartialEq)]
struct Tree(Option<Box<(Tree, i64, Tree)>>);

impl Tree {
    fn of(entries: &Value) -> Self {
        let mut root = Self::default();
        let mut holes = VecDeque::from([&mut root]);
        for entry in entries.as_list().unwrap().iter() {
            let hole = holes.pop_front().unwrap();
            if let Some(value) = entry.as_int() {
                let (left, _, right) =
                    &mut **hole.0.insert(Box::new((Self(None), value, Self(None))));
                holes.extend([left, right]);
            }
        }
        root
    }

    fn fold<T: Clone>(&self, empty: &T, join: &impl Fn(T, i64, T) -> T) -> T {
        let Some(node) = &self.0 else { return empty.clone() };
        join(node.0.fold(empty, join), node.1, node.2.fold(empty, join))
    }

    fn height(&self) -> usize {
        self.fold(&0, &|left, _, right| 1 + left.max(right))
    }

    fn in_order(&self) -> Vec<i64> {
        self.fold(&Vec::new(), &|left, value, right| [left, vec![value], right].concat())
    }

    fn mirrored(&self) -> Self {
        self.fold(&Self(None), &|left, value, right| Self(Some(Box::new((right, value, left)))))
    }

    /// How many nodes have no child, only a left one, only a right one, and both.
    fn kinds(&self) -> [usize; 4] {
        self.fold(&[0; 4], &|left, _, right| {
            let kind = usize::from(left != [0; 4]) + 2 * usize::from(right != [0; 4]);
            std::array::from_fn(|at| left[at] + right[at] + usize::from(at == kind))
        })
    }
}

#[test]
fn fields_have_the_types_that_solutions_declare() {
    let spec = spec(
        "a: linked_list(int(0..9), len = 0..5)\nb: list(linked_list(int(0..9), len = 0..5), len = 2)
         c: binary_tree(int(0..9), len = 1..5)\nd: list(binary_tree(1, len = 0..5), len = 2)
         e: node(c)\nf: pick(c)\ng: list(node(c), len = 1)",
    );
    let types = Vec::from_iter(spec.fields().iter().map(|field| field.ty.clone()));
    let [linked, tree, node] = [Type::Linked, Type::Tree, Type::Node].map(Type::list);
    assert_eq!(types, [Type::Linked, linked, Type::Tree, tree, Type::Node, Type::Int, node]);
    assert!(spec.has_types(&generate(&spec, 5, Style::Max, 0)));
}

#[test]
fn enumeration_gives_the_known_numbers_of_trees() {
    let cases = [
        ("0", "", [1, 1, 2, 5, 14, 42, 132, 429]),
        ("0", ", full", [1, 1, 0, 1, 0, 2, 0, 5]),
        ("0", ", complete, full", [1, 1, 0, 1, 0, 1, 0, 1]),
        ("int(0..1)", ", complete", [1, 2, 4, 8, 16, 32, 64, 128]),
        ("int(0..1)", ", perfect", [1, 2, 0, 8, 0, 0, 0, 128]),
        // A choice of values, and then of a shape.
        ("int(1..4)", ", search", [1, 4, 6 * 2, 4 * 5, 14, 0, 0, 0]),
        ("int(1..3)", ", distinct", [1, 3, 6 * 2, 6 * 5, 0, 0, 0, 0]),
    ];
    for (item, options, counts) in cases {
        let spec = spec(&format!("root: binary_tree({item}, len = 0..7{options})"));
        for (size, count) in counts.into_iter().enumerate() {
            let all = spec.enumerate(size, 1000).unwrap();
            assert_eq!([all.len(), HashSet::<_>::from_iter(&all).len()], [count; 2], "{options}");
            assert!(all.iter().all(|input| spec.validate(input).is_ok()), "{options}");
        }
    }
}

#[test]
fn generation_has_every_extreme_shape() {
    let spec = spec("root: binary_tree(int(-999..999), len = 0..63)");
    let styles = Style::ALL.repeat(3).into_iter().zip(0..);
    let trees =
        Vec::from_iter(styles.map(|(it, seed)| Tree::of(&generate(&spec, 63, it, seed)[0])));
    assert!(trees.iter().all(|tree| tree.in_order().len() == 63));
    let has = |kinds, height| trees.iter().any(|it| it.kinds() == kinds && it.height() == height);
    assert!(has([1, 62, 0, 0], 63) && has([1, 0, 62, 0], 63), "chains");
    assert!(has([1, 31, 31, 0], 63), "zigzag");
    assert!(has([32, 0, 0, 31], 6) && has([32, 0, 0, 31], 32), "perfect, and a caterpillar");
    let is_varied = |tree: &&Tree| HashSet::<i64>::from_iter(tree.in_order()).len() > 1;
    assert!(trees.iter().filter(is_varied).any(|tree| *tree == tree.mirrored()));
    assert!(trees.iter().filter(is_varied).any(|tree| tree.in_order().is_sorted()));
}

#[test]
fn search_trees_rise_from_left_to_right_and_full_ones_have_no_only_child() {
    let spec = spec("root: binary_tree(int(0..99), len = 1..41, search, full)");
    for (style, seed) in Style::ALL.into_iter().zip(0..) {
        let tree = Tree::of(&generate(&spec, 41, style, seed)[0]);
        assert!(tree.in_order().is_sorted_by(|a, b| a < b));
        assert_eq!(tree.kinds(), [21, 0, 0, 20]);
    }
}

#[test]
fn two_trees_are_at_times_equal_and_at_times_nearly() {
    let spec =
        spec("p: binary_tree(int(0..999), len = 0..20)\nq: binary_tree(int(0..999), len = 0..20)");
    let shared = |seed| {
        let input = generate(&spec, 20, Style::Random, seed);
        let [p, q] = [0, 1].map(|at| Tree::of(&input[at]));
        (p == q, p.in_order().iter().filter(|it| q.in_order().contains(it)).count() >= 19)
    };
    assert_eq!(
        HashSet::from_iter((0..40).map(shared)),
        HashSet::from([(true, true), (false, true), (false, false)])
    );
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let spec = spec("root: binary_tree(int(0..10^6), len = 3..10^5, search)");
    let input = generate(&spec, 100_000, Style::Min, 0);
    assert_eq!(input[0].length(), Some(199_998));
    assert_eq!(spec.lengths(&input), [100_000]);
    assert_eq!(spec.read(&spec.print(&input)).as_ref(), Ok(&input));
    assert_eq!(
        show(&spec.shrink(input, &|| false, &mut |_| super::Decision::Keep)),
        "[2, 1, null, 0]"
    );
}

#[test]
fn a_tree_is_one_line_and_its_last_nulls_are_dropped() {
    let spec = spec("root: binary_tree(int(0..99), len = 0..9)\nk: int(0..len(root))");
    let input = values("[3, 9, 20, null, null, 15, 7], 5");
    assert_eq!(spec.print(&input), "3 9 20 null null 15 7\n5\n");
    assert_eq!((spec.size(&input), spec.validate(&input)), (5, Ok(())));
    assert_eq!(spec.read("3 9 20 null null 15 7 null null\n5\n"), Ok(input));
    assert_eq!(spec.read("null\n0\n"), Ok(values("[], 0")));
    assert_eq!(
        literal::widen(values("[1, None, 2, null]").remove(0), &Type::Tree).to_string(),
        "[1, null, 2]"
    );
    let error = spec.read("1 null null 4\n0\n").unwrap_err();
    assert_eq!(
        (error.span, error.cause.english()),
        (Some(12..13), "`4` is a child of a missing node of `root`")
    );
}

#[test]
fn an_invalid_tree_is_blamed_by_its_entry() {
    let cases = [
        ("", "[1, null, null, 4]", "t[3] is 4, a child of a missing node"),
        ("", "[null, 1]", "t[1] is 1, a child of a missing node"),
        ("", "[1, null, 10]", "t[2] is 10, outside 0..9"),
        ("", "[1, null]", "t[1] is null, after the last node"),
        ("", "[1, 1, 1, null, 1, 1, 1]", "t has 6 nodes, and should have 0..5"),
        (", distinct", "[1, null, 2, null, 2]", "t[4] is 2, the same as item 2"),
        (
            ", search",
            "[5, 1, 8, null, null, 4]",
            "t[5] is 4, in the right subtree of 5 but not greater",
        ),
        (", search", "[5, 5]", "t[1] is 5, in the left subtree of 5 but not less"),
        (", complete", "[1, null, 2]", "t[1] is null, a gap in a complete tree"),
        (", perfect", "[1, 2]", "t is not perfect: its last level is not filled"),
        (", full", "[1, 2, 3, null, null, 4]", "t[2] is 3, which has one child in a full tree"),
    ];
    for (options, input, cause) in cases {
        assert_eq!(
            complaint(&format!("t: binary_tree(int(0..9), len = 0..5{options})"), input),
            cause
        );
    }
    let picked = "t: binary_tree(int(0..9), len = 1..5)\np: node(t)\nk: int(1..len(t))";
    assert_eq!(
        complaint(picked, "[1, null, 2], null, 1"),
        "p is null, the value of no node of its tree"
    );
    assert_eq!(complaint(picked, "[1, null, 2], 2, 3"), "k is 3, outside 1..len(t) = 1..2");
    let nested = "ts: list(binary_tree(0, len = 0..5), len = 1..2, total = 2)\nk: int(len(ts[0]))";
    assert_eq!(spec(nested).validate(&values("[[0, null, 0]], 2")), Ok(()));
}

#[test]
fn mistakes_in_these_forms_are_placed() {
    assert_refused("t: binary_tree(bool, len = 1)", "bool", "a node holds an integer");
    assert_refused("t: linked_list(char(\"a\"), len = 1)", "char", "a node holds an integer");
    assert_refused("t: binary_tree(int(1..3), len = 4, search)", "binary_tree", "4 distinct items");
    assert_refused(
        "t: binary_tree(int(1..3), len = 4, perfect)",
        "binary_tree",
        "cannot be satisfied",
    );
    assert_refused("t: binary_tree(int(1..3), len = 4, sorted)", "sorted", "no option `sorted`");
    assert_refused(
        "a: list(int(1..3), len = 4)\np: node(a)",
        "a",
        "needs an earlier `binary_tree`",
    );
}

#[test]
fn shrinking_reaches_the_smallest_tree_of_its_kind() {
    let shrunk = |options: &str, fails: fn(Tree) -> bool| {
        let description = format!("t: binary_tree(int(0..999), len = 0..63{options})");
        shrunk_from_many(&description, 31, |input| fails(Tree::of(&input[0])))
    };
    assert_eq!(shrunk("", |it| it.kinds()[3] > 0), ["[0, 0, 0]"]);
    assert_eq!(shrunk("", |it| it.kinds()[2] > 1), ["[0, null, 0, null, 0]"]);
    assert_eq!(shrunk("", |it| it.in_order().iter().any(|&value| value > 500)), ["[501]"]);
    assert_eq!(shrunk(", search", |it| it.kinds()[3] > 0), ["[1, 0, 2]"]);
    assert_eq!(shrunk(", complete", |it| it.height() > 2), ["[0, 0, 0, 0]"]);
    assert_eq!(shrunk(", perfect, search", |it| it.height() > 2), ["[3, 1, 5, 0, 2, 4, 6]"]);
    assert_eq!(
        shrunk(", full", |it| it.height() > 2),
        ["[0, 0, 0, 0, 0]", "[0, 0, 0, null, null, 0, 0]"]
    );
}

#[test]
fn nodes_follow_their_values_while_a_tree_shrinks() {
    let description =
        "t: binary_tree(int(0..999), len = 2..99, search)\np: node(t)\nq: node(t)\nwhere p != q";
    let are_on_both_sides = |input: &[Value]| {
        let root = input[0].as_list().unwrap().at(0).as_int();
        input[1].as_int() < root && root < input[2].as_int()
    };
    assert_eq!(shrunk_from_many(description, 30, are_on_both_sides), ["[1, 0, 2], 0, 2"]);
}
