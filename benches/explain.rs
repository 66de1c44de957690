//! `cargo bench --bench explain`: the page of the largest input, against `solve` on the same file.

#[path = "solve/inputs.rs"]
mod inputs;
#[path = "solve/timing.rs"]
mod timing;

use std::process::{Command, Stdio};

const ITEMS: usize = 100_000;

fn main() {
    println!("100,000 items into a page, whole process, against solve");
    let layout = inputs::Layout { id_width: 6, line_end: "\n" };
    let tops = inputs::tops_text(&inputs::tops(ITEMS), " ");
    let folder = tempfile::tempdir().unwrap();
    for (puzzle, text) in [("mountain", tops), ("scratchcards", inputs::cards(ITEMS, layout))] {
        std::fs::write(folder.path().join("input.txt"), text).unwrap();
        let run = |verb: &str, options: &[&str]| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
            command.current_dir(&folder).args([verb, puzzle, "input.txt"]).args(options);
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            assert!(status.success());
        };
        let explain = || run("explain", &["-o", "page.html"]);
        timing::report(puzzle, timing::race(11, 1, explain, || run("solve", &[])));
        let bytes = folder.path().join("page.html").metadata().unwrap().len();
        println!("  {:<24}a page of {} kB", "", bytes / 1000);
    }
}
