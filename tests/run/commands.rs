//! Any command after `--`.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Desk, can_run};
use crate::{check_at, solution};

const AWK: &str = "NR == 2 { last = 1; ways = 1
    for (i = 1; i <= NF; i++) { last = (ways * (1 + $i) + last) % 10007; ways = (last + ways) % 10007 }
    print ways }";

fn command(desk: &Desk, words: &[&str]) -> crate::support::Ran {
    check_at(desk, &[&["mountain", "--cases", "8", "--"], words].concat())
}

#[test]
fn a_command_finds_its_files_and_writes_none_beside_them() {
    let desk = Desk::new();
    desk.write("my ways.awk", AWK);
    desk.write("run.sh", &format!("#!/bin/sh\necho litter > log\nexec awk '{AWK}'"));
    std::fs::set_permissions(desk.path("run.sh"), PermissionsExt::from_mode(0o755)).unwrap();
    for words in [
        &["awk", AWK][..],
        &["awk", "-f", "my ways.awk"],
        &["./run.sh"],
        &["sh", "-c", "awk -f 'my ways.awk' | cat; echo x > 'my ways.awk.log'"],
    ] {
        command(&desk, words).assert_shows(&["pass"]);
    }
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_command_writes_neither_to_its_arguments_nor_beside_its_script() {
    let (desk, elsewhere) = (Desk::new(), Desk::new());
    let script =
        format!("for file in \"$@\" \"$0.log\"; do echo lost > \"$file\"; done; awk '{AWK}'");
    desk.write("my.sh", &script);
    desk.write("notes", "mine");
    elsewhere.write("out.txt", "mine");
    let far = elsewhere.path("out.txt");
    command(&desk, &["sh", "my.sh", "notes", far.to_str().unwrap()]).assert_shows(&["pass"]);
    assert_eq!([desk.read("notes"), elsewhere.read("out.txt")], ["mine", "mine"]);
    assert!(!desk.path("my.sh.log").exists());
}

#[test]
fn a_command_that_names_its_input_file_gets_each_case_there() {
    let desk = Desk::new();
    desk.write("in.txt", "2\n0 1\n");
    command(&desk, &["awk", AWK, "in.txt"]).assert_shows(&["pass", "It reads in.txt"]);
    let wrong = AWK.replace("1 + $i", "1");
    command(&desk, &["awk", &wrong, "in.txt"]).assert_shows(&["wrong-answer", "1 top,"]);
    assert_eq!(desk.read("in.txt"), "2\n0 1\n");
}

#[test]
fn a_wrong_command_fails_and_its_status_counts() {
    let desk = Desk::new();
    command(&desk, &["awk", &AWK.replace("1 + $i", "1")]).assert_shows(&["wrong-answer"]);
    let failing = format!("awk '{AWK}'; exit 3");
    command(&desk, &["sh", "-c", &failing]).assert_shows(&[
        "runtime-error",
        "exited with status 3",
        "prints 3",
    ]);
}

#[test]
fn a_command_that_cannot_start_gets_no_verdict() {
    let desk = Desk::new();
    desk.write("a.out", "");
    command(&desk, &["absent-command"]).assert_error(2, "cannot find the command");
    command(&desk, &["a.out"]).assert_error(2, "write it as ./a.out");
    command(&desk, &["./a.out"]).assert_error(2, "cannot run `a.out`");
    command(&desk, &["sh", "-c", "./absent"]).assert_error(2, "could not start");
}

#[test]
fn a_commands_traceback_has_the_users_line() {
    if can_run("my.py") {
        let desk = Desk::new();
        desk.write("my.py", &format!("{}[][0]\n", solution("stdin/right.py")));
        command(&desk, &["python3", "my.py"]).assert_shows(&["out-of-bounds", "my.py:7: [][0]"]);
        command(&desk, &["python3", "absent.py"]).assert_error(2, "could not start");
    }
}
