//! Holds flat lists to a tree of plain vectors, on seeded values.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Ints, IntsRef, ListBuilder, ListRef, Value, ValueList, ValueRef};

/// The oracle. Its derived order is the one that values must have.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Plain {
    Int(i64),
    Str(String),
    List(Vec<Plain>),
}

const NUMBERS: [i64; 7] =
    [i32::MIN as i64, i32::MAX as i64, i32::MIN as i64 - 1, 1 << 31, i64::MIN, i64::MAX, -1];

/// Mostly lists that are flat to this depth, with now and then an item that ends that.
fn plain(rng: &mut Pcg64, depth: usize) -> Plain {
    match (rng.random_range(..40u8), depth) {
        (0, _) => Plain::Str("a".repeat(rng.random_range(..2usize))),
        (1, _) => plain(rng, (depth + 1) % 3),
        (2..8, 0) => Plain::Int(NUMBERS[rng.random_range(..NUMBERS.len())]),
        (_, 0) => Plain::Int(rng.random_range(0..2)),
        _ => Plain::List(plains(rng, depth - 1)),
    }
}

fn plains(rng: &mut Pcg64, depth: usize) -> Vec<Plain> {
    let len = if rng.random() { 2 } else { rng.random_range(..6usize) };
    (0..len).map(|_| plain(rng, depth)).collect()
}

fn lists() -> impl Iterator<Item = (Vec<Plain>, Pcg64)> {
    (0..600).map(|seed| {
        let mut rng = Pcg64::seed_from_u64(seed);
        (plains(&mut rng, seed as usize % 3), rng)
    })
}

fn value(plain: &Plain) -> Value {
    match plain {
        Plain::Int(number) => Value::Int(*number),
        Plain::Str(text) => Value::Str(text.clone()),
        Plain::List(items) => Value::List(list(items)),
    }
}

fn list(items: &[Plain]) -> ValueList {
    items.iter().map(value).collect()
}

fn read(items: ListRef) -> Vec<Plain> {
    let plain = |item| match item {
        ValueRef::Int(number) => Plain::Int(number),
        ValueRef::Str(text) => Plain::Str(text.to_owned()),
        ValueRef::List(items) => Plain::List(read(items)),
        _ => unreachable!(),
    };
    items.iter().map(plain).collect()
}

fn hash(value: ValueRef) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

#[test]
fn a_list_gives_back_its_items_however_it_was_built() {
    for (items, _) in lists() {
        let mut by_rows = ListBuilder::default();
        for item in &items {
            match item {
                Plain::List(row) => by_rows.push_row(&mut row.iter().map(value).collect()),
                _ => by_rows.push(value(item)),
            }
        }
        let from_vec = Vec::from_iter(items.iter().map(value)).into();
        for list in [list(&items), by_rows.finish(), from_vec] {
            assert_eq!(read(list.view()), items);
            assert_eq!(read(ListRef::Values(&list.view().to_vec())), items);
            assert_eq!(ValueRef::List(list.view()).to_value(), Value::List(list.clone()));
            assert!(list.view().get(items.len()).is_none());
        }
    }
}

#[test]
fn equality_order_hashes_and_literals_do_not_depend_on_the_form() {
    let lists = Vec::from_iter(lists().map(|(items, _)| items).take(150));
    let forms = |items: &Vec<Plain>| {
        // What is left of a longer list keeps its width, and its table of rows.
        let wide = Plain::Int(i64::MAX);
        let extra = match items.first() {
            Some(Plain::List(_)) => Plain::List(vec![wide; 7]),
            _ => wide,
        };
        let cut = list(&[&items[..], &[extra]].concat());
        (list(items), Vec::from_iter(items.iter().map(value)), cut)
    };
    let stored = Vec::from_iter(lists.iter().map(forms));
    for (a, (flat, values, longer)) in lists.iter().zip(&stored) {
        let [flat, values] = [flat.view(), values.into()].map(ValueRef::List);
        assert_eq!((hash(flat), flat.to_string()), (hash(values), values.to_string()));
        for (narrow, wide) in flat.as_list().unwrap().iter().zip(longer.view().iter()) {
            assert_eq!((narrow, hash(narrow)), (wide, hash(wide)));
        }
        for (b, other) in lists.iter().zip(&stored) {
            let other = ValueRef::List(other.0.view());
            assert_eq!([flat.cmp(&other), values.cmp(&other)], [a.cmp(b); 2], "{a:?} {b:?}");
            assert_eq!([flat == other, values == other], [a == b; 2], "{a:?} {b:?}");
        }
    }
}

#[test]
fn selecting_sorting_and_reversing_leave_a_clone_as_it_was() {
    for (mut items, mut rng) in lists() {
        let (mut list, before) = (list(&items), items.clone());
        let shared = list.clone();
        let chosen = Vec::from_iter((0..items.len()).rev().filter(|_| rng.random()));
        let expected = Vec::from_iter(chosen.iter().map(|&index| items[index].clone()));
        assert_eq!(read(list.select(chosen.into_iter()).view()), expected);
        list.sort();
        items.sort();
        assert_eq!(read(list.view()), items);
        list.reverse();
        items.reverse();
        assert_eq!(read(list.view()), items);
        assert_eq!(read(shared.view()), before);
    }
}

#[test]
fn integers_take_four_bytes_until_one_needs_eight() {
    let mut ints = Ints::from_iter([i32::MIN, 0, i32::MAX].map(i64::from));
    assert!(matches!(ints.view(), IntsRef::Narrow(_)));
    assert_eq!(ints.replace(1, 1 << 31), 0);
    assert_eq!(Vec::from_iter(ints.view().iter()), [-(1 << 31), 1 << 31, (1 << 31) - 1]);

    let row = |len| Plain::List(vec![Plain::Int(7); len]);
    let ragged = list(&[row(2), row(0), row(3)]);
    assert!(matches!(ragged.view(), ListRef::Rows(it) if matches!(it.at(2), IntsRef::Narrow(_))));
}
