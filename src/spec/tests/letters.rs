//! Single letters, grids of them, and the grid options `cells` and `sorted`.

use std::collections::HashSet;

use super::{
    Style, Value, assert_refused, complaint, generate, rows, shrunk_from_many, spec, values,
};
use crate::model::Type;

#[test]
fn a_letter_is_a_string_that_has_no_size() {
    let spec = spec("c: char(\"a-z\")\nn: int(1..99)");
    assert_eq!((&spec.fields()[0].ty, spec.size_range()), (&Type::Str, 1..=99));
    assert_eq!(complaint("c: char(\"a-z\")", "\"ab\""), "c is \"ab\", not one letter of \"a-z\"");
}

#[test]
fn letters_share_a_line_and_a_space_among_them_is_quoted() {
    let spec = spec(
        "g: grid(char(\"01\"), rows = 1..9, square)\ns: list(char(\"a \"), len = 0..9)\nc: char(\" \")",
    );
    let input = values(r#"[["1", "0"], ["0", "1"]], ["a", " "], " ""#);
    assert_eq!(spec.print(&input), "1 0\n0 1\n\n\"a\" \" \"\n \n");
    assert_eq!(spec.read(&spec.print(&input)), Ok(input));
}

#[test]
fn a_grid_of_chars_has_the_inputs_of_a_grid_of_strings() {
    let options = "rows = 1..2, cols = 1..2, once = \"S\", some = \"#\"";
    let [chars, strings] =
        ["char(\".#\")", "\".#\""].map(|it| spec(&format!("g: grid({it}, {options})")));
    let texts = |spec: &super::Spec| -> HashSet<String> {
        spec.enumerate(2, 999).unwrap().iter().map(|it| spec.print(it).replace(' ', "")).collect()
    };
    assert_eq!(texts(&chars), texts(&strings));
    assert_eq!(texts(&chars).len(), 2 + 2 + 4 * 7);
    let board = spec("g: grid(char(\"01\"), rows = 3, square)");
    let text = board.print(&generate(&board, 3, Style::Alternating, 0));
    assert!(["0 1 0\n1 0 1\n0 1 0\n", "1 0 1\n0 1 0\n1 0 1\n"].contains(&&*text), "{text}");
}

#[test]
fn a_grid_of_chars_shrinks_around_its_marks() {
    let description = "g: grid(char(\".#\"), rows = 1..9, cols = 2..9, once = \"S\")";
    let starts_with_wall = |input: &[Value]| input[0].to_string().starts_with("[[\"#\"");
    assert_eq!(shrunk_from_many(description, 6, starts_with_wall), [r##"[["#", "S"]]"##]);
}

#[test]
fn a_cap_on_cells_admits_tall_wide_and_square_grids() {
    let description = "g: grid(int(0..9), rows = 1..10^5, cols = 1..10^5, cells = 10^4)";
    let spec = spec(description);
    assert_eq!(spec.size_range(), 1..=10_000);
    let sides = |size, seed| {
        let rows = rows(&generate(&spec, size, Style::Max, seed)[0]);
        (rows.len(), rows[0].len())
    };
    assert_eq!(
        HashSet::from_iter((0..8).map(|it| sides(5000, it))),
        HashSet::from([(5000, 2), (2, 5000)])
    );
    assert_eq!(sides(100, 0), (100, 100));
    let small = "g: grid(int(0..9), rows = 1..3, cols = 1..3, cells = 3)";
    assert_eq!(complaint(small, "[[1, 2], [3, 4]]"), "g has 4 cells, above 3");
}

#[test]
fn a_sorted_grid_rises_along_rows_and_columns() {
    let description = "g: grid(int(0..1), rows = 3, cols = 3, sorted)";
    // The border between the zeros and the ones is a path of three steps each way.
    assert_eq!(spec(description).enumerate(3, 999).unwrap().len(), 20);
    assert_eq!(
        complaint(description, "[[0, 0, 1], [0, 0, 0], [1, 1, 1]]"),
        "g[1][2] is 0, less than cell [0][2]"
    );
    let distinct = spec("g: grid(int(1..99), rows = 5, cols = 4, sorted, distinct)");
    let rows = rows(&generate(&distinct, 5, Style::Random, 0)[0]);
    assert!(rows.iter().all(|row| row.is_sorted()));
    assert!((0..4).all(|column| rows.iter().map(|row| row[column]).is_sorted()));
    assert_refused("g: grid(int(0..1), rows = 3, square, sorted, symmetric)", "grid", "do not go");
}

#[test]
fn a_list_may_be_as_long_as_the_rows_of_a_grid() {
    let spec = spec(
        "g: grid(int(0..9), rows = 1..200, cols = 1..200)\na: list(int(0..9), len = len(g[0]))",
    );
    for size in [1, 3, 50] {
        assert_eq!(spec.lengths(&generate(&spec, size, Style::Max, 0)), [size; 3]);
    }
}
