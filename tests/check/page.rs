//! `check -o`: what the page holds, and where it may be written.

use crate::support::{Desk, Ran, binary, can_run, finish, puzzlebench};
use crate::watch::Watch;

pub const HOSTILE: &str = "</script></pre><img src=x onerror=alert(1)>";

/// A field of each form, and the name of its drawing.
const FORMS: [(&str, &str); 12] = [
    ("int(3..3)", "scalar"),
    (r#"string("ab", len = 3)"#, "string"),
    ("list(int(-9..9), len = 3)", "list"),
    (r#"grid(".#", rows = 2, cols = 30, once = "SE")"#, "grid"),
    ("list(row(x: int(1..9), y: int(1..9)), len = 2)", "table"),
    ("list(row(l: int(1..9), r: int(l + 1..10)), len = 2)", "intervals"),
    ("list(row(l: int(1..9), r: int(1..9), where = r >= l), len = 2)", "intervals"),
    ("graph(5, len = 2, directed, loops, repeats, weight = int(1..9))", "graph"),
    ("tree(4)", "tree"),
    ("parents(3)", "tree"),
    ("binary_tree(int(0..9), len = 2)", "binary-tree"),
    ("linked_list(int(0..9), len = 2)", "linked-list"),
];

/// The puzzle `p`, whose answer is `right`, and `my.py` with this body.
pub fn desk(description: &str, right: &str, body: &str) -> Desk {
    let desk = Desk::new();
    desk.write("p/puzzle.toml", &format!("reference = 'ref.py'\ninput = '''\n{description}\n'''"));
    desk.write("p/ref.py", &format!("def solution(*a):\n    return {right}\n"));
    desk.write("my.py", &format!("def solution(*a):\n    {body}\n"));
    desk
}

/// Fails where the last field is 2.
pub fn every_form() -> Desk {
    let fields = FORMS.iter().enumerate().map(|(index, it)| format!("f{index}: {}\n", it.0));
    let last = "tests: cases(2) {\nm: int(1..1)\n}\nk: int(1..2)";
    desk(&(String::from_iter(fields) + last), "1", "if a[-1] == 2:\n        return 0\n    return 1")
}

/// Its source, input, answer and name all hold markup.
pub fn hostile() -> (Desk, String) {
    let body = format!("return a[0] + '{HOSTILE}'  # \u{202E}{HOSTILE}");
    let desk = desk(&format!("s: one_of(\"{HOSTILE}\")\nk: int(1..2)"), "a[0]", &body);
    let name = "<img src=x onerror=alert(1)>.py";
    desk.write(name, &desk.read("my.py"));
    let arguments = ["check", "p", name, "--cases", "50", "-o", "page.html"];
    let ran = finish(puzzlebench().current_dir(desk.path("")).args(arguments));
    assert_eq!(ran.status, 1, "{ran:?}");
    let page = desk.read("page.html");
    (desk, page)
}

#[track_caller]
pub fn written(desk: &Desk, words: &str, status: i32) -> (Ran, String) {
    let ran = desk.run(&format!("check {words} --cases 50 -o page.html"));
    assert_eq!(ran.status, status, "{ran:?}");
    (ran, desk.read("page.html"))
}

#[track_caller]
fn section<'a>(page: &'a str, id: &str) -> &'a str {
    let rest = page.split(&format!("<section id=\"{id}\">")).nth(1);
    rest.unwrap_or_else(|| panic!("no section {id}")).split("</section>").next().unwrap()
}

#[track_caller]
fn assert_has(html: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(html.contains(part), "no {part:?} in\n{html}"));
}

#[test]
fn each_field_is_drawn_by_its_form_on_both_sides() {
    if !can_run("my.py") {
        return;
    }
    let (_, page) = written(&every_form(), "p my.py", 1);
    let sides = Vec::from_iter(section(&page, "input").split("class=\"side\"").skip(1));
    assert_eq!(sides.len(), 2);
    for (side, k) in sides.into_iter().zip([2, 1]) {
        let drawn = Vec::from_iter(side.split("data-form=\"").skip(1));
        let forms = Vec::from_iter(drawn.iter().map(|it| it.split('"').next().unwrap()));
        let last = ["cases", "scalar", "scalar", "scalar"];
        assert_eq!(forms, [&FORMS.map(|it| it.1)[..], &last].concat());
        let count = |field: usize, class: &str| drawn[field].matches(class).count();
        assert_eq!([7, 8, 9, 10].map(|it| count(it, "class=\"vertex")), [5, 4, 3, 2]);
        assert_eq!([7, 8, 9, 10].map(|it| count(it, "class=\"edge")), [2, 3, 2, 1]);
        assert_eq!([7, 8].map(|it| count(it, "class=\"head")), [2, 0]);
        assert_has(side, &[&format!("<b>k</b> = <mark>{k}</mark>"), "data-name=\"k\""]);
        assert!(!side.contains("changed"), "only k differs");
    }
    assert_has(section(&page, "answers"), &["<mark>1</mark>", "<mark>0</mark>"]);
    let lines =
        ["\"ran\" data-line=\"2\"", "\"suspect\" data-line=\"3\"", "\"skipped\" data-line=\"4\""];
    assert_has(section(&page, "source"), &lines);
}

#[test]
fn what_differs_is_marked_in_both_drawings() {
    if !can_run("my.py") {
        return;
    }
    for (description, fails, class) in [
        ("a: list(int(1..2), len = 3)", "2 in a[0]", "value changed"),
        (r#"g: grid(".#", rows = 2, cols = 2)"#, "'#' in a[0][1]", " changed\">"),
        ("e: tree(3, weight = int(1..2))", "a[0][0][2] == 2", "edge changed"),
        ("t: binary_tree(int(1..2), len = 2)", "a[0].val == 2", "vertex changed"),
    ] {
        let (_, page) =
            written(&desk(description, "0", &format!("return int({fails})")), "p my.py", 1);
        let sides = section(&page, "input").split("class=\"side\"").skip(1);
        assert_eq!(
            Vec::from_iter(sides.map(|it| it.matches(class).count())),
            [1, 1],
            "{description}"
        );
    }
}

#[test]
fn the_call_that_went_wrong_is_pointed_at() {
    if !can_run("my.py") {
        return;
    }
    let desk = desk(r#"calls: calls("Echo", say(x: int(1..2)), len = 1..3)"#, "0", "");
    let class = "class Echo:\n    def say(self, x):\n        return";
    desk.write("p/ref.py", &format!("{class} x\n"));
    desk.write("my.py", &format!("{class} 1\n"));
    let (_, page) = written(&desk, "p my.py", 1);
    assert_has(section(&page, "input"), &["data-form=\"table\"", "← wrong here"]);
}

#[test]
fn users_text_stays_text() {
    if !can_run("my.py") {
        return;
    }
    let (_, page) = hostile();
    assert!(!["<img", "<script", "</script", "\u{202E}"].iter().any(|it| page.contains(it)));
    for id in ["input", "answers", "source"] {
        assert_has(section(&page, id), &["&lt;img src=x"]);
    }
}

#[test]
fn a_large_input_gives_a_small_page_that_keeps_the_difference() {
    if !can_run("my.py") {
        return;
    }
    let body = "return a[0][:3000] + [-7] + a[0][3001:6000]";
    let desk = desk("a: list(int(10^8..10^9), len = 200_000)", "a[0][:6000]", body);
    desk.write("own.txt", &("123456789 ".repeat(200_000) + "\n"));
    let (_, page) = written(&desk, "p my.py --case own.txt --budget 5", 1);
    assert!(page.len() < 100_000, "{}", page.len());
    assert_has(section(&page, "input"), &["Of 200,000, indexes", "more characters"]);
    assert_has(section(&page, "answers"), &["<mark>-7</mark>"]);
}

#[test]
fn a_pass_shows_its_weaknesses_and_untaken_branches() {
    if !can_run("my.py") {
        return;
    }
    let body = "if a[0][0] < 0:\n        return 0\n    return sum(a[0])";
    let desk = desk(
        "a: list(int(1..99), len = 1..20)  # GUESSED: a has at most 20 items",
        "sum(a[0])",
        body,
    );
    // A search of fewer cases does not name untaken branches.
    assert_eq!(desk.run("check p my.py --cases 400 -o page.html").status, 0);
    let page = desk.read("page.html");
    assert_has(section(&page, "weaknesses"), &["a has at most 20 items"]);
    assert_has(section(&page, "source"), &["never true", "\"untaken\" data-line=\"2\""]);
}

#[test]
fn an_edit_a_plot_and_a_compile_error_have_their_sections() {
    if !can_run("my.py") {
        return;
    }
    let desk = desk("n: int(1..9)", "a[0] + 1", "return a[0] - 1");
    let (_, page) = written(&desk, "p my.py --suggest", 1);
    assert_has(section(&page, "edit"), &["a copy passes", "removed", "added", "<mark>"]);

    let (_, page) =
        written(&Desk::with("mountain", "quadratic.py"), "mountain my.py --time-limit 0.3", 1);
    assert_has(section(&page, "cost"), &["limit: 300 ms", "class=\"broken\"", "class=\"trend\""]);

    // It is slow, and follows no law.
    let slow = self::desk("n: int(1..9)", "a[0]", "return a[0] + 0 * sum(range(2 * 10**7))");
    assert_has(section(&written(&slow, "p my.py", 0).1, "cost"), &["Time against size"]);

    let (_, page) = written(&Desk::with("mountain", "syntax_error.py"), "mountain my.py", 1);
    assert_has(section(&page, "compiler"), &["SyntaxError"]);
    assert_has(section(&page, "source"), &["def solution"]);
}

#[test]
fn the_built_in_puzzles_are_drawn_and_korean_leaves_no_english() {
    if !can_run("my.py") {
        return;
    }
    for (puzzle, file, form) in
        [("mountain", "slip_index.py", "mountain"), ("scratchcards", "half_point.py", "cards")]
    {
        let (_, page) = written(&Desk::with(puzzle, file), &format!("{puzzle} my.py --lang ko"), 1);
        assert_has(&page, &["<html lang=\"ko\">", &format!("data-form=\"{form}\""), "소스 코드"]);
        let own = [section(&page, "input"), section(&page, "answers")].concat();
        let text = regex::regex!("<[^>]*>|tops|Card").replace_all(&own, " ");
        assert_eq!(regex::regex!("[A-Za-z]{2}").find(&text), None, "{text}");
    }
}

#[test]
fn the_screen_names_the_page_and_json_does_not() {
    if !can_run("my.py") {
        return;
    }
    let desk = desk("n: int(1..9)", "1", "return a[0]");
    let (ran, _) = written(&desk, "p my.py", 1);
    let last = Vec::from_iter(ran.out.lines().rev().take(2));
    assert!(last[0].contains("--suggest") && last[1] == "  page      page.html", "{}", ran.out);
    let (ran, _) = written(&desk, "p my.py --json", 1);
    assert!(ran.json()["verdict"] == "wrong-answer" && !ran.out.contains("page.html"));
}

#[test]
fn no_file_that_the_check_reads_is_overwritten() {
    let desk = desk("n: int(1..9)", "1", "return 1");
    for (name, text) in [("it.html", "1\n"), ("p/test/1.in", "1\n"), ("other.py", "")] {
        desk.write(name, text);
    }
    for (link, target) in [
        ("a", "my.py"),
        ("b", "other.py"),
        ("c", "p/puzzle.toml"),
        ("d", "p/ref.py"),
        ("e", "p/test/1.in"),
    ] {
        std::os::unix::fs::symlink(target, desk.path(&format!("{link}.html"))).unwrap();
    }
    for (words, says) in [
        ("p my.py -o report.txt", "does not end in .html or .htm"),
        ("p my.py --watch -o report", "does not end in .html or .htm"),
        ("p my.py -o missing/page.html", "its folder does not exist"),
        ("p my.py -o a.html", "it is the solution"),
        ("p my.py --reference other.py -o b.html", "it is a reference"),
        ("it.html my.py -o ./it.html", "it is the statement"),
        ("p my.py --case it.html -o it.html", "it is the input"),
        ("p my.py -o c.html", "it is part of the puzzle"),
        ("p/puzzle.toml my.py -o d.html", "it is part of the puzzle"),
        ("p my.py -o e.html", "it is part of the puzzle"),
        ("p my.py -o a.html --lang ko", "풀이 파일입니다"),
    ] {
        desk.run(&format!("check {words}")).assert_error(2, says);
    }
    assert_eq!(desk.read("it.html"), "1\n");
}

#[test]
fn a_page_that_cannot_be_written_leaves_the_report_and_is_an_error() {
    if !can_run("my.py") {
        return;
    }
    let desk = desk("n: int(1..9)", "1", "return 2");
    let folder = desk.path("out");
    std::fs::create_dir(&folder).unwrap();
    let remover = format!("import shutil\nshutil.rmtree({folder:?}, True)\n");
    desk.write("my.py", &(remover + &desk.read("my.py")));
    let ran = desk.run("check p my.py --cases 50 -o out/page.html");
    assert!(ran.status == 2 && ran.err.contains("cannot write out/page.html"), "{ran:?}");
    assert!(ran.out.contains("expected") && !ran.out.contains("page.html"), "{ran:?}");
}

#[test]
fn watching_writes_the_page_again_and_is_not_set_off_by_it() {
    if !can_run("my.py") {
        return;
    }
    let desk = desk("n: int(1..9)", "a[0]", "return 0");
    let mut command = std::process::Command::new(binary());
    command.current_dir(desk.path("")).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.args("check p my.py --fresh --cases 50 -o p/page.html".split(' '));
    let watch = Watch::start(&mut command);
    assert_eq!(watch.next_report()["verdict"], "wrong-answer");
    // Several times what the watcher waits for a save to settle.
    std::thread::sleep(std::time::Duration::from_secs(1));
    desk.write("my.py", &desk.read("p/ref.py"));
    // A check that the page had set off would come first, and fail.
    assert_eq!(watch.next_report()["verdict"], "pass");
    assert_has(&desk.read("p/page.html"), &[">pass</h1>"]);
}
