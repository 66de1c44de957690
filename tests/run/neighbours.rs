//! A puzzle's generator, validator and checker find the files beside them, and change none.

use std::collections::BTreeMap;

use crate::support::{self, Desk, Ran, can_run};

const INPUT: &str = "input = \"n: int(1..99)\"\n";

fn files_on(desk: &Desk) -> BTreeMap<std::path::PathBuf, Option<Vec<u8>>> {
    let paths = walkdir::WalkDir::new(desk.path("")).into_iter().map(|it| it.unwrap().into_path());
    paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect()
}

fn run_among(files: &[(&str, &str)], manifest: &str, arguments: &[&str]) -> Ran {
    let desk = Desk::new();
    for (name, text) in files.iter().chain([&("puzzle.toml", manifest)]) {
        std::fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
        desk.write(name, text);
    }
    let before = files_on(&desk);
    let ran = support::finish(support::puzzlebench().current_dir(desk.path("")).args(arguments));
    assert_eq!(files_on(&desk), before);
    ran
}

/// The first of the files is a generator that prints 42 with the help of the others.
fn assert_generates(files: &[(&str, &str)]) {
    if can_run(files[0].0) {
        let manifest = format!("{INPUT}generator = {:?}\n", files[0].0);
        let ran = run_among(files, &manifest, &["gen", "."]);
        assert_eq!(ran.out, "42\n", "{}: {}", files[0].1, ran.err);
    }
}

#[test]
fn a_python_generator_imports_modules_and_reads_data() {
    let module = "open(__file__ + '.log', 'w')\nN = 42";
    assert_generates(&[("g.py", "import lib.n\nprint(lib.n.N)"), ("lib/n.py", module)]);
    assert_generates(&[("g.py", "from numbers import N\nprint(N)"), ("numbers.py", module)]);
    assert_generates(&[("g.py", "print(__import__('n' + '1').N)"), ("n1.py", module)]);
    assert_generates(&[("g.py", "print(open(f'n{1}.txt').read())"), ("n1.txt", "42")]);
}

#[test]
fn a_javascript_generator_imports_modules_and_packages() {
    let module = "exports.n = 42;";
    assert_generates(&[("g.js", "console.log(require('./n').n);"), ("n.js", module)]);
    assert_generates(&[
        ("g.js", "import { n } from './n.mjs';\nconsole.log(n);"),
        ("n.mjs", "export const n = 42;"),
    ]);
    assert_generates(&[
        ("g.js", "console.log(require('answer').n);"),
        ("node_modules/answer/index.js", module),
    ]);
}

#[test]
fn a_c_generator_includes_headers_links_sources_and_reads_data() {
    let main =
        |top, n| format!("#include <stdio.h>\n{top}\nint main() {{ printf(\"%d\\n\", {n}); }}");
    assert_generates(&[
        ("g.cpp", &main("#include \"testlib.h\"", "N")),
        ("testlib.h", "int N = 42;"),
    ]);
    assert_generates(&[
        ("g.c", &main("#include \"n.h\"", "n()")),
        ("n.h", "int n(void);"),
        ("n.c", "int n(void) { return 42; }"),
    ]);
    assert_generates(&[("g.c", &main("", "fgetc(fopen(\"star.txt\", \"r\"))")), ("star.txt", "*")]);
}

#[test]
fn a_java_generator_uses_a_class_beside_it() {
    let main =
        "class Gen { public static void main(String[] a) { System.out.println(Answer.N); } }";
    assert_generates(&[("Gen.java", main), ("Answer.java", "class Answer { static int N = 42; }")]);
}

#[test]
fn a_go_generator_uses_a_file_beside_it_but_not_another_program() {
    assert_generates(&[
        ("gen.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(answer()) }"),
        ("answer.go", "package main\nfunc answer() int { return 42 }"),
        ("solution.go", "package main\nfunc main() {}"),
    ]);
}

#[test]
fn a_validator_and_a_checker_share_a_module() {
    if !can_run("rule.py") {
        return;
    }
    let files = [
        ("rule.py", "def is_even(text): return int(text) % 2 == 0"),
        ("validate.py", "import rule\nassert rule.is_even(input())"),
        ("judge.py", "import rule, sys\nassert rule.is_even(open(sys.argv[2]).read())"),
        ("same.py", "def solution(n): return n"),
        ("double.py", "def solution(n): return 2 * n"),
        ("next.py", "def solution(n): return n + 1"),
    ];
    let manifest = format!("{INPUT}validator = 'validate.py'\nchecker = 'judge.py'\n");
    for (solution, verdict) in [("double.py", "pass"), ("next.py", "wrong-answer")] {
        let arguments =
            ["check", ".", solution, "--reference", "same.py", "--cases", "4", "--json"];
        assert_eq!(run_among(&files, &manifest, &arguments).json()["verdict"], verdict);
    }
}
