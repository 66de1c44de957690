//! Each way of getting the input in, in each language, right and faulty.
//!
//! The fault is the same everywhere: a copy of a card wins nothing. It takes three cards to show.

use crate::project::{EXAMPLE, PYTHON, Project, deck};
use crate::tools::has;

struct Language {
    sample: &'static str,
    main: &'static str,
    tools: &'static [&'static str],
    /// Prints both parts.
    both: &'static str,
    /// Prints the part that the arguments select.
    selected: &'static str,
}

impl Language {
    /// `files` are inputs of the user's. `found` is what the report has to say of the way in.
    fn holds(&self, read: &str, print: &str, files: &[&str], found: &str) {
        if !has(self.tools) {
            return;
        }
        let add = |project: Project, file: &&str| project.with(file, &deck(190));
        let project = files.iter().fold(Project::sample(self.sample, read, print), add);
        project.check(&[self.main]).passes(&[1, 2]).says(found).is("/kinds/own", files.len());
        let faulty = project.edit(self.main, "copies[j] += copies[i]", "copies[j] += 1");
        faulty.check(&[self.main]).is_wrong(2, 3).is("/cause", "copies-ignored");
    }
}

const PY: Language = Language {
    sample: "python",
    main: PYTHON,
    tools: &["python3"],
    both: "print('Part 1:', one)\nprint('Part 2:', two)",
    selected: "print(one if sys.argv[2] == '1' else two)",
};

#[test]
fn python_reads_a_relative_path() {
    let read = "text = open('input.txt').read()";
    PY.holds(read, PY.both, &["2023/input.txt"], "It reads 2023/input.txt.");
}

#[test]
fn python_reads_an_absent_file_through_a_helper() {
    PY.holds("text = read_day(4)", PY.both, &[], "inputs/day04.txt");
}

#[test]
fn python_reads_from_aocd() {
    PY.holds("from aocd import data as text", PY.both, &[], "It reads from aocd.");
}

#[test]
fn python_takes_a_path_and_a_part() {
    let read = "text = open(sys.argv[1]).read()";
    PY.holds(read, PY.selected, &[], "`{input} 1` and with `{input} 2`");
}

#[test]
fn python_reads_beside_its_source_after_the_example() {
    let read = "print(*solve(Path(__file__).with_name('example.txt').read_text()))\n\
                text = Path(__file__).resolve().with_suffix('.in').read_text()";
    PY.holds(read, "print(one, two)", &["2023/day04.in"], "It reads 2023/day04.in.");
}

#[test]
fn python_reads_standard_input() {
    PY.holds("text = sys.stdin.read()", PY.both, &[], "It reads standard input.");
}

const JS: Language = Language {
    sample: "javascript",
    main: "day04/index.js",
    tools: &["node"],
    both: "console.log({ one, two });",
    selected: "console.log(process.argv[2] === 'part1' ? one : two);",
};

#[test]
fn javascript_reads_a_path_from_the_root() {
    let read = "const text = fs.readFileSync('./day04/input', 'utf8');";
    JS.holds(read, JS.both, &["day04/input"], "run from the current folder");
}

#[test]
fn javascript_reads_an_absent_file_through_a_helper() {
    JS.holds("const text = readDay(4);", JS.both, &[], "inputs/4.txt");
}

#[test]
fn javascript_takes_a_part_and_a_path() {
    let read = "const text = fs.readFileSync(process.argv[3], 'utf8');";
    JS.holds(read, JS.selected, &[], "`part1 {input}` and with `part2 {input}`");
}

#[test]
fn javascript_reads_beside_its_source() {
    let read = "const text = fs.readFileSync(__dirname + '/input.txt', 'utf8');";
    JS.holds(read, JS.both, &[], "It reads day04/input.txt.");
}

#[test]
fn kotlin_reads_through_the_templates_helper() {
    let tools = &["kotlinc", "java"];
    let kotlin = Language { sample: "kotlin", main: "src/Day04.kt", tools, both: "", selected: "" };
    kotlin.holds("", "", &[], "It reads src/Day04.txt.");
}

const JAVA: Language = Language {
    sample: "java",
    main: "src/main/java/puzzles/Day04.java",
    tools: &["javac", "java"],
    both: r#"System.out.println("Result 1: " + one + ", result 2: " + two);"#,
    selected: r#"System.out.println(args[1].equals("a") ? one : two);"#,
};

#[test]
fn java_reads_a_relative_path() {
    let read = r#"String text = Files.readString(Path.of("data/Day4Input.txt"));"#;
    JAVA.holds(read, JAVA.both, &["data/Day4Input.txt"], "It reads data/Day4Input.txt.");
}

#[test]
fn java_reads_an_absent_file_through_a_helper() {
    JAVA.holds("String text = Inputs.readDay(4);", JAVA.both, &[], "It reads inputs/day4.txt.");
}

#[test]
fn java_takes_a_path_and_a_part() {
    let read = "String text = Files.readString(Path.of(args[0]));";
    JAVA.holds(read, JAVA.selected, &[], "`{input} a` and with `{input} b`");
}

#[test]
fn java_reads_an_absent_resource() {
    let read =
        r#"String text = new String(Day04.class.getResourceAsStream("/4.txt").readAllBytes());"#;
    JAVA.holds(read, JAVA.both, &[], "It reads src/main/resources/4.txt.");
}

const GO: Language = Language {
    sample: "go",
    main: "day04/main.go",
    tools: &["go"],
    both: "println(one)\nprintln(two)",
    selected: "println([]int{one, two}[*part-1])",
};

#[test]
fn go_reads_a_relative_path() {
    let read = r#"func read() string { return inputs.Read("day04/input.txt") }"#;
    GO.holds(read, GO.both, &["day04/input.txt"], "It reads day04/input.txt.");
}

#[test]
fn go_reads_an_absent_file_through_a_silent_helper() {
    GO.holds("func read() string { return inputs.Day(4) }", GO.both, &[], "data/day04.txt");
}

#[test]
fn go_takes_flags() {
    let read = r#"var part, file = flag.Int("part", 1, ""), flag.String("file", "", "")
        func read() string { flag.Parse(); return inputs.Read(*file) }"#;
    GO.holds(read, GO.selected, &[], "-part 2");
}

#[test]
fn go_embeds_an_absent_file_and_is_built_once() {
    let read = "//go:embed input.txt\nvar text string\n\nfunc read() string { return text }";
    GO.holds(read, GO.both, &[], "It compiles in day04/input.txt. A scratch copy was built once");
}

const CPP: Language = Language {
    sample: "cpp",
    main: "src/day04.cpp",
    tools: &["g++"],
    both: r#"printf("sol1 : %d\nsol2 : %d\n", one, two);"#,
    selected: r#"printf("%d\n", argv[2][0] == '1' ? one : two);"#,
};

#[test]
fn cpp_reads_a_path_that_leads_up() {
    let read = r#"auto text = read_file("../data/Day4Input.txt");"#;
    CPP.holds(read, CPP.both, &["data/Day4Input.txt"], "It reads data/Day4Input.txt.");
}

#[test]
fn cpp_reads_an_absent_file_through_a_silent_helper() {
    CPP.holds("auto text = read_day(4);", CPP.both, &[], "inputs/day4.txt");
}

#[test]
fn cpp_takes_a_path_and_a_part() {
    CPP.holds("auto text = read_file(argv[1]);", CPP.selected, &[], "`{input} 2`");
}

#[test]
fn cpp_reads_beside_its_source() {
    let read = r#"std::string self = __FILE__;
        auto text = read_file(self.substr(0, self.size() - 3) + "txt");"#;
    CPP.holds(read, CPP.both, &["src/day04.txt"], "It reads src/day04.txt.");
}

const RUST: Language = Language {
    sample: "rust",
    main: "year/src/bin/day04.rs",
    tools: &["cargo"],
    both: r#"println!("{:?}", (one, two));"#,
    selected: r#"println!("{}", if std::env::args().any(|it| it == "--part2") { two } else { one });"#,
};

#[test]
fn rust_reads_a_relative_path() {
    let read = r#"let text = std::fs::read_to_string("input.txt").unwrap();"#;
    RUST.holds(read, RUST.both, &["year/input.txt"], "It reads year/input.txt.");
}

#[test]
fn rust_reads_an_absent_file_through_a_helper() {
    RUST.holds("let text = year::read_day(4);", RUST.both, &[], "It reads year/inputs/04.txt.");
}

#[test]
fn rust_takes_a_path_and_a_switch() {
    let read = "let text = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();";
    RUST.holds(read, RUST.selected, &[], "`{input} --part2`");
}

#[test]
fn rust_includes_an_absent_file_in_a_constant_and_is_built_once() {
    let read = r#"const TEXTS: [&str; 2] = [include_str!("sample.txt"), include_str!("../../4.txt")];
        const REAL: &str = TEXTS[1];
        assert_eq!(TEXTS[0].lines().count(), 6);
        let text = REAL;"#;
    RUST.holds(read, RUST.both, &[], "It compiles in year/4.txt. A scratch copy was built once");
}

#[test]
fn rust_that_measures_its_input_while_compiling_is_rebuilt_for_each_case() {
    if !has(RUST.tools) {
        return;
    }
    let read = r#"const TEXT: &str = include_str!("4.txt");
        let (text, _) = (TEXT, [0_u8; TEXT.len()]);"#;
    let project = Project::sample("rust", read, RUST.both).with("year/src/bin/4.txt", EXAMPLE);
    let checked = project.check(&[RUST.main, "--cases", "3"]);
    checked.passes(&[1, 2]).says("built with each case there");
}
