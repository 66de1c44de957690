mod binary_trees;
mod calls;
mod corners;
mod enumerating;
mod letters;
mod mistakes;
mod mutating;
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

/// What is wrong with an input, given as literals.
fn complaint(description: &str, input: &str) -> String {
    spec(description).validate(&values(input)).unwrap_err().cause.to_string()
}

/// Asserts that a description is refused for `cause`, at the text `place`, and with help.
fn assert_refused(description: &str, place: &str, cause: &str) {
    let error = Spec::parse(description).unwrap_err();
    assert!(
        error.cause.english().contains(cause) && error.help.is_some(),
        "{description}\n{error:?}"
    );
    assert!(
        description[error.span.clone().unwrap()].starts_with(place),
        "{description}\n{error:?}"
    );
}

/// Each different end of shrinking, from the failing inputs among some of `size` in every style.
fn shrunk_from_many(
    description: &str,
    size: usize,
    fails: impl Fn(&[Value]) -> bool,
) -> Vec<String> {
    let spec = spec(description);
    let inputs =
        Style::ALL.repeat(2).into_iter().zip(0..).map(|(it, seed)| generate(&spec, size, it, seed));
    let shrink = |input| spec.shrink(input, &|| false, &mut |it| Decision::keep_if(fails(it)));
    let mut ends = Vec::from_iter(inputs.filter(|it| fails(it)).map(|it| show(&shrink(it))));
    ends.sort();
    ends.dedup();
    ends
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
