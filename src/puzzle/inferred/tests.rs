//! Each input is shrunk against a predicate. Every candidate on the way is held to a validator that
//! is written from the puzzle's rules, and knows nothing of what was inferred.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};

use super::puzzle;
use crate::model::Judge;
use crate::spec::{Decision, Rng, Style};

fn shrunk_for(
    judge: Option<Judge>,
    text: &str,
    is_valid: impl Fn(&str) -> bool,
    fails: impl Fn(&str) -> bool,
) -> String {
    assert!(is_valid(text) && fails(text), "the input is valid and fails");
    let puzzle = puzzle("input", text, judge);
    let (format, mut best) = (&puzzle.format, text.to_owned());
    let mut last = format.read(text).unwrap();
    format.shrink(last.clone(), &|| false, &mut |input| {
        let text = format.print(input);
        assert!(is_valid(&text), "a cut is invalid:\n{text}");
        let fails = fails(&text);
        if fails {
            (best, last) = (text, input.to_vec());
        }
        Decision::keep_if(fails)
    });
    let mut rng = Rng::seed_from_u64(1);
    let drawn = [1, 2, 5, 20, usize::MAX]
        .map(|it| puzzle.cases.generator().unwrap().generate(it, Style::Random, &mut rng).unwrap());
    // A number that is changed by itself keeps its range, and not its relations to others.
    let neighbours = format.neighbours(&last).into_iter().filter(|it| it.len() > 1);
    for input in drawn.into_iter().chain(neighbours) {
        assert!(
            is_valid(&format.print(&input)),
            "another input is invalid:\n{}",
            format.print(&input)
        );
    }
    best
}

fn shrunk(text: &str, is_valid: impl Fn(&str) -> bool, fails: impl Fn(&str) -> bool) -> String {
    shrunk_for(None, text, is_valid, fails)
}

fn lines(count: usize, mut line: impl FnMut(usize, &mut Rng) -> String) -> String {
    let mut rng = Rng::seed_from_u64(7);
    (0..count).map(|index| line(index, &mut rng) + "\n").collect()
}

fn list(count: usize, separator: &str, item: impl FnMut(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(separator)
}

fn numbers(text: &str) -> Vec<i64> {
    regex::regex!(r"-?\d+").find_iter(text).map(|it| it.as_str().parse().unwrap()).collect()
}

fn rows(text: &str) -> Vec<Vec<i64>> {
    text.lines().map(numbers).collect()
}

fn each_line(pattern: &str) -> impl Fn(&str) -> bool {
    let pattern = regex::Regex::new(&format!("^(?:{pattern})$")).unwrap();
    move |text| text.lines().all(|line| pattern.is_match(line))
}

#[test]
fn lines_keep_their_template_and_the_order_of_their_numbers() {
    let text = lines(300, |_, rng| {
        let (verb, from) =
            (["open", "shut down"][rng.random_range(0..2)], rng.random_range(1..400));
        format!("{verb} {from}..{}", from + rng.random_range(1..500))
    });
    let is_valid = |text: &str| {
        let is_ordered =
            |line: &str| line.split_once("..").is_some_and(|(a, b)| numbers(a) < numbers(b));
        each_line(r"(open|shut down) \d+\.\.\d+")(text) && text.lines().all(is_ordered)
    };
    let small = shrunk(&text, is_valid, |it| it.contains("shut"));
    assert!(small.starts_with("shut down 1..") && small.lines().count() == 1, "{small}");
}

#[test]
fn ids_count_up_and_items_go_with_their_separators() {
    let text = lines(60, |index, rng| {
        let count = rng.random_range(1..6);
        let item =
            |_| format!("{} {}", rng.random_range(1..20), ["tin", "ore"][rng.random_range(0..2)]);
        let extra = if index == 41 { ", 99 tin, 1 ore" } else { "" };
        format!("Cart {}: {}{extra}", index + 1, list(count, ", ", item))
    });
    let is_valid = |text: &str| {
        each_line(r"Cart \d+: \d+ (tin|ore)(, \d+ (tin|ore))*")(text)
            && rows(text).iter().zip(1..).all(|(row, id)| row[0] == id)
    };
    assert_eq!(shrunk(&text, is_valid, |it| it.contains("99 tin")), "Cart 1: 99 tin\n");
}

#[test]
fn lists_that_are_all_odd_stay_odd_and_no_shorter_than_any() {
    let text = lines(40, |index, rng| {
        list(3 + 2 * (index % 5), ",", |_| rng.random_range(10..99).to_string())
    });
    let is_valid = |text: &str| rows(text).iter().all(|row| row.len() % 2 == 1 && row.len() >= 3);
    let small = shrunk(&text, is_valid, |it| rows(it).iter().any(|row| row.len() > 3));
    assert_eq!(Vec::from_iter(rows(&small).iter().map(Vec::len)), [5]);
}

#[test]
fn a_heading_stays_before_its_lines() {
    let text = lines(90, |index, rng| match index % 4 {
        0 => format!("mode = {}", ["fast", "slow"][index % 8 / 4]),
        _ => format!("slot[{}] = {}", rng.random_range(10..99), if index == 50 { 777 } else { 5 }),
    });
    let small = shrunk(
        &text,
        |it| it.starts_with("mode") && !it.contains("t\nmode") && !it.contains("w\nmode"),
        |it| it.contains("777"),
    );
    assert_eq!(small.lines().count(), 2);
}

#[test]
fn boards_go_whole_and_the_first_section_stays() {
    let board = |index: usize| {
        lines(3, |row, _| list(3, " ", |it| (10 + index * 9 + row * 3 + it).to_string()))
    };
    let text = format!("{}\n\n{}", list(30, ",", |it| (it + 1).to_string()), list(9, "\n", board));
    let is_valid = |text: &str| {
        let mut sections = text.split("\n\n");
        each_line(r"\d+(,\d+)*")(sections.next().unwrap())
            && sections.clone().count() > 0
            && sections.all(|it| it.lines().count() == 3 && each_line(r"\d+ \d+ \d+")(it))
    };
    let small = shrunk(&text, is_valid, |it| it.contains("50"));
    assert_eq!(small.lines().count(), 5);
}

#[test]
fn a_maze_stays_square_and_odd_with_its_wall_and_its_landmarks() {
    let text = lines(41, |row, rng| {
        let cell = |column: usize| match (row, column) {
            (0 | 40, _) | (_, 0 | 40) => "#",
            (3, 30) => "S",
            (33, 5) => "E",
            _ => [".", ".", "#"][rng.random_range(0..3)],
        };
        String::from_iter((0..41).map(cell))
    });
    let is_valid = |text: &str| {
        let (rows, side) = (Vec::from_iter(text.lines()), text.lines().count());
        side % 2 == 1
            && rows.iter().all(|it| it.len() == side && it.starts_with('#') && it.ends_with('#'))
            && [rows[0], rows[side - 1]].concat().chars().all(|it| it == '#')
            && text.contains('S')
            && text.contains('E')
    };
    assert_eq!(shrunk(&text, is_valid, |_| true).lines().count(), 5);
}

/// A square of 21 with a track that winds from `S` to `E`, and perhaps dead ends beside it.
fn winding(has_dead_ends: bool) -> String {
    lines(21, |row, _| {
        let cell = |column: usize| match (row, column) {
            (0 | 20, _) | (_, 0 | 20) => "#",
            (1, 1) => "S",
            (19, 1) => "E",
            _ if row % 2 == 1 || column == [1, 19][row / 2 % 2] => ".",
            _ if has_dead_ends && (row, column) == (18, 9) => ".",
            _ => "#",
        };
        String::from_iter((0..21).map(cell))
    })
}

/// How many open neighbours each cell has that can be reached from `S`, with its letter.
fn reached(text: &str) -> Vec<(u8, usize)> {
    let (cells, width) = (text.as_bytes(), text.find('\n').unwrap() + 1);
    let (mut next, mut seen, mut found) =
        (vec![text.find('S').unwrap()], HashSet::new(), Vec::new());
    while let Some(at) = next.pop() {
        if seen.insert(at) {
            let open = [at - 1, at + 1, at - width, at + width]
                .into_iter()
                .filter(|&it| cells[it] != b'#');
            found.push((cells[at], open.clone().count()));
            next.extend(open);
        }
    }
    found
}

#[test]
fn a_maze_keeps_a_way_between_its_letters() {
    let is_valid = |text: &str| reached(text).iter().any(|it| it.0 == b'E');
    assert_eq!(shrunk(&winding(true), is_valid, |_| true).lines().count(), 5);
}

#[test]
fn a_single_track_gets_no_fork_and_no_stray_cell() {
    let is_valid = |text: &str| {
        let cells = reached(text);
        cells.len() == text.matches(['.', 'S', 'E']).count()
            && cells.iter().all(|&(letter, exits)| exits == 1 + usize::from(letter == b'.'))
    };
    let small = shrunk(&winding(false), is_valid, |it| it.matches('.').count() >= 12);
    assert!(small.lines().count() < 15, "{small}");
}

#[test]
fn a_tall_list_of_codes_keeps_its_width() {
    let text = lines(200, |_, rng| list(10, "", |_| ["F", "B"][rng.random_range(0..2)].into()));
    assert_eq!(shrunk(&text, each_line("[FB]{10}"), |it| it.contains("FFFF")).len(), 11);
}

#[test]
fn some_lines_of_one_width_in_a_list_are_no_grid() {
    let text = lines(300, |_, rng| list(3, "x", |_| rng.random_range(1..30).to_string()));
    assert_eq!(shrunk(&text, each_line(r"\d+x\d+x\d+"), |_| true).lines().count(), 1);
}

#[test]
fn a_few_groups_of_words_of_one_length_are_no_grids() {
    let group = |index: usize| {
        lines(3, |row, _| "abcdefgh"[..if index == 9 { 4 } else { 3 + (index + row) % 4 }].into())
    };
    let doubts = puzzle("input", &list(30, "\n", group), None).doubts;
    assert!(!format!("{doubts:?}").contains("Grid"), "{doubts:?}");
}

#[test]
fn bits_are_cut_and_not_lowered() {
    assert_eq!(shrunk("10110111011100101\n", each_line("[01]+"), |it| it.contains("00")), "00\n");
}

#[test]
fn shuffled_steps_lose_their_highest() {
    let text = lines(101, |index, _| (1 + 2 * (index * 37 % 101)).to_string());
    let is_ladder = |text: &str| {
        let steps = HashSet::<i64>::from_iter(numbers(text));
        steps.len() >= 3 && steps.iter().all(|it| *it == 1 || steps.contains(&(it - 2)))
    };
    assert_eq!(shrunk(&text, each_line(r"\d+"), is_ladder).lines().count(), 3);
}

#[test]
fn a_column_of_numbers_seldom_has_a_count_by_chance() {
    let has_count =
        |text: &str| format!("{:?}", puzzle("input", text, None).doubts).contains("Counts");
    let mut rng = Rng::seed_from_u64(2);
    let mut column = || list(100, "\n", |_| rng.random_range(1..160).to_string());
    let misread = (0..100).filter(|_| has_count(&column())).count();
    assert!(misread <= 6, "{misread}");

    let [six, five] = [6, 5].map(|count| lines(count, |index, _| (900 + index).to_string()));
    for text in [format!("6\n{six}"), format!("6\n77\n{six}"), format!("6\n{six}5\n{five}")] {
        assert!(has_count(&text), "{text}");
    }
}

#[test]
fn a_word_of_the_template_is_no_item_of_its_list() {
    let name =
        |it: usize| format!("{}{}", (b'A' + it as u8 / 26) as char, (b'A' + it as u8 % 26) as char);
    let text = lines(60, |index, _| match index % 30 {
        0 => format!("{} opens on room {}", name(index), name(index + 1)),
        _ => format!(
            "{} opens on rooms {}",
            name(index),
            list(2 + index % 3, ", ", |it| name(60 + index + it))
        ),
    });
    let is_valid = each_line("[A-Z]{2} opens on rooms? [A-Z]{2}(, [A-Z]{2})*");
    assert_eq!(shrunk(&text, is_valid, |it| it.contains("rooms")).lines().count(), 1);
}

#[test]
fn a_name_that_is_referred_to_stays_defined() {
    let name = |index: usize| {
        format!("{}{}", (b'a' + (index / 26) as u8) as char, (b'a' + (index % 26) as u8) as char)
    };
    let text = lines(120, |index, rng| {
        format!("{} orbits {}", name(index + 1), name(index - rng.random_range(0..=index.min(2))))
    });
    let is_valid = |text: &str| {
        let defined = HashSet::<&str>::from_iter(text.lines().map(|it| &it[..2]).chain(["aa"]));
        text.lines().all(|line| defined.contains(&line[10..]) && line[..2] != line[10..])
    };
    assert_eq!(shrunk(&text, is_valid, |it| it.contains("ea orbits")), "ea orbits aa\n");
}

#[test]
fn a_line_never_comes_to_name_another_twice() {
    let name = |index: usize| {
        format!("{}{}", (b'a' + (index / 26) as u8) as char, (b'a' + (index % 26) as u8) as char)
    };
    let text = lines(60, |it, _| {
        format!("{} -> {}, {}", name(it), name((it + 1) % 60), name((it + 9) % 60))
    });
    let is_valid = |text: &str| {
        text.lines().all(|it| HashSet::from([&it[..2], &it[6..8], &it[10..]]).len() == 3)
    };
    assert!(shrunk(&text, is_valid, |_| true).lines().count() <= 4);
}

#[test]
fn links_that_go_both_ways_still_do() {
    let text = lines(30, |id, _| {
        format!("{id} <-> {}", list(4, ", ", |it| ((id + [1, 29, 7, 23][it]) % 30).to_string()))
    });
    let is_valid = |text: &str| {
        let rows = rows(text);
        let has_way_back =
            |id: i64, to: &i64| rows.get(*to as usize).is_some_and(|it| it[1..].contains(&id));
        each_line(r"\d+ <-> \d+(, \d+)*")(text)
            && rows
                .iter()
                .zip(0..)
                .all(|(row, id)| row[0] == id && row[1..].iter().all(|to| has_way_back(id, to)))
    };
    assert_eq!(shrunk(&text, is_valid, |_| true), "0 <-> 1\n1 <-> 0\n");
}

#[test]
fn brackets_stay_balanced_and_the_ends_of_a_line_stay() {
    let text = format!("^{}$\n", "NE(S|W(NN|E)S)EEW(N|S)".repeat(20));
    let is_valid = |text: &str| {
        let mut depths = text.chars().scan(0, |depth, it| {
            *depth += i32::from(it == '(') - i32::from(it == ')');
            Some(*depth)
        });
        each_line(r"\^[NESW(|)]*\$")(text)
            && depths.clone().last() == Some(0)
            && depths.all(|it| it >= 0)
    };
    assert!(shrunk(&text, is_valid, |it| it.contains("(NN|E)")).len() <= 16);
}

#[test]
fn a_count_follows_its_lists_and_ranges_stay_within_them() {
    let array = |seed: i64| {
        lines(1, |_, rng| list(500, " ", |_| (rng.random_range(1..1_000_000) + seed).to_string()))
    };
    let queries = lines(300, |_, rng| {
        let from = rng.random_range(1..=500);
        format!("{from} {}", rng.random_range(from..=500))
    });
    let text = format!("500 300\n{}{}{queries}", array(0), array(1));
    let is_valid = |text: &str| {
        let rows = rows(text);
        let (n, q) = (rows[0][0], rows[0][1]);
        rows[1..3].iter().all(|it| it.len() as i64 == n)
            && rows.len() as i64 == 3 + q
            && rows[3..].iter().all(|it| 1 <= it[0] && it[0] <= it[1] && it[1] <= n)
    };
    let small = shrunk(&text, is_valid, |it| rows(it)[3..].iter().any(|it| it[1] - it[0] >= 2));
    assert_eq!((&rows(&small)[0], &rows(&small)[3]), (&vec![3, 1], &vec![1, 3]));
    assert!(numbers(&small).iter().all(|&it| it < 10), "{small}");
}

/// Whether the lines after the first are edges that connect vertices 1 to n, with no loop or repeat.
fn is_connected(text: &str) -> bool {
    let rows = rows(text);
    let (n, edges) = (rows[0][0], &rows[1..]);
    let mut reached = HashSet::from([1]);
    while let Some(edge) =
        edges.iter().find(|it| reached.contains(&it[0]) != reached.contains(&it[1]))
    {
        reached.extend(&edge[..2]);
    }
    let distinct =
        HashSet::<_>::from_iter(edges.iter().map(|it| (it[0].min(it[1]), it[0].max(it[1]))));
    reached == HashSet::from_iter(1..=n)
        && distinct.len() == edges.len()
        && edges.iter().all(|it| it[0] != it[1])
}

fn has_fork(text: &str) -> bool {
    let ends = Vec::from_iter(rows(text)[1..].iter().flat_map(|it| [it[0], it[1]]));
    ends.iter().any(|vertex| ends.iter().filter(|it| *it == vertex).count() >= 3)
}

#[test]
fn a_tree_stays_a_tree() {
    let label = |vertex: usize| vertex * 37 % 101 + 1;
    let edges = lines(100, |index, rng| {
        format!("{} {}", label(index + 1), label(rng.random_range(0..=index)))
    });
    let is_valid =
        |text: &str| is_connected(text) && rows(text)[0][0] == text.lines().count() as i64;
    assert_eq!(shrunk(&format!("101\n{edges}"), is_valid, has_fork).lines().count(), 4);
}

#[test]
fn a_tree_is_told_from_the_values_and_the_queries_beside_it() {
    let edges =
        lines(39, |index, rng| format!("{} {}", rng.random_range(1..=index + 1), index + 2));
    let values = list(40, " ", |it| (it * 7 % 40).to_string()) + "\n";
    let queries =
        lines(25, |_, rng| format!("{} {}", rng.random_range(1..=40), rng.random_range(1..=40)));
    // Each with the line at which its edges start.
    for (text, start) in [
        (format!("40\n{values}{edges}"), 2),
        (format!("40\n{edges}{values}"), 1),
        (format!("40 25\n{edges}{queries}"), 1),
    ] {
        let tree = |text: &str| {
            let (all, n) = (Vec::from_iter(text.lines()), numbers(text)[0] as usize);
            format!("{n}\n{}", all[start..start + n - 1].join("\n"))
        };
        let is_valid = |text: &str| {
            let header = &rows(text)[0];
            is_connected(&tree(text))
                && text.lines().count() as i64 == header[0] + header.get(1).unwrap_or(&1)
        };
        assert_eq!(numbers(&shrunk(&text, is_valid, |it| has_fork(&tree(it))))[0], 4);
    }
}

#[test]
fn a_string_keeps_its_count_beside_a_stray_blank() {
    let is_valid =
        |text: &str| text.lines().nth(1).unwrap().trim().len() as i64 == numbers(text)[0];
    assert_eq!(
        shrunk(&format!("30\n{} \n", "abc".repeat(10)), is_valid, |it| it.contains("ca")),
        "2\nca\n"
    );
}

#[test]
fn a_connected_graph_stays_connected_and_simple() {
    let edges = lines(120, |index, rng| {
        format!(
            "{} {} {}",
            index % 60 + 1,
            (index + [1, 7][index / 60]) % 60 + 1,
            rng.random_range(100..999)
        )
    });
    let is_valid =
        |text: &str| is_connected(text) && rows(text)[0][1] + 1 == text.lines().count() as i64;
    assert!(shrunk(&format!("60 120\n{edges}"), is_valid, has_fork).lines().count() <= 5);
}

#[test]
fn tests_are_cut_whole_and_a_permutation_stays_one() {
    let tests = lines(40, |index, _| {
        let n = [5, 7, 11, 13][index % 4];
        format!("{n}\n{}", list(n, " ", |it| ((it * (2 + index % 3) + index) % n + 1).to_string()))
    });
    let is_valid = |text: &str| {
        let rows = rows(text);
        let is_permutation = |it: &[Vec<i64>]| {
            it[1].len() as i64 == it[0][0] && (1..=it[0][0]).all(|n| it[1].contains(&n))
        };
        rows.len() as i64 == 1 + 2 * rows[0][0] && rows[1..].chunks(2).all(is_permutation)
    };
    let falls = |text: &str| {
        rows(text).iter().any(|it| it.windows(3).any(|it| it[0] > it[1] && it[0] > it[2]))
    };
    let small = shrunk(&format!("40\n{tests}"), is_valid, falls);
    assert!(["1\n3\n3 1 2\n", "1\n3\n3 2 1\n"].contains(&&*small), "{small}");
}

#[test]
fn the_arguments_of_a_function_keep_their_types() {
    let pairs = list(40, ",", |it| format!("[{it},{},9]", it * 7 % 40));
    let text = format!("s = \"{}\"\nedges = [{pairs}]\nk = 5\n", "abcab".repeat(9));
    let is_valid =
        each_line(r#"s = "[abc]*"|edges = \[\[\d+,\d+,\d+\](,\[\d+,\d+,\d+\])*\]|k = 5"#);
    let is_whole = |text: &str| is_valid(text) && text.lines().count() == 3;
    let small = shrunk_for(Some(Judge::LeetCode), &text, is_whole, |it| it.contains("ca"));
    assert!(small.starts_with("s = \"ca\"\n") && small.len() < 45, "{small}");
}

#[test]
fn no_text_makes_it_panic() {
    let pieces = [
        "\n",
        "\n",
        "\n\n",
        " ",
        " ",
        "0",
        "1",
        "2",
        "3",
        "-4",
        "9223372036854775807",
        "-999999999999999999",
        "é",
        "a",
        "#",
        "(",
        ")",
        ",",
        "\"",
        "\t",
        ": ",
        "\r\n",
    ];
    let mut rng = Rng::seed_from_u64(3);
    for round in 0..400 {
        let few = Vec::from_iter(
            (0..2 + round % 7).map(|_| pieces[rng.random_range(0..pieces.len())]).chain(["\n"]),
        );
        let text = list(round % 60, "", |_| few[rng.random_range(0..few.len())].into()) + "1";
        let small = shrunk(&text, |it| !it.trim().is_empty(), |it| it.contains('1'));
        assert!(small.lines().count() <= text.lines().count());
    }
}

#[test]
fn a_maze_that_keeps_its_size_loses_its_coins_and_no_wall_or_half_of_a_box() {
    let text = winding(true).replace("......", ".o.[].");
    let walls = |it: &str| it.replace('o', ".");
    let is_valid = |it: &str| it.len() < text.len() || walls(it) == walls(&text);
    let small = shrunk(&text, is_valid, |it| it.len() == text.len() && it.contains('o'));
    assert_eq!(small.matches('o').count(), 1, "{small}");
}

#[test]
fn a_path_of_straight_steps_gets_no_slanted_one() {
    let text = lines(30, |_, rng| {
        let mut point = [500, 80];
        list(rng.random_range(4..9), " -> ", |step| {
            point[step % 2] += rng.random_range(1..9);
            format!("{},{}", point[0], point[1])
        })
    });
    let is_straight =
        |row: &Vec<i64>| row.windows(4).step_by(2).all(|it| it[0] == it[2] || it[1] == it[3]);
    let small = shrunk(&text, |it| rows(it).iter().all(is_straight), |it| numbers(it).len() > 9);
    assert!(numbers(&small).len() < 18, "{small}");
}

#[test]
fn lists_of_one_length_stay_so_and_keep_the_positions_in_them() {
    let text = lines(30, |index, rng| {
        let length = 3 + index % 6;
        let lamps = list(length, "", |_| [".", "#"][rng.random_range(0..2)].into());
        let wires = list(2 + index % 3, " ", |it| format!("({},{})", it % 2, length - 1));
        format!(
            "[{lamps}] {wires} {{{}}}",
            list(length, ",", |_| rng.random_range(20..90).to_string())
        )
    });
    let is_valid = |text: &str| {
        text.lines().all(|line| {
            let (lamps, (wires, loads)) =
                (line.find(']').unwrap() - 1, line.split_once('{').unwrap());
            numbers(loads).len() == lamps && numbers(wires).iter().all(|&it| it < lamps as i64)
        })
    };
    assert_eq!(shrunk(&text, is_valid, |it| it.contains(",7)")).lines().count(), 1);
}

#[test]
fn a_row_keeps_its_one_number_that_divides_another() {
    let primes = Vec::from_iter((11..400_usize).filter(|it| (2..*it).all(|by| it % by > 0)));
    let text = lines(12, |row, _| {
        format!("{} {}", list(5, " ", |it| primes[row * 5 + it].to_string()), primes[row * 5] * 7)
    });
    let pairs = |row: &Vec<i64>| {
        row.iter().flat_map(|a| row.iter().filter(move |&b| a != b && a % b == 0)).count()
    };
    let small = shrunk(&text, |it| rows(it).iter().all(|row| pairs(row) == 1), |_| true);
    assert_eq!(small.lines().count(), 1);
}

#[test]
fn a_wide_table_loses_whole_columns_and_keeps_the_blanks_within_them() {
    let column = |at: usize| {
        let (short, long) = (1 + at % 9, 100 + at * 7);
        let short =
            if at.is_multiple_of(2) { format!("{short:>3}") } else { format!("{short:<3}") };
        [short, long.to_string(), format!("{:<3}", ["+", "*", "*"][at % 3])]
    };
    let table = |columns: &[usize], is_trimmed: bool| {
        lines(3, |row, _| {
            let line = list(columns.len(), " ", |at| column(columns[at])[row].clone());
            if is_trimmed && columns.last() == Some(&79) { line.trim_end().into() } else { line }
        })
    };
    let columns =
        |text: &str| Vec::from_iter(rows(text)[1].iter().map(|it| (*it as usize - 100) / 7));
    for is_trimmed in [false, true] {
        for wanted in [0, 31, 79] {
            let text = table(&Vec::from_iter(0..80), is_trimmed);
            let is_valid = |text: &str| text == table(&columns(text), is_trimmed);
            let smallest = shrunk(&text, is_valid, |it| columns(it).contains(&wanted));
            assert_eq!(smallest, table(&[wanted], is_trimmed));
        }
    }
}

#[test]
fn a_few_aligned_lines_with_labels_are_records_and_no_table() {
    let text = lines(3, |index, rng| {
        format!("Row {}: {}", index + 1, list(40, " ", |_| rng.random_range(10..50).to_string()))
    });
    let smallest = shrunk(&text, each_line(r"Row \d:( +\d+){40}"), |_| true);
    assert_eq!(smallest.lines().count(), 1);
}
