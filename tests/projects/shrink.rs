//! `shrink`, on invented puzzles. Each input is built around the one thing that a slip gets wrong.

use std::fs;

use crate::project::{Checked, Project};
use crate::tools::has;

const INPUT: &str = "/counterexample/input";
const EXPECTED: &str = "/counterexample/expected";
const ACTUAL: &str = "/counterexample/actual";

/// The same numbers for the same seed, between bounds that are included.
fn dice(mut state: u64) -> impl FnMut(u64, u64) -> u64 {
    move |low, high| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 33) % (high - low + 1)
    }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// `theirs.py` is `program`, and `mine.py` has `slip` in place of `right`.
fn pair(input: &str, program: &str, right: &str, slip: &str) -> Project {
    let project = Project::empty().with("input.txt", input).with("theirs.py", program);
    project.with("mine.py", program).edit("mine.py", right, slip)
}

fn shrink(project: &Project, options: &[&str]) -> Checked {
    project.shrink(&[&["input.txt", "mine.py", "--reference", "theirs.py"], options].concat())
}

const CRATES: &str = r"import re

crates = [tuple(map(int, re.findall(r'\d+', line))) for line in open('input.txt')]
one = sum(width * height for width, height, _ in crates)
two = sum(load for width, height, load in crates if width >= height)
print('Part 1:', one)
print('Part 2:', two)
";

const PRINT_ONE: &str = "print('Part 1:', one)\n";
const PRINT_TWO: &str = "print('Part 2:', two)\n";
const CRASH_ON_SQUARE: &str = "1 / (width - height) > 0";

/// Only one of them is square.
fn crates() -> String {
    let mut roll = dice(1);
    let line = |index: usize| {
        let (short, long, load) = (roll(1, 4), roll(5, 9), roll(1, 9));
        let (width, height) = match index {
            17 => (short, short),
            _ if index & 1 == 0 => (short, long),
            _ => (long, short),
        };
        format!("crate {width}x{height} holds {load} kg\n")
    };
    Vec::from_iter((0..24).map(line)).concat()
}

fn crate_answers(input: &str) -> [u64; 2] {
    let crates = || input.lines().map(numbers);
    [
        crates().map(|it| it[0] * it[1]).sum(),
        crates().filter(|it| it[0] >= it[1]).map(|it| it[2]).sum(),
    ]
}

/// Part 2 of `mine.py` leaves out a square crate.
fn crate_pair() -> Project {
    pair(&crates(), CRATES, ">=", ">")
}

/// Asserts that the counterexample is one square crate followed by `end`, and gives its load.
#[track_caller]
fn square_crate(checked: &Checked, end: &str) -> u64 {
    let input = checked.is("/counterexample/size", 1).text(INPUT);
    let found = numbers(input);
    let (side, load) = (found[0], found[2]);
    assert_eq!(input, format!("crate {side}x{side} holds {load} kg{end}"));
    assert!((1..=4).contains(&side) && (1..=9).contains(&load), "{input}");
    load
}

#[test]
fn lines_of_a_template_shrink_to_the_one_that_part_2_gets_wrong() {
    if has(&["python3"]) {
        let checked = shrink(&crate_pair(), &[]);
        let load = square_crate(checked.is_wrong(2, 1), "\n");
        checked.is("/parts", [1, 2]).is(EXPECTED, load.to_string()).is(ACTUAL, "0");
        assert!(checked.text("/counterexample/doubts/0").contains("inferred"));

        let nearby = checked.text("/counterexample/nearby/input");
        assert!(matches!(numbers(nearby)[..], [width, height, _] if width != height), "{nearby}");
        checked.is("/counterexample/nearby/answer", crate_answers(nearby)[1].to_string());
    }
}

#[test]
fn programs_that_agree_pass_with_their_answers() {
    if has(&["python3"]) {
        let [one, two] = crate_answers(&crates());
        shrink(&crate_pair().with("mine.py", CRATES), &[])
            .passes(&[1, 2])
            .says(&format!("`{one}` for part 1 and `{two}` for part 2"));
    }
}

const FIELD: &str = "\
rows = open('input.txt').read().split()
cells = {cell: (y, x) for y, row in enumerate(rows) for x, cell in enumerate(row)}
(top, bottom), (left, right) = map(sorted, zip(cells['S'], cells['E']))
print('Part 1:', sum(row.count('#') for row in rows) + bottom - top + right - left)
print('Part 2:', sum(row[left : right + 1].count('.') for row in rows[top : bottom + 1]))
";

#[test]
fn a_grid_keeps_its_start_and_its_end() {
    if has(&["python3"]) {
        let mut roll = dice(2);
        let mut cell = || if roll(0, 3) == 0 { "#" } else { "." };
        let mut rows = Vec::from_iter((0..16).map(|_| Vec::from_iter((0..20).map(|_| cell()))));
        (rows[12][3], rows[4][15]) = ("S", "E");
        let input = Vec::from_iter(rows.iter().map(|row| row.concat() + "\n")).concat();
        // The slip needs the end to be above the start, or to its left.
        let checked = shrink(&pair(&input, FIELD, "map(sorted, ", "map(list, "), &[]);

        let grid = checked.fails("wrong-answer").is("/counterexample/part", 1).text(INPUT);
        let width = grid.find('\n').unwrap();
        assert!(width <= 2 && grid.lines().count() <= 2, "{grid}");
        assert!(grid.lines().all(|row| row.len() == width), "{grid}");
        let [start, end] = ['S', 'E'].map(|letter| {
            assert_eq!(grid.matches(letter).count(), 1, "{grid}");
            let at = grid.find(letter).unwrap();
            (at / (width + 1), at % (width + 1))
        });
        let answer = grid.matches('#').count() + start.0.abs_diff(end.0) + start.1.abs_diff(end.1);
        checked.is(EXPECTED, answer.to_string());
    }
}

const GATES: &str = r"head, tail = open('input.txt').read().split('\n\n')
gates = [tuple(map(int, line.split('-'))) for line in head.split()]
guests = [int(line) for line in tail.split()]
print('Part 1:', sum(any(low <= it <= high for low, high in gates) for it in guests))
print('Part 2:', sum(high - low for low, high in gates) + sum(guests))
";

#[test]
fn each_section_is_cut_and_both_stay() {
    if has(&["python3"]) {
        let mut roll = dice(3);
        let gate = |it: u64| (100 * it + roll(10, 39), 100 * it + roll(50, 89));
        let gates = Vec::from_iter((1..=12).map(gate));
        let mut lines = Vec::from_iter(gates.iter().map(|(low, high)| format!("{low}-{high}")));
        lines.push(String::new());
        // One guest is at the very end of a gate.
        let guest = |it| if it == 17 { gates[7].1 } else { 100 * roll(1, 12) + roll(40, 49) };
        lines.extend((0..30).map(guest).map(|it| it.to_string()));
        let checked = shrink(&pair(&(lines.join("\n") + "\n"), GATES, "<= high", "< high"), &[]);

        let input = checked.fails("wrong-answer").is("/counterexample/part", 1).text(INPUT);
        let (head, tail) = input.split_once("\n\n").unwrap();
        let (ends, guests) = (numbers(head), numbers(tail));
        assert!(ends.len() == 2 && ends[0] < ends[1], "{input}");
        assert!(guests.len() <= 2 && guests.contains(&ends[1]), "{input}");
        let inside = guests.iter().filter(|&&it| (ends[0]..=ends[1]).contains(&it)).count();
        checked.is(EXPECTED, inside.to_string());
    }
}

const RUNNERS: &str = r"import re

runners = [tuple(map(int, re.findall(r'\d+', line))) for line in open('input.txt')]
print('Part 1:', sum(number * laps for number, laps in runners))
print('Part 2:', sum(laps for _, laps in runners))
";

#[test]
fn ids_count_from_one_again_after_a_cut() {
    if has(&["python3"]) {
        let mut roll = dice(4);
        let line = |id: usize| {
            let laps = if id == 23 || id == 38 { 77 } else { roll(10, 60) };
            format!("Runner {id}: {laps} laps\n")
        };
        let input = Vec::from_iter((1..=50).map(line)).concat();
        let checked = shrink(&pair(&input, RUNNERS, "sum(laps for", "sum(min(laps, 70) for"), &[]);

        let laps = numbers(checked.is_wrong(2, 1).text(INPUT))[1];
        assert!((71..=77).contains(&laps), "{laps}");
        checked.is(INPUT, format!("Runner 1: {laps} laps\n"));
        checked.is(EXPECTED, laps.to_string()).is(ACTUAL, "70");
    }
}

const SPREAD: &str = "\
n = int(input())
a = list(map(int, input().split()))
assert len(a) == n
print(sum(a) - min(a))
";

const SPREAD_METHOD: &str = "\
class Solution:
    def spread(self, nums: list[int], k: int) -> int:
        return k * (sum(nums) - min(nums))
";

fn long_array(separator: &str) -> String {
    let mut roll = dice(5);
    Vec::from_iter((0..200).map(|_| roll(1, 999).to_string())).join(separator)
}

#[test]
fn the_count_of_a_judges_test_follows_its_array() {
    if has(&["python3"]) {
        let project = pair(&format!("200\n{}\n", long_array(" ")), SPREAD, "min(a)", "a[0]");
        let checked = shrink(&project, &["--judge", "atcoder"]);
        checked.fails("wrong-answer").is(INPUT, "2\n2 1\n").is(EXPECTED, "2").is(ACTUAL, "1");
    }
}

#[test]
fn leetcodes_literals_shrink_for_a_method() {
    if has(&["python3"]) {
        let input = format!("nums = [{}]\nk = 3\n", long_array(","));
        let project = pair(&input, SPREAD_METHOD, "min(nums)", "nums[0]");
        let checked = shrink(&project, &["--judge", "leetcode"]);
        let k = *numbers(checked.fails("wrong-answer").text(INPUT)).last().unwrap();
        checked.is("/style", "function").is(INPUT, format!("nums = [2,1]\nk = {k}\n"));
        checked.is(EXPECTED, (2 * k).to_string()).is(ACTUAL, k.to_string());
    }
}

#[test]
fn a_crash_shrinks_to_the_line_that_causes_it() {
    if has(&["python3"]) {
        let checked = shrink(&pair(&crates(), CRATES, "width >= height", CRASH_ON_SQUARE), &[]);
        square_crate(checked.fails("runtime-error"), "\n");
        checked.is("/counterexample/line", 5).says("ZeroDivisionError");
    }
}

#[test]
fn part_leaves_a_fault_in_the_other_part_aside() {
    if has(&["python3"]) {
        shrink(&crate_pair(), &["--part", "1"]).passes(&[1]);
        let both_wrong = crate_pair().edit("mine.py", "width * height", "width + height");
        square_crate(shrink(&both_wrong, &["--part", "2"]).is_wrong(2, 1).is("/parts", [2]), "\n");
    }
}

#[test]
fn a_reference_for_one_part_is_compared_on_that_part() {
    if has(&["python3"]) {
        let first = shrink(&crate_pair().edit("theirs.py", PRINT_TWO, ""), &[]);
        first.passes(&[1]).says("No answer to part 2 was found in the output of theirs.py");
        let second = shrink(&crate_pair().edit("theirs.py", PRINT_ONE, ""), &[]);
        square_crate(second.is_wrong(2, 1).is("/parts", [2]), "\n");
    }
}

#[test]
fn programs_for_different_parts_are_not_compared() {
    if has(&["python3"]) {
        let labelled = pair(&crates(), CRATES, PRINT_TWO, "").edit("theirs.py", PRINT_ONE, "");
        shrink(&labelled, &[]).is_refused("theirs.py does not answer part 1");
        let bare = labelled.edit("mine.py", "'Part 1:', ", "").edit("theirs.py", "'Part 2:', ", "");
        shrink(&bare, &[]).is_refused("may not answer the same question");
    }
}

#[test]
fn references_that_disagree_on_the_input_are_refused() {
    if has(&["python3"]) {
        let project = crate_pair().with("other.py", CRATES).edit("other.py", ">=", ">");
        shrink(&project, &["other.py"]).is_refused("the references disagree on input.txt");
    }
}

#[test]
fn a_reference_that_crashes_on_the_input_is_refused() {
    if has(&["python3"]) {
        let project = crate_pair().edit("theirs.py", "width >= height", CRASH_ON_SQUARE);
        shrink(&project, &[]).is_refused("theirs.py fails on input.txt").says("ZeroDivisionError");
    }
}

#[test]
fn the_result_does_not_depend_on_jobs() {
    if has(&["python3"]) {
        let project = crate_pair();
        let [one, two] = ["1", "2"].map(|jobs| shrink(&project, &["--jobs", jobs]));
        square_crate(one.is_wrong(2, 1), "\n");
        for field in [INPUT, EXPECTED, ACTUAL, "/counterexample/nearby/input"] {
            two.is(field, one.text(field));
        }
    }
}

#[test]
fn crlf_is_kept() {
    if has(&["python3"]) {
        let project = crate_pair().with("input.txt", &crates().replace('\n', "\r\n"));
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "\r\n");
    }
}

#[test]
fn no_final_newline_is_added() {
    if has(&["python3"]) {
        let project = crate_pair().with("input.txt", crates().trim_end());
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "");
    }
}

#[test]
fn the_counterexample_is_saved_drawn_and_mended() {
    if has(&["python3"]) {
        let folder = tempfile::tempdir().unwrap();
        let (saved, page) = (folder.path().join("saved"), folder.path().join("report.html"));
        let options =
            ["--save", saved.to_str().unwrap(), "-o", page.to_str().unwrap(), "--suggest"];
        let checked = shrink(&crate_pair(), &options);
        square_crate(checked.is_wrong(2, 1), "\n");

        let (input, read) =
            (checked.text(INPUT), |name: &str| fs::read_to_string(saved.join(name)));
        let [one, two] = crate_answers(input);
        assert_eq!(read("wrong-answer-1.in").unwrap(), input);
        assert_eq!(read("wrong-answer-1.out").unwrap(), format!("{one}\n{two}\n"));
        let page = fs::read_to_string(page).unwrap();
        assert!(page.starts_with("<!DOCTYPE html>") && page.contains("inferred"), "{page}");
        checked.is("/suggestion/line", 5).is("/suggestion/after", CRATES.lines().nth(4).unwrap());
    }
}

#[test]
fn a_pattern_may_be_meant_for_either_program_alone() {
    if has(&["python3"]) {
        let print = "print('check', one + two, 'area', one, 'load', two, 'rest', one - two)\n";
        let pattern = ["--answer-pattern", r"area (?<part1>\d+) load (?<part2>\d+)"];
        for program in ["mine.py", "theirs.py"] {
            let project = crate_pair().edit(program, PRINT_ONE, print).edit(program, PRINT_TWO, "");
            square_crate(shrink(&project, &pattern).is_wrong(2, 1), "\n");
        }
        shrink(&crate_pair(), &pattern).is_refused("--answer-pattern finds no answer");
    }
}

#[test]
fn an_empty_input_is_refused() {
    shrink(&crate_pair().with("input.txt", "\n"), &[]).is_refused("input.txt is empty");
}

#[test]
fn a_program_in_the_place_of_the_input_is_refused() {
    crate_pair()
        .shrink(&["mine.py", "input.txt", "--reference", "theirs.py"])
        .is_refused("mine.py is a program, not an input")
        .says("name the input first");
}

#[test]
fn the_wanted_part_is_not_compared_with_the_other_where_it_never_changes() {
    if has(&["python3"]) {
        let program = "loads = [int(it) for it in open('input.txt').read().split(',')]\n\
                       one, two = int(max(loads) < 100), sum(loads)\n";
        let project = Project::empty()
            .with("input.txt", "31,4,15,92,65,35,89,79\n")
            .with("theirs.py", &format!("{program}print(one, two)\n"))
            .with("mine.py", &format!("{program}{PRINT_ONE}{PRINT_TWO}"));
        shrink(&project, &["--part", "1"]).passes(&[1]).says("`1` for part 1");
    }
}

#[test]
fn a_program_may_assert_the_answers_that_it_has_printed() {
    if has(&["python3"]) {
        let [one, two] = crate_answers(&crates());
        let project = crate_pair()
            .edit(
                "theirs.py",
                PRINT_TWO,
                &format!("{PRINT_TWO}assert (one, two) == ({one}, {two})"),
            )
            .edit("mine.py", PRINT_TWO, &format!("{PRINT_TWO}assert one == {one}"));
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "\n");
    }
}

#[test]
fn a_reference_that_refuses_most_cuts_is_named_with_its_reason() {
    if has(&["python3"]) {
        let needs_all = format!("assert len(crates) > 23, 'too few'\n{PRINT_ONE}");
        shrink(&crate_pair().edit("theirs.py", PRINT_ONE, &needs_all), &[])
            .is_wrong(2, 24)
            .says("The reference refused")
            .says("too few");
    }
}

#[test]
fn a_large_cut_among_refused_ones_needs_a_second_reference() {
    if has(&["python3"]) {
        let needs_most = format!("assert len(crates) > 21\n{PRINT_ONE}");
        let project = crate_pair().edit("theirs.py", PRINT_ONE, &needs_most);
        shrink(&project, &[]).is_wrong(2, 24).is(INPUT, crates()).says("may be invalid");
        shrink(&project.with("other.py", CRATES), &["other.py"]).is_wrong(2, 22);
    }
}

#[test]
fn a_program_that_reads_its_input_for_each_part_is_given_a_file() {
    if has(&["python3"]) {
        let twice = CRATES
            .replace("import re", "import fileinput, re")
            .replace("crates = [", "crates = lambda: [")
            .replace("in crates", "in crates()")
            .replace("open('input.txt')", "fileinput.input()");
        shrink(&crate_pair().with("theirs.py", &twice).with("mine.py", CRATES), &[])
            .passes(&[1, 2]);
        shrink(&crate_pair().with("mine.py", &twice), &[]).passes(&[1, 2]);
    }
}

#[test]
fn a_references_zero_for_every_input_is_no_answer() {
    if has(&["python3"]) {
        let stub = CRATES.replace(PRINT_ONE, "print(one)\n").replace(PRINT_TWO, "print(0)\n");
        shrink(&crate_pair().with("theirs.py", &stub).with("mine.py", CRATES), &[])
            .passes(&[1])
            .says("No answer to part 2 was found in the output of theirs.py");
    }
}

#[test]
fn a_bare_answer_is_not_compared_with_another_part_that_is_like_it() {
    if has(&["python3"]) {
        let printing = |it| format!("loads = [int(it) for it in open('input.txt')]\nprint({it})\n");
        for (mine, theirs) in [
            ("sum(loads)", "'Part 2:', sum(it + it // 2 + 1 for it in loads)"),
            ("'Part 1:', max(loads)", "sum(sorted(loads)[-3:])"),
        ] {
            let project = Project::empty().with("input.txt", &long_array("\n"));
            shrink(
                &project.with("mine.py", &printing(mine)).with("theirs.py", &printing(theirs)),
                &[],
            )
            .is_refused("may not answer the same question");
        }
    }
}

#[test]
fn an_answer_that_may_be_a_timing_is_not_passed_over() {
    if has(&["python3"]) {
        let timed = CRATES.replace("'Part 1:', ", "").replace("Part 2:", "best time:");
        shrink(&pair(&crates(), &timed, ">=", ">"), &[]).is_refused("--answer-pattern");
    }
}

#[test]
fn outputs_of_many_values_that_never_agree_are_shown_with_the_flag_that_settles_them() {
    if has(&["python3"]) {
        let bare = CRATES.replace("'Part 1:', ", "").replace("'Part 2:', ", "");
        let chatty = |word| format!("{bare}print(one + two)\nprint('{word}')\n");
        let project = crate_pair().with("theirs.py", &chatty("a")).with("mine.py", &chatty("b"));
        shrink(&project, &[]).is_refused("--answer-pattern");
    }
}

#[test]
fn a_crash_on_a_blank_last_line_is_put_down_to_that() {
    if has(&["python3"]) {
        let project = crate_pair().with("mine.py", CRATES).with("input.txt", &(crates() + "\n"));
        let checked = shrink(&project, &[]);
        checked.fails("runtime-error").is("/cause", "fixed-layout").says("blank line");
        checked.is("/notes", [checked.text("/notes/0")]).says("It reads input.txt");
    }
}

/// Part 1 counts the lamps, and part 2 is what they show.
const LAMPS: &str = r"lamps = {tuple(map(int, line.split()[1:])) for line in open('input.txt')}
print('Part 1:', len(lamps))
print('Part 2:')
for y in range(5):
    print(''.join('#' if (x, y) in lamps else '.' for x in range(20)))
";

fn lamp_pair(right: &str, slip: &str) -> Project {
    let hill = [
        "#..#.###.#....#...",
        "#..#..#..#....#...",
        "####..#..#....#...",
        "#..#..#..#....#...",
        "#..#.###.####.####",
    ];
    let lamps = hill
        .iter()
        .enumerate()
        .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| format!("lamp {x} {y}\n")));
    pair(&lamps.collect::<String>(), LAMPS, right, slip)
}

#[test]
fn a_picture_is_an_answer_however_it_is_drawn() {
    if has(&["python3"]) {
        shrink(
            &lamp_pair("'#' if (x, y) in lamps else '.'", "'██' if (x, y) in lamps else '  '"),
            &[],
        )
        .passes(&[1, 2])
        .says("a picture for part 2");
        let checked = shrink(&lamp_pair("in lamps else", "in lamps and x != 6 else"), &[]);
        assert!(checked.is_wrong(2, 2).text(INPUT).contains("lamp 6 "));
        assert_eq!(checked.text(EXPECTED).matches('#').count(), 2);
        checked.is(ACTUAL, "#");
    }
}

#[test]
fn a_picture_is_not_called_wrong_for_its_frame_or_for_being_spelled_out() {
    if has(&["python3"]) {
        let framed = lamp_pair("for y in", "print('#' * 30)\nfor y in");
        shrink(&framed, &[]).is_refused("may only draw in different ways");
        let spelled = LAMPS
            .replace("print('Part 2:')", "print('Part 2:', 'HILL'[: len(lamps) // 9])\nexit()");
        for file in ["mine.py", "theirs.py"] {
            let project = lamp_pair("len", "len").with(file, &spelled);
            shrink(&project, &[]).passes(&[1]).says("the other prints it as text");
        }
    }
}

#[test]
fn a_references_answer_to_its_example_is_no_part() {
    if has(&["python3"]) {
        let echoing = CRATES.replace("import re", "import re\nprint(19)").replace(PRINT_ONE, "");
        let project = crate_pair().with("theirs.py", &echoing.replace("'Part 2:', ", ""));
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "\n");
        shrink(&project.with("mine.py", CRATES), &[]).passes(&[2]);
    }
}

#[test]
fn an_answer_may_turn_negative_where_the_input_has_negative_numbers() {
    if has(&["python3"]) {
        let program = "steps = [int(it) for it in open('input.txt')]\n\
                       print('Part 1:', sum(it for it in steps if it > -100))\n\
                       print('Part 2:', len(steps))\n";
        let input = "140\n-31\n85\n-99\n160\n-7\n59\n";
        shrink(&pair(input, program, "> -100", "> -99"), &[]).is_wrong(1, 1).is(EXPECTED, "-99");
    }
}

#[test]
fn whole_outputs_with_different_labels_are_not_compared() {
    if has(&["python3"]) {
        let project = crate_pair()
            .with("theirs.py", &printing("print('area', one, 'loads:', two, one + two)\n"))
            .with("mine.py", &printing("print('totals:', one, two, one * two)\n"));
        shrink(&project, &[]).is_refused("cannot tell where its answers are");
    }
}

#[test]
fn words_beside_a_references_answer_are_not_wanted_of_the_solution() {
    if has(&["python3"]) {
        let bare = CRATES.replace("'Part 1:', ", "").replace("'Part 2:', ", "");
        let worded = bare.replace("print(two)", "if len(crates) > 20: print('full load', two)");
        let project = crate_pair().with("theirs.py", &worded).with("mine.py", &bare);
        shrink(&project, &[]).passes(&[1, 2]);
    }
}

#[test]
fn the_solutions_labels_outweigh_the_order_of_a_references_bare_answers() {
    if has(&["python3"]) {
        let backwards =
            CRATES.replace(PRINT_ONE, "print(two)\n").replace(PRINT_TWO, "print(one)\n");
        let project = crate_pair().with("theirs.py", &backwards);
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "\n");
        shrink(&project.with("mine.py", CRATES), &[]).passes(&[1, 2]);
    }
}

#[test]
fn a_reference_may_assert_the_answers_to_its_authors_input() {
    if has(&["python3"]) {
        let pinned = format!("{PRINT_TWO}assert one == 362\nassert two == 1020159\n");
        let project = crate_pair().edit("theirs.py", PRINT_TWO, &pinned);
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "\n");
        let project = project.with("mine.py", CRATES);
        shrink(&project, &[]).passes(&[1, 2]);
        shrink(&project, &["--part", "2"]).passes(&[2]);
        let early = CRATES.replace(PRINT_ONE, "print(one)\nassert one == 21568\n");
        shrink(&project.with("theirs.py", &early), &["--part", "2"])
            .is_refused("assert one == 21568");
    }
}

#[test]
fn a_long_line_is_cut_beside_a_table_that_has_to_stay_whole() {
    if has(&["python3"]) {
        let program = "word, table = open('input.txt').read().split('\\n\\n')\n\
                       prices = dict(line.split(' costs ') for line in table.splitlines())\n\
                       assert len(prices) > 23\n\
                       print('Part 1:', sum(int(prices.get(it, 7)) for it in word if it <= 'z'))\n\
                       print('Part 2:', len(word))\n";
        let table =
            ('a'..='z').zip(11..).map(|(letter, price)| format!("{letter} costs {price}\n"));
        let table = Vec::from_iter(table).concat();
        let project = pair(
            &format!("thequickbrownfoxjumpsoverthelazydog\n\n{table}"),
            program,
            "<= 'z'",
            "< 'z'",
        );
        let checked = shrink(&project, &[]);
        let (word, rest) = checked.is_wrong(1, 28).text(INPUT).split_once("\n\n").unwrap();
        assert!(word.len() <= 3 && word.contains('z'), "{word}");
        assert_eq!(rest.lines().count(), 26);
    }
}

#[test]
fn a_wrong_answer_is_not_passed_over_where_the_programs_print_in_different_orders() {
    if has(&["python3"]) {
        let printing = |it: &str| {
            format!("loads = [int(it) for it in open('input.txt')]\nassert len(loads) == 3\n{it}\n")
        };
        let project = Project::empty()
            .with("input.txt", "81914\n99919\n90001\n")
            .with("theirs.py", &printing("print(min(loads) * 7, max(loads) * 7)"));
        let mine = |low| printing(&format!("print(max(loads) * 7)\nprint(min(loads) * {low})"));
        let project = project.with("mine.py", &mine(7));
        shrink(&project, &[]).passes(&[1, 2]);
        shrink(&project.with("mine.py", &mine(5)), &[]).is_refused("409570");
    }
}

#[test]
fn a_value_that_is_printed_with_an_answer_is_not_wanted_of_the_other_program() {
    if has(&["python3"]) {
        let with_flag = CRATES.replace(PRINT_ONE, "print((one, -1))\n").replace("'Part 2:', ", "");
        let project = crate_pair().with("theirs.py", &with_flag);
        square_crate(shrink(&project, &[]).is_wrong(2, 1), "\n");
        let project = project.with("mine.py", CRATES);
        shrink(&project, &[]).passes(&[1, 2]).says("only one of those values was compared");
        shrink(&project.edit("mine.py", "width * height", "width + height"), &[])
            .is_refused("may print more than its answer");
    }
}

const NEEDS_TWENTY: &str = "assert len(crates) > 19\n";

/// Part 1 of `mine.py` is wrong about the square crate.
fn area_pair(program: &str) -> Project {
    pair(&crates(), program, "width * height", "width * height + (width == height)")
}

#[test]
fn a_fault_in_part_1_is_cut_below_what_part_2_needs() {
    if has(&["python3"]) {
        let project = area_pair(&CRATES.replace(PRINT_TWO, &[NEEDS_TWENTY, PRINT_TWO].concat()));
        for options in [&[][..], &["--part", "1"]] {
            let checked = shrink(&project, options);
            square_crate(checked.is_wrong(1, 1).says("valid for part 1 alone"), "\n");
            checked.is(EXPECTED, crate_answers(checked.text(INPUT))[0].to_string());
        }
    }
}

#[test]
fn a_refusal_before_part_1_or_after_both_parts_is_not_excused() {
    if has(&["python3"]) {
        let before = CRATES.replace(PRINT_ONE, &[NEEDS_TWENTY, PRINT_ONE].concat());
        for program in [before, [CRATES, NEEDS_TWENTY].concat()] {
            shrink(&area_pair(CRATES).with("theirs.py", &program), &[]).is_wrong(1, 24);
        }
    }
}

#[test]
fn a_grid_of_a_fixed_size_is_emptied() {
    if has(&["python3"]) {
        let program = "rows = open('input.txt').read().split()\n\
                       assert len(rows) == 12\n\
                       print('Part 1:', 5 + sum(row.count('#') for row in rows))\n\
                       print('Part 2:', 5 + sum(row.count('##') for row in rows))\n";
        let mut roll = dice(3);
        let mut row = || Vec::from_iter((0..12).map(|_| [".", "#"][roll(0, 1) as usize])).concat();
        let input = Vec::from_iter((0..12).map(|_| row() + "\n")).concat();
        let checked = shrink(&pair(&input, program, "count('##')", "count('###')"), &[]);
        let grid = checked.is_wrong(2, 12).is(EXPECTED, "6").is(ACTUAL, "5").text(INPUT);
        assert!(grid.contains("##") && grid.matches('#').count() == 2, "{grid}");
    }
}

/// It prints the answers of `CRATES` in these statements.
fn printing(statements: &str) -> String {
    CRATES.replace(PRINT_ONE, "").replace(PRINT_TWO, statements)
}

#[test]
fn a_word_of_a_sentence_is_not_compared_with_a_number() {
    if has(&["python3"]) {
        let chatty = printing("if len(crates) > 20: print('Full!')\nprint(two)\n");
        let project = crate_pair().with("theirs.py", &chatty);
        let project = project.with("mine.py", CRATES);
        shrink(&project, &[]).is_refused("theirs.py gives `Full`");
        shrink(&project, &["--answer-pattern", r"(?m)^(?<part2>\d+)$"]).passes(&[2]);
    }
}

#[test]
fn a_bare_answer_far_from_the_right_one_is_not_passed_over_for_its_order() {
    if has(&["python3"]) {
        let project = crate_pair()
            .with("theirs.py", &printing("print(two * 9001)\nprint(one)\n"))
            .with("mine.py", &printing("print(one)\nprint(two * 7)\n"));
        shrink(&project, &[]).is_refused("--answer-pattern");
        let project = project.with("theirs.py", CRATES);
        shrink(&project.with("mine.py", &printing("print(two * 7)\nprint(one)\n")), &[])
            .is_refused("--answer-pattern");
    }
}

#[test]
fn an_answer_is_not_passed_over_because_no_cut_has_changed_it() {
    if has(&["python3"]) {
        let needs_all = |it: &str| printing(&format!("assert len(crates) == 24\n{it}\n"));
        let project = crate_pair()
            .with("theirs.py", &needs_all("print(one)\nprint(two)"))
            .with("mine.py", &needs_all("print('area', one)\nprint(two * 7)"));
        shrink(&project, &[]).is_wrong(2, 24);
        let project = project
            .with("theirs.py", &needs_all("print(two)"))
            .with("mine.py", &needs_all("print(one)\nprint(two)"));
        shrink(&project, &[]).passes(&[2]);
    }
}

#[test]
fn an_argument_that_a_reference_ignores_does_not_name_its_part() {
    if has(&["python3"]) {
        let theirs = printing("print(two)\n")
            .replace("import re", "import re, sys")
            .replace("'input.txt'", "sys.argv[1] if len(sys.argv) > 1 else 'input.txt'");
        let project = crate_pair().with("theirs.py", &theirs);
        shrink(&project.with("mine.py", &printing("print(one)\nprint(two)\n")), &[]).passes(&[2]);
    }
}

#[test]
fn a_slow_reference_is_not_studied_again_for_each_reading_of_its_output() {
    if has(&["python3"]) {
        // Its lone answer is tried as one of two parts, as the only answer, and by the solution's parts.
        let notes = tempfile::tempdir().unwrap();
        let runs = |work: &str| {
            let log = notes.path().join(work.len().to_string());
            let logged = format!(
                "import os, time\n{work}\nos.write(os.open({log:?}, os.O_WRONLY | os.O_CREAT | os.O_APPEND), b'.')\nprint(two)\n"
            );
            let project = crate_pair().with("theirs.py", &printing(&logged));
            shrink(&project.with("mine.py", CRATES), &[]).passes(&[2]);
            fs::read(log).unwrap().len()
        };
        let (quick, slow) = (runs("pass"), runs("while time.process_time() < 0.12: pass"));
        assert!(slow * 3 < quick * 2, "{slow} runs against {quick}");
    }
}

#[test]
fn part_2_is_left_aside_whichever_program_fails_in_it() {
    if has(&["python3"]) {
        let demanding = CRATES.replace(PRINT_TWO, &[NEEDS_TWENTY, PRINT_TWO].concat());
        let project = area_pair(&demanding).with("theirs.py", CRATES);
        let checked = shrink(&project, &[]);
        square_crate(checked.is_wrong(1, 1), "\n");
        let nearby = checked.text("/counterexample/nearby/input");
        checked.is("/counterexample/nearby/answer", crate_answers(nearby)[0].to_string());
        let project = area_pair(CRATES).with("other.py", &demanding);
        square_crate(shrink(&project, &["other.py"]).is_wrong(1, 1), "\n");
    }
}

#[test]
fn an_answer_to_part_2_is_not_taken_for_one_to_part_1_that_is_missing() {
    if has(&["python3"]) {
        let theirs = printing("if len(crates) > 11: print(one)\nprint(two)\n");
        let checked = shrink(&area_pair(CRATES).with("theirs.py", &theirs), &[]);
        let input = checked.fails("wrong-answer").text(INPUT);
        assert!(input.lines().count() > 11, "{input}");
        checked.is(EXPECTED, crate_answers(input)[0].to_string());
    }
}

#[test]
fn a_pattern_may_take_two_values_for_one_answer() {
    if has(&["python3"]) {
        let project = pair(&crates(), &printing("print('at', one, two)\n"), ">=", ">");
        let checked = shrink(&project, &["--answer-pattern", r"at (\d+ \d+)"]);
        let [one, two] = crate_answers(checked.fails("wrong-answer").text(INPUT));
        checked.is(EXPECTED, format!("{one} {two}"));
    }
}

#[test]
fn the_lines_that_it_was_cut_from_are_given_as_they_are_too() {
    if has(&["python3"]) {
        let program = "rows = [list(map(int, it.split(','))) for it in open('input.txt')]\n\
                       print('Part 1:', sum(map(len, rows)))\n\
                       print('Part 2:', sum(it for row in rows for it in row if it < 100))\n";
        let input = "12,31,17,45\n20,64\n33,99,18,52,41\n71,15,26\n";
        let checked = shrink(&pair(input, program, "< 100", "< 99"), &[]);
        assert!(numbers(checked.is_wrong(2, 1).text(INPUT)).len() < 5);
        checked.is("/counterexample/second/input", "33,99,18,52,41\n");
        checked
            .is("/counterexample/second/expected", "243")
            .is("/counterexample/second/actual", "144");
    }
}

#[test]
fn a_search_that_finds_nothing_is_no_pass_where_the_solution_is_read_first() {
    if has(&["python3"]) {
        let search = "load = next((it[2] + 500 for it in crates if it[0] == it[1]), -1)\n";
        let mine = printing(&format!("{search}{PRINT_ONE}print('Part 2:', load)\n"));
        let theirs =
            "if load > 0: print('Load of the square crate:', load)\nprint('Area =', one)\n";
        let right = Project::empty().with("input.txt", &crates()).with("mine.py", &mine);
        let right = right.with("theirs.py", &printing(&format!("{search}{theirs}")));
        shrink(&right, &[]).passes(&[1, 2]);
        let far = right.edit("mine.py", "+ 500", "+ 90");
        shrink(&far, &[]).is_refused("--answer-pattern");
        let wrong = far.edit("mine.py", "it[0] == it[1]", "it[0] == -it[1]");
        shrink(&wrong, &[]).is_refused("--answer-pattern");
        let pattern = r"(?:Area =|Part 1:) (?<part1>\d+)|(?:crate|Part 2): (?<part2>-?\d+)";
        shrink(&wrong, &["--answer-pattern", pattern]).fails("wrong-answer").is(ACTUAL, "-1");
    }
}

#[test]
fn an_error_names_no_answer_that_the_reference_lacks_and_no_description() {
    if has(&["python3"]) {
        let project = crate_pair().with("theirs.py", &printing(PRINT_ONE));
        let project = project.with("mine.py", &printing("print(one * 7, one * 9, one * 11)\n"));
        let one = crate_answers(&crates())[0];
        shrink(&project, &[]).is_refused(&format!("The right answer to that input is {one}."));
        shrink(&project.with("theirs.py", &printing("print one\n")), &[])
            .is_refused("fix the reference, or name another");
    }
}
