//! What `new` writes, and what it refuses.

use crate::support::Desk;
use crate::tools;

const STATEMENT: &str = "제한사항\n1 ≤ n ≤ 9\n입출력 예\nn\tresult\n3\t6\n";

#[test]
fn the_template_works_as_it_stands_and_has_no_marks() {
    if !tools::has(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.run(&["new", "deep/window"]).expect(0, "puzzlebench check deep/window SOLUTION");
    let input = desk.run(&["gen", "deep/window"]).text;
    desk.run(&["validate", "deep/window", "--input", &input]).expect(0, "");
    desk.run(&["solve", "deep/window", "--input", "5 -9 4 3\n2"]).expect(0, "7");
    let never_negative = "def solution(numbers, k):
    return max(0, *(sum(numbers[i : i + k]) for i in range(len(numbers) - k + 1)))\n";
    desk.write("mine.py", never_negative);
    let run = desk.run(&["check", "deep/window", "mine.py"]);
    run.expect(1, "differs from deep/window/brute.py");
    assert!(!run.text.contains("may be invalid"), "{}", run.text);
}

#[test]
fn the_forms_and_keys_in_the_template_s_comments_are_real() {
    let desk = Desk::new();
    desk.run(&["new", "template"]).expect(0, "");
    let template = desk.read("template/puzzle.toml");
    let listed = |heading: &str| -> String {
        let lines = template.lines().skip_while(|line| *line != heading).skip(1);
        lines.map_while(|line| line.strip_prefix("#   ")).map(|line| format!("{line}\n")).collect()
    };
    let (forms, keys) = (listed("# More forms:"), listed("# More keys:"));
    assert!(forms.contains("tree(n)") && keys.contains("time_limit"));
    let programs: Vec<&str> = keys.split('"').skip(1).step_by(2).collect();
    programs.iter().for_each(|program| desk.write(&format!("all/{program}"), ""));
    desk.write("all/puzzle.toml", format!("{keys}input = '''n: int(2..9)\n{forms}'''"));
    // The folder opens, so it is the input that is at fault.
    desk.run(&["validate", "all", "--input", "x"]).expect(1, "");
}

#[test]
fn no_file_is_replaced_and_nothing_is_written_beside_one_that_is_in_the_way() {
    let desk = Desk::new();
    desk.write("statement.txt", STATEMENT);
    desk.write("sum/examples.tsv", "mine");
    for args in [&["new", "sum"][..], &["new", "sum", "--from", "statement.txt"]] {
        desk.run(args).expect(2, "examples.tsv already exists");
        assert_eq!(desk.read("sum/examples.tsv"), "mine");
        assert!(!desk.path("sum/puzzle.toml").exists());
    }
    desk.run(&["new", "statement.txt"]).expect(2, "cannot write");
    assert_eq!(desk.read("statement.txt"), STATEMENT);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_not_written_through() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("elsewhere", desk.path("puzzle.toml")).unwrap();
    desk.run(&["new", "."]).expect(2, "already exists");
    assert!(!desk.path("elsewhere").exists());
}

#[test]
fn a_write_that_fails_half_way_is_undone() {
    let desk = Desk::new();
    desk.write("echo/test", "a file where a folder is needed");
    let statement = "제한사항\n1 ≤ n ≤ 9\n입출력 예\n입력 #1\n3\n출력 #1\n3\n";
    desk.run_with_input(&["new", "echo", "--from", "-"], statement).expect(2, "cannot write");
    assert!(!desk.path("echo/puzzle.toml").exists());
    assert_eq!(desk.read("echo/test"), "a file where a folder is needed");
}

#[test]
fn a_statement_is_read_in_each_encoding_and_may_be_in_the_folder() {
    let windows = STATEMENT.replace('\n', "\r\n");
    let utf16 = format!("\u{FEFF}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [STATEMENT.into(), utf16, encoding_rs::EUC_KR.encode(&windows).0.into_owned()] {
        let desk = Desk::new();
        desk.write("sum/statement.txt", bytes);
        let run = desk.run(&["new", "sum", "--from", "sum/statement.txt"]);
        run.expect(0, "1 of 1 line");
        assert!(!run.text.contains("warning"));
        desk.run(&["validate", "sum", "--input", "9"]).expect(0, "");
        desk.run(&["validate", "sum", "--input", "10"]).expect(1, "");
    }
}

#[test]
fn a_bad_statement_is_refused_and_leaves_no_folder() {
    let desk = Desk::new();
    desk.write("empty.md", "");
    desk.write("huge.md", vec![b' '; 5 << 20]);
    desk.write("cut.md", "입출력 예\na\tb\tresult\n1\t2\t3\n4\t5\n");
    let refusals = [
        ("missing.md", "cannot read missing.md"),
        (".", "cannot read ."),
        ("empty.md", "no table of examples"),
        ("huge.md", "over 4 MiB"),
        ("cut.md", "example 2 does not have the header's 3 values"),
    ];
    for (file, cause) in refusals {
        desk.run(&["new", "out", "--from", file]).expect(2, cause);
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn the_suggested_command_names_the_folder_and_no_built_in_puzzle() {
    let desk = Desk::new();
    desk.run(&["new", "mountain"]).expect(0, "puzzlebench check ./mountain SOLUTION");
    desk.run(&["new", "my puzzle"]).expect(0, "puzzlebench check 'my puzzle' SOLUTION");
    #[cfg(unix)]
    assert!(!desk.run(&["new", "\x1b[2J"]).text.contains('\x1b'));
}

#[test]
fn a_draft_of_records_leads_to_a_counterexample_made_of_its_names() {
    if !tools::has(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let statement = "제한사항\n2 ≤ people의 길이 ≤ 9\ncalls의 원소는 \"건이 받은이\" 형태입니다.
입출력 예\npeople\tcalls\tresult\n[\"al\", \"bo\"]\t[\"al bo\", \"bo al\"]\t2\n";
    desk.run_with_input(&["new", "calls", "--from", "-"], statement).expect(0, "2 of 2 lines");
    let callers = "[people.index(call.split()[0]) for call in calls]";
    desk.write("right.py", format!("def solution(people, calls):\n    return len(set({callers}))"));
    desk.write("mine.py", format!("def solution(people, calls):\n    return len({callers})"));
    desk.run(&["check", "calls", "mine.py", "--reference", "right.py"]).expect(1, "differs from");
}
