//! The snapshots. A row is `name: "command", "path" = text, … => what varies, …;`, where the files
//! and what varies are optional. A word of the command that names a sample brings that sample along.
//!
//! A row with `--budget 600` has slow runs, whose counts in a pattern the default budget might cut.

use crate::redact::Varies::{Costs, Count, Size, Timing, Wording};
use crate::row::{Row, expected_folder};

macro_rules! snapshots {
    ($($group:ident {
        $($name:ident: $command:literal $(, $path:literal = $text:expr)* $(=> $($varies:expr),+)?;)*
    })*) => {
        $(mod $group {
            use super::*;
            $(#[test]
            fn $name() {
                let name = concat!(stringify!($group), "/", stringify!($name));
                let (files, varies) = (&[$(($path, $text.to_string())),*], &[$($($varies),+)?]);
                Row { name, command: $command, files, varies }.assert_matches();
            })*
        })*
        const NAMES: &[&str] = &[$($(concat!(stringify!($group), "/", stringify!($name))),*),*];
    };
}

const EXAMPLE: &str = include_str!("../../examples/scratchcards.txt");
const CARDS: &str = include_str!("../check/solutions/scratchcards/right.py");
const READ: &str = "open('input.txt')";
const PRINT: &str = "print(one)\nprint(two)";
const BROKEN_C: &str = "#error unfinished\nint solution(int *a, int a_len) { return 0; }\n";
const LUCKY: &str = "a의 첫 원소가 행운의 수인 경우만 주어집니다.\n";
const INT_SUM: &str = "int solution(int a[], int a_len) {\n  volatile int sum = 0;\n  while (a_len--) sum += a[a_len];\n  return sum;\n}";
const DIGIT: &str = "reference = 'right.py'\ninput = 'a: int(1..3)'";
const LARGE: &str = "reference = 'right.py'\ninput = 'a: list(int(0..10^9), len = 1..20)'";
const HUGE: &str = "reference = 'right.py'\ninput = 'a: list(int(10^18..9 * 10^18), len = 1..20)'";
const COUNT: &str =
    "reference = 'right.py'\ninput = 'n: int(1..10^9); a: list(int(0..9), len = 1..9)'";
const BOX: &str =
    "reference = 'right.py'\ninput = 'calls: calls(\"Box\", put(x: int(0..9)), top(), len = 1..9)'";
const BOX_CLASS: &str = "class Box:\n    most = 0\n    def put(self, x): self.most = max(self.most, x)\n    def top(self): return self.most\n";
/// What follows gcc's own first words about `BROKEN_C`.
const GCC: &str = r#"(?:\\n|\n) +1 \| #error unfinished(?:\\n|\n) +\| +\^~+"#;

const LOADS: &str = "loads = [int(it) for it in open('input.txt')]\nprint('Part 1:', sum(loads))\nprint('Part 2:', sum(it for it in loads if it > 50))\n";

/// Twelve lines, of which one is 50.
fn loads() -> String {
    (0..12).map(|it| format!("{}\n", 15 + 7 * it)).collect()
}

/// The function of the puzzle `sum`, with this body.
fn function(body: &str) -> String {
    format!("import os, sys\ndef solution(a):\n    {}\n", body.replace('\n', "\n    "))
}

/// The manifest of `sum`, with one more line.
fn sum_with(line: &str) -> String {
    format!("{}{line}\n", include_str!("samples/sum/puzzle.toml"))
}

/// A statement of the puzzle `sum`, with more constraints.
fn statement(more: &str) -> String {
    let constraints = "1 ≤ a의 길이 ≤ 20\n0 ≤ a의 원소 ≤ 9";
    format!("제한사항\n{constraints}\n{more}입출력 예\na\tresult\n[1, 2]\t3\n")
}

/// A scratchcards program that reads from `file` and ends with `print`.
fn program(file: &str, print: &str) -> String {
    let solver = CARDS.replace("part1", "points").replace("part2", "pile");
    let read = format!("lines = {file}.read().splitlines()");
    format!("import sys\n{solver}{read}\none, two = points(lines), pile(lines)\n{print}\n")
}

/// Scratchcards functions that take the whole text, and cut it up with `split`.
fn splitting(split: &str) -> String {
    let header = regex::regex!(r"(def part.)\(lines\):");
    header.replace_all(CARDS, format!("$1(text):\n    lines = {split}")).into_owned()
}

fn deck(cards: usize) -> String {
    crate::support::run(&format!("gen scratchcards --size {cards}")).out
}

snapshots! {
    verdicts {
        wrong_call: "check box my.py", "box/puzzle.toml" = BOX, "box/right.py" = BOX_CLASS, "my.py" = BOX_CLASS.replace("max(self.most, x)", "x");
        pass: "check mountain mountain_right.py --cases 60";
        pass_with_a_branch_untested: "check sum my.py --cases 200", "my.py" = function("if sum(a) < 0:\n    return 0\nreturn sum(a)");
        pass_of_a_program: "check mountain right_stdin.py --cases 5";
        pass_of_a_command: "check sum --cases 3 -- python3 my.py", "my.py" = "print(sum(map(int, input().split())))";
        pass_of_two_parts: "check scratchcards right.py --cases 10 --case input.txt", "input.txt" = deck(3);
        pass_of_one_part: "check scratchcards right.py --cases 5 --part 2";
        pass_in_javascript: "check mountain right.js --cases 5 --time-limit 20 --memory-limit 512";
        wrong_answer: "check mountain slip_index.py";
        wrong_answer_in_colour: "CLICOLOR_FORCE=1 check mountain no_modulus.py";
        wrong_answer_by_a_reference: "check sum sums_two.py --cases 30";
        wrong_answer_on_an_example: "check sum my.py --cases 1", "my.py" = function("return 0 if a == [1, 2] else sum(a)");
        wrong_answer_on_an_own_input: "check sum sums_two.py --case own.txt", "own.txt" = "4 5 6 7\n";
        wrong_answer_of_another_type: "check sum my.py", "my.py" = function("return [sum(a), 'x']");
        wrong_answer_with_no_return: "check mountain slip_no_return.py";
        wrong_answer_with_no_output: "check sum my.py --cases 3", "my.py" = "input()";
        wrong_answer_that_is_long: "check sum my.py", "sum/examples.tsv" = "", "sum/right.py" = function("return [7] * 99"), "my.py" = function("return [7] * 98");
        wrong_answer_on_a_long_input: "check scratchcards my.py --cases 20", "my.py" = CARDS.replace("sum(instances)", "sum(instances[:11])");
        wrong_answer_on_many_lines: "check sum my.py --cases 30", "sum/puzzle.toml" = "reference = 'right.py'\ninput = 'a: lines(int(0..9), len = 1..20)'", "my.py" = function("return sum(a) + (len(a) > 9)");
        wrong_answer_by_a_checker: "check sum my.py --cases 3 --budget 600", "sum/puzzle.toml" = sum_with("checker = 'same.py'"), "sum/same.py" = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())", "my.py" = function("return -1");
        wrong_answer_by_a_kattis_checker: "check sum my.py --cases 3 --budget 600", "sum/puzzle.toml" = sum_with("checker = 'same.py'\nprotocol = 'kattis'"), "sum/same.py" = "import sys\nif sys.stdin.read().split() == open(sys.argv[2]).read().split(): sys.exit(42)\nopen(sys.argv[3] + '/judgemessage.txt', 'w').write('another sum')\nsys.exit(43)", "my.py" = function("return -1");
        wrong_answer_saved: "check mountain slip_index.py --save kept";
        wrong_answer_saved_from_a_folder: "check sum sums_two.py --cases 30 --save kept";
        runtime_error: "check sum my.py", "my.py" = function("print(*'abcdef', '\\x1b[2J', sep='\\n')\nraise ValueError('no sum')");
        runtime_error_in_one_part: "check scratchcards my.py --cases 10", "my.py" = CARDS.replace("return sum(instances)", "raise ValueError('no pile')");
        runtime_error_by_an_exit: "check sum my.py --budget 600", "my.py" = function("os._exit(3)");
        runtime_error_by_a_status: "check sum my.py --cases 3", "my.py" = "import sys\ninput()\nsys.exit(3)";
        runtime_error_by_a_signal: "check sum my.py --budget 600", "my.py" = function("os.abort()");
        runtime_error_by_a_segmentation_fault: "check sum my.py --budget 600", "my.py" = function("os.kill(os.getpid(), 11)");
        runtime_error_by_an_exception: "check sum my.cpp --cases 3", "my.cpp" = "#include <cstdio>\n#include <stdexcept>\nint main() { getchar(); throw std::runtime_error(\"no sum\"); }";
        runtime_error_saved_with_no_answer: "check sum my.py --save kept", "sum/puzzle.toml" = "input = 'a: list(int(0..9), len = 1..20)'", "my.py" = function("assert a != [0]\nreturn sum(a)");
        time_limit: "check sum my.py --cases 5 --time-limit 0.3", "my.py" = function("while a == [1, 2]: pass\nreturn sum(a)") => Timing;
        memory_limit: "check sum my.py --memory-limit 64", "my.py" = function("return len(b'x' * 2 ** 28)");
        output_limit: "check sum my.py", "my.py" = function("while True: print('x' * 9999, end='')");
        compile_error: "check sum my.c", "my.c" = BROKEN_C => Wording(GCC);
        compile_error_in_python: "check mountain syntax_error.py" => Wording("expected ':'|invalid syntax");
    }
    causes {
        missing_modulus: "check mountain mountain_last_step.py";
        kept_state: "check sum my.py --judge leetcode --cases 20", "my.py" = "class Solution:\n    seen = []\n    def total(self, a):\n        self.seen += a\n        return sum(self.seen)\n";
        negative_remainder: "check mountain negative.c";
        overflow_32_before_the_modulus: "check mountain overflow_unsigned.c --cases 100";
        overflow_64_before_the_modulus: "check mountain mountain_overflow.cpp --cases 100";
        float_precision_before_the_modulus: "check mountain doubles.js --cases 100";
        overflow_32: "check sum my.py --cases 30", "sum/puzzle.toml" = LARGE, "my.py" = function("return (sum(a) + 2 ** 31) % 2 ** 32 - 2 ** 31");
        overflow_64: "check sum my.py --cases 30", "sum/puzzle.toml" = HUGE, "sum/examples.tsv" = "", "my.py" = function("return sum(a) % 2 ** 64");
        float_precision: "check sum my.py --cases 30", "sum/puzzle.toml" = HUGE, "sum/examples.tsv" = "", "my.py" = function("return int(float(sum(a)))");
        overflow_32_under_a_large_modulus: "check sum my.py --cases 30", "sum/puzzle.toml" = format!("{LARGE}\nmodulus = 1_000_000_007"), "sum/right.py" = function("return sum(a) % 1000000007"), "my.py" = function("return sum(a) % 2 ** 32 % 1000000007");
        overflow_32_by_the_sanitizer: "check sum my.c --cases 30", "sum/puzzle.toml" = LARGE, "my.c" = "long long solution(int a[], int a_len) {\n  volatile int sum = 0;\n  for (int i = 0; i < a_len; i++) { sum += a[i]; if (sum < 0) return 7; }\n  return sum;\n}";
        overflow_32_in_java: "check sum Solution.java --cases 30 --budget 600", "sum/puzzle.toml" = LARGE, "Solution.java" = "class Solution {\n  long solution(int[] a) {\n    int sum = 0;\n    for (int it : a) sum = Math.max(sum + it, 0);\n    return sum;\n  }\n}";
        recursion_depth: "check mountain mountain_memo.py --cases 100" => Size, Wording(r"depth exceeded(?: in comparison| while calling a Python object)?");
        recursion_depth_with_no_base_case: "check sum my.py --budget 600", "my.py" = function("return solution(a)");
        out_of_bounds: "check mountain past_the_end.py";
        out_of_bounds_by_the_sanitizer: "check sum my.c --cases 30", "my.c" = "int solution(int a[], int a_len) {\n  volatile int seen[4] = {0}, sum = 0;\n  for (int i = 0; i < a_len; i++) sum += a[i];\n  return a_len > 4 ? -1 + (seen[a_len - 1] & 0) : sum;\n}";
        exponential_time: "check mountain no_memo.py --cases 60 --time-limit 1" => Costs, Count, Size;
        exponential_memory: "check mountain enumerates.py --cases 60 --memory-limit 128 --time-limit 60" => Costs, Count, Size, Wording("its (?:time|memory)");
        polynomial_time: "check mountain quadratic.py --cases 30 --time-limit 1" => Costs, Count, Size;
        cost_follows_value: "check sum my.py --cases 20 --time-limit 0.5", "sum/puzzle.toml" = COUNT, "sum/examples.tsv" = "", "sum/right.py" = "def solution(n, a): return n", "my.py" = "def solution(n, a):\n    return sum(1 for _ in range(n))" => Costs, Count, Wording(r"n\^\d\.\d|n = [\d,]+|\d{6,}");
        huge_values: "check mountain huge_memo.py --cases 10 --memory-limit 256 --time-limit 60" => Costs, Count, Size;
        hang: "check mountain hang.py --time-limit 0.3" => Timing;
        hang_after_simpler_inputs: "check mountain my.py --time-limit 0.5", "my.py" = "def solution(n, tops):\n    while tops == [1]: pass\n    return 3" => Timing;
        half_point: "check scratchcards half_point.py";
        id_as_number: "check scratchcards id_as_number.py";
        empty_token: "check scratchcards empty_token.py";
        copies_ignored: "check scratchcards scratchcards_copies.py --cases 30";
        originals_omitted: "check scratchcards originals_omitted.py";
        fixed_layout_of_exactly_a_size: "check scratchcards assumes_200_cards.py --cases 30";
        fixed_layout_of_at_most_a_size: "check scratchcards assumes_at_most_210_cards.py --cases 30";
        fixed_layout_of_at_least_a_size: "check scratchcards my.py --cases 30", "my.py" = CARDS.replace("[1] * len(lines)", "[1] * max(len(lines), 100)");
        fixed_layout_of_crlf: "check scratchcards my.py --cases 10", "my.py" = splitting("text.strip().split('\\r\\n')\n    assert not any('\\n' in it for it in lines)");
        fixed_layout_of_an_own_blank_line: "check scratchcards my.py --cases 5 --case own.txt", "my.py" = CARDS.replace("(line):\n", "(line):\n    assert line\n"), "own.txt" = deck(2) + "\n";
        fixed_layout_of_own_line_ends: "check scratchcards my.py --cases 5 --case own.txt", "my.py" = splitting("text.splitlines()\n    assert '\\r' not in text"), "own.txt" = deck(2).trim_end().replace('\n', "\r\n");
        fixed_layout_of_own_spacing: "check scratchcards my.py --cases 5 --case own.txt", "my.py" = CARDS.replace("(line):\n", "(line):\n    assert line[-1] != ' '\n"), "own.txt" = deck(2).replace('\n', " \n");
    }
    notes {
        function_chosen_among_helpers: "check sum my.py --cases 9", "my.py" = "def add(a): return sum(a)\ndef total(a): return add(a)\n";
        the_example_is_off_the_layout: "check scratchcards assumes_columns.py --cases 5";
        a_real_input_may_never_fail: "check scratchcards slip_no_winner.py";
        a_real_input_and_an_own_one_pass: "check scratchcards slip_no_winner.py --case own.txt", "own.txt" = deck(20);
        every_case_keeps_one_size: "check scratchcards assumes_200_cards_and_slips.py --cases 10";
        cases_follow_own_line_ends: "check scratchcards right.py --cases 5 --case own.txt", "own.txt" = deck(2).trim_end();
        only_own_line_ends_pass: "check scratchcards assumes_crlf.py --cases 5 --case own.txt", "own.txt" = deck(5).replace('\n', "\r\n");
        assumed_line_ends_hide_a_slip: "check scratchcards my.py --cases 10", "my.py" = splitting("text.strip().split('\\r\\n')[:7]\n    assert not any('\\n' in it for it in lines)").split("def part2").next().unwrap();
        an_own_blank_line_hides_a_slip: "check scratchcards my.py --cases 5 --case own.txt", "my.py" = CARDS.replace("(line):\n", "(line):\n    assert line\n").replace("sum(instances)", "sum(instances[:4])"), "own.txt" = deck(2) + "\n";
        a_failure_did_not_repeat: "check sum my.py --cases 5", "my.py" = function("sys.calls = getattr(sys, 'calls', 0) + 1\nreturn sum(a) + (sys.calls > 1)");
        an_index_is_right_by_luck: "check sum my.c --cases 5", "my.c" = "int solution(int a[], int a_len) {\n  int seen[2] = {0}, sum = 0;\n  volatile int past = 2;\n  for (int i = 0; i < a_len; i++) sum += a[i];\n  return sum + (seen[past] & 0);\n}";
        an_index_is_not_shown_to_be_the_cause: "check sum my.c --cases 30", "my.c" = "int solution(int a[], int a_len) {\n  int seen[2] = {0};\n  volatile int past = 2;\n  return -1 + (seen[past] & 0);\n}";
        only_the_order_differs: "check sum my.py --cases 30", "sum/examples.tsv" = "", "sum/right.py" = function("return sorted(a)"), "my.py" = function("return sorted(a)[::-1]");
        only_letter_case_differs: "check sum my.py --cases 30", "sum/examples.tsv" = "[1]\t\"Yes\"\n", "sum/right.py" = function("return 'Yes'"), "my.py" = function("return 'YES'");
        a_pass_needed_loose_whitespace: "check sum my.py --cases 5", "sum/examples.tsv" = "", "sum/right.py" = "print(input())", "my.py" = "print(*input().split(), sep='\\n')";
        there_is_no_reference: "check sum sums.py --cases 5", "sum/puzzle.toml" = "input = 'a: list(int(0..9), len = 1..20)'";
        the_reference_affords_small_sizes: "check sum sums.py --cases 3", "sum/right.py" = function("if len(a) > 9: raise MemoryError\nreturn sum(a)");
        the_reference_affords_some_inputs: "check sum sums.py --cases 15", "sum/puzzle.toml" = LARGE, "sum/right.py" = function("if a == [10 ** 9] * 20: raise MemoryError\nreturn sum(a)");
        the_reference_affords_nothing: "check sum sums.py --cases 3", "sum/examples.tsv" = "", "sum/right.py" = function("raise MemoryError");
        no_input_has_the_maximum_size: "check sum sums.py --cases 3", "sum/puzzle.toml" = sum_with("validator = 'short.c'"), "sum/short.c" = "#include <stdio.h>\nint main(void) { char text[99]; return fread(text, 1, 99, stdin) > 10; }";
        gen_falls_short_of_the_size: "gen sum --size 9", "sum/puzzle.toml" = sum_with("generator = 'make.py'"), "sum/make.py" = "print(1, 2, 3)";
        a_runtime_cannot_be_kept: "check sum my.py --cases 9", "my.py" = "import os\nos.environ['RUNS'] = os.environ.get('RUNS', '') + ' '\nprint(os.environ['RUNS'], sum(map(int, input().split())))";
        time_grows_with_the_copies: "check scratchcards my.py --cases 8 --time-limit 1", "my.py" = CARDS.replace("    return sum(instances)", "    for _ in range(sum(instances) * 40): pass\n    return sum(instances)") => Costs, Count;
        an_own_input_would_take_too_long: "check scratchcards my.py --cases 8", "my.py" = program(READ, "for _ in range(two * 40): pass\nprint(one)\nprint(two)"), "input.txt" = deck(200) => Costs, Count;
        the_judge_calls_another_name: "check sum my.py --cases 3", "my.py" = "def solve(a):\n    return sum(a)";
        a_function_takes_the_final_line_end: "check scratchcards my.py --cases 3", "my.py" = splitting("text.split('\\n')[:-1]");
        a_function_takes_ended_lines: "check scratchcards my.py --cases 3", "my.py" = CARDS.replace("line.split(\":\")", "line[:-1].split(\":\")");
        only_functions_were_called: "check scratchcards my.py --cases 3", "my.py" = format!("{CARDS}if __name__ == '__main__':\n    print(part1({READ}.readlines()))");
        a_shrunk_input_may_be_invalid: "check sum sums_two.py --cases 3", "sum/puzzle.toml" = sum_with("generator = 'make.py'"), "sum/make.py" = "print(1, 2, 3)";
        the_description_has_doubts: "check sum sums_two.py --cases 30", "sum/puzzle.toml" = sum_with("# UNREAD: The sum is odd.\n# GUESSED: a has at most 20 items");
        the_description_has_many_doubts: "check sum sums_two.py --cases 30", "sum/puzzle.toml" = sum_with(&"# UNREAD: The sum is odd.\n".repeat(7));
    }
    projects {
        reads_a_file: "check scratchcards day/my.py --cases 1", "day/my.py" = program(READ, PRINT), "day/input.txt" = deck(3);
        reads_standard_input: "check scratchcards my.py --cases 1", "my.py" = program("sys.stdin", PRINT);
        reads_its_argument: "check scratchcards my.py --cases 1", "my.py" = program("open(sys.argv[1])", PRINT);
        reads_from_aocd: "check scratchcards my.py --cases 1", "my.py" = program("io.StringIO(aocd.data)", PRINT).replace("import sys", "import aocd, io");
        is_run_once_for_each_part: "check scratchcards my.py --cases 1", "my.py" = program(READ, "print({'1': one, '2': two}[sys.argv[1]])");
        compiles_its_input_in: "check scratchcards my.rs --cases 1", "my.rs" = "fn main() { println!(\"Part 2: {}\", include_str!(\"input.txt\").lines().count()); }", "input.txt" = deck(3);
        is_rebuilt_for_each_case: "check sum my.rs", "my.rs" = "const TEXT: &str = include_str!(\"input.txt\");\nfn main() { let _ = [0_u8; TEXT.len()]; print!(\"{TEXT}\"); }", "sum/puzzle.toml" = DIGIT, "sum/right.py" = function("return a"), "sum/examples.tsv" = "", "input.txt" = "2\n";
        builds_with_one_input_only: "check sum my.rs", "my.rs" = "const DIGIT: u8 = [2][(include_bytes!(\"input.txt\")[0] ^ b'2') as usize];\nfn main() { println!(\"{DIGIT}\"); }", "sum/puzzle.toml" = DIGIT, "sum/right.py" = function("return a"), "sum/examples.tsv" = "", "input.txt" = "2\n" => Wording(r"(?s)error\[E0080\].*E0080`\.");
        is_probed_with_one_input: "check sum my.py --cases 5", "my.py" = format!("print('twice:', 2 * int({READ}.read()))"), "sum/puzzle.toml" = "reference = 'right.py'\ninput = 'a: int(1..300_000)'", "sum/right.py" = function("return 2 * a"), "sum/examples.tsv" = "";
        holds_an_invalid_input: "check scratchcards my.py --cases 1", "my.py" = program(READ, PRINT), "input.txt" = "Card 1: 2 |";
        holds_the_example: "check scratchcards my.py --cases 1", "my.py" = program(READ, "print(one)"), "input.txt" = EXAMPLE;
        lacks_its_example: "check scratchcards my.py --cases 1", "my.py" = program(&format!("open('example.txt') and {READ}"), PRINT);
        gives_one_answer: "check scratchcards my.py --cases 1 --budget 600", "my.py" = program(READ, "print('Part 1:', 0)");
        prints_a_wrong_part: "check scratchcards my.py --cases 1 --budget 600", "my.py" = program(READ, "print(one)\nprint(two * 7 + 3)");
        stops_before_reading: "check scratchcards my.py --cases 1 --budget 600", "my.py" = program(READ, PRINT).replace("lines = open", "assert pile(open('example.txt').readlines()) + 1 == 30\nlines = open"), "example.txt" = EXAMPLE;
        crashes_whatever_the_input: "check scratchcards my.py", "my.py" = format!("raise ValueError('early')\n{}", program(READ, PRINT));
        fails_before_answering: "check scratchcards my.py --cases 1 --budget 600", "my.py" = program(READ, "print([7][lines[0].count('Card  ')])");
        reads_an_absolute_path: "check scratchcards my.py", "my.py" = program("open('/no/such/folder/input.txt')", PRINT);
        looks_for_a_file_at_home: "check scratchcards my.py", "my.py" = format!("import os\nif os.path.exists(os.path.join(os.environ['HOME'], 'no-such-folder')): print({READ}.read())");
        lacks_a_module: "check scratchcards my.py", "my.py" = program(READ, PRINT).replace("import sys", "import absent_library");
        asserts_its_answer: "check scratchcards my.py", "my.py" = program(READ, "assert one == 54321\nprint(one)");
        reads_only_the_example: "check scratchcards my.py", "my.py" = program("open('example.txt')", PRINT), "example.txt" = EXAMPLE;
        ignores_its_input: "check scratchcards -- python3 my.py", "my.py" = "print(*range(12), sep='\\n')";
        ignores_the_input_path: "check scratchcards --input-path input.txt -- python3 my.py", "my.py" = "pass";
        misses_the_answer_pattern: "check scratchcards my.py --answer-pattern Total:(.+)", "my.py" = program(READ, PRINT);
        lacks_the_part: "check scratchcards my.py --part 2", "my.py" = program(READ, "print('Part 1:', one)");
        hides_its_answers: "check scratchcards my.py", "my.py" = program(READ, "print(lines[0][10:22])");
        hides_its_answer: "check sum my.py", "my.py" = format!("a = {READ}.read().split()\nprint('a', a[0] * 3, 'b', a[1] * 5, 'c', a[-1] * 4)");
        prints_a_doubtful_line: "check scratchcards my.py", "my.py" = program(READ, "print('points', one)\nprint('checked', len(lines[0]) + two * 3, 'cells')");
        root_is_missing: "check scratchcards my.py --root nowhere", "my.py" = program(READ, PRINT);
        root_is_a_file: "check scratchcards my.py --root my.py", "my.py" = program(READ, PRINT);
        root_is_elsewhere: "check scratchcards my.py --root other", "my.py" = program(READ, PRINT), "other/file" = "";
    }
    shrink {
        differs: "shrink input.txt my.py --reference ref.py", "input.txt" = loads(), "my.py" = LOADS.replace("> 50", ">= 50"), "ref.py" = LOADS;
        agrees: "shrink input.txt my.py --reference ref.py", "input.txt" = loads(), "my.py" = LOADS, "ref.py" = LOADS;
        agrees_in_korean: "shrink input.txt my.py --reference ref.py --lang ko", "input.txt" = loads(), "my.py" = LOADS, "ref.py" = LOADS;
        stays_whole: "shrink input.txt my.py --reference ref.py", "input.txt" = loads(), "my.py" = LOADS.replace("> 50", ">= 50"), "ref.py" = format!("{LOADS}assert sum(loads) > 641");
        is_given_up: "shrink input.txt my.py --reference ref.py", "input.txt" = loads(), "my.py" = LOADS.replace("> 50", ">= 50"), "ref.py" = format!("{LOADS}assert len(loads) > 10");
        never_agrees: "shrink input.txt my.py --reference ref.py", "input.txt" = loads(), "my.py" = format!("print(len({READ}.read()))"), "ref.py" = format!("print(sum(map(int, {READ})))");
        references_disagree: "shrink input.txt my.py --reference ref.py other.py", "input.txt" = loads(), "my.py" = LOADS, "ref.py" = LOADS, "other.py" = LOADS.replace("> 50", ">= 50");
        pattern_fits_nothing: "shrink input.txt my.py --reference ref.py --answer-pattern Total:(.+)", "input.txt" = loads(), "my.py" = LOADS, "ref.py" = LOADS;
    }
    refusals {
        case_is_a_folder: "check mountain mountain_right.py --case own", "own/file" = "";
        no_such_puzzle: "check mountian mountain_right.py";
        no_such_solution: "check mountain absent.py";
        solution_is_a_folder: "check mountain sum";
        solution_is_too_large: "check mountain my.py", "my.py" = "#".repeat(9 << 20);
        unknown_language: "check mountain my.rb", "my.rb" = "puts 1";
        no_python: "PATH=nowhere check mountain mountain_right.py";
        no_compiler: "PATH=nowhere check mountain right.cpp";
        no_scratch_folder: "TMPDIR=/no/such/folder check mountain mountain_right.py";
        no_function: "check mountain my.py", "my.py" = "x = 1";
        no_function_for_either_part: "check scratchcards my.py", "my.py" = "";
        no_function_for_the_part: "check scratchcards right_part2_only.py --part 1";
        too_few_parameters: "check mountain sums.py";
        parameter_of_another_type: "check mountain my.c", "my.c" = "int solution(int n, int tops) { return 1; }";
        parameter_is_too_narrow: "check sum my.c", "sum/puzzle.toml" = HUGE, "sum/examples.tsv" = "", "my.c" = "int solution(int a[], int a_len) { return 1; }";
        parameter_has_rows_of_a_fixed_size: "check sum my.c", "sum/puzzle.toml" = "input = 'a: grid(int(0..9), rows = 1..3, cols = 1..3)'", "sum/examples.tsv" = "", "my.c" = "int solution(int a[][3], size_t rows, size_t cols) { return 1; }";
        function_needs_a_library: "check sum my.java", "my.java" = "import org.absent.Thing;\nclass Solution { int solution(int[] a) { return 1; } }";
        function_lacks_a_module: "check sum my.py", "my.py" = function("import absent_library");
        function_is_no_project: "check mountain mountain_right.py --input-path input.txt";
        no_such_command: "check mountain -- absent-command";
        command_is_not_a_path: "check mountain -- mine", "mine" = "";
        command_is_not_executable: "check mountain -- ./mine", "mine" = "";
        command_cannot_start: "check mountain -- python3 -m absent_module" => Wording(r"(?m)^\S*python[\d.]*");
        part_does_not_apply: "check mountain mountain_right.py --part 1";
        case_is_missing: "check mountain mountain_right.py --case absent.txt";
        case_is_unreadable: "check mountain mountain_right.py --case own.txt", "own.txt" = "2\n1 x\n";
        case_is_invalid: "check sum sums.py --case own.txt", "own.txt" = "1 10\n";
        case_is_refused_by_the_validator: "check sum sums.py --case own.txt", "own.txt" = "7\n", "sum/puzzle.toml" = sum_with("validator = 'v.py'"), "sum/v.py" = "if input() == '7': exit('no sevens')";
        save_is_no_folder: "check mountain slip_index.py --save slip_index.py/kept";
        no_tolerance: "check sum my.py", "sum/examples.tsv" = "", "sum/right.py" = function("return 1 / 3"), "my.py" = function("return 0.33333");
        size_is_out_of_range: "gen sum --size 21";
    }

    korean {
        wrong_answer_with_a_cause: "check mountain mountain_last_step.py --lang ko";
        pass_with_a_guess: "check sum.md sums.py --reference sums.py --cases 5 --lang ko", "sum.md" = statement("").replace("1 ≤ a의 길이 ≤ 20\n", "");
        unread_constraint: "check sum.md sums_two.py --reference sums.py --cases 30 --lang ko", "sum.md" = statement(LUCKY);
        crash: "check sum my.py --cases 30 --lang ko", "my.py" = function("if a == [0]: raise ValueError('zero')\nreturn sum(a)");
        solution_is_missing: "check sum nowhere.py --lang ko";
        unknown_form: "check sum sums.py --lang ko", "sum/puzzle.toml" = "input = 'a: lst(int(0..9))'";
        not_toml: "check sum sums.py --lang ko", "sum/puzzle.toml" = sum_with("judge = atcoder");
        case_is_invalid: "check sum sums.py --case own.txt --lang ko", "own.txt" = "3 10\n";
        no_statement: "check notes.md sums.py --lang ko", "notes.md" = "nothing here";
        value_is_no_number: "check sum sums.py --cases abc --lang ko";
        value_is_out_of_range: "check sum sums.py --lang ko --jobs 0";
        time_is_no_number: "check sum sums.py --lang ko --budget soon";
        pattern_is_broken: "check sum sums.py --lang ko --answer-pattern (";
        unknown_option: "check sum sums.py --lang ko --refrence a.py";
        no_solution: "check sum --lang ko";
        help: "check --help --lang ko";
    }

    weaknesses {
        many_answers_and_no_checker: "check sum sums_two.py --cases 30", "sum/puzzle.toml" = sum_with("many_answers = true");
        one_answer: "check sum my.py --reference my.py --cases 20", "sum/puzzle.toml" = LARGE, "sum/examples.tsv" = "[1, 2]\t3\n", "my.py" = function("return 3 if a == [1, 2] else -1");
        an_answer_never_came_up: "check sum my.py --reference my.py --cases 20", "sum/puzzle.toml" = LARGE, "sum/examples.tsv" = "[1, 2]\t-1\n", "my.py" = function("return -1 if a == [1, 2] else sum(a)");
        a_list_stayed_short: "check sum my.py --reference my.py --cases 5", "sum/puzzle.toml" = "input = '''a: list(int(0..9), len = 1..20)\nb: string(\"xy\", len = 1..9)\nwhere len(b) < 3'''", "sum/examples.tsv" = "", "my.py" = "def solution(a, b):\n    return sum(a)";
        only_part_of_the_output_counts: "check sum my.py --cases 5", "my.py" = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\nprint('sum:', sum(map(int, input().split())))\nprint('done')";
        the_size_is_a_guess: "check sum sums.py --cases 3", "sum/puzzle.toml" = sum_with("# GUESSED: len(a) is within 1..20");
        the_generator_repeats_itself: "check sum sums.py --cases 50", "sum/puzzle.toml" = sum_with("generator = 'make.c'"), "sum/make.c" = "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **words) { for (n = atoi(words[2]); n--;) printf(\"1 \"); }";
        references_disagree: "check sum sums.py --reference sum/right.py --reference other.py --cases 15", "other.py" = function("return sum(a) if len(a) > 1 else 0");
        one_reference_crashes: "check sum sums.py --reference other.py --reference sum/right.py --cases 15", "other.py" = function("assert a != [3], 'three'\nreturn sum(a)");
    }
    references {
        agree_against_the_solution: "check sum sums_two.py --reference sum/right.py --reference other.py --cases 30", "other.py" = function("return sum(a) if len(a) > 1 else 0");
        is_named_twice: "check sum sums_two.py --reference sum/right.py --reference ./sum/right.py --cases 30";
        is_wrong_on_the_smallest_size: "check sum sums_two.py --reference other.py --cases 30", "other.py" = function("return sum(a) if len(a) > 1 else 0");
        differs_at_the_bounds: "check sum my.py --cases 200", "my.py" = function("return sum(a) + (a == [0, 9])");
        crashes_while_shrinking: "check sum sums_two.py --case own.txt", "own.txt" = "4 5 6 7\n", "sum/right.py" = function("assert any(a), 'all zero'\nreturn sum(a)");
        is_not_a_file: "check sum sums.py", "sum/puzzle.toml" = "reference = 'rigt.py'\ninput = 'a: list(int(0..9), len = 1..20)'";
        cannot_be_run: "check sum sums.py", "sum/right.py" = "x = 1";
        has_no_language: "check sum sums.py --reference right.txt", "right.txt" = "";
        is_a_folder: "check sum sums.py --reference lib.py", "lib.py/empty" = "";
        does_not_compile: "check sum sums.py --reference broken.c", "broken.c" = BROKEN_C => Wording(GCC);
        lacks_a_part: "check scratchcards right.py --reference right_part2_only.py";
        contradicts_an_example: "check sum sums.py", "sum/right.py" = function("return 4");
        returns_nothing: "check sum sums.py", "sum/right.py" = function("print(3)");
        returns_a_c_array: "check sum sums.py --reference array.c", "array.c" = "int *solution(int a[], int a_len) { return a; }";
        crashes: "check sum sums.py", "sum/right.py" = function("raise ValueError('no sum')"), "sum/puzzle.toml" = sum_with("# UNREAD: The sum is odd.");
        prints_without_end: "check sum sums.py", "sum/right.py" = function("while True: print('x' * 9999)");
        overflows: "check sum sums.py --reference int.c --cases 30", "sum/puzzle.toml" = LARGE, "int.c" = INT_SUM;
        only_looks_wrapped: "check sum sums.py --cases 30", "sum/puzzle.toml" = LARGE, "sum/right.py" = function("return (sum(a) + 2 ** 31) % 2 ** 32 - 2 ** 31");
        is_missing_for_solve: "solve sum --input 7", "sum/puzzle.toml" = "input = 'a: list(int(0..9), len = 1..20)'";
        crashes_in_solve: "solve sum --input 7", "sum/right.py" = function("assert a != [7]\nreturn 3");
        returns_nothing_in_solve: "solve sum --input 7", "sum/right.py" = function("if a != [7]: return 3");
        runs_out_of_memory_in_solve: "solve sum --input 7", "sum/right.py" = function("if a == [7]: raise MemoryError\nreturn 3");
        prints_without_end_in_solve: "solve sum --input 7", "sum/right.py" = function("while a == [7]: print('x' * 9999)\nreturn 3");
    }
    statements {
        failure: "check s.txt sums_two.py --reference sums.py --cases 30", "s.txt" = statement("");
        failure_with_a_mark: "check s.txt sums_two.py --reference picky.py --cases 30", "s.txt" = statement(LUCKY), "picky.py" = function("assert a[0]\nreturn sum(a)");
        failure_after_the_reference_failed: "check s.txt sums_two.py --reference picky.py --cases 30", "s.txt" = statement(""), "picky.py" = function("assert a[0]\nreturn sum(a)");
        failure_on_an_example: "check s.txt my.py", "s.txt" = statement(LUCKY), "my.py" = function("return 0");
        pass_with_no_reference: "check s.txt sums.py --cases 30", "s.txt" = statement("");
        pass_with_most_inputs_dropped: "check s.txt sums.py --reference picky.py --cases 30", "s.txt" = statement(LUCKY), "picky.py" = function("assert a[0] == 1\nreturn sum(a)");
        reference_overflows: "check s.txt sums.py --reference int.c --cases 30", "s.txt" = statement("").replace("≤ 9", "≤ 1,000,000,000"), "int.c" = INT_SUM;
        reference_contradicts_an_example: "check s.txt sums.py --reference my.py", "s.txt" = statement(""), "my.py" = function("return 0");
        arguments_are_swapped: "check sums.py s.txt", "s.txt" = statement("");
        file_is_no_statement: "check notes.txt sums.py", "notes.txt" = "Buy milk.";
    }
    folders {
        no_manifest: "check empty sums.py", "empty/file" = "";
        unknown_key: "check sum sums.py", "sum/puzzle.toml" = sum_with("modulo = 7");
        newer_format: "check sum sums.py", "sum/puzzle.toml" = sum_with("format = 99");
        unknown_form: "check sum sums.py", "sum/puzzle.toml" = "input = 'a: lst(int(0..9))'";
        example_is_invalid: "check sum sums.py", "sum/examples.tsv" = "[10]\t10\n";
        example_lacks_a_cell: "check sum sums.py", "sum/examples.tsv" = "[1]\t1\n[2]\n";
        example_is_unreadable: "check sum sums.py", "sum/test/1.in" = "x\n";
        program_is_not_a_file: "check sum sums.py", "sum/puzzle.toml" = sum_with("checker = 'nothing-like-it'");
        validator_cannot_be_run: "PATH=nowhere check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'right.py'");
        validator_does_not_compile: "check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'v.c'"), "sum/v.c" = "#error unfinished\n" => Wording(GCC);
        validator_refuses_an_example: "check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'v.py'"), "sum/v.py" = "assert input() == ''";
        validator_refuses_everything: "check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'v.c'"), "sum/v.c" = "int main(void) { return 1; }", "sum/examples.tsv" = "";
        validator_runs_out_of_memory: "check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'v.py'"), "sum/v.py" = "raise MemoryError";
        validator_runs_out_of_stack: "check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'v.py'"), "sum/v.py" = "def f(): f()\nf()";
        validator_prints_without_end: "check sum sums.py", "sum/puzzle.toml" = sum_with("validator = 'v.py'"), "sum/v.py" = "while True: print('x' * 9999)";
        generator_fails: "gen sum", "sum/puzzle.toml" = sum_with("generator = 'g.py'"), "sum/g.py" = "exit(4)";
        generator_prints_no_input: "gen sum", "sum/puzzle.toml" = sum_with("generator = 'g.py'"), "sum/g.py" = "print('x')";
        generator_prints_an_invalid_input: "check sum sums.py", "sum/puzzle.toml" = sum_with("generator = 'g.py'"), "sum/g.py" = "print(10)";
        checker_refuses_the_expected_answer: "check sum sums_two.py --cases 9", "sum/puzzle.toml" = sum_with("checker = 'c.py'"), "sum/c.py" = "exit('never')";
    }
}

#[test]
fn every_snapshot_has_a_row() {
    let expected = expected_folder();
    for group in expected.read_dir().unwrap() {
        for file in group.unwrap().path().read_dir().unwrap() {
            let path = file.unwrap().path().with_extension("");
            let name = path.strip_prefix(&expected).unwrap().to_str().unwrap();
            assert!(NAMES.contains(&name), "{name} has no row");
        }
    }
}
