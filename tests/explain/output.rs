//! Bad input, options that do not apply, and the safety of `-o`.

use std::fs;

use crate::support::{Case, SIX_CARDS, puzzlebench, run};

fn files(case: &Case) -> Vec<String> {
    let entries = fs::read_dir(case.folder.path()).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn bad_input_gets_the_error_that_solve_gives_and_leaves_the_old_file() {
    let inputs = [
        ("mountain", "[1, 2, 0]"),
        ("mountain", ""),
        ("mountain", "3\n1 \x1b[2J 0"),
        ("scratchcards", "Card 1: 4 5 6"),
        ("scratchcards", ""),
    ];
    for (puzzle, input) in inputs {
        let case = Case::new(puzzle, input);
        fs::write(case.folder.path().join("old.svg"), "old").unwrap();
        let (explained, solved) =
            (case.explain(&["-o", "old.svg"]), run(&mut case.command("solve", &[])));
        assert_eq!(explained.stderr, solved.stderr);
        assert!(!explained.stderr.contains('\x1b'));
        explained.refused("error");
        assert_eq!(case.read("old.svg"), "old");
        assert_eq!(files(&case), ["input.txt", "old.svg"]);
    }
}

#[test]
fn an_option_that_would_do_nothing_is_an_error() {
    let case = Case::new("scratchcards", SIX_CARDS);
    case.explain(&["--tiling", "1"]).refused("--tiling applies only to mountain");
    case.explain(&["--seed", "1"]).refused("--seed applies only to mountain");
    case.explain(&["--json", "--lang", "ko"]).refused("leave out --lang");
    case.explain(&["--all", "-o", "a.html"]).refused("--all");
    case.explain(&["-o", "a.png"]).refused(".svg");
    case.explain(&["-o", "missing/a.svg"]).refused("folder does not exist");
    fs::create_dir(case.folder.path().join("folder.svg")).unwrap();
    case.explain(&["-o", "folder.svg"]).refused("not a regular file");
    assert_eq!(files(&case), ["folder.svg", "input.txt"]);
}

#[test]
fn json_and_a_file_can_be_had_together() {
    let case = Case::new("mountain", "[0,1]");
    assert_eq!(case.json(&["-o", "A.SVG"])["answer"], "11");
    assert!(case.read("A.SVG").starts_with("<svg"));
}

#[test]
fn the_input_is_never_overwritten_under_any_name() {
    let case = Case::new("mountain", "[0,1]");
    let folder = case.folder.path();
    fs::hard_link(folder.join("input.txt"), folder.join("hard.svg")).unwrap();
    case.explain(&["-o", "hard.svg"]).refused("it is the input");
    let explain = |args: &[&str]| puzzlebench(folder, &[&["explain", "mountain"], args].concat());
    run(&mut explain(&["hard.svg", "-o", "./hard.svg"])).refused("it is the input");
    let redirected = fs::File::open(folder.join("hard.svg")).unwrap();
    run(explain(&["-o", "hard.svg"]).stdin(redirected)).refused("it is the input");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("input.txt", folder.join("soft.svg")).unwrap();
        case.explain(&["-o", "soft.svg"]).refused("it is the input");
    }
    assert_eq!([case.read("input.txt"), case.read("hard.svg")], ["[0,1]"; 2]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_its_links() {
        let case = Case::new("mountain", "[0,1]");
        let path = |name: &str| case.folder.path().join(name);
        let mode = |name: &str| path(name).metadata().unwrap().permissions().mode() & 0o777;
        case.written("real.svg", &[]);
        assert_eq!(mode("real.svg"), mode("input.txt"));

        fs::set_permissions(path("real.svg"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink("real.svg", path("link.svg")).unwrap();
        case.written("link.svg", &["--lang", "ko"]);
        assert!(path("link.svg").is_symlink() && case.read("real.svg").contains("타일링"));
        assert_eq!(mode("real.svg"), 0o640);

        fs::set_permissions(path("real.svg"), fs::Permissions::from_mode(0o444)).unwrap();
        case.explain(&["-o", "real.svg"]).refused("read-only");
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
        let case = Case::new("mountain", "[1,1,0,1]");
        fs::write(case.folder.path().join("old.html"), "old").unwrap();
        // A limit on file size stands in for a full disk.
        let script =
            "trap '' XFSZ; ulimit -f 8; exec \"$0\" explain mountain input.txt -o old.html";
        let mut shell = Command::new("sh");
        shell.current_dir(case.folder.path()).args([
            "-c",
            script,
            env!("CARGO_BIN_EXE_puzzlebench"),
        ]);
        run(&mut shell).refused("cannot write old.html");
        assert_eq!(case.read("old.html"), "old");
        assert_eq!(files(&case), ["input.txt", "old.html"]);
    }

    #[test]
    fn a_file_name_stays_text() {
        let name = "<script>x()<&\"`b`\x1b[2J\u{202e}.txt";
        for (puzzle, input) in [("mountain", "[0,1]"), ("scratchcards", SIX_CARDS)] {
            let case = Case::new(puzzle, input);
            fs::write(case.folder.path().join(name), input).unwrap();
            let explain = |options: &[&str]| {
                let args = [&["explain", puzzle, name], options].concat();
                run(&mut puzzlebench(case.folder.path(), &args)).success()
            };
            let shown = "<script>x()<&\"`b`␛[2J\u{fffd}.txt";
            assert!(explain(&[]).stdout.contains(shown));
            assert!(!explain(&["-o", "\x1b.svg"]).stderr.contains('\x1b'));
            let svg = case.read("\x1b.svg");
            let svg = roxmltree::Document::parse(&svg).unwrap();
            assert!(
                svg.descendants().any(|node| node.text().is_some_and(|text| text.contains(shown)))
            );
            explain(&["-o", "a.html"]);
            let page = case.read("a.html");
            assert_eq!(page.matches("<script").count(), 1);
            assert!(page.contains("&lt;script&gt;x()&lt;&amp;"));
        }
    }
}
