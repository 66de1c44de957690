//! What keeps a solution from being run is an error with status 2, never a verdict.

use crate::support::{Desk, finish, puzzlebench};
use crate::{check, check_at, solution};

#[test]
fn a_missing_toolchain_is_named_with_what_to_install() {
    for (extension, tool) in [
        ("py", "python3"),
        ("js", "node"),
        ("java", "javac"),
        ("kt", "kotlinc"),
        ("cpp", "g++"),
        ("c", "gcc"),
        ("go", "go"),
        ("rs", "rustc"),
    ] {
        let (desk, name) = (Desk::new(), format!("my.{extension}"));
        desk.write(&name, &solution(&format!("function/right.{extension}")));
        let command = puzzlebench().current_dir(desk.path("")).env("PATH", desk.path(""));
        let ran = finish(command.args(["check", "mountain", &name]));
        ran.assert_error(2, &format!("`{tool}` is not on the PATH\nhelp: install"));
    }
}

#[test]
fn a_file_that_is_no_solution_is_refused() {
    let desk = Desk::new();
    desk.write("empty.py", "");
    desk.write("other.py", "def answer(n, tops, extra): return 1");
    desk.write("short.py", "def solution(tops): return 1");
    desk.write("nested.py", "def outer():\n  def solution(n, tops): return 1");
    desk.write("my.rb", "puts 1");
    desk.write("folder.py/file", "");
    for (name, says) in [
        ("empty.py", "empty.py has no function `solution(n, tops)`"),
        ("other.py", "define `solution(n, tops)`, or write a program that reads standard input"),
        ("nested.py", "has no function"),
        ("short.py", "`solution` in short.py takes 1 parameter, but the puzzle passes 2"),
        ("my.rb", "cannot tell the language of my.rb"),
        ("folder.py", "folder.py is not a file"),
        ("absent", "cannot read absent"),
    ] {
        check_at(&desk, &["mountain", name]).assert_error(2, says);
    }
}

#[test]
fn a_signature_that_cannot_take_the_input_is_refused() {
    for (name, text) in [
        ("my.java", "class Solution { int solution(int n, String t) { return 1; } }"),
        ("my.cpp", "struct X {}; int solution(int n, X t) { return 1; }"),
        ("my.c", "int solution(int n, int t) { return 1; }"),
        ("my.go", "func solution(n int, t map[int]int) int { return 1 }"),
        ("my.rs", "struct X; fn solution(n: usize, t: X) -> i32 { 1 }"),
    ] {
        let Some(ran) = check(name, text, &[]) else { continue };
        ran.assert_error(2, &format!("cannot call `solution` in {name}: "));
    }
}
