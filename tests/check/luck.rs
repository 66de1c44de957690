//! Solutions that are right on nearly every input, or by luck.

use crate::support::{Desk, Ran, can_run};

fn check(puzzle: &str, file: &str, source: &str) -> Option<Ran> {
    let desk = Desk::new();
    desk.write(file, source);
    can_run(file).then(|| desk.run(&format!("check {puzzle} {file} --cases 60")))
}

#[test]
fn a_slip_that_shows_only_when_the_answer_is_zero_is_found() {
    let source = "def solution(n, tops):
    a, b = 0, 1
    for t in tops:
        a, b = (a + b) % 10007, ((1 + t) * a + (2 + t) * b) % 10007
    return a + b - 10007 if a + b > 10007 else a + b";
    if let Some(ran) = check("mountain", "my.py", source) {
        ran.assert_shows(&["wrong-answer", "expected 0 actual 10007"]);
    }
}

#[test]
fn a_pass_names_an_array_that_is_one_too_short() {
    let source = "#include <stdlib.h>
        int solution(int n, int tops[], size_t tops_len) {
            volatile char *seen = malloc(n);
            int a = 0, b = 1;
            for (int i = 0; i < n; i++) {
                int sum = (a + b) % 10007;
                b = ((1 + tops[i]) * a + (2 + tops[i]) * b) % 10007, a = sum;
            }
            return (a + b) % 10007 + 0 * seen[n];
        }";
    if let Some(ran) = check("mountain", "my.c", source) {
        ran.assert_shows(&["pass", "out-of-bounds: At 1 top", "my.c:9"]);
    }
    if let Some(ran) = check("mountain", "my.c", &source.replace("malloc(n)", "malloc(n + 1)")) {
        assert!(ran.status == 0 && !ran.out.contains("out-of-bounds"), "{}", ran.out);
    }
}

#[test]
fn a_pass_of_the_functions_says_that_the_reading_went_unchecked() {
    let source = "def matches(line):
    winning, held = line.split(':')[1].split('|')
    return len(set(winning.split()) & set(held.split()))
def part1(lines):
    return sum(2 ** matches(line) // 2 for line in lines)
def part2(lines):
    copies = [1] * len(lines)
    for i, line in enumerate(lines):
        for j in range(matches(line)):
            copies[i + 1 + j] += copies[i]
    return sum(copies)
if __name__ == '__main__':
    lines = open('input.txt').readlines()[1:]
    print(part1(lines), part2(lines))";
    if let Some(ran) = check("scratchcards", "my.py", source) {
        ran.assert_shows(&["pass", "Only its functions were called"]);
    }
}
