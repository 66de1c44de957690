mod corners;
mod enumerating;
mod mistakes;
mod oracles;
mod properties;
mod rules;
mod shapes;
mod shrinking;
mod texts;
mod validating;

use rand::SeedableRng;

use super::{Decision, Rng, Spec, Style, Value, literal};

const KTH: &str = "array: list(int(1..100), len = 1..100)
commands: list(row(i: int(1..len(array)), j: int(i..len(array)), k: int(1..j - i + 1)), len = 1..50)";

fn spec(text: &str) -> Spec {
    Spec::parse(text).unwrap_or_else(|error| panic!("{text}\n{error:?}"))
}

/// An input from its literals, as in `3, [1, 2, 3]`.
fn values(row: &str) -> Vec<Value> {
    literal::parse_row(row).unwrap()
}

fn show(input: &[Value]) -> String {
    input.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
}

fn generate(spec: &Spec, size: usize, style: Style, seed: u64) -> Vec<Value> {
    spec.generate(size, style, &mut Rng::seed_from_u64(seed)).unwrap()
}

fn ints(list: &Value) -> Vec<i64> {
    list.as_list().unwrap().iter().map(|item| item.as_int().unwrap()).collect()
}

fn rows(table: &Value) -> Vec<Vec<i64>> {
    table.as_list().unwrap().values().map(|row| ints(&row)).collect()
}

/// The most edges that meet at one vertex.
fn widest(edges: &Value) -> usize {
    let ends: Vec<i64> = rows(edges).iter().flat_map(|edge| [edge[0], edge[1]]).collect();
    ends.iter().map(|end| ends.iter().filter(|other| *other == end).count()).max().unwrap_or(0)
}
