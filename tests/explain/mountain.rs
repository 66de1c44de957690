//! The mountain's steps and tilings.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use serde_json::{Value, json};

use crate::support::{Case, column, tops, unwrapped};

fn mountain(input: impl AsRef<[u8]>) -> Case {
    Case::new("mountain", input)
}

fn tilings(json: &Value) -> Vec<String> {
    serde_json::from_value(json["tilings"].clone()).unwrap()
}

#[test]
fn the_small_official_example_has_its_steps_and_eleven_tilings() {
    let json = mountain("[0,1]").json(&[]);
    assert_eq!(column(&json["steps"], "free"), json!(["2", "8"]));
    assert_eq!(column(&json["steps"], "taken"), json!(["1", "3"]));
    assert_eq!(tilings(&json).join(" "), "-- -L -R -U L- LL LR LU R- RR RU");
    assert_eq!((&json["answer"], &json["sample"]), (&json!("11"), &json!(false)));
}

#[test]
fn the_limits_are_reached_where_an_exact_count_reaches_them() {
    let json = mountain(tops(&[1], 40)).json(&[]);
    // With every top, the totals follow a(n) = 4·a(n−1) − a(n−2).
    let totals = std::iter::successors(Some((1u128, 4u128)), |&(a, b)| Some((b, 4 * b - a)));
    let first = |limit: u128| totals.clone().position(|(total, _)| total >= limit);
    let expected = [10007, 1 << 31, 1 << 53, 1 << 63].map(first);
    assert_eq!(column(&json["limits"], "step"), json!(expected));
    assert_eq!(expected, [7, 17, 28, 34].map(Some));
    let short = mountain(tops(&[1], 7)).json(&[]);
    assert_eq!(column(&short["limits"], "step"), json!([7, null, null, null]));
}

#[test]
fn steps_are_exact_up_to_five_thousand_tops_and_then_say_that_they_are_reduced() {
    let exact = mountain(tops(&[0], 5000));
    let json = exact.json(&[]);
    assert_eq!(json["steps"][4999]["total"], exact.solved(&["--exact"]));
    assert_eq!(json["steps_modulus"], Value::Null);

    let run = mountain(tops(&[1], 100_000)).explain(&["--json"]).success();
    let json: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(json["steps"].as_array().unwrap().len(), 100_000);
    assert_eq!([&json["steps"][99_999]["total"], &json["answer"]], ["4071", "4071"]);
    assert_eq!(json["steps_modulus"], "10007");
    assert!(run.stderr.contains("modulo 10007"));
}

#[test]
fn past_two_hundred_tilings_a_labelled_sample_follows_the_seed() {
    let case = mountain("[1,1,1,1]");
    let sample = tilings(&case.json(&["--seed", "5"]));
    assert_eq!(sample.iter().collect::<BTreeSet<_>>().len(), 24);
    assert_eq!(sample, tilings(&case.json(&["--seed", "5"])));
    assert_ne!(sample, tilings(&case.json(&["--seed", "6"])));
    let label = "A random sample: 24 of 209 tilings";
    for text in [case.explain(&[]).stdout, case.written("a.svg", &[]), case.written("a.html", &[])]
    {
        assert!(text.contains(label));
    }
}

#[test]
fn the_number_under_a_sampled_tiling_draws_it_again() {
    let case = mountain(tops(&[1, 0, 0], 12));
    let text = case.explain(&[]).success().stdout;
    let labels: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' ')).collect();
    assert_eq!(labels.len(), 24);
    for (number, letters) in labels {
        assert_eq!(tilings(&case.json(&["--tiling", number])), [letters]);
    }
}

#[test]
fn a_tiling_is_found_by_its_number_however_long() {
    let case = mountain(tops(&[0, 1], 2000));
    assert_eq!(tilings(&case.json(&["--tiling", "1"])), ["-".repeat(2000)]);
    assert_eq!(tilings(&case.json(&["--tiling", &case.solved(&["--exact"])])), ["RU".repeat(1000)]);
    for number in ["0", "12"] {
        mountain("[0,1]").explain(&["--tiling", number]).refused("from 1 to 11");
    }
}

#[test]
fn of_a_table_the_first_row_is_explained_with_a_note() {
    let run =
        mountain("n\ttops\tresult\n4\t[1, 1, 0, 1]\t149\n2\t[0, 1]\t11\n").explain(&[]).success();
    assert!(run.stdout.starts_with("149 ways"));
    assert!(run.stderr.contains("2 rows; this explains the first"), "{}", run.stderr);
}

#[test]
fn the_longest_official_input_makes_a_small_page_that_says_what_it_left_out() {
    let page = mountain(tops(&[1], 100_000)).written("a.html", &[]);
    assert!(page.len() < 2_000_000, "{}", page.len());
    // The count has 57,195 digits.
    for fact in ["<dd>4071</dd>", "e57194", "151 to 99950 are left out", "100,001 calls deep"] {
        assert!(unwrapped(&page).contains(fact), "{fact}");
    }
}

type Point = (f64, f64);

fn corners(polygon: Node<'_, '_>) -> Vec<Point> {
    let point =
        |text: &str| text.split_once(',').map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()));
    polygon.attribute("points").unwrap().split(' ').map(|text| point(text).unwrap()).collect()
}

/// Twice the signed area of the triangle that `p` makes with each edge.
fn fans(polygon: &[Point], p: Point) -> impl Iterator<Item = f64> {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    edges.map(move |(a, b)| (a.0 - p.0) * (b.1 - p.1) - (a.1 - p.1) * (b.0 - p.0))
}

fn contains(convex: &[Point], p: Point) -> bool {
    fans(convex, p).all(|fan| fan > 0.0) || fans(convex, p).all(|fan| fan < 0.0)
}

/// Checks from the coordinates alone that `group` covers the shape exactly once with triangles and
/// rhombi coloured by direction, and spells the tiling that it shows.
fn read_tiling(group: Node<'_, '_>, tops: &[u8]) -> String {
    let polygons = group.children().filter(|node| node.has_tag_name("polygon"));
    let tiles: Vec<_> = polygons.map(|p| (corners(p), p.attribute("class").unwrap())).collect();
    let extent =
        |axis: fn(&Point) -> f64| tiles.iter().flat_map(|t| &t.0).map(axis).fold(0.0, f64::max);
    let (side, base) = (extent(|p| p.0) / (tops.len() + 1) as f64, extent(|p| p.1));
    let rise = base / if tops.contains(&1) { 2.0 } else { 1.0 };
    assert!((rise / side - 0.75f64.sqrt()).abs() < 0.04, "the triangles are not equilateral");
    let centre = |across: f64, up: f64| (across * side, base - up * rise);
    let upward = |i: usize| centre(i as f64 + 0.5, 1.0 / 3.0);
    let downward = |i: usize| centre(i as f64 + 1.0, 2.0 / 3.0);
    let top = |i: usize| centre(i as f64 + 1.0, 4.0 / 3.0);

    let n = tops.len();
    let peaks = (0..n).filter(|&i| tops[i] == 1).map(top);
    let cells: Vec<Point> = (0..=n).map(upward).chain((0..n).map(downward)).chain(peaks).collect();
    for &cell in &cells {
        assert_eq!(tiles.iter().filter(|tile| contains(&tile.0, cell)).count(), 1);
    }
    for (tile, class) in &tiles {
        let covered = cells.iter().filter(|&&cell| contains(tile, cell)).count();
        assert_eq!(covered, if *class == "single" { 1 } else { 2 });
        assert_eq!(fans(tile, (0.0, 0.0)).sum::<f64>().abs(), covered as f64 * side * rise);
    }
    let letter = |i: usize| {
        let (tile, class) = tiles.iter().find(|tile| contains(&tile.0, downward(i))).unwrap();
        let partners =
            [(upward(i), 'L', "left"), (upward(i + 1), 'R', "right"), (top(i), 'U', "up")];
        let partner = partners.into_iter().find(|partner| contains(tile, partner.0));
        assert_eq!(*class, partner.map_or("single", |partner| partner.2));
        partner.map_or('-', |partner| partner.1)
    };
    (0..n).map(letter).collect()
}

#[test]
fn each_drawn_tiling_covers_the_shape_exactly_once() {
    let cases: [(&[u8], &[&str], usize); 6] = [
        (&[0], &[], 3),
        (&[0, 1], &[], 11),
        (&[1, 1, 0, 1], &[], 149),
        (&[0; 5], &[], 144),
        (&[1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1], &[], 24),
        (&[1, 1, 0, 1], &["--tiling", "100"], 1),
    ];
    for (tops, options, count) in cases {
        let case = mountain(format!("{tops:?}"));
        let svg = case.written("a.svg", options);
        let svg = Document::parse(&svg).unwrap();
        let groups = svg.descendants().filter(|node| node.attribute("class") == Some("tiling"));
        let drawn: Vec<String> = groups.map(|group| read_tiling(group, tops)).collect();
        assert_eq!(drawn.iter().collect::<BTreeSet<_>>().len(), count);
        assert_eq!(drawn, tilings(&case.json(options)));
    }
}
